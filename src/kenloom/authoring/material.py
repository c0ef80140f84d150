"""What every reader makes of its source."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Fields = dict[str, Any]
"""One thing as a course file holds it: text, and lists and mappings of text."""

UNTAGGED = "untagged-"
"""Starts the id of a concept that only holds a bank's items until they get a real one."""


def is_untagged(concepts: Iterable[str]) -> bool:
    return all(concept.startswith(UNTAGGED) for concept in concepts)


class Lookalike(NamedTuple):
    id: str
    """The course's item."""
    likely: bool
    """Whether it is safer to take the two for one question than for two."""


@dataclass
class Material:
    about: dict[str, str] = field(default_factory=dict)
    """Title, language and credit."""
    concepts: dict[str, Fields] = field(default_factory=dict)
    items: dict[str, dict[str, Fields]] = field(default_factory=dict)
    """By the stem of the file in items/ where new ones go, then by id."""
    pages: dict[str, tuple[Fields, str]] = field(default_factory=dict)
    """Front matter and body, by id."""
    media: dict[str, bytes] = field(default_factory=dict)
    """By path within the course folder."""
    skipped: dict[str, str] = field(default_factory=dict)
    """Each question that was left out, with the reason."""
    notes: list[str] = field(default_factory=list)
    """What came along only in part."""
    banks: set[str] = field(default_factory=set)
    """What the ids of items from earlier editions of this source start with, up to a dot."""
    lookalikes: dict[str, Lookalike] = field(default_factory=dict)
    """By the new id of an item that may not be new."""
