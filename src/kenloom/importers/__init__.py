"""Other people's banks, lessons, frameworks and courses, into a course folder."""

from kenloom.authoring.material import is_untagged
from kenloom.authoring.reports import Report
from kenloom.authoring.suggestions import Suggestion, accept_suggestions, suggest_concepts
from kenloom.importers.queries import Query, Unclear
from kenloom.importers.sources import import_source

__all__ = [
    "Query",
    "Report",
    "Suggestion",
    "Unclear",
    "accept_suggestions",
    "import_source",
    "is_untagged",
    "suggest_concepts",
]
