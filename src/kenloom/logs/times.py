"""Cells to seconds. A column is read one way throughout, or refused; nothing is guessed."""

from collections.abc import Callable

import numpy as np
import polars as pl
from numpy.typing import NDArray

from kenloom.errors import KenloomError
from kenloom.logs.headers import Layout, Plan
from kenloom.logs.outcomes import MISSING
from kenloom.logs.report import Tally
from kenloom.tables.headings import fold
from kenloom.tables.reading import Table

Refuse = Callable[[pl.Series | NDArray[np.bool_], str], None]

FIX = "Write every time as seconds, or like 2024-01-31 14:05:00."
AMBIGUOUS = (
    "is ambiguous: either the day or the month may come first. Say which with --columns "
    'dates=month-first, or columns={"dates": "day-first"}.'
)
ISO_FORMATS = ("%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%dT%H:%M:%S%.fZ")
MONTH_NAMES = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTHS = {name: number for number, name in enumerate(MONTH_NAMES, 1)}
DATE = r"""(?x)^
    (?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+)?
    (?<first>[0-9]{4}|[0-9]{1,2}|[a-z]{3,9}) (?:st|nd|rd|th)? (?<mark>[-/.\s])\s*
    (?<second>[0-9]{1,2}|[a-z]{3,9}) (?:st|nd|rd|th)? [-/.,\s]+
    (?<third>[0-9]{4}|[0-9]{1,2})
    (?:(?:t|,?\s+(?:at\s)?)
        (?<hour>[0-9]{1,2}) : (?<minute>[0-9]{2}) (?::(?<seconds>[0-9]{2}(?:[.,][0-9]+)?))?
        \s*(?:(?<half>[ap])\.?m\.?)?
        \s*(?<utc>z|utc|gmt)?
        (?:(?<sign>[+-]) (?<zone_hours>[0-9]{1,2}) (?::?(?<zone_minutes>[0-9]{2}))?)?
    )?$"""
SLICE = 250_000  # rows of text that are worked on at once, to bound memory
# The years 1973 to 2200 since the epoch. In different units these spans do not overlap.
EPOCH_SPAN = (1e8, 7.3e9)
SPREADSHEET_DAYS = (36_526, 54_789)  # the years 2000 to 2049
SPREADSHEET_EPOCH = 25_569  # 1 January 1970


def read_times(
    table: Table, plan: Plan, kept: NDArray[np.bool_], tally: Tally
) -> NDArray[np.float64]:
    """Seconds for the kept rows, NaN where blank. Dates count from 1970, in UTC unless they say."""
    column = plan.roles["time"]

    def refuse(where: pl.Series | NDArray[np.bool_], problem: str) -> None:
        if where.any():
            raise table.error(
                column,
                pl.Series(where).arg_true()[0],
                problem if problem == AMBIGUOUS else f"{problem} {FIX}",
            )

    cells = table.columns[column]
    if not kept.all():
        cells = pl.select(pl.when(pl.Series(kept)).then(cells)).to_series()
    if isinstance(cells.dtype, pl.Datetime | pl.Date):
        return _seconds(cells)
    if isinstance(cells.dtype, pl.Duration):
        return _floats(cells.dt.total_microseconds()) / 1e6
    if cells.dtype.is_nested():
        raise KenloomError(f"{table.source}: column {table.header[column]!r} has no times. {FIX}")
    if not cells.dtype.is_numeric():
        texts = cells.cast(pl.String)
        if (iso := _iso_dates(texts)) is not None:
            return iso
        cells = texts.cast(pl.Float64, strict=False)
        if cells.null_count() > texts.null_count():
            texts = _by_slices(texts, _folded()).to_series()
            cells = texts.str.replace(",", ".", literal=True).cast(pl.Float64, strict=False)
            if cells.null_count() == len(cells):
                return _dates(texts, plan.dates, refuse)
            _check_numbers(texts, cells.is_not_null(), refuse)
    if plan.layout == Layout.RIIID and fold(table.header[column]) == "timestamp":
        tally.notes.append("Times were read as milliseconds since each learner's first answer.")
        return _floats(cells) / 1000
    return _in_seconds(_floats(cells), refuse, tally)


def _floats(numbers: pl.Series) -> NDArray[np.float64]:
    return numbers.cast(pl.Float64).to_numpy(writable=True)


def _seconds(moments: pl.Series) -> NDArray[np.float64]:
    return _floats(moments.dt.epoch("us")) / 1e6


def _by_slices(texts: pl.Series, *results: pl.Expr) -> pl.DataFrame:
    slices = texts.to_frame("text").iter_slices(SLICE)
    return pl.concat(part.select(results) for part in slices)


def _folded() -> pl.Expr:
    text = pl.col("text").str.strip_chars().str.to_lowercase()
    return pl.when(~text.is_in([*MISSING, "nat"])).then(text)


def _iso_dates(texts: pl.Series) -> NDArray[np.float64] | None:
    """The commonest spellings, which polars parses much faster than `DATE` does."""
    for spelling in ISO_FORMATS:
        for sample in (texts.head(100), texts):
            moments = sample.str.to_datetime(spelling, time_unit="us", strict=False, cache=False)
            if moments.null_count() > sample.null_count():
                break
        else:
            seconds = _seconds(moments)
            # %Y also takes the 01 of 01-02-24 as a year.
            return None if (seconds < 0).any() else seconds
    return None


def _check_numbers(texts: pl.Series, is_number: pl.Series, refuse: Refuse) -> None:
    other = texts.is_not_null() & ~is_number
    if other.sum() > is_number.sum():
        refuse(is_number, "is a number among dates.")
    refuse(other, "is not a number, as the column's other times are.")
    grouped = texts.str.contains(r"^[1-9]\d{0,2},\d{3}$")
    if grouped.sum() == texts.str.contains(",", literal=True).sum():
        refuse(grouped, "is ambiguous: its comma may mark decimals or thousands.")


def _in_seconds(numbers: NDArray[np.float64], refuse: Refuse, tally: Tally) -> NDArray[np.float64]:
    if np.isnan(numbers).all():
        return numbers
    refuse(np.isinf(numbers), "is not a time.")
    lowest, highest = np.nanmin(numbers), np.nanmax(numbers)
    for spelling, scale in (("%Y%m%d", 1e4), ("%Y%m%d%H%M%S", 1e10)):
        if 1970 <= lowest / scale <= highest / scale < 2100:
            digits = pl.Series(numbers, nan_to_null=True).cast(pl.Int64).cast(pl.String)
            moments = digits.str.to_datetime(spelling, strict=False)
            if moments.null_count() == digits.null_count():
                tally.notes.append(f"Times such as {lowest:.0f} were read as dates, year first.")
                return _seconds(moments)
    for unit, scale in (("nanoseconds", 1e9), ("microseconds", 1e6), ("milliseconds", 1e3)):
        earliest, latest = (scale * bound for bound in EPOCH_SPAN)
        if highest >= earliest:
            outside = (numbers < earliest) | (numbers > latest)
            refuse(outside, f"is not {unit} since 1970, though the column's size suggests them.")
            tally.notes.append(f"Times were read as {unit} since 1970.")
            return numbers / scale
    if SPREADSHEET_DAYS[0] <= lowest <= highest <= SPREADSHEET_DAYS[1]:
        # Fractions finer than a millisecond that all fall on a day's whole seconds are no accident.
        if _are_whole(numbers * 86_400) and not _are_whole(numbers * 1000):
            tally.notes.append("Times were read as a spreadsheet's day numbers.")
            return np.round((numbers - SPREADSHEET_EPOCH) * 86_400)
        tally.notes.append(
            f"Times such as {lowest:g} were read as seconds. If they are a spreadsheet's day "
            "numbers, format the column as dates and save it again."
        )
    return numbers


def _are_whole(numbers: NDArray[np.float64]) -> bool:
    return bool(np.nanmax(abs(numbers - numbers.round())) < 0.001)


def _date_fields() -> pl.Expr:
    """A date's three fields in the order written, how they are ordered, and the time of day."""
    field = pl.field

    def number(name: str) -> pl.Expr:
        return field(name).cast(pl.Int32, strict=False)

    def number_or_month(name: str) -> pl.Expr:
        return number(name).fill_null(field(name).str.head(3).replace_strict(MONTHS, default=None))

    hour = number("hour").fill_null(0)
    minute = number("minute").fill_null(0)
    second = field("seconds").str.replace(",", ".").cast(pl.Float64).fill_null(0)
    on_the_clock = (hour < pl.when(field("half").is_null()).then(24).otherwise(13)) & (minute < 60)
    hour = (hour % 12 + (field("half") == "p") * 12).fill_null(hour)
    offset = number("zone_hours") * 3600 + number("zone_minutes").fill_null(0) * 60
    offset = pl.when(field("sign") == "-").then(-offset).otherwise(offset).fill_null(0)
    return (
        pl.col("text")
        .str.extract_groups(DATE)
        .struct.with_fields(
            a=number_or_month("first").cast(pl.Int16),
            b=number_or_month("second").cast(pl.Int16),
            c=number("third").cast(pl.Int16),
            year_first=field("first").str.contains("^[0-9]{4}"),
            name_first=number("first").is_null(),
            name_second=number("second").is_null(),
            dotted=field("mark") == ".",
            zoned=field("utc").is_not_null() | field("sign").is_not_null(),
            clock=pl.when(on_the_clock & (second < 61)).then(
                hour * 3600 + minute * 60 + second - offset
            ),
        )
        .struct.field(
            "a", "b", "c", "year_first", "name_first", "name_second", "dotted", "zoned", "clock"
        )
    )


def _dates(texts: pl.Series, order: str, refuse: Refuse) -> NDArray[np.float64]:
    fields = _by_slices(texts, _date_fields())
    a, b, c, year_first, name_first, name_second, dotted, zoned, clock = fields
    present = texts.is_not_null()
    refuse(present & (a.is_null() | b.is_null() | clock.is_null()), "is not a time.")
    if zoned.any():
        refuse(present & ~zoned, "has no time zone, while others in the column have one.")

    # Only the column as a whole can say whether 01/02/2024 is in January or February.
    unsettled = present & ~(year_first | name_first | name_second)
    if (present & ~unsettled).any():
        refuse(unsettled, "is written in another order than the column's other dates.")
    # Dots are only ever written day first.
    day_first = order == "day-first" if order else (unsettled & (dotted | (a > 12))).any()
    if order:
        refuse(unsettled & ((b if day_first else a) > 12), f"is not {order}.")
    elif day_first:
        refuse(unsettled & (b > 12), "has its month first, while others have their day first.")
    elif not (unsettled & (b > 12)).any():
        refuse(unsettled & (a != b), AMBIGUOUS)

    month_first = pl.col("name_first") | (pl.lit(unsettled) & (not day_first))
    century = pl.when(c < 70).then(2000).when(c < 100).then(1900).otherwise(0)
    year = pl.when("year_first").then("a").otherwise(pl.col("c") + century)
    month = pl.when(month_first).then("a").otherwise("b")
    day = pl.when("year_first").then("c").when(month_first).then("b").otherwise("a")
    digits = fields.select(year.cast(pl.Int32) * 10_000 + month * 100 + day).to_series()
    days = digits.unique().drop_nulls()
    dates = digits.replace_strict(
        days, days.cast(pl.String).str.to_date("%Y%m%d", strict=False), default=None
    )
    refuse(present & dates.is_null(), "is not a day in the calendar.")
    return _seconds(dates.cast(pl.Date)) + _floats(clock)
