"""What a course folder already holds, as its files have it."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from kenloom.authoring.material import Fields
from kenloom.authoring.naming import new_id
from kenloom.authoring.pieces import parse_whole
from kenloom.authoring.yaml_files import read_plain
from kenloom.course.retired import RETIRED_FILE, Retired
from kenloom.course.source import read_text
from kenloom.errors import KenloomError

Noun = Literal["concept", "item", "page", "project"]
Files = dict[str, bytes]
"""Contents, by path within the course's folder."""

IMPORTED_FILE = ".imported.json"
IMPORTED_FROM = "# Imported from "
"""Starts the comment that marks a page which importing again may replace."""


class Existing:
    """Empty where there is no course yet. What it gives is shared, and must not be changed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.main = next(iter(sorted(folder.glob("course.y*ml"))), folder / "course.yaml")

    @cached_property
    def course(self) -> Fields:
        return _content(self.main)

    @cached_property
    def concepts(self) -> Fields:
        return concepts_by_id(self.course.get("concepts"))

    @cached_property
    def item_files(self) -> dict[Path, Fields]:
        files = {file: _content(file) for file in sorted(self.folder.glob("items/[!.]*.y*ml"))}
        inline = self.course.get("items")
        return files | {self.main: inline if isinstance(inline, dict) else {}}

    @cached_property
    def items(self) -> dict[str, Fields]:
        entries = (entry for items in self.item_files.values() for entry in items.items())
        return {name: item for name, item in entries if isinstance(item, dict)}

    @cached_property
    def page_files(self) -> dict[str, Path]:
        return self.documents("page")

    @cached_property
    def inline_projects(self) -> Fields:
        projects = self.course.get("projects")
        return projects if isinstance(projects, dict) else {}

    @cached_property
    def project_names(self) -> set[str]:
        return {*self.documents("project"), *self.inline_projects}

    def documents(self, noun: Noun) -> dict[str, Path]:
        files = sorted(self.folder.glob(f"{noun}s/[!.]*"))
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
        return self.retirees.ids.get(noun, [])

    @cached_property
    def retirees(self) -> Retired:
        return Retired.read(self.folder)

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
    if isinstance(section, dict):
        return section
    entries = (e if isinstance(e, dict) else {str(e): None} for e in listed(section))
    return {name: fields for entry in entries for name, fields in entry.items()}


def named_files(existing: Existing) -> list[Path]:
    """The course's fitted models and networks."""
    experiment, networks = existing.course.get("experiment"), existing.course.get("networks")
    arms = experiment.get("arms") if isinstance(experiment, dict) else None
    owners = [existing.course, *(arms.values() if isinstance(arms, dict) else ())]
    models = [owner.get("model") for owner in owners if isinstance(owner, dict)]
    attached = networks.values() if isinstance(networks, dict) else ()
    written = [model.get("name") if isinstance(model, dict) else model for model in models]
    written += [network.get("file") for network in attached if isinstance(network, dict)]
    names = (Path(str(name).strip()) for name in written if name)
    inside = (existing.folder / n for n in names if not n.is_absolute() and ".." not in n.parts)
    return [file for file in inside if file.is_file()]


def files_of(course: Existing, named: Iterable[Path] | None = None) -> Files:
    """All that a version holds. Pictures are left out, as no edit changes or deletes one."""
    folder = course.folder
    sections = (f for name in ("items", "pages", "projects") for f in folder.glob(f"{name}/[!.]*"))
    files = (
        *(folder / RETIRED_FILE, folder / IMPORTED_FILE),
        *(named_files(course) if named is None else named),
        *(course.main, *sorted(sections)),
    )
    return {f.relative_to(folder).as_posix(): f.read_bytes() for f in files if f.is_file()}


def files_to_keep(folder: Path) -> Files:
    """As `files_of`, even where course.yaml is too broken to say which other files it uses."""
    try:
        return files_of(Existing(folder))
    except KenloomError:
        return files_of(Existing(folder), ())


def _content(file: Path) -> Fields:
    parsed = parse_whole(read_text(file)) if file.is_file() else None
    return parsed.plain if parsed else read_plain(file)
