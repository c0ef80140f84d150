"""Replies about learners and questions."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from kenloom.results import Diagnosis, Task, Verdict

EventData = Annotated[
    dict[str, Any], Field(description="An event, without the fields that have their default.")
]


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True)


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


class Tasks(Shape):
    items: list[Task]


class Prediction(Shape):
    chance: float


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


class Option(Shape):
    value: str
    """What to send as the response."""
    html: str


class Part(Shape):
    label: str
    """HTML for what is to be matched, or the name of a blank."""
    kind: str
    options: list[Option]


class Code(Shape):
    """What a learner starts a program from."""

    starter: str
    files: dict[str, str]
    tests: list[Verdict]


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
