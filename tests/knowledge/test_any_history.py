"""What must hold after any mix of answers, tests, claims and ratings, on a real course."""

import random

import numpy as np
import pytest

import kenloom
from kenloom.classroom.learner_summary import LearnerSummary, summary_of
from kenloom.events import DAY, GRADES

COURSE = kenloom.load_course("python")
LEAVES = [concept for concept in COURSE.concepts if not COURSE.graph.parts[concept]]


def live(learner, rng, steps=40):
    """Gives the time after each thing that the learner does."""
    at, skill = 0.0, rng.uniform(0.5, 1.0)
    for _ in range(steps):
        at += rng.choice([30, 30, 30, 3000, 9 * DAY])
        match rng.randrange(12):
            case 0:
                by = rng.choice(["self", "self", "teacher"])
                learner.assess(rng.choice(list(COURSE.concepts)), rng.choice(GRADES), by, at=at)
            case 1:
                learner.dispute(rng.choice(LEAVES), rng.random() < 0.7, at=at)
            case 2:
                test = learner.placement(rng.randint(1, 8))
                while item := test.next_item():
                    test.answer(item, float(rng.random() < skill), at=at)
            case 3:
                learner.read(rng.choice(list(COURSE.pages)), at=at)
            case _:
                for _ in range(3):
                    if task := learner.next_task(at=at):
                        learner.answer(task.item, float(rng.random() < skill), at=at)
        yield at


@pytest.mark.parametrize("model", ["filter", "bkt", "pooling"])
@pytest.mark.parametrize("seed", range(4))
def test_statuses_the_trail_and_the_next_task_agree(model, seed):
    learner, rng = kenloom.Learner(COURSE, model), random.Random(seed)
    for at in live(learner, rng):
        beliefs, later = learner.beliefs(at=at), learner.beliefs(at=at + 400 * DAY)
        statuses = beliefs.statuses()
        assert later.statuses() == statuses
        assert (later.mastery <= beliefs.mastery + 1e-9).all()
        assert not (beliefs.earned & ~beliefs.known).any()
        for whole, parts in COURSE.graph.parts.items():
            theirs = {statuses[part] for part in parts}
            if parts and not COURSE.items_on[whole]:
                assert (statuses[whole] == "known") == (theirs == {"known"})
            if parts and theirs != {"known"}:
                assert (statuses[whole] == "ready") == ("ready" in theirs)
        goal = rng.choice(list(COURSE.concepts))
        task = learner.next_task(goal, at=at)
        if any(COURSE.items_on[step.concept] for step in learner.trail(goal, at=at)):
            assert task
        else:
            assert task is None or beliefs[task.concept].due
    replayed = kenloom.Learner(COURSE, model, events=learner.events).beliefs(at=at)
    assert replayed.statuses() == statuses
    assert np.array_equal(replayed.mastery, beliefs.mastery)


@pytest.mark.parametrize("seed", range(6))
def test_a_stored_summary_has_the_learners_own_mastery_at_any_later_time(seed):
    learner = kenloom.Learner(COURSE)
    *_, last = live(learner, random.Random(seed), 15)
    stored = summary_of(learner).pack(COURSE)
    for at in (last, last + 700, last + 3 * DAY, last + 365 * DAY):
        shown = LearnerSummary.unpack(COURSE, stored).mastery_at(COURSE, at)
        assert (seen := ~np.isnan(shown)).any()
        assert shown[seen] == pytest.approx(learner.beliefs(at=at).mastery[seen], abs=1e-6)
