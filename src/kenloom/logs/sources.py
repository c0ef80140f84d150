"""Whatever a user hands over (a file, Parquet parts, a pandas or polars frame) as a table."""

import math
import os
import re
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import polars as pl

from kenloom.errors import KenloomError
from kenloom.files import read_text, unreadable
from kenloom.logs.labels import text_of
from kenloom.logs.sequences import from_three_lines, is_three_line
from kenloom.tables.reading import (
    IsHeader,
    Table,
    Wanted,
    is_workbook,
    read_table,
    repetitive,
    table_in,
)


class Frame(Protocol):
    """A pandas or polars data frame. pandas is not a dependency, so it is never imported."""

    @property
    def columns(self) -> Any: ...


Source = str | os.PathLike[str] | Frame

PARQUET = {".parquet", ".pq"}
FRAME = "The data frame"


def table_of(source: Source, is_header: IsHeader, wanted: Wanted) -> Table:
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        if not path.exists():
            raise KenloomError(f"There is no file {path}.")
        if path.is_dir() or path.suffix.lower() in PARQUET:
            return _of_parquet(path, wanted)
        if is_workbook(path):
            return read_table(path, is_header, wanted)
        if is_three_line(text := read_text(path, math.inf)):
            return from_three_lines(text, str(path))
        return table_in(text, path, is_header, wanted, suspect_quotes=True)
    if isinstance(source, pl.LazyFrame):
        return _of_lazy_frame(FRAME, source, wanted)
    if isinstance(source, pl.DataFrame):
        columns = {column: source.to_series(column) for column in wanted(source.columns)}
        return _table(FRAME, source.columns, columns, len(source))
    if hasattr(source, "iloc") and hasattr(source, "columns"):
        return _of_pandas(source, wanted)
    raise KenloomError(
        f"A {type(source).__name__} cannot be read. Give a path, or a pandas or polars data frame."
    )


def _table(source: str, header: list[str], columns: dict[int, pl.Series], height: int) -> Table:
    return Table(source, header, columns, np.arange(height, dtype=np.uint32), unit="position")


def scan_parquet(path: Path) -> pl.LazyFrame:
    """One file, or all the parts in a folder."""
    found = path.rglob("[!._]*") if path.is_dir() else [path]
    parts = [part for part in found if part.suffix.lower() in PARQUET and part.is_file()]
    if not parts:
        raise KenloomError(f"There are no .parquet files at {path}.")
    # part.10 follows part.9: where there is no time, this is the order of the answers.
    parts.sort(key=lambda part: re.sub(r"\d+", lambda run: run[0].zfill(20), str(part)))
    # Folders named like learner=007 hold a column, which must stay text.
    folders = parts[0].relative_to(path).parts[:-1]
    keys = {name.partition("=")[0]: pl.String for name in folders if "=" in name}
    return pl.scan_parquet(
        parts, glob=False, hive_partitioning=bool(keys), hive_schema=keys or None
    )


def _of_parquet(path: Path, wanted: Wanted) -> Table:
    try:
        return _of_lazy_frame(str(path), scan_parquet(path), wanted)
    except (OSError, pl.exceptions.PolarsError) as error:
        raise unreadable(path, error) from error


def _of_lazy_frame(source: str, frame: pl.LazyFrame, wanted: Wanted) -> Table:
    header = frame.collect_schema().names()
    columns = list(wanted(header))
    frame = frame.select(pl.nth(columns))
    body = frame.with_columns(repetitive(frame.head(100_000).collect())).collect(engine="streaming")
    return _table(source, header, dict(zip(columns, body, strict=True)), len(body))


def _of_pandas(frame: Any, wanted: Wanted) -> Table:
    series = [column for _, column in frame.items()]
    header = [text_of(name) for name in frame.columns]
    # An index with names is data: a pivot table keeps its learners there.
    index = frame.index
    for level, name in reversed(list(enumerate(index.names))):
        if text_of(name) not in header and (name is not None or index.dtype.kind == "O"):
            series.insert(0, index.get_level_values(level).to_series())
            header.insert(0, text_of(name))
    columns = {column: _to_polars(series[column]) for column in wanted(header)}
    return _table(FRAME, header, columns, len(frame))


def _to_polars(series: Any) -> pl.Series:
    """Convert without pyarrow, touching each distinct Python object once."""
    kind = series.dtype.kind
    if kind == "M":
        return pl.Series(series.to_numpy(dtype="datetime64[us]"))
    if kind == "m":
        return pl.Series(series.dt.total_seconds().to_numpy(float, na_value=math.nan))
    if kind in "biuf" and isinstance(series.dtype, np.dtype):
        return pl.Series(series.to_numpy())
    if getattr(series.dtype, "storage", None) == "python":
        # As plain objects, pandas' own strings factorise twice as fast.
        series = series.astype(object)
    try:
        codes, distinct = series.factorize()
    except (TypeError, NotImplementedError):  # lists of concepts cannot be hashed
        codes, distinct = series.map(text_of, na_action="ignore").factorize()
    texts = pl.Series([*map(text_of, distinct.tolist()), None], dtype=pl.String)
    return (texts.cast(pl.Categorical) if len(texts) < len(codes) / 2 else texts).gather(codes)
