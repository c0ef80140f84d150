"""The ids of what was deleted from a course. Learners' history still goes by them."""

from pathlib import Path
from typing import Literal

from kenloom.files import read_document, write_document

Noun = Literal["concept", "item", "page", "project"]

RETIRED_FILE = ".retired.json"
_KIND, _FORMAT = "list of retired ids", 1


def retired_ids(folder: Path) -> dict[Noun, list[str]]:
    if not (folder / RETIRED_FILE).exists():
        return {}
    return dict(read_document(folder / RETIRED_FILE, _KIND, _FORMAT).get("ids", {}))


def retire(folder: Path, noun: Noun, name: str) -> None:
    """Whatever deletes something from a draft calls this, so that nothing new gets its id."""
    ids = retired_ids(folder)
    ids[noun] = sorted({*ids.get(noun, ()), name})
    write_document(folder / RETIRED_FILE, _KIND, _FORMAT, {"ids": ids})
