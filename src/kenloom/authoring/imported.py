"""What each source last said of its items and pages, to tell its edits from those made here."""

import json
from hashlib import sha256
from pathlib import Path

from kenloom.authoring.existing import IMPORTED_FILE
from kenloom.authoring.material import Fields
from kenloom.files import read_document, write_document

Digests = dict[str, str]
"""By field."""
Imported = dict[str, dict[str, Digests]]
"""By noun, then by id."""

_KIND, _FORMAT = "list of what was imported", 1


def digest(value: object) -> str:
    """Blank for a field that is absent."""
    return sha256(json.dumps(value).encode()).hexdigest()[:10] if value else ""


def digests(fields: Fields) -> Digests:
    return {name: digest(value) for name, value in fields.items()}


def read_imported(folder: Path) -> Imported:
    file = folder / IMPORTED_FILE
    saved = read_document(file, _KIND, _FORMAT) if file.exists() else {}
    return {noun: saved.get(noun, {}) for noun in ("item", "page")}


def write_imported(folder: Path, imported: Imported) -> None:
    if any(imported.values()):
        write_document(folder / IMPORTED_FILE, _KIND, _FORMAT, imported)
