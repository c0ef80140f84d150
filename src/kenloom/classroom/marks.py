"""The one mark that the learner, the gradebook, its exports and an LMS all show."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from kenloom.classroom.progress import Progress, unpack_advice
from kenloom.language import tr

FULL_MARKS = 100
# Work that is due at 23:59 is on time until that minute is over.
_LAST_MINUTE = 60


class Status(StrEnum):
    STUCK = "stuck"
    NOT_BEGUN = "not-begun"
    UNDER_WAY = "under-way"
    FINISHED = "finished"
    EXCUSED = "excused"

    @property
    def word(self) -> str:
        return _WORDS[self]


_WORDS: dict[str, str] = {
    "stuck": tr("Stuck"),
    "not-begun": tr("Not begun"),
    "under-way": tr("Under way"),
    "finished": tr("Finished"),
    "excused": tr("Excused"),
    "overdue": tr("Overdue"),
    "finished-late": tr("Finished late"),
}


class Adjustment(NamedTuple):
    """What a teacher has decided for one learner."""

    due: float | None = None
    override: float | None = None
    excused: bool = False
    comment: str = ""


UNADJUSTED = Adjustment()


class Mark(NamedTuple):
    percent: float | None
    status: Status
    late: bool
    """Finished after the due time, or still unfinished now that it has passed."""
    due: float | None
    progress: Progress
    adjustment: Adjustment
    before_joining: bool = False
    """Whether it was due before they joined the class."""

    @property
    def overdue(self) -> bool:
        return self.late and self.status is not Status.FINISHED

    @property
    def to_do(self) -> bool:
        return self.status not in (Status.FINISHED, Status.EXCUSED)

    @property
    def overridden(self) -> bool:
        return self.adjustment.override is not None and not self.adjustment.excused

    @property
    def advice(self) -> str:
        settled = self.overridden or self.status is Status.EXCUSED
        return "" if settled else unpack_advice(self.progress.advice)

    @property
    def slug(self) -> str:
        """The status, with lateness."""
        return "overdue" if self.overdue else "finished-late" if self.late else self.status.value

    @property
    def words(self) -> str:
        return _WORDS[self.slug]


def mark_of(
    progress: Progress, due: float | None, adjustment: Adjustment, now: float, joined: float = 0.0
) -> Mark:
    """A teacher's own mark settles the work. Lateness is shown, and costs nothing.

    Work that was due before they `joined` the class is excused unless they finish it.
    """
    extended, override, excused, _ = adjustment
    share, finished, begun, stuck, _ = progress
    due = extended or due
    before_joining = due is not None and due < joined
    settled = finished is not None or override is not None
    if excused or (before_joining and not settled):
        return Mark(None, Status.EXCUSED, False, due, progress, adjustment, before_joining)
    if settled:
        status, until = Status.FINISHED, finished or 0.0
    else:
        status = Status.STUCK if stuck else Status.UNDER_WAY if begun else Status.NOT_BEGUN
        until = now
    percent = override if override is not None else share and round(FULL_MARKS * share, 2)
    late = due is not None and not before_joining and until >= due + _LAST_MINUTE
    return Mark(percent, status, late, due, progress, adjustment, before_joining)


def average(marks: Iterable[Mark | None]) -> float | None:
    """Of what is marked and finished, or overdue. Overdue work with no mark counts as 0."""
    counted = [
        mark.percent or 0.0
        for mark in marks
        if mark and (mark.percent is not None if mark.status is Status.FINISHED else mark.late)
    ]
    return round(sum(counted) / len(counted), 2) if counted else None
