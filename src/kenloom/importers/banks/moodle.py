"""What GIFT, Moodle XML and cloze text share."""

import re

from kenloom.authoring.material import Fields
from kenloom.importers.banks.keys import Answer, between, number
from kenloom.importers.banks.question import BankQuestion
from kenloom.importers.outline import Heading
from kenloom.language import tr

_WEIGHT = re.compile(r"\s*%([-+]?\d{1,3}(?:[.,]\d{0,20})?)%")
MAX_DEPTH = 20


def category(path: str) -> Heading:
    """A path less the levels that Moodle adds. A doubled slash is part of a name."""
    names = (" ".join(n.replace("\0", "/").split()) for n in path.replace("//", "\0").split("/"))
    own = [name for name in names if name and not re.fullmatch(r"\$\w+\$", name)]
    return tuple(name.removeprefix("Default for ") for name in own[own[:1] == ["top"] :])[
        :MAX_DEPTH
    ]


def ordering(entries: list[str], all_or_nothing: bool, question: BankQuestion) -> Fields:
    if all_or_nothing:
        return {"order": entries, "form": "all-or-nothing"}
    question.notes.append(tr("A partly right order is marked by its pairs, not as Moodle does."))
    return {"order": entries}


def weighted(text: str, default: float) -> tuple[float, str]:
    """The credit of an answer that may start `%50%`, and the rest of it."""
    found = _WEIGHT.match(text)
    return (float(number(found[1])) / 100, text[found.end() :]) if found else (default, text)


def numeric(text: str, credit: float, feedback: str) -> Answer:
    """`3`, `3:0.5` or `2.5..3.5`."""
    low, dots, high = text.partition("..")
    if dots:
        return between(number(low), number(high), credit, feedback)
    value, _, tolerance = text.partition(":")
    return Answer(value.strip(), credit, feedback, number(tolerance.strip() or "0"))
