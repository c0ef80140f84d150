"""Items, in whichever file holds them."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path
from secrets import token_hex

from kenloom.authoring.drafts import ChangedMeanwhile, draft_of, expect_version
from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.material import Fields
from kenloom.authoring.merging import edit_course, emptied_holders
from kenloom.authoring.names import slug
from kenloom.authoring.naming import new_id
from kenloom.authoring.rewriting import Edit, rewrite, rewrite_entries, set_fields
from kenloom.course import Course, Item
from kenloom.course.check import unsound_keys
from kenloom.course.check_draws import unsound_draws
from kenloom.course.fields import Reading
from kenloom.course.generators import generator_names
from kenloom.course.item_fields import is_draft, place_of_item, read_draft, read_item
from kenloom.course.markup import to_text
from kenloom.course.proofread import Proofreader
from kenloom.course.source import as_node
from kenloom.course.templates import PLACEHOLDER
from kenloom.errors import KenloomError, unknown
from kenloom.language import sentences, tr

_WORDS_IN_AN_ID = 5


def item_fields(course: Existing, name: str) -> Fields:
    if name not in course.items and name in course.retirees.items:
        raise ChangedMeanwhile(tr("This question has just been deleted, so nothing was saved."))
    if name not in course.items:
        raise unknown(tr("question"), name, course.items)
    return course.items[name]


def try_item(course: Course, name: str, fields: Fields) -> tuple[Item, list[str]]:
    """The item that these fields make, and its warnings. Raises if it could not be asked."""
    reading = reading_in(course)
    node = as_node(fields)
    item = (read_draft if is_draft(node) else read_item)(reading, name, node)
    problems = [*reading.problems, *unsound_keys(reading), *unsound_draws({name: item}, reading)]
    problems += Proofreader(course, reading).problems()
    said = {p.inside(place_of_item(name)): p.severity for p in problems}
    if errors := [message for message, severity in said.items() if severity == "error"]:
        raise KenloomError(sentences(*errors, between="\n"))
    return item, list(said)


def reading_in(course: Course) -> Reading:
    """For one more part of a course that has been read."""
    known = {"concept": course.concepts, "page": course.pages, "generator": generator_names()}
    nowhere = as_node(None)
    defined = {noun: dict.fromkeys(names, nowhere) for noun, names in known.items()}
    return Reading(course.language, defined=defined)


def add_item(folder: Path, fields: Fields) -> str:
    """It goes in a file named after its first concept. Gives its id."""
    with draft_of(folder) as draft:
        words = to_text(PLACEHOLDER.sub("n", fields.get("prompt", ""))).split()[:_WORDS_IN_AN_ID]
        # Many questions begin alike, and one that was deleted by hand has left no trace.
        name = f"{new_id(' '.join(words) or 'question', ())}-{token_hex(4)}"
        put_in_draft(draft, name, fields)
    return name


def save_item(folder: Path, name: str, fields: Fields, version: str) -> None:
    with draft_of(folder) as draft:
        expect_version("question", item_fields(draft, name), version)
        put_in_draft(draft, name, fields)


def put_item(folder: Path, name: str, fields: Fields) -> None:
    """Add an item under the author's own id, or replace all of its fields."""
    with draft_of(folder) as draft:
        put_in_draft(draft, name, fields)


def finish_drafts(folder: Path, finished: Mapping[str, tuple[str, list[Fields]]]) -> None:
    """By id, the version that was seen and the items that it becomes. The first keeps the id."""
    with draft_of(folder) as draft:
        edits: dict[Path, dict[str, Edit]] = defaultdict(dict)
        homes = {name: file for file, items in draft.item_files.items() for name in items}
        for name, (version, (first, *parts)) in finished.items():
            expect_version("question", before := item_fields(draft, name), version)
            own = {f: first.get(f) for f in before | first if before.get(f) != first.get(f)}
            more = {f"{name}-{token_hex(4)}": part for part in parts}
            edits[homes[name]][name] = partial(_finish, name, own, more)
        for file, each in edits.items():
            _edit(draft, file, each)


def _finish(name: str, changes: Fields, more: Fields, items: Fields) -> None:
    set_fields(items[name], changes)
    set_fields(items, more)


def remove_item(folder: Path, name: str, version: str | None, *, faulty: bool = False) -> None:
    """It is retired. Unless it was `faulty`, the answers to it still count."""
    with draft_of(folder) as draft:
        if name not in draft.items and name in draft.retirees.items:  # Deleted twice.
            draft.faulty |= {name} if faulty else set()
            return
        expect_version("question", item_fields(draft, name), version)
        drop_items(draft, [name])
        draft.faulty |= {name} if faulty else set()


def bring_back(folder: Path, name: str) -> None:
    """Any of its concepts that were deleted after it come back too."""
    with draft_of(folder) as draft:
        if fields := draft.retirees.items.get(name):
            if gone := {
                c: Fields() for c in listed(fields.get("concepts")) if c not in draft.concepts
            }:
                rewrite(draft.main, partial(edit_course, {}, gone, {}, set()))
            put_in_draft(draft, name, fields)


def count_again(folder: Path, name: str) -> None:
    """Take back that a deleted item was faulty."""
    with draft_of(folder) as draft:
        draft.faulty.discard(name)


def drop_items(draft: Existing, names: Collection[str]) -> None:
    for file, items in draft.item_files.items():
        if held := [name for name in names if name in items]:
            _edit(draft, file, {name: partial(set_fields, changes={name: None}) for name in held})
    _drop_empty_holders(draft.folder)


def put_in_draft(draft: Existing, name: str, fields: Fields) -> None:
    if (before := draft.items.get(name)) is None:
        stem = slug(str(next(iter(listed(fields.get("concepts"))), "")))
        file = draft.folder / "items" / f"{stem}.yaml"
        _edit(draft, file, {name: partial(set_fields, changes={name: fields})})
        return
    differing = (f for f in before | fields if repr(before.get(f)) != repr(fields.get(f)))
    if changes := {field: fields.get(field) for field in differing}:
        file = next(file for file, items in draft.item_files.items() if name in items)
        _edit(draft, file, {name: lambda items: set_fields(items[name], changes)})
        if "concepts" in changes:
            _drop_empty_holders(draft.folder)


def _edit(draft: Existing, file: Path, edits: Mapping[str, Edit]) -> None:
    """Each edit is given the items that are around its own."""

    def inline(edit: Edit, course: Fields) -> None:
        edit(course["items"])

    if file == draft.main:
        rewrite_entries(file, "items", {name: partial(inline, e) for name, e in edits.items()})
    else:
        rewrite_entries(file, "", edits)


def _drop_empty_holders(stage: Path) -> None:
    now = Existing(stage)
    if emptied := emptied_holders(now, {}):
        rewrite(now.main, partial(edit_course, {}, {}, {}, emptied))
