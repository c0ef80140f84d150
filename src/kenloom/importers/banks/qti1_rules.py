"""The marking rules of a QTI 1.2 item."""

import operator
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from kenloom.importers.banks.keys import Answer, between, number
from kenloom.importers.banks.probing import Marking, Responses, Values
from kenloom.importers.banks.question import Unsupported
from kenloom.language import tr

_COMPARISONS = {
    "vargt": operator.gt,
    "vargte": operator.ge,
    "varlt": operator.lt,
    "varlte": operator.le,
}


class Rules:
    def __init__(self, item: Element, kinds: Mapping[str, str], feedback: Mapping[str, str]):
        """`kinds` has the kind of each response, and `feedback` the Markdown for each id."""
        self.rules = item.findall("resprocessing/respcondition")
        self.kinds, self.feedback = kinds, feedback

    def mark(self, responses: Responses) -> Marking:
        score, said = 0.0, []
        for rule in self.rules:
            tests = rule.findall("conditionvar/*")
            if not tests or not self._all_hold(tests, responses, scored=score > 0):
                continue
            said += [
                self.feedback.get(shown.get("linkrefid", ""), "")
                for shown in rule.iterfind("displayfeedback")
            ]
            action, amount = _change(rule)
            score = amount if action == "set" else score + amount
            # Canvas leaves `continue` out of rules that add up, against the standard's default.
            if rule.get("continue", "no" if action == "set" else "yes").lower() == "no":
                break
        return Marking(score, list(dict.fromkeys(filter(None, said))))

    def right(self, response: str) -> Values:
        """What the rules that give marks ask of a response, the most generous first."""
        giving = [rule for rule in self.rules if _change(rule)[1] > 0]
        giving.sort(key=lambda rule: -_change(rule)[1])
        if giving and _change(giving[0])[0] == "set":
            giving = [rule for rule in giving if _change(rule) == _change(giving[0])]
        tests = (test for rule in giving for test in _wanted(rule))
        return tuple(dict.fromkeys(_value(t) for t in tests if self._about(t) == response))

    def typed(self, response: str) -> Iterator[Answer]:
        for group in (group for rule in self.rules for group in rule.iter()):
            tests = [t for t in group if t.tag.startswith("var") and self._about(t) == response]
            low, high = (
                [number(_value(t)) for t in tests if t.tag.startswith(side)]
                for side in ("vargt", "varlt")
            )
            if len(low) != len(high):
                raise Unsupported(tr("It accepts every number beyond a limit."))
            yield from map(between, low, high)
            yield from (Answer(_value(t), 1) for t in tests if t.tag == "varequal" and _value(t))

    def is_cased(self, response: str) -> bool:
        tests = (test for rule in self.rules for test in rule.iter("varequal"))
        return any(_is_cased(test) for test in tests if self._about(test) == response)

    def _about(self, test: Element) -> str:
        return next(iter(self.kinds)) if len(self.kinds) == 1 else test.get("respident", "")

    def _all_hold(self, tests: list[Element], responses: Responses, *, scored: bool) -> bool:
        held = (self._holds(test, responses, scored) for test in tests)
        about = {self._about(test) if test.tag == "varequal" else "" for test in tests}
        kind = self.kinds.get(about.pop()) if len(about) == 1 else None
        if kind == "order":
            return tuple(map(_value, tests)) == responses.get(self._about(tests[0]))
        # One answer cannot equal several, so exporters mean such a list as alternatives.
        return any(held) if kind in ("choice", "text", "number") else all(held)

    def _holds(self, test: Element, responses: Responses, scored: bool) -> bool:
        if test.tag == "other":
            return not scored
        if test.tag in ("and", "not"):
            return self._all_hold(list(test), responses, scored=scored) == (test.tag == "and")
        if test.tag == "or":
            return any(self._holds(inner, responses, scored) for inner in test)
        given, wanted = responses.get(self._about(test), ()), _value(test)
        if test.tag == "unanswered":
            return not given
        if test.tag in _COMPARISONS:
            return any(_COMPARISONS[test.tag](number(value), number(wanted)) for value in given)
        if test.tag != "varequal":
            raise Unsupported(
                tr("It is marked by <{tag}>, which cannot be followed here.", tag=test.tag)
            )
        kind = self.kinds.get(self._about(test))
        if kind == "number" and wanted:
            return any(number(value) == number(wanted) for value in given)
        if kind == "text" and not _is_cased(test):
            return wanted.casefold() in map(str.casefold, given)
        return wanted in given


def _value(test: Element) -> str:
    return (test.text or "").strip()


def _is_cased(test: Element) -> bool:
    return test.get("case", "").lower() == "yes"


def _wanted(group: Element) -> Iterator[Element]:
    for test in group:
        if test.tag == "varequal":
            yield test
        elif test.tag != "not":
            yield from _wanted(test)


def _change(rule: Element) -> tuple[str, float]:
    """What a rule does to the score: sets it, or adds to it."""
    for change in rule.iterfind("setvar"):
        # Respondus and D2L count wrong answers in a second variable.
        if "incorrect" not in change.get("varname", "").lower():
            amount = 100.0 if _value(change) == "SCORE.max" else float(number(_value(change)))
            action = change.get("action", "set").lower()
            if action not in ("set", "add", "subtract"):
                raise Unsupported(
                    tr("Its marking uses {action!r}, which cannot be followed here.", action=action)
                )
            return ("add", -amount) if action == "subtract" else (action, amount)
    return "add", 0.0
