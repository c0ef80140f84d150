"""Courses of one's own, copied from the package: the one in template/, or a bundled one."""

import json
import shutil
from pathlib import Path

from kenloom.course.bundled import bundled_courses
from kenloom.course.content import readable
from kenloom.errors import KenloomError
from kenloom.language import tr

_TEMPLATE = Path(__file__).parent / "template"


def start_course(folder: Path) -> None:
    """Write a small working course, titled after `folder`, which must be new or empty."""
    try:
        # Hidden files such as .git do not count, and none is overwritten.
        if folder.is_file() or any(folder.glob("[!.]*")):
            raise KenloomError(
                tr("{folder} is not an empty folder. Choose a new name.", folder=folder)
            )
        _copy(_TEMPLATE, folder)
        file = folder / "course.yaml"
        title = json.dumps(readable(folder.resolve().name), ensure_ascii=False)
        file.write_text(file.read_text("utf-8").replace("My course", title, 1), "utf-8")
    except OSError as error:
        raise KenloomError(
            tr(
                "Cannot start a course in {folder}: {strerror}.",
                folder=folder,
                strerror=error.strerror,
            )
        ) from None


def copy_bundled_courses(home: Path) -> list[Path]:
    """Copies that can be edited. One that is there already is left as it is."""
    for source in bundled_courses():
        if not (home / source.name).exists():
            _copy(source, draft := home / f".{source.name}")
            draft.rename(home / source.name)
    return [home / source.name for source in bundled_courses()]


def _copy(original: Path, folder: Path) -> None:
    """File by file, since copytree would keep a read-only installation's permissions."""
    for source in original.rglob("*.*"):
        copy = folder / source.relative_to(original)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
