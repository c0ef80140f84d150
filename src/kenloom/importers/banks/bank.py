"""A bank's questions as a course: each one an item under a concept, or named with a reason."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

from kenloom.authoring.existing import Existing
from kenloom.authoring.material import UNTAGGED, Material
from kenloom.authoring.names import slug
from kenloom.course.content import readable
from kenloom.course.variables import VARY_FIELDS
from kenloom.errors import KenloomError
from kenloom.grading import read_key
from kenloom.importers.banks.identity import Identities
from kenloom.importers.banks.question import BankQuestion
from kenloom.importers.outline import Outline
from kenloom.importers.varied import example_of
from kenloom.language import listed, sentences, tr

MAX_QUESTIONS = 100_000
# Small files stay quick to edit, by hand or by the next import.
_ITEMS_A_FILE = 250
_NAMES_IN_A_NOTE = 5


def bank_material(
    name: str, questions: Iterable[BankQuestion], existing: Existing, *, by_tag: bool
) -> Material:
    material = Material(about={"title": readable(name)})
    language = str(existing.course.get("language") or "en")
    found = list(islice(questions, MAX_QUESTIONS + 1))
    if len(found) > MAX_QUESTIONS:
        raise KenloomError(
            tr(
                "{name} holds more than the limit of {max_questions:,} questions.",
                name=name,
                max_questions=MAX_QUESTIONS,
            )
        )
    sound = []
    # A cartridge holds a question once for each quiz or bank that has it.
    originals = {_identity(q): q for q in sorted(found, key=lambda q: bool(q.category))}
    for question in found:
        if question.id and (first := originals[_identity(question)]) is not question:
            question.skipped = question.skipped or tr(
                "It is a copy of {first}.", first=_label(first)
            )
        if reason := question.skipped or _fault(question, language):
            material.skipped[_label(question)] = reason
        else:
            sound.append(question)
            material.media |= question.media.used
    outline, used, bank = Outline(existing), set(), slug(name)
    outline.concepts[UNTAGGED + bank] = {"title": readable(name)}
    known = Identities(bank, sound, existing)
    material.banks, material.lookalikes = known.banks, known.lookalikes
    for at, (item, question) in enumerate(zip(known.ids, sound, strict=True)):
        concepts = _concepts(question, outline, by_tag) or [UNTAGGED + bank]
        used.update(concepts)
        file = f"{bank}-{at // _ITEMS_A_FILE + 1}" if at >= _ITEMS_A_FILE else bank
        material.items.setdefault(file, {})[item] = {"concepts": concepts} | question.fields
    material.concepts = outline.holding(used)
    material.notes = _notes(sound)
    return material


def _identity(question: BankQuestion) -> tuple[str, str]:
    return question.id, repr(question.fields) if question.id else ""


def _fault(question: BankQuestion, language: str) -> str:
    if not (prompt := question.fields.get("prompt")):
        return tr("It has no text.")
    if "draft" in question.fields:
        return ""
    try:
        if question.fields.keys() & VARY_FIELDS:
            key = example_of(question.fields, language).key
        else:
            key = read_key(question.fields, prompt=prompt, language=language)
    except KenloomError as error:
        return sentences(tr("Its key cannot be used."), error.message)
    if key is None or (own := key.grade(key.answer)).score != 1:
        return sentences(tr("Its own answer would be marked wrong."), own.message if key else "")
    return ""


def _concepts(question: BankQuestion, outline: Outline, by_tag: bool) -> list[str]:
    """Tags often tell of level or origin, so they count only where asked for or already known."""
    tags = [tag for tag in question.tags if tag]
    if tags and (by_tag or not question.category):
        return list(dict.fromkeys(outline.concept((tag,)) for tag in tags))
    known = filter(None, map(outline.existing.concept_called, tags))
    filed = [outline.concept(question.category)] if question.category else []
    return list(dict.fromkeys([*filed, *known]))


def _label(question: BankQuestion) -> str:
    if not question.name:
        return question.place
    return sentences(f"{question.name[:80]} (", question.place, ")", between="")


def _notes(questions: Sequence[BankQuestion]) -> list[str]:
    """Each note once, with the questions that it is about."""
    about: dict[str, list[str]] = defaultdict(list)
    for question in questions:
        for note in dict.fromkeys(question.notes):
            about[note].append(_label(question))
    return [sentences(_some(labels), note, between=": ") for note, labels in about.items()]


def _some(labels: list[str]) -> str:
    if len(labels) > _NAMES_IN_A_NOTE:
        return listed(labels, _NAMES_IN_A_NOTE)
    return sentences(*labels, between=", ")
