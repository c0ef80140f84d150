"""Items, in whichever file holds them."""

from functools import partial
from pathlib import Path
from secrets import token_hex

from kenloom.authoring.drafts import draft_of, expect_version
from kenloom.authoring.existing import Existing
from kenloom.authoring.material import Fields
from kenloom.authoring.merging import edit_course, emptied_holders
from kenloom.authoring.names import slug
from kenloom.authoring.naming import new_id
from kenloom.authoring.retired import retire
from kenloom.authoring.rewriting import rewrite, set_fields
from kenloom.course import Course, Item
from kenloom.course.check import unsound_keys
from kenloom.course.check_draws import unsound_draws
from kenloom.course.fields import Reading
from kenloom.course.generators import generator_names
from kenloom.course.item_fields import read_item
from kenloom.course.markup import to_text
from kenloom.course.proofread import Proofreader
from kenloom.course.source import as_node
from kenloom.course.templates import PLACEHOLDER
from kenloom.errors import KenloomError, unknown

_WORDS_IN_AN_ID = 5


def item_fields(course: Existing, name: str) -> Fields:
    if name not in course.items:
        raise unknown("question", name, course.items)
    return course.items[name]


def try_item(course: Course, name: str, fields: Fields) -> tuple[Item, list[str]]:
    """The item that these fields make, and its warnings. Raises if it could not be asked."""
    reading = reading_in(course)
    item = read_item(reading, name, as_node(fields))
    problems = [*reading.problems, *unsound_keys(reading), *unsound_draws({name: item}, reading)]
    problems += Proofreader(course, reading).problems()
    said = {p.message.removeprefix(f"In item {name!r}: "): p.severity for p in problems}
    if errors := [message for message, severity in said.items() if severity == "error"]:
        raise KenloomError("\n".join(errors))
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
        file = draft.folder / "items" / f"{slug(fields['concepts'][0])}.yaml"
        rewrite(file, partial(set_fields, changes={name: fields}))
    return name


def save_item(folder: Path, name: str, fields: Fields, version: str) -> None:
    with draft_of(folder) as draft:
        expect_version("question", before := item_fields(draft, name), version)
        differing = (f for f in before | fields if repr(before.get(f)) != repr(fields.get(f)))
        if changes := {field: fields.get(field) for field in differing}:
            file = _home(draft, name)
            rewrite(file, lambda content: set_fields(_items(draft, file, content)[name], changes))
            _drop_empty_holders(draft.folder)


def remove_item(folder: Path, name: str, version: str) -> None:
    with draft_of(folder) as draft:
        expect_version("question", item_fields(draft, name), version)
        file = _home(draft, name)
        rewrite(file, lambda content: set_fields(_items(draft, file, content), {name: None}))
        retire(draft.folder, "item", name)
        _drop_empty_holders(draft.folder)


def _home(draft: Existing, name: str) -> Path:
    return next(file for file, items in draft.item_files.items() if name in items)


def _items(draft: Existing, file: Path, content: Fields) -> Fields:
    items: Fields = content["items"] if file == draft.main else content
    return items


def _drop_empty_holders(stage: Path) -> None:
    now = Existing(stage)
    if emptied := emptied_holders(now, {}):
        rewrite(now.main, partial(edit_course, {}, {}, {}, emptied))
