"""A bank's answers, each with its credit and feedback, as the key fields of an item."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from kenloom.authoring.material import Fields
from kenloom.grading.text import FORMS, TextKey
from kenloom.importers.banks.question import NO_KEY, Unsupported
from kenloom.language import tr

_NUMBER = re.compile(r"[-+]?(?:\d{1,60}(?:[.,]\d{0,60})?|[.,]\d{1,60})(?:[eE][-+]?\d{1,3})?", re.A)
ANYTHING = "*"


class Answer(NamedTuple):
    text: str
    credit: float
    feedback: str = ""
    tolerance: Decimal = Decimal(0)
    relative: bool = False
    """Whether the tolerance is a share of the answer."""

    @property
    def margin(self) -> str:
        """The tolerance, as a key writes it."""
        size = abs(self.tolerance)
        return f"{numeral(size * 100)}%" if self.relative and size else numeral(size)


def number(text: str) -> Decimal:
    if not _NUMBER.fullmatch(tidy := text.strip().replace("−", "-")):
        raise Unsupported(tr("{text!r} is not a number.", text=text.strip()[:40]))
    return Decimal(tidy.replace(",", "."))


def numeral(value: Decimal) -> str:
    value = value.normalize() + 0  # Adding drops the sign of a zero.
    return f"{value:f}" if -9 < value.adjusted() < 21 else f"{value.normalize():e}"


def between(low: Decimal, high: Decimal, credit: float = 1, feedback: str = "") -> Answer:
    return Answer(numeral((low + high) / 2), credit, feedback, abs(high - low) / 2)


def choice_key(answers: Iterable[Answer], *, several: bool = False, strict: bool = False) -> Fields:
    options: dict[str, Answer] = {}
    for answer in answers:
        if not answer.text and answer.credit > 0:
            raise Unsupported(tr("A right option is empty."))
        if answer.text and options.setdefault(answer.text, answer).credit != answer.credit:
            raise Unsupported(
                tr("The option {text!r} is there twice, with two marks.", text=answer.text[:40])
            )
    credits = [option.credit for option in options.values()]
    if (sum(c for c in credits if c > 0) if several else max(credits, default=0)) < 0.98:
        raise Unsupported(NO_KEY)
    right = [text for text, option in options.items() if option.credit > 0]
    key: Fields
    if several and strict:
        key = {"choices": list(options), "answer": right, "form": "all-or-nothing"}
    elif not several and len(right) == 1:
        key = {"choices": list(options), "answer": right[0]}
    else:
        key = {"choices": {text: _percent(option.credit) for text, option in options.items()}}
        if several and sum(c for c in credits if c > 0) >= 1 and max(credits) > 0.5:
            key["form"] = "several"
    said = [{"answer": text, "say": o.feedback} for text, o in options.items() if o.feedback]
    return with_remarks(key, said)


def true_false_key(truth: bool, if_right: str = "", if_wrong: str = "") -> Fields:
    return with_outcomes({"answer": "true" if truth else "false"}, right=if_right, wrong=if_wrong)


def text_key(answers: Sequence[Answer], *, cased: bool, stars: bool) -> Fields:
    """With `stars`, a * stands for any text, and \\* for a star."""
    wild = stars and any(re.search(r"(?<!\\)\*", a.text) for a in answers if _is_particular(a))
    if stars:
        if any(answer.text == ANYTHING and answer.credit >= 1 for answer in answers):
            raise Unsupported(tr("Every answer is right, so it tells nothing about the learner."))
        if not wild:
            answers = [answer._replace(text=answer.text.replace(r"\*", "*")) for answer in answers]
    punctuated = _differ_in_punctuation(answers, cased, wild)
    forms = [form for form, used in zip(FORMS, (cased, wild, punctuated), strict=True) if used]
    return _typed_key("text", answers, {"form": forms} if forms else {})


def number_key(answers: Sequence[Answer], *, varied: bool = False) -> Fields:
    """If `varied`, the answers stand for formulas."""
    if any(answer.text == ANYTHING and answer.credit > 0 for answer in answers):
        raise Unsupported(tr("Any number at all earns marks."))
    tidy = [
        a if varied or a.text == ANYTHING else a._replace(text=numeral(number(a.text)))
        for a in answers
    ]
    return _typed_key("number", tidy, {})


def matching_key(pairs: Iterable[tuple[str, str]]) -> Fields:
    """A pair with no first half is a distractor."""
    matches: dict[str, str] = {}
    others = []
    for label, match in pairs:
        if not label:
            others.append(match)
        elif matches.setdefault(label, match) != match:
            raise Unsupported(tr("{label!r} has two different matches.", label=label[:40]))
    distractors = [text for text in dict.fromkeys(others) if text and text not in matches.values()]
    return {"matches": matches} | ({"distractors": distractors} if distractors else {})


def with_outcomes(key: Fields, **said: str) -> Fields:
    """Adds what is said of any answer that is `right`, `partly` right or `wrong`."""
    graded = isinstance(key.get("choices"), dict) or key.keys() & {"matches", "order", "blanks"}
    if not graded and not any("score" in remark for remark in key.get("feedback", ())):
        said.pop("partly", None)
    return with_remarks(key, [{"when": when, "say": say} for when, say in said.items() if say])


def with_remarks(key: Fields, remarks: list[Fields]) -> Fields:
    return key | {"feedback": [*key.get("feedback", ()), *remarks]} if remarks else key


def _is_particular(answer: Answer) -> bool:
    return answer.text != ANYTHING or answer.credit > 0


def _typed_key(kind: str, answers: Sequence[Answer], more: Fields) -> Fields:
    particular = [answer for answer in answers if answer.text and _is_particular(answer)]
    if not (right := [answer for answer in particular if answer.credit >= 1]):
        raise Unsupported(NO_KEY)
    tolerance = right[0].margin
    accepted = list(dict.fromkeys(a.text for a in right if a.margin == tolerance))
    key = {kind: accepted if len(accepted) > 1 else accepted[0]} | more
    if right[0].tolerance:
        key["tolerance"] = tolerance
    # A bank takes the first answer that fits. That matters where a response can fit several.
    ordered = list(dict.fromkeys(particular))
    overlap = "wildcard" in more.get("form", ()) or any(a.tolerance for a in ordered)
    before = ordered[: max(map(ordered.index, right))]
    first = len(before) if overlap and any(answer.credit < 1 for answer in before) else 0
    earning = max(at for at, answer in enumerate(ordered) if answer.credit > 0) if overlap else 0
    remarks = []
    for at, answer in enumerate(ordered):
        remark = {"answer": answer.text}
        if answer.margin != tolerance:
            remark["tolerance"] = answer.margin
        differs = answer.credit < 1 or answer.margin != tolerance
        if at < first or (differs and (answer.credit > 0 or at < earning)):
            remark["score"] = _percent(max(answer.credit, 0))
        if at < first:
            remark["first"] = "true"
        if answer.feedback or "score" in remark:
            remarks.append(remark | ({"say": answer.feedback} if answer.feedback else {}))
    otherwise = next((a.feedback for a in answers if not _is_particular(a)), "")
    return with_outcomes(with_remarks(key, remarks), wrong=otherwise)


def _differ_in_punctuation(answers: Sequence[Answer], cased: bool, wild: bool) -> bool:
    """Whether a lesser answer would pass for a right one, as "He left" for "He left." would."""
    right = tuple(answer.text for answer in answers if answer.credit >= 1)
    loose, strict = (TextKey(right, cased, wild, punctuated) for punctuated in (False, True))
    lesser = (answer.text for answer in answers if answer.credit < 1)
    return any(loose.grade(text).score != strict.grade(text).score for text in lesser)


def _percent(credit: float) -> str:
    return f"{100 * max(-1, min(1, credit)):.6g}%"
