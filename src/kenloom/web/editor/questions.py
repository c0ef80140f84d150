"""The course's questions: their list, and each one's form with its preview."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from django.http import Http404, HttpResponse
from django.template.loader import render_to_string
from django.utils.text import Truncator

from kenloom.authoring import items
from kenloom.authoring.drafts import expect_version, version_of
from kenloom.authoring.material import Fields
from kenloom.course import Hint, Item
from kenloom.course.markup import to_text
from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.common.kinds import KINDS, kind_of
from kenloom.web.common.kinds.kind import KeyForm
from kenloom.web.common.paging import paged
from kenloom.web.common.worksheet import Worksheet
from kenloom.web.editor.editor_request import EditorRequest, editor_view
from kenloom.web.editor.item_form import ItemForm, filled_in, item_form
from kenloom.web.editor.question_form import of_its_kind, sent_form, shown_form
from kenloom.web.editor.retired import retired_question
from kenloom.web.editor.vary_form import require_formula
from kenloom.web.store.models import Attempt


class QuestionRow(NamedTuple):
    id: str
    text: str
    url: str
    kind: str
    concepts: str


def question_rows(editing: EditorRequest, names: Iterable[str]) -> list[QuestionRow]:
    return [
        QuestionRow(
            item.id,
            Truncator(" ".join(to_text(item.example.prompt).split())).chars(150) or item.id,
            editing.url("/item", id=item.id),
            _kind_in_words(item),
            ", ".join(editing.labels[concept] for concept in item.concepts),
        )
        for item in map(editing.course.items.__getitem__, names)
    ]


@editor_view
def listing(editing: EditorRequest) -> HttpResponse:
    course, asked = editing.course, editing.request.GET
    concept = course.concepts.get(asked.get("concept", ""))
    if "concept" in asked and not concept:
        return editing.gone("concept", asked.get("concept", ""))
    words = asked.get("q", "").casefold().split()

    def fits(item: Item) -> bool:
        text = " ".join([item.id, item.prompt, *map(editing.labels.__getitem__, item.concepts)])
        return all(word in text.casefold() for word in words)

    names = course.items_on[concept.id] if concept else course.items
    gone = () if concept else course.retired_items.values()
    retired = [item for item in gone if all(word in item.prompt.casefold() for word in words)]
    page = paged(editing.request, [name for name in names if fits(course.items[name])], 40)
    return editing.render(
        "questions",
        listing=page,
        questions=question_rows(editing, page),
        on=concept,
        retired=retired[::-1][:40],
    )


@editor_view
def question(editing: EditorRequest) -> HttpResponse:
    name, action = editing.request.GET.get("id", ""), editing.sent("action")
    before = editing.files.items.get(name, {}) if name else {}
    if name in editing.course.retired_items and not before and action not in ("save", "refresh"):
        return retired_question(editing, name)
    if name and not before and not editing.posted:
        raise Http404
    form = sent_form(editing) if editing.posted else _opened(editing, before)
    version = editing.sent("version") if editing.posted else version_of(before)
    try:
        if action == "delete":
            items.remove_item(
                editing.folder, name, version, faulty="faulty" in editing.request.POST
            )
            return editing.done(tr("The question was deleted."), "/items")
        if action == "save":
            expect_version(
                "question", items.item_fields(editing.files, name) if name else {}, version
            )
            require_formula(fields := _fields(editing, form, before), before)
            return _save(editing, name, fields, version)
    except KenloomError as error:
        editing.problem = error
    context = _preview(editing, name, form if editing.posted else None, before)
    if action == "refresh":
        return editing.render("question_preview", **context)
    return editing.render(
        "question",
        name=name,
        version=version,
        generator=before.get("generator"),
        is_draft=name in editing.course.drafts,
        keyless=bool(before) and not item_form(before).key.kind,
        **shown_form(form),
        **context,
    )


@editor_view
def kinds_style(editing: EditorRequest) -> HttpResponse:
    return HttpResponse(render_to_string("editor/kinds.css", {"kinds": KINDS}), "text/css")


def _opened(editing: EditorRequest, before: Fields) -> ItemForm:
    asked = editing.request.GET.getlist("concept")
    form = item_form(before) if before else ItemForm(asked, key=KeyForm("choices"))
    return replace(form, concepts=[editing.labels.get(c, c) for c in form.concepts])


def _fields(editing: EditorRequest, form: ItemForm, before: Fields) -> Fields:
    return filled_in(of_its_kind(editing, form), before, editing.course.language)


def _save(editing: EditorRequest, name: str, fields: Fields, version: str) -> HttpResponse:
    items.try_item(editing.course, name or "new", fields)
    if name:
        items.save_item(editing.folder, name, fields, version)
        return editing.done(tr("Saved."), "/item", id=name)
    return editing.done(
        tr("The question was added."), "/item", id=items.add_item(editing.folder, fields)
    )


def _preview(
    editing: EditorRequest, name: str, form: ItemForm | None, before: Fields
) -> dict[str, Any]:
    """The question as a learner has it after giving up: with its answer and every hint."""
    try:
        if not (fields := _fields(editing, form, before) if form else before):
            return {}
        item, warnings = items.try_item(editing.course, name or "new", fields)
        attempt = Attempt(id="preview", item=item.id, outcome=Attempt.Outcome.GIVEN_UP)
        sheet = Worksheet(replace(editing.course, items={item.id: item}), attempt)
    except KenloomError as error:
        return {"unfinished": error.message}
    attempt.work = {"shown": True}
    attempt.hints = {path: {"shown": True} for path in _paths(sheet.item.hints)}
    return {
        "task": sheet.item,
        "question": sheet.question(),
        "help": sheet.help(),
        "warnings": warnings,
        "draws": _other_draws(sheet) if item.variation else [],
    }


def _other_draws(sheet: Worksheet) -> list[Item]:
    """From easy to hard, where the numbers depend on that."""
    levels = (0.0, 0.25, 0.5, 0.75, 1.0)
    tasks = (sheet.course.task(sheet.item.id, level, seed) for seed, level in enumerate(levels, 1))
    return list({repr(task.values): task for task in tasks}.values())


def _paths(hints: tuple[Hint, ...], above: str = "") -> Iterator[str]:
    for at, hint in enumerate(hints):
        yield f"{above}{at}"
        yield from _paths(hint.hints, f"{above}{at}.")


def _kind_in_words(item: Item) -> str:
    if (key := item.example.key) is None:
        return tr("Generated") if item.generator else tr("Asked elsewhere")
    kind = kind_of(key).label
    return tr("{kind}, varied", kind=kind) if item.variation else kind
