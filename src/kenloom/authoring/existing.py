"""What a course folder already holds, as its files have it."""

from functools import cached_property
from pathlib import Path
from typing import Any

from kenloom.authoring.material import Fields
from kenloom.authoring.yaml_files import read_plain

IMPORTED_FROM = "# Imported from "
"""Starts the comment that marks a page which importing again may replace."""


class Existing:
    """Empty where there is no course yet."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.main = next(iter(sorted(folder.glob("course.y*ml"))), folder / "course.yaml")

    @cached_property
    def course(self) -> Fields:
        return read_plain(self.main)

    @cached_property
    def concepts(self) -> Fields:
        return concepts_by_id(self.course.get("concepts"))

    @cached_property
    def item_files(self) -> dict[Path, Fields]:
        files = {file: read_plain(file) for file in sorted(self.folder.glob("items/[!.]*.y*ml"))}
        inline = self.course.get("items")
        return files | {self.main: inline if isinstance(inline, dict) else {}}

    @cached_property
    def items(self) -> dict[str, Fields]:
        entries = (entry for items in self.item_files.values() for entry in items.items())
        return {name: item for name, item in entries if isinstance(item, dict)}

    @cached_property
    def page_files(self) -> dict[str, Path]:
        files = sorted(self.folder.glob("pages/[!.]*"))
        return {file.stem: file for file in files if file.suffix.lower() in (".md", ".markdown")}

    def concept_called(self, name: str) -> str | None:
        """The concept with this id or title, in any case."""
        return name if name in self.concepts else self._by_name.get(name.casefold())

    @cached_property
    def _by_name(self) -> dict[str, str]:
        titled = ((name, f) for name, f in self.concepts.items() if isinstance(f, dict))
        titles = {str(fields.get("title") or name).casefold(): name for name, fields in titled}
        return titles | {name.casefold(): name for name in self.concepts}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def unlisted(values: list[str]) -> str | list[str]:
    """As an author writes them: one alone, and any other number as a list."""
    return values[0] if len(values) == 1 else values


def concepts_by_id(section: Any) -> Fields:
    """`concepts` may be a mapping, or a list of ids and mappings."""
    entries = (e if isinstance(e, dict) else {str(e): None} for e in listed(section))
    return {name: fields for entry in entries for name, fields in entry.items()}


def named_files(existing: Existing) -> list[Path]:
    """The course's fitted model and networks."""
    networks = existing.course.get("networks")
    users = [
        existing.course.get("model"),
        *(networks.values() if isinstance(networks, dict) else ()),
    ]
    names = (Path(str(user["file"])) for user in users if isinstance(user, dict) and "file" in user)
    return [existing.folder / n for n in names if not n.is_absolute() and ".." not in n.parts]
