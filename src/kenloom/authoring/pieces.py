"""A long YAML file as short pieces, so that an edit parses and rewrites only what it touches."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from kenloom.authoring.material import Fields
from kenloom.course import CourseError, Problem
from kenloom.course.source import Node, parse_yaml

SHORT = 4000
"""Characters. A text up to this long is not split."""
_ENTRIES_A_PIECE = 8
_LONGEST_KEPT = 1 << 16
_ENTRY = re.compile(r"^[^\s#:-].*", re.M)
_INNER_ENTRY = re.compile(r"^  [^\s#:-].*", re.M)
_SECTION = re.compile(r"(\w+):[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*(?=  [^\s#:-])")
_ANCHOR = re.compile(r"&[\w-]+\s")
_ALIAS = re.compile(r"\*[\w-]+(?![^\s\],}])")


class Piece(NamedTuple):
    text: str
    section: str = ""
    """The top-level entry that it is one part of, if that is split too."""
    head: str = ""
    """The line that a later part of a section needs above it to stand alone."""


class Parsed(NamedTuple):
    """Shared between callers, so never to be changed. Its nodes do not know their true lines."""

    nodes: dict[str, Node]
    plain: Fields


def split(text: str) -> list[Piece]:
    """Where a piece ends depends on that line alone, so an edit leaves other pieces as they are."""
    if len(text) <= SHORT or "\n---" in text or "\n..." in text or "<<:" in text:
        return [Piece(text)]
    if _ANCHOR.search(text) and _ALIAS.search(text):
        return [Piece(text)]
    pieces: list[Piece] = []
    start, starts = 0, [*_ENTRY.finditer(text)]
    for entry, stop in zip(starts, [*(e.start() for e in starts[1:]), len(text)], strict=False):
        section = stop - entry.start() > SHORT and _SECTION.match(text, entry.start())
        if (section or _ends_a_piece(entry)) and entry.start() > start:
            pieces.append(Piece(text[start : (start := entry.start())]))
        if section:
            pieces += _parts(text, section, stop)
            start = stop
    return [*pieces, Piece(text[start:])] if start < len(text) else pieces


def parse(piece: Piece) -> Parsed | None:
    """None if it has any fault, or does not stand alone."""
    text = piece.head + piece.text
    return _parse(text) if len(text) <= _LONGEST_KEPT else _parse.__wrapped__(text)


def parse_whole(text: str) -> Parsed | None:
    """What reading it in one go would give. If this gives None, read it so, to learn why."""
    return (_short_files if len(text) <= _LONGEST_KEPT else _long_files)(text)


def _joined(text: str) -> Parsed | None:
    nodes: dict[str, Node] = {}
    plain: Fields = {}
    for piece in split(text):
        if (parsed := parse(piece)) is None:
            return None
        if piece.section:
            inner: Any = parsed.nodes[piece.section].value
            if not piece.head:
                if piece.section in nodes:
                    return None
                nodes[piece.section], plain[piece.section] = Node({}, Path(), 0), {}
            so_far: Any = nodes[piece.section].value
            if not isinstance(inner, dict) or not so_far.keys().isdisjoint(inner):
                return None
            so_far.update(inner)
            plain[piece.section].update(parsed.plain[piece.section])
        elif nodes.keys().isdisjoint(parsed.nodes):
            nodes.update(parsed.nodes)
            plain.update(parsed.plain)
        else:
            return None
    return Parsed(nodes, plain)


def _parts(text: str, section: re.Match[str], stop: int) -> Iterator[Piece]:
    later = _INNER_ENTRY.finditer(text, section.end() + 1, stop)
    cuts = [section.start(), *(entry.start() for entry in later if _ends_a_piece(entry)), stop]
    for start, end in pairwise(cuts):
        yield Piece(text[start:end], section[1], "" if start == cuts[0] else f"{section[1]}:\n")


def _ends_a_piece(entry: re.Match[str]) -> bool:
    return crc32(entry[0].encode()) % _ENTRIES_A_PIECE == 0


@lru_cache(maxsize=16384)
def _parse(text: str) -> Parsed | None:
    problems: list[Problem] = []
    try:
        node = parse_yaml(text, Path(), 1, problems)
    except CourseError:
        return None
    nodes = node.value or {}
    if not isinstance(nodes, dict) or any(each.severity == "error" for each in problems):
        return None
    return Parsed(nodes, {name: entry.plain() for name, entry in nodes.items()})


_short_files, _long_files = lru_cache(maxsize=1024)(_joined), lru_cache(maxsize=8)(_joined)
