"""A source beside the course: where they differ, and which of the two is safe to follow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kenloom.authoring.changes import side_by_side, title_of
from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.imported import Digests, digest, digests, read_imported
from kenloom.authoring.material import Fields, Material, is_untagged
from kenloom.authoring.merging import SOURCES_FIELDS
from kenloom.authoring.reports import Entry, Group
from kenloom.course.source import read_markdown
from kenloom.language import tr


@dataclass
class Chosen:
    material: Material
    """With each item and page as the course is to have it."""
    deleted: list[str]


class Review:
    def __init__(self, material: Material, course: Existing) -> None:
        self._material, self._course = material, course
        self.imported = read_imported(course.folder)
        self._entries: dict[tuple[str, str], Entry] = {}
        """By noun, and the id in the material."""
        self._followed: dict[str, Fields] = {}
        """Each item that the course has already, as it is once it follows the source."""
        for items in material.items.values():
            for name, item in items.items():
                self._compare_item(name, item)
        for name, (front, body) in material.pages.items():
            self._compare_page(name, front, body)
        self.entries = [*self._entries.values(), *self._missing()]

    def choose(self, entries: list[Entry]) -> Chosen:
        """`entries` are this review's own, in order, each taken or not. This updates `imported`."""
        decided = dict(zip(self._entries, entries, strict=False))
        material, course = self._material, self._course
        items: dict[str, dict[str, Fields]] = {stem: {} for stem in material.items}
        for stem, brought in material.items.items():
            for name, item in brought.items():
                entry = decided.get(("item", name))
                is_new = entry and entry.group == "similar" and not entry.taken
                target = entry.id if entry and not is_new else name
                self.imported["item"][target] = digests(item)
                if entry and (entry.taken or is_new):
                    items[stem][target] = self._followed.get(target, item)
                elif target in course.items:
                    items[stem][target] = course.items[target]
        pages = {}
        for name, (front, body) in material.pages.items():
            self.imported["page"][name] = digests({"text": body.strip()})
            entry = decided.get(("page", name))
            pages[name] = front, body if not entry or entry.taken else self._text_of(name)
        chosen = replace(material, items=items, pages=pages)
        if material.banks:
            chosen.concepts = _in_use(chosen)
        return Chosen(chosen, [e.id for e in entries if e.group == "missing" and e.taken])

    def _compare_item(self, name: str, item: Fields) -> None:
        course, lookalike = self._course, self._material.lookalikes.get(name)
        target, title = lookalike.id if lookalike else name, title_of(name, item)
        if (old := course.items.get(target)) is None:
            entry = Entry("added", "item", name, title)
            if name in course.retirees.items:
                deleted = [("deleted", tr("yes"), tr("no"))]
                entry = Entry("conflict", "item", name, title, deleted, False)
            self._entries["item", name] = entry
            return
        new, clash = _following(old, item, self.imported["item"].get(target))
        self._followed[target] = new
        group: Group = "conflict" if clash else "changed"
        taken = not clash
        if lookalike and not (clash and lookalike.likely):
            group, taken = "similar", lookalike.likely
        if new != old or lookalike:
            differences = side_by_side(old, new)
            self._entries["item", name] = Entry(group, "item", target, title, differences, taken)

    def _compare_page(self, name: str, front: Fields, body: str) -> None:
        title = title_of(name, front)
        if name not in self._course.page_files:
            self._entries["page", name] = Entry("added", "page", name, title)
        elif (old := self._text_of(name).strip()) != body.strip():
            clash = self.imported["page"].get(name, {}).get("text") not in (None, digest(old))
            differences = [("body", old, body.strip())]
            group: Group = "conflict" if clash else "changed"
            self._entries["page", name] = Entry(group, "page", name, title, differences, not clash)

    def _text_of(self, page: str) -> str:
        return str(read_markdown(self._course.page_files[page], [])[1].value)

    def _missing(self) -> Iterator[Entry]:
        for name, item in self._course.items.items():
            bank, dot, _ = name.partition(".")
            if dot and bank in self._material.banks and name not in self._followed:
                yield Entry("missing", "item", name, title_of(name, item), taken=False)


def _following(old: Fields, new: Fields, last: Digests | None) -> tuple[Fields, bool]:
    """The item once it follows the source, and whether that would undo an edit made here."""
    if "draft" in new and "draft" not in old:  # It has been given its key since.
        return old, False
    result, clash = dict(old), False
    for name in dict.fromkeys((*new, *SOURCES_FIELDS)):
        here, there = old.get(name), new.get(name)
        if name == "concepts":
            here = listed(here)
            if is_untagged(here):
                result[name] = old.get(name) if is_untagged(new[name]) else there
            if is_untagged(here) or is_untagged(new[name]) or last is None:
                continue
        edited = last is not None and digest(here) != last.get(name, "")
        # What an author may add, such as a concept or a solution, stays until the source's changes.
        stays = last and name not in SOURCES_FIELDS and digest(there) == last.get(name, "")
        if here != there and not stays:
            result[name], clash = there, clash or edited
    return {name: v for name, v in result.items() if v or old.get(name, 0) == v}, clash


def _in_use(material: Material) -> dict[str, Fields]:
    """A bank's categories come only with their questions, which may now be under others."""
    items = (item for items in material.items.values() for item in items.values())
    needed = {concept for item in items for concept in listed(item.get("concepts"))}
    needed.update(concept for front, _ in material.pages.values() for concept in front["teaches"])
    waiting = list(needed)
    while waiting:
        wholes = set(material.concepts.get(waiting.pop(), {}).get("part_of", ())) - needed
        needed |= wholes
        waiting += wholes
    return {name: fields for name, fields in material.concepts.items() if name in needed}
