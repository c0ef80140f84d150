"""A program that is handed in as files."""

import re
from collections.abc import Sequence

from django.core.files.uploadedfile import UploadedFile

from kenloom.errors import KenloomError
from kenloom.files import as_text
from kenloom.grading.code import MAX_SOURCE, plain_source
from kenloom.language import listed, tr
from kenloom.sandbox import MAIN

MOST_FILES = 10


def program_in(uploads: Sequence[UploadedFile], typed: str) -> tuple[str, dict[str, str]]:
    """The program to run, and the other files.

    It is main.py, or else the one Python file that nothing imports, or else what was typed.
    """
    if len(uploads) > MOST_FILES:
        raise KenloomError(tr("Choose at most {most} files.", most=MOST_FILES))
    files = {str(upload.name): _text_of(upload) for upload in uploads}
    programs = {name: text for name, text in files.items() if name.lower().endswith(".py")}
    everything = "\n".join([typed, *programs.values()])
    mains = [MAIN] if MAIN in files else [n for n in programs if not _is_imported(n, everything)]
    if len(mains) > 1:
        raise KenloomError(
            tr("Which of {files} is the program? Call it {main}.", files=listed(mains), main=MAIN)
        )
    return plain_source(files.pop(mains[0])) if mains else typed, files


def _is_imported(file: str, source: str) -> bool:
    module = re.escape(file[: -len(".py")])
    return bool(re.search(rf"^[ \t]*(from |import ([\w ]+, *)*){module}\b", source, re.M))


def _text_of(upload: UploadedFile) -> str:
    # A character takes at most four bytes.
    if (upload.size or 0) <= 4 * MAX_SOURCE:
        text = as_text(upload.read(), str(upload.name)).replace("\0", "")
        if len(text) <= MAX_SOURCE:
            return text
    raise KenloomError(
        tr("{file} is over {most:,} characters long.", file=upload.name, most=MAX_SOURCE)
    )
