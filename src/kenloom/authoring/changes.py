"""What differs between two states of a course, thing by thing."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any, Literal, NamedTuple

from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.material import Fields
from kenloom.course import Course
from kenloom.course.variables import VARY_FIELDS
from kenloom.grading import KEY_FIELDS

Things = Mapping[str, Fields]

_LONGEST_TITLE = 120
_ASKED = ("prompt", "generator", *VARY_FIELDS)
_OFFERED = ("choices", "order", "matches")
_THINGS = ("concepts", "items", "projects")


class Change(NamedTuple):
    noun: str
    """course, concept, item, page or project."""
    id: str
    verb: Literal["added", "changed", "deleted"]
    title: str
    rekeyed: bool = False
    """Whether an item may now mark a response differently."""
    reworded: bool = False
    """Whether an item now asks or offers something else, or is new."""


class State(NamedTuple):
    files: Existing
    course: Course

    def things(self) -> dict[str, Things]:
        """The fields of everything, by noun and id."""
        settings = {name: v for name, v in self.files.course.items() if name not in _THINGS}
        return {
            "course": {"": {"title": self.course.title} | settings},
            "concept": self.files.concepts,
            "item": self.files.items,
            "page": {name: asdict(page) for name, page in self.course.pages.items()},
            "project": {name: asdict(each) for name, each in self.course.projects.items()},
        }


def changes_between(before: State, after: State) -> Iterator[Change]:
    earlier = before.things()
    for noun, new in after.things().items():
        if (old := earlier[noun]) == new:
            continue
        for name, fields in new.items():
            if name in old and (old[name] or {}) == (fields or {}):
                continue
            verb: Any = "changed" if name in old else "added"
            change = Change(noun, name, verb, title_of(name, fields), reworded=noun == "item")
            # An item that is brought back has answers from before it was deleted.
            if noun == "item" and (was := old.get(name) or before.files.retirees.items.get(name)):
                change = change._replace(
                    rekeyed=_marking(was) != _marking(fields),
                    reworded=_asked(was) != _asked(fields),
                )
            yield change
        for name in old:
            if name not in new:
                yield Change(noun, name, "deleted", title_of(name, old[name]))


def title_of(name: str, fields: Fields | None) -> str:
    text = " ".join(
        str((fields or {}).get("prompt") or (fields or {}).get("title") or name).split()
    )
    return text if len(text) <= _LONGEST_TITLE else text[: _LONGEST_TITLE - 1] + "…"


def side_by_side(old: Fields | None, new: Fields | None) -> list[tuple[str, str, str]]:
    """Each field that differs, with its two values as text."""
    old, new = old or {}, new or {}
    rows = ((name, _as_text(old.get(name)), _as_text(new.get(name))) for name in old | new)
    return [(name, was, now) for name, was, now in rows if was != now and name != "id"]


def _as_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return "; ".join(f"{name}: {_as_text(part)}".strip(": ") for name, part in value.items())
    if isinstance(value, list | tuple):
        return " | ".join(map(_as_text, value))
    return "" if value is None else str(value).strip()


def _marking(item: Fields) -> list[object]:
    # A varied item's answer can be a formula among its variables.
    return [item.get(name) for name in (*KEY_FIELDS, *VARY_FIELDS)]


def _asked(item: Fields) -> list[object]:
    """Options count in any order, and without their marks."""
    words = [_as_text(item.get(name)).split() for name in _ASKED]
    offered = (item.get(name) for name in _OFFERED)
    return [*words, *(sorted(map(str, o if isinstance(o, dict) else listed(o))) for o in offered)]
