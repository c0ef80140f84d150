"""Every change is made on a copy of the course. If that is sound, it becomes the next version."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice
from pathlib import Path

from filelock import FileLock, Timeout

from kenloom.authoring import loading, versions
from kenloom.authoring.changes import State, changes_between
from kenloom.authoring.existing import Existing, Files, files_of, files_to_keep
from kenloom.authoring.retired import retire_deleted
from kenloom.authoring.versions import Version
from kenloom.course import Course, CourseError, Problem, bundled, load_course
from kenloom.course.identity import own_folder
from kenloom.errors import KenloomError
from kenloom.files import write_all
from kenloom.language import ENGLISH, replaced, sentences, tr, use_language

SECONDS_TO_WAIT = 60
LOCK_FILE = "editing.lock"
ERRORS_SHOWN = 10
BY_HAND, AT_FIRST = tr("Edited in the course’s files"), tr("As it was at first")
_SECTIONS = ("items/", "pages/", "projects/")
_CHANGED_MEANWHILE = {
    "course": tr("This course was changed while you were editing it, so nothing was saved."),
    "concept": tr("This concept was changed while you were editing it, so nothing was saved."),
    "question": tr("This question was changed while you were editing it, so nothing was saved."),
    "page": tr("This page was changed while you were editing it, so nothing was saved."),
    "project": tr("This project was changed while you were editing it, so nothing was saved."),
}


@dataclass
class Author:
    name: str
    versions: list[Version] = field(default_factory=list)
    """Those that they have made so far."""


_author: ContextVar[Author | None] = ContextVar("author", default=None)


class Draft(Existing):
    """The copy, to change freely."""

    def __init__(self, folder: Path, copied: Files) -> None:
        super().__init__(folder)
        self.copied = copied
        self.faulty = set(self.retirees.faulty)
        """The deleted items whose answers are not to count."""
        self.warnings: list[Problem] = []
        self.version: Version | None = None
        """Once it is saved, unless nothing was changed."""


class Unsound(KenloomError):
    def __init__(self, problems: list[Problem]) -> None:
        faults = (sentences(f"{p.file}:{p.line}:", p.message) for p in problems[:ERRORS_SHOWN])
        heading = tr("Nothing was saved, because the course would then have errors:")
        super().__init__(sentences(heading, *faults, between="\n"))
        self.problems = problems


class ChangedMeanwhile(KenloomError):
    """Someone else's edit came first. It stays, and this one was not saved."""


class Busy(KenloomError):
    """Another change has held the course for too long."""


def version_of(content: object) -> str:
    """What a form remembers of the thing that it edits."""
    return sha256(ascii(content).encode()).hexdigest()[:20]


def expect_version(noun: str, content: object, version: str | None) -> None:
    """With no version, the change is made whatever came before it."""
    if version not in (None, version_of(content)):
        raise ChangedMeanwhile(_CHANGED_MEANWHILE[noun])


def why_read_only(folder: Path) -> str:
    """Blank if the course can be edited."""
    if folder.resolve().is_relative_to(Path(bundled.__file__).resolve().parent):
        return tr("This course is a part of Kenloom itself. Serve a copy of its folder to edit it.")
    if folder.exists() and not os.access(folder, os.W_OK):
        return tr("The server may not write to this course's folder, so it cannot be edited here.")
    return ""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Editors take turns, whichever process they are in. The lock goes if its holder is killed."""
    if reason := why_read_only(folder):
        raise KenloomError(reason)
    if not folder.is_dir():
        raise KenloomError(tr("This course has just been deleted or moved, so nothing was saved."))
    try:
        with FileLock(own_folder(folder) / LOCK_FILE, timeout=SECONDS_TO_WAIT):
            yield
    except Timeout:
        raise Busy(tr("Another change is still being saved. Try again in a moment.")) from None
    except OSError as error:
        raise KenloomError(
            tr("Nothing was saved: {strerror}.", strerror=error.strerror or error)
        ) from error


@contextmanager
def changes_by(name: str) -> Iterator[Author]:
    """The versions that are made within the block bear this name."""
    token = _author.set(author := Author(name))
    try:
        yield author
    finally:
        _author.reset(token)


@contextmanager
def draft_of(
    folder: Path, note: str = "", *, proofread: bool = False, dry_run: bool = False
) -> Iterator[Draft]:
    """A copy that is saved if the block succeeds and the course is then sound.

    Whatever it deletes is retired. To `proofread` is to check all that `kenloom check` does.
    """
    with ExitStack() as stack:
        # So that nothing in a course's files depends on the language of whoever changed them.
        stack.enter_context(use_language(ENGLISH))
        if not dry_run:
            stack.enter_context(locked(folder))
        before = files_to_keep(folder)
        stage = stack.enter_context(versions.copied(before, folder.resolve().name))
        stack.enter_context(without_path(stage))
        stack.enter_context(without_path(folder))
        base = stack.enter_context(_last_sound(folder)) if before else None
        if not dry_run and versions.version_numbers(folder):
            note_hand_edits(folder, before)
        yield (draft := Draft(stage, before))
        now = Existing(stage)
        if base:
            retire_deleted(base, now, draft.faulty)
        pictures = _new_pictures(stage, folder)
        state = State(now, _sound(stage, folder, draft, proofread))
        after = files_of(now)
        if dry_run or (after == before and not pictures):
            return
        changes = list(changes_between(base, state)) if base else []
        if files_to_keep(folder) != before:
            raise ChangedMeanwhile(
                tr(
                    "The course's files changed just as this was being saved, so nothing was "
                    "saved. "
                    "Try again."
                )
            )
        if before:
            note_hand_edits(folder, before)
        _replace(folder, before, pictures | after)
        author = _author.get() or Author("")
        draft.version = versions.add_version(folder, after, changes, author.name, note)
        author.versions.append(draft.version)


def note_hand_edits(folder: Path, files: Files) -> None:
    """The caller holds the lock. If the files are not the latest version, they become it."""
    if versions.is_latest(folder, files):
        return
    is_first = not versions.version_numbers(folder)
    with _last_kept(folder) as earlier:
        # A first version has no changes to list, and a large course is slow to load.
        now = earlier and state_in(folder, folder)
        changes = list(changes_between(earlier, now)) if earlier and now else []
    saved = max((folder / name).stat().st_mtime for name in files)
    at = max([saved, *(last.at for last in islice(versions.all_versions(folder), 1))])
    versions.add_version(folder, files, changes, "", AT_FIRST if is_first else BY_HAND, at)


def state_in(folder: Path, home: Path | None = None) -> State | None:
    """None if it does not load. Without a `home`, it is read afresh and not remembered."""
    with suppress(KenloomError):
        return State(Existing(folder), loading.load(folder, home) if home else load_course(folder))
    return None


@contextmanager
def without_path(folder: Path) -> Iterator[None]:
    """A teacher knows a file by its name, and has no use for where the server keeps it."""
    try:
        yield
    except KenloomError as error:
        error.args = (replaced(error.message, f"{folder}{os.sep}", ""),)
        raise


@contextmanager
def _last_sound(folder: Path) -> Iterator[State | None]:
    if state := state_in(folder, folder):
        yield state
    else:
        with _last_kept(folder) as state:
            yield state


@contextmanager
def _last_kept(folder: Path) -> Iterator[State | None]:
    """The newest version that loads."""
    for version in versions.all_versions(folder):
        with versions.copied(versions.files_in(folder, version), folder.name) as copy:
            if state := state_in(copy):
                yield state
                return
    yield None


def _sound(stage: Path, folder: Path, draft: Draft, proofread: bool) -> Course:
    try:
        course = loading.load(stage, folder)
    except CourseError as error:
        raise Unsound([loading.within(stage, problem) for problem in error.problems]) from None
    if proofread:
        # A course is checked by the names of its pictures, so they need not be copied.
        versions.put_files(stage, dict.fromkeys(_media(folder) - _media(stage), b""))
        draft.warnings = loading.problems_of(stage)
        if errors := [problem for problem in draft.warnings if problem.severity == "error"]:
            raise Unsound(errors)
    return course


def _new_pictures(stage: Path, folder: Path) -> Files:
    pictures = {name: (stage / name).read_bytes() for name in sorted(_media(stage))}
    return {
        name: content
        for name, content in pictures.items()
        if not (folder / name).is_file() or (folder / name).read_bytes() != content
    }


def _media(folder: Path) -> set[str]:
    return {f.relative_to(folder).as_posix() for f in folder.glob("media/**/*") if f.is_file()}


def _replace(folder: Path, before: Files, after: Files) -> None:
    """A model or network that is no longer used stays, as it may be the author's only copy."""
    changes: dict[Path, bytes | None] = {
        folder / name: content for name, content in after.items() if content != before.get(name)
    }
    gone = (name for name in before if name not in after)
    changes |= {folder / n: None for n in gone if n.startswith((*_SECTIONS, "course.y", "."))}
    write_all(changes)
