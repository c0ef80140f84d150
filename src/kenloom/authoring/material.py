"""What every reader makes of its source, and what an import reports."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kenloom.course import Problem

Fields = dict[str, Any]
"""One thing as a course file holds it: text, and lists and mappings of text."""

UNTAGGED = "untagged-"
"""Starts the id of a concept that only holds a bank's items until they get a real one."""


def is_untagged(concepts: Iterable[str]) -> bool:
    return all(concept.startswith(UNTAGGED) for concept in concepts)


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


@dataclass(frozen=True)
class Report:
    folder: Path
    created: bool
    concepts: Counter[str]
    """How many were `added`, `updated` and `unchanged`."""
    items: Counter[str]
    pages: Counter[str]
    pictures: int
    untagged: int
    """How many of the items and pages have no concept of their own."""
    skipped: Mapping[str, str]
    """Each question that was left out, with the reason."""
    notes: Sequence[str]
    """What came along only in part."""
    warnings: Sequence[Problem]
    """What `kenloom check` says of the course as it now is."""
    drafts: int = 0
    """How many of the items have no key yet."""

    def __str__(self) -> str:
        lines = [f"{'Created' if self.created else 'Imported into'} {self.folder}."]
        kinds = {"Concepts": self.concepts, "Items": self.items, "Pages": self.pages}
        for name, counts in kinds.items():
            if counts:
                lines.append(f"  {name}: {', '.join(f'{n:,} {how}' for how, n in counts.items())}")
        if self.pictures:
            lines.append(f"  Pictures: {self.pictures:,}")
        if self.untagged:
            lines.append(f"  Without a concept: {self.untagged:,}, which `kenloom suggest` sorts")
        if self.drafts:
            lines.append(f"  Drafts: {self.drafts:,}, which are not asked until they have a key")
        if self.skipped:
            lines.append(f"  Skipped: {len(self.skipped):,}")
            lines += (f"    {name}: {reason}" for name, reason in self.skipped.items())
        lines += (f"  Note: {note}" for note in self.notes)
        if self.warnings:
            lines.append(f"  Warnings: {len(self.warnings):,}, which `kenloom check` lists")
        return "\n".join(lines)
