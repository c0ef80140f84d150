"""Layouts with a row for each answer: plain, ASSISTments, DataShop, Junyi and Riiid."""

import math
import re
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from kenloom.logs.answers import Answers, Concepts, merge_repeats, union, unless_blank
from kenloom.logs.headers import Layout, Plan
from kenloom.logs.labels import JOINER, Labels, factorise, labels_of, split_concepts
from kenloom.logs.outcomes import WORDS, check_scores, numbers_of
from kenloom.logs.report import Tally
from kenloom.logs.times import read_times
from kenloom.tables.reading import Table

DATASHOP = (Layout.STEPS, Layout.TRANSACTIONS)
# Asking for a hint first counts as a miss. Older tutors say OK, ERROR and BUG,
# and MATHia says JIT of an error that has a just-in-time message.
DATASHOP_WORDS = (
    WORDS
    | dict.fromkeys(("hint", "initial_hint", "hint_level_change", "error", "bug", "jit"), 0.0)
    | {"ok": 1.0, "study": math.nan, "unknown": math.nan, "ungraded": math.nan}
)
JOINED_SKILL_IDS = re.compile(r"\d+(_\d+)+")


def read_long(table: Table, plan: Plan) -> tuple[Answers, Tally]:
    tally, roles = Tally(table.lines), plan.roles
    learner = _labels(table, plan, roles["learner"])
    item = _items(table, plan)
    concepts = _concepts(table, plan, tally)
    tally.skip(learner.where(_is_blank), "no learner")
    if item is not None:
        untagged = True if concepts is None else concepts.where(_is_blank)
        tally.skip(item.where(_is_blank) & untagged, "no item or concept")
    if "attempt" in roles:
        tally.skip(_numbers(table, roles["attempt"], tally) != 1, "not a first attempt")
    if "lecture" in roles:
        tally.skip(_numbers(table, roles["lecture"], tally) == 1, "a lecture")

    words = DATASHOP_WORDS if plan.layout in DATASHOP else WORDS
    correct = numbers_of(table.columns[roles["correct"]], words)
    if plan.layout == Layout.ASSISTMENTS:
        tally.skip(correct == -1, "-1, pyBKT's mark for no response")
    check_scores(table, roles["correct"], correct, tally.kept)
    tally.skip(np.isnan(correct), "no outcome")

    time = order = None
    if "time" in roles:
        time = unless_blank(read_times(table, plan, tally.kept, tally), "time", tally)
    if "order" in roles:
        order = _numbers(table, roles["order"], tally)
        if time is None:
            order = unless_blank(order, "order", tally)

    if "view" in roles and "attempt" not in roles and item is not None:
        view = labels_of(table.columns[roles["view"]])
        tally.skip(_repeated([learner, item, view], time, tally), "not a first attempt")

    answers = Answers(np.arange(len(table)), learner, item, concepts, correct, time, order)
    if plan.layout == Layout.ASSISTMENTS and order is not None:
        answers = merge_repeats(answers, order, tally)
    elif "sample" in roles and time is not None:
        # DataShop exports a row once for each sample that holds it.
        several = table.columns[roles["sample"]].n_unique() > 1
        answers = merge_repeats(answers, time, tally) if several else answers
    return answers, tally


def _repeated(
    columns: list[Labels[str]], time: NDArray[np.float64] | None, tally: Tally
) -> NDArray[np.bool_]:
    """The rows that an earlier kept row matches in all these columns."""
    rows = np.flatnonzero(tally.kept)
    rows = rows if time is None else rows[time[rows].argsort(kind="stable")]
    keys = np.zeros(len(rows), np.int32)
    for column in columns:
        keys, firsts = factorise(keys.astype(np.int64) * len(column.names) + column.codes[rows])
    repeated = tally.kept.copy()
    repeated[rows[firsts]] = False
    return repeated


def _is_blank(name: str | Concepts) -> bool:
    return not name


def _labels(table: Table, plan: Plan, column: int) -> Labels[str]:
    labels = labels_of(table.columns[column])
    if plan.layout in DATASHOP:
        return labels.map(lambda name: "" if name == "." else name)
    return labels


def _items(table: Table, plan: Plan) -> Labels[str] | None:
    """A DataShop step's name is only unique within its problem."""
    parts = [_labels(table, plan, plan.roles[r]) for r in ("item", "step") if r in plan.roles]
    if len(parts) == 2:
        return parts[0].combine(parts[1], lambda *names: " / ".join(filter(None, names)))
    return parts[0] if parts else None


def _concepts(table: Table, plan: Plan, tally: Tally) -> Labels[Concepts] | None:
    if not plan.concepts:
        return None
    columns = [_labels(table, plan, column) for column in plan.concepts]
    if "skill id" in plan.roles:
        ids = labels_of(table.columns[plan.roles["skill id"]])
        # The "collapsed" files join several skills' ids, as in 2_37, but name only one of them.
        if any(map(JOINED_SKILL_IDS.fullmatch, ids.names)):
            tally.notes.append("Concepts are the skill ids, since some rows join several.")
            return ids.map(lambda text: split_concepts(text, "_"))
        columns = [columns[0].combine(ids, lambda name, skill_id: name or skill_id)]
    joiner = "~~" if plan.layout in DATASHOP else JOINER
    sets = [column.map(lambda text: split_concepts(text, joiner)) for column in columns]
    return reduce(lambda some, others: some.combine(others, union), sets)


def _numbers(table: Table, column: int, tally: Tally) -> NDArray[np.float64]:
    cells = table.columns[column]
    # Order ids are all distinct, so one cast is far cheaper than reading each in Python.
    numbers = cells if cells.dtype.is_numeric() else cells.cast(str).cast(float, strict=False)
    values = numbers_of(numbers if numbers.null_count() == cells.null_count() else cells)
    if (bad := np.isinf(values) & tally.kept).any():
        raise table.error(column, int(bad.argmax()), "is not a number. Correct it or clear it.")
    return values
