"""Commands that learn structure and tables: a course's prerequisites, and a Bayesian network."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from kenloom.cli.log_files import (
    Columns,
    CoursePath,
    CsvOut,
    LogPath,
    QMatrix,
    Served,
    check_outputs,
    read_answers,
)
from kenloom.errors import KenloomError

Arcs = Annotated[list[str] | None, typer.Option(metavar="PARENT->CHILD", help="May be repeated.")]


def prerequisites(
    out: CsvOut,
    log: LogPath = None,
    items: Annotated[bool, typer.Option("--items", help="Link items, not concepts.")] = False,
    mastery: Annotated[float, typer.Option(help="The mean score that shows a concept.")] = 0.6,
    confidence: Annotated[float, typer.Option(help="How often a link must hold.")] = 0.8,
    significance: Annotated[float, typer.Option(help="The level of each test.")] = 0.05,
    course: CoursePath = None,
    data: Served = None,
    columns: Columns = None,
    q_matrix: QMatrix = None,
) -> None:
    """Suggest prerequisites from a log, each with its strength."""
    import polars as pl

    from kenloom.lab.fitting import as_course
    from kenloom.lab.prerequisites import Suggestion, suggest_prerequisites
    from kenloom.tables.writing import write_csv

    check_outputs([out], [log, q_matrix])
    found = suggest_prerequisites(
        read_answers(log, as_course(course), columns, q_matrix, data),
        between="items" if items else "concepts",
        mastery=mastery,
        confidence=confidence,
        significance=significance,
    )
    write_csv(out, [pl.DataFrame(found, schema=Suggestion._fields, orient="row")])
    advice = "" if found else " A lower --confidence finds weaker ones."
    typer.echo(f"Wrote {out}. Prerequisites found: {len(found)}.{advice}", err=True)


def learn_network(
    cases: Annotated[
        Path, typer.Argument(help="CSV or xlsx, a column for each node. Empty cells are missing.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.bif", help="The network to write.")],
    expert: Annotated[
        Path | None,
        typer.Option(metavar="FILE.bif", help="Keep this network's arcs, and learn its tables."),
    ] = None,
    require: Arcs = None,
    forbid: Arcs = None,
) -> None:
    """Learn a Bayesian network's tables, or its arcs too, from cases."""
    from kenloom import bayes
    from kenloom.tables.reading import read_table

    check_outputs([out], [cases, expert])
    if expert and (require or forbid):
        raise KenloomError(
            "--expert keeps that network's arcs, so none can be required or forbidden."
        )
    table = read_table(cases, lambda row: False)
    if repeated := [name for name, times in Counter(table.header).items() if times > 1]:
        raise KenloomError(f"{cases} has two columns named {repeated[0]!r}. Rename one.")
    rows = [dict(zip(table.header, cells, strict=True)) for _, cells in table.rows()]
    if expert:
        network = bayes.learn_tables(bayes.load_network(expert), rows).network
    else:
        network = bayes.learn_structure(rows, required=_arcs(require), forbidden=_arcs(forbid))
    network.save(out)
    typer.echo(f"Wrote {out}.", err=True)


def _arcs(given: list[str] | None) -> list[tuple[str, str]]:
    arcs = []
    for text in given or []:
        parent, arrow, child = text.partition("->")
        if not arrow:
            raise KenloomError(f"Write an arc as 'PARENT->CHILD', in quotes, not {text!r}.")
        arcs.append((parent.strip(), child.strip()))
    return arcs
