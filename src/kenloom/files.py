"""Users' files as text, files written whole or not at all, and versioned JSON documents."""

import gzip
import json
import math
import os
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from kenloom.errors import KenloomError
from kenloom.language import sentences, tr

LARGEST_DOCUMENT = 500_000_000
MOST_EXPANSION = 200
ALWAYS_ALLOWED = 20_000_000  # bytes

_OTHER_ENCODINGS = ["utf_16", "cp1252"]  # than UTF-8, in order of preference
# Another code page read as Windows-1252 is a jumble, which charset-normalizer scores near 1.
_MOST_JUMBLED = 0.5


class NotText(KenloomError):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(sentences(name, problem, between=": "))
        self.problem = problem


class Room:
    """Counts what a file unpacks to, against a limit and against the bytes that it came from."""

    def __init__(self, path: Path, most: float, packed: Callable[[], float]) -> None:
        self.path, self.most, self.packed, self.used = path, most, packed, 0

    def limit(self) -> float:
        return min(self.most, max(ALWAYS_ALLOWED, MOST_EXPANSION * self.packed()))

    def take(self, size: int) -> None:
        self.used += size
        if self.used > (limit := self.limit()):
            megabytes = limit / 10**6
            raise KenloomError(
                tr(
                    "{path} holds more than the limit of {megabytes:,.0f} MB.",
                    path=self.path,
                    megabytes=megabytes,
                )
                if limit == self.most
                else tr(
                    "{path} holds more than the limit of {megabytes:,.0f} MB for a file that is so "
                    "tightly compressed.",
                    path=self.path,
                    megabytes=megabytes,
                )
            )


def read_bytes(path: Path, most_bytes: float) -> bytes:
    blocks: list[bytes] = []
    total = 0
    try:
        with path.open("rb") as file:
            # A pipe or a device has no size, so what is read is counted too.
            size = os.fstat(file.fileno()).st_size
            while max(size, total) <= most_bytes:
                if not (block := file.read(max(size - total, 1 << 20))):
                    return b"".join(blocks)
                blocks.append(block)
                total += len(block)
    except OSError as error:
        raise KenloomError(
            tr("Cannot read {path}: {strerror}.", path=path, strerror=error.strerror)
        ) from error
    raise KenloomError(
        tr(
            "{path} is over the limit of {most_bytes:g} MB. Split it up.",
            path=path,
            most_bytes=most_bytes / 10**6,
        )
    )


def read_text(path: Path, most_bytes: float) -> str:
    """A file whose name ends in .gz is unpacked first."""
    if path.suffix.lower() != ".gz":
        return as_text(read_bytes(path, most_bytes), str(path))
    content = bytearray()
    try:
        with path.open("rb") as packed, gzip.open(packed) as file:
            room = Room(path, most_bytes, packed.tell)
            while block := file.read(1 << 20):
                room.take(len(block))
                content += block
    except (OSError, EOFError, zlib.error) as error:
        raise unreadable(path, error) from error
    return as_text(content, str(path))


def unreadable(path: Path, error: Exception) -> KenloomError:
    cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
    return KenloomError(tr("{path} cannot be read: {cause}", path=path, cause=cause))


def as_text(content: bytes | bytearray, name: str, *, keep_line_ends: bool = False) -> str:
    """The one place where a user's bytes become text."""
    text = _decoded(content)
    if text is None or "\0" in text or text.startswith(("%PDF-", "{\\rtf")):
        raise NotText(name, _why_not_text(content))
    return text if keep_line_ends else text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(content: bytes | bytearray) -> str | None:
    with suppress(UnicodeDecodeError):
        return content.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    # With no threshold, so that valid UTF-16 is never passed over for being full of symbols.
    found = from_bytes(
        content, cp_isolation=_OTHER_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    best = min(found, key=lambda match: _OTHER_ENCODINGS.index(match.encoding), default=None)
    if best is None or (best.encoding == "cp1252" and best.chaos > _MOST_JUMBLED):
        return None
    return str(best)


def _why_not_text(content: bytes | bytearray) -> str:
    import filetype  # type: ignore[import-untyped]

    if kind := filetype.guess_extension(content):
        return tr("This is not text. It seems to be a .{kind} file.", kind=kind)
    if content.count(0) == 1:
        line = content.count(b"\n", 0, content.index(0)) + 1
        return tr("Line {line} has a null character, which no text has. Remove it.", line=line)
    return tr("This is not UTF-8 text. Save it as UTF-8, or in Excel as “CSV UTF-8” or .xlsx.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft path beside `path`, which takes its place once the block succeeds."""
    draft = path.parent / f".{path.name[:50]}.{uuid4().hex[:8]}"
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        raise KenloomError(
            tr("Cannot write {path}: {strerror}.", path=path, strerror=error.strerror or error)
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_all(files: Mapping[Path, bytes | None]) -> None:
    """Write every file, or delete it for None; or leave them all as they were."""
    with ExitStack() as undo:
        for file, content in files.items():
            for parent in reversed(file.parents):
                if not parent.exists():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            before = file.read_bytes() if file.exists() else None
            _write(file, content)
            undo.callback(_write, file, before)
        undo.pop_all()


def _write(file: Path, content: bytes | None) -> None:
    if content is None:
        file.unlink()
    else:
        with replacing(file) as draft:
            draft.write_bytes(content)


def write_document(path: Path, kind: str, version: int, content: Mapping[str, Any]) -> None:
    document = {"kenloom": kind, "format": version, **content}
    with replacing(path) as draft:
        draft.write_text(json.dumps(document, allow_nan=False), encoding="utf-8")


def read_document(path: Path, kind: str, version: int) -> dict[str, Any]:
    text = read_text(path, LARGEST_DOCUMENT)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise KenloomError(f"{path} is not a saved Kenloom {kind}: {error}.") from error
    if not isinstance(document, dict) or document.get("kenloom") != kind:
        raise KenloomError(f"{path} is not a saved Kenloom {kind}.")
    if document.get("format") not in range(1, version + 1):
        raise KenloomError(
            f"{path} has format {document.get('format')!r}, and this Kenloom reads up to "
            f"format {version}. Upgrade Kenloom to open it."
        )
    return document
