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
from kenloom.language import sentences, tr

# Each search for the nearest name reads all the names, so a flood of mistakes gets only so many.
_MAX_SUGGESTIONS = 100
_NOUNS = {
    "arm": tr("arm"),
    "attribute": tr("attribute"),
    "concept": tr("concept"),
    "generator": tr("generator"),
    "goal": tr("goal"),
    "item": tr("item"),
    "misconception": tr("misconception"),
    "page": tr("page"),
    "project": tr("project"),
    "question": tr("question"),
    "relation": tr("relation"),
    "stereotype": tr("stereotype"),
}


def noun_text(noun: str) -> str:
    return _NOUNS.get(noun, noun)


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

    def error_in(self, node: Node, what: str, cause: str) -> None:
        message = tr("In {what}: {cause}", what=what, cause=cause)
        self.problems.append(Problem(node.file, node.line, "error", message, what, cause))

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
            self.error(
                node,
                tr(
                    "The {noun} {name!r} is already defined at {place}.",
                    noun=noun_text(noun),
                    name=name,
                    place=place,
                ),
            )

    def exists(self, noun: str, name: str, node: Node) -> bool:
        """Whether `name` is defined. If not, that is an error at `node`."""
        known = self.defined.get(noun, {})
        if name in known:
            return True
        if "," in name and all(part.strip() in known for part in name.split(",")):
            self.error(node, tr("Write a list in brackets: [{name}].", name=name))
        else:
            missing = tr("There is no {noun} {name!r}.", noun=noun_text(noun), name=name)
            self.error(node, sentences(missing, self._suggest(noun, name), between=""))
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
        if isinstance(node.value, list):
            self.error(
                node, tr("Expected `name: value` pairs for {what}, but found a list.", what=what)
            )
        else:
            self.error(
                node, tr("Expected `name: value` pairs for {what}, but found text.", what=what)
            )
        return {}

    def text(self, node: Node, what: str) -> str:
        if isinstance(node.value, str):
            return node.value.strip()
        if node.value:
            self.error(
                node,
                tr("Expected text for {what}. Put it in 'quotes' if it has :, [ or {{.", what=what),
            )
        return ""

    def file(self, node: Node, folder: Path | None) -> Path | None:
        """The file that `node` names, which must be inside the course's folder."""
        if folder is None:
            self.error(node, tr("A course that is given as a mapping has no files."))
            return None
        name, home = self.text(node, tr("a file's name")), folder.resolve()
        # Matched against a listing, so that no name can lead out of the folder.
        tops = [top for top in home.iterdir() if top.name not in (OWN_FOLDER, ".git")]
        listing = (file for top in tops for file in (top, *top.rglob("*")))
        found = (file for file in listing if file.resolve().is_relative_to(home))
        files = {file.relative_to(home).as_posix(): file for file in found if file.is_file()}
        if (name := name.removeprefix("./")) not in files:
            advice = did_you_mean(name, files)
            self.error(
                node,
                tr(
                    "There is no file {name!r} in the course's folder.{advice}",
                    name=name,
                    advice=advice,
                ),
            )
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
        expected = tr(
            "Expected a number from {lowest:g} to {highest:g} for {what}",
            lowest=lowest,
            highest=highest,
            what=what,
        )
        if highest == math.inf:
            expected = tr("Expected a number of 0 or more for {what}", what=what)
        self.error(node, but_found(expected, node.value if isinstance(node.value, str) else None))
        return None


def but_found(expected: str, found: object) -> str:
    """`expected` is a sentence without its full stop."""
    if found is None:
        return sentences(expected, ".", between="")
    return tr("{expected}, but found {found!r}.", expected=expected, found=found)


class Fields:
    """The named fields of one thing, such as an item. An empty field counts as absent."""

    def __init__(self, reading: Reading, node: Node, what: str, names: Collection[str]) -> None:
        self.reading, self.node, self.what = reading, node, what
        self.given: dict[str, Node] = {}
        errors_before = len(reading.problems)
        for name, value in reading.mapping(node, what).items():
            if name not in names:
                advice = did_you_mean(name, names) or tr(
                    " It can have: {names}.", names=", ".join(names)
                )
                if value.value is None and value.line == node.line:
                    advice = tr(" Between {{ and }}, put text that has a comma in 'quotes'.")
                reading.error(
                    value,
                    tr(
                        "Unknown field {name!r} in {what}.{advice}",
                        name=name,
                        what=what,
                        advice=advice,
                    ),
                )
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
        advice = did_you_mean(text, options) or tr(" It can be {names}.", names=", ".join(options))
        self.reading.error(
            self.given[name],
            tr("`{name}` cannot be {text!r}.{advice}", name=name, text=text, advice=advice),
        )
        return ""

    def section(self, name: str, noun: str, names: Collection[str]) -> list[tuple[str, "Fields"]]:
        """The things that a field defines, each with its id and its own fields."""
        written = self.reading.mapping(self.given.get(name), f"`{name}`")
        for each, node in written.items():
            self.reading.define(noun, each, node)
        return [
            (each, Fields(self.reading, node, sentences(noun_text(noun), repr(each)), names))
            for each, node in written.items()
        ]

    def id(self, name: str, noun: str) -> str:
        """The id that is named, if it is defined."""
        text = self.text(name)
        return text if text and self.reading.exists(noun, text, self.given[name]) else ""

    def ids(self, name: str, noun: str = "concept") -> tuple[str, ...]:
        """The listed ids that are defined, each once."""
        found: dict[str, None] = {}
        for entry in self.entries(name):
            text = self.reading.text(entry, f"`{name}`")
            if text and self.reading.exists(noun, text, entry):
                found[text] = None
        return tuple(found)
