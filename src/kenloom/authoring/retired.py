"""Whatever leaves a course is retired: its id is never reused, and its answers still count."""

from collections.abc import Collection
from dataclasses import asdict

from kenloom.authoring.changes import State
from kenloom.authoring.existing import Existing
from kenloom.course.retired import Retired


def retire_deleted(before: State, after: Existing, faulty: Collection[str]) -> None:
    """`faulty` are deleted items whose answers are not to count. What is back is live again."""
    was, old = before.files.retirees, before.course
    present: dict[str, tuple[Collection[str], Collection[str]]] = {
        "concept": (old.concepts, after.concepts),
        "item": (before.files.items, after.items),
        "page": (old.pages, after.page_files),
        "project": (old.projects, after.project_names),
    }
    gone = {noun: [n for n in then if n not in now] for noun, (then, now) in present.items()}
    ids = {noun: sorted({*was.ids.get(noun, ()), *names}) for noun, names in gone.items()}
    items = was.items | {name: before.files.items[name] for name in gone["item"]}
    projects = was.projects | {name: asdict(old.projects[name]) for name in gone["project"]}
    retired = Retired(
        {noun: names for noun, names in ids.items() if names},
        {name: item for name, item in items.items() if name not in after.items},
        sorted(name for name in {*faulty} & items.keys() if name not in after.items),
        {name: each for name, each in projects.items() if name not in after.project_names},
    )
    if retired != Retired.read(after.folder):
        retired.write(after.folder)
