"""A class as tables for a spreadsheet. Shares are numbers from 0 to 1; no evidence is no value."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from xlsxwriter import Workbook

from kenloom.classroom.class_summary import ClassSummary
from kenloom.classroom.learner_summary import State
from kenloom.classroom.suspects import FAULT_WORDS, meetings_of, suspect_items
from kenloom.language import tr, tr_as
from kenloom.tables.writing import without_formulas

NAME = tr("Learner")
DIGITS = 4
_LONGEST_TITLE = 31  # Excel's limit for a sheet.


def learners_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    summaries, concepts = class_summary.summaries, class_summary.course.concepts
    stuck = {each.learner: concepts[each.concept].title for each in class_summary.stuck()}
    moments = pl.Series([each.last_seen for each in summaries], dtype=pl.Datetime("us", "UTC"))
    return _table(
        (NAME, pl.Series(names, dtype=pl.String)),
        (tr("Concepts known"), pl.Series(class_summary.known_counts, dtype=pl.Int64)),
        (tr("First tries"), pl.Series([each.tries for each in summaries], dtype=pl.Int64)),
        (tr("Share right"), pl.Series([each.share_right for each in summaries], dtype=pl.Float64)),
        (tr("Stuck on"), pl.Series([stuck.get(n) for n in range(len(names))], dtype=pl.String)),
        (tr("Last active (UTC)"), moments.dt.replace_time_zone(None)),
        (tr("Concepts only claimed"), class_summary.claimed[:, class_summary.is_leaf].sum(axis=1)),
    )


def mastery_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    return _by_concept(class_summary, names, class_summary.mastery)


def statuses_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    words = np.array([str(state.word) for state in State])
    return _by_concept(class_summary, names, words[class_summary.state])


def scores_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    return _by_concept(class_summary, names, class_summary.shares_right)


def concepts_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    table = _table(
        (tr("Concept"), _headings(class_summary)),
        *((state.word, (class_summary.state == state).sum(axis=0)) for state in reversed(State)),
        (tr_as("how many learners", "Answered"), (class_summary.cells["tries"] > 0).sum(axis=0)),
        (tr("Mean share right"), class_summary.mean_shares_right),
    )
    return table.filter(class_summary.is_reported)


def questions_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    items, meetings = class_summary.layout.items, meetings_of(class_summary.summaries)
    faults = {
        each.item: str(FAULT_WORDS[each.fault])
        for each in suspect_items(class_summary.course, class_summary.summaries)
    }
    met = np.bincount(meetings["item"], minlength=len(items))
    score = np.bincount(meetings["item"], meetings["score"], len(items))
    table = _table(
        (tr("Question"), pl.Series(items, dtype=pl.String)),
        (tr_as("how many learners", "Answered"), met),
        (tr("Share right"), score / met.clip(1)),
        (tr_as("seems to be", "Looks"), pl.Series([faults.get(i) for i in items], dtype=pl.String)),
    )
    return table.filter(met > 0)


SHEETS = {
    "learners": learners_sheet,
    "mastery": mastery_sheet,
    "statuses": statuses_sheet,
    "scores": scores_sheet,
    "concepts": concepts_sheet,
    "questions": questions_sheet,
}


def as_csv(sheet: pl.DataFrame) -> bytes:
    """Excel needs the byte order mark to read UTF-8."""
    file = BytesIO()
    without_formulas(sheet).write_csv(
        file, include_bom=True, line_terminator="\r\n", datetime_format="%Y-%m-%d %H:%M:%S"
    )
    return file.getvalue()


def as_workbook(sheets: Mapping[str, pl.DataFrame]) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        moment = book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        for title, table in sheets.items():
            sheet = book.add_worksheet(re.sub(r"[][:*?/\\']", " ", str(title))[:_LONGEST_TITLE])
            sheet.freeze_panes(1, 1)
            sheet.set_column(0, 0, 28)
            sheet.set_column(1, table.width, 17)
            for place, column in enumerate(table):
                sheet.write_string(0, place, column.name, bold)
                style = moment if column.dtype == pl.Datetime else None
                # `write` would take text that begins with = for a formula.
                write = sheet.write_string if column.dtype == pl.String else sheet.write
                for row, value in enumerate(column.to_list(), start=1):
                    if value is not None:
                        write(row, place, value, style)
    return file.getvalue()


def _by_concept(
    class_summary: ClassSummary, names: Sequence[str], values: NDArray[Any]
) -> pl.DataFrame:
    headings, cells = _headings(class_summary), values.T
    if cells.dtype.kind == "f":
        cells = cells.astype(np.float64).round(DIGITS)
    columns = [
        pl.Series(headings[at], cells[at], nan_to_null=True)
        for at in np.flatnonzero(class_summary.is_reported).tolist()
    ]
    return pl.DataFrame([pl.Series(str(NAME), names, pl.String), *columns])


def _headings(class_summary: ClassSummary) -> list[str]:
    """Titles, with the id where a title alone would not tell columns apart."""
    titles = {
        concept: class_summary.course.concepts[concept].title
        for concept in class_summary.layout.concepts
    }
    uses = Counter([str(NAME), *titles.values()])
    return [title if uses[title] == 1 else f"{title} ({c})" for c, title in titles.items()]


def _table(*columns: tuple[str, Any]) -> pl.DataFrame:
    table = pl.DataFrame([pl.Series(str(heading), cells) for heading, cells in columns])
    return table.with_columns(pl.col(pl.Float64).fill_nan(None).round(DIGITS))
