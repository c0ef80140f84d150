"""Commands for a course's author."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from kenloom.cli.output import for_colour, visible
from kenloom.errors import counted


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")]) -> None:
    """Start a small working course to make your own."""
    from kenloom.course import start_course

    start_course(folder)
    name = shlex.quote(str(folder))
    typer.echo(
        f"Started a course in {folder}. Edit {folder / 'course.yaml'}, and then:\n\n"
        f"  kenloom check {name}      # find mistakes\n"
        f"  kenloom practice {name}   # try it in the terminal\n"
        f"  kenloom serve {name}      # open it to learners"
    )


def check(course: Annotated[Path, typer.Argument(help="A course folder.")]) -> None:
    """Report every problem of a course, with its file and line."""
    from kenloom.authoring.loading import check_with_model
    from kenloom.sandbox.kept_runs import keeping_runs

    with keeping_runs(course):
        problems = check_with_model(course)
    for problem in problems:
        label = f" {problem.severity}:"
        coloured = typer.style(label, fg="red" if problem.severity == "error" else "yellow")
        typer.echo(visible(str(problem)).replace(label, coloured, 1), file=for_colour())
    errors = sum(problem.severity == "error" for problem in problems)
    counts = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
    typer.echo(f"{course}: {counts if problems else 'no problems'}.")
    if errors:
        raise typer.Exit(1)


def preview(
    course: Annotated[Path, typer.Argument(help="A course folder.")],
    page: Annotated[str, typer.Argument(help="A page's id.")],
    stereotype: Annotated[str | None, typer.Option(help="One of the course's.")] = None,
    level: Annotated[str | None, typer.Option(help="novice, beginner, advanced or expert.")] = None,
    goal: Annotated[str | None, typer.Option(help="One of the course's.")] = None,
    device: Annotated[str | None, typer.Option(help="phone, tablet or desktop.")] = None,
    language: Annotated[str | None, typer.Option(help="A code such as de.")] = None,
    place: Annotated[str | None, typer.Option(help="Any text.")] = None,
) -> None:
    """Print a page as a kind of learner would get it."""
    from kenloom import Learner, load_course
    from kenloom.course.pages import page_text

    learner = Learner.pretend(
        load_course(course),
        stereotype=stereotype,
        level=level,
        goal=goal,
        device=device,
        language=language,
        place=place,
    )
    typer.echo(page_text(learner.render(page)))
