"""What a link in an LMS leads to."""

from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from kenloom.course import Course
from kenloom.errors import KenloomError, unknown
from kenloom.language import tr
from kenloom.web.catalogue import served_courses
from kenloom.web.common.learner_request import published_courses
from kenloom.web.lti.messages import Launch
from kenloom.web.outside import with_query


class Target(NamedTuple):
    course: Course
    goal: str = ""
    """A concept, or blank for the whole course."""
    graded: bool = True
    when_finished: bool = False
    """For a column of complete or incomplete, where Canvas takes any score over 0 as complete."""

    @property
    def title(self) -> str:
        whole = self.course.title
        return f"{whole}: {self.course.concepts[self.goal].title}" if self.goal else whole

    def url(self, launch_url: str) -> str:
        graded = "no" if not self.graded else "finished" if self.when_finished else ""
        query = {"course": self.course.id, "goal": self.goal, "graded": graded}
        return with_query(launch_url, **{name: value for name, value in query.items() if value})


def find_target(course_id: str, goal: str, *, graded: bool) -> Target:
    courses = published_courses()
    if course_id not in courses:
        if course_id in served_courses():
            raise KenloomError(tr("This course is a draft. Its owner has yet to publish it."))
        raise unknown(tr("course"), course_id, courses)
    if goal and goal not in courses[course_id].concepts:
        raise unknown(tr("concept"), goal, courses[course_id].concepts)
    return Target(courses[course_id], goal, graded)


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
    target = find_target(named["course"], named.get("goal", ""), graded=named.get("graded") != "no")
    return target._replace(when_finished=named.get("graded") == "finished")
