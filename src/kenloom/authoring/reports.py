"""What an import did or would do, thing by thing, and the reports that a course keeps."""

import re
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from secrets import token_hex
from typing import Literal, NamedTuple

from kenloom.course import Problem
from kenloom.course.identity import OWN_FOLDER, own_folder
from kenloom.errors import KenloomError
from kenloom.files import read_document, write_document
from kenloom.language import from_stored, to_stored, tr, tr_as

Group = Literal["added", "changed", "similar", "conflict", "missing"]

# Each group's heading, then what is done with an entry that is taken and with one that is not.
GROUPS: dict[Group, tuple[str, str, str]] = {
    "added": (tr_as("heading", "Added"), "", ""),
    "changed": (tr_as("heading", "Changed"), tr_as("one entry", "updated"), tr("left as it was")),
    "similar": (
        tr("Possibly the same"),
        tr("the same question, updated"),
        tr("added as a new question"),
    ),
    "conflict": (
        tr("In conflict with an edit made here"),
        tr("taken from the file"),
        tr("your edit stays"),
    ),
    "missing": (
        tr("No longer in the file"),
        tr_as("one entry", "deleted"),
        tr_as("one entry", "kept"),
    ),
}
_ADDED_SHOWN, _LONGEST_VALUE = 20, 200
_KIND, _FORMAT = "report of an upload", 2


class Entry(NamedTuple):
    group: Group
    noun: str
    """item or page."""
    id: str
    title: str
    differences: Sequence[Sequence[str]] = ()
    """Each field's name, its value in the course, and its value in the source."""
    taken: bool = True
    """Whether the course follows the source. Unless someone chooses, this is the safe way."""

    @property
    def outcome(self) -> str:
        return GROUPS[self.group][1 if self.taken else 2]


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
    entries: Sequence[Entry]
    """Each item or page in which the source and the course differed."""
    warnings: Sequence[Problem] = ()
    """What `kenloom check` says of the course as it now is."""
    drafts: int = 0
    """How many of the items have no key yet."""
    dry_run: bool = False

    def group(self, name: Group) -> list[Entry]:
        return [entry for entry in self.entries if entry.group == name]

    def __str__(self) -> str:
        lines = [f"{'Created' if self.created else 'Imported into'} {self.folder}."]
        if self.dry_run:
            lines = [f"Nothing has changed. This is what an import into {self.folder} would do."]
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
        if self.dry_run or not self.created:
            lines += (line for group in GROUPS for line in _listed(group, self.group(group)))
        if self.skipped:
            lines.append(f"  Skipped: {len(self.skipped):,}")
            lines += (f"    {name}: {reason}" for name, reason in self.skipped.items())
        lines += (f"  Note: {note}" for note in self.notes)
        if self.warnings:
            lines.append(f"  Warnings: {len(self.warnings):,}, which `kenloom check` lists")
        return "\n".join(lines)


class Kept(NamedTuple):
    """What is known of a report without opening it."""

    id: str
    source: str
    by: str
    at: float
    version: int
    """The version that the upload made, or 0 if it changed nothing."""


def keep_report(report: Report, source: str, by: str, version: int) -> Kept:
    kept = Kept(token_hex(8), source, by, time.time(), version)
    content = {f.name: getattr(report, f.name) for f in fields(report) if f.name != "folder"}
    content["skipped"] = [list(map(to_stored, pair)) for pair in report.skipped.items()]
    content["notes"] = list(map(to_stored, report.notes))
    content["entries"] = [
        entry._replace(differences=[list(map(to_stored, row)) for row in entry.differences])
        for entry in report.entries
    ]
    content["warnings"] = [
        (str(p.file.relative_to(report.folder)), p.line, p.severity, to_stored(p.message))
        for p in report.warnings
    ]
    (reports := own_folder(report.folder) / "reports").mkdir(exist_ok=True)
    write_document(reports / f"{kept.id}.json", _KIND, _FORMAT, {"report": content})
    write_document(reports / f"{kept.id}.about.json", _KIND, _FORMAT, {"about": kept})
    return kept


def kept_reports(folder: Path) -> list[Kept]:
    """The newest first."""
    files = (folder / OWN_FOLDER / "reports").glob("[!.]*.about.json")
    kept = (Kept(*read_document(file, _KIND, _FORMAT)["about"]) for file in files)
    return sorted(kept, key=lambda each: -each.at)


def open_report(folder: Path, name: str) -> Report:
    file = folder / OWN_FOLDER / "reports" / f"{name}.json"
    if not re.fullmatch("[0-9a-f]{16}", name) or not file.is_file():
        raise KenloomError(tr("There is no such report."))
    saved = read_document(file, _KIND, _FORMAT)["report"]
    saved |= {name: Counter(saved[name]) for name in ("concepts", "items", "pages")}
    saved |= {
        name: from_stored(saved[name]) for name in ("skipped", "notes", "entries", "warnings")
    }
    saved["skipped"] = dict(saved["skipped"])
    saved["entries"] = [Entry(*entry) for entry in saved["entries"]]
    saved["warnings"] = [Problem(folder / name, *rest) for name, *rest in saved["warnings"]]
    return Report(folder, **saved)


def _listed(group: Group, entries: list[Entry]) -> Iterator[str]:
    if entries:
        yield f"  {GROUPS[group][0]}: {len(entries):,}"
    shown = entries[:_ADDED_SHOWN] if group == "added" else entries
    for entry in shown:
        yield f"    {entry.id}: {entry.title}" + (entry.outcome and f" ({entry.outcome})")
        for name, old, new in entry.differences:
            yield f"      {name}: {_short(old)} -> {_short(new)}"
    if len(shown) < len(entries):
        yield f"    and {len(entries) - len(shown):,} more"


def _short(value: str) -> str:
    text = " ".join(value.split()) or "(none)"
    return text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"
