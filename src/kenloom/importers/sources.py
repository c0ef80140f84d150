"""A source into a course."""

from contextlib import nullcontext
from dataclasses import replace
from os import PathLike
from pathlib import Path

from kenloom.authoring.courses import appearing
from kenloom.authoring.drafts import draft_of
from kenloom.authoring.install import Choose, install
from kenloom.authoring.material import UNTAGGED, Material, is_untagged
from kenloom.authoring.reports import Report
from kenloom.errors import KenloomError
from kenloom.importers.formats import read_source
from kenloom.importers.queries import Replies
from kenloom.importers.source import Source
from kenloom.language import sentences, tr


def import_source(
    source: str | PathLike[str],
    into: str | PathLike[str],
    *,
    only: str = "",
    by_tag: bool = False,
    replies: Replies | None = None,
    title: str = "",
    language: str = "",
    dry_run: bool = False,
    choose: Choose = list,
) -> Report:
    """Add a source to the course folder `into`, creating it if new. On failure nothing changes.

    `only` picks one OATutor course, by part of its name, from a source that holds several.
    With `by_tag`, a question's tags become its concepts even where it has a category.
    A source that could be read in two ways raises `Unclear`, whose queries `replies` settles.
    `title` is for a course that this creates, and so is `language` if the source states none.
    `choose` can overrule the report's safe choices.
    """
    path, folder = Path(source).expanduser(), Path(into).expanduser()
    if not path.exists():
        raise KenloomError(tr("There is no file or folder at {path}.", path=path))
    if folder.is_file():
        raise KenloomError(
            tr("{folder} is a file. Import into a course's folder, or a new one.", folder=folder)
        )
    place = nullcontext(folder) if dry_run or folder.exists() else appearing(folder)
    note = tr("Imported {name}", name=path.resolve().name)
    try:
        with place as home, draft_of(home, note, proofread=True, dry_run=dry_run) as draft:
            material = read_source(Source(path, draft, only, by_tag, replies or {}))
            if not (material.concepts or material.items or material.pages):
                raise _nothing_in(path, material)
            if title:
                _name_course(material, title)
            if language:
                material.about.setdefault("language", language)
            report = install(material, draft, choose)
    except OSError as error:
        raise KenloomError(f"{error.filename or into}: {error.strerror or error}.") from error
    warnings = [replace(problem, file=folder / problem.file) for problem in draft.warnings]
    return replace(report, folder=folder, warnings=warnings, dry_run=dry_run)


def _name_course(material: Material, title: str) -> None:
    """Learners see the concept that holds untagged items, and a file's name may mean nothing."""
    material.about["title"] = title
    for name, concept in material.concepts.items():
        if is_untagged([name]) and name.removeprefix(UNTAGGED) in material.banks:
            concept["title"] = title


def _nothing_in(source: Path, material: Material) -> KenloomError:
    if not material.skipped:
        return KenloomError(tr("Nothing in {source} can be imported.", source=source))
    lines = (sentences("  ", name, ": ", why, between="") for name, why in material.skipped.items())
    return KenloomError(
        sentences(tr("Nothing in {source} can be imported:", source=source), *lines, between="\n")
    )
