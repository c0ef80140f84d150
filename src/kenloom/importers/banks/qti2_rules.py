"""The marking rules of a QTI 2 item: its response processing, run on a response."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from random import Random
from xml.etree.ElementTree import Element

from kenloom.importers.banks.keys import Answer, between, number, numeral
from kenloom.importers.banks.probing import Responses, Values
from kenloom.importers.banks.qti2_numbers import ARITHMETIC, accepted_range, drawn
from kenloom.importers.banks.question import Unsupported
from kenloom.language import tr

# Every value is a tuple of texts, as a container is. NULL is the empty one.
_TRUE, _FALSE = ("true",), ("false",)
_COMPARISONS = {"lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge}
_MOST_DRAWS, _MOST_VALUES = 100, 10_000


class _Unmet(Exception):
    """The numbers that were drawn break a constraint."""


@contextmanager
def _sound_rules() -> Iterator[None]:
    try:
        yield
    except (ArithmeticError, IndexError, ValueError):
        raise Unsupported(tr("Its marking rules are incomplete.")) from None


class Rules:
    def __init__(self, item: Element) -> None:
        self.declared = {e.get("identifier", ""): e for e in item if e.tag.endswith("Declaration")}
        self.processing = item.find("responseProcessing")
        self.template = item.findall("templateProcessing/*")
        self.drawn: dict[str, Values] = {}
        """The values of the item's template variables."""
        self._keys: dict[str, Values] = {}
        self._chance = Random(item.get("identifier", ""))

    def draw_numbers(self) -> bool:
        """Fix a randomised item's numbers, the same at each import. Whether it is one."""
        names = [name for name, e in self.declared.items() if e.tag == "templateDeclaration"]
        for _ in range(_MOST_DRAWS):
            self.drawn = {name: self._default(name) for name in names}
            with suppress(_Unmet), _sound_rules():
                self._run(self.template, self.drawn)
                return bool(self.template)
        raise Unsupported(tr("Its numbers cannot be drawn by its own rules."))

    def in_maths(self, name: str) -> str:
        """The value that stands for a name in MathML, if one does."""
        declaration = self.declared.get(name.strip())
        stands = declaration is not None and declaration.get("mathVariable") == "true"
        return ", ".join(self.drawn.get(name.strip(), ())) if stands else ""

    def outcomes(self, responses: Responses) -> dict[str, Values]:
        state = {name: self._default(name) for name in self.declared} | self.drawn | dict(responses)
        if self.processing is not None and len(self.processing):
            with _sound_rules():
                self._run(self.processing, state)
        else:
            template = "" if self.processing is None else self.processing.get("template", "")
            marks = (self._by_template(template, name, given) for name, given in responses.items())
            state["SCORE"] = (str(sum(marks)),)
        return state

    def is_numeric(self, name: str) -> bool:
        return self._declaration(name).get("baseType") in ("integer", "float")

    def cardinality(self, name: str) -> str:
        return self._declaration(name).get("cardinality", "single")

    def right(self, name: str) -> Values:
        earning = (e for e in self._entries(name) if number(e.get("mappedValue", "0")) > 0)
        return self._correct(name) or tuple(_tidy(entry.get("mapKey")) for entry in earning)

    def is_cased(self, name: str) -> bool:
        tests = [*self._entries(name), *self._tests(name)]
        return all(test.get("caseSensitive") != "false" for test in tests)

    def typed(self, name: str) -> Iterator[Answer]:
        """The answers that the rules look for in a typed response."""
        for test in self._tests(name):
            others = (e for e in test if self._is_fixed(e))
            with _sound_rules():
                values = [value for other in others for value in self._value(other, self.drawn)]
            if test.tag in _COMPARISONS or not values:
                raise Unsupported(tr("It is marked by a calculation on the answer."))
            for value in values:
                ranged = test.tag in ("equal", "equalRounded")
                yield between(*accepted_range(test, number(value))) if ranged else Answer(value, 1)
        yield from (Answer(_tidy(entry.get("mapKey")), 1) for entry in self._entries(name))
        yield from (Answer(value, 1) for value in self._correct(name))

    def _is_fixed(self, term: Element) -> bool:
        """Whether its value is the same for any response."""
        return all(
            e.get("identifier") in self.drawn if e.tag == "variable" else e.tag != "mapResponse"
            for e in term.iter()
        )

    def _tests(self, name: str) -> Iterator[Element]:
        for test in () if self.processing is None else self.processing.iter():
            named = any(e.tag == "variable" and e.get("identifier") == name for e in test)
            if named and test.tag not in ("isNull", "setOutcomeValue"):
                yield test

    def _declaration(self, name: str) -> Element:
        if name not in self.declared:
            raise Unsupported(tr("It never declares {name!r}.", name=name))
        return self.declared[name]

    def _entries(self, name: str) -> list[Element]:
        return self._declaration(name).findall("mapping/mapEntry")

    def _correct(self, name: str) -> Values:
        return self._keys.get(name) or tuple(
            _tidy(v.text) for v in self._declaration(name).findall("correctResponse/value")
        )

    def _default(self, name: str) -> Values:
        declaration = self._declaration(name)
        given = tuple(_tidy(value.text) for value in declaration.findall("defaultValue/value"))
        is_count = declaration.tag == "outcomeDeclaration" and self.is_numeric(name)
        return given or (("0",) if is_count else ())

    def _by_template(self, template: str, name: str, given: Values) -> Decimal:
        if "match_correct" not in template and self._entries(name):
            return self._mapped(name, given)
        return Decimal(bool(given) and self._same(name, given, self._correct(name)))

    def _same(self, name: str, one: Values, other: Values) -> bool:
        if name in self.declared and self.is_numeric(name):
            return list(map(number, one)) == list(map(number, other))
        ordered = name in self.declared and self.cardinality(name) == "ordered"
        return one == other if ordered else sorted(one) == sorted(other)

    def _mapped(self, name: str, given: Values) -> Decimal:
        if (mapping := self._declaration(name).find("mapping")) is None or not given:
            return Decimal(0)

        def worth(value: str) -> Decimal:
            for entry in mapping.iterfind("mapEntry"):
                key = _tidy(entry.get("mapKey"))
                alike = entry.get("caseSensitive") == "false" and key.lower() == value.lower()
                if alike or self._same(name, (key,), (value,)):
                    return number(entry.get("mappedValue", "0"))
            return number(mapping.get("defaultValue", "0"))

        total = sum(map(worth, set(given)), Decimal(0))
        low, high = (number(mapping.get(b, str(total))) for b in ("lowerBound", "upperBound"))
        return low if total < low else min(total, high)

    def _run(self, rules: Element | list[Element], state: dict[str, Values]) -> bool:
        """Whether processing goes on."""
        for rule in rules:
            if rule.tag in ("setOutcomeValue", "setTemplateValue"):
                state[rule.get("identifier", "")] = self._value(rule[0], state)
            elif rule.tag == "setCorrectResponse":
                self._keys[rule.get("identifier", "")] = self._value(rule[0], state)
            elif rule.tag == "templateConstraint" and state is self.drawn:
                if self._value(rule[0], state) != _TRUE:
                    raise _Unmet
            elif rule.tag in ("responseCondition", "templateCondition"):
                for branch in rule:
                    otherwise = branch.tag in ("responseElse", "templateElse")
                    if otherwise or self._value(branch[0], state) == _TRUE:
                        if not self._run(branch[0 if otherwise else 1 :], state):
                            return False
                        break
            elif rule.tag in ("exitResponse", "exitTemplate"):
                return False
            else:
                raise _unknown(rule)
        return True

    def _value(self, term: Element, state: dict[str, Values]) -> Values:
        tag, name = term.tag, term.get("identifier", "")
        if tag == "baseValue":
            return (_tidy(term.text),)
        if tag == "variable":
            return state.get(name, ())
        if tag in ("correct", "default"):
            return self._correct(name) if tag == "correct" else self._default(name)
        if tag == "mapResponse":
            return (str(self._mapped(name, state.get(name, ()))),)
        if tag in ("randomInteger", "randomFloat") and state is self.drawn:
            return (drawn(term, self._chance),)
        values = [self._value(inner, state) for inner in term]
        if sum(map(len, values)) > _MOST_VALUES:
            raise Unsupported(
                tr(
                    "Its rules make a list of over {most_values:,} values.",
                    most_values=_MOST_VALUES,
                )
            )
        if tag in ("multiple", "ordered", "null"):
            return sum(values, ())
        if tag in ("isNull", "and", "or"):
            truths = [not value if tag == "isNull" else value == _TRUE for value in values]
            return _TRUE if (any if tag == "or" else all)(truths) else _FALSE
        if not all(values):
            return ()
        if tag == "random" and state is self.drawn:
            return (values[0][int(self._chance.random() * len(values[0]))],)
        if tag == "delete":
            return tuple(value for value in values[1] if value != values[0][0])
        if tag in ARITHMETIC:
            return (numeral(Decimal(ARITHMETIC[tag]([number(value[0]) for value in values]))),)
        return _TRUE if self._holds(term, values) else _FALSE

    def _holds(self, test: Element, values: list[Values]) -> bool:
        if test.tag == "not":
            return values[0] == _FALSE
        if test.tag == "match":
            name = next((e.get("identifier", "") for e in test if e.tag == "variable"), "")
            return self._same(name, values[0], values[1])
        if test.tag == "member":  # Exporters put the container on either side.
            return values[0][0] in values[1] or values[1][0] in values[0]
        if test.tag == "contains":
            return set(values[1]) <= set(values[0])
        if test.tag == "stringMatch" and test.get("substring") != "true":
            fold = str.casefold if test.get("caseSensitive") == "false" else str
            return fold(values[0][0]) == fold(values[1][0])
        if test.tag in _COMPARISONS:
            return bool(_COMPARISONS[test.tag](number(values[0][0]), number(values[1][0])))
        if test.tag in ("equal", "equalRounded"):
            given, wanted = values[:2] if test[0].tag == "variable" else values[1::-1]
            low, high = accepted_range(test, number(wanted[0]))
            return low <= number(given[0]) <= high
        raise _unknown(test)


def _tidy(text: str | None) -> str:
    return " ".join((text or "").split())


def _unknown(element: Element) -> Unsupported:
    return Unsupported(
        tr("It is marked by <{tag}>, which cannot be followed here.", tag=element.tag)
    )
