"""What was deleted from a course, kept because learners' history still refers to it."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from kenloom.course.content import Course, Project
from kenloom.course.fields import Reading
from kenloom.course.item_fields import read_item
from kenloom.course.source import as_node
from kenloom.files import read_document, write_document

RETIRED_FILE = ".retired.json"
_KIND, _FORMAT = "list of retired ids", 1


@dataclass
class Retired:
    ids: dict[str, list[str]] = field(default_factory=dict)
    """By noun, the ids that nothing new may take."""
    items: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Each item's fields, as they last were."""
    faulty: list[str] = field(default_factory=list)
    """The items whose answers no longer count."""
    projects: dict[str, dict[str, Any]] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Retired":
        if not (folder / RETIRED_FILE).exists():
            return cls()
        saved = read_document(folder / RETIRED_FILE, _KIND, _FORMAT)
        return cls(**{name: saved.get(name, empty) for name, empty in vars(cls()).items()})

    def write(self, folder: Path) -> None:
        write_document(folder / RETIRED_FILE, _KIND, _FORMAT, asdict(self))


def with_retired(course: Course, reading: Reading, folder: Path) -> Course:
    """They keep those of their concepts that remain. Nobody can mend them, so faults are let be."""
    retired, items, projects = Retired.read(folder), {}, {}
    unheard = Reading(reading.language, defined={"concept": reading.defined["concept"]})
    for name, fields in retired.items.items():
        if name not in course.items:
            item = read_item(unheard, name, as_node(fields))
            items[name] = replace(item, concepts=()) if name in retired.faulty else item
    for name, fields in retired.projects.items():
        if name not in course.projects:
            weights = {c: w for c, w in fields["concepts"].items() if c in course.concepts}
            projects[name] = Project(name, fields["title"], weights, fields["body"])
    return replace(course, retired_items=items, retired_projects=projects)
