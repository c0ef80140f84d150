"""Files that come from a browser: sources that wait to be looked over, and pictures."""

import os
import re
import shutil
import time
from dataclasses import replace
from pathlib import Path, PurePosixPath
from secrets import token_hex
from typing import IO, Any
from urllib.parse import quote

from kenloom.authoring.drafts import locked, without_path
from kenloom.authoring.media import Media
from kenloom.authoring.names import slug
from kenloom.authoring.reports import Report
from kenloom.errors import KenloomError
from kenloom.events import DAY
from kenloom.files import replacing
from kenloom.importers.sources import import_source
from kenloom.language import replaced, tr

LARGEST_PICTURE = 10_000_000
_PICTURES = (".png", ".jpg", ".gif", ".webp", ".avif", ".svg")
_BYTES_IN_A_NAME = 200


def hold(waiting: Path, name: str, content: IO[bytes]) -> str:
    """Keep an upload for a day, under its own name, which tells its kind. Gives a ticket for it."""
    try:
        for old in waiting.glob("*"):
            if int(old.name.partition("-")[0]) < time.time() - DAY:
                shutil.rmtree(old, ignore_errors=True)
        (folder := waiting / f"{int(time.time())}-{token_hex(16)}").mkdir(parents=True)
        with (folder / name.encode()[-_BYTES_IN_A_NAME:].decode(errors="ignore")).open(
            "wb"
        ) as copy:
            shutil.copyfileobj(content, copy)
    except OSError as error:
        raise KenloomError(
            tr("The server cannot keep the upload: {strerror}.", strerror=error.strerror)
        ) from error
    return folder.name


def held(waiting: Path, ticket: str) -> Path:
    files = (waiting / ticket).glob("*") if re.fullmatch(r"\d{1,12}-[0-9a-f]{32}", ticket) else ()
    for file in files:
        return file
    raise KenloomError(tr("That upload is no longer waiting. Choose the file again."))


def release(source: Path) -> None:
    shutil.rmtree(source.parent, ignore_errors=True)


def import_upload(source: Path, folder: Path, **options: Any) -> Report:
    """As `import_source`, with no word of where the server keeps the upload."""

    def plain(text: str) -> str:
        return replaced(text, f"{source.parent}{os.sep}", "")

    with without_path(source.parent):
        report = import_source(source, folder, **options)
    skipped = {plain(name): plain(reason) for name, reason in report.skipped.items()}
    return replace(report, skipped=skipped, notes=list(map(plain, report.notes)))


def add_picture(folder: Path, name: str, content: bytes) -> str:
    """Gives its address. That depends on its content, so it replaces no other picture."""
    if len(content) > LARGEST_PICTURE:
        raise KenloomError(
            tr(
                "A picture may be up to {largest_picture} MB.",
                largest_picture=LARGEST_PICTURE // 10**6,
            )
        )
    stem = slug(PurePosixPath(name).stem)[:40]
    address = Media({PurePosixPath(stem): content}).address(quote(stem))
    if not address or not address.endswith(_PICTURES):
        raise KenloomError(
            tr("{name} is not a PNG, JPEG, GIF, WebP, AVIF or SVG picture.", name=name)
        )
    with locked(folder), without_path(folder):
        (folder / "media").mkdir(exist_ok=True)
        with replacing(folder / address) as draft:
            draft.write_bytes(content)
    return address
