"""The command that compares teaching policies on simulated learners."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kenloom.cli.log_files import progress_bar
from kenloom.files import replacing

if TYPE_CHECKING:
    import polars as pl

Names = list[str] | None


def simulate(
    course: Annotated[Path, typer.Argument(metavar="COURSE", help="A course folder.")],
    family: Annotated[
        Names,
        typer.Option(
            metavar="NAME|FILE",
            help="A kind of learner, or a saved bkt model; repeat it. By default, all kinds.",
        ),
    ] = None,
    policy: Annotated[
        Names, typer.Option(metavar="NAME", help="A way to teach; repeat it. By default, all.")
    ] = None,
    learners: Annotated[int, typer.Option(help="How many of each kind.")] = 20,
    seed: Annotated[int, typer.Option(help="The same seed gives the same learners.")] = 0,
    plot: Annotated[Path | None, typer.Option(metavar="SVG", help="A picture to write.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="CSV", help="A table to write.")] = None,
) -> None:
    """Compare teaching policies on simulated learners."""
    from kenloom.lab import simulation

    with progress_bar("Simulating") as advance:
        table = simulation.simulate(
            course, families=family, policies=policy, learners=learners, seed=seed, progress=advance
        )
    typer.echo(_report(table, learners))
    if plot:
        with replacing(plot) as draft:
            draft.write_text(simulation.plot(table), encoding="utf-8")
    if out:
        with replacing(out) as draft:
            table.write_csv(draft, float_precision=3)


def _report(table: "pl.DataFrame", learners: int) -> str:
    lines = [
        f"Tasks until a simulated learner knows 90% of the course: means of {learners} learners,",
        "with 95% intervals. Waste is tasks beyond all-seeing, as a ratio to three-in-a-row's.",
    ]
    for family in table.partition_by("family", maintain_order=True):
        lines.append(f"\n{family['family'][0]:<18}{'tasks':<24}{'waste':<24}finished")
        lines += [
            f"  {row['policy']:<16}{_interval(row, 'tasks', ',.0f'):<24}"
            f"{_interval(row, 'waste', '.2f'):<24}{row['finished']:.0%}"
            for row in family.iter_rows(named=True)
        ]
    return "\n".join(lines)


def _interval(row: dict[str, Any], name: str, form: str) -> str:
    if row[name] is None:
        return "unclear"
    return f"{row[name]:{form}} ({row[f'{name}_low']:{form}} to {row[f'{name}_high']:{form}})"
