"""Placement against a one-scale adaptive test, on simulated learners and whole real graphs."""

import sys
import time

import numpy as np

from benchmarks.graphs import graph_course
from benchmarks.measuring import heading, row
from kenloom import Learner
from kenloom.lab.simulation import Family, Pupil
from kenloom.lab.simulation.comparison import ratio
from kenloom.lab.simulation.practice_graph import needs_of
from tests.courses import GRAPHS

QUESTIONS, NOISE = 30, 0.08
FAMILIES = {
    "steady": Family(luck=NOISE),
    "goal-led": Family(luck=NOISE, background="goal-led"),
    "patchy": Family(luck=NOISE, background="patchy"),
    "wrong-arcs": Family(luck=NOISE, wrong_arcs=0.2),
    "guessing": Family(luck=0.3),
}
SLOPES = 0.5, 1.0, 2.0


def kenloom_test(course, pupil, seconds):
    learner = Learner(course)
    test = learner.placement(QUESTIONS)
    while True:
        start = time.perf_counter()
        item = test.next_item()
        seconds.append(time.perf_counter() - start)
        if item is None:
            return learner.beliefs(at=0).masteries()
        test.answer(item, pupil.answer(item, learn=False), at=0)


def one_scale_test(course, pupil, slope):
    """A Rasch test in which a concept's difficulty is its depth. It asks nearest to even odds."""
    depths = {}
    for concept, needed in needs_of(course).items():
        depths[concept] = 1 + max((depths[c] for c in needed), default=0)
    concepts, depth = list(depths), np.array(list(depths.values()))
    abilities = np.linspace(-2, depth.max() + 3, 160)
    known_if = 1 / (1 + np.exp(-slope * (abilities - depth[:, None])))
    weights, own = np.ones(len(abilities)), {}
    tie_break = np.random.default_rng(0).random(len(depth)) * 1e-9
    for _ in range(QUESTIONS):
        doubt = np.abs(known_if @ weights / weights.sum() - 0.5) + tie_break
        doubt[list(own)] = 1
        asked = int(doubt.argmin())
        right = pupil.answer(course.items_on[concepts[asked]][0], learn=False)
        if_known = 1 - NOISE if right else NOISE
        likelihood = known_if[asked] * if_known + (1 - known_if[asked]) * (1 - if_known)
        weights *= likelihood
        own[asked] = known_if[asked] * if_known / likelihood
    known_if[list(own)] = list(own.values())
    return dict(zip(concepts, known_if @ weights / weights.sum(), strict=True))


def errors(test, course, family, learners, detail):
    shares = []
    for seed in range(learners):
        pupil = Pupil(course, family, seed, brought=(seed + 0.5) / learners)
        masteries = test(course, pupil, detail)
        shares.append(np.mean([(masteries[c] > 0.5) != pupil.knows(c) for c in pupil.needs]))
    return np.array(shares)


def main(learners=60):
    heading("graph", *FAMILIES, "ms a question")
    ratios = []
    for graph in GRAPHS:
        course, cells, seconds = graph_course(graph), [], []
        for family in FAMILIES.values():
            ours = errors(kenloom_test, course, family, learners, seconds)
            # The peer is given its best slope for each graph and family, in hindsight.
            each = [errors(one_scale_test, course, family, learners, s) for s in SLOPES]
            theirs = min(each, key=np.mean)
            ratios.append(ratio(ours, theirs).value)
            cells.append(f"{ours.mean():.1%} / {theirs.mean():.1%} = {ratios[-1]:.2f}")
        row(graph, *cells, f"{np.median(seconds) * 1e3:.1f}")
    means = np.reshape(ratios, (len(GRAPHS), -1)).mean(axis=0)
    row("mean ratio", *(f"{mean:.2f}" for mean in means), "")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
