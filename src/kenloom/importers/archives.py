"""A folder or an archive as files in memory. Nothing is unpacked, so no name reaches the disk."""

import gzip
import io
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from kenloom.errors import KenloomError
from kenloom.language import tr

MAX_BYTES = 500_000_000
MAX_FILES = 200_000

_ZIPS = (".zip", ".imscc")
_TARS = (".tar", ".tar.gz", ".tgz")
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError)

Files = dict[PurePosixPath, bytes]
_Entries = Iterator[tuple[str, int, Callable[[], bytes] | None]]
"""Each entry's name, its size, and how to read it if it is a regular file."""


def is_bundle(source: Path) -> bool:
    return source.is_dir() or source.name.lower().endswith((*_ZIPS, *_TARS))


def read_bundle(source: Path) -> Files:
    """Every regular file. Links and hidden files are left out."""
    entries = _folder if source.is_dir() else _zip if source.suffix.lower() in _ZIPS else _tar
    return _read_entries(source, entries(source))


def unzipped(content: bytes, name: str) -> Files:
    """The parts of a document that is itself a zip, under the same limits."""
    return _read_entries(Path(name), _zip(Path(name), io.BytesIO(content)))


def _read_entries(source: Path, entries: _Entries) -> Files:
    files: Files = {}
    total = 0
    try:
        for count, (name, size, read) in enumerate(entries, 1):
            total += size
            if total > MAX_BYTES or count > MAX_FILES:
                raise _too_large(source)
            path = PurePosixPath(name.replace("\\", "/"))
            if read and not any(map(_is_hidden, path.parts)):
                files[path] = read()
    except _DAMAGE as error:
        raise KenloomError(
            tr("{source} is damaged, or is not an archive: {error}", source=source, error=error)
        ) from error
    return files


def _too_large(source: Path) -> KenloomError:
    megabytes = MAX_BYTES / 10**6
    return KenloomError(
        tr(
            "{source} holds more than the limit of {megabytes:g} MB or {max_files:,} files.",
            source=source,
            megabytes=megabytes,
            max_files=MAX_FILES,
        )
    )


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "node_modules")


def _folder(source: Path) -> _Entries:
    for parent, folders, names in os.walk(source):
        folders[:] = [name for name in folders if not _is_hidden(name)]
        for file in (Path(parent, name) for name in names):
            if file.is_file() and not file.is_symlink():
                yield file.relative_to(source).as_posix(), file.stat().st_size, file.read_bytes


def _zip(source: Path, content: io.BytesIO | None = None) -> _Entries:
    def read(entry: zipfile.ZipInfo) -> bytes:
        # Only deflate can be stopped at the size that the entry declares.
        if entry.flag_bits & 1 or entry.compress_type > zipfile.ZIP_DEFLATED:
            raise KenloomError(
                tr(
                    "{source} has a password or an unusual compression. Unzip it first.",
                    source=source,
                )
            )
        with archive.open(entry) as file:
            return file.read(entry.file_size)

    with zipfile.ZipFile(content or source) as archive:
        for entry in archive.infolist():
            yield entry.filename, entry.file_size, None if entry.is_dir() else partial(read, entry)


def _tar(source: Path) -> _Entries:
    # The whole stream is bounded first, because tarfile reads a header of any size.
    opener = open if source.suffix.lower() == ".tar" else gzip.open
    stream = io.BytesIO()
    with opener(source, "rb") as file:
        while block := file.read(1 << 20):
            if stream.tell() + len(block) > MAX_BYTES:
                raise _too_large(source)
            stream.write(block)
    stream.seek(0)
    with tarfile.open(fileobj=stream, mode="r:") as archive:
        for entry in archive:
            content = archive.extractfile(entry) if entry.isfile() else None
            yield entry.name, entry.size, content.read if content else None
