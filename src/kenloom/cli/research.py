"""Commands for someone with a log of answers."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kenloom.cli.log_files import (
    Columns,
    CoursePath,
    CsvOut,
    LogPath,
    QMatrix,
    Served,
    check_outputs,
    named_columns,
    progress_bar,
    read_answers,
    reading,
    say_written,
    source_of,
)
from kenloom.errors import KenloomError, counted

if TYPE_CHECKING:
    from kenloom.lab.evaluation import Evaluation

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
    log: LogPath = None,
    model: Annotated[
        str, typer.Option(metavar="NAME", help="filter, bkt, or kbs with --course.")
    ] = "filter",
    course: CoursePath = None,
    data: Served = None,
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
    with reading(log, as_course(course), columns, q_matrix, scheduler, data) as shards:
        with progress_bar(f"Fitting {model}") as progress:
            fitted = obtain(shards, progress)
        fitted.save(out)
    if table is not None:
        write_csv(table, [fitted.table()])
    say_written(out, table)


def predict(
    model: Annotated[Path, typer.Argument(metavar="FILE", help="A model saved by `kenloom fit`.")],
    out: CsvOut,
    log: LogPath = None,
    course: CoursePath = None,
    data: Served = None,
    columns: Columns = None,
    q_matrix: QMatrix = None,
    scheduler: Scheduler = None,
) -> None:
    """Predict each answer of a log from earlier ones.

    Column `p` is the chance of success. There is a row for each answer, in input order.
    """
    from kenloom.lab.fitting import as_course
    from kenloom.lab.tracing import predictions
    from kenloom.models import load_model
    from kenloom.tables.writing import write_csv

    check_outputs([out], [model, log, q_matrix])
    fitted = load_model(model)
    with (
        reading(log, as_course(course), columns, q_matrix, scheduler, data) as shards,
        progress_bar("Predicting"),
    ):
        write_csv(out, predictions(fitted, shards))
    say_written(out)


def trace(
    out: CsvOut,
    log: LogPath = None,
    model: Annotated[
        str, typer.Option(metavar="NAME|FILE", help="A model to fit first, or a saved one.")
    ] = "filter",
    steps: Annotated[
        bool, typer.Option("--steps", help="A row for each answer, with its uncertainty.")
    ] = False,
    course: CoursePath = None,
    data: Served = None,
    columns: Columns = None,
    q_matrix: QMatrix = None,
    scheduler: Scheduler = None,
    forgets: Forgets = None,
    per_item: PerItem = None,
    fixed: Fixed = None,
) -> None:
    """Estimate each learner's mastery of each concept."""
    from kenloom.lab.fitting import as_course, fitter_or_fitted
    from kenloom.lab.tracing import every_step, masteries
    from kenloom.tables.writing import write_csv

    obtain = fitter_or_fitted(model, _options(forgets, per_item, fixed))
    check_outputs([out], [Path(model), log, q_matrix])
    with (
        reading(log, as_course(course), columns, q_matrix, scheduler, data) as shards,
        progress_bar("Tracing") as progress,
    ):
        write_csv(out, (every_step if steps else masteries)(obtain(shards, progress), shards))
    say_written(out)


def evaluate(
    log: LogPath = None,
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME|FILE",
            help="filter, bkt, kbs, pooling, certainty, afm, pfa, irt, elo, best-lr or a saved "
            "model. May be repeated.  [default: filter and bkt]",
        ),
    ] = None,
    skill_model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="COLUMN|FILE|all",
            help="Compare ways to tag the items, by default under afm: a column, a Q-matrix, or "
            "all of DataShop's KC models. May be repeated.",
        ),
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
    tables: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="A new folder for scores, folds, differences, predictions and parameters.",
        ),
    ] = None,
    course: CoursePath = None,
    data: Served = None,
    columns: Columns = None,
    q_matrix: QMatrix = None,
    forgets: Forgets = None,
    per_item: PerItem = None,
    fixed: Fixed = None,
) -> None:
    """Compare models and baselines on held-out learners."""
    from kenloom.lab import evaluation, known_check, placement_check
    from kenloom.lab.fitting import as_course
    from kenloom.lab.skill_models import compare_skill_models
    from kenloom.tables.writing import write_csv

    models, options = model or evaluation.USUAL_MODELS, _options(forgets, per_item, fixed)
    check_outputs([report, out], [log, test, q_matrix, *map(Path, [*models, *(skill_model or ())])])
    if tables is not None and tables.exists() and (tables.is_file() or any(tables.iterdir())):
        raise KenloomError(f"{tables} is there already. Give --tables a new or empty folder.")
    taught = as_course(course)
    options |= {"folds": folds, "seed": seed}
    if skill_model:
        if log is None or course or data or q_matrix:
            raise KenloomError("--skill-model needs a LOG, and no --course, --data or --q-matrix.")
        with progress_bar("Evaluating"):
            result = compare_skill_models(
                source_of(log, None, None),
                None if skill_model == ["all"] else skill_model,
                model or "afm",
                test=test and source_of(test, None, None),
                columns=named_columns(columns),
                **options,
            )
        typer.echo(result.log.report, err=True)
    else:
        train = read_answers(log, taught, columns, q_matrix, data)
        held_out = read_answers(test, taught, columns, q_matrix) if test else None
        with progress_bar("Evaluating") as progress:
            result = evaluation.evaluate(
                train, models, test=held_out, course=taught, progress=progress, **options
            )
    typer.echo(result)
    if known:
        typer.echo('\nIs "known" true? Misses among the answers that each rule had passed:\n')
        typer.echo(evaluation.as_text(result.known(), known_check.HEADINGS))
    if placement:
        typer.echo("\nError on the whole exam after a placement test, beside two plain tests:\n")
        typer.echo(evaluation.as_text(result.placement(placement), placement_check.HEADINGS))
    if report is not None:
        result.save_report(report, title=named.name if (named := test or log or course) else "")
    if out is not None:
        write_csv(out, [result.scores])
    if tables is not None:
        _write_tables(result, tables)
    say_written(report, out, tables)


def _write_tables(result: "Evaluation", folder: Path) -> None:
    from kenloom.tables.writing import write_csv

    found = {
        "scores": result.scores,
        "folds": result.fold_scores(),
        "differences": result.differences(),
        "predictions": result.predictions(),
    }
    for number, (label, table) in enumerate(result.parameters().items(), start=1):
        found[f"parameters-{number}-{'-'.join(re.findall(r'[A-Za-z0-9]+', label))[-60:]}"] = table
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in found.items():
        write_csv(folder / f"{name}.csv", [table])


def start_course(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="Answers, as for `kenloom fit`.")],
    into: Annotated[Path, typer.Option(metavar="DIR", help="A new folder.")],
    columns: Columns = None,
    q_matrix: QMatrix = None,
) -> None:
    """Make a course of a log's concepts and items, with a model fitted to it."""
    from kenloom.authoring.courses import adopt_model, appearing, put_course
    from kenloom.course.content import readable
    from kenloom.lab import fitting
    from kenloom.lab.course_log import course_for

    if into.exists():
        raise KenloomError(f"{into} is there already. Name a new folder.")
    answers = read_answers(log, None, columns, q_matrix)
    with progress_bar("Fitting") as progress:
        course, fitted = course_for(answers, None), fitting.fit(answers, progress=progress)
    # Without a difficulty, an item would be taken for one that the host can make easier or harder.
    items = {
        name: {"concepts": list(item.concepts), "difficulty": item.difficulty}
        for name, item in course.items.items()
    }
    concepts = {name: {"title": readable(name)} for name in course.concepts}
    with appearing(into) as folder:
        put_course(folder, {"title": readable(into.name), "concepts": concepts, "items": items})
        adopt_model(folder, fitted)
    typer.echo(
        f"Started a course in {into}, with {counted(len(concepts), 'concept')}, "
        f"{counted(len(items), 'item')} and a fitted model. A log has no wording, so your own "
        "application presents the items until you give them prompts and answers."
    )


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
