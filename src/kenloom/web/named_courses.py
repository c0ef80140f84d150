"""Where the courses that were named to `serve` are, for commands that have only the data folder."""

import json
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings

from kenloom.files import replacing

_FILE = "named-courses.json"


def named_courses() -> dict[str, Path]:
    """The folder of each, by its id. One that is no longer served stays, as its answers do."""
    file = settings.KENLOOM_DATA / _FILE
    folders = json.loads(file.read_bytes()) if file.exists() else []
    return {folder.name: folder for folder in map(Path, folders)}


def note_named_courses(folders: Iterable[str], own: Iterable[Path]) -> None:
    """A course among the data folder's `own` takes over from one that was named before."""
    taken_over = {folder.name for folder in own}
    named = {name: folder for name, folder in named_courses().items() if name not in taken_over}
    named |= {folder.name: folder.resolve() for folder in map(Path, folders)}
    with replacing(settings.KENLOOM_DATA / _FILE) as draft:
        draft.touch(mode=0o600)
        draft.write_text(json.dumps([str(folder) for folder in named.values()]))
