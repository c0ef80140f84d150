"""The commands for backups and learners' data."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from kenloom.cli.serving import DEFAULT_DATA, Data
from kenloom.errors import counted
from kenloom.files import replacing

commands = typer.Typer()
learner = typer.Typer(no_args_is_help=True, help="Export or erase all that is kept of a learner.")
commands.add_typer(learner, name="learner")

Who = Annotated[
    str, typer.Argument(metavar="LEARNER", help="A learner's id, or their account's name.")
]
OneCourse = Annotated[str | None, typer.Option(help="Only this course, by its folder's name.")]


@commands.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The zip file to write.")], data: Data = DEFAULT_DATA
) -> None:
    """Save all accounts, events, keys and courses to one file, even while serving."""
    with _using(data):
        from kenloom.web.store.backups import outside_courses, write_backup

        typer.echo(f"Saved {_summary(write_backup(file))} to {file}.")
        for name, folder in outside_courses().items():
            if folder.is_dir():
                typer.echo(f"It holds the course {name}, from {folder}.")
            else:
                typer.echo(
                    f"Warning: the course {name} is no longer in {folder}, so it was left out.",
                    err=True,
                )


@commands.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup.", exists=True, dir_okay=False)],
    data: Data = DEFAULT_DATA,
) -> None:
    """Load a backup into a new data folder or database."""
    with _using(data, new=True):
        from kenloom.web.setup import describe_database
        from kenloom.web.store.backups import restore_backup

        typer.echo(f"Restored {_summary(restore_backup(file))} to {describe_database()}.")


@learner.command()
def export(
    who: Who,
    course: OneCourse = None,
    out: Annotated[Path | None, typer.Option(help="The file; by default, standard output.")] = None,
    data: Data = DEFAULT_DATA,
) -> None:
    """Write out all that is kept about a learner, as JSON."""
    with _using(data):
        from kenloom.web.store.privacy import export_learner, identify

        text = json.dumps(export_learner(identify(who, course), course), indent=2)
    if out is None:
        typer.echo(text)
    else:
        with replacing(out) as draft:
            draft.touch(mode=0o600)
            draft.write_text(text)


@learner.command()
def erase(
    who: Who,
    course: OneCourse = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: Data = DEFAULT_DATA,
) -> None:
    """Delete all that is kept about a learner, for good."""
    with _using(data):
        from kenloom.web.store.privacy import erase_learner, identify

        learner_id = identify(who, course)
        what = f"the work of {who} in {course}" if course else f"all that is kept about {who}"
        if not yes:
            typer.confirm(f"Erase {what}? This cannot be undone.", abort=True)
        erase_learner(learner_id, course)
    typer.echo(f"Erased {what}. Earlier backups still hold it.")


@contextmanager
def _using(data: Path, *, new: bool = False) -> Iterator[None]:
    from kenloom.web.setup import explaining_failures, open_data, require_data

    if not new:
        require_data(data)
    open_data(data)
    with explaining_failures():
        yield


def _summary(rows: Counter[str]) -> str:
    return f"{counted(rows['Account'], 'account')} and {counted(rows['LoggedEvent'], 'event')}"
