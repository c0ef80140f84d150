"""Rows printed in columns."""

from collections.abc import Iterable, Sequence

import typer

from kenloom.cli.output import visible


def echo_table(header: Sequence[str], rows: Iterable[Sequence[object]], if_empty: str) -> None:
    cells = [[visible(" ".join(str(cell).split())) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    typer.echo("\n".join(lines) if lines[1:] else if_empty)
