"""`kenloom experiment`: a served course's results by arm."""

from pathlib import Path
from typing import Annotated

import typer

from kenloom.cli.log_files import check_outputs, say_written, served_events
from kenloom.cli.output import visible
from kenloom.cli.serving import DEFAULT_DATA
from kenloom.cli.tables import echo_table
from kenloom.errors import KenloomError


def experiment(
    course: Annotated[Path, typer.Argument(help="A course folder with an `experiment`.")],
    data: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder that `serve` had.")
    ] = DEFAULT_DATA,
    out: Annotated[
        Path | None, typer.Option(metavar="CSV", help="Also write a row for each learner.")
    ] = None,
) -> None:
    """Report an experiment's quiz scores, questions and time by arm."""
    import polars as pl

    from kenloom.course import load_course
    from kenloom.lab.experiments import MEASURES, Outcome, compare, outcome_of
    from kenloom.tables.writing import write_csv

    check_outputs([out], [])
    loaded = load_course(course)
    if (declared := loaded.experiment) is None:
        raise KenloomError(f"{course} has no `experiment` in its course.yaml.")
    outcomes = {
        learner: outcome
        for learner, events in served_events(loaded, data).items()
        if (outcome := outcome_of(declared, events))
    }
    found = compare(declared, list(outcomes.values()))
    headings = [heading.lower() for heading in MEASURES.values()]
    means = [
        (arm.name, arm.joined, arm.finished, *(mean or "n/a" for mean in arm.means.values()))
        for arm in found.arms
    ]
    echo_table(("arm", "joined", "finished", *headings), means, "")
    if gaps := [(arm.name, *arm.differences.values()) for arm in found.arms if arm.differences]:
        typer.echo()
        echo_table((f"less {found.arms[0].name}", *headings), gaps, "")
    typer.echo(f"\n{visible(found.verdict)}")
    if out is not None:
        rows = [(learner, *outcome) for learner, outcome in outcomes.items()]
        names = ["learner", *Outcome._fields]
        write_csv(out, [pl.DataFrame(rows, names, orient="row", infer_schema_length=None)])
    say_written(out)
