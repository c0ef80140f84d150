"""An evaluation as one HTML page that needs nothing else, and whose size has a bound."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files
from string import Template
from typing import NamedTuple

import polars as pl

from kenloom.compiled import Floats
from kenloom.errors import counted
from kenloom.lab import criticism, metrics
from kenloom.lab.baselines import BASELINES
from kenloom.lab.intervals import as_range
from kenloom.lab.parameters import meaning_of
from kenloom.lab.report.charts import calibration_plot, learning_curve
from kenloom.logs import Log

CURVES_SHOWN, CURVES_FOLDED = 12, 108
LONGEST_CURVE = 20
# A curve ends when few of its learners are left: those who go on are not typical.
LEAST_SHARE_LEFT, LEAST_LEARNERS_LEFT = 0.1, 3
MISFITS_SHOWN = 15
PARAMETER_ROWS = 100


class Evaluated(NamedTuple):
    """As an `Evaluation` gives them. The `best` model is looked at closely."""

    method: str
    log: Log
    chances: Mapping[str, Floats]
    best: str
    verdict: str
    scores: pl.DataFrame
    differences: pl.DataFrame
    folds: pl.DataFrame
    parameters: Mapping[str, pl.DataFrame]


def render(title: str, found: Evaluated) -> str:
    log, chances = found.log, found.chances[found.best]
    concepts = criticism.concept_fit(log, chances)
    page = Template((files(__name__) / "page.html").read_text(encoding="utf-8"))
    return page.substitute(
        title=escape(title),
        method=escape(found.method),
        verdict=escape(found.verdict),
        scores=_scores(found.scores),
        differences=_scores(found.differences),
        folds=_figures(found.folds.rename(metrics.HEADINGS)),
        parameters="".join(_parameters(*each) for each in found.parameters.items())
        or "<p>None of these models has a table of parameters.</p>",
        calibration=_calibration(log, found.chances, found.scores),
        best=escape(found.best),
        concepts=_misfits(concepts, "concept"),
        items=_misfits(criticism.item_fit(log, chances), "item"),
        curves=_curves(criticism.learning_curves(log, chances), concepts),
        reading=escape(str(log.report)),
    )


def _scores(scores: pl.DataFrame) -> str:
    shown = {name: title for name, title in metrics.HEADINGS.items() if name in scores.columns}
    rows = [
        [
            escape(row["model"]) + " <small>baseline</small>" * (row["model"] in BASELINES),
            *(f'{metrics.figure(row[s])}<i class="range">{as_range(row, s)}</i>' for s in shown),
        ]
        for row in scores.iter_rows(named=True)
    ]
    return _table("scores", ["model", *shown.values()], rows)


def _figures(table: pl.DataFrame) -> str:
    def cell(value: str | float | None) -> str:
        return escape(str(value)) if isinstance(value, str | int) else metrics.figure(value)

    headings = [escape(name.replace("_", " ")) for name in table.columns]
    return _table("numbers", headings, ([*map(cell, row)] for row in table.rows()))


def _parameters(model: str, table: pl.DataFrame) -> str:
    meanings = "".join(
        f"<dt>{escape(name.replace('_', ' '))}</dt><dd>{meaning_of(name)}</dd>"
        for name in table.columns[1:]
    )
    more = f"<p>These are the first {PARAMETER_ROWS} of {len(table):,}.</p>"
    return (
        f"<details><summary>{escape(model)}</summary><dl>{meanings}</dl>"
        f"{_figures(table.head(PARAMETER_ROWS))}{more * (len(table) > PARAMETER_ROWS)}</details>"
    )


def _calibration(log: Log, chances: Mapping[str, Floats], scores: pl.DataFrame) -> str:
    errors = dict(scores.select("model", "calibration_error").rows())
    return "".join(
        _figure(
            name,
            f"error {errors[name]:.3f}",
            calibration_plot(name, metrics.calibration(log.correct, predicted)),
        )
        for name, predicted in chances.items()
        if name != "overall mean"
    )


def _misfits(fit: pl.DataFrame, noun: str) -> str:
    tested = len(fit.filter(pl.col("answers") >= criticism.LEAST_ANSWERS))
    found = fit.drop_nulls("finding")
    if not tested:
        return f"<p>No {noun} has the {criticism.LEAST_ANSWERS} answers that a check needs.</p>"
    summary = f"Found {len(found):,} among {counted(tested, noun)} with enough answers to check."
    if found.is_empty():
        return f'<p class="fine">Nothing stands out among {counted(tested, noun)} checked.</p>'
    if len(found) > MISFITS_SHOWN:
        summary += f" These are the worst {MISFITS_SHOWN}."
    rows = [
        [
            escape(row[noun]),
            f'<span class="flag">{row["finding"]}</span>',
            f"{row['answers']:,}",
            f"{row['observed']:.0%}",
            f"{row['predicted']:.0%}",
            f"{abs(row['bias_z' if row['finding'] in criticism.BIASED else 'noise_z']):.1f}",
        ]
        for row in found.head(MISFITS_SHOWN).iter_rows(named=True)
    ]
    headings = [noun, "finding", "answers", "right", "predicted", "z"]
    return f"<p>{summary}</p>{_table('misfits', headings, rows)}"


def _curves(curves: pl.DataFrame, concepts: pl.DataFrame) -> str:
    if concepts.is_empty():
        return "<p>These answers have no concepts.</p>"
    answers = pl.col("answers")
    at_first = answers.max().over("concept")
    drawn = curves.filter(
        pl.col("opportunity") <= LONGEST_CURVE,
        answers >= LEAST_SHARE_LEFT * at_first,
        answers >= at_first.clip(upper_bound=LEAST_LEARNERS_LEFT),
    )
    ranked = concepts.sort(pl.col("finding").is_null(), -answers.cast(pl.Int64), "concept")
    figures = []
    for row in ranked.head(CURVES_SHOWN + CURVES_FOLDED).iter_rows(named=True):
        curve = drawn.filter(concept=row["concept"]).drop("concept")
        chart = learning_curve(row["concept"], *(column.to_numpy() for column in curve))
        flag = '<span class="flag">fits badly</span>' if row["finding"] else ""
        figures.append(_figure(row["concept"], flag or counted(row["answers"], "answer"), chart))
    html = f'<div class="figures">{"".join(figures[:CURVES_SHOWN])}</div>'
    if folded := figures[CURVES_SHOWN:]:
        html += (
            f"<details><summary>{counted(len(folded), 'more concept')}</summary>"
            f'<div class="figures">{"".join(folded)}</div></details>'
        )
    if left_out := len(concepts) - len(figures):
        html += (
            f"<p>Not drawn: {counted(left_out, 'concept')}. In Python, an evaluation's "
            "<code>learning_curves()</code> has them all.</p>"
        )
    return html


def _figure(name: str, note: str, chart: str) -> str:
    caption = f'<b title="{escape(name)}">{escape(name)}</b><small>{note}</small>'
    return f"<figure><figcaption>{caption}</figcaption>{chart}</figure>"


def _table(kind: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'
        for name, *cells in rows
    )
    return (
        f'<div class="sheet" tabindex="0"><table class="{kind}">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )
