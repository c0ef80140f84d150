"""Typed values out of a tree of text. A bad value is noted and reading goes on."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kenloom.course.identity import OWN_FOLDER
from kenloom.course.problems import Problem
from kenloom.course.source import Node, read_yaml
from kenloom.errors import did_you_mean
from kenloom.grading.key import Key

# Each search for the nearest name reads all the names, so a flood of mistakes gets only so many.
_MAX_SUGGESTIONS = 100


@dataclass
class Reading:
    """What one pass over a course has learned so far, and what it has found wrong."""

    language: str = "en"
    problems: list[Problem] = field(default_factory=list)
    defined: dict[str, dict[str, Node]] = field(default_factory=dict)
    """By noun, where each id is defined."""
    complete: bool = True
    """False once a file is unreadable, since it may hold whatever seems to be missing."""
    prose: list[Node] = field(default_factory=list)
    """All the Markdown outside pages' and projects' own files."""
    bodies: list[Node] = field(default_factory=list)
    """The Markdown of those files."""
    page_bodies: list[Node] = field(default_factory=list)
    """The pages' share of it."""
    bugs: list[tuple[str, Node]] = field(default_factory=list)
    """Each misconception that an item names, and where."""
    keys: list[tuple[Key, str, Node]] = field(default_factory=list)
    """Every key, with its question and its place."""
    varied: list[tuple[str, "Fields"]] = field(default_factory=list)
    """Each varied item's id and fields."""
    read_yaml: Callable[[Path, list[Problem]], Node] = read_yaml
    home: Path | None = None
    """The course's own folder, where a copy of it is being read."""
    earlier: tuple[Any, dict[str, dict[str, Node]]] | None = None
    """The course as it was last read, and that reading's `defined`."""
    _suggestions: dict[tuple[str, str], str] = field(default_factory=dict)

    def error(self, node: Node, message: str) -> None:
        self.problems.append(node.error(message))

    def warn(self, node: Node, message: str) -> None:
        self.problems.append(node.warning(message))

    def absorb(self, other: "Reading") -> None:
        """Take in what was found in a task that was read apart."""
        self.problems += other.problems
        self.prose += other.prose
        self.bugs += other.bugs
        self.keys += other.keys

    def unchanged(self, noun: str, name: str, node: Node) -> Any:
        """What the earlier reading made of this very node, if anything."""
        if self.earlier and self.earlier[1].get(noun, {}).get(name) is node:
            course = self.earlier[0]
            if course.language == self.language:
                return getattr(course, f"{noun}s").get(name)
        return None

    def define(self, noun: str, name: str, node: Node) -> None:
        first = self.defined.setdefault(noun, {}).setdefault(name, node)
        if first is not node:
            place = f"{first.file}:{first.line}"
            self.error(node, f"The {noun} {name!r} is already defined at {place}.")

    def exists(self, noun: str, name: str, node: Node) -> bool:
        """Whether `name` is defined. If not, that is an error at `node`."""
        known = self.defined.get(noun, {})
        if name in known:
            return True
        if "," in name and all(part.strip() in known for part in name.split(",")):
            self.error(node, f"Write a list of {noun}s in brackets: [{name}].")
        else:
            self.error(node, f"There is no {noun} {name!r}.{self._suggest(noun, name)}")
        return False

    def _suggest(self, noun: str, name: str) -> str:
        if (noun, name) not in self._suggestions and len(self._suggestions) < _MAX_SUGGESTIONS:
            self._suggestions[noun, name] = did_you_mean(name, self.defined.get(noun, ()))
        return self._suggestions.get((noun, name), "")

    def mapping(self, node: Node | None, what: str) -> dict[str, Node]:
        if node is None or not node.value:
            return {}
        if isinstance(node.value, dict):
            return node.value
        found = "a list" if isinstance(node.value, list) else "text"
        self.error(node, f"Expected `name: value` pairs for {what}, but found {found}.")
        return {}

    def text(self, node: Node, what: str) -> str:
        if isinstance(node.value, str):
            return node.value.strip()
        if node.value:
            self.error(node, f"Expected text for {what}. Put it in 'quotes' if it has :, [ or {{.")
        return ""

    def file(self, node: Node, folder: Path | None) -> Path | None:
        """The file that `node` names, which must be inside the course's folder."""
        if folder is None:
            self.error(node, "A course that is given as a mapping has no files.")
            return None
        name, home = self.text(node, "a file's name"), folder.resolve()
        # Matched against a listing, so that no name can lead out of the folder.
        tops = [top for top in home.iterdir() if top.name not in (OWN_FOLDER, ".git")]
        listing = (file for top in tops for file in (top, *top.rglob("*")))
        found = (file for file in listing if file.resolve().is_relative_to(home))
        files = {file.relative_to(home).as_posix(): file for file in found if file.is_file()}
        if (name := name.removeprefix("./")) not in files:
            advice = did_you_mean(name, files)
            self.error(node, f"There is no file {name!r} in the course's folder.{advice}")
        return files.get(name)

    def number(
        self, node: Node, what: str, highest: float = math.inf, lowest: float = 0.0
    ) -> float | None:
        """A finite number from `lowest` to `highest`, with a decimal point or comma."""
        try:
            number = float(node.value.replace(",", ".") if isinstance(node.value, str) else "")
        except ValueError:
            number = math.nan
        if math.isfinite(number) and lowest <= number <= highest:
            return number
        limits = "of 0 or more" if highest == math.inf else f"from {lowest:g} to {highest:g}"
        found = f", but found {node.value!r}" if isinstance(node.value, str) else ""
        self.error(node, f"Expected a number {limits} for {what}{found}.")
        return None


class Fields:
    """The named fields of one thing, such as an item. An empty field counts as absent."""

    def __init__(self, reading: Reading, node: Node, what: str, names: Collection[str]) -> None:
        self.reading, self.node, self.what = reading, node, what
        self.given: dict[str, Node] = {}
        errors_before = len(reading.problems)
        for name, value in reading.mapping(node, what).items():
            if name not in names:
                advice = did_you_mean(name, names) or f" It can have: {', '.join(names)}."
                if value.value is None and value.line == node.line:
                    advice = " Between { and }, put text that has a comma in 'quotes'."
                reading.error(value, f"Unknown field {name!r} in {what}.{advice}")
            elif value.value is not None:
                self.given[name] = value
        self.understood = len(reading.problems) == errors_before
        """If not, a field that seems to be missing may be only mistyped."""

    def text(self, name: str) -> str:
        if (node := self.given.get(name)) is None:
            return ""
        if node.value and not isinstance(node.value, str):
            self.understood = False
        return self.reading.text(node, f"`{name}`")

    def markdown(self, name: str) -> str:
        if text := self.text(name):
            self.reading.prose.append(self.given[name])
        return text

    def fraction(self, name: str) -> float | None:
        return self.reading.number(self.given[name], f"`{name}`", 1) if name in self.given else None

    def entries(self, name: str) -> list[Node]:
        """A list, where a lone value stands for a list of one."""
        if (node := self.given.get(name)) is None:
            return []
        nodes = node.value if isinstance(node.value, list) else [node]
        return [entry for entry in nodes if entry.value]

    def one_of(self, name: str, options: Collection[str]) -> str:
        if (text := self.text(name)) in options or not text:
            return text
        advice = did_you_mean(text, options) or f" It can be {', '.join(options)}."
        self.reading.error(self.given[name], f"`{name}` cannot be {text!r}.{advice}")
        return ""

    def section(self, name: str, noun: str, names: Collection[str]) -> list[tuple[str, "Fields"]]:
        """The things that a field defines, each with its id and its own fields."""
        written = self.reading.mapping(self.given.get(name), f"`{name}`")
        for each, node in written.items():
            self.reading.define(noun, each, node)
        return [(e, Fields(self.reading, n, f"{noun} {e!r}", names)) for e, n in written.items()]

    def id(self, name: str, noun: str) -> str:
        """The id that is named, if it is defined."""
        text = self.text(name)
        return text if text and self.reading.exists(noun, text, self.given[name]) else ""

    def ids(self, name: str, noun: str = "concept") -> tuple[str, ...]:
        """The listed ids that are defined, each once."""
        found: dict[str, None] = {}
        for entry in self.entries(name):
            text = self.reading.text(entry, f"each of `{name}`")
            if text and self.reading.exists(noun, text, entry):
                found[text] = None
        return tuple(found)
