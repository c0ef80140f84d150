"""What a course folder already holds, as its files have it."""

from functools import cached_property
from pathlib import Path
from typing import Any

from kenloom.authoring.material import Fields
from kenloom.authoring.naming import new_id
from kenloom.authoring.retired import Noun, retired_ids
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

    def concept_for(self, name: str) -> tuple[str, Fields]:
        """The id for a concept of this name, and the fields that it needs if it is new."""
        if known := self.concept_called(name):
            return known, {}
        if name in self.retired("concept"):
            return new_id(name, [*self.concepts, *self.retired("concept")]), {"title": name}
        return name, {}

    def retired(self, noun: Noun) -> list[str]:
        """Ids that nothing new may take."""
        return self._retired.get(noun, [])

    @cached_property
    def _retired(self) -> dict[Noun, list[str]]:
        return retired_ids(self.folder)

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
    model, networks = existing.course.get("model"), existing.course.get("networks")
    attached = networks.values() if isinstance(networks, dict) else ()
    written = [model.get("name") if isinstance(model, dict) else model]
    written += [network.get("file") for network in attached if isinstance(network, dict)]
    names = (Path(str(name).strip()) for name in written if name)
    inside = (existing.folder / n for n in names if not n.is_absolute() and ".." not in n.parts)
    return [file for file in inside if file.is_file()]
