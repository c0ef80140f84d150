"""A belief's grounds, for the learner to read: the evidence, and its history as a chart."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from kenloom.adapt import Moment
from kenloom.course import Course
from kenloom.course.markup import to_text
from kenloom.events import GRADES, Answer, Assessment, Dispute, Event, Reading
from kenloom.knowledge.beliefs import GRADE_WORDS
from kenloom.language import tr

WIDTH, HEIGHT = 600, 160
# Less than this is no change worth a chart.
LEAST_CHANGE = 0.02
_SURENESS = ((0.65, tr("Sure")), (0.45, tr("Fairly sure")), (0.0, tr("Not sure yet")))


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
            return Clue(at, _rating(course, event))
        case Reading():
            return Clue(at, tr("You read “{title}”", title=course.pages[event.page].title))
        case Dispute(knows=True):
            return Clue(at, tr("You said that you know it"))
        case Dispute():
            return Clue(at, tr("You said that you do not know it"))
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


def _rating(course: Course, event: Assessment) -> str:
    values = {"grade": GRADE_WORDS[event.grade], "title": course.concepts[event.concept].title}
    if event.by == "self":
        return tr("You rated yourself {grade} in {title}", **values)
    if event.by == "tests":
        return tr("A project's tests rated you {grade} in {title}", **values)
    return tr("Your teacher rated you {grade} in {title}", **values)


def _answer_clue(course: Course, answer: Answer) -> Clue:
    given = _response_as_shown(course, answer)
    if answer.score:
        verdict = tr("Right") if answer.score == 1 else tr("Partly right")
    else:
        verdict = tr("Missed") if given else tr("Not solved")
    if (counted := answer.evidence) is None:
        sentence = tr("{verdict} after help or a miss, which does not count", verdict=verdict)
    elif answer.hinted:
        sentence = tr("Missed after a hint")
    elif answer.placement:
        sentence = tr("{verdict} in your placement test", verdict=verdict)
    else:
        sentence = verdict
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
