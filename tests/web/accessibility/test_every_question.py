"""Each kind of question is accessible in each state, and so is what follows from answers."""

from tests.web.accessibility.checker import check  # noqa: F401
from tests.web.languages.test_questions import (  # noqa: F401
    ASKED,
    course,
    history_pages,
    question_pages,
)

# ruff: noqa: F811


def test_a_question_is_accessible_in_any_state(ada, check):
    check([page for concept in ASKED for page in question_pages(ada, concept)])


def test_a_long_history_and_a_placement_are_accessible(ada, check):
    check(history_pages(ada))
