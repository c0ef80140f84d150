"""A Word document as a worksheet's lines. pandoc keeps its equations and automatic numbering."""

import re
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath

from bs4 import BeautifulSoup, Tag

from kenloom.authoring.media import Media
from kenloom.errors import KenloomError
from kenloom.importers.archives import unzipped
from kenloom.importers.banks.numbering import LETTERS, Line
from kenloom.importers.banks.question import BankQuestion
from kenloom.importers.banks.worksheet import questions_in
from kenloom.importers.source import Source
from kenloom.language import tr

LARGEST_TEXT = 20_000_000  # bytes of XML
MOST_SECONDS, MOST_MEGABYTES = 60, 2_000

_BLOCKS = ("p", "div", "ol", "ul", "table", "blockquote", "figure", "section", "pre")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LABEL = (
    r"(?:(?:Q(?:uestion)? ?)?\(?\d{1,4}[.):]|Question \d{1,4}|\(?[A-Ja-j][.)]"
    r"|(?i:answers?(?: key)?:?|ans:))"
)
# A label that was typed in bold is moved out of it, to be found as any other is.
_STYLED_LABEL = re.compile(rf"<(strong|em|u|mark)>({_LABEL})(?=\s|</)\s*(</\1>)?\s*")


def read_word(source: Source, file: PurePosixPath) -> list[BankQuestion]:
    content = source.files[file]
    parts = unzipped(content, str(file))
    if sum(len(part) for name, part in parts.items() if name.suffix == ".xml") > LARGEST_TEXT:
        raise KenloomError(
            tr(
                "{file} has more text than the limit of {largest_text} MB.",
                file=file,
                largest_text=LARGEST_TEXT // 10**6,
            )
        )
    lines = _lines(BeautifulSoup(_as_html(content, str(file)), "html.parser"), 0)
    media = partial(Media, parts, "word")
    if not (questions := questions_in(lines, "html", media, source.replies)):
        raise KenloomError(
            tr("{file} has no numbered questions. Start each with 1., 2. and so on.", file=file)
        )
    return questions


def _as_html(content: bytes, name: str) -> str:
    try:
        import pypandoc  # type: ignore[import-untyped]

        pandoc = pypandoc.get_pandoc_path()
    except (ImportError, OSError) as error:
        raise KenloomError(
            tr(
                "Reading Word files needs pandoc: pip install 'kenloom[word]'. Or copy the "
                "questions and paste them as text."
            )
        ) from error
    command = [pandoc, "+RTS", f"-M{MOST_MEGABYTES}M", "-RTS", "--sandbox"]
    command += ["--from=docx", "--to=html", "--mathjax", "--wrap=none"]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise KenloomError(
            tr(
                "{name} took over {most_seconds} seconds to read. Split it up.",
                name=name,
                most_seconds=MOST_SECONDS,
            )
        ) from None
    if done.returncode:
        raise KenloomError(
            tr("{name} cannot be read. Open it in Word and save it again as .docx.", name=name)
        )
    return done.stdout.decode()


def _lines(parent: Tag, depth: int) -> Iterator[Line]:
    inline = ""
    for child in [*parent.children, Tag(name="p")]:
        if not isinstance(child, Tag):
            inline += child.output_ready()  # type: ignore[attr-defined]
        elif child.name not in (*_BLOCKS, *_HEADINGS, "br"):
            inline += str(child)
        else:
            if text := " ".join(re.split(r"[\n\xa0]", inline)).strip():
                yield Line(
                    _STYLED_LABEL.sub(_unstyled, text, 1) if _STYLED_LABEL.match(text) else text,
                    depth=depth,
                )
            inline = ""
            yield from _block_lines(child, depth) if child.contents else ()


def _unstyled(found: re.Match[str]) -> str:
    return (
        f"{found[2]} " + ("" if found[3] else f"<{found[1]}>")
        if found.end() < len(found.string)
        else found[2]
    )


def _block_lines(block: Tag, depth: int) -> Iterator[Line]:
    if block.name in _HEADINGS:
        yield Line(block.decode_contents().strip(), is_heading=True)
    elif block.name == "ol":
        start = int(str(block.get("start") or 1))
        for number, entry in enumerate(block.find_all("li", recursive=False), start):
            lettered = block.get("type") in ("a", "A") and 0 < number <= len(LETTERS)
            label = f"{LETTERS[number - 1]})" if lettered else f"{number}."
            if block.get("type") in ("i", "I"):  # Statements within a question.
                label = f"({_roman(number)})"
            first, *rest = [*_lines(entry, depth + 2)] or [Line("")]
            yield Line(f"{label} {first.text}".strip(), depth=depth)
            yield from rest
    elif block.name == "table":
        # A table lays out questions or options if its cells are numbered. Otherwise it holds data.
        cells = [list(_lines(cell, depth)) for cell in block.find_all(("td", "th"))]
        if any(cell and re.match(rf"{_LABEL}(?!\w)", cell[0].text) for cell in cells):
            yield from (line for cell in cells for line in cell)
        else:
            yield Line(str(block).replace("\n", ""), depth=depth)
    elif block.name in ("ul", "pre"):
        yield Line(str(block), depth=depth)
    else:
        yield from _lines(block, depth)


def _roman(number: int) -> str:
    return (
        "x" * (number // 10 % 4)
        + ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"][number % 10]
    )
