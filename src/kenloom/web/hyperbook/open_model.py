"""A belief's grounds, for the learner to read: the evidence, and its history as a chart."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from kenloom.adapt import Moment
from kenloom.course import Course
from kenloom.course.markup import to_text
from kenloom.events import GRADES, Answer, Assessment, Dispute, Event, Reading

WIDTH, HEIGHT = 600, 160
# Less than this is no change worth a chart.
LEAST_CHANGE = 0.02
_SURENESS = ((0.65, "Sure"), (0.45, "Fairly sure"), (0.0, "Not sure yet"))


class Clue(NamedTuple):
    at: datetime
    sentence: str
    response: str = ""
    mark: str = ""
    """`right` or `wrong`, for an answer that counts."""


class Chart(NamedTuple):
    """As adlete draws a belief: the grades' probabilities stacked, under the expected grade."""

    areas: list[tuple[str, str]]
    """Each grade and its polygon's points, in the order in which to paint them."""
    line: str
    since: datetime
    first: Moment
    last: Moment
    box: str = f"0 0 {WIDTH} {HEIGHT}"


def sureness(certainty: float) -> str:
    return next(word for least, word in _SURENESS if certainty >= least)


def clue(course: Course, event: Event) -> Clue:
    at = _when(event.at)
    match event:
        case Answer():
            return _answer_clue(course, event)
        case Assessment():
            judges = {"self": "You rated yourself", "tests": "A project's tests rated you"}
            who = judges.get(event.by, "Your teacher rated you")
            return Clue(at, f"{who} {event.grade} in {course.concepts[event.concept].title}")
        case Reading():
            return Clue(at, f"You read “{course.pages[event.page].title}”")
        case Dispute():
            return Clue(at, f"You said that you {'know' if event.knows else 'do not know'} it")
    raise TypeError(f"A {event.kind} event is no evidence on a concept.")


def chart(moments: Sequence[Moment]) -> Chart | None:
    """The moments are evenly spaced, since work comes in bursts."""
    values = [moment.value for moment in moments]
    if max(values) - min(values) < LEAST_CHANGE:
        return None

    def points(heights: Sequence[float]) -> str:
        step = WIDTH / (len(heights) - 1)
        return " ".join(f"{n * step:.0f},{HEIGHT * (1 - h):.1f}" for n, h in enumerate(heights))

    floor = f" {WIDTH},{HEIGHT} 0,{HEIGHT}"
    areas = [
        (grade, points([sum(moment.grades[rank:]) for moment in moments]) + floor)
        for rank, grade in enumerate(GRADES)
    ]
    return Chart(areas, points(values), _when(moments[0].at), moments[0], moments[-1])


def _answer_clue(course: Course, answer: Answer) -> Clue:
    given = _response_as_shown(course, answer)
    if answer.score:
        sentence = "Right" if answer.score == 1 else "Partly right"
    else:
        sentence = "Missed" if given else "Not solved"
    if (counted := answer.evidence) is None:
        sentence += " after help or a miss, which does not count"
    elif answer.hinted:
        sentence = "Missed after a hint"
    elif answer.placement:
        sentence += " in your placement test"
    mark = ("right" if counted.score == 1 else "wrong") if counted else ""
    return Clue(_when(answer.at), sentence, given, mark)


def _response_as_shown(course: Course, answer: Answer) -> str:
    """An option is stored as its author's Markdown. What was typed stays as it is."""
    if not (given := answer.response):
        return ""
    asked = course.as_asked(answer.item, answer.difficulty, answer.seed, answer.values)
    keys = [asked.key, *(part.key for part in asked.key.parts)] if asked and asked.key else []
    options = {option for key in keys for option in key.options}
    parts = [given] if isinstance(given, str) else given
    return ", ".join(to_text(part) if part in options else part for part in parts)


def _when(seconds: float) -> datetime:
    """A host may have recorded any number as a time."""
    return datetime.fromtimestamp(min(max(seconds, 0.0), datetime.now(UTC).timestamp()), UTC)
