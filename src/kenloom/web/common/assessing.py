"""Judgements in KBS Hyperbook's four categories, by the learner or a teacher."""

import time
from collections.abc import Sequence
from uuid import uuid4

from django.core.exceptions import BadRequest
from django.http import QueryDict

from kenloom.events import GRADES, Assessment
from kenloom.language import tr

CATEGORIES = (
    ("novice", tr("No idea"), tr("I had no idea about this at all.")),
    ("beginner", tr("Hard"), tr("I had a few ideas, but could not get it right.")),
    ("advanced", tr("Okay"), tr("I managed, with some problems.")),
    ("expert", tr("Easy"), tr("I mastered it without effort.")),
)


def assessments_in(form: QueryDict, concepts: Sequence[str], by: str) -> list[Assessment]:
    """The form has a `grade-N` for the Nth concept."""
    events = []
    for number, concept in enumerate(concepts):
        if grade := form.get(f"grade-{number}"):
            if grade not in GRADES:
                raise BadRequest
            events.append(
                Assessment(id=uuid4().hex, at=time.time(), concept=concept, grade=grade, by=by)
            )
    return events
