"""Whose marks a change of key has changed, and those that wait for a teacher's word."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from django.http import HttpResponse

from kenloom.authoring import history, reports
from kenloom.errors import KenloomError
from kenloom.language import tr, tr_plural
from kenloom.web.common.paging import paged
from kenloom.web.editor.change_words import summary
from kenloom.web.editor.editor_request import EditorRequest, editor_view
from kenloom.web.editor.history import version_asked_for
from kenloom.web.store import regrading
from kenloom.web.store.classes import list_classes, list_learners
from kenloom.web.store.course_access import classes_taking
from kenloom.web.store.regrading import Remark


@editor_view
def marks(editing: EditorRequest) -> HttpResponse:
    course, numbers = editing.course, history.catch_up(editing.folder)
    version = version_asked_for(editing, numbers)
    items = [change.id for change in version.changes if change.rekeyed]
    if editing.posted and editing.sent("latest") != str(numbers[0]):
        editing.problem = KenloomError(
            tr("The course was changed meanwhile. Here it is as it is now.")
        )
    elif editing.posted:
        chosen = regrading.differing(course, {editing.request.POST.get("item", "")} & {*items})
        regrading.regrade(course, chosen, version.number, confirmed=True)
        said = tr_plural(
            "You regraded {count:,} answer.", "You regraded {count:,} answers.", len(chosen)
        )
        return editing.done(said, "/marks", number=str(version.number))
    done = _by_item(regrading.regraded_in(course, version.number, items))
    waiting = _by_item(regrading.differing(course, items))
    listing = paged(editing.request, list(waiting | done), 20)
    taught = classes_taking(editing.course.id, list_classes(editing.learning.account))
    own = (each for c in taught for each in list_learners(c))
    names = {account.learner_id: account.name for account in own}
    uploads = reports.kept_reports(editing.folder)
    return editing.render(
        "marks",
        version=version,
        summary=summary(version),
        latest=numbers[0],
        listing=listing,
        upload=next((each for each in uploads if each.version == version.number), None),
        questions=[
            {
                "item": course.all_items.get(name),
                "id": name,
                "done": _rows(done.get(name, ()), names),
                "waiting": _rows(waiting.get(name, ()), names),
                "count": len(waiting.get(name, ())),
            }
            for name in listing
        ],
    )


def _by_item(remarks: Iterable[Remark]) -> dict[str, list[Remark]]:
    grouped: dict[str, list[Remark]] = {}
    for remark in remarks:
        grouped.setdefault(remark.answer.item, []).append(remark)
    return grouped


def _rows(remarks: Iterable[Remark], names: Mapping[str, str]) -> list[dict[str, Any]]:
    """The commonest response first. A teacher reads only their own learners' names and words."""
    given: dict[tuple[Any, ...], Counter[str]] = {}
    for learner_id, answer, score in remarks:
        reply = (answer.response,) if isinstance(answer.response, str) else answer.response
        row = reply if learner_id in names else None, answer.score, score
        given.setdefault(row, Counter())[learner_id] += 1
    ranked = sorted(given.items(), key=lambda row: (row[0][0] is None, -len(row[1])))
    return [
        {
            "reply": reply,
            "was": was,
            "now": now,
            "names": sorted(names[who] for who in learners if who in names),
            "learners": len(learners),
        }
        for (reply, was, now), learners in ranked
    ]
