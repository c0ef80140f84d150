"""What a link in an LMS leads to."""

from collections.abc import Mapping
from random import SystemRandom
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from kenloom.classroom.assignments import USUAL_QUESTIONS, Kind, Work
from kenloom.classroom.quizzes import MOST_QUESTIONS, draw_questions
from kenloom.course import Course
from kenloom.errors import KenloomError, unknown
from kenloom.language import tr
from kenloom.web.catalogue import served_courses
from kenloom.web.common.learner_request import published_courses
from kenloom.web.lti.messages import Launch
from kenloom.web.outside import with_query

_WHEN_FINISHED = {"finished": True, "always": False}


class Target(NamedTuple):
    course: Course
    goal: str = ""
    """A concept, or blank for the whole course. For reading a page, and for a project its id."""
    graded: bool = True
    when_finished: bool | None = None
    """Whether the mark is held back until the work is finished. None if the link does not say."""
    kind: Kind = Kind.REACH
    questions: int = 0

    @property
    def title(self) -> str:
        course = self.course
        if self.kind is Kind.REACH or not self.goal:
            about = f"{course.title}: {course.concepts[self.goal].title}" if self.goal else ""
            return self.kind.title_about(about or course.title)
        return self.kind.title_about(self.kind.choices(course)[self.goal])

    def url(self, launch_url: str) -> str:
        timing = next((k for k, v in _WHEN_FINISHED.items() if v is self.when_finished), "")
        query = {
            "course": self.course.id,
            "kind": "" if self.kind is Kind.REACH else self.kind.value,
            "goal": self.goal,
            "questions": str(self.questions or ""),
            "graded": timing if self.graded else "no",
        }
        return with_query(launch_url, **{name: value for name, value in query.items() if value})

    def work(self, opens: float) -> Work:
        """A quiz's questions are drawn afresh at each call."""
        course, about = self.course, [self.goal] if self.goal else []
        if self.kind is Kind.REACH:
            return Work(self.kind, tuple(about), opens, with_prerequisites=True)
        about = about or list(course.graph.order)
        if self.kind is Kind.QUIZ:
            drawn = draw_questions(course, about, self.questions, SystemRandom())
            return Work(self.kind, tuple(drawn), opens)
        work = Work(self.kind, tuple(about), opens, self.questions)
        if self.kind is Kind.PRACTISE and not work.needed(course):
            raise KenloomError(tr("The course has no questions on that to practise."))
        return work


def find_target(named: Mapping[str, str]) -> Target:
    """From a link's parameters, as `Target.url` writes them."""
    courses, course_id, goal = published_courses(), named.get("course", ""), named.get("goal", "")
    if course_id not in courses:
        if course_id in served_courses():
            raise KenloomError(tr("This course is a draft. Its owner has yet to publish it."))
        raise unknown(tr("course"), course_id, courses)
    kinds = {kind.value: kind for kind in Kind}
    if (kind := kinds.get(named.get("kind") or Kind.REACH)) is None:
        raise unknown(tr("kind of assignment"), named["kind"], kinds)
    goals = kind.choices(courses[course_id])
    noun = {Kind.READ: tr("page"), Kind.PROJECT: tr("project")}.get(kind)
    if (goal or noun) and goal not in goals:
        raise unknown(noun or tr("concept"), goal, goals)
    graded, questions = named.get("graded", ""), _questions(kind, named.get("questions", ""))
    when_finished = _WHEN_FINISHED.get(graded)
    return Target(courses[course_id], goal, graded != "no", when_finished, kind, questions)


def target_of(launch: Launch) -> Target | None:
    """From the signed address, or else the custom parameters. None leaves the choice open."""
    try:
        address = urlsplit(launch.target)
    except ValueError:
        raise KenloomError(tr("The launch's target_link_uri is not an address.")) from None
    named = {name: str(value) for name, value in launch.custom.items() if value}
    if address.path.startswith("/c/"):
        named["course"] = unquote(address.path.split("/")[2])
    named.update(parse_qsl(address.query))
    if "course" not in named:
        if len(courses := published_courses()) != 1:
            return None
        [named["course"]] = courses
    return find_target(named)


def _questions(kind: Kind, typed: str) -> int:
    if kind not in USUAL_QUESTIONS or not typed:
        return USUAL_QUESTIONS.get(kind, 0)
    if typed not in map(str, range(1, MOST_QUESTIONS + 1)):
        raise KenloomError(tr("Ask for 1 to {most} questions.", most=MOST_QUESTIONS))
    return int(typed)
