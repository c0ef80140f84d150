"""Checking that what a request names is in the course."""

from collections.abc import Mapping

from pydantic import BaseModel

from kenloom.course import Course
from kenloom.errors import unknown
from kenloom.web.api.refusals import Refusal

# A field's name says what it refers to, in every event and query alike.
_NOUNS = {
    **dict.fromkeys(("item", "skip"), "item"),
    **dict.fromkeys(("concept", "concepts", "goal"), "concept"),
    "page": "page",
    "network": "network",
    "name": "goal",
    "stereotype": "stereotype",
}


def check_names(course: Course, request: BaseModel) -> None:
    for field, given in vars(request).items():
        if given is None or (noun := _NOUNS.get(field)) is None:
            continue
        known: Mapping[str, object] = getattr(course, f"{noun}s")
        if field == "skip" or (field == "item" and "response" in vars(request)):
            known = course.all_items  # It may have been retired while the learner worked on it.
        for name in [given] if isinstance(given, str) else given:
            if name not in known:
                raise Refusal(422, str(unknown(noun, name, known)), field)
