"""The commands that bring other people's material into a course, and sort it."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from kenloom.errors import KenloomError


def import_(
    source: Annotated[
        Path,
        typer.Argument(
            help="A Word worksheet, a spreadsheet, numbered text, Aiken, GIFT, Anki's text, "
            "Moodle XML, QTI, a Common Cartridge, Markdown, "
            "a CASE or Moodle framework, a concept,prerequisite table or an OATutor course."
        ),
    ],
    into: Annotated[
        Path, typer.Option(metavar="COURSE", help="The course folder. It is created if new.")
    ],
    by_tag: Annotated[
        bool, typer.Option("--by-tag", help="Make concepts of questions' tags, not categories.")
    ] = False,
    only: Annotated[
        str, typer.Option(metavar="NAME", help="One OATutor course, where there are several.")
    ] = "",
    language: Annotated[
        str, typer.Option(metavar="CODE", help="The language of a new course, such as de or es-MX.")
    ] = "",
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADING=ROLE", help="What a column holds, by its heading or number."),
    ] = None,
    reply: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=CHOICE", help="The reply to anything else that an import asks."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Follow the source where it was edited here too.")
    ] = False,
    delete_missing: Annotated[
        bool, typer.Option("--delete-missing", help="Delete questions that have left the bank.")
    ] = False,
) -> None:
    """Add a question bank, lessons, a framework or a graph to a course."""
    from kenloom.importers import import_source

    forced = {"conflict": overwrite, "missing": delete_missing}
    with _asking(column or [], reply or []) as replies:
        report = import_source(
            source,
            into,
            only=only,
            by_tag=by_tag,
            language=language,
            replies=replies,
            dry_run=dry_run,
            choose=lambda found: [e._replace(taken=forced.get(e.group, e.taken)) for e in found],
        )
    typer.echo(report)


@contextmanager
def _asking(columns: list[str], others: list[str]) -> Iterator[dict[str, str]]:
    """Gives the replies in these options, and says which options a further query needs."""
    from kenloom.importers import Unclear

    pairs = [text.rpartition("=") for text in (*(f"column {c}" for c in columns), *others)]
    if not all(equals for _, equals, _ in pairs):
        raise KenloomError("Write --column HEADING=ROLE, or --reply NAME=CHOICE.")
    try:
        yield {name.strip(): choice for name, _, choice in pairs}
    except Unclear as unclear:
        options = []
        for query in unclear.queries:
            heading = query.name.removeprefix("column ")
            pair = f"{heading}={query.suggested or 'CHOICE'}"
            options += ["--reply" if heading == query.name else "--column", pair]
        raise KenloomError(f"{unclear}\nTo reply, add: {shlex.join(options)}") from None


def suggest(
    course: Annotated[Path, typer.Argument(help="The course folder.")],
    accept: Annotated[
        bool, typer.Option("--accept", help="Write every suggestion into the course.")
    ] = False,
    confidence: Annotated[
        float, typer.Option(min=0, max=1, help="How sure a match with a concept must be.")
    ] = 0.25,
) -> None:
    """Suggest concepts for the items and pages that have none."""
    from itertools import groupby

    from kenloom.course import load_course
    from kenloom.importers import accept_suggestions, suggest_concepts

    suggestions = suggest_concepts(load_course(course), min_confidence=confidence)
    for (concept, new), group in groupby(suggestions, lambda s: (s.concept, s.new)):
        typer.echo(f"{concept}{' (a new concept)' if new else ''}")
        for one in group:
            typer.echo(f"  {one.confidence:4.0%}  {one.kind} {one.id}. {one.reason}")
    if not suggestions:
        typer.echo("There is nothing to suggest.")
    elif accept:
        accept_suggestions(course if course.is_dir() else course.parent, suggestions)
        typer.echo(f"Tagged {len(suggestions):,}.")
    else:
        typer.echo("Nothing has changed. Add --accept to take them all.")
