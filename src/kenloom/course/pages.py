"""A page as HTML for one learner. Markdown is rendered once, and each variant is sanitised once."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from html import escape, unescape
from typing import NamedTuple
from urllib.parse import unquote

from kenloom.course.blocks import STRETCHTEXT, Heading
from kenloom.course.markup import PARSER, SLOT, summary
from kenloom.course.plain_text import html_to_text
from kenloom.course.safe_html import sanitise
from kenloom.language import current_language, tr

_LIGHTS = {
    "known": tr("You know this already"),
    "ready": tr("You are ready for this"),
    "not-ready": tr("Other topics come first"),
}


class Block(NamedTuple):
    heading: Heading
    anchor: str
    summary: str
    """Its HTML; empty for a block that is included or not, and never folded."""
    parent: int | None
    excluded_by: int | None
    """The `when` of an `otherwise`."""


class _Outline(NamedTuple):
    blocks: list[Block]
    pieces: list[tuple[int | None, int, str]]
    """Each has the block that it is in, 1 or -1 if that opens or closes here, and its HTML."""


def page_html(
    markdown: str,
    *,
    base: str = "",
    statuses: Mapping[str, str],
    beginner: bool,
    holds: Callable[[str], bool] = bool,
) -> str:
    """With the traffic light of each linked page's status. `holds` decides a condition's text.

    Explanations are open for a beginner, and details for anyone else.
    """
    html, choices = [], _choices(markdown, beginner, holds)
    for fixed, page, link in _variant(markdown, base, choices, current_language()):
        if page and (status := statuses.get(page)) in _LIGHTS:
            link = link.partition(' title="')[0]
            link += f' class="light light-{status}" title="{escape(str(_LIGHTS[status]))}"'
        html += [fixed, link]
    return "".join(html)


def page_text(html: str) -> str:
    """A rendered page for a terminal, where stretchtext cannot fold and is marked instead."""
    marked = re.sub(
        r'<details class="\w+"( open)? id="[\w-]+"><summary>',
        lambda found: found[0] + ("[open] " if found[1] else "[folded] "),
        html,
    )
    return html_to_text(marked)


def open_stretchtext(
    markdown: str, beginner: bool, holds: Callable[[str], bool]
) -> Iterator[Block]:
    choices = _choices(markdown, beginner, holds)
    for block, chosen in zip(_outline(markdown).blocks, choices, strict=True):
        if chosen and block.heading.kind in STRETCHTEXT:
            yield block


def _choices(
    markdown: str, beginner: bool, holds: Callable[[str], bool]
) -> tuple[bool | None, ...]:
    """For each block: None if it is left out, and otherwise whether it is open."""
    choices: list[bool | None] = []
    for (kind, _, condition), _, folds, parent, excluded_by in _outline(markdown).blocks:
        if parent is not None and choices[parent] is None:
            choices.append(None)
        elif condition is not None:
            choices.append(holds(condition) or (False if folds else None))
        elif folds:
            choices.append(kind == ("explain" if beginner else "detail"))
        else:
            choices.append(excluded_by is None or not choices[excluded_by] or None)
    return tuple(choices)


def _outline(markdown: str) -> _Outline:
    return _outline_in(markdown, current_language())


@lru_cache(maxsize=4096)
def _outline_in(markdown: str, language: str) -> _Outline:
    """Kept for each language, in which a block without a title is given one."""
    slots: list[Heading | None] = []
    first, *runs = PARSER.render(markdown, {"inline": False, "slots": slots}).split(SLOT)
    outline, folding = _Outline([], [(None, 0, first)]), 0
    inside: int | None = None
    just_closed: int | None = None
    for slot, run in zip(slots, runs, strict=True):
        if slot is not None:
            folds = slot.kind not in ("when", "otherwise")
            folding += folds
            when = just_closed if slot.kind == "otherwise" else None
            html = summary(slot) if folds else ""
            outline.blocks.append(Block(slot, f"fragment-{folding}", html, inside, when))
            inside, just_closed = len(outline.blocks) - 1, None
            outline.pieces.append((inside, 1, ""))
        elif inside is not None:
            outline.pieces.append((inside, -1, ""))
            closed = outline.blocks[inside]
            just_closed = inside if closed.heading.kind == "when" and not run.strip() else None
            inside = closed.parent
        outline.pieces.append((inside, 0, run))
    return outline


@lru_cache(maxsize=4096)
def _variant(
    markdown: str, base: str, choices: tuple[bool | None, ...], language: str
) -> list[tuple[str, str, str]]:
    """Runs of fixed HTML, each with the id and the unclosed tag of the page link after it."""
    (blocks, pieces), raw = _outline(markdown), []
    for inside, nesting, run in pieces:
        if inside is None or (choices[inside] is not None and not nesting):
            raw.append(run)
        elif choices[inside] is not None and (block := blocks[inside]).summary:
            tag = f'<details class="{escape(block.heading.kind)}"{" open" * bool(choices[inside])}'
            raw.append(
                f'{tag} id="{block.anchor}">{block.summary}' if nesting > 0 else "</details>\n"
            )
    # Sanitised whole and last, so that no choice of blocks can join up into something unsafe.
    html = sanitise("".join(raw), base)
    # The sanitiser writes each tag in one way, so a pattern is enough to find them.
    html = re.sub(r'(<details class="\w+") open=""( id="[\w-]+")', r"\1 open\2", html)
    pages = re.escape(escape(base, quote=False))
    link = rf'(<a href="{pages}pages/([^"#]+)[^"]*"(?: title="[^"]*")?)'
    parts = [*re.split(link, html), "", ""]
    ids = (unquote(unescape(page)) for page in parts[2::3])
    return list(zip(parts[::3], ids, parts[1::3], strict=True))
