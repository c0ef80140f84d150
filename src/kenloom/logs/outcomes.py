"""Cells to scores. Zero, missing and unreadable are three different things."""

import math
import re
import unicodedata
from collections.abc import Mapping

import numpy as np
import polars as pl
from numpy.typing import NDArray

from kenloom.logs.labels import labels_of
from kenloom.tables.reading import Table

MISSING = ("", "-", "–", ".", "na", "n/a", "#n/a", "nan", "null", "none")
WORDS = (
    dict.fromkeys(MISSING, math.nan)
    | dict.fromkeys(("true", "t", "yes", "y", "correct", "right", "wahr", "vrai"), 1.0)
    | dict.fromkeys(("false", "f", "no", "n", "incorrect", "wrong", "falsch", "faux"), 0.0)
)
# Moodle puts an apostrophe before a minus sign, lest a spreadsheet take it for a formula.
NUMBER = re.compile(r"'?([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?) ?(%?)")


def numbers_of(cells: pl.Series, words: Mapping[str, float] = WORDS) -> NDArray[np.float64]:
    """Each cell's number: NaN where it is missing, and infinite where it is unreadable."""
    if cells.dtype.is_numeric() or cells.dtype == pl.Boolean:
        return cells.cast(pl.Float64).to_numpy(writable=True)
    texts = labels_of(cells)
    return np.array([number_of(text, words) for text in texts.names], float)[texts.codes]


def number_of(text: str, words: Mapping[str, float] = WORDS) -> float:
    text = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    if found := NUMBER.fullmatch(text):
        return float(found[1].replace(",", ".")) / (100 if found[2] else 1)
    return words.get(text, math.inf)


def is_prose(numbers: NDArray[np.float64]) -> bool:
    """Whether a column holds only words, as one of names or remarks does."""
    return bool(np.isinf(numbers).any() and not np.isfinite(numbers).any())


def check_scores(
    table: Table, column: int, scores: NDArray[np.float64], kept: NDArray[np.bool_], fix: str = ""
) -> None:
    """Refuse the first kept cell that is neither missing nor within 0..1."""
    if (bad := ((scores < 0) | (scores > 1)) & kept).any():
        row = int(bad.argmax())
        if np.isinf(scores[row]):
            problem = "is not an outcome. Write a number from 0 to 1, true or false, or nothing."
        else:
            problem = "is outside 0 to 1. Divide marks by their maximum; leave no answer blank."
        raise table.error(column, row, problem + fix)
