"""Courses, banks and pictures that come as files."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from kenloom.authoring.drafts import draft_of, locked, without_path
from kenloom.authoring.material import Report
from kenloom.authoring.media import Media
from kenloom.authoring.names import slug
from kenloom.authoring.naming import new_id
from kenloom.authoring.rewriting import rewrite, set_fields
from kenloom.course import start_course
from kenloom.errors import KenloomError
from kenloom.files import replacing
from kenloom.importers.sources import import_source

LARGEST_PICTURE = 10_000_000
_PICTURES = (".png", ".jpg", ".gif", ".webp", ".avif", ".svg")


def course_from_starter(
    shelf: Path, title: str, taken: Collection[str], retired: Collection[str] = ()
) -> Path:
    with _new_course(shelf, title, taken, retired) as stage:
        start_course(stage)
    return shelf / stage.name


def course_from_source(
    shelf: Path,
    title: str,
    taken: Collection[str],
    source: Path,
    *,
    retired: Collection[str] = (),
    by_tag: bool = False,
) -> Report:
    with _new_course(shelf, title, taken, retired) as stage, without_path(source.parent):
        report = import_source(source, stage, by_tag=by_tag)
    return _moved(report, shelf / stage.name, source)


def update_from_source(folder: Path, source: Path, *, by_tag: bool = False) -> Report:
    with draft_of(folder) as draft, without_path(source.parent):
        report = import_source(source, draft.folder, by_tag=by_tag)
    return _moved(report, folder, source)


def add_picture(folder: Path, name: str, content: bytes) -> str:
    """Gives its address. That depends on its content, so it replaces no other picture."""
    if len(content) > LARGEST_PICTURE:
        raise KenloomError(f"A picture may be up to {LARGEST_PICTURE // 10**6} MB.")
    stem = slug(PurePosixPath(name).stem)[:40]
    address = Media({PurePosixPath(stem): content}).address(quote(stem))
    if not address or not address.endswith(_PICTURES):
        raise KenloomError(f"{name} is not a PNG, JPEG, GIF, WebP, AVIF or SVG picture.")
    with locked(folder), without_path(folder):
        (folder / "media").mkdir(exist_ok=True)
        with replacing(folder / address) as draft:
            draft.write_bytes(content)
    return address


@contextmanager
def _new_course(
    shelf: Path, title: str, taken: Collection[str], retired: Collection[str]
) -> Iterator[Path]:
    """It is made in a hidden folder, and then appears all at once.

    `taken` are the ids of the courses that there are, and `retired` of those that there were.
    """
    folder = shelf / new_id(title, retired, longest=60)
    clash = KenloomError(
        f"There is a course at the address “{folder.name}” already. Choose another name, or open "
        "that course's editor and upload into it."
    )
    if folder.name in {name.casefold() for name in taken} or folder.exists():
        raise clash
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".new-", dir=shelf) as scratch:
            with without_path(stage := Path(scratch, folder.name)):
                yield stage
                rewrite(stage / "course.yaml", partial(set_fields, changes={"title": title}))
            stage.rename(folder)
    except OSError as error:
        message = f"The server cannot write to its folder of courses: {error.strerror}."
        raise clash if folder.exists() else KenloomError(message) from error


def _moved(report: Report, folder: Path, source: Path) -> Report:
    """The report of a draft, as of the course that it became."""

    def plain(text: str) -> str:
        return text.replace(f"{source.parent}{os.sep}", "")

    return replace(
        report,
        folder=folder,
        skipped={plain(name): plain(reason) for name, reason in report.skipped.items()},
        notes=list(map(plain, report.notes)),
        warnings=[
            replace(problem, file=folder / problem.file.relative_to(report.folder))
            for problem in report.warnings
        ],
    )
