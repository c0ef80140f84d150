"""The course's own title, its concepts, and the links between them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from kenloom.authoring.drafts import draft_of, expect_version
from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.material import Fields
from kenloom.authoring.merging import edit_course
from kenloom.authoring.naming import new_id
from kenloom.authoring.retired import retire
from kenloom.authoring.rewriting import rewrite, set_fields
from kenloom.course import Concept
from kenloom.course.content import readable
from kenloom.course.cycles import Link, find_cycles
from kenloom.errors import KenloomError, counted, unknown

LINKS = ("requires", "part_of")
_ABOUT = ("title", "description", "language")


def about_course(course: Existing) -> dict[str, str]:
    return {name: str(course.course.get(name) or "").strip() for name in _ABOUT}


def describe_course(folder: Path, about: Mapping[str, str], version: str) -> None:
    with draft_of(folder) as draft:
        expect_version("course", before := about_course(draft), version)
        rewrite(draft.main, lambda course: set_fields(course, _changes(before, about)))


def about_concept(course: Existing, name: str) -> dict[str, str]:
    concept = _concept(course, name)
    return {"title": concept.title, "description": concept.description}


def add_concept(folder: Path, title: str, *, part_of: str = "", requires: str = "") -> str:
    """Gives the new concept's id."""
    with draft_of(folder) as draft:
        _require_free(draft, title)
        name = new_id(title, [*draft.concepts, *draft.retired("concept")])
        links = {"part_of": listed(part_of) or None, "requires": listed(requires) or None}
        _change(draft, {name: {"title": title} | links})
    return name


def describe_concept(folder: Path, name: str, about: Mapping[str, str], version: str) -> None:
    """Renaming changes the title. The id stays, and with it every learner's history."""
    with draft_of(folder) as draft:
        expect_version("concept", before := about_concept(draft, name), version)
        if about["title"].casefold() != before["title"].casefold():
            _require_free(draft, about["title"])
        _change(draft, {name: _changes(before, about)})


def add_links(folder: Path, links: Iterable[Link]) -> None:
    """A link leaves others as they are, so it needs no version."""
    with draft_of(folder) as draft:
        concepts = {name: _concept(draft, name) for name in draft.concepts}
        changes: dict[str, Fields] = {}
        for name, field, target in links:
            for end in {name, target} - concepts.keys():
                raise unknown("concept", end, concepts)
            if target not in (linked := getattr(concepts[name], field)):
                change: Fields = {field: [*linked, target]}
                concepts[name] = replace(concepts[name], **change)
                changes[name] = changes.get(name, {}) | change
        _refuse_cycles(concepts)
        _change(draft, changes)


def remove_link(folder: Path, link: Link) -> None:
    with draft_of(folder) as draft:
        _change(draft, {link.concept: _without(_concept(draft, link.concept), *link[1:])})


def remove_concept(folder: Path, name: str) -> None:
    """Its links go with it. Anything else that names it stops the removal."""
    with draft_of(folder) as draft:
        title = _concept(draft, name).title
        if tests := sum(name in listed(item.get("concepts")) for item in draft.items.values()):
            raise KenloomError(
                f"“{title}” still has {counted(tests, 'question')}. Give them another "
                "concept, or delete them, first."
            )
        others = (_concept(draft, other) for other in draft.concepts if other != name)
        changes = {c.id: _without(c, LINKS[0], name) | _without(c, LINKS[1], name) for c in others}
        _change(draft, changes)
        rewrite(draft.main, lambda course: _drop(course, name))
        retire(draft.folder, "concept", name)


def _concept(course: Existing, name: str) -> Concept:
    if name not in course.concepts:
        raise unknown("concept", name, course.concepts)
    fields = course.concepts[name] if isinstance(course.concepts[name], dict) else {}
    title, description = (str(fields.get(f) or "").strip() for f in ("title", "description"))
    requires, part_of = (
        tuple(c for c in map(str, listed(fields.get(link))) if c in course.concepts)
        for link in LINKS
    )
    return Concept(name, title or readable(name), description, requires, part_of)


def _require_free(course: Existing, title: str) -> None:
    if not title.strip():
        raise KenloomError("A concept needs a name.")
    if any(_concept(course, c).title.casefold() == title.casefold() for c in course.concepts):
        raise KenloomError(f"There is a concept called “{title}” already.")


def _refuse_cycles(concepts: Mapping[str, Concept]) -> None:
    for _, links in find_cycles(concepts):
        steps = (
            Link(f"“{concepts[name].title}”", field, f"“{concepts[target].title}”")
            for name, field, target in links
        )
        raise KenloomError(
            f"That would make a circle, which no learner could start: {'; '.join(map(str, steps))}."
        )


def _changes(before: Mapping[str, str], now: Mapping[str, str]) -> Fields:
    return {name: now[name] or None for name in before if now[name] != before[name]}


def _without(concept: Concept, field: str, target: str) -> Fields:
    linked = getattr(concept, field)
    return {field: [c for c in linked if c != target] or None} if target in linked else {}


def _change(draft: Existing, changes: dict[str, Fields]) -> None:
    def edit(course: Fields) -> None:
        # Gives each a mapping of its own, in whichever way the author lists concepts.
        edit_course({}, {name: {} for name in changes}, {}, set(), course)
        for name, fields in changes.items():
            holder = next(
                e for e in listed(course["concepts"]) if isinstance(e, dict) and name in e
            )
            set_fields(holder[name], fields)

    if changes := {name: fields for name, fields in changes.items() if fields}:
        rewrite(draft.main, edit)


def _drop(course: Fields, name: str) -> None:
    section = course["concepts"]
    for at, entry in reversed(list(enumerate(listed(section)))):
        if isinstance(entry, dict):
            entry.pop(name, None)
        if isinstance(section, list) and entry in (name, {}):
            del section[at]
    if section == name:
        del course["concepts"]
