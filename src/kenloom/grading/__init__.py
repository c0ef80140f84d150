"""A response to a score. Nothing here knows of learners or courses."""

from kenloom.grading.choice import option_letter
from kenloom.grading.cloze import blank_marker
from kenloom.grading.item_keys import (
    KEY_FIELDS,
    accepts_own_question,
    code_in,
    grade_or_ask,
    kind_in,
    markdown_in,
    read_key,
    runs_code,
)
from kenloom.grading.key import BadKey, Key, Part, Response, Result

__all__ = [
    "KEY_FIELDS",
    "BadKey",
    "Key",
    "Part",
    "Response",
    "Result",
    "accepts_own_question",
    "blank_marker",
    "code_in",
    "grade_or_ask",
    "kind_in",
    "markdown_in",
    "option_letter",
    "read_key",
    "runs_code",
]
