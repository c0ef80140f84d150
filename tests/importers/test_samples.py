"""Real banks, lessons and frameworks."""

import pytest

from kenloom import Learner, load_course
from kenloom.importers import import_source

# The questions that each holds, and how many of them can be marked.
BANKS = {
    "moodle-demo-all.gift": (22, 16),
    "moodle-demo-all.xml": (25, 18),
    "format-options1.gift": (14, 14),
    "format-numerical1.gift": (10, 10),
    "severance-00-HTML.gift.txt": (19, 19),
    "th-koeln-maths-subset.xml": (113, 109),
    "vohns-example1_arithmetic.xml": (28, 28),
    "canvas12-all-types.xml": (10, 9),
    "canvas12-quiz-export.zip": (4, 3),
    "canvas12-with-banks.imscc": (8, 4),
    "qti21-qtiworks-stomp.zip": (20, 6),
}


@pytest.mark.parametrize("name", BANKS)
def test_every_question_is_accounted_for_and_can_be_answered(shared_data, into, name):
    report = import_source(shared_data / "banks" / name, into)
    course = load_course(into)
    assert (len(course.items) + len(report.skipped), len(course.items)) == BANKS[name]
    assert all(task.grade(task.key.answer).score == 1 for task in map(course.task, course.items))
    # One has a slip in its LaTeX, and the other a formula that always gives 42.
    assert len(report.warnings) == (name in ("th-koeln-maths-subset.xml", "canvas12-all-types.xml"))
    assert Learner(course).next_task().item in course.items
    assert import_source(shared_data / "banks" / name, into).items.keys() == {"unchanged"}


def test_canvas_gives_and_takes_a_share_for_each_tick(shared_data, into):
    import_source(shared_data / "banks" / "canvas12-all-types.xml", into)
    item = list(load_course(into).items.values())[4]
    scores = [item.grade(list(ticks)).score for ticks in ("AB", "ABCD", "AD")]
    assert scores == pytest.approx([2 / 3, 2 / 3, 0], abs=1e-5)


@pytest.mark.parametrize(
    ("source", "concepts", "pages"),
    [("frameworks/moodle-*", 209, 0), ("frameworks/opensalt-*", 16, 0), ("courses/carp*", 20, 25)],
)
def test_frameworks_and_lessons(shared_data, into, source, concepts, pages):
    report = import_source(next(shared_data.glob(source)), into)
    course = load_course(into)
    assert (len(course.concepts), len(course.pages), report.skipped) == (concepts, pages, {})
