"""The course's own title, its concepts, and the links between them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from kenloom.authoring.drafts import Unsound, draft_of, expect_version
from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.material import Fields
from kenloom.authoring.merging import edit_course
from kenloom.authoring.naming import new_id
from kenloom.authoring.rewriting import rewrite_entries, set_fields
from kenloom.course import Concept
from kenloom.course.adaptation import DAILY_LIMITS
from kenloom.course.content import readable
from kenloom.course.cycles import Link, find_cycles
from kenloom.errors import KenloomError, unknown
from kenloom.language import sentences, tr, tr_plural

LINKS = ("requires", "part_of")
_ABOUT = ("title", "description", "language")


def about_course(course: Existing) -> dict[str, str]:
    adaptation = course.course.get("adaptation") or {}
    about = {name: str(course.course.get(name) or "").strip() for name in _ABOUT}
    return about | {
        n: "" if adaptation.get(n) is None else str(adaptation[n]) for n in DAILY_LIMITS
    }


def describe_course(folder: Path, about: Mapping[str, str], version: str) -> None:
    with draft_of(folder) as draft:
        expect_version("course", before := about_course(draft), version)
        changes = _changes(before, about)
        if limits := {n: _daily_limit(changes.pop(n)) for n in DAILY_LIMITS if n in changes}:
            merged = (draft.course.get("adaptation") or {}) | limits
            changes["adaptation"] = {n: v for n, v in merged.items() if v is not None} or None
        edits = {name: partial(set_fields, changes={name: v}) for name, v in changes.items()}
        rewrite_entries(draft.main, "", edits)


def _daily_limit(typed: object) -> str | None:
    if typed and not re.fullmatch("[0-9]{1,6}", str(typed)):
        raise KenloomError(
            tr(
                "A daily limit is a whole number, or blank for none, and not “{typed}”.",
                typed=typed,
            )
        )
    return str(int(str(typed))) if typed else None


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


def put_concept(folder: Path, name: str, fields: Fields) -> None:
    """Add a concept under the author's own id, or replace all of its fields."""
    with draft_of(folder) as draft:
        before = draft.concepts.get(name) or {}
        _change(draft, {name: dict.fromkeys(before or ["title"]) | fields})


def add_links(folder: Path, links: Iterable[Link]) -> None:
    """A link leaves others as they are, so it needs no version."""
    linked: dict[str, Concept] = {}
    changes: dict[str, Fields] = {}
    try:
        with draft_of(folder) as draft:
            for name, field, target in links:
                concept = linked.get(name) or _concept(draft, name)
                if _concept(draft, target).id not in (targets := getattr(concept, field)):
                    change: Fields = {field: (*targets, target)}
                    linked[name] = replace(concept, **change)
                    changes.setdefault(name, {})[field] = [*targets, target]
            _change(draft, changes)
    except Unsound:  # Most likely a circle, which is better told by the concepts' titles.
        course = Existing(folder)
        _refuse_cycles({name: _concept(course, name) for name in course.concepts} | linked)
        raise


def remove_link(folder: Path, link: Link) -> None:
    with draft_of(folder) as draft:
        _change(draft, {link.concept: _without(_concept(draft, link.concept), *link[1:])})


def with_links(course: Existing, name: str) -> tuple[Concept, list[str]]:
    """All that deleting a concept loses: itself, and the links to it from these others."""
    linking = (
        other
        for other, fields in course.concepts.items()
        if fields and any(name in listed(fields.get(link)) for link in LINKS)
    )
    return _concept(course, name), list(linking)


def remove_concept(folder: Path, name: str, version: str | None = None) -> None:
    """Its links go with it. Anything else that names it stops the removal."""
    with draft_of(folder) as draft:
        expect_version("concept", lost := with_links(draft, name), version)
        title = _concept(draft, name).title
        if tests := sum(name in listed(item.get("concepts")) for item in draft.items.values()):
            raise KenloomError(
                tr_plural(
                    "“{title}” still has {count:,} question. "
                    "Give it another concept, or delete it, first.",
                    "“{title}” still has {count:,} questions. "
                    "Give them another concept, or delete them, first.",
                    tests,
                    title=title,
                )
            )
        others = (_concept(draft, other) for other in lost[1])
        changes = {c.id: _without(c, LINKS[0], name) | _without(c, LINKS[1], name) for c in others}
        _change(draft, changes)
        rewrite_entries(draft.main, "concepts", {name: partial(_drop, name)})


def _concept(course: Existing, name: str) -> Concept:
    if name not in course.concepts:
        raise unknown(tr("concept"), name, course.concepts)
    fields = course.concepts[name] if isinstance(course.concepts[name], dict) else {}
    title, description = (str(fields.get(f) or "").strip() for f in ("title", "description"))
    requires, part_of = (
        tuple(c for c in map(str, listed(fields.get(link))) if c in course.concepts)
        for link in LINKS
    )
    return Concept(name, title or readable(name), description, requires, part_of)


def _require_free(course: Existing, title: str) -> None:
    if not title.strip():
        raise KenloomError(tr("A concept needs a name."))
    titles = ((fields or {}).get("title") or readable(c) for c, fields in course.concepts.items())
    if title.casefold() in (str(each).strip().casefold() for each in titles):
        raise KenloomError(tr("There is a concept called “{title}” already.", title=title))


def _refuse_cycles(concepts: Mapping[str, Concept]) -> None:
    for _, links in find_cycles(concepts):
        steps = (
            Link(f"“{concepts[name].title}”", field, f"“{concepts[target].title}”")
            for name, field, target in links
        )
        raise KenloomError(
            tr(
                "That would make a circle, which no learner could start: {links}.",
                links=sentences(*(step.text for step in steps), between="; "),
            )
        )


def _changes(before: Mapping[str, str], now: Mapping[str, str]) -> Fields:
    return {n: now[n] or None for n in before if n in now and now[n] != before[n]}


def _without(concept: Concept, field: str, target: str) -> Fields:
    linked = getattr(concept, field)
    return {field: [c for c in linked if c != target] or None} if target in linked else {}


def _change(draft: Existing, changes: dict[str, Fields]) -> None:
    def edit(name: str, course: Fields) -> None:
        # Gives it a mapping of its own, in whichever way the author lists concepts.
        edit_course({}, {name: {}}, {}, set(), course)
        holder = next(e for e in listed(course["concepts"]) if isinstance(e, dict) and name in e)
        set_fields(holder[name], changes[name])

    if edits := {name: partial(edit, name) for name, fields in changes.items() if fields}:
        rewrite_entries(draft.main, "concepts", edits)


def _drop(name: str, course: Fields) -> None:
    section = course["concepts"]
    for at, entry in reversed(list(enumerate(listed(section)))):
        if isinstance(entry, dict):
            entry.pop(name, None)
        if isinstance(section, list) and entry in (name, {}):
            del section[at]
    if section == name:
        del course["concepts"]
