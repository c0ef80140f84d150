"""What in a course's Markdown will not come out as its author meant."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it.token import Token

from kenloom.course import safe_html
from kenloom.course.blocks import KINDS, heading
from kenloom.course.content import Course
from kenloom.course.fields import Reading
from kenloom.course.markup import PARSER
from kenloom.course.maths import maths_fault
from kenloom.course.problems import Problem
from kenloom.errors import did_you_mean
from kenloom.language import sentences, tr

_MAY_GO_WRONG = re.compile(r"[$<\[]|:::")
_SPACED_MATHS = re.compile(r"\$(?: [^$]*[\\^][^$]*|[^$\d][^$]*[\\^][^$]* )\$(?!\d)")

Faults = Iterator[tuple[int, str]]
"""Messages, each with its line from 0."""


class Proofreader:
    def __init__(self, course: Course, reading: Reading) -> None:
        self.reading = reading
        self.pages = reading.defined.get("page", {})
        folder = course.folder or Path()
        # Matched by name, since a wrong letter case works on the author's laptop but not a server.
        self.media = {file.relative_to(folder).as_posix() for file in folder.glob("media/**/*")}

    def problems(self) -> Iterator[Problem]:
        for node in self.reading.prose:
            # YAML folds and escapes its text, so the field's line is the closest that is sure.
            yield from (node.warning(message) for _, message in self._faults(node.value))
        pages = {node.file for node in self.reading.page_bodies}
        for node in self.reading.bodies:
            for line, message in self._faults(node.value, in_page=node.file in pages):
                yield Problem(node.file, node.line + line, "warning", message)

    def _faults(self, markdown: object, *, in_page: bool = False) -> Faults:
        if not isinstance(markdown, str) or not _MAY_GO_WRONG.search(markdown):
            return
        line, blocks = 0, PARSER.parse(markdown)
        yield from _in_blocks(blocks, in_page)
        for block in blocks:
            line = block.map[0] if block.map else line
            for token in block.children or [block]:
                yield from ((line + down, message) for down, message in self._in_token(token))
                line += token.type.endswith("break") + token.content.count("\n")

    def _in_token(self, token: Token) -> Faults:
        if token.type.startswith("math_"):
            if fault := maths_fault(token.content.strip()):
                yield (
                    0,
                    tr(
                        "The maths ${content}$ will not render. {fault}",
                        content=_short(token.content),
                        fault=fault,
                    ),
                )
        elif token.type == "text":
            if spaced := _SPACED_MATHS.search(token.content):
                yield (
                    0,
                    tr(
                        "{spaced} stays text. Maths has no space just inside its $.",
                        spaced=_short(spaced[0]),
                    ),
                )
        elif token.type in ("image", "link_open"):
            address = token.attrGet("src") or token.attrGet("href") or ""
            yield from ((0, message) for message in self._in_address(str(address)))
        elif token.type in ("html_inline", "html_block"):
            yield from self._in_html(token.content)

    def _in_html(self, html: str) -> Faults:
        for tag, attributes, line in safe_html.Tags(html).found:
            for loss in safe_html.stripped(tag, attributes):
                yield line, sentences(loss, tr("To show it as text, put it in `backticks`."))
            if tag in ("a", "img"):
                address = attributes.get("src") or attributes.get("href") or ""
                yield from ((line, message) for message in self._in_address(address))

    def _in_address(self, address: str) -> Iterator[str]:
        if not safe_html.is_allowed(address):
            yield tr(
                "The address {address!r} is stripped. Use https: or a file in media/.",
                address=_short(address),
            )
        elif file := safe_html.linked_media(address):
            if file not in self.media:
                yield tr(
                    "There is no file {file!r}.{advice}",
                    file=file,
                    advice=did_you_mean(file, self.media),
                )
        elif page := safe_html.linked_page(address):
            if page not in self.pages:
                yield tr(
                    "There is no page {page!r} to link to.{advice}",
                    page=page,
                    advice=did_you_mean(page, self.pages),
                )
        elif address and safe_html.is_relative(address):
            yield tr(
                "{address!r} leads nowhere. Write PAGE.md, media/FILE or https://...",
                address=_short(address),
            )


def _in_blocks(tokens: list[Token], in_page: bool) -> Faults:
    kinds, just_closed = list[str](), ""
    for token in tokens:
        if token.type == "container_block_open" and token.map:
            (kind, _, condition), line = heading(token.info), token.map[0]
            if kind not in KINDS:
                advice = did_you_mean(kind, KINDS) or tr(
                    " The kinds are {names}.", names=", ".join(KINDS)
                )
                yield (
                    line,
                    tr(
                        "`::: {kind}` is not supported, so everyone can open it.{advice}",
                        kind=kind,
                        advice=advice,
                    ),
                )
            elif condition is not None and not in_page:
                yield line, tr("Conditions work only in pages, so everyone sees this block.")
            elif kind == "otherwise" and just_closed != "when":
                yield line, tr("No `::: when` comes just before this, so everyone sees it.")
            kinds.append(kind)
        just_closed = kinds.pop() if token.type == "container_block_close" else ""


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 60 else text[:59] + "…"
