"""Every change is made on a copy of the course, and is kept only if nothing changed meanwhile."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from kenloom.authoring.existing import Existing, named_files
from kenloom.authoring.install import ERRORS_SHOWN
from kenloom.authoring.retired import RETIRED_FILE
from kenloom.course import CourseError, bundled, load_course
from kenloom.errors import KenloomError
from kenloom.files import write_all
from kenloom.learner import Learner

SECONDS_TO_WAIT = 60


class ChangedMeanwhile(KenloomError):
    """Someone else's edit came first. It stays, and this one was not saved."""


def version_of(content: object) -> str:
    """What a form remembers of the thing that it edits."""
    return sha256(ascii(content).encode()).hexdigest()[:20]


def expect_version(noun: str, content: object, version: str) -> None:
    if version_of(content) != version:
        raise ChangedMeanwhile(
            f"This {noun} was changed while you were editing it, so nothing was saved."
        )


def why_read_only(folder: Path) -> str:
    """Blank if the course can be edited."""
    if folder.resolve().is_relative_to(Path(bundled.__file__).resolve().parent):
        return "This course is a part of Kenloom itself. Serve a copy of its folder to edit it."
    if not os.access(folder, os.W_OK):
        return "The server may not write to this course's folder, so it cannot be edited here."
    return ""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Editors take turns, whichever process they are in. The lock goes if its holder is killed."""
    if reason := why_read_only(folder):
        raise KenloomError(reason)
    try:
        with FileLock(folder / ".editing.lock", timeout=SECONDS_TO_WAIT):
            yield
    except Timeout:
        raise KenloomError("Another change is still being saved. Try again in a moment.") from None
    except OSError as error:
        raise KenloomError(f"Nothing was saved: {error.strerror}.") from error


@contextmanager
def draft_of(folder: Path) -> Iterator[Existing]:
    """A copy to change freely. It is saved if the block succeeds and the course still loads."""
    with locked(folder), TemporaryDirectory() as scratch:
        stage = Path(scratch).resolve() / folder.name
        with without_path(stage), without_path(folder):
            before = _texts(folder)
            # A course is checked by the names of its pictures, so they need not be copied.
            before_media = dict.fromkeys(_media(folder), b"")
            for name, content in (before | before_media).items():
                (stage / name).parent.mkdir(parents=True, exist_ok=True)
                (stage / name).write_bytes(content)
            yield Existing(stage)
            _require_loading(stage)
            media = {name: (stage / name).read_bytes() for name in _media(stage)}
            after = _texts(stage)
            changed = {name: content for name, content in media.items() if content}
            changed |= {name: text for name, text in after.items() if text != before.get(name)}
            if _texts(folder) != before:
                raise ChangedMeanwhile(
                    "The course's files changed just as this was being saved, so nothing was "
                    "saved. Try again."
                )
            write_all({folder / name: content for name, content in changed.items()})
            for name in before.keys() - after.keys():
                (folder / name).unlink()


@contextmanager
def without_path(folder: Path) -> Iterator[None]:
    """A teacher knows a file by its name, and has no use for where the server keeps it."""
    try:
        yield
    except KenloomError as error:
        error.args = (str(error).replace(f"{folder}{os.sep}", ""),)
        raise


def _texts(folder: Path) -> dict[Path, bytes]:
    course = Existing(folder)
    sections = (f for name in ("items", "pages", "projects") for f in folder.glob(f"{name}/[!.]*"))
    files = (course.main, folder / RETIRED_FILE, *named_files(course), *sorted(sections))
    return {file.relative_to(folder): file.read_bytes() for file in files if file.is_file()}


def _media(folder: Path) -> list[Path]:
    return [file.relative_to(folder) for file in folder.glob("media/**/*") if file.is_file()]


def _require_loading(stage: Path) -> None:
    try:
        Learner(load_course(stage))  # A model can refuse a course that is sound in itself.
    except CourseError as error:
        faults = (f"{p.message} ({p.file}, line {p.line})" for p in error.problems[:ERRORS_SHOWN])
        heading = "Nothing was saved, because the course would no longer load:"
        raise KenloomError("\n".join([heading, *faults])) from None
