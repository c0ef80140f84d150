"""Names and text come from other people's files, so nothing printed may steer the terminal."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, cast

# All control characters but tabs and line ends.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


def visible(text: str) -> str:
    """Control characters are spelled out, as in \\x1b."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


@contextmanager
def text_only() -> Iterator[None]:
    """Whatever is printed or logged in the block is made `visible`."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # Redirected on Windows, it lacks most letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    out, err = (cast(TextIO, _TextOnly(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


def for_colour() -> TextIO:
    """Standard output with no filter, for those who colour text that they have made `visible`."""
    return sys.stdout.stream if isinstance(sys.stdout, _TextOnly) else sys.stdout


class _TextOnly:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.encoding, self.errors = stream.encoding, stream.errors
        self.flush, self.isatty, self.fileno = stream.flush, stream.isatty, stream.fileno

    def write(self, text: str) -> int:
        self.stream.write(visible(text))
        return len(text)
