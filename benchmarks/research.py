"""The baselines beside independent implementations and on real logs, and how often intervals err.

uv run python -m benchmarks.research [peers|baselines|intervals|experiments]
"""

import sys

import numpy as np

import kenloom
from benchmarks.measuring import heading, row
from benchmarks.real_logs import split
from kenloom.lab.baselines import REFERENCE_MODELS
from kenloom.lab.experiments import compare
from tests.lab.peers import PEERS
from tests.lab.simulated_studies import TWINS, cohort, coverage, ever_differs, false_differences

RUNS = 4000


def peers():
    heading("model", "peer", "log", "largest gap in a prediction")
    for model, (name, peer) in PEERS.items():
        # girth takes one answer by each learner to each item.
        log = "fraction" if model == "irt" else "forget-se"
        train, test = split(log)
        ours = kenloom.evaluate(train, model, test=test).predictions()[model].to_numpy()
        row(model, name, log, f"{np.abs(ours - peer(train, test)).max():.1g}")


def baselines():
    logs, models = ("cloze", "spanish", "fsai", "forget-se", "fraction"), ["filter", "bkt"]
    models += REFERENCE_MODELS
    results = [kenloom.evaluate(train, models, test=test) for train, test in map(split, logs)]
    heading("model", *logs)
    for model in [*models, "item mean"]:
        scores = (result.scores.filter(model=model).row(0, named=True) for result in results)
        row(model, *(f"{each['log_loss']:.3f} ({each['auc']:.3f})" for each in scores))
    row("clearly best", *(result.clear_best or "none" for result in results))


def intervals():
    found = {n: coverage(np.random.default_rng(n), n, RUNS) for n in (30, 100, 300)}
    heading("score", *(f"{learners} learners" for learners in found))
    for score in found[30]:
        row(score.replace("_", " "), *(f"{each[score]:.1%}" for each in found.values()))


def experiments():
    heading("learners", "one look, at the end", "a look after every ten", "ten more join each time")
    for learners in (60, 120, 240):
        rng = np.random.default_rng(learners)
        cohorts = [cohort(rng, learners) for _ in range(RUNS)]
        sizes = range(40, learners + 1, 10)
        growing = [any(compare(TWINS, each[:n]).findings for n in sizes) for each in cohorts]
        watched = [ever_differs(each) for each in cohorts]
        shares = false_differences(cohorts), np.mean(watched), np.mean(growing)
        row(learners, *(f"{share:.1%}" for share in shares))


if __name__ == "__main__":
    for table in (peers, baselines, intervals, experiments):
        if table.__name__ in sys.argv[1:] or not sys.argv[1:]:
            table()
