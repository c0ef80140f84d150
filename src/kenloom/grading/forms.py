"""Whether a response with the right value is written as the item asks.

No rule says what "simplified" is for all of mathematics. So the key sets the standard: each kind
of unfinished work is counted in both, and the response may not have more of it than the key.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from math import gcd, prod

from kenloom.grading.equivalence import equivalent, pair_off
from kenloom.grading.literals import is_normalised, is_whole, style
from kenloom.grading.tree import COMPOUND, Node, factors, letters, terms, unsigned, walk
from kenloom.grading.values import exact, value
from kenloom.language import tr

STYLES = {
    "fraction": tr("Write it as a fraction."),
    "decimal": tr("Write it as a decimal."),
    "mixed": tr("Write it as a mixed number."),
    "scientific": tr("Write it in scientific notation."),
}
_ALGEBRAIC = ("simplified", "expanded", "factored")
FORMS = {
    "number": ("simplified", *STYLES),
    "expression": (*_ALGEBRAIC, "antiderivative"),
    "equation": (*_ALGEBRAIC, "solved", *STYLES),
}
WORK_IT_OUT = tr("Work it out, and give a single number.")

# Trial division for a square under a root stops here, so that no radicand is slow.
_LARGEST_ROOT_FACTOR = 100


def advice_on_form(key: Node, given: Node, forms: Collection[str]) -> str:
    """What is left to do to a response that is equivalent to the key; empty if nothing."""
    if not forms or key == given:
        return ""
    if key.kind == "relation":
        return _advice_on_relation(key, given, forms)
    if key.kind in COMPOUND:
        pairs = pair_off(key.parts, given.parts, equivalent) or ()
        return next(filter(None, (advice_on_form(k, g, forms) for k, g in pairs)), "")
    if "solved" in forms and style(key) and not style(given):
        return WORK_IT_OUT
    for form, advice in STYLES.items():
        if form in forms and not has_style(given, form):
            return advice
    if "factored" in forms and _count_factors(given) < _count_factors(key):
        return tr("Factor it completely.")
    return next(
        (
            advice
            for form in _ALGEBRAIC
            if form in forms
            for count, advice in _UNFINISHED[form]
            if count(given) > count(key)
        ),
        "",
    )


def has_style(tree: Node, form: str) -> bool:
    return style(tree) == form and (form != "scientific" or is_normalised(tree))


def subject(relation: Node) -> Node | None:
    """The letter that stands alone on one side and appears on no other."""
    for side in relation.parts:
        if side.kind == "letter" and sum(side.text in letters(s) for s in relation.parts) == 1:
            return side
    return None


def _advice_on_relation(key: Node, given: Node, forms: Collection[str]) -> str:
    letter = subject(key) if "solved" in forms else None
    if letter:
        others = [side for side in given.parts if side != letter]
        if len(others) == len(given.parts) or any(letter.text in letters(s) for s in others):
            return tr("Get the unknown alone on one side.")
        # Two sides pair off as they stand, which keeps a tolerance from getting in the way.
        if len(others) == 1:
            return advice_on_form(next(s for s in key.parts if s != letter), others[0], forms)
    pairs = pair_off(key.parts, given.parts, equivalent)
    if pairs is None:
        return tr("Its sides are not the ones that the question leads to.")
    advice = (advice_on_form(k, g, forms) for k, g in pairs if k.kind != "letter" or not letter)
    return next(filter(None, advice), "")


def _each_term(tree: Node) -> Iterator[Node]:
    """Every whole term: of the tree, and of each sum, radicand, exponent and argument in it."""
    for term in terms(tree):
        yield term
        above, below = factors(term)
        for factor in above + below:
            for inner in (factor,) if factor.kind == "sum" else factor.parts:
                yield from _each_term(inner)


def _base(factor: Node) -> Node:
    return factor.parts[0] if factor.kind == "power" else factor


def _multiplicity(factor: Node) -> int:
    exponent = factor.parts[1] if factor.kind == "power" else None
    return int(exponent.text) if exponent and exponent.text.isdigit() else 1


def _is_numeral(factor: Node) -> bool:
    return factor.kind in ("number", "mixed")


def _coefficient(side: list[Node]) -> int:
    return prod(int(factor.text) for factor in side if is_whole(factor))


def _content(factor: Node) -> int:
    """The whole number that divides every term."""
    return gcd(*(_coefficient(factors(term)[0]) for term in terms(factor)))


def _like_terms(tree: Node) -> int:
    def shape(term: Node) -> tuple[tuple[Node, ...], ...]:
        return tuple(tuple(sorted(f for f in side if not _is_numeral(f))) for side in factors(term))

    sums = (node.parts for node in walk(tree) if node.kind == "sum")
    return sum(len(parts) - len({shape(term) for term in parts}) for parts in sums)


def _brackets(tree: Node) -> int:
    """Sums still to be multiplied out. A fraction may keep its own in factors."""
    count = 0
    for term in terms(tree):
        above, below = factors(term)
        one_numerator = len(above) == 1 and bool(below) and above[0].kind == "sum"
        if one_numerator:
            count += _brackets(above[0])
        elif not any(map(letters, below)):
            count += sum(_base(f).kind in ("sum", "product", "quotient") for f in above)
    return count


def _arithmetic(tree: Node) -> int:
    count = 0
    for term in _each_term(tree):
        above, below = factors(term)
        for side in (above, below):
            numerals = [factor for factor in side if _is_numeral(factor)]
            # The 1 of (1/2)x only holds up its fraction.
            count += max(0, sum(factor.text != "1" or not below for factor in numerals) - 1)
        ones_and_zeros = {factor.text for factor in above if factor.kind == "number"}
        count += "1" in ones_and_zeros and len(above) > 1 and not below
        count += "0" in ones_and_zeros and (term is not tree or len(above + below) > 1)
        count += _signs(term) > 1
        bases = Counter(_base(factor) for factor in above + below if not _is_numeral(factor))
        count += bases.total() - len(bases)
        count += sum(map(_can_be_evaluated, above + below))
    return count


def _signs(term: Node) -> int:
    if term.kind not in ("negative", "product", "quotient"):
        return 0
    return (term.kind == "negative") + sum(map(_signs, term.parts))


def _can_be_evaluated(factor: Node) -> bool:
    if factor.kind == "power":
        base, exponent = factor.parts
        if exponent.text in ("0", "1") or base.kind in ("power", "root") or base.text == "i":
            return True
    if factor.kind == "root" and factor.parts[1].text in ("2", "3", "4", "5"):
        index = int(factor.parts[1].text)
        above, below = factors(factor.parts[0])
        whole = _coefficient(above)
        if below or any(_multiplicity(inner) >= index for inner in above):
            return True
        if any(whole % n**index == 0 for n in range(2, _LARGEST_ROOT_FACTOR)):
            return True
    if factor.kind not in ("power", "root", "call") or letters(factor):
        return False
    found = value(factor, {})
    return isinstance(found, Fraction) or (isinstance(found, float) and round(found, 12) % 1 == 0)


def _unreduced(tree: Node) -> int:
    count = 0
    for term in _each_term(tree):
        above, below = factors(term)
        if unsigned(term).kind == "mixed":
            top, bottom = (int(part.text) for part in unsigned(term).parts[1:])
            count += gcd(top, bottom) > 1 or top >= bottom
        elif below:
            count += gcd(prod(map(_content, above)), prod(map(_content, below))) > 1
            count += any(f.kind == "number" and exact(f.text) == 1 for f in below)
            count += any(f.kind == "number" and not is_whole(f) for f in above + below)
    return count


def _stacked_fractions(tree: Node) -> int:
    return sum(
        unsigned(term).kind == "quotient"
        for node in walk(tree)
        if node.kind == "quotient"
        for part in node.parts
        for term in terms(part)
    )


def _degree(tree: Node) -> int:
    match tree.kind:
        case "letter":
            return 1
        case "product" | "quotient":
            return sum(map(_degree, tree.parts))
        case "power":
            return _degree(tree.parts[0]) * _multiplicity(tree)
    return max(map(_degree, tree.parts), default=0)


def _denominator_degree(tree: Node) -> int:
    """Higher than the key's only if a factor is left to cancel, or an exponent is negative."""
    return sum(
        _degree(node.parts[1] if node.kind == "quotient" else node.parts[0])
        * (1 if node.kind == "quotient" else _multiplicity(_without_sign(node)))
        for node in walk(tree)
        if node.kind == "quotient" or _has_negative_exponent(node)
    )


def _without_sign(power: Node) -> Node:
    return Node("power", (power.parts[0], unsigned(power.parts[1])))


def _has_negative_exponent(node: Node) -> bool:
    return node.kind == "power" and node.parts[1].kind == "negative" and is_whole(node.parts[1])


def _negative_exponents(tree: Node) -> int:
    return sum(map(_has_negative_exponent, walk(tree)))


def _roots_below(tree: Node) -> int:
    below = (factor for term in _each_term(tree) for factor in factors(term)[1])
    return sum(node.kind == "root" for factor in below for node in walk(factor))


def _calls(tree: Node) -> int:
    return sum(node.kind == "call" and node.text != "exp" for node in walk(tree))


def _compound_logarithms(tree: Node) -> int:
    return sum(
        node.text in ("ln", "log")
        and node.parts[0].kind in ("product", "quotient", "power", "root")
        for node in walk(tree)
    )


def _common_factors(tree: Node) -> int:
    above, below = factors(tree)
    return sum(_base(f).kind == "sum" and _content(_base(f)) > 1 for f in above + below)


def _count_factors(tree: Node) -> int:
    """Those with a letter; or, in a prime factorisation, those other than 1."""
    above, below = factors(tree)
    if letters(tree):
        return sum(_multiplicity(factor) for factor in above + below if letters(factor))
    primes = (f for f in above if is_whole(_base(f)) and int(unsigned(_base(f)).text) > 1)
    return 0 if below else sum(map(_multiplicity, primes))


_Check = tuple[Callable[[Node], int], str]
_MULTIPLIED_OUT: tuple[_Check, ...] = (
    (_brackets, tr("Multiply out the brackets.")),
    (_like_terms, tr("Combine the like terms.")),
    (_arithmetic, tr("Some of it can still be worked out.")),
)
_UNFINISHED: dict[str, tuple[_Check, ...]] = {
    "expanded": (*_MULTIPLIED_OUT, (_compound_logarithms, tr("Expand the logarithm."))),
    "simplified": (
        *_MULTIPLIED_OUT,
        (_stacked_fractions, tr("Write it without a fraction inside a fraction.")),
        (_unreduced, tr("Put the fraction in lowest terms.")),
        (_negative_exponents, tr("Write it with positive exponents.")),
        (_denominator_degree, tr("Cancel the common factor.")),
        (_roots_below, tr("Clear the root from the denominator.")),
        (lambda tree: len(terms(tree)), tr("It can be written with fewer terms.")),
        (_calls, tr("It can be written more simply.")),
    ),
    "factored": (
        (_common_factors, tr("Take out the common factor.")),
        (_like_terms, tr("Combine the like terms.")),
        (_denominator_degree, tr("Factor it without dividing by a letter.")),
    ),
}
