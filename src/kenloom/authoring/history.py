"""Looking back through a course's versions, and returning to one."""

from collections.abc import Collection, Iterable
from pathlib import Path

from kenloom.authoring.changes import Things
from kenloom.authoring.drafts import ChangedMeanwhile, draft_of, locked, note_hand_edits, state_in
from kenloom.authoring.existing import files_to_keep
from kenloom.authoring.versions import (
    Version,
    all_versions,
    copied,
    files_in,
    put_files,
    read_version,
    version_numbers,
)
from kenloom.course.retired import Retired
from kenloom.language import tr


def catch_up(folder: Path) -> list[int]:
    """Make a version of any edits to the files themselves. Gives all numbers, the newest first."""
    with locked(folder):
        note_hand_edits(folder, files_to_keep(folder))
    return version_numbers(folder)


def things_at(folder: Path, numbers: Iterable[int]) -> dict[str, Things]:
    """The content of the first of these versions that loads. One made by hand may not."""
    for number in numbers:
        with copied(files_in(folder, read_version(folder, number)), folder.name) as copy:
            if state := state_in(copy):
                return state.things()
    return {}


def deletion_of(folder: Path, noun: str, name: str) -> Version | None:
    deleting = (noun, name, "deleted")
    return next(
        (v for v in all_versions(folder) if any(c[:3] == deleting for c in v.changes)), None
    )


def restore(folder: Path, number: int, latest: int) -> Version | None:
    """A new version, with the content of an earlier one. `latest` is the newest that was seen."""
    with draft_of(folder, tr("Restored version {number}", number=number)) as draft:
        if version_numbers(folder)[:1] != [latest]:
            raise ChangedMeanwhile(
                tr(
                    "The course was changed after you opened this page, so nothing was restored. "
                    "Look at the newest versions first."
                )
            )
        for name in draft.copied:
            (draft.folder / name).unlink()
        put_files(draft.folder, files_in(folder, read_version(folder, number)))
        then = Retired.read(draft.folder)
        draft.faulty = (draft.faulty - then.items.keys()) | {*then.faulty}
    return draft.version


def worded_since(folder: Path, items: Collection[str]) -> dict[str, float]:
    """When each item took its present wording. One that has never had another is left out."""
    since: dict[str, float] = {}
    for version in all_versions(folder):
        for change in version.changes:
            if change.reworded and change.id in items:
                since.setdefault(change.id, version.at)
    return since
