"""A response to a score. Nothing here knows of learners or courses."""

from kenloom.grading.choice import option_letter
from kenloom.grading.cloze import blank_marker
from kenloom.grading.item_keys import (
    KEY_FIELDS,
    code_in,
    grade_or_ask,
    kind_in,
    lacks_form,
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
    "blank_marker",
    "code_in",
    "grade_or_ask",
    "kind_in",
    "lacks_form",
    "markdown_in",
    "option_letter",
    "read_key",
    "runs_code",
]
