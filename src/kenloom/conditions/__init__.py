"""Authors' expressions: checked and compiled once. A condition is then unable to fail."""

from kenloom.conditions.compiler import Expression, parse
from kenloom.conditions.vocabulary import (
    NUMBER,
    TEXT,
    TRUTH,
    Facts,
    Name,
    Type,
    Value,
    Vocabulary,
)

__all__ = [
    "NUMBER",
    "TEXT",
    "TRUTH",
    "Expression",
    "Facts",
    "Name",
    "Type",
    "Value",
    "Vocabulary",
    "parse",
]
