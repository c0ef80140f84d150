"""An item's `bugs`, and which misconceptions a response to it shows."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kenloom.conditions import Value
from kenloom.conditions.operations import bounded
from kenloom.course.audience import BuggyAnswer, Misconception
from kenloom.course.fields import Fields
from kenloom.course.item import Item
from kenloom.course.sentences import places
from kenloom.errors import did_you_mean
from kenloom.grading import BadKey, Key, Response
from kenloom.grading.choice import ChoiceKey
from kenloom.grading.code import CodeKey
from kenloom.grading.item_keys import bare, code_in
from kenloom.grading.literals import style
from kenloom.grading.maths import MathsKey, read_maths_key
from kenloom.grading.numerals import AUTHORS, Numerals, spell
from kenloom.grading.output import OutputKey
from kenloom.grading.parser import parse
from kenloom.grading.text import TextKey
from kenloom.grading.tokens import Unreadable
from kenloom.grading.values import value
from kenloom.language import tr

Misconceptions = Mapping[str, Misconception]

DIAGNOSTIC_DIFFICULTY = 0.8
# The difficulties of enough generated tasks to meet each bug that a generator knows.
_SAMPLES = (0.1, 0.5, 1.0, *[DIAGNOSTIC_DIFFICULTY] * 5)
# A constraint is relevant to only some responses.
CONSTRAINT_POWER = 0.3
# A program can be wrong in many ways, and a test sees a misconception in only some.
TEST_POWER = 0.5


class Signs(NamedTuple):
    """What one response says of the misconceptions."""

    listed: dict[frozenset[str], bool | None]
    """For each bug or pair with an answer of its own: whether this is it; None if that is right."""
    broken: dict[str, bool]
    """For each constraint that is relevant: whether the response breaks it."""

    @property
    def explanations(self) -> list[frozenset[str]]:
        shown = [bugs for bugs, matches in self.listed.items() if matches]
        return shown + [frozenset([name]) for name, broken in self.broken.items() if broken]


def takes_bugs(key: Key | None) -> bool:
    return isinstance(bare(key), ChoiceKey | TextKey | OutputKey | MathsKey)


def typed_number(key: Key | None, text: str) -> float | None:
    """The value of a response, where the question asks for a number to be typed."""
    plain = bare(key)
    if isinstance(plain, MathsKey) and plain.kind == "number":
        return _number(text, plain.numerals)
    return None


def read_bugs(fields: Fields, key: Key | None) -> tuple[BuggyAnswer, ...]:
    reading, node = fields.reading, fields.given.get("bugs")
    written = reading.mapping(node, "`bugs`")
    if code := code_in(key):
        if node and written:
            reading.error(node, tr("With `code`, put `bugs` in the test that shows them."))
        reading.bugs += [(name, fields.given["code"]) for name in _tested_for(code)]
        return ()
    if node is None or not written:
        return ()
    if not takes_bugs(key):
        if fields.understood:
            reading.error(node, tr("`bugs` needs a key with choices, or with one typed answer."))
        return ()
    answers, bugs = Fields(reading, node, "`bugs`", written), []
    for label, place in written.items():
        names = frozenset(name.strip() for name in label.split("+"))
        reading.bugs += [(name, place) for name in names]
        if len(names) > 2 or not answers.entries(label):
            reading.error(place, tr("Write `bug: its answer`, or `one + other: their answer`."))
        for entry in answers.entries(label):
            if answer := reading.text(entry, tr("a bug's answer")):
                bugs.append(BuggyAnswer(names, answer))
    return tuple(bugs)


def fault_in(bug: BuggyAnswer, key: Key) -> str:
    """Why a written item's bug could never show, if so."""
    plain = bare(key)
    if isinstance(plain, ChoiceKey) and plain.place(bug.answer) is None:
        return tr(
            "{answer!r} is not one of the choices.{advice}",
            answer=bug.answer,
            advice=did_you_mean(bug.answer, plain.options),
        )
    if isinstance(plain, MathsKey) and _maths_key(plain.kind, bug.answer) is None:
        return tr(
            "The bug's answer {answer!r} cannot be read as a `{kind}`.",
            answer=bug.answer,
            kind=plain.kind,
        )
    if len(bug.misconceptions) == 1 and _matches(plain, bug.answer, key.answer):
        return tr("The bug's answer {answer!r} is a right answer.", answer=bug.answer)
    return ""


def signs(
    defined: Misconceptions,
    item: Item,
    response: Response | None,
    *,
    right: bool,
    tested: Collection[str] = (),
) -> Signs:
    """`item` is as it was asked, and no response stands for its key's. No code is run.

    `tested` are the bugs that a program's tests showed. A generator may know bugs that the course
    does not list.
    """
    listed: dict[frozenset[str], bool | None] = {}
    if (key := bare(item.key)) is None:
        return Signs(listed, {})
    if isinstance(key, CodeKey):
        named = (name for name in _tested_for(key) if name in defined)
        return Signs({frozenset([name]): not right and name in tested for name in named}, {})
    answer = _known_answer(key, response if right else None)
    response = answer if response is None else response
    if response is None:
        return Signs(listed, {})
    for bug in item.bugs:
        names = bug.misconceptions
        if listed.get(names) or not defined.keys() >= names:
            continue
        if answer is not None and _matches(key, bug.answer, answer):
            listed.setdefault(names, None)
        else:
            listed[names] = not right and _matches(key, bug.answer, response)
    constraints = _constraints(defined, item)
    facts = _facts(item.id, key, response, answer) if constraints else {}
    broken = {m.id: b and not right for m in constraints if (b := _breaks(m, facts)) is not None}
    return Signs(listed, broken)


def shown_by(
    defined: Misconceptions, item: Item, task_of: Callable[[str, float, int], Item]
) -> dict[str, float]:
    """How surely an answer to the item shows each misconception, and tells it from the others."""
    if not item.presentable:
        return {}
    if code := code_in(item.example.key):
        return {name: TEST_POWER for name in _tested_for(code) if name in defined}
    tasks = [item]
    if item.generated and any(set(m.concepts) & set(item.concepts) for m in defined.values()):
        tasks = [task_of(item.id, shown, seed) for seed, shown in enumerate(_SAMPLES)]
    powers = dict.fromkeys((m.id for m in _constraints(defined, item)), CONSTRAINT_POWER)
    for task in tasks:
        alone = [bug for bug in task.bugs if len(bug.misconceptions) == 1]
        sharing = Counter(bug.answer for bug in alone)
        for bug in alone:
            for name in bug.misconceptions & defined.keys():
                power = powers.get(name, 0.0) + 1.0 / sharing[bug.answer] / len(tasks)
                powers[name] = min(1.0, power)
    return powers


def as_written(key: Key | None, response: Response) -> str:
    """The response as text, with options by their wording and in the item's order."""
    if isinstance(plain := bare(key), ChoiceKey):
        picked = sorted(place for place in plain.places(response) if place is not None)
        return "; ".join(plain.options[place] for place in picked)
    parts = response if isinstance(response, list | tuple) else [response]
    return "; ".join(" ".join(spell(part).split()) for part in parts)


def _known_answer(key: Key, right_response: Response | None) -> Response | None:
    """Without running a question's code, what it prints is known only from a right response."""
    return right_response if isinstance(key, OutputKey) else key.answer


def _constraints(defined: Misconceptions, item: Item) -> list[Misconception]:
    constraints = (m for m in defined.values() if m.satisfied)
    return [m for m in constraints if not set(m.concepts).isdisjoint(item.concepts)]


def _tested_for(code: CodeKey) -> list[str]:
    return [name for test in code.tests for name, _ in test.bugs]


def _matches(key: Key | None, answer: str, response: Response) -> bool:
    if isinstance(key, OutputKey):
        key = key.text
    if isinstance(key, ChoiceKey):
        return key.place(answer) in key.places(response) - {None}
    if isinstance(key, TextKey):
        return replace(key, accepted=(answer,)).grade(response).score == 1
    if not isinstance(key, MathsKey):
        return False
    plain = isinstance(response, str) and response.isdecimal() and answer.isdecimal()
    if plain and not (key.tolerance.absolute or key.tolerance.relative):
        # A procedure has dozens of answers, nearly all whole numbers.
        return str(response).lstrip("0") == answer.lstrip("0")
    if (own := _maths_key(key.kind, answer)) is None:
        return False
    return replace(own, numerals=key.numerals, tolerance=key.tolerance).grade(response).score == 1


@lru_cache(maxsize=4096)
def _maths_key(kind: str, answer: str) -> MathsKey | None:
    try:
        return read_maths_key(kind, {kind: answer}, "", "en")
    except BadKey:
        return None


def _facts(item: str, key: Key, response: Response, known: Response | None) -> dict[str, Value]:
    given = as_written(key, response)
    facts: dict[str, Value] = {"item": item, "response": given}
    if known is None:
        return facts
    facts["key"] = answer = as_written(key, known)
    numerals = key.numerals if isinstance(key, MathsKey) else AUTHORS
    number, right = _number(given, numerals), _number(answer, numerals)
    if number is not None and right is not None:
        facts |= {"number": number, "answer": right}
    return facts


def _number(text: str, numerals: Numerals) -> float | None:
    try:
        tree = parse(text, numerals)
    except Unreadable:
        return None
    amount = value(tree, {}) if style(tree) else None
    return None if amount is None or isinstance(amount, complex) else bounded(amount)  # type: ignore[arg-type]


def _breaks(constraint: Misconception, facts: dict[str, Value]) -> bool | None:
    """None where the constraint is not relevant."""
    relevant, satisfied = constraint.relevant, constraint.satisfied
    readable = {*facts, "needs", "placed"}
    if any(each and not each.names <= readable for each in (relevant, satisfied)):
        return None

    def look_up(name: str, mark: str = "") -> Value:
        if not mark:
            return facts[name]
        wanted = places(mark, str(facts["key"]))
        return bool(wanted) if name == "needs" else wanted == places(mark, str(facts["response"]))

    if satisfied is None or (relevant and not relevant(look_up)):
        return None
    return not satisfied(look_up)
