"""The key of a QTI item, found by trying answers on the item's own marking rules.

Exporters write the same rules in many ways, but all of them give the same marks.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from kenloom.authoring.material import Fields
from kenloom.grading.fields import MAX_OPTIONS
from kenloom.importers.banks import keys
from kenloom.importers.banks.keys import Answer
from kenloom.importers.banks.question import NO_KEY, BankQuestion, Unsupported
from kenloom.language import tr

Values = tuple[str, ...]
Responses = Mapping[str, Values]

_UNFORESEEN = {"text": "\0", "number": "-987654321.123"}
_JUST_INSIDE = Decimal("0.999")
_ROUGHLY = tr("Full marks are as in the source, but part marks differ.")


class Marking(NamedTuple):
    score: float
    feedback: Sequence[str]


@dataclass
class Slot:
    """One thing that the learner gives."""

    response: str
    kind: str
    """choice, choices, order, text or number."""
    right: Values
    """The source's own idea of the right answer, if it states one."""
    options: dict[str, str] = field(default_factory=dict)
    """Markdown, by the value that picking it gives."""
    typed: list[Answer] = field(default_factory=list)
    """The answers that the rules look for."""
    cased: bool = False
    label: str = ""


class Prober:
    def __init__(
        self, question: BankQuestion, slots: Sequence[Slot], mark: Callable[[Responses], Marking]
    ) -> None:
        if any(len(each) > MAX_OPTIONS for s in slots for each in (slots, s.options, s.typed)):
            raise Unsupported(
                tr("It has over {max_options} options or parts.", max_options=MAX_OPTIONS)
            )
        self.question, self.slots, self.mark = question, slots, mark
        self.best = [slot.right for slot in slots]
        for at, slot in enumerate(slots):
            if slot.kind not in ("choices", "order"):
                tries = [slot.right[:1], *((v,) for v in slot.options or self._texts(slot))]
                self.best[at] = max(tries, key=lambda values: self._with(at, values).score)
        self.top = self._with(0, self.best[0]).score
        if self.top <= 0:
            raise Unsupported(NO_KEY)
        self.floors = [self._with(at, self._miss(s)).score for at, s in enumerate(slots)]
        self.varying = [self._varying(at) for at in range(len(slots))]

    def single(self) -> Fields:
        """The key and solution of an item with one slot."""
        return self._key(0, self.varying[0]) | self._solution()

    def blanks(self) -> Fields:
        places = Counter(said for varying in self.varying for said in varying)
        weights = self._weights()
        if min(weights) <= 0:
            raise Unsupported(tr("One of its blanks has no right answer."))
        blanks = {}
        for at, weight in enumerate(weights):
            key = self._key(at, {said for said in self.varying[at] if places[said] == 1})
            uneven = max(weights) - min(weights) > 0.01 * self.top
            blanks[str(at + 1)] = key | ({"weight": f"{weight:.6g}"} if uneven else {})
        return {"blanks": blanks} | self._whole({said for said, n in places.items() if n > 1})

    def matching(self) -> Fields:
        pairs = [("", option) for slot in self.slots for option in slot.options.values()]
        weights = [weight for weight in self._weights() if weight > 0]
        for slot, best, floor in zip(self.slots, self.best, self.floors, strict=True):
            if floor < self.top and best:
                pairs.append((slot.label, slot.options.get(best[0], "")))
            elif slot.label:
                self.question.notes.append(tr("What has no match is left out."))
        if weights and max(weights) - min(weights) > 0.01 * self.top:
            self.question.notes.append(_ROUGHLY)
        if any(self.varying):
            self.question.notes.append(tr("The feedback on single pairs is left out."))
        return keys.matching_key(pairs) | self._whole(set())

    @staticmethod
    def _texts(slot: Slot) -> list[str]:
        return [answer.text for answer in slot.typed]

    @staticmethod
    def _miss(slot: Slot) -> Values:
        return (_UNFORESEEN[slot.kind],) if slot.kind in _UNFORESEEN else ()

    def _with(self, at: int, values: Values) -> Marking:
        """The marking of the best answer with one slot changed."""
        responses: dict[str, Values] = defaultdict(tuple)
        for place, slot in enumerate(self.slots):
            responses[slot.response] += values if place == at else self.best[place]
        return self.mark(responses)

    def _varying(self, at: int) -> set[str]:
        """The feedback that depends on this slot."""
        slot = self.slots[at]
        tries = [self.best[at], *((value,) for value in slot.options or self._texts(slot))]
        tries += [] if slot.kind == "choice" else [self._miss(slot)]
        said = [set(self._with(at, values).feedback) for values in tries]
        return set.union(*said) - set.intersection(*said)

    def _solution(self) -> Fields:
        varying = set().union(*self.varying)
        said = self._with(0, self.best[0]).feedback
        return {"solution": "\n\n".join(text for text in said if text not in varying)}

    def _is_strict(self) -> bool:
        return len(self.slots) > 1 and max(self.floors) <= 0

    def _weights(self) -> list[float]:
        weights = [self.top - floor for floor in self.floors]
        if not self._is_strict() and abs(sum(weights) - self.top) > 0.02 * self.top:
            self.question.notes.append(_ROUGHLY)
        return weights

    def _whole(self, shared: set[str]) -> Fields:
        right, wrong = (
            "\n\n".join(text for text in self._with(0, values).feedback if text in shared)
            for values in (self.best[0], self._miss(self.slots[0]))
        )
        key = {"form": "all-or-nothing"} if self._is_strict() else {}
        return keys.with_outcomes(key, right=right, partly=wrong, wrong=wrong) | self._solution()

    def _key(self, at: int, own: set[str]) -> Fields:
        slot, floor = self.slots[at], self.floors[at]
        if floor >= self.top:
            raise Unsupported(tr("Every answer is right, so it tells nothing about the learner."))

        def tried(text: str, *values: str) -> Answer:
            score, feedback = min(self._with(at, (value,)) for value in values)
            said = "\n\n".join(entry for entry in feedback if entry in own)
            return Answer(text, round((score - floor) / (self.top - floor), 7), said)

        if slot.kind == "choice":
            return keys.choice_key(tried(text, value) for value, text in slot.options.items())
        if slot.kind == "choices":
            return self._several(slot)
        if slot.kind == "order":
            return self._order(slot)
        answers = [
            tried(a.text, *_edges(a))._replace(tolerance=a.tolerance)
            for a in dict.fromkeys(slot.typed)
        ]
        answers.sort(key=lambda answer: -answer.credit)
        answers.append(tried(keys.ANYTHING, *self._miss(slot)))
        if slot.kind == "number":
            return keys.number_key(answers)
        return keys.text_key(answers, cased=slot.cased, stars=False)

    def _several(self, slot: Slot) -> Fields:
        best, silent = self.best[0], self._with(0, ()).feedback
        answers, changed = [], []
        for value, text in slot.options.items():
            alone = self._with(0, (value,))
            toggled = tuple(v for v in slot.options if (v in best) != (v == value))
            changed.append(self._with(0, toggled).score)
            credit = alone.score if value in best else changed[-1] - self.top
            said = "\n\n".join(entry for entry in alone.feedback if entry not in silent)
            answers.append(Answer(text, credit / self.top, said))
        earned = sum(answer.credit for answer in answers if answer.credit > 0)
        if max(changed, default=0) <= 0 or not earned:
            ticks = zip(slot.options, answers, strict=True)
            answers = [answer._replace(credit=value in best) for value, answer in ticks]
            return keys.choice_key(answers, several=True, strict=True)
        if earned < 0.98:
            self.question.notes.append(_ROUGHLY)
            answers = [a._replace(credit=a.credit / earned) for a in answers]
        return keys.choice_key(answers, several=True)

    def _order(self, slot: Slot) -> Fields:
        best = self.best[0]
        if sorted(best) != sorted(slot.options) or len(best) < 2:
            raise Unsupported(tr("Only some of its entries are to be put in order."))
        key: Fields = {"order": [slot.options[value] for value in best]}
        if self._with(0, (best[1], best[0], *best[2:])).score > 0:
            self.question.notes.append(_ROUGHLY)
            return key
        return key | {"form": "all-or-nothing"}


def _edges(answer: Answer) -> list[str]:
    """A range is tried near its ends, since a better answer may lie in its middle."""
    if not answer.tolerance:
        return [answer.text]
    middle, reach = keys.number(answer.text), answer.tolerance * _JUST_INSIDE
    return [keys.numeral(middle - reach), keys.numeral(middle + reach)]
