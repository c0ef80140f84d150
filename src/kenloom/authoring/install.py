"""Imported material into a course folder, wholly or not at all."""

import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from kenloom.authoring.existing import Existing, named_files
from kenloom.authoring.material import Material, Report, is_untagged
from kenloom.authoring.merging import merge
from kenloom.course import Problem, check_course
from kenloom.errors import KenloomError
from kenloom.files import write_all

_SECTIONS = ("items", "pages", "projects", "media")
ERRORS_SHOWN = 10


def install(material: Material, existing: Existing) -> Report:
    created = not existing.main.exists()
    merged = merge(material, existing)
    problems = write_checked(merged.files, existing, "imported")
    tags = [item["concepts"] for items in material.items.values() for item in items.values()]
    tags += [front["teaches"] for front, _ in material.pages.values()]
    return Report(
        folder=existing.folder,
        created=created,
        concepts=merged.concepts,
        items=merged.items,
        pages=merged.pages,
        pictures=len(material.media),
        untagged=sum(map(is_untagged, tags)),
        skipped=material.skipped,
        notes=material.notes,
        warnings=problems,
        drafts=sum(
            "draft" in item and "draft" in existing.items.get(name, item)
            for items in material.items.values()
            for name, item in items.items()
        ),
    )


def write_checked(files: Mapping[Path, bytes], existing: Existing, verb: str) -> list[Problem]:
    """Write the files unless the course would then have an error, and return its warnings."""
    problems = _rehearse(files, existing)
    if errors := [str(problem) for problem in problems if problem.severity == "error"]:
        heading = f"Nothing was {verb}, because the course would then have errors:"
        raise KenloomError("\n".join([heading, *errors[:ERRORS_SHOWN]]))
    write_all(files)
    return problems


def _rehearse(files: Mapping[Path, bytes], existing: Existing) -> list[Problem]:
    """The problems of a copy of the course with the new files in it."""
    folder = existing.folder
    with TemporaryDirectory() as scratch:
        stage = Path(scratch)
        sections = (file for name in _SECTIONS for file in folder.glob(f"{name}/**/*"))
        for file in {existing.main, *named_files(existing), *sections, *files}:
            copy = stage / file.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if file in files:
                copy.write_bytes(files[file])
            elif file.is_file():
                shutil.copyfile(file, copy)
        return [
            replace(
                problem,
                file=folder / problem.file.relative_to(stage),
                message=problem.message.replace(scratch, str(folder)),
            )
            for problem in check_course(stage)
        ]
