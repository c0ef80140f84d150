"""Wrong answers and wrong methods that many learners share and no bug explains, as in ASSERT."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

import numpy as np

from kenloom.course.bugs import as_written, signs, typed_number
from kenloom.course.content import Course, Item
from kenloom.errors import KenloomError
from kenloom.events import Answer, Event
from kenloom.grading import code_in
from kenloom.profile.formulas import MOST_NAMES, shared_formulas
from kenloom.profile.misconceptions import as_asked


@dataclass(frozen=True, slots=True)
class Candidate:
    item: str
    prompt: str
    response: str
    learners: int
    share: float
    """Of the learners who got this question wrong."""
    formula: str = ""
    """Over a varied question's values. `prompt` and `response` are then one example of it."""

    @property
    def answer(self) -> str:
        """As it would be written in the item's `bugs`."""
        return f"@{{{self.formula}}}" if self.formula else self.response


class _Miss(NamedTuple):
    """A wrong answer that no bug explains."""

    learner: int
    task: Item
    reading: str
    """What alike answers have in common."""
    text: str


def candidate_bugs(
    course: Course, histories: Iterable[Iterable[Event]], min_learners: int = 3
) -> list[Candidate]:
    """`histories` has each learner's events. The commonest candidates come first."""
    if not isinstance(min_learners, int) or min_learners < 1:
        raise KenloomError(f"min_learners must be a whole number from 1, not {min_learners!r}.")
    wrong = defaultdict[str, dict[str, set[int]]](lambda: defaultdict(set))
    misses = defaultdict[str, list[_Miss]](list)
    judged: dict[tuple[str, str, object], tuple[str, str] | None] = {}
    for learner, events in enumerate(histories):
        for event in events:
            if not (isinstance(event, Answer) and event.fresh and event.score < 1):
                continue
            for item in as_asked(course, event) if event.response else ():
                if code_in(item.key):
                    continue  # No two programs are alike as text.
                wrong[item.id][item.prompt].add(learner)
                if (case := (item.id, item.prompt, event.response)) not in judged:
                    judged[case] = _unexplained(course, item, event.response or "")
                if found := judged[case]:
                    misses[item.id].append(_Miss(learner, item, *found))
    candidates = [
        candidate
        for item, its in misses.items()
        for candidate in _of_item(course.all_items[item], its, wrong[item], min_learners)
    ]
    return sorted(candidates, key=lambda each: (-each.learners, -each.share, each.item))


def _of_item(
    item: Item, misses: list[_Miss], wrong: dict[str, set[int]], least: int
) -> Iterator[Candidate]:
    """`wrong` has the learners who got each prompt wrong."""
    explained: set[int] = set()
    for formula, fitted in _methods(item, misses, least):
        explained.update(map(id, fitted))
        count, first = len({miss.learner for miss in fitted}), fitted[0]
        share = count / len(set[int]().union(*wrong.values()))
        yield Candidate(item.id, first.task.prompt, first.text, count, share, formula)
    sharing = defaultdict[tuple[str, str], dict[int, str]](dict)
    for miss in misses:
        if id(miss) not in explained:
            sharing[miss.task.prompt, miss.reading][miss.learner] = miss.text
    for (prompt, _), who in sharing.items():
        if len(who) >= least:
            share = len(who) / len(wrong[prompt])
            yield Candidate(item.id, prompt, min(who.values(), key=len), len(who), share)


def _methods(item: Item, misses: list[_Miss], least: int) -> Iterator[tuple[str, list[_Miss]]]:
    if item.variation is None:
        return
    numbers = [(miss, typed_number(miss.task.key, miss.text)) for miss in misses]
    if len(typed := [miss for miss, number in numbers if number is not None]) < least:
        return
    variables = item.variation.variables
    draws = [
        variables.draw(miss.task.usual_difficulty, Random(0), miss.task.values) for miss in typed
    ]
    columns = {
        name: np.array([float(draw.known[name]) for draw in draws])
        for name in draws[0].known
        if name not in ("difficulty", "pi")
        and all(isinstance(draw.known[name], int | Fraction) for draw in draws)
    }
    # A learner works with the values that the prompt shows.
    shown = sorted(columns, key=lambda name: f"@{{{name}" not in item.prompt)[:MOST_NAMES]
    if not shown:
        return
    given = np.array([number for _, number in numbers if number is not None])
    learners = [miss.learner for miss in typed]
    for formula, fits in shared_formulas({n: columns[n] for n in shown}, given, learners, least):
        yield formula, [miss for miss, fit in zip(typed, fits, strict=True) if fit]


def _unexplained(
    course: Course, item: Item, response: str | tuple[str, ...]
) -> tuple[str, str] | None:
    """What alike answers have in common, and this one as text."""
    result = item.grade(response)
    if (
        result.score in (None, 1)
        or signs(course.misconceptions, item, response, right=False).explanations
    ):
        return None
    text = as_written(item.key, response)
    return result.reading or text.casefold(), text
