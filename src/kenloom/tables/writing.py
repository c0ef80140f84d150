"""CSV files that are safe to open in a spreadsheet."""

from collections.abc import Iterable
from pathlib import Path

import polars as pl

from kenloom.files import replacing

# Text that is behind apostrophes already gets one more, so that no two ids become the same.
FORMULA = r"^'*[\t\r]|^'*\s*[=+\-@＝＋－＠]"
NUMBER = r"^[+-]?[0-9]+(\.[0-9]+)?$"


def without_formulas(table: pl.DataFrame) -> pl.DataFrame:
    """Put an apostrophe before text that a spreadsheet would run. All other text stays exact."""
    header = pl.DataFrame({"name": table.columns}).select(_guarded())["name"]
    return table.with_columns(_guarded()).rename(dict(zip(table.columns, header, strict=True)))


def write_csv(path: Path, batches: Iterable[pl.DataFrame]) -> None:
    """Write one table from its batches, whole or not at all."""
    with replacing(path) as draft, draft.open("wb") as file:
        for number, batch in enumerate(batches):
            without_formulas(batch).write_csv(file, include_header=number == 0)


def _guarded() -> pl.Expr:
    text = pl.col(pl.String)
    runs = text.str.contains(FORMULA) & ~text.str.contains(NUMBER)
    return pl.when(runs).then("'" + text).otherwise(text).name.keep()
