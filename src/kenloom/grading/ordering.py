"""A key for putting entries in order."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb, factorial

from kenloom.grading.fields import MAX_OPTIONS, Fields, Kind, is_all_or_nothing, read_texts
from kenloom.grading.key import BadKey, Response, Result
from kenloom.grading.numerals import spell
from kenloom.grading.parts import as_list, neutral_order
from kenloom.language import tr


@dataclass(frozen=True)
class OrderKey:
    """The score is Kendall's tau, at least 0: pairs in the right order, less those reversed."""

    answer: tuple[str, ...]
    all_or_nothing: bool = False

    kind = "ordering"
    parts = ()

    @cached_property
    def options(self) -> tuple[str, ...]:
        return neutral_order(self.answer)

    @cached_property
    def guess(self) -> float:
        if self.all_or_nothing:
            return 1 / factorial(len(self.answer))
        # The chance of each number of reversed pairs, as the entries are placed one by one.
        chances = [1.0]
        for placed in range(2, len(self.answer) + 1):
            chances = [
                sum(chances[max(0, total - placed + 1) : total + 1]) / placed
                for total in range(len(chances) + placed - 1)
            ]
        return sum(chance * self._score(total) for total, chance in enumerate(chances))

    @property
    def shown(self) -> str:
        return " → ".join(self.answer)

    def preview(self, response: str) -> Result:
        return Result(None)

    def grade(self, response: Response) -> Result:
        by_position = dict(enumerate(self.options))
        entries = [
            by_position.get(pick, "") if type(pick) is int else spell(pick).strip()
            for pick in as_list(response)
        ]
        if sorted(entries) != sorted(self.answer):
            return Result(None, tr("Give each entry a place of its own."))
        ranks = map(self.answer.index, entries)
        return Result(self._score(sum(a > b for a, b in combinations(ranks, 2))))

    def _score(self, reversed_pairs: int) -> float:
        if self.all_or_nothing:
            return float(not reversed_pairs)
        return max(0.0, 1 - 2 * reversed_pairs / comb(len(self.answer), 2))


def _read(fields: Fields, prompt: str, language: str) -> OrderKey:
    entries = read_texts(fields, "order")
    if not 2 <= len(set(entries)) == len(entries) <= MAX_OPTIONS:
        raise BadKey(
            "order", tr("`order` needs a list of 2 to {most} different entries.", most=MAX_OPTIONS)
        )
    return OrderKey(entries, is_all_or_nothing(fields, "order"))


ORDERING = Kind("order", ("form",), _read)
