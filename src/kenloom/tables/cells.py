"""The text below a table's header, to trimmed cells that know their lines."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from kenloom.errors import KenloomError
from kenloom.language import tr

QUOTED = '"((?:[^"]|"")*)"'
BLOCK_SIZE = 1 << 22  # characters


def tidy(cells: pl.DataFrame, lines: pl.Series) -> pl.DataFrame:
    """Trim the cells, add their line numbers and drop the empty rows."""
    trimmed = pl.all().str.strip_chars()
    return (
        cells.select(pl.when(trimmed != "").then(trimmed))
        .with_columns(line=lines)
        .filter(pl.any_horizontal(pl.exclude("line").is_not_null()))
    )


def blocks_of(text: str, start: int) -> Iterator[str]:
    """The text in pieces that end where a row ends, so that few cells are in memory at once."""
    while True:
        end = _line_end(text, start + BLOCK_SIZE)
        quotes = text.count('"', start, end)
        # An odd count is a cell that runs on to later lines, or a stray quote that never closes.
        for _ in range(10_000):
            if quotes % 2 == 0 or end == len(text):
                break
            quotes += text.count('"', end, end := _line_end(text, end))
        yield text[start:end]
        if (start := end) == len(text):
            return


def _line_end(text: str, at: int) -> int:
    return text.find("\n", at) + 1 or len(text)


def check_no_row_is_quoted(
    path: Path, block: str, cells: pl.DataFrame, separator: str, first_line: int
) -> None:
    """Two stray quotes make one cell of the rows between them. Each line then has a row's width."""
    spans = cells.select("line", more=pl.sum_horizontal(pl.exclude("line").str.count_matches("\n")))
    spans = spans.filter(pl.col("more") > 0)
    lines = block.split("\n") if len(spans) else []
    separators = cells.width - 3  # Less the line numbers, and the column beyond the header.
    for line, more in spans.iter_rows():
        own = lines[line - first_line : line - first_line + more + 1]
        if all(text.count(separator) == separators for text in own):
            raise KenloomError(
                tr(
                    "{path}, line {line}: a quote opens a cell that ends on line {line2}, so whole "
                    'rows lie within it. Remove the stray quotes, or write each as "" in quotes.',
                    path=path,
                    line=line,
                    line2=line + more,
                )
            )


def parse_block(
    path: Path, block: str, separator: str, width: int, first_line: int
) -> pl.DataFrame:
    # One column beyond the header catches rows whose cells have shifted.
    names = [str(column) for column in range(width + 1)]
    strict = _is_strictly_quoted(block, separator)
    if strict or separator == "\t":
        cells = pl.read_csv(
            f"{separator.join(names)}\n{block}".encode(),
            separator=separator,
            quote_char='"' if strict else None,  # DataShop never escapes the quotes in its names
            infer_schema=False,
            truncate_ragged_lines=True,
        )
        if not strict:
            inside = pl.all().str.extract(f"^{QUOTED}$").str.replace_all('""', '"', literal=True)
            cells = cells.select(inside.fill_null(pl.all()))
    else:
        rows = _hand_edited_rows(path, block, separator, first_line)
        padded = [(row + [""] * len(names))[: len(names)] for row in rows]
        cells = pl.DataFrame(padded, schema=dict.fromkeys(names, pl.String), orient="row")

    lines = pl.int_range(first_line, first_line + len(cells), dtype=pl.UInt32, eager=True)
    if '"' in block:
        breaks = cells.select(pl.sum_horizontal(pl.all().str.count_matches("\n"))).to_series()
        lines += breaks.cum_sum() - breaks
    cells = tidy(cells, lines)
    if len(shifted := cells.drop_nulls(names[-1])):
        raise KenloomError(
            tr(
                "{path}, line {line}: {shifted!r} lies beyond the header's {width} columns. Name "
                "its column, or quote any cell holding {separator!r}.",
                path=path,
                line=shifted["line"][0],
                shifted=shifted[names[-1]][0],
                width=width,
                separator=separator,
            )
        )
    return cells


def _is_strictly_quoted(block: str, separator: str) -> bool:
    cell = f'(?:{QUOTED}|[^"\n{separator}]*)'
    rows = rf"\A{cell}(?:[\n{separator}]{cell})*\z"
    return '"' not in block or bool(pl.Series([block]).str.contains(rows)[0])


def _hand_edited_rows(
    path: Path, block: str, separator: str, first_line: int
) -> Iterator[list[str]]:
    """Unlike polars, `csv` takes a quote within a cell, or after a space, as it was meant."""
    rows = csv.reader(io.StringIO(block), delimiter=separator, skipinitialspace=True, strict=True)
    lines_read = 0
    try:
        for row in rows:
            yield row
            lines_read = rows.line_num
    except csv.Error:
        raise KenloomError(
            tr(
                "{path}, line {first_line}: a quote opens a cell but does not end it. Put the "
                'whole cell in quotes, and write "" for each quote within it.',
                path=path,
                first_line=first_line + lines_read,
            )
        ) from None
