"""Concepts for the items and pages that have none, from their text. The teacher decides."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Literal

from kenloom.authoring.drafts import draft_of
from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.material import UNTAGGED, Fields, is_untagged
from kenloom.authoring.merging import edit_course, emptied_holders, update_entries
from kenloom.authoring.yaml_files import edited, edited_page, styled
from kenloom.course import Course, Item
from kenloom.course.fields import noun_text
from kenloom.errors import unknown
from kenloom.files import write_all
from kenloom.language import tr

Kind = Literal["item", "page"]
_Thing = tuple[Kind, str]


@dataclass(frozen=True, slots=True)
class Suggestion:
    kind: Kind
    id: str
    """The item's or the page's."""
    concept: str
    """The id of one of the course's concepts, or a name for a new one."""
    confidence: float = 1.0
    """From 0 to 1. It ranks suggestions, and is only roughly a probability."""
    reason: str = ""
    new: bool = False
    """Whether the course lacks the concept."""


def suggest_concepts(course: Course, *, min_confidence: float = 0.25) -> list[Suggestion]:
    """At most one for each untagged item and page, with those for one concept together.

    Where no concept of the course reaches `min_confidence`, texts that are alike get a new one.
    """
    # Imported here so that importing a bank does not wait for SciPy.
    from kenloom.authoring.clustering import groups, nearest
    from kenloom.authoring.tfidf import vectors

    waiting: dict[_Thing, str] = {}
    examples: list[tuple[str, str]] = []
    members: dict[str, list[int]] = defaultdict(list)
    for thing, text, concepts in _texts(course):
        if not is_untagged(concepts):
            for concept in concepts:
                members[concept].append(len(examples))
            examples.append((text, _reads_like(*thing)))
        elif text.strip():
            waiting[thing] = text
    for name, about in course.concepts.items():
        # A whole is tested through its parts.
        if name in members or not course.graph.parts[name]:
            members[name].append(len(examples))
            examples.append(
                (f"{about.title}\n{about.description}", tr("It has the concept's words."))
            )
    if not waiting:
        return []
    things, texts = list(waiting), list(waiting.values())
    known = [name for name in members if not name.startswith(UNTAGGED)]
    matrix = vectors([*texts, *(text for text, _ in examples)])
    own, theirs = matrix[: len(texts)], matrix[len(texts) :]
    made: dict[int, Suggestion] = {}
    likeliest = nearest(own, theirs, [members[name] for name in known]) if known else ()
    for at, (best, confidence, example) in enumerate(likeliest):
        if confidence >= min_confidence:
            made[at] = Suggestion(*things[at], known[best], confidence, examples[example][1])
    rest = [at for at in range(len(texts)) if at not in made]
    titles = {concept.title.lower(): name for name, concept in course.concepts.items()}
    # Hints are full of stock phrases, so a topic is named from what is asked.
    asked = [
        course.items[things[at][1]].prompt if things[at][0] == "item" else texts[at] for at in rest
    ]
    for phrase, cohesion, group in groups(asked, own[rest]) if rest else ():
        name = titles.get(phrase, "") if titles.get(phrase) in known else phrase.capitalize()
        reason = tr(
            "It is one of {count} that read alike, named from “{phrase}”.",
            count=len(group),
            phrase=phrase,
        )
        for at in (rest[place] for place in group):
            made[at] = Suggestion(*things[at], name, cohesion, reason, name not in course.concepts)
    return sorted(made.values(), key=lambda s: (s.new, s.concept, -s.confidence, s.id))


def accept_suggestions(folder: str | PathLike[str], suggestions: Iterable[Suggestion]) -> None:
    """Tag the items and pages in the course's files, adding any new concept. All or nothing."""
    with draft_of(Path(folder).expanduser(), tr("Accepted suggested concepts")) as draft:
        write_all(_tagged(draft, suggestions))


def _tagged(existing: Existing, suggestions: Iterable[Suggestion]) -> dict[Path, bytes]:
    tags: dict[_Thing, list[str]] = defaultdict(list)
    new: Fields = {}
    for suggestion in suggestions:
        ids = existing.items if suggestion.kind == "item" else existing.page_files
        if suggestion.id not in ids:
            raise unknown(noun_text(suggestion.kind), suggestion.id, ids)
        concept, fields = existing.concept_for(suggestion.concept)
        tags[suggestion.kind, suggestion.id].append(concept)
        if concept not in existing.concepts:
            new[concept] = fields
    changes = {
        file: {
            name: item | {"concepts": _joined(item.get("concepts"), tags["item", name])}
            for name, item in items.items()
            if ("item", name) in tags
        }
        for file, items in existing.item_files.items()
    }
    emptied = emptied_holders(existing, changes)
    files = {}
    if (inline := changes.pop(existing.main)) or new or emptied:
        files[existing.main] = edited(existing.main, partial(edit_course, {}, new, inline, emptied))
    for file, items in changes.items():
        if items:
            files[file] = edited(file, partial(update_entries, items))
    for (kind, name), concepts in tags.items():
        if kind == "page":
            file = existing.page_files[name]
            files[file] = edited_page(file, partial(_teach, concepts))
    return files


def _reads_like(kind: str, name: str) -> str:
    if kind == "page":
        return tr("It reads like the page {name}.", name=name)
    return tr("It reads like the item {name}.", name=name)


def _texts(course: Course) -> Iterator[tuple[_Thing, str, tuple[str, ...]]]:
    for item in course.items.values():
        yield ("item", item.id), _wording(item), item.concepts
    for page in course.pages.values():
        yield ("page", page.id), f"{page.title}\n{page.body}", page.teaches


def _wording(item: Item) -> str:
    item = item.example
    options = item.key.options if item.key else ()
    hints = (f"{hint.title}\n{hint.text}" for hint in item.hints)
    return "\n".join([item.prompt, *options, *hints, item.solution])


def _joined(old: object, new: list[str]) -> list[str]:
    return list(dict.fromkeys(c for c in [*listed(old), *new] if not c.startswith(UNTAGGED)))


def _teach(concepts: list[str], front: Fields) -> None:
    front["teaches"] = styled(_joined(front.get("teaches"), concepts), "teaches")
