"""What the API answers with. The Python client reads the same classes, so they need no Django."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Status = Literal["known", "ready", "not-ready"]
EventData = Annotated[
    dict[str, Any], Field(description="An event, without the fields that have their default.")
]


class Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True, frozen=True)


class Problem(Shape):
    detail: str
    field: str | None
    """The field at fault, such as `score`, or `[3].score` in a batch."""


class Recorded(Shape):
    added: int
    """How many of the events were new."""
    items: list[EventData]
    """As the log holds them."""


class EventPage(Shape):
    count: int
    items: list[EventData]
    """In order of arrival. One that was taken back has `voided: true`."""


class LearnerPage(Shape):
    count: int
    items: list[str]


class Token(Shape):
    token: str
    expires: int
    """Seconds since 1970."""


class Observed(Shape):
    answers: int
    """Unaided first tries."""
    score: float
    """Their total score."""
    self_assessed: str | None
    teacher_assessed: str | None
    tests_assessed: str | None
    """By a project's tests."""
    read: bool


class Belief(Shape):
    concept: str
    mastery: float
    """The probability of advanced or expert."""
    status: Status
    grades: tuple[float, float, float, float]
    """The probabilities of novice, beginner, advanced and expert."""
    value: float
    certainty: float
    due: bool
    next_review: datetime | None
    """When it fell or will fall due. Null until it has been answered rightly."""
    stuck: bool
    claimed: bool
    """The learner says that they know it, and has yet to show it."""
    likely: bool
    """Other evidence says that they know it, and they have yet to show it."""
    observed: Observed
    inferred_from: str | None
    reason: str


class Task(Shape):
    item: str
    concept: str
    difficulty: float
    chance: float
    """The chance of success."""
    reason: str


class Tasks(Shape):
    items: list[Task]


class Prediction(Shape):
    chance: float


class Step(Shape):
    concept: str
    page: str | None
    status: Status
    reason: str


class ProjectFit(Shape):
    project: str
    distance: float
    fitness: float
    interest: float
    score: float
    reason: str


class Placement(Shape):
    number: int
    """Send this as each answer's `placement`."""
    asked: int
    next_item: str | None
    """Null once the test is over."""
    known: list[str]
    ready: list[str]
    likely: list[str]
    """Probably known, though no answer showed it."""
    reason: str


class Decision(Shape):
    action: str
    utilities: dict[str, float]


class RenderedPage(Shape):
    page: str
    title: str
    html: str
    reason: str
    """Why the page looks as it does; empty where it is the same for everyone."""


class AssumedGoal(Shape):
    name: str | None
    title: str
    concepts: list[str]
    probability: float
    chosen: bool
    reason: str


class Profile(Shape):
    known: int
    learning: int
    """The concepts that have been answered and are not yet known."""
    due: int
    progress: float
    level: str
    interests: dict[str, float]
    goals: dict[str, float]
    goal: AssumedGoal | None
    introduced: bool
    answers: dict[str, str]
    stereotypes: dict[str, float]
    stereotype: str | None
    navigation: str
    device: str
    language: str
    place: str
    attributes: dict[str, float | dict[str, float]]


class Path(Shape):
    steps: list[Step]
    position: int | None
    previous: Step | None
    next: Step | None


class Fragment(Shape):
    page: str
    anchor: str
    kind: str
    title: str
    reason: str


class Moment(Shape):
    at: float
    grades: tuple[float, float, float, float]
    mastery: float
    value: float
    certainty: float


class Check(Shape):
    concept: str
    outcome: Literal["open", "proved", "not-proved"]
    asked: int
    right: int
    task: Task | None
    reason: str


class Diagnosis(Shape):
    misconception: str
    title: str
    feedback: str
    """HTML."""
    page: str | None
    probability: float
    shown: int
    status: Literal["slip", "suspected", "diagnosed", "gone"]
    reason: str


class Option(Shape):
    value: str
    """What to send as the response."""
    html: str


class Part(Shape):
    label: str
    """HTML for what is to be matched, or the name of a blank."""
    kind: str
    options: list[Option]


class Verdict(Shape):
    """One test of a program, in plain text. A hidden test has no call, input or result."""

    passed: bool | None
    """Null if it has not been run."""
    hidden: bool
    name: str
    call: str
    input: str
    expected: str
    got: str
    error: str
    """A traceback of the learner's own lines."""
    advice: str


class Code(Shape):
    """What a learner starts a program from."""

    starter: str
    files: dict[str, str]
    tests: list[Verdict]


class Example(Shape):
    source: str
    item: str | None
    """The question that the learner solved with it, if it is their own."""
    page: str | None
    """Otherwise, the page that it is on."""


class Output(Shape):
    """What came of running a program."""

    screen: str
    error: str
    advice: str
    waiting: bool
    """Whether it wants another line of input."""
    queued: bool
    """Whether it is still waiting for its turn. Send the same request again."""


class Question(Shape):
    """An item as it is asked, with nothing of its key."""

    item: str
    difficulty: float | None
    seed: int | None
    fingerprint: str
    """Send it with the response, which is then not marked if the question has changed."""
    kind: str
    """choice, choices, text, number, expression, equation, matching, cloze, ordering or code."""
    html: str
    text: str
    """The prompt as plain text."""
    options: list[Option]
    parts: list[Part]
    code: Code | None


class Solution(Shape):
    response: str | list[str]
    """A response that scores 1."""
    answer: str
    """The right answer, as HTML."""
    html: str
    """The worked solution, if the author wrote one."""


class Result(Shape):
    score: float | None
    """Null where the response cannot be read, which is not evidence and is not recorded."""
    message: str
    reading: str
    """How the response was read, as LaTeX."""
    feedback: str
    """What the author says of this answer, as HTML."""
    part_scores: list[float]
    tests: list[Verdict]
    """For a program."""
    hints: list[str]
    """HTML, after a miss."""
    solution: Solution | None
    """Once the question is solved or given up."""
    diagnoses: list[Diagnosis]
    """The misconceptions that would explain a recorded miss."""
    event: EventData | None
    question: Question | None
    """The question to show instead, if it has changed. Nothing was marked or recorded then."""
