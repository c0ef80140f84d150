"""Tasks wasted in teaching part of each real graph, as a ratio to three right in a row.

uv run python -m benchmarks.teaching [LEARNERS]   # 120 concepts of each graph
uv run python -m benchmarks.teaching quick        # 40 concepts of one graph, in under a minute
"""

import sys
from statistics import fmean

import kenloom
from benchmarks.graphs import graph_course
from benchmarks.measuring import heading, row
from kenloom.lab.simulation import FAMILIES, Family, simulate
from tests.conftest import SHARED_DATA
from tests.courses import GRAPHS

# The real logs in which learners practise, and so have a rate of learning to fit.
LOGS = ("cloze-train", "spanish-train", "fsai", "forget-se", "spatial-rotation")


def fitted_family(log):
    path = SHARED_DATA / "logs" / f"{log}.csv.gz"
    return Family.from_model(kenloom.fit(path, "bkt", forgets=False, per_item=False))


def result(course, name, family, learners):
    table = simulate(course, families={name: family}, policies=["kenloom"], learners=learners)
    return table.filter(policy="kenloom").row(0, named=True)


def cell(found):
    if found["waste"] is None:
        return "unclear"
    text = "{waste:.2f} ({waste_low:.2f} to {waste_high:.2f})".format(**found)
    return text if found["finished"] == 1 else f"{text}, {found['finished']:.0%} finished"


def mean_waste(results):
    """Each family counts the same, however many tasks its learners need."""
    wastes = [found["waste"] for found in results]
    return "unclear" if None in wastes else f"**{fmean(wastes):.2f}**"


def main(learners=60, concepts=120, graphs=GRAPHS):
    courses = [graph_course(graph, concepts) for graph in graphs]
    fitted = {f"fitted to {log.removesuffix('-train')}": fitted_family(log) for log in LOGS}
    heading("family", *graphs)
    results = {}
    for name, family in (FAMILIES | fitted).items():
        results[name] = [result(course, name, family, learners) for course in courses]
        row(name, *map(cell, results[name]))
    for label, names in {"drawn": FAMILIES, "fitted": fitted, "all": results}.items():
        by_graph = zip(*(results[name] for name in names), strict=True)
        row(f"**mean of {label}**", *map(mean_waste, by_graph))


if __name__ == "__main__":
    if sys.argv[1:] == ["quick"]:
        main(learners=12, concepts=40, graphs=GRAPHS[:1])
    else:
        main(*map(int, sys.argv[1:]))
