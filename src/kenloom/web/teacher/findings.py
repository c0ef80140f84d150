"""What a class's summaries say, with the names and addresses that pages need."""

import time
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from kenloom.classroom.class_summary import ClassSummary
from kenloom.classroom.suspects import suspect_items
from kenloom.events import WEEK
from kenloom.knowledge.tally import WINDOW
from kenloom.language import listed
from kenloom.web.store import assignments, quizzes, submissions
from kenloom.web.store.models import Submission
from kenloom.web.store.summaries import class_summaries
from kenloom.web.teacher.teacher_request import TeacherRequest

NAMES_SHOWN = 6

Row = dict[str, Any]


class Named(NamedTuple):
    title: str
    url: str

    @property
    def link(self) -> SafeString:
        return format_html('<a href="{}">{}</a>', self.url, self.title)


class Group(NamedTuple):
    """Some learners: the first few by name, and the rest by number."""

    people: list[Named]
    most: int

    @property
    def size(self) -> int:
        return len(self.people)

    @property
    def links(self) -> SafeString:
        most = self.most if self.size > self.most + 1 else None
        shown = [each.link for each in self.people[:most]]
        only_counted = [""] * (self.size - len(shown))
        return SafeString(str(listed([*shown, *only_counted], most)))


class Findings:
    def __init__(self, teaching: TeacherRequest, *, patient: bool) -> None:
        self.teaching, self.course = teaching, teaching.learning.course
        self.learners, self.summaries, self.behind, self.outdated = class_summaries(
            self.course, teaching.classroom, patient=patient
        )
        self.class_summary = ClassSummary(self.course, self.summaries)
        base = teaching.learning.base
        self.people = [Named(each.name, f"{base}class/{each.pk}") for each in self.learners]

    def concept(self, concept: str) -> Named:
        return Named(self.course.concepts[concept].title, self.teaching.url("/concept", id=concept))

    def group(self, learners: Iterable[int], most: int = NAMES_SHOWN) -> Group:
        return Group([self.people[learner] for learner in learners], most)

    @cached_property
    def goal(self) -> list[str]:
        return assignments.class_goal(self.teaching.classroom, self.course)

    @cached_property
    def stuck(self) -> list[Row]:
        return [
            each._asdict()
            | {
                "who": self.people[each.learner],
                "on": self.concept(each.concept),
                "gap": each.gap and self.concept(each.gap),
                "run": WINDOW,
            }
            for each in self.class_summary.stuck()
        ]

    @cached_property
    def reteach(self) -> list[Row]:
        """`doubtful` is where the fault may lie with a question, and not with the class."""
        doubtful = {concept for row in self.suspects for concept in row["item"].concepts}
        return [
            each._asdict()
            | {
                "on": self.concept(each.concept),
                "group": self.group(each.learners),
                "doubtful": each.concept in doubtful,
                "share": len(each.learners) / each.tried,
                "gap": each.gap and self.concept(each.gap),
            }
            for each in self.class_summary.reteach()
        ]

    @cached_property
    def ready(self) -> list[Row]:
        return [
            each._asdict() | {"on": self.concept(each.concept), "group": self.group(each.learners)}
            for each in self.class_summary.ready(self.goal)
        ]

    @cached_property
    def misconceptions(self) -> list[Row]:
        return [
            {
                "bug": self.course.misconceptions[each.misconception],
                "diagnosed": self.group(each.diagnosed),
                "suspected": self.group(each.suspected),
            }
            for each in self.class_summary.misconceptions()
        ]

    @cached_property
    def suspects(self) -> list[Row]:
        rows = []
        for each in suspect_items(self.course, self.summaries):
            item = self.course.items[each.item]
            rival = [each.rival] if isinstance(each.rival, str) else each.rival or []
            on = self.concept(item.concepts[0])
            rows.append(each._asdict() | {"item": item, "rival": rival, "on": on})
        return rows

    @cached_property
    def waiting(self) -> list[Submission]:
        return submissions.list_waiting(self.course, self.teaching.classroom)

    @cached_property
    def away(self) -> Group:
        """Those who have neither answered nor handed in for a week. Opening pages is not work."""
        since = time.time() - WEEK
        handed_in = submissions.handed_in_since(self.course, self.teaching.classroom, since)
        # A quiz's answers reach the summaries only when it is released.
        handed_in |= quizzes.sat_since(self.course, self.teaching.classroom, since)
        return self.group(
            number
            for number, summary in enumerate(self.summaries)
            if (summary.last_answered or 0.0) < since and self.learners[number].pk not in handed_in
        )

    @property
    def active(self) -> int:
        return len(self.learners) - self.away.size

    @property
    def tries(self) -> int:
        return sum(each.tries for each in self.summaries)

    @cached_property
    def plan(self) -> Row:
        """Tomorrow's lesson, in which nobody is in two places."""
        lesson = min(self.reteach, key=lambda row: row["doubtful"], default=None)
        busy = set(lesson["learners"] if lesson else ())
        alone = [row for row in self.stuck if row["learner"] not in busy][:3]
        busy |= {row["learner"] for row in alone}
        mistaken = (
            ([n for n in each.diagnosed if n not in busy], each.misconception)
            for each in self.class_summary.misconceptions()
        )
        holders, misconception = max(mistaken, key=lambda each: len(each[0]), default=([], ""))
        busy.update(holders)
        troubled = self.class_summary.in_trouble.any(axis=1).nonzero()[0].tolist()
        struggling = [n for n in troubled if n not in busy]
        busy.update(struggling)
        free = [
            ([n for n in row["learners"] if n not in busy], row["on"]) for row in self.ready[:3]
        ]
        starters, start = max(free, key=lambda each: len(each[0]), default=([], None))
        return {
            "reteach": lesson,
            "alone": alone,
            "misconception": self.course.misconceptions.get(misconception),
            "holders": self.group(holders),
            "struggling": self.group(struggling),
            "start": start,
            "starters": self.group(starters),
        }
