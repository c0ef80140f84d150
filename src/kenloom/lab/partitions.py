"""The steps that turn Parquet parts into shards: deal rows out by learner, read, and code alike.

Rows are dealt before they are read as answers, so that a learner's repeats and times are settled
in one place, by the same reader as on one machine. Nothing here knows where the steps run.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeVar
from zlib import crc32

import numpy as np
import polars as pl

from kenloom.compiled import Ints
from kenloom.errors import KenloomError
from kenloom.files import unreadable
from kenloom.logs import Log, Report, Skipped
from kenloom.logs.headers import Columns, check_roles, plan_for
from kenloom.logs.labels import labels_of
from kenloom.logs.log import code_answers
from kenloom.logs.q_matrix import QSource
from kenloom.logs.reading import read_answers
from kenloom.logs.report import LINES_SHOWN
from kenloom.logs.sources import FRAME, scan_parquet
from kenloom.models.fitted import find
from kenloom.models.layout import lists

Name = TypeVar("Name", str, tuple[str, ...])
ROW = "kenloom row"
NEVER = np.iinfo(np.int64).max


class Dataset(NamedTuple):
    path: Path
    frame: pl.LazyFrame
    learner: str
    rows: int


class Names(NamedTuple):
    """A shard's ids, each with the source's row where it first appears."""

    items: dict[str, int]
    combinations: dict[tuple[str, ...], int]
    concepts: dict[str, int]


def open_dataset(path: Path, columns: Columns | None) -> Dataset:
    """Reads the parts' footers, and none of their rows."""
    try:
        frame = scan_parquet(path)
        header, rows = frame.collect_schema().names(), frame.select(pl.len()).collect().item()
    except (OSError, pl.exceptions.PolarsError) as error:
        raise unreadable(path, error) from error
    check_roles(columns or {})
    try:
        plan = plan_for(header, columns or {})
    except KenloomError as error:
        raise KenloomError(f"{path}: {error}") from None
    if plan.is_wide:
        raise KenloomError(f"A scheduler needs a row for each answer, which {path} does not have.")
    used = sorted({*plan.roles.values(), *plan.concepts})
    return Dataset(path, frame.select(pl.nth(used)), header[plan.roles["learner"]], rows)


def deal(dataset: Dataset, shards: int, rows: range) -> list[pl.DataFrame]:
    """These rows, split so that a learner's land in the same shard from whichever file."""
    try:
        piece = dataset.frame.slice(rows.start, len(rows)).collect()
    except (OSError, pl.exceptions.PolarsError) as error:
        raise unreadable(dataset.path, error) from error
    piece = piece.with_columns(pl.Series(ROW, np.arange(rows.start, rows.stop)))
    learners = labels_of(piece[dataset.learner])
    home = np.array([crc32(name.encode()) % shards for name in learners.names])[learners.codes]
    return [piece.filter(pl.Series(home == shard)) for shard in range(shards)]


def read_shard(
    path: Path, columns: Columns | None, q_matrix: QSource | None, *pieces: pl.DataFrame
) -> tuple[Log | None, Report | None]:
    """Rows are numbered as in the whole source, in the log, its report and any error."""
    frame = pl.concat(pieces)
    if frame.is_empty():
        return None, None
    rows = frame.drop_in_place(ROW).to_numpy()
    try:
        answers, report = read_answers(frame, columns=columns, q_matrix=q_matrix)
    except KenloomError as error:
        placed = re.sub(r"(?<=, position )\d+", lambda n: str(rows[int(n[0])]), str(error), count=1)
        raise KenloomError(placed.replace(FRAME, str(path), 1)) from None
    skipped = {
        reason: Skipped(some.count, tuple(rows[list(some.lines)].tolist()))
        for reason, some in report.skipped.items()
    }
    report = replace(report, skipped=skipped)
    if not report.answers_kept:
        return None, report
    return code_answers(replace(answers, row=rows[answers.row]), report), report


def merged_report(reports: Sequence[Report]) -> Report:
    skipped = {}
    for reason in dict.fromkeys(chain(*(report.skipped for report in reports))):
        parts = [report.skipped[reason] for report in reports if reason in report.skipped]
        lines = sorted(chain(*(part.lines for part in parts)))[:LINES_SHOWN]
        skipped[reason] = Skipped(sum(part.count for part in parts), tuple(lines))
    totals: dict[str, int] = {}
    for note in chain(*(report.notes for report in reports)):
        counted = re.fullmatch(r"(.*): ([\d,]+)\.", note)
        text, count = (counted[1], int(counted[2].replace(",", ""))) if counted else (note, 0)
        totals[text] = totals.get(text, 0) + count
    return replace(
        reports[0],
        rows_read=sum(report.rows_read for report in reports),
        answers_kept=sum(report.answers_kept for report in reports),
        skipped=skipped,
        notes=tuple(f"{text}: {count:,}." if count else text for text, count in totals.items()),
    )


def names_of(log: Log) -> Names:
    def first_rows(names: Sequence[Name], codes: np.ndarray, rows: Ints) -> dict[Name, int]:
        first = np.full(len(names), NEVER)
        np.minimum.at(first, codes, rows)
        return dict(zip(names, first.tolist(), strict=True))

    combinations = first_rows(log.combinations, log.combination, log.source_row)
    by_member = np.repeat(list(combinations.values()), np.diff(log.combination_starts))
    return Names(
        first_rows(log.item_ids, log.item, log.source_row),
        combinations,
        first_rows(log.concept_ids, log.combination_concepts, by_member),
    )


def merged_names(shards: Sequence[Names]) -> Names:
    """Every id in order of first appearance, as one machine would have coded them."""

    def earliest(tables: Sequence[dict[Name, int]]) -> dict[Name, int]:
        merged: dict[Name, int] = {}
        for name, row in sorted(chain(*(t.items() for t in tables)), key=lambda pair: pair[1]):
            merged.setdefault(name, row)
        return merged

    return Names._make(earliest(tables) for tables in zip(*shards, strict=True))


def recoded(names: Names, log: Log) -> Log:
    """The shard in the codes that all shards share."""
    number = {concept: n for n, concept in enumerate(names.concepts)}
    members = lists([sorted(each, key=number.__getitem__) for each in names.combinations], number)
    items, combinations = list(names.items), list(names.combinations)
    return replace(
        log,
        item_ids=items,
        concept_ids=list(names.concepts),
        item=find(log.item_ids, items).astype(np.int32)[log.item],
        combination=find(log.combinations, combinations).astype(np.int32)[log.combination],
        combination_starts=members.starts,
        combination_concepts=members.members.astype(np.int32),
    )
