"""Progress on concepts to reach, practice and reading, from events in their order of arrival."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kenloom.classroom.assignments import TITLES_SHOWN, Kind, Work
from kenloom.classroom.progress import Progress, pack_advice
from kenloom.course import Course
from kenloom.events import DAY, Answer, Assessment, Event, Reading, Regrade, regraded
from kenloom.knowledge import Beliefs
from kenloom.language import listed, tr, tr_plural
from kenloom.learner import Learner
from kenloom.models.layout import layout_of

Done = dict[tuple[str, object], tuple[float, float]]
"""By question: when it was first answered, and its best unaided first try."""


class Arrival(NamedTuple):
    event: Event
    at: float
    """By the server's clock, whatever time the event claims."""
    position: int
    by_token: bool = False
    """Whether it is only the word of a learner's browser, which earns nothing."""


class Earlier(NamedTuple):
    """Progress as it was when the log had this length."""

    progress: Progress
    length: int


AFRESH = Earlier(Progress(), 0)


def lowers_marks(event: Event) -> bool:
    return isinstance(event, Regrade) and event.confirmed


class Marker:
    """Follows one learner's log as it grows, so that asking again replays only what is new.

    A mark is the best since its work opened. So nothing that comes later lowers it, except a
    voiding, or a regrade that a teacher has confirmed. After one of those, make a new marker.
    """

    def __init__(self, course: Course) -> None:
        self._course = course
        self._earned: list[Arrival] = []
        self._answers: dict[str, list[Arrival]] = defaultdict(list)
        """By item."""
        self._regrades: list[Arrival] = []
        self._readings: list[Arrival] = []
        self._last_work: dict[str, float] = {}
        """By concept. A teacher's rating counts as work too."""
        self._reaching: dict[int, _Reaching] = {}
        """By assignment. Each is kept up to date, whichever ones a page asks about."""
        self._learner, self._replayed, self._latest = Learner(course), 0, 0.0

    def add(self, arrival: Arrival) -> None:
        if arrival.by_token:
            return
        self._earned.append(arrival)
        match event := arrival.event:
            case Answer() if item := self._course.counted_items.get(event.item):
                self._answers[item.id].append(arrival)
                for concept in item.concepts:
                    self._last_work[concept] = arrival.at
            case Assessment(by="teacher"):
                self._last_work[event.concept] = arrival.at
            case Reading():
                self._readings.append(arrival)
            case Regrade():
                self._regrades.append(arrival)

    def progress(self, works: Mapping[int, tuple[Work, Earlier]]) -> dict[int, Progress]:
        """By the assignments' numbers. All of them must have opened."""
        course, found = self._course, {}
        for number, (work, earlier) in works.items():
            if work.kind is Kind.REACH and earlier.progress.finished is None:
                self._follow(number, work, earlier.length)
            else:
                self._reaching.pop(number, None)
        beliefs = self._replay()
        for number, (work, earlier) in works.items():
            if work.kind is Kind.READ:
                found[number] = _best_of(earlier.progress, _reading(course, work, self._readings))
                continue
            if work.kind is Kind.REACH:
                reaching = self._reaching.get(number)
                now = reaching.progress(beliefs) if reaching else Progress(1.0)
            else:
                now = _practice(self.questions_done(work), work.needed(course))
            now = _best_of(earlier.progress, now)
            if now.finished is None:
                on_the_way = course.graph.leading_to(work.concepts(course))
                active = [c for c in on_the_way if self._last_work.get(c, -math.inf) >= work.opens]
                stuck = any(beliefs.stuck[beliefs.number(concept)] for concept in active)
                now = now._replace(begun=now.begun or bool(active), stuck=stuck)
            found[number] = now if now.begun or now.share else now._replace(share=None)
        return found

    def questions_done(self, work: Work) -> Done:
        course, done = self._course, Done()
        answers = (each for item in work.items(course) for each in self._answers.get(item, ()))
        counted = [each for each in (*answers, *self._regrades) if each.at >= work.opens]
        arrived, events = {a.event.id: a.at for a in counted}, (a.event for a in counted)
        fair = (e for e in events if not isinstance(e, Regrade) or e.confirmed or e.score > e.was)
        for answer in regraded(fair):
            if isinstance(answer, Answer) and not answer.placement:
                draw = tuple(answer.values.values()) if answer.values else answer.seed
                question = answer.item, draw if course.items[answer.item].generated else None
                first, best = done.get(question, (arrived[answer.id], 0.0))
                done[question] = first, max(best, answer.score * answer.fresh)
        return done

    def _follow(self, number: int, work: Work, since: int) -> None:
        """Go back to the log's start only if the work needs beliefs that were passed unseen."""
        if (held := self._reaching.get(number)) and held.work == work and held.since <= since:
            return
        reaching = self._reaching[number] = _Reaching(self._course, work, since)
        if any(map(reaching.needs_beliefs_before, self._earned[: self._replayed])):
            self._learner, self._replayed, self._latest = Learner(self._course), 0, 0.0

    def _replay(self) -> Beliefs:
        """Show each assignment the beliefs that held at any time since it opened."""
        # These go first, so that a score that was taken away never counts. A repeat does nothing.
        for each in self._regrades:
            if lowers_marks(each.event):
                self._learner.record(each.event)
        waiting = [each for each in self._reaching.values() if each.finished is None]
        for arrival in self._earned[self._replayed :]:
            if wanting := [each for each in waiting if each.needs_beliefs_before(arrival)]:
                self._show(wanting)
                waiting = [each for each in waiting if each.finished is None]
            self._learner.record(arrival.event)
            self._replayed, self._latest = self._replayed + 1, max(self._latest, arrival.event.at)
        return self._show(waiting)

    def _show(self, reaching: Sequence["_Reaching"]) -> Beliefs:
        beliefs = self._learner.beliefs(at=self._latest)
        if self._replayed:
            at = self._earned[self._replayed - 1].at
            for each in reaching:
                each.see(beliefs, at)
        return beliefs


class _Reaching:
    def __init__(self, course: Course, work: Work, since: int) -> None:
        """What the log's first `since` rows earned is stored already, and is left out here."""
        self.work, self.since = work, since
        self._course, self._concepts = course, work.concepts(course)
        self._numbers = np.array([layout_of(course).concept_number[c] for c in self._concepts], int)
        self._best = 0.0
        self.finished: float | None = None

    def needs_beliefs_before(self, arrival: Arrival) -> bool:
        return self.work.opens <= arrival.at and self.since < arrival.position

    def see(self, beliefs: Beliefs, at: float) -> None:
        share = int(np.count_nonzero(beliefs.earned[self._numbers])) / (len(self._numbers) or 1)
        self._best = max(self._best, share)
        if share == 1:
            self.finished = max(at, self.work.opens)

    def progress(self, beliefs: Beliefs) -> Progress:
        if self.finished is not None:
            return Progress(1.0, self.finished, True)
        left = [c for c in self._concepts if not beliefs.earned[beliefs.number(c)]]
        titles = listed((self._course.concepts[concept].title for concept in left), TITLES_SHOWN)
        advice = tr("Show that you know {concepts}.", concepts=titles)
        return Progress(self._best, advice=pack_advice(advice) if left else "")


def _practice(done: Done, needed: int) -> Progress:
    if not needed:
        return Progress()
    times = sorted(first for first, _ in done.values())
    share = sum(sorted((best for _, best in done.values()), reverse=True)[:needed]) / needed
    if len(done) < needed:
        left = needed - len(done)
        advice = tr_plural(
            "Answer {count:,} more question.", "Answer {count:,} more questions.", left
        )
        return Progress(share, None, bool(done), advice=pack_advice(advice))
    advice = tr_plural(
        "Get one right at the first try, with no hint. Your best {count:,} counts.",
        "Get more right at the first try, with no hint. Your best {count:,} count.",
        needed,
    )
    return Progress(share, times[needed - 1], True, advice=pack_advice(advice) if share < 1 else "")


def _reading(course: Course, work: Work, arrivals: Sequence[Arrival]) -> Progress:
    pages, read = [page for page in work.targets if page in course.pages], dict[str, float]()
    # A page is noted only once a day, so a reading earlier on the opening day has to count.
    for event, at, *_ in arrivals:
        if isinstance(event, Reading) and event.page in pages and at >= work.opens - DAY:
            read.setdefault(event.page, max(at, work.opens))
    if left := [course.pages[page].title for page in pages if page not in read]:
        share = len(read) / len(pages) or None
        advice = tr("Read {pages}.", pages=listed(left, TITLES_SHOWN))
        return Progress(share, None, bool(read), advice=pack_advice(advice))
    return Progress(1.0, max(read.values()), True) if read else Progress()


def _best_of(earlier: Progress, now: Progress) -> Progress:
    if (earlier.share or 0.0) > (now.share or 0.0):
        now = now._replace(share=earlier.share, advice="" if earlier.share == 1 else now.advice)
    if earlier.finished is not None:
        now = now._replace(finished=earlier.finished, begun=True)
    return now
