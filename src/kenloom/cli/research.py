"""Commands for someone with a log of answers."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kenloom.cli.log_files import (
    LOG_HELP,
    Columns,
    CsvOut,
    LogPath,
    QMatrix,
    check_outputs,
    progress_bar,
    reading,
    say_written,
    served_log,
)
from kenloom.cli.serving import DEFAULT_DATA
from kenloom.errors import KenloomError

if TYPE_CHECKING:
    from kenloom.logs import Log

CoursePath = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A course that gives its items' concepts and difficulties."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler, for a Parquet log.")
]
Forgets = Annotated[
    bool | None,
    typer.Option("--forgets/--no-forgets", help="bkt: a concept can be lost.  [default: forgets]"),
]
PerItem = Annotated[
    bool | None,
    typer.Option(
        "--per-item/--no-per-item", help="bkt: guess and slip by item.  [default: per-item]"
    ),
]
Fixed = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME[:CONCEPT]=VALUE",
        help="bkt: hold prior, learn, forget, guess or slip at a value. May be repeated.",
    ),
]


def fit(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to save the model, as JSON.")],
    log: Annotated[Path | None, typer.Argument(metavar="[LOG]", help=LOG_HELP)] = None,
    model: Annotated[
        str, typer.Option(metavar="NAME", help="filter, bkt, or kbs with --course.")
    ] = "filter",
    course: CoursePath = None,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="With --course and no LOG: the folder that `serve` had.  [default: kenloom-data]",
        ),
    ] = None,
    table: Annotated[
        Path | None, typer.Option(metavar="CSV", help="Also write each concept's parameters.")
    ] = None,
    columns: Columns = None,
    q_matrix: QMatrix = None,
    scheduler: Scheduler = None,
    forgets: Forgets = None,
    per_item: PerItem = None,
    fixed: Fixed = None,
) -> None:
    """Learn a model's parameters from a log, or from a served course's answers."""
    from kenloom.lab.fitting import as_course, fitter
    from kenloom.tables.writing import write_csv

    obtain = fitter(model, _options(forgets, per_item, fixed))
    check_outputs([out, table], [log, q_matrix])
    taught = as_course(course)
    source: Path | Log
    if log is not None and data is None:
        source = log
    elif log is None and taught is not None:
        source = served_log(taught, data or DEFAULT_DATA)
    else:
        raise KenloomError("Give either a LOG, or a served course's --course and --data.")
    with reading(source, taught, columns, q_matrix, scheduler) as shards:
        with progress_bar(f"Fitting {model}") as progress:
            fitted = obtain(shards, progress)
        fitted.save(out)
    if table is not None:
        write_csv(table, [fitted.table()])
    say_written(out, table)


def predict(
    model: Annotated[Path, typer.Argument(metavar="FILE", help="A model saved by `kenloom fit`.")],
    log: LogPath,
    out: CsvOut,
    columns: Columns = None,
    q_matrix: QMatrix = None,
    scheduler: Scheduler = None,
) -> None:
    """Predict each answer of a log from earlier ones.

    Column `p` is the chance of success. There is a row for each answer, in input order.
    """
    from kenloom.lab.tracing import predictions
    from kenloom.models import load_model
    from kenloom.tables.writing import write_csv

    check_outputs([out], [model, log, q_matrix])
    fitted = load_model(model)
    with reading(log, None, columns, q_matrix, scheduler) as shards, progress_bar("Predicting"):
        write_csv(out, predictions(fitted, shards))
    say_written(out)


def trace(
    log: LogPath,
    out: CsvOut,
    model: Annotated[
        str, typer.Option(metavar="NAME|FILE", help="A model to fit first, or a saved one.")
    ] = "filter",
    course: CoursePath = None,
    columns: Columns = None,
    q_matrix: QMatrix = None,
    scheduler: Scheduler = None,
    forgets: Forgets = None,
    per_item: PerItem = None,
    fixed: Fixed = None,
) -> None:
    """Estimate each learner's mastery of each concept."""
    from kenloom.lab.fitting import as_course, fitter_or_fitted
    from kenloom.lab.tracing import masteries
    from kenloom.tables.writing import write_csv

    obtain = fitter_or_fitted(model, _options(forgets, per_item, fixed))
    check_outputs([out], [Path(model), log, q_matrix])
    with (
        reading(log, as_course(course), columns, q_matrix, scheduler) as shards,
        progress_bar("Tracing") as progress,
    ):
        write_csv(out, masteries(obtain(shards, progress), shards))
    say_written(out)


def evaluate(
    log: LogPath,
    model: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|FILE", help="May be repeated.  [default: filter and bkt]"),
    ] = None,
    test: Annotated[
        Path | None,
        typer.Option(metavar="LOG", help="Predict this log, and do not cross-validate."),
    ] = None,
    folds: Annotated[int, typer.Option(min=2, help="Groups of learners held out in turn.")] = 5,
    seed: Annotated[int, typer.Option(min=0, help="Decides who falls in which fold.")] = 0,
    known: Annotated[
        bool, typer.Option("--known", help='Check "known" against the answers that followed it.')
    ] = False,
    placement: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="QUESTIONS",
            help="Predict each learner's exam from this many of its questions.",
        ),
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="Write calibration, learning curves and misfits."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="CSV", help="Also write the table of scores.")
    ] = None,
    course: CoursePath = None,
    columns: Columns = None,
    q_matrix: QMatrix = None,
    forgets: Forgets = None,
    per_item: PerItem = None,
    fixed: Fixed = None,
) -> None:
    """Compare models and baselines on held-out learners."""
    from kenloom.lab import evaluation, known_check, placement_check
    from kenloom.lab.fitting import as_course
    from kenloom.tables.writing import write_csv

    models, options = model or evaluation.USUAL_MODELS, _options(forgets, per_item, fixed)
    check_outputs([report, out], [log, test, q_matrix, *map(Path, models)])
    taught = as_course(course)

    def read(path: Path) -> "Log":
        with reading(path, taught, columns, q_matrix, None) as shards:
            return shards.vocabulary

    train, held_out = read(log), read(test) if test else None
    with progress_bar("Evaluating") as progress:
        result = evaluation.evaluate(
            train,
            models,
            test=held_out,
            folds=folds,
            seed=seed,
            course=taught,
            progress=progress,
            **options,
        )
    typer.echo(result)
    if known:
        typer.echo('\nIs "known" true? Misses among the answers that each rule had passed:\n')
        typer.echo(evaluation.as_text(result.known(), known_check.HEADINGS))
    if placement:
        typer.echo("\nError on the whole exam after a placement test, beside two plain tests:\n")
        typer.echo(evaluation.as_text(result.placement(placement), placement_check.HEADINGS))
    if report is not None:
        result.save_report(report, title=(test or log).name)
    if out is not None:
        write_csv(out, [result.scores])
    say_written(report, out)


def _options(
    forgets: bool | None, per_item: bool | None, fixed: list[str] | None
) -> dict[str, Any]:
    """Only those that were given, so that the defaults live in one place."""
    options = {"forgets": forgets, "per_item": per_item, "fixed": _fixed(fixed) if fixed else None}
    return {name: value for name, value in options.items() if value is not None}


def _fixed(given: list[str]) -> dict[str, Any]:
    fixed: dict[str, Any] = {}
    for text in given:
        target, _, number = text.rpartition("=")
        name, colon, concept = target.partition(":")
        try:
            value = float(number)
        except ValueError:
            raise KenloomError(
                f"--fixed takes the form slip=0.1 or slip:addition=0.1, not {text!r}."
            ) from None
        if name in fixed and isinstance(fixed[name], dict) != bool(colon):
            raise KenloomError(f"Fix {name} either for all concepts or by concept, not both.")
        fixed[name] = {**fixed.get(name, {}), concept: value} if colon else value
    return fixed
