"""A key for picking one option, or several."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from string import ascii_lowercase

from kenloom.errors import did_you_mean
from kenloom.grading.fields import (
    ALL_OR_NOTHING,
    MAX_OPTIONS,
    Fields,
    Kind,
    read_amount,
    read_forms,
    read_texts,
)
from kenloom.grading.key import BadKey, Response, Result
from kenloom.grading.numerals import spell
from kenloom.language import tr

TWO_WAY = (("True", "False"), ("Yes", "No"))
# As messages, these are shown in the reader's language, and are graded and stored in English.
_SUPPLIED: dict[str, str] = {word: word for word in (tr("True"), tr("False"), tr("Yes"), tr("No"))}


@dataclass(frozen=True)
class ChoiceKey:
    """The score is the sum of the picked options' credits, kept between 0 and 1."""

    options: tuple[str, ...]
    credits: tuple[Fraction, ...]
    several: bool = False
    all_or_nothing: bool = False

    parts = ()

    @property
    def kind(self) -> str:
        return "choices" if self.several else "choice"

    @cached_property
    def guess(self) -> float:
        if not self.several:
            return sum(map(_score, self.credits)) / len(self.credits)
        if self.all_or_nothing:
            return 0.5 ** len(self.credits)
        # The chance of each total when a coin decides every option. Rounding keeps them few.
        chances = {0.0: 1.0}
        for credit in map(float, self.credits):
            after: dict[float, float] = defaultdict(float)
            for total, chance in chances.items():
                after[total] += chance / 2
                after[round(total + credit, 3)] += chance / 2
            chances = after
        return sum(chance * _score(total) for total, chance in chances.items())

    @property
    def answer(self) -> str | tuple[str, ...]:
        if not self.several:
            return self.options[self.credits.index(max(self.credits))]
        return tuple(o for o, credit in zip(self.options, self.credits, strict=True) if credit > 0)

    @property
    def shown(self) -> str:
        answer = self.answer
        return answer if isinstance(answer, str) else "; ".join(answer)

    def preview(self, response: str) -> Result:
        return Result(None)

    def grade(self, response: Response) -> Result:
        places = self.places(response)
        if not places:
            return Result(None, tr("Pick an answer first."))
        if None in places:
            return Result(None, tr("That is not one of the options."))
        if len(places) > 1 and not self.several:
            return Result(None, tr("Pick just one option."))
        if self.all_or_nothing:
            return Result(float(places == {at for at, c in enumerate(self.credits) if c > 0}))
        score = _score(sum(credit for at, credit in enumerate(self.credits) if at in places))
        return Result(score, tr("That is partly right.") if 0 < score < 1 else "")

    def places(self, response: Response) -> set[int | None]:
        """The positions picked, with None for anything that is not an option."""
        picks = response if isinstance(response, list | tuple | set | frozenset) else [response]
        return {self.place(pick) for pick in picks if pick not in ("", None)}

    def place(self, pick: object) -> int | None:
        if isinstance(pick, int) and not isinstance(pick, bool):
            return pick if 0 <= pick < len(self.options) else None
        text = spell(pick).strip()
        if text in self.options:
            return self.options.index(text)
        alike = [at for at, option in enumerate(self.options) if option.lower() == text.lower()]
        return alike[0] if len(alike) == 1 else None


def option_letter(position: int) -> str:
    """a to z, then aa, as a browser letters a list."""
    rounds, letter = divmod(position, len(ascii_lowercase))
    return (option_letter(rounds - 1) if rounds else "") + ascii_lowercase[letter]


def _score(credit: Fraction | float) -> float:
    return float(min(1, max(0, credit)))


def _read(fields: Fields, prompt: str, language: str) -> ChoiceKey:
    forms = read_forms(fields, "choices", ["several", ALL_OR_NOTHING])
    key = _choice_key(fields, several=bool(forms))
    return replace(key, all_or_nothing=ALL_OR_NOTHING in forms)


def _choice_key(fields: Fields, *, several: bool) -> ChoiceKey:
    if "choices" not in fields:
        return _two_way_key(spell(fields["answer"]))
    choices = fields["choices"]
    options = read_texts(
        {"choices": [*choices] if isinstance(choices, Mapping) else choices}, "choices"
    )
    if not 2 <= len(options) <= MAX_OPTIONS:
        raise BadKey(
            "choices", tr("`choices` needs a list of 2 to {most} options.", most=MAX_OPTIONS)
        )
    for option in options:
        if options.count(option) > 1:
            raise BadKey("choices", tr("The option {option!r} is listed twice.", option=option))
    if isinstance(choices, Mapping):
        if "answer" in fields:
            raise BadKey("answer", tr("Options with credits need no `answer`."))
        credits = [read_amount("choices", credit)[0] for credit in choices.values()]
        return _weighted_key(options, credits, several)
    if "answer" not in fields:
        raise BadKey(
            "choices", tr("`choices` needs an `answer`: the right option, or a list of them.")
        )
    right = set(read_texts(fields, "answer"))
    for answer in sorted(right - set(options)):
        advice = did_you_mean(answer, options)
        raise BadKey(
            "answer",
            tr(
                "The answer {answer!r} is not one of the choices.{advice}",
                answer=answer,
                advice=advice,
            ),
        )
    several = several or isinstance(fields["answer"], list | tuple)
    # The wrong options cost as much as the right ones earn, so ticking everything scores nothing.
    earned, lost = Fraction(1, len(right)), Fraction(-several, len(options) - len(right) or 1)
    return ChoiceKey(options, tuple(earned if o in right else lost for o in options), several)


def _two_way_key(answer: str) -> ChoiceKey:
    for options in TWO_WAY:
        if answer.capitalize() in options:
            credits = tuple(Fraction(option == answer.capitalize()) for option in options)
            return ChoiceKey(tuple(_SUPPLIED[option] for option in options), credits)
    raise BadKey(
        "answer",
        tr(
            "Without `choices`, `answer` is true, false, yes or no. For a typed answer use "
            "`text`, `number`, `expression` or `equation`."
        ),
    )


def _weighted_key(options: tuple[str, ...], credits: list[Fraction], several: bool) -> ChoiceKey:
    if any(abs(credit) > 1 for credit in credits):
        raise BadKey("choices", tr("A credit is between -1 and 1. For per cent, write 50%."))
    if 1 in credits and not several:
        return ChoiceKey(options, tuple(credits))
    total = sum((credit for credit in credits if credit > 0), Fraction(0))
    if several and total >= 1:
        return ChoiceKey(options, tuple(credits), several=True)
    # Thirds are written 33% or 0.333, and must still add up to full marks.
    if abs(total - 1) > Fraction(2, 100):
        raise BadKey(
            "choices",
            tr(
                "One option must earn 1, or the positive credits add up to 1, not {total:g}.",
                total=float(total),
            ),
        )
    return ChoiceKey(options, tuple(c / total if c > 0 else c for c in credits), several=True)


CHOICE = Kind("choices", ("answer", "form"), _read, single=True, alone="answer")
