"""A kind of key, and the values in an item's fields that every kind reads."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from kenloom.errors import did_you_mean
from kenloom.grading.key import BadKey, Key
from kenloom.grading.literals import style
from kenloom.grading.numerals import spell
from kenloom.grading.parser import parse
from kenloom.grading.tokens import Unreadable
from kenloom.grading.values import value
from kenloom.language import tr

MAX_OPTIONS = 100
ALL_OR_NOTHING = "all-or-nothing"

Fields = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Kind:
    """How one kind of key is written. `item_keys.KINDS` lists them all."""

    field: str
    """The item's field that holds the key."""
    others: tuple[str, ...]
    """The other fields that may go with it."""
    read: Callable[[Fields, str, str], Key]
    """Takes the fields, the prompt and the course's language. Raises BadKey."""
    single: bool = False
    """Whether it takes one short answer, which feedback and bugs can then name."""
    alone: str = ""
    """One of `others` that makes this kind of key even without `field`."""


def read_texts(fields: Fields, name: str) -> tuple[str, ...]:
    """A field that holds one value or a list of them."""
    given = fields[name]
    values = list(given) if isinstance(given, list | tuple) else [given]
    if any(isinstance(one, Mapping | list | tuple) for one in values):
        raise BadKey(
            name, tr("`{name}` takes text or a list of texts. Put the text in quotes.", name=name)
        )
    texts = tuple("" if one is None else spell(one).strip() for one in values)
    if not texts or not all(texts):
        raise BadKey(name, tr("`{name}` is empty, or has an empty entry.", name=name))
    return texts


def read_forms(fields: Fields, kind: str, known: Sequence[str]) -> frozenset[str]:
    forms = read_texts(fields, "form") if "form" in fields else ()
    for form in forms:
        if form not in known:
            advice = did_you_mean(form, known) or tr(" It can be {known}.", known=", ".join(known))
            raise BadKey(
                "form",
                tr("`{kind}` has no form {form!r}.{advice}", kind=kind, form=form, advice=advice),
            )
    return frozenset(forms)


def read_amount(name: str, given: object) -> tuple[Fraction, bool]:
    """A number such as 0.5, 1/2 or 50%, and whether it was a percentage."""
    try:
        tree = parse(spell(given))
        if style(tree) and isinstance(amount := value(tree, {}), Fraction):
            return amount, style(tree) == "percent"
    except Unreadable:
        pass
    raise BadKey(
        name,
        tr("`{name}` needs a number such as 0.5 or 50%, not {given!r}.", name=name, given=given),
    )


def read_pairs(fields: Fields, name: str, shape: str) -> Fields:
    given = fields[name]
    if not isinstance(given, Mapping) or not 1 <= len(given) <= MAX_OPTIONS:
        raise BadKey(
            name,
            tr(
                "`{name}` needs 1 to {most} pairs of `{shape}`.",
                name=name,
                most=MAX_OPTIONS,
                shape=shape,
            ),
        )
    return {str(label): value for label, value in given.items()}


def is_all_or_nothing(fields: Fields, kind: str) -> bool:
    """For a kind that has no other `form`."""
    return bool(read_forms(fields, kind, [ALL_OR_NOTHING]))
