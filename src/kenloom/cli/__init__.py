"""The command line. Each command imports what it needs, so that `--help` is instant."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from kenloom.cli import (
    authoring,
    experiments,
    importing,
    keys,
    networks,
    platforms,
    practice,
    research,
    serving,
    simulating,
    storage,
)
from kenloom.cli.output import text_only, visible
from kenloom.errors import KenloomError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # rich would double the time that --help takes
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_COMMANDS: list[Callable[..., None]] = [
    serving.demo,
    serving.serve,
    practice.practice,
    authoring.new,
    authoring.check,
    authoring.preview,
    importing.import_,
    importing.suggest,
    research.fit,
    research.predict,
    research.trace,
    research.evaluate,
    research.start_course,
    experiments.experiment,
    simulating.simulate,
    networks.prerequisites,
    networks.learn_network,
]
for command in _COMMANDS:
    app.command(command.__name__.rstrip("_").replace("_", "-"))(command)
for module in (keys, platforms, storage):
    app.add_typer(module.commands)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("kenloom"))
        raise typer.Exit


@app.callback()
def kenloom(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Work out what learners know, and what they should read or practise next."""


def main() -> None:
    """Typer itself ends quietly on Ctrl-C and on a closed pipe."""
    try:
        with text_only():
            app()
    except KenloomError as error:
        sys.exit(visible(f"Error: {error}"))
    except OSError as error:
        place = error.filename or "Input or output failed"
        sys.exit(visible(f"Error: {place}: {error.strerror or error}."))
    except MemoryError:
        sys.exit("Error: There is not enough memory for this.")
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        sys.exit(
            f"Error: Kenloom has a fault ({error!r:.300}). "
            "Please report it, with what is printed when PYTHONDEVMODE=1 is set."
        )
