"""A course's files as trees of text that remember their lines.

Scalars stay as written, so `no` is not False and `1.10` is not 1.1. The tree is built from the
parser's events because PyYAML's C composer recurses, and crashes on deep nesting.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kenloom.course.problems import CourseError, Problem
from kenloom.errors import KenloomError
from kenloom.files import NotText, as_text, read_bytes
from kenloom.language import sentences, tr

MAX_BYTES = 20_000_000
MAX_PAGE = 1_000_000
MAX_DEPTH = 40
MAX_VALUES = 1_000_000

_NOWHERE = Path()
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = frozenset({"", "~", "null", "Null", "NULL"})
FRONT_MATTER = re.compile(r"\s*---[ \t]*\r?\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\r?\n|\Z)", re.S | re.M)
_EMBEDDED = re.compile(r";base64,[A-Za-z0-9+/]+")
# What is left of \times, \frac, \right, \beta, \alpha, \vec or \ell between double quotes.
_EATEN_COMMAND = re.compile(r"\$[^$]*[\t\f\r\b\a\v\x1b][a-z]")
# Text pasted from a web page has no-break spaces where YAML needs plain ones.
_LAYOUT = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)?(?:[\w.-]+:[ \xa0]*)?", re.M)
_ADVICE = {
    "escape": tr("Put text with backslashes in 'single quotes'."),
    "hexdecimal": tr("Put text with backslashes in 'single quotes'."),
    "mapping values": tr(
        "Check the indentation, and put text that has a colon in 'single quotes'."
    ),
    "cannot start any token": tr("Indent with spaces, and quote text that starts with @, % or `."),
    "tab character": tr("Indent with spaces."),
    "expected key": tr("Check the indentation and the quotes."),
}


@dataclass(slots=True)
class Node:
    """A value and its place. A value in a mapping has the line of its name."""

    value: "str | list[Node] | dict[str, Node] | None"
    file: Path
    line: int

    def error(self, message: str) -> Problem:
        return Problem(self.file, self.line, "error", message)

    def warning(self, message: str) -> Problem:
        return Problem(self.file, self.line, "warning", message)

    def plain(self) -> object:
        """The value as text, lists and mappings, without places."""
        if isinstance(self.value, list):
            return [entry.plain() for entry in self.value]
        if isinstance(self.value, dict):
            return {name: entry.plain() for name, entry in self.value.items()}
        return self.value

    def at(self, *path: str | int) -> "Node":
        """The node at the end of a path of names and positions, or as far as it leads."""
        parts: dict[Any, Node] = {}
        if isinstance(self.value, list | dict):
            parts = self.value if isinstance(self.value, dict) else dict(enumerate(self.value))
        return parts[path[0]].at(*path[1:]) if path and path[0] in parts else self


def read_yaml(file: Path, problems: list[Problem]) -> Node:
    """Raises CourseError if the file cannot be read at all, and adds lesser faults to the list."""
    return parse_yaml(read_text(file), file, 1, problems)


def parse_yaml(text: str, file: Path, first_line: int, problems: list[Problem]) -> Node:
    return _Composer(file, first_line, problems).compose(text)


def read_markdown(file: Path, problems: list[Problem]) -> tuple[Node, Node]:
    """The front matter and the body."""
    text = read_text(file)
    if len(text) > MAX_PAGE and len(_EMBEDDED.sub("", text)) > MAX_PAGE:
        raise _unreadable(
            file,
            1,
            tr("The page is over {max_page:,} characters long. Split it up.", max_page=MAX_PAGE),
        )
    if found := FRONT_MATTER.match(text):
        first_line = text.count("\n", 0, found.start(1)) + 1
        body = Node(text[found.end() :], file, text.count("\n", 0, found.end()) + 1)
        return parse_yaml(found[1], file, first_line, problems), body
    if re.match(r"\s*---[ \t]*\n\w+:", text):
        raise _unreadable(
            file, 1, tr("The front matter is never closed. End it with a line of ---.")
        )
    return Node(None, file, 1), Node(text, file, 1)


def read_text(file: Path) -> str:
    try:
        return as_text(read_bytes(file, MAX_BYTES), str(file))
    except NotText as error:
        raise _unreadable(file, 1, error.problem) from None
    except KenloomError as error:
        raise _unreadable(file, 1, error.message) from None


def _unreadable(file: Path, line: int, message: str) -> CourseError:
    return CourseError([Problem(file, line, "error", message)])


class _Composer:
    def __init__(self, file: Path, first_line: int, problems: list[Problem]) -> None:
        self.file, self.first_line, self.problems = file, first_line, problems
        self.size = 0
        """Values so far, and a value more for each 100 characters, with aliases written out."""
        self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each anchor's value, size and height."""

    def compose(self, text: str) -> Node:
        if "\xa0" in text:
            text = _LAYOUT.sub(lambda found: found[0].replace("\xa0", " "), text)
        try:
            self.events = yaml.parse(text, _PARSER)
            documents = [
                self._node(next(self.events), 0)
                for event in self.events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = self.first_line + text.partition(chr(error.character))[0].count("\n")
            message = tr(
                "Remove the invisible character U+{character:04X}.", character=error.character
            )
            raise _unreadable(self.file, line, message) from None
        first, *others = [node for node in documents if node.value] or [Node(None, self.file, 1)]
        if others:
            raise _unreadable(self.file, others[0].line, tr("Remove the line of --- above this."))
        return first

    def _node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        node = Node(None, self.file, event.start_mark.line + self.first_line)
        size_before, deepest_before = self.size, self.deepest
        self.size += 1
        self.deepest = depth
        if kind is yaml.ScalarEvent:
            self.size += len(event.value) // 100
            if event.style or event.value not in _NOTHING:
                node.value = event.value
            if event.style == '"' and "$" in event.value and _EATEN_COMMAND.search(event.value):
                message = tr(
                    "Double quotes eat the backslash of a maths command. Use 'single quotes'."
                )
                self.problems.append(node.warning(message))
        elif kind is yaml.AliasEvent:
            self._expand(event.anchor, node)
        elif depth < MAX_DEPTH:
            fill = self._mapping if kind is yaml.MappingStartEvent else self._sequence
            node.value = fill(depth + 1)
        else:
            self.deepest += 1
        if self.deepest > MAX_DEPTH:
            raise CourseError(
                [
                    node.error(
                        tr("This is nested over {max_depth} levels deep.", max_depth=MAX_DEPTH)
                    )
                ]
            )
        if self.size > MAX_VALUES:
            message = tr(
                "The file has over {max_values:,} values, with its aliases written out.",
                max_values=MAX_VALUES,
            )
            raise CourseError([node.error(message)])
        if event.anchor and kind is not yaml.AliasEvent:
            self.anchors[event.anchor] = node, self.size - size_before, self.deepest - depth
        if deepest_before > self.deepest:
            self.deepest = deepest_before
        return node

    def _expand(self, anchor: str, node: Node) -> None:
        if anchor not in self.anchors:
            message = tr(
                "No &{anchor} comes before this. Put text that starts with * in 'quotes'.",
                anchor=anchor,
            )
            raise CourseError([node.error(message)])
        original, size, height = self.anchors[anchor]
        node.value = original.value
        self.size += size
        self.deepest += height

    def _name(self, event: Any, depth: int) -> Node:
        """A mapping's key or a list's entry, where `null` is a word like any other."""
        node = self._node(event, depth)
        if node.value is None:
            node.value = getattr(event, "value", "")
        return node

    def _sequence(self, depth: int) -> list[Node]:
        entries = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            entries.append(self._name(event, depth))
        return entries

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merges: list[Node] = []
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            name, node = self._name(event, depth), self._node(next(self.events), depth)
            node.line = name.line
            if not isinstance(name.value, str) or not name.value.strip():
                self.problems.append(name.error(tr("Expected a name before the colon.")))
            elif name.value == "<<" and not getattr(event, "style", None):
                merges.append(node)
            elif (first := entries.setdefault(name.value.strip(), node)) is not node:
                message = tr(
                    "{value!r} is given twice, first on line {line}.",
                    value=name.value,
                    line=first.line,
                )
                self.problems.append(name.error(message))
        for merged in merges:
            for defaults in merged.value if isinstance(merged.value, list) else [merged]:
                if isinstance(defaults.value, dict):
                    entries = defaults.value | entries
                else:
                    self.problems.append(merged.error(tr("`<<` takes an alias of a mapping.")))
        return entries

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> CourseError:
        line = self.first_line + (error.problem_mark.line if error.problem_mark else 0)
        cause = f"{error.problem}"
        message = tr("This is not valid YAML: {cause}.", cause=cause)
        if error.context_mark and (start := self.first_line + error.context_mark.line) != line:
            cause += f", {error.context}"
            message = tr(
                "This is not valid YAML: {cause} that starts on line {start}.",
                cause=cause,
                start=start,
            )
        advice = next((tip for sign, tip in _ADVICE.items() if sign in cause), "")
        return _unreadable(self.file, line, sentences(message, advice))


def as_node(value: object) -> Node:
    """As if it had been read from a file, so that generated fields mean what written ones do."""
    if isinstance(value, Mapping):
        return Node({str(name): as_node(entry) for name, entry in value.items()}, _NOWHERE, 0)
    if isinstance(value, list | tuple):
        return Node([as_node(entry) for entry in value], _NOWHERE, 0)
    return Node(None if value is None else str(value), _NOWHERE, 0)
