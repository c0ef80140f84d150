from dataclasses import replace

import pytest

from kenloom import Learner
from kenloom.classroom.learner_summary import summary_of
from kenloom.classroom.suspects import suspect_items
from tests.classroom.quizzes import KEYS, quiz_course, score_detector

COURSE = quiz_course(1)


def witness(response, others=1.0):
    learner = Learner(COURSE)
    for n in (0, 2, 4):
        learner.answer(f"c0/{n}", others, at=n)
    learner.answer("c0/1", COURSE.items["c0/1"].grade(response).score, response=response, at=3)
    return summary_of(learner)


def test_a_shared_answer_points_to_the_key_and_scattered_ones_to_the_question():
    (found,) = suspect_items(COURSE, [witness(r) for r in ["8", " 8"] * 4])
    assert found == ("c0/1", "miskeyed", 8, 0, "8", 8)
    (found,) = suspect_items(COURSE, [witness(str(n)) for n in range(20, 36)])
    assert found.fault == "broken"


def test_the_weak_and_the_few_are_no_witnesses():
    assert suspect_items(COURSE, [witness("8", others=0.0)] * 20) == []
    assert suspect_items(COURSE, [witness("8")] * 3) == []


def test_correcting_the_key_clears_the_item():
    corrected = replace(COURSE.items["c0/1"], key=KEYS["eight"])
    course = replace(COURSE, items={**COURSE.items, "c0/1": corrected})
    assert suspect_items(course, [witness("8")] * 8) == []


@pytest.mark.parametrize("family", ["gradual", "guessing"])
def test_on_simulated_classes_it_finds_most_and_rarely_cries_wolf(family):
    hits, false_alarms = score_detector(family, learners=80, classes=2)
    assert hits >= 0.8
    assert false_alarms <= 0.02
