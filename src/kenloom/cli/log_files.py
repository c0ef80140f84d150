"""What the commands that work on a log share: its options, reading it, and writing results."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated

import typer

from kenloom.cli.serving import DEFAULT_DATA
from kenloom.errors import KenloomError

if TYPE_CHECKING:
    from kenloom.course import Course
    from kenloom.events import Event
    from kenloom.lab.shards import Shards
    from kenloom.logs import Log, Source

LOG_HELP = (
    "Answers as CSV, TSV, gzip, xlsx, Parquet, a folder of Parquet parts, or xAPI statements. "
    "Leave it out to read those of a served --course."
)
XAPI_SUFFIXES = (".json", ".jsonl", ".ndjson")
LogPath = Annotated[Path | None, typer.Argument(metavar="[LOG]", help=LOG_HELP)]
CoursePath = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A course that gives its items' concepts and difficulties."),
]
Served = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="With --course and no LOG: the folder that `serve` had.  [default: kenloom-data]",
    ),
]
CsvOut = Annotated[Path, typer.Option(metavar="CSV", help="The table to write.")]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ROLE=NAME,...",
        help="The log's own names for learner, item, concepts, correct, time or order. "
        "dates=month-first or dates=day-first settles 2/1/1996.",
    ),
]
QMatrix = Annotated[Path | None, typer.Option(metavar="FILE", help="Each item's concepts.")]


@contextmanager
def reading(
    log: Path | None,
    course: "Course | None",
    columns: list[str] | None,
    q_matrix: Path | None,
    scheduler: str | None,
    data: Path | None = None,
) -> Iterator["Shards"]:
    from kenloom.lab.fitting import open_shards

    with ExitStack() as stack:
        with progress_bar("Reading"):
            source = source_of(log, course, data)
            if scheduler is not None and source is not log:
                raise KenloomError("A scheduler needs a Parquet log.")
            opening = open_shards(source, course, named_columns(columns), q_matrix, scheduler)
            shards = stack.enter_context(opening)
        typer.echo(shards.vocabulary.report, err=True)
        yield shards


def read_answers(
    log: Path | None,
    course: "Course | None",
    columns: list[str] | None,
    q_matrix: Path | None,
    data: Path | None = None,
) -> "Log":
    """The whole log, in this process."""
    from kenloom.lab.fitting import read_for

    with progress_bar("Reading"):
        answers = read_for(course, source_of(log, course, data), named_columns(columns), q_matrix)
    typer.echo(answers.report, err=True)
    return answers


def source_of(log: Path | None, course: "Course | None", data: Path | None) -> "Source | Log":
    if log is None and course is not None:
        return _served_log(course, data or DEFAULT_DATA)
    if log is None or data is not None:
        raise KenloomError("Give either a LOG, or a served course's --course and --data.")
    return _xapi_answers(log, course) if log.suffix.lower() in XAPI_SUFFIXES else log


def served_events(course: "Course", data: Path) -> "dict[str, list[Event]]":
    """Each learner's events, as they count."""
    from kenloom.events import regraded
    from kenloom.web.setup import open_data, require_data

    require_data(data)
    open_data(data)
    from kenloom.web.store.logs import list_events, list_learner_ids  # needs a ready Django

    return {
        learner: regraded(event for event, void in list_events(course.id, learner) if not void)
        for learner in list_learner_ids(course.id)
    }


def _served_log(course: "Course", data: Path) -> "Log":
    from kenloom.lab.course_log import log_of_events
    from kenloom.web.setup import describe_database

    log = log_of_events(course, served_events(course, data))
    note = f"These are the unaided first tries in {describe_database()}."
    return replace(log, report=replace(log.report, notes=(note,)))


def _xapi_answers(path: Path, course: "Course | None") -> "Source":
    import django
    from django.apps import apps

    from kenloom.web.deployment import Deployment

    if not apps.ready:  # The reader shares the server's code, but opens no database.
        Deployment().export()
        django.setup()
    from kenloom.web.xapi.answer_table import answers_in_file

    answers, note = answers_in_file(path, course)
    typer.echo(note, err=True)
    return answers


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[float], None]]:
    """A bar on standard error that vanishes when done; off a terminal, a line now and then."""
    from rich.console import Console
    from rich.progress import Progress

    console, said_at = Console(stderr=True), monotonic()
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(doing, total=None)

        def advance(share: float) -> None:
            nonlocal said_at
            bar.update(task, total=1.0, completed=share)
            if not console.is_terminal and monotonic() > said_at + 10:
                typer.echo(f"{doing}: {share:.0%}", err=True)
                said_at = monotonic()

        yield advance


def named_columns(given: list[str] | None) -> dict[str, str | None]:
    # Only a comma that starts another pair separates, since a column's name may hold one.
    pairs = [
        pair.partition("=") for text in given or () for pair in re.split(r",(?=\s*\w+=)", text)
    ]
    for role, equals, _ in pairs:
        if not equals:
            raise KenloomError(f"--columns takes ROLE=NAME, such as learner=Pupil, not {role!r}.")
    return {role.strip(): name.strip() or None for role, _, name in pairs}


def check_outputs(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    """Fail before the work, and never write over what was given to read."""
    taken = {path.resolve() for path in inputs if path is not None and path.exists()}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise KenloomError(f"{path} is already used by this command. Write to another file.")
        if path.is_dir() or not path.parent.is_dir():
            problem = "it is a folder" if path.is_dir() else f"there is no folder {path.parent}"
            raise KenloomError(f"Cannot write {path}: {problem}.")
        taken.add(path.resolve())


def say_written(*paths: Path | None) -> None:
    if written := [str(path) for path in paths if path is not None]:
        typer.echo(f"Wrote {' and '.join(written)}.", err=True)
