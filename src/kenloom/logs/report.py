"""What was read from a log, and what was left out and why."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kenloom.errors import counted

LINES_SHOWN = 5


@dataclass(frozen=True)
class Skipped:
    count: int
    lines: tuple[int, ...]  # the first few


@dataclass(frozen=True)
class Report:
    layout: str
    rows_read: int
    answers_kept: int
    skipped: Mapping[str, Skipped]  # by reason; a wide layout counts cells, not rows
    notes: tuple[str, ...]
    unit: str = "line"  # what `Skipped.lines` count: lines, a sheet's rows, or positions from 0
    skill_models: tuple[str, ...] = ()  # a column of each of DataShop's KC models

    def __str__(self) -> str:
        sentences = [
            f"Read {counted(self.rows_read, 'row')} in the {self.layout} layout "
            f"and kept {counted(self.answers_kept, 'answer')}."
        ]
        for reason, skipped in self.skipped.items():
            unit = self.unit if len(skipped.lines) == 1 else f"{self.unit}s"
            lines = ", ".join(map(str, skipped.lines))
            more = ", ..." if skipped.count > len(skipped.lines) == LINES_SHOWN else ""
            sentences.append(f"Skipped {skipped.count:,}: {reason} ({unit} {lines}{more}).")
        return "\n".join([*sentences, *self.notes])


class Tally:
    """Tracks which candidate answers are still kept. Each is skipped for one reason at most."""

    def __init__(self, lines: NDArray[np.integer]) -> None:
        self.lines = lines
        self.kept = np.ones(len(lines), bool)
        self.skipped: dict[str, Skipped] = {}
        self.notes: list[str] = []

    def skip(self, where: NDArray[np.bool_], reason: str) -> None:
        if (where := where & self.kept).any():
            lines = np.unique(self.lines[where])[:LINES_SHOWN]
            self.skipped[reason] = Skipped(int(where.sum()), tuple(lines.tolist()))
            self.kept &= ~where


def listed(names: list[str], most: int = 12) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + more
