"""What happened. Events are immutable and never hold a model's output."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from numbers import Real
from secrets import choice
from typing import Any, ClassVar, Self, get_args

from kenloom.errors import KenloomError, unknown

GRADES = ("novice", "beginner", "advanced", "expert")
JUDGES = ("self", "teacher", "tests")
DEVICES = ("phone", "tablet", "desktop")
NAVIGATIONS = ("free", "guided")
CONTEXT = ("device", "language", "place")
MAX_CONTEXT = 200
DAY = 86400.0
WEEK = 7 * DAY
REST = 16 * 3600.0
"""After this long, work belongs to another day."""
MOST_HINTS = 1000
SUCCESS_ABOVE = 0.5
"""So that most of the credit will do."""

# Replay checks every event again, and an abstract class is slow to check, so it comes last.
_NUMBER, _MAPPING = (float, Real), (dict, Mapping)


@dataclass(frozen=True, slots=True, kw_only=True)
class _Happening:
    id: str
    at: float
    """Seconds since 1970."""

    def _check(self, *names: str) -> None:
        if not isinstance(self.at, _NUMBER) or not math.isfinite(self.at):
            raise KenloomError(f"An event's time must be a number of seconds, not {self.at!r}.")
        for name in (self.id, *names):
            if not isinstance(name, str) or not name:
                raise KenloomError(f"Ids must be text, not {name!r}.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer(_Happening):
    kind: ClassVar[str] = "answer"
    item: str
    score: float
    response: str | tuple[str, ...] | None = None
    difficulty: float | None = None
    """The difficulty at which the task was presented."""
    seed: int | None = None
    values: Mapping[str, str] | None = field(default=None, hash=False)
    """What was drawn for a varied question, so that it outlasts an edit of the ranges."""
    retry: bool = False
    hinted: bool = False
    hints: int = 0
    """How many hints had been shown, where that is known. Any makes the answer `hinted`."""
    placement: int = 0
    """Which of the learner's placement tests asked this, from 1; 0 for ordinary practice."""
    seconds: float | None = None
    """How long the learner took, where that is known."""
    bugs: tuple[str, ...] = ()
    """The misconceptions that a program's failed tests showed, so that a replay runs no code."""

    def __post_init__(self) -> None:
        self._check(self.item, *self.bugs)
        if self.seconds is not None:
            object.__setattr__(self, "seconds", _duration(self.seconds))
        if not isinstance(self.hints, int) or not 0 <= self.hints <= MOST_HINTS:
            raise KenloomError(f"hints must be a count up to {MOST_HINTS:,}, not {self.hints!r}.")
        if self.hints:
            object.__setattr__(self, "hinted", True)
        if not isinstance(self.placement, int) or self.placement < 0:
            raise KenloomError(f"placement must be a test's number or 0, not {self.placement!r}.")
        if self.values is not None and not (
            isinstance(self.values, Mapping) and all(type(v) is str for v in self.values.values())
        ):
            raise KenloomError(f"values must give the text of each name, not {self.values!r}.")
        object.__setattr__(self, "score", share("score", self.score))
        if self.difficulty is not None:
            object.__setattr__(self, "difficulty", share("difficulty", self.difficulty))

    @property
    def fresh(self) -> bool:
        """Whether it was an unaided first try."""
        return not (self.retry or self.hinted)

    @property
    def went_well(self) -> bool:
        return self.score > SUCCESS_ABOVE and self.fresh

    @property
    def evidence(self) -> "Answer | None":
        """What it says of knowledge. A first try after a hint earns nothing, but can be a miss."""
        if self.fresh:
            return self
        if self.retry or self.score > SUCCESS_ABOVE:
            return None
        return replace(self, score=0.0, hinted=False, hints=0)


@dataclass(frozen=True, slots=True, kw_only=True)
class PlacementEnd(_Happening):
    """A placement test was finished with questions still worth asking."""

    kind: ClassVar[str] = "placement-end"
    placement: int

    def __post_init__(self) -> None:
        self._check()
        if not isinstance(self.placement, int) or self.placement < 1:
            raise KenloomError(f"placement must be a test's number, not {self.placement!r}.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Regrade(_Happening):
    """An answer's response was marked again. It then counts as if it had always had this score."""

    kind: ClassVar[str] = "regrade"
    answer: str
    """The answer's id."""
    item: str
    was: float
    score: float
    version: int = 0
    """The version of the course that changed the key."""
    confirmed: bool = False
    """Whether a teacher saw this change of mark and asked for it, or it followed from the edit."""

    def __post_init__(self) -> None:
        self._check(self.answer, self.item)
        for name in ("was", "score"):
            object.__setattr__(self, name, share(name, getattr(self, name)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Assessment(_Happening):
    kind: ClassVar[str] = "assessment"
    concept: str
    grade: str
    by: str = "self"

    def __post_init__(self) -> None:
        self._check(self.concept)
        one_of("grade", self.grade, GRADES)
        one_of("by", self.by, JUDGES)


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading(_Happening):
    kind: ClassVar[str] = "reading"
    page: str
    seconds: float | None = None
    """How long the page was read, where that is known."""

    def __post_init__(self) -> None:
        self._check(self.page)
        object.__setattr__(self, "seconds", _duration(self.seconds))


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation(_Happening):
    """What a host application saw, as the states of some nodes of an attached network."""

    kind: ClassVar[str] = "observation"
    network: str
    findings: Mapping[str, str] = field(hash=False)

    def __post_init__(self) -> None:
        if not isinstance(self.findings, Mapping) or not self.findings:
            raise KenloomError(f"findings must map nodes to their states, not {self.findings!r}.")
        self._check(self.network, *self.findings, *self.findings.values())
        object.__setattr__(self, "findings", dict(self.findings))


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal(_Happening):
    """The learner chose what to work towards. With neither field, that is the whole course."""

    kind: ClassVar[str] = "goal"
    concepts: tuple[str, ...] = ()
    name: str | None = None
    """A goal of the course's catalogue."""

    def __post_init__(self) -> None:
        self._check(*self.concepts, *([] if self.name is None else [self.name]))


@dataclass(frozen=True, slots=True, kw_only=True)
class Interest(_Happening):
    kind: ClassVar[str] = "interest"
    concept: str
    amount: float = 1.0

    def __post_init__(self) -> None:
        self._check(self.concept)
        if not isinstance(self.amount, Real) or not -1 <= float(self.amount) <= 1:
            raise KenloomError(f"amount must be a number from -1 to 1, not {self.amount!r}.")
        object.__setattr__(self, "amount", float(self.amount))


@dataclass(frozen=True, slots=True, kw_only=True)
class Background(_Happening):
    """The learner's answers to the questionnaire. With none, they skipped it."""

    kind: ClassVar[str] = "background"
    answers: Mapping[str, str] = field(hash=False)
    stereotype: str | None = None
    """One that is given outright, as by a teacher."""

    def __post_init__(self) -> None:
        if not isinstance(self.answers, Mapping):
            raise KenloomError(f"answers must map questions to options, not {self.answers!r}.")
        given = [] if self.stereotype is None else [self.stereotype]
        self._check(*self.answers, *self.answers.values(), *given)
        object.__setattr__(self, "answers", dict(self.answers))


@dataclass(frozen=True, slots=True, kw_only=True)
class Context(_Happening):
    """Where and how the learner is working. What is left out stays as it was."""

    kind: ClassVar[str] = "context"
    device: str | None = None
    language: str | None = None
    place: str | None = None

    def __post_init__(self) -> None:
        self._check()
        for name, value in self.given.items():
            if not isinstance(value, str) or len(value) > MAX_CONTEXT:
                raise KenloomError(f"{name} must be text of at most {MAX_CONTEXT} characters.")
        if self.device is not None:
            one_of("device", self.device, DEVICES)

    @property
    def given(self) -> dict[str, str]:
        return {name: value for name in CONTEXT if (value := getattr(self, name)) is not None}


@dataclass(frozen=True, slots=True, kw_only=True)
class Preference(_Happening):
    kind: ClassVar[str] = "preference"
    navigation: str

    def __post_init__(self) -> None:
        self._check()
        one_of("navigation", self.navigation, NAVIGATIONS)


@dataclass(frozen=True, slots=True, kw_only=True)
class Dispute(_Happening):
    """The learner disagreed with a belief."""

    kind: ClassVar[str] = "dispute"
    concept: str
    knows: bool = True

    def __post_init__(self) -> None:
        self._check(self.concept)
        if not isinstance(self.knows, bool):
            raise KenloomError(f"knows must be true or false, not {self.knows!r}.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Enrolment(_Happening):
    """The learner was put in an arm of an experiment."""

    kind: ClassVar[str] = "enrolment"
    experiment: str
    arm: str

    def __post_init__(self) -> None:
        self._check(self.experiment, self.arm)
        if self.id != (only := self.id_for(self.experiment)):
            raise KenloomError(f"A learner joins an experiment once, under the id {only!r}.")

    @staticmethod
    def id_for(experiment: str) -> str:
        return f"kenloom:enrolment:{experiment}"

    @classmethod
    def drawn(cls, experiment: str, arms: Iterable[str], events: Iterable[object]) -> Self | None:
        """A random arm, if these new events hold an answer. Only a learner's first is kept."""
        if not (times := [event.at for event in events if isinstance(event, Answer)]):
            return None
        arm = choice(list(arms))
        return cls(id=cls.id_for(experiment), at=min(times), experiment=experiment, arm=arm)


Event = (
    Answer | Assessment | Reading | Observation | Goal
    | Interest | Background | Context | Preference | Dispute | PlacementEnd | Regrade | Enrolment
)  # fmt: skip
_KINDS: dict[str, type[Event]] = {kind.kind: kind for kind in get_args(Event)}
_DEFAULTS = {name: [(f.name, f.default) for f in fields(kind)] for name, kind in _KINDS.items()}


def regraded(events: Iterable[Event]) -> list[Event]:
    """The events as they count: each answer with its latest score, and no regrades."""
    events = list(events)
    regrades = sorted((e for e in events if isinstance(e, Regrade)), key=lambda e: e.at)
    if not (scores := {regrade.answer: regrade.score for regrade in regrades}):
        return events
    return [
        replace(event, score=scores[event.id])
        if isinstance(event, Answer) and event.id in scores
        else event
        for event in events
        if not isinstance(event, Regrade)
    ]


def to_data(event: Event) -> dict[str, Any]:
    """The event as JSON data, without the fields that have their default value."""
    data: dict[str, Any] = {"kind": event.kind}
    for name, default in _DEFAULTS[event.kind]:
        if (value := getattr(event, name)) != default:
            data[name] = value
    return data


def from_data(data: object) -> Event:
    if not isinstance(data, _MAPPING):
        raise KenloomError(f"An event must be an object with a kind, not {data!r}.")
    values: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in data.items()}
    kind = str(values.pop("kind", None))
    if kind not in _KINDS:
        raise unknown("kind of event", kind, _KINDS)
    try:
        return _KINDS[kind](**values)
    except TypeError as error:
        raise KenloomError(f"This is not a valid {kind} event: {error}.") from error


def moment(at: float) -> datetime:
    """A host application may have sent any number, even one that no calendar holds."""
    return datetime.fromtimestamp(min(max(at, 0.0), 3e10), UTC)


def one_of(name: str, value: object, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise KenloomError(f"{name} must be one of {', '.join(allowed)}, not {value!r}.")


def _duration(seconds: Any) -> float | None:
    if seconds is None:
        return None
    if not isinstance(seconds, _NUMBER) or not 0 <= float(seconds) < math.inf:
        raise KenloomError(f"seconds must be a number of 0 or more, not {seconds!r}.")
    return float(seconds)


def share(name: str, value: Any) -> float:
    """The value as a float, if it is from 0 to 1."""
    try:
        if 0 <= value <= 1:
            return float(value)
    except TypeError:
        pass
    raise KenloomError(f"{name} must be a number from 0 to 1, not {value!r}.")
