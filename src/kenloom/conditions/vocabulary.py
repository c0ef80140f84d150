"""The names that an expression may use, and their types."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from kenloom.errors import KenloomError, did_you_mean
from kenloom.language import tr

Value = float | str | bool
Facts = Callable[..., Any]
"""Gives the value of a name, called with the name and then any arguments."""

_MOST_LISTED = 8


@dataclass(frozen=True, slots=True)
class Type:
    kind: Literal["a number", "text", "true or false"]
    noun: str = ""
    """What the text names, where it can only be one of `options`."""
    options: Collection[str] = ()
    ordered: bool = False
    """Whether the options compare in the order given."""

    def admit(self, text: str) -> None:
        if self.noun and text not in self.options:
            few = 0 < len(self.options) <= _MOST_LISTED
            listed = (
                tr(" It can be {options}.", options=", ".join(map(repr, self.options)))
                if few
                else ""
            )
            advice = did_you_mean(text, self.options) or listed
            raise KenloomError(
                tr("There is no {noun} {text!r}.{advice}", noun=self.noun, text=text, advice=advice)
            )


NUMBER, TEXT, TRUTH = Type("a number"), Type("text"), Type("true or false")


@dataclass(frozen=True, slots=True)
class Name:
    gives: Type | Callable[..., Type]
    """Or a function of the arguments, which must then be written out, and which it may refuse."""
    takes: tuple[Type, ...] = ()


Vocabulary = Mapping[str, Name]
