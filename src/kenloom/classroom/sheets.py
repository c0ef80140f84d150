"""A class as tables for a spreadsheet. Shares are numbers from 0 to 1; no evidence is no value."""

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
from kenloom.classroom.suspects import meetings_of, suspect_items
from kenloom.tables.writing import without_formulas

NAME = "Learner"
DIGITS = 4


def learners_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    summaries, concepts = class_summary.summaries, class_summary.course.concepts
    stuck = {each.learner: concepts[each.concept].title for each in class_summary.stuck()}
    moments = pl.Series([each.last_seen for each in summaries], dtype=pl.Datetime("us", "UTC"))
    columns = [
        pl.Series(NAME, names, pl.String),
        pl.Series("Concepts known", class_summary.known_counts, pl.Int64),
        pl.Series("First tries", [each.tries for each in summaries], pl.Int64),
        pl.Series("Share right", [each.share_right for each in summaries], pl.Float64),
        pl.Series("Stuck on", [stuck.get(n) for n in range(len(names))], pl.String),
        moments.dt.replace_time_zone(None).alias("Last active (UTC)"),
        pl.Series(
            "Concepts only claimed", class_summary.claimed[:, class_summary.is_leaf].sum(axis=1)
        ),
    ]
    return _rounded(pl.DataFrame(columns))


def mastery_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    return _by_concept(class_summary, names, class_summary.mastery)


def statuses_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    words = np.array([state.word for state in State])
    return _by_concept(class_summary, names, words[class_summary.state])


def scores_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    return _by_concept(class_summary, names, class_summary.shares_right)


def concepts_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    counts = {state.word: (class_summary.state == state).sum(axis=0) for state in reversed(State)}
    columns = {
        "Concept": _headings(class_summary),
        **counts,
        "Answered": (class_summary.cells["tries"] > 0).sum(axis=0),
        "Mean share right": class_summary.mean_shares_right,
    }
    return _rounded(pl.DataFrame(columns).filter(class_summary.is_reported))


def questions_sheet(class_summary: ClassSummary, names: Sequence[str]) -> pl.DataFrame:
    items, meetings = class_summary.layout.items, meetings_of(class_summary.summaries)
    faults = {
        each.item: each.fault
        for each in suspect_items(class_summary.course, class_summary.summaries)
    }
    met = np.bincount(meetings["item"], minlength=len(items))
    score = np.bincount(meetings["item"], meetings["score"], len(items))
    columns = [
        pl.Series("Question", items, pl.String),
        pl.Series("Answered", met),
        pl.Series("Share right", score / met.clip(1)),
        pl.Series("Looks", [faults.get(item) for item in items], pl.String),
    ]
    return _rounded(pl.DataFrame(columns).filter(met > 0))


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
            sheet = book.add_worksheet(title.capitalize())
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
    return pl.DataFrame([pl.Series(NAME, names, pl.String), *columns])


def _headings(class_summary: ClassSummary) -> list[str]:
    """Titles, with the id where a title alone would not tell columns apart."""
    titles = {
        concept: class_summary.course.concepts[concept].title
        for concept in class_summary.layout.concepts
    }
    uses = Counter([NAME, *titles.values()])
    return [title if uses[title] == 1 else f"{title} ({c})" for c, title in titles.items()]


def _rounded(table: pl.DataFrame) -> pl.DataFrame:
    return table.with_columns(pl.col(pl.Float64).fill_nan(None).round(DIGITS))
