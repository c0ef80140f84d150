"""Every state that a course has had, kept in its own folder. Nothing here is ever rewritten."""

import json
import os
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kenloom.authoring.changes import Change
from kenloom.authoring.existing import Files
from kenloom.course.identity import OWN_FOLDER, own_folder
from kenloom.errors import KenloomError
from kenloom.files import read_document, replacing, write_document
from kenloom.language import from_stored, to_stored, tr

_KIND, _FORMAT = "version of a course", 2


class Version(NamedTuple):
    number: int
    at: float
    by: str
    """Blank where it was not made through the server."""
    note: str
    """How it came about, if not by an edit."""
    changes: list[Change]
    listing: str
    """The digest of the list of its files."""


def version_numbers(folder: Path) -> list[int]:
    """The newest first."""
    kept = folder / OWN_FOLDER / "versions"
    names = (name.removesuffix(".json") for name in (os.listdir(kept) if kept.is_dir() else ()))  # noqa: PTH208
    return sorted((int(name) for name in names if name.isdecimal()), reverse=True)


def read_version(folder: Path, number: int) -> Version:
    if not (file := _record(folder, number)).is_file():
        raise KenloomError(tr("The course has no version {number}.", number=number))
    saved = read_document(file, _KIND, _FORMAT)
    changes = [Change(*change) for change in saved["changes"]]
    note = from_stored(saved["note"])
    return Version(number, saved["at"], saved["by"], note, changes, saved["listing"])


def all_versions(folder: Path) -> Iterator[Version]:
    """The newest first."""
    return (read_version(folder, number) for number in version_numbers(folder))


def is_latest(folder: Path, files: Files) -> bool:
    latest = next(all_versions(folder), None)
    return latest is not None and latest.listing == _digest(_listing(files))


def add_version(
    folder: Path, files: Files, changes: Iterable[Change], by: str, note: str, at: float = 0
) -> Version:
    """The caller holds the course's lock."""
    for part in ("contents", "versions"):
        (own_folder(folder) / part).mkdir(exist_ok=True)
    for content in (*files.values(), listing := _listing(files)):
        if not (file := _content(folder, _digest(content))).exists():
            with replacing(file) as draft:
                draft.write_bytes(zlib.compress(content, 1))
    number = max(version_numbers(folder), default=0) + 1
    version = Version(number, at or time.time(), by, note, list(changes), _digest(listing))
    record = version._asdict() | {"note": to_stored(note)}
    write_document(_record(folder, number), _KIND, _FORMAT, record)
    return version


def files_in(folder: Path, version: Version) -> Files:
    try:
        listing = json.loads(_read(folder, version.listing))
        names = map(PurePosixPath, listing)
        if any(name.is_absolute() or ".." in name.parts for name in names):
            raise ValueError(tr("it names a file outside the course"))
        return {name: _read(folder, digest) for name, digest in listing.items()}
    except (OSError, ValueError, zlib.error) as error:
        raise KenloomError(
            tr("Version {number} is damaged: {error}.", number=version.number, error=error)
        ) from error


@contextmanager
def copied(files: Mapping[str, bytes], name: str) -> Iterator[Path]:
    """A folder of this name that holds the files, for the length of the block."""
    with TemporaryDirectory() as scratch:
        (copy := Path(scratch).resolve() / name).mkdir()
        put_files(copy, files)
        yield copy


def put_files(copy: Path, files: Mapping[str, bytes]) -> None:
    for parent in {(copy / file).parent for file in files}:
        parent.mkdir(parents=True, exist_ok=True)
    for file, content in files.items():
        (copy / file).write_bytes(content)


def _listing(files: Files) -> bytes:
    return json.dumps({name: _digest(files[name]) for name in sorted(files)}).encode()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:40]


def _read(folder: Path, digest: str) -> bytes:
    return zlib.decompress(_content(folder, digest).read_bytes())


def _content(folder: Path, digest: str) -> Path:
    return folder / OWN_FOLDER / "contents" / digest


def _record(folder: Path, number: int) -> Path:
    return folder / OWN_FOLDER / "versions" / f"{number}.json"
