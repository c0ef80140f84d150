"""All but knowledge that one learner's events have shown. Replay rebuilds it."""

from collections.abc import Mapping

from kenloom.course.content import Course
from kenloom.events import Answer, Background, Context, Event, Goal, Interest, Preference, Reading
from kenloom.models.layout import layout_of
from kenloom.profile import interests
from kenloom.profile.goals import Goals
from kenloom.profile.interests import Interests
from kenloom.profile.misconceptions import Diagnoser
from kenloom.profile.overlay import Overlay
from kenloom.profile.stereotypes import Stereotyping


class ProfileState:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.interests, self.stereotyping = Interests(layout_of(course)), Stereotyping(course)
        self.goals, self.bugs = Goals(course, self.stereotyping), Diagnoser(course)
        self.overlays: Mapping[str, Overlay] = {
            "interest": self.interests,
            **{name: Overlay(shape) for name, shape in course.attributes.items()},
        }
        self.context = {"device": "desktop", "language": course.language, "place": ""}
        self.read: set[str] = set()
        self._preferred = ""
        self._follows_answers = bool(course.goals or course.stereotypes or course.misconceptions)

    @property
    def navigation(self) -> str:
        suggested = (option.navigation for option in self.stereotyping.options.values())
        likeliest = self.course.stereotypes.get(self.stereotyping.likeliest() or "")
        typical = likeliest.navigation if likeliest else ""
        return next(filter(None, (self._preferred, *suggested, typical)), "free")

    def apply(self, event: Event) -> bool:
        """Gives whether the stereotypes' seeds have changed."""
        course, at = self.course, event.at
        if isinstance(event, Answer):
            return self._follows_answers and self._answer(event)
        if isinstance(event, Background):
            self.stereotyping.introduce(event)
            self.interests.seed(self.stereotyping.likes(), at)
            return True
        if isinstance(event, Reading) and event.page in course.pages:
            self.read.add(event.page)
            self.goals.notice(event)
            for concept in course.pages[event.page].teaches:
                self.interests.show(concept, interests.PER_READING, interests.MOST_FROM_READING, at)
        elif isinstance(event, Interest) and event.concept in course.concepts:
            self.interests.state(event.concept, event.amount, at)
            self.goals.notice(event)
        elif isinstance(event, Goal):
            self.goals.choose(event)
            for concept in self.goals.chosen if event.name else ():
                self.interests.show(concept, interests.IN_GOAL, interests.IN_GOAL, at)
        elif isinstance(event, Context):
            self.context |= event.given
        elif isinstance(event, Preference):
            self._preferred = event.navigation
        return False

    def _answer(self, answer: Answer) -> bool:
        if not answer.fresh or (item := self.course.counted_items.get(answer.item)) is None:
            return False
        self.bugs.add(answer)
        if not answer.placement:
            self.goals.notice(answer)
        doubted = self.stereotyping.answer(item, answer.score, answer.at)
        if doubted and (background := self.stereotyping.background):
            self.interests.seed(self.stereotyping.likes(), background.at)
        return doubted
