"""Whole courses: making one, replacing its content, deleting it and bringing it back."""

import shutil
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from kenloom.authoring.drafts import ERRORS_SHOWN, Unsound, draft_of, locked, without_path
from kenloom.authoring.existing import Existing, files_of
from kenloom.authoring.material import Fields
from kenloom.authoring.naming import new_id
from kenloom.authoring.rewriting import rewrite_entries, set_fields
from kenloom.authoring.versions import put_files
from kenloom.authoring.yaml_files import written
from kenloom.course import CourseError, Problem, start_course
from kenloom.course.identity import course_id, keep_id
from kenloom.course.mappings import place_of, read_mapping
from kenloom.course.source import as_node, parse_yaml
from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.models import FittedModel

_DELETED = ".deleted"
_LONGEST_ADDRESS = 60


class Deleted(NamedTuple):
    name: str
    """Of its folder among the deleted ones."""
    id: str
    title: str


def free_folder(home: Path, title: str, taken: Collection[str], used: Collection[str]) -> Path:
    """`taken` are the addresses of the courses that there are, and `used` of those that were."""
    used = {*used, *(each.id for each in deleted_courses(home))} - {*taken}
    folder = home / new_id(title, used, _LONGEST_ADDRESS)
    if folder.name in {name.casefold() for name in taken} or folder.exists():
        raise _clash(folder)
    return folder


def free_title(title: str, taken: Collection[str]) -> str:
    """For a course that nobody has named: `title`, or with a number if its address is taken."""
    addresses = {name.casefold() for name in taken}
    titles = (title, *(f"{title} {number}" for number in range(2, len(addresses) + 2)))
    return next((t for t in titles if new_id(t, (), _LONGEST_ADDRESS) not in addresses), title)


@contextmanager
def appearing(folder: Path) -> Iterator[Path]:
    """An empty, hidden folder, which becomes `folder` all at once if the block succeeds."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".new-", dir=folder.parent) as scratch:
            (stage := Path(scratch, folder.name)).mkdir()
            with without_path(stage):
                yield stage
            stage.rename(folder)
    except OSError as error:
        message = tr(
            "Cannot make a course in {name}: {strerror}.",
            name=folder.parent.name or ".",
            strerror=error.strerror,
        )
        raise _clash(folder) if folder.exists() else KenloomError(message) from error


def make_course(
    folder: Path, title: str, *, starter: bool = False, like: Path | None = None, language: str = ""
) -> None:
    """It is empty, or has the starter's content, or that of the course in the folder `like`."""
    note = tr("Copied from another course") if like else tr("Made the course")
    with appearing(folder) as stage, draft_of(stage, note) as draft:
        if starter:
            start_course(draft.folder)
        elif like:
            put_files(draft.folder, files_of(Existing(like)))
            if (like / "media").is_dir():
                shutil.copytree(like / "media", draft.folder / "media")
        about = {"title": title} | ({"language": language} if language else {})
        edits = {name: partial(set_fields, changes={name: v}) for name, v in about.items()}
        rewrite_entries(Existing(draft.folder).main, "", edits)


def as_fields(content: Mapping[str, Any]) -> Fields:
    """Data from a program, with every value as text, as a file has it."""
    problems: list[Problem] = []
    fields = read_mapping(content, problems).plain()
    if errors := [problem.message for problem in problems if problem.severity == "error"]:
        raise KenloomError(errors[0])
    return fields if isinstance(fields, dict) else {}


def put_course(folder: Path, content: Mapping[str, Any]) -> list[Problem]:
    """`content` replaces course.yaml and every item. Pages and other files stay. Gives warnings."""
    text = written(as_fields(content))

    def placed(problems: list[Problem]) -> list[Problem]:
        """By their names in `content`, since its sender has never seen the file."""
        root = parse_yaml(text.decode(), draft.main, 1, []) if problems else as_node(None)
        return [
            replace(each, file=Path(place_of(root, each.line) or "course"), line=0)
            if each.file == Path(draft.main.name)
            else each
            for each in problems
        ]

    try:
        place = nullcontext(folder) if folder.exists() else appearing(folder)
        with place as home, draft_of(home, tr("Sent the whole course"), proofread=True) as draft:
            for file in draft.folder.glob("items/[!.]*.y*ml"):
                file.unlink()
            draft.main.write_bytes(text)
    except Unsound as error:
        raise CourseError(placed(error.problems[:ERRORS_SHOWN])) from None
    return placed(draft.warnings)


def adopt_model(folder: Path, fitted: FittedModel) -> Path:
    """Gives the file that it is saved in. Earlier models stay, to go back to."""
    name = time.strftime("models/refit-%Y-%m-%d-%H%M%S.json", time.gmtime())
    with draft_of(folder, tr("Refitted the model")) as draft:
        (draft.folder / "models").mkdir(exist_ok=True)
        fitted.save(draft.folder / name)
        rewrite_entries(draft.main, "", {"model": partial(set_fields, changes={"model": name})})
    return folder / name


def delete_course(folder: Path) -> None:
    """It is set aside whole, beside the other courses."""
    with locked(folder):
        keep_id(folder, course_id(folder))
    try:
        (home := folder.parent / _DELETED / str(time.time_ns())).mkdir(parents=True)
        folder.rename(home / folder.name)
    except OSError as error:
        raise KenloomError(
            tr("The course was not deleted: {strerror}.", strerror=error.strerror)
        ) from error


def deleted_courses(home: Path) -> list[Deleted]:
    """The latest first."""
    folders = sorted((home / _DELETED).glob("*/*/"), reverse=True)
    return [Deleted(each.parent.name, course_id(each), _title(each)) for each in folders]


def undelete_course(home: Path, name: str, taken: Collection[str]) -> str:
    """Gives its id."""
    deleted = next((each for each in deleted_courses(home) if each.name == name), None)
    if deleted is None:
        raise KenloomError(tr("That course is no longer among the deleted ones."))
    [folder] = (home / _DELETED / name).glob("*/")
    if {deleted.id, folder.name} & {*taken} or (home / folder.name).exists():
        raise KenloomError(
            tr("Another course has the address “{id}” now. Delete it first.", id=deleted.id)
        )
    folder.rename(home / folder.name)
    folder.parent.rmdir()
    return deleted.id


def _title(folder: Path) -> str:
    try:
        return str(Existing(folder).course.get("title") or folder.name)
    except KenloomError:
        return folder.name


def _clash(folder: Path) -> KenloomError:
    return KenloomError(
        tr(
            "There is a course at the address “{name}” already. Choose another name, or open "
            "that course's editor and upload into it.",
            name=folder.name,
        )
    )
