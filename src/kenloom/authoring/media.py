"""Pictures and other files that a source cites, given safe names of their own in media/."""

import base64
import hashlib
import posixpath
import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from urllib.parse import unquote, unquote_to_bytes

import filetype  # type: ignore[import-untyped]

from kenloom.authoring.names import slug

_BASE = re.compile(r"^(?:@@PLUGINFILE@@|\$IMS[-_]CC[-_]FILEBASE\$)/*")
_DATA = re.compile(r"data:[^,]*?(;base64)?,(.*)", re.S)
_SHOWN_AS_IS = re.compile(r"(?:https?:)?//|mailto:|tel:", re.I)


class Media:
    """Finds what an address cites among `files`, and remembers what was used."""

    def __init__(self, files: Mapping[PurePosixPath, bytes], folder: str = "") -> None:
        self.files, self.folder = files, folder
        self.used: dict[str, bytes] = {}

    def address(self, cited: str) -> str | None:
        """The address to write in the course, or None if the file is missing or unusable."""
        if _SHOWN_AS_IS.match(cited := cited.strip()):
            return cited
        content: bytes | None
        if data := _DATA.fullmatch(cited):
            raw = unquote_to_bytes(data[2])
            name, content = "picture", decoded(raw) if data[1] else raw
        else:
            name = file_name(cited)
            content = self._find(name)
        # The content settles the type, so that a source cannot pass a web page off as a picture.
        if not content or not (kind := filetype.guess_extension(content) or _svg(content)):
            return None
        digest = hashlib.sha256(content).hexdigest()[:8]
        path = f"media/{slug(PurePosixPath(name).stem)}-{digest}.{kind}"
        self.used[path] = content
        return path

    def _find(self, name: str) -> bytes | None:
        for folder in (self.folder, ""):
            path = PurePosixPath(posixpath.normpath(posixpath.join(folder, name)))
            if path in self.files:
                return self.files[path]
        # A cartridge's base folder has no fixed name.
        alike = [path for path in self.files if f"/{path}".lower().endswith(f"/{name}".lower())]
        return self.files[alike[0]] if len(alike) == 1 else None


def file_name(cited: str) -> str:
    return _BASE.sub("", unquote(re.split(r"[?#]", cited)[0])).replace("\\", "/").lstrip("/")


def decoded(text: str | bytes) -> bytes:
    """Base64, or nothing if it is damaged."""
    try:
        return base64.b64decode(text)
    except ValueError:
        return b""


def _svg(content: bytes) -> str | None:
    return "svg" if b"<svg" in content[:4096] else None
