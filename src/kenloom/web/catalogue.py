"""The courses being served. Each process loads them, and loads one again when its files change."""

import logging
import os
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from django.conf import settings

from kenloom.authoring.drafts import why_read_only
from kenloom.authoring.loading import load
from kenloom.course import Course, load_course
from kenloom.course.identity import ID_FILE, course_id, is_settled, keep_id
from kenloom.course.retired import RETIRED_FILE
from kenloom.errors import KenloomError
from kenloom.language import listed, tr
from kenloom.learner import check_models

SECONDS_BETWEEN_LOOKS = 1.0

_READ = (".yaml", ".yml", ".md", ".markdown", ".bif", ".json")
_log = logging.getLogger(__name__)

Stamp = frozenset[tuple[str, int, int, int]]


class Courses(Mapping[str, Course]):
    """By id. A course whose folder has been renamed is found by the new name too."""

    def __init__(self, courses: Iterable[Course] = ()) -> None:
        self._by_id = {course.id: course for course in courses}
        by_folder = {c.folder.name: c for c in self._by_id.values() if c.folder}
        self.by_any_name = by_folder | self._by_id

    def __getitem__(self, name: str) -> Course:
        return self.by_any_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._by_id)


def load_courses(folders: Iterable[str]) -> dict[str, Course]:
    courses: dict[str, Course] = {}
    for folder in folders:
        course = load(Path(folder)) if Path(folder).is_dir() else load_course(folder)
        check_models(course)
        if first := courses.get(course.id):
            assert first.folder and course.folder  # noqa: PT018
            raise KenloomError(_shared_id(course.id, [first.folder, course.folder]))
        courses[course.id] = course
    return courses


def own_courses() -> Path:
    """Where the courses that teachers make in the browser are kept."""
    return Path(settings.KENLOOM_DATA) / "courses"


def own_course_folders() -> list[Path]:
    return sorted(file.parent for file in own_courses().glob("[!.]*/course.yaml"))


def served_courses() -> Courses:
    """Those named at the start, then those in `own_courses()`; at most a second out of date."""
    return _current().courses(patient=False)


def refresh() -> Courses:
    """`served_courses()`, with every edit made up to now."""
    return _current().courses(patient=True)


def folder_of(name: str) -> Path | None:
    """The folder of the course with this id or folder's name, even if it has never loaded."""
    if course := served_courses().get(name):
        return course.folder
    shelved = _current().shelved.items()
    return next((folder for folder, each in shelved if name in (each.id, folder.name)), None)


def load_error(name: str) -> str:
    """Why the course's files do not load, while any earlier version is served; else blank."""
    shelved = _current().shelved.get(folder_of(name) or Path())
    return shelved.error if shelved else ""


def is_deletable(folder: Path) -> bool:
    """A course that was named to `serve` is not the server's to move."""
    return folder.parent == own_courses().resolve() and str(folder) not in settings.KENLOOM_COURSES


def count_load_errors() -> int:
    served_courses()
    return sum(bool(each.error) for each in _current().shelved.values())


class _Shelved(NamedTuple):
    id: str
    stamp: Stamp | None
    course: Course | None
    error: str = ""


class _Catalogue:
    def __init__(self, named: tuple[str, ...]) -> None:
        self._named = [Path(folder).resolve() for folder in named]
        self.shelved: dict[Path, _Shelved] = {}
        self._courses = Courses()
        self._looked: float | None = None
        self._looking = Lock()

    def courses(self, *, patient: bool) -> Courses:
        if not patient and self._looked and time.monotonic() - self._looked < SECONDS_BETWEEN_LOOKS:
            return self._courses
        # While one thread loads, the others go on with what there is.
        if self._looking.acquire(blocking=patient or self._looked is None):
            try:
                self._look()
            finally:
                self._looking.release()
        return self._courses

    def _look(self) -> None:
        named = {folder.name for folder in self._named}
        own = (folder for folder in own_course_folders() if folder.name not in named)
        by_id: dict[str, list[Path]] = {}
        for folder in dict.fromkeys([*self._named, *(folder.resolve() for folder in own)]):
            by_id.setdefault(self._id_of(folder), []).append(folder)
        shelved = {}
        for name, folders in by_id.items():
            # The folder that had the id before the clash keeps it.
            settled = folders if len(folders) == 1 else list(filter(is_settled, folders))
            for folder in folders:
                if [folder] == settled:
                    shelved[folder] = self._shelve(name, folder)
                else:
                    shelved[folder] = self._refuse(name, folder, _shared_id(name, folders))
        self.shelved = shelved
        self._courses = Courses(each.course for each in shelved.values() if each.course)
        self._looked = time.monotonic()

    def _id_of(self, folder: Path) -> str:
        """A named folder that has gone, or is damaged, is still served under the id that it had."""
        with suppress(KenloomError):
            if folder.is_dir():
                return course_id(folder)
        return self.shelved[folder].id if folder in self.shelved else folder.name

    def _shelve(self, name: str, folder: Path) -> _Shelved:
        last = self.shelved.get(folder)
        try:
            stamp = frozenset(_stamps(folder, depth=3))
        except OSError:
            stamp = frozenset()
        if last and (last.id, last.stamp) == (name, stamp):
            return last
        try:
            course = load(folder)
        except KenloomError as error:
            _log.warning("The course in %s does not load. %s", folder, error)
            served = last.course if last and last.id == name else None
            return _Shelved(name, stamp, served, error.message)
        if not why_read_only(folder):
            with suppress(KenloomError, OSError):  # It is served all the same.
                keep_id(folder, name)
        return _Shelved(name, stamp, course)

    def _refuse(self, name: str, folder: Path, error: str) -> _Shelved:
        if folder not in self.shelved or self.shelved[folder].error != error:
            _log.warning("The course in %s is not served. %s", folder, error)
        return _Shelved(name, None, None, error)


def _shared_id(name: str, folders: list[Path]) -> str:
    if len({folder.name for folder in folders}) == 1:
        return tr(
            "Two courses are in folders named {folder!r}. Rename one, and delete any "
            "{file} in it: a course's address and its learners' history go by its id.",
            folder=folders[0].name,
            file=ID_FILE,
        )
    return tr(
        "The folders {folders} both have the id {name!r}, which learners' history goes by. "
        "Give the newer one a name other than {name!r}, and delete any {file} in it.",
        folders=listed(repr(folder.name) for folder in folders),
        name=name,
        file=ID_FILE,
    )


def _stamps(folder: Path, depth: int) -> Iterator[tuple[str, int, int, int]]:
    """The files that a course is read from. Its folder may hold much else, even the database."""
    with os.scandir(folder) as entries:
        for entry in entries:
            hidden = entry.name.startswith(".") and entry.name != RETIRED_FILE
            if hidden or entry.name in ("media", "node_modules"):
                continue
            if entry.is_dir():
                if depth:
                    yield from _stamps(Path(entry.path), depth - 1)
            elif entry.name.lower().endswith(_READ):
                found = entry.stat()
                yield entry.path, found.st_ino, found.st_mtime_ns, found.st_size


def _current() -> _Catalogue:
    return _catalogue(tuple(settings.KENLOOM_COURSES), settings.KENLOOM_DATA)


@cache
def _catalogue(named: tuple[str, ...], data: Path) -> _Catalogue:
    """Another data folder has other courses, so it gets its own."""
    return _Catalogue(named)
