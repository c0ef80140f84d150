"""Layouts with a column for each item: Moodle's grades report, and a learner-by-item matrix."""

import math
import re
from collections.abc import Collection
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kenloom.errors import KenloomError, counted
from kenloom.logs.answers import Answers, unless_blank
from kenloom.logs.headers import HOW_TO_NAME, MOODLE_QUESTION, NAMES, Layout, Plan
from kenloom.logs.labels import Labels, labels_of, text_of
from kenloom.logs.outcomes import WORDS, check_scores, is_prose, number_of, numbers_of
from kenloom.logs.report import Tally, listed
from kenloom.logs.times import read_times
from kenloom.tables.headings import find, fold
from kenloom.tables.reading import Table

SUMMARY = re.compile(
    r"(overall|group|grand)?(average|mean|totals?|sum|score)"
    r"|(gesamt|gruppen)durchschnitt|moyenne(globale|dugroupe)|promedio(general|delgrupo)"
)
MOODLE_WORDS = WORDS | dict.fromkeys(("requires grading", "not yet graded"), math.nan)
NOT_A_MATRIX = (
    " With no column named 'correct', the table was read as learners by items. If it has a row "
    "for each answer: " + HOW_TO_NAME % "correct"
)


def read_moodle(table: Table, plan: Plan) -> tuple[Answers, Tally]:
    """A row is one attempt at a quiz, and a cell is the marks for one question."""
    questions = {
        column: found
        for column, name in enumerate(table.header)
        if (found := MOODLE_QUESTION.fullmatch(name.strip()))
    }
    summary = _is_summary(labels_of(table.columns[0]))
    learner = _moodle_learners(table, plan, summary)
    tally = _tally(table, learner, summary | _is_summary(learner), len(questions))
    rows = _kept_rows(tally, len(questions))

    scores, negative = [], 0
    for column, found in questions.items():
        marks, maximum = numbers_of(table.columns[column], MOODLE_WORDS), number_of(found[2])
        if (bad := rows & (np.isinf(marks) | (marks > maximum))).any():
            problem = f"is not a mark out of {found[2]}. Correct it, or write - for no answer."
            raise table.error(column, int(bad.argmax()), problem)
        negative += int((rows & (marks < 0)).sum())
        scores.append(marks.clip(0) / (maximum or math.nan))
    if negative:
        tally.notes.append(f"{counted(negative, 'negative mark')} counted as 0.")
    items = [found[1].upper() for found in questions.values()]
    return _melt(table, plan, learner, items, scores, tally), tally


def read_matrix(table: Table, plan: Plan, known_items: Collection[str]) -> tuple[Answers, Tally]:
    """A row is a learner. Where a Q-matrix names the items, other columns are left out."""
    header = [text_of(name) for name in table.header]
    notes = []
    first_is_id = header[0] not in known_items and not (header[0] and _holds_scores(table, 0))
    if "learner" not in plan.roles and first_is_id:
        plan = replace(plan, roles={**plan.roles, "learner": 0})
    if "learner" in plan.roles:
        learner = labels_of(table.columns[plan.roles["learner"]])
    else:
        notes.append("No column names the learners, so they are numbered from 1.")
        numbers = np.arange(len(table), dtype=np.int32)
        learner = Labels(numbers, [str(number + 1) for number in range(len(table))])

    others = [column for column in table.columns if column not in plan.roles.values()]
    columns = [column for column in others if header[column] in known_items]
    if not columns:
        ids = find(header, NAMES[Layout.MATRIX]["learner"])
        columns = [
            column
            for column in others
            if header[column] and column not in ids and not SUMMARY.fullmatch(fold(header[column]))
        ]
    scores = {column: numbers_of(table.columns[column]) for column in columns}
    scored = [column for column in columns if not is_prose(scores[column])]
    # A long log with unknown names has columns of words too, but its learners repeat.
    if len(scored) > 1 and len(learner.names) == len(table):
        columns = scored
    if not columns:
        raise KenloomError(f"{table.source} has no column of outcomes. {HOW_TO_NAME % 'correct'}")
    if left_out := [header[column] for column in others if column not in columns]:
        notes.append(f"These columns were not read as items: {listed(left_out)}.")

    tally = _tally(table, learner, _is_summary(learner), len(columns))
    tally.notes += notes
    rows = _kept_rows(tally, len(columns))
    for column in columns:
        check_scores(table, column, scores[column], rows, NOT_A_MATRIX)
    items = [header[column] for column in columns]
    return _melt(table, plan, learner, items, [scores[c] for c in columns], tally), tally


def _holds_scores(table: Table, column: int) -> bool:
    numbers = numbers_of(table.columns[column])
    return bool(((numbers >= 0) & (numbers <= 1)).sum() > (numbers > 1).sum() * 2)


def _is_summary(names: Labels[str]) -> NDArray[np.bool_]:
    return names.where(lambda name: SUMMARY.fullmatch(fold(name)))


def _moodle_learners(table: Table, plan: Plan, summary: NDArray[np.bool_]) -> Labels[str]:
    """Sites choose which identifiers a report shows, but names always take its first columns."""
    if "learner" in plan.roles:
        ids = labels_of(table.columns[plan.roles["learner"]])
        if (ids.where(bool) & ~summary).any():
            return ids
    names = find(table.header, "first name, last name, surname") or [0, 1]
    first, last = (labels_of(table.columns[column]) for column in (names[0], names[-1]))
    if len(names) == 1:
        return first
    return first.combine(last, lambda *parts: " ".join(filter(None, parts)))


def _tally(table: Table, learner: Labels[str], summary: NDArray[np.bool_], width: int) -> Tally:
    tally = Tally(table.lines.repeat(width))
    tally.skip(summary.repeat(width), "in a row of totals or averages")
    tally.skip(~learner.where(bool).repeat(width), "no learner")
    return tally


def _kept_rows(tally: Tally, width: int) -> NDArray[np.bool_]:
    return np.asarray(tally.kept.reshape(-1, width).any(axis=1))


def _melt(
    table: Table,
    plan: Plan,
    learner: Labels[str],
    items: list[str],
    scores: list[NDArray[np.float64]],
    tally: Tally,
) -> Answers:
    """One answer for each cell, row by row and left to right."""
    width = len(items)
    correct = np.column_stack(scores).ravel()
    tally.skip(np.isnan(correct), "no outcome")
    time = None
    if "time" in plan.roles:
        times = read_times(table, plan, _kept_rows(tally, width), tally)
        time = unless_blank(times.repeat(width), "time", tally)
    return Answers(
        row=np.arange(len(table)).repeat(width),
        learner=Labels(learner.codes.repeat(width), learner.names),
        item=Labels.of(np.tile(np.arange(width, dtype=np.int32), len(table)), items),
        concepts=None,
        correct=correct,
        time=time,
    )
