"""One file of a draft, changed in place. What an edit does not name stays as it was written."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.scalarstring import LiteralScalarString

from kenloom.authoring.comments import put_back, take_out
from kenloom.authoring.material import Fields
from kenloom.authoring.pieces import Piece, parse, parse_whole, split
from kenloom.authoring.yaml_files import edited, front_matter, read_plain, styled
from kenloom.errors import KenloomError
from kenloom.files import as_text
from kenloom.language import tr

Edit = Callable[[Fields], None]

_NUMBER = re.compile(r"(0|-?[1-9][0-9]*)(\.[0-9]*[1-9])?")


def rewrite(file: Path, edit: Edit) -> None:
    text, newline = _read(file)
    _write(file, _rewritten(file, text, edit), newline)


def rewrite_entries(file: Path, section: str, edits: Mapping[str, Edit]) -> None:
    """Make an edit for each of some entries of a section, or of the top level if that is blank.

    An edit must touch only its own entry, since it may be given only a piece of the file.
    """
    text, newline = _read(file)
    pieces = split(text) if parse_whole(text) else []
    if not pieces or (not section and any(piece.section in edits for piece in pieces)):
        pieces = [Piece(text)]
    texts = [piece.text for piece in pieces]
    for at, names in _holders(pieces, section, edits).items():
        piece, edit = pieces[at], partial(_make, [edits[name] for name in names])
        result = _rewritten(file, piece.head + piece.text, edit)
        if piece.section and not _holds_entries(result, piece.section):
            texts = [_rewritten(file, text, partial(_make, list(edits.values())))]
            break
        texts[at] = result.removeprefix(piece.head)
    _write(file, "".join(texts), newline)


def _holders(pieces: list[Piece], section: str, names: Iterable[str]) -> dict[int, list[str]]:
    """The names that each piece holds. A new one goes at the end of its section."""
    homes: dict[str, int] = {}
    last = len(pieces) - 1
    for at, piece in enumerate(pieces if len(pieces) > 1 else ()):
        content = parsed.plain if (parsed := parse(piece)) else {}
        if not section:
            homes |= dict.fromkeys(content, at)
        elif section in content:
            homes |= dict.fromkeys(content[section] if piece.section else (), last := at)
    held: dict[int, list[str]] = {}
    for name in names:
        held.setdefault(homes.get(name, last), []).append(name)
    return held


def _holds_entries(text: str, section: str) -> bool:
    parsed = parse(Piece(text))
    return bool(parsed and parsed.plain.get(section))


def _make(edits: list[Edit], content: Fields) -> None:
    for edit in edits:
        edit(content)


def rewrite_document(file: Path, edit: Edit, body: str | None) -> None:
    """A Markdown file's front matter, and its body if one is given."""
    text, newline = _read(file)
    front, before = front_matter(text)
    front = _rewritten(file, front, edit)
    body = before if body is None else body
    needs_front = front or body.lstrip().startswith("---")
    _write(file, f"---\n{front}---\n{body}" if needs_front else body, newline)


def set_fields(entry: Fields, changes: Fields) -> None:
    """A change to None removes the field."""
    for name, value in changes.items():
        if value is None:
            entry.pop(name, None)
        elif name not in entry:
            entry[styled(name)] = _fresh(value, name)
        elif (merged := _merged(entry[name], value, name)) is not entry[name]:
            if isinstance(entry, CommentedMap) and isinstance(merged, LiteralScalarString):
                _comment_on_first_line(entry, name, merged)
            entry[name] = merged
    if isinstance(entry, CommentedMap) and not entry:
        entry.fa.set_flow_style()  # Or ruamel writes its {} below a comment, at the margin.


def _merged(old: Any, new: Any, name: str) -> Any:
    """The old value, changed as little as makes it the new, so that its comments stay."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = [key for key in old if key in new]
        if kept and kept == list(new)[: len(kept)]:
            set_fields(old, dict.fromkeys(old) | new)
            return old
    elif isinstance(old, list) and isinstance(new, list):
        for at in reversed(range(len(old))):
            if len(old) > len(new) and old[at] not in new:
                del old[at]
        if len(old) <= len(new):
            for at, entry in enumerate(new[: len(old)]):
                if old[at] != entry:
                    old[at] = _merged(old[at], entry, "")
            old.extend(map(_fresh, new[len(old) :]))
            return old
    elif old == new:
        return old
    return _fresh(new, name)


def _fresh(value: Any, name: str = "") -> Any:
    """As an author would write it: a number bare, and text of several lines as those lines."""
    if isinstance(value, dict):
        return CommentedMap((styled(k), _fresh(v, k)) for k, v in value.items() if v is not None)
    if isinstance(value, list):
        entries = styled([], name)
        entries.extend(map(_fresh, value))
        return entries
    lines = value.split("\n")
    if len(lines) > 1 and all(map(str.isprintable, lines)) and not value[0].isspace():
        return LiteralScalarString(value)
    return value if _NUMBER.fullmatch(value) else styled(value)


def _comment_on_first_line(entry: CommentedMap, name: str, block: LiteralScalarString) -> None:
    """ruamel would write it below the block, where it becomes a part of the text."""
    if comment := entry.ca.items.pop(name, [None] * 3)[2]:
        block.comment = f"  {comment.value.strip()}"  # type: ignore[attr-defined]


def _rewritten(file: Path, text: str, edit: Edit) -> str:
    """`file` is scratch space here, as the readers take a file and name it in their errors."""
    _write(file, text)
    expected = read_plain(file)
    edit(expected)
    try:
        bare, gaps = take_out(text)
        _write(file, bare)
        changed = edited(file, edit).decode()
        result = put_back(gaps, bare, "" if changed == "{}\n" else changed)
    except yaml.YAMLError as error:
        raise KenloomError(
            tr("{file} cannot be edited here: {error}", file=file, error=error)
        ) from error
    _write(file, result)
    if read_plain(file) != expected:
        raise KenloomError(
            tr(
                "Nothing was saved, because more of {file} would change than you asked for. That "
                "happens where entries share fields by a YAML anchor. Edit the file itself.",
                file=file,
            )
        )
    return result


def _read(file: Path) -> tuple[str, str]:
    """The text with plain line ends, and the line end that the file has."""
    raw = as_text(file.read_bytes(), str(file), keep_line_ends=True) if file.exists() else ""
    text = raw.replace("\r\n", "\n")
    return text and text.removesuffix("\n") + "\n", "\n" if text == raw else "\r\n"


def _write(file: Path, text: str, newline: str = "\n") -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_text(text, "utf-8", newline=newline)
