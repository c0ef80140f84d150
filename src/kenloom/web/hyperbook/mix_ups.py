"""Misconceptions, as a learner is told of them."""

from collections.abc import Iterable
from typing import NamedTuple

from kenloom.course import Course
from kenloom.language import tr
from kenloom.profile import Diagnosis
from kenloom.web.common.learner_request import LearnerRequest

WORDS = {
    "slip": tr("Perhaps a slip"),
    "suspected": tr("Possible mix-up"),
    "diagnosed": tr("Mix-up"),
    "gone": tr("Cleared up"),
}


class MixUp(NamedTuple):
    found: Diagnosis
    word: str
    page_title: str
    page_url: str


def told(learning: LearnerRequest, diagnoses: Iterable[Diagnosis]) -> list[MixUp]:
    return [
        MixUp(
            found,
            WORDS[found.status],
            learning.course.pages[found.page].title if found.page else "",
            learning.page_url(found.page) if found.page else "",
        )
        for found in diagnoses
    ]


def remedial_pages(course: Course) -> list[str]:
    """The pages that only clear up a misconception, and so have no place in the reading order."""
    named = dict.fromkeys(bug.page for bug in course.misconceptions.values() if bug.page)
    return [page for page in named if not course.pages[page].teaches]
