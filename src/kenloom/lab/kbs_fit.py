"""The `kbs` network's tables by EM, starting from those that the course gives or implies."""

from dataclasses import replace

import numpy as np
from scipy.special import logit

from kenloom.compiled import Floats
from kenloom.course.content import Course
from kenloom.errors import KenloomError
from kenloom.lab.shards import Progress, Shards
from kenloom.logs import Log
from kenloom.models.graded import DIFFICULTY_SPAN
from kenloom.models.kbs import KBS, Asked, Learnt
from kenloom.models.layout import layout_of

# The starting tables count as this many learners, and an author's difficulty as this many answers.
PRIOR_LEARNERS = 10.0
PRIOR_ANSWERS = 10.0
MAX_ROUNDS = 30
TOLERANCE = 1e-3


def fit_kbs(shards: Shards, progress: Progress | None) -> KBS:
    from kenloom.bayes import Node, learn_tables

    if (course := shards.course) is None:
        raise KenloomError("The model 'kbs' learns a course's network, so give it the course.")
    settings = KBS().plan(course).settings.model_dump(exclude_unset=True)
    items = _asked(course, shards)
    starting = KBS(Learnt(course.concepts, {}, items), **settings)
    cases = shards.total(_cases, starting)
    if progress is not None:
        progress(0.2)
    network = learn_tables(
        starting.network(course),
        cases,
        prior_weight=PRIOR_LEARNERS,
        max_rounds=MAX_ROUNDS,
        tolerance=TOLERANCE,
    ).network
    nodes = {name: node for name, node in network.nodes.items() if isinstance(node, Node)}
    return KBS(replace(starting.learnt, nodes=nodes), **settings)


def _cases(log: Log, model: KBS) -> list[dict[str, Floats]]:
    """A case for each learner: the likelihoods of the course's concepts that they answered on."""
    outline, cases = model.outline(log), []
    for rows in model.rows(log, outline):
        each = zip(outline.graph.order, model.replay(rows, outline).likelihoods(), strict=True)
        cases.append({c: row for c, row in each if c in model.learnt.concepts and row.min() < 1.0})
    return cases


def _asked(course: Course, shards: Shards) -> dict[str, Asked]:
    """An item is harder by as much as its success rate falls short of its concepts' other items."""
    layout, logged = layout_of(course), shards.vocabulary.item_ids
    totals = dict(zip(logged, shards.total(_totals), strict=True))
    answers, right = np.array([totals.get(item, (0.0, 0.0)) for item in layout.items]).T
    tagged = np.repeat(np.arange(len(layout.items)), np.diff(layout.tags.starts))

    def over_peers(by_item: Floats) -> Floats:
        """For each item, the sum over all items of each of its concepts."""
        by_concept = np.bincount(layout.tags.members, by_item[tagged])
        return np.bincount(tagged, by_concept[layout.tags.members]).astype(np.float64)

    usual_rate = (over_peers(right) + 0.5) / (over_peers(answers) + 1.0)
    usual_difficulty = over_peers(answers * layout.difficulty) / over_peers(answers).clip(min=1.0)
    rate = (right + 0.5) / (answers + 1.0)
    observed = usual_difficulty + (logit(usual_rate) - logit(rate)) / DIFFICULTY_SPAN
    hardness = (observed - layout.difficulty) * answers / (answers + PRIOR_ANSWERS)
    columns = np.column_stack([layout.difficulty, layout.guess, hardness * ~layout.generated])
    return {
        item.id: Asked(item.concepts, *numbers)
        for item, numbers in zip(course.counted_items.values(), columns.tolist(), strict=True)
    }


def _totals(log: Log) -> Floats:
    """By item: its answers, and their total score."""
    count = len(log.item_ids)
    return np.column_stack([np.bincount(log.item, w, count) for w in (None, log.correct)])
