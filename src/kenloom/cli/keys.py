"""The commands for API keys."""

from pathlib import Path
from typing import Annotated

import typer

from kenloom.cli.serving import DEFAULT_DATA, Data
from kenloom.cli.tables import echo_table
from kenloom.errors import did_you_mean

commands = typer.Typer()
_key = typer.Typer(no_args_is_help=True, help="Create, list and revoke keys to the HTTP API.")
commands.add_typer(_key, name="key")


@_key.command()
def create(
    data: Data = DEFAULT_DATA,
    name: Annotated[str, typer.Option(help="What the key is for.")] = "",
    course: Annotated[
        list[str] | None,
        typer.Option(help="Open only the course in this folder. Repeat it for several."),
    ] = None,
    author: Annotated[
        bool, typer.Option("--author", help="Let it make, change and delete courses too.")
    ] = False,
) -> None:
    """Print a new key. Only its hash is kept, so it cannot be shown again."""
    from kenloom.web.setup import open_data

    open_data(data)
    from kenloom.course import bundled_courses
    from kenloom.course.identity import course_id
    from kenloom.web.catalogue import own_course_folders
    from kenloom.web.named_courses import named_courses
    from kenloom.web.store.keys import create_key

    known = {*named_courses(), *(each.name for each in own_course_folders() + bundled_courses())}
    served = {each.name: each for each in own_course_folders()} | named_courses()
    folders = [served.get(each) or Path(each).resolve() for each in course or () if each]
    for folder in folders:
        if not (author or folder.name in known or (folder / "course.yaml").exists()):
            hint = did_you_mean(folder.name, known)
            typer.echo(
                f"Warning: no course {folder.name!r} is served from {data} yet.{hint}", err=True
            )
    typer.echo(create_key(" ".join(name.split()), map(course_id, folders), author=author))


@_key.command("list")
def list_(data: Data = DEFAULT_DATA) -> None:
    """List the keys, by the ids that revoke them."""
    from kenloom.web.setup import open_data, require_data

    require_data(data)
    open_data(data)
    from kenloom.web.store.keys import list_keys

    rows = []
    for key in list_keys():
        revoked = f"{key.revoked:%Y-%m-%d}" if key.revoked else "-"
        courses = ",".join(key.courses) or "(all)"
        name = f"{key.name} (author)".strip() if key.is_author else key.name
        rows.append((key.id, f"{key.created:%Y-%m-%d}", revoked, courses, name))
    header = "id", "created", "revoked", "course", "name"
    echo_table(header, rows, "There are no keys. `kenloom key create` makes one.")


@_key.command()
def revoke(
    key: Annotated[str, typer.Argument(help="The key, or its id.")], data: Data = DEFAULT_DATA
) -> None:
    """Stop a key, and the learners' tokens that it made, at once."""
    from kenloom.web.setup import open_data, require_data

    require_data(data)
    open_data(data)
    from kenloom.web.store.keys import revoke_key

    revoke_key(key)
    typer.echo("Revoked.")
