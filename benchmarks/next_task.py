"""An answer plus the next task through `Learner`, against ALOSI's scoring alone.

uv run --with alosi==2.1.1 python -m benchmarks.next_task
"""

import random
from statistics import median
from time import process_time

import numpy as np
from alosi.engine import recommendation_score

from benchmarks.graphs import real_graph
from benchmarks.measuring import heading, row
from kenloom import Learner
from kenloom.models import layout_of
from tests.courses import GRAPHS, build_course

DIFFICULTIES = (0.1, 0.3, 0.5, 0.7, 0.9)
ROUNDS, TASKS_PER_ROUND = 6, 150


def alosi_inputs(course):
    layout = layout_of(course)
    guess = np.full((len(layout.items), len(layout.concepts)), np.nan)
    slip = guess.copy()
    for item in range(len(layout.items)):
        guess[item, layout.tags.of(item)], slip[item, layout.tags.of(item)] = 0.1, 0.15
    prerequisites = np.zeros((len(layout.concepts),) * 2)
    for concept in range(len(layout.concepts)):
        prerequisites[layout.prerequisites.of(concept), concept] = 1.0
    # ALOSI reads a guess and slip of a half as "not relevant" too, and is faster without NaNs.
    guess, slip = np.nan_to_num(guess, nan=0.5), np.nan_to_num(slip, nan=0.5)
    return {
        "guess": guess,
        "slip": slip,
        "prereqs": prerequisites,
        "difficulty": layout.difficulty,
        "last_attempted_guess": guess[0],
        "last_attempted_slip": slip[0],
        "r_star": 0.0,
        "L_star": 2.2,
        **{"W_p": 2.0, "W_r": 2.0, "W_d": 0.5, "W_c": 1.0},
    }


def compare(course, placed):
    """Median seconds for each. The two take turns, so that both meet the same machine."""
    learner, rng, inputs = Learner(course), random.Random(0), alosi_inputs(course)
    ours, theirs, at = [], [], 0.0
    test = learner.placement()
    while placed and (item := test.next_item()):
        test.answer(item, float(rng.random() < 0.5), at=at)
    task = learner.next_task(at=at)
    for _ in range(ROUNDS):
        at += 86400.0
        for _ in range(TASKS_PER_ROUND):
            at, score = at + 20.0, float(rng.random() < 0.7)
            start = process_time()
            learner.answer(task.item, score=score, at=at)
            task = learner.next_task(at=at)
            ours.append(process_time() - start)
        mastery = learner.beliefs(at=at).mastery
        start = process_time()
        recommendation_score(learner_mastery=mastery, **inputs)
        theirs.append(process_time() - start)
    return median(ours), median(theirs)


def main():
    heading("graph", "concepts", "items", "placed first", "Kenloom", "ALOSI", "ratio")
    for name in GRAPHS:
        course = build_course(real_graph(name), DIFFICULTIES)
        for placed in ("no", "yes"):
            ours, theirs = compare(course, placed == "yes")
            times = f"{ours * 1e3:.3f} ms", f"{theirs * 1e3:.0f} ms", f"{theirs / ours:,.0f}x"
            row(name, f"{len(course.concepts):,}", f"{len(course.items):,}", placed, *times)


if __name__ == "__main__":
    main()
