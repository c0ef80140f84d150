"""Evaluations and experiments whose truth is known."""

from collections import Counter

import numpy as np
from scipy.special import expit

import kenloom
from kenloom.lab import intervals
from kenloom.lab.experiments import Outcome, compare
from tests.experiments import content

TWINS = kenloom.load_course(content(arms={"one": None, "two": None})).experiment


def cohort(rng, learners=60, gain=0):
    """Able learners score more and need fewer questions. Times are skewed, and some drop out."""
    arms, ability = rng.choice(["one", "two"], learners), rng.normal(size=learners)
    quiz = 10.0 * rng.binomial(10, 1 / (1 + np.exp(-0.5 - ability))) + gain * (arms == "two")
    questions = np.minimum(30, 8 + rng.poisson(12 * np.exp(-0.4 * ability)))
    minutes = questions * rng.lognormal(-0.7, 0.5, learners)
    rows = zip(arms.tolist(), quiz, questions, minutes, strict=True)
    return [Outcome(*row) if rng.random() < 0.9 else Outcome(row[0]) for row in rows]


def false_differences(cohorts):
    return np.mean([bool(compare(TWINS, each).findings) for each in cohorts])


def ever_differs(outcomes):
    """Whether a teacher sees a difference, who looks each time that ten more learners finish."""
    waiting = [Outcome(each.arm) for each in outcomes]
    looks = range(40, len(outcomes) + 1, 10)
    return any(compare(TWINS, outcomes[:n] + waiting[n:]).findings for n in looks)


def scored(rng, learners):
    """Two imperfect models, on learners who differ in ability and in how much they answer."""
    learner = np.arange(learners).repeat(rng.geometric(1 / 25, learners) + 2)
    ability, easiness = rng.normal(0, 1, learners)[learner], rng.normal(0.5, 1, len(learner))
    correct = (rng.random(len(learner)) < expit(ability + easiness)).astype(float)
    guessed = ability + rng.normal(0, 0.7, learners)[learner]
    plain, keen = (
        intervals.scores(correct, expit(log_odds), learner % 5, learner)
        for log_odds in (easiness, easiness + 0.8 * guessed)
    )
    paired = {f"paired {s}": intervals.difference(keen[s], plain[s]) for s in ("auc", "log_loss")}
    return keen | paired


def coverage(rng, learners, runs):
    """By score: the share of the runs whose interval holds the score of a very large log."""
    truth, covered = scored(rng, 30_000), Counter()
    for _ in range(runs):
        for name, score in scored(rng, learners).items():
            low, high = score.interval
            covered[name] += (low <= truth[name].value <= high) / runs
    return covered
