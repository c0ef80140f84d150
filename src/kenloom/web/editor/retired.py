"""A question that was deleted: its wording, whether its answers count, and bringing it back."""

from django.http import HttpResponse

from kenloom.authoring import history, items
from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.editor.editor_request import EditorRequest


def retired_question(editing: EditorRequest, name: str) -> HttpResponse:
    retired, action = editing.files.retirees, editing.sent("action")
    try:
        if action == "undelete":
            items.bring_back(editing.folder, name)
            return editing.done(tr("The question is back."), "/item", id=name)
        if action == "delete":
            items.remove_item(editing.folder, name, None, faulty="faulty" in editing.request.POST)
            return editing.done(tr("The question is deleted."), "/item", id=name)
        if action == "count":
            items.count_again(editing.folder, name)
            return editing.done(tr("Saved."), "/item", id=name)
    except KenloomError as error:
        editing.problem = error
    return editing.render(
        "retired",
        noun="question",
        deletion=history.deletion_of(editing.folder, "item", name),
        item=editing.course.retired_items[name],
        faulty=name in retired.faulty,
    )
