"""A learner's log: adding to it, reading it, and taking events back."""

import time
from collections.abc import Sequence
from typing import Annotated

from django.http import HttpRequest
from ninja import Body, Query

from kenloom.course import Course
from kenloom.events import Answer, Background, Event, to_data
from kenloom.web.api import limits
from kenloom.web.api.access import Caller, Who, caller_of
from kenloom.web.api.event_forms import OneOrMany, Sent, event_from
from kenloom.web.api.fields import Form, Id, Paging
from kenloom.web.api.refusals import Refusal
from kenloom.web.api.routing import LEARNER, Routes
from kenloom.web.store import logs
from kenloom.wire import shapes

routes = Routes("Events", LEARNER)

_EXAMPLE = {"id": "ada-1", "item": "add-1", "score": 1}
# What a learner may say of themselves. A new kind is closed to browsers until it is listed.
_OWN_WORD = {
    *("answer", "assessment", "reading", "observation", "goal"),
    *("background", "interest", "preference", "context", "dispute"),
}
# These would earn marks. The rest are claims, which have to be proved whoever sends them.
_EARNING = {"answer", "reading", "observation"}


class Voiding(Form):
    id: Id


@routes.add("POST", "/events", shapes.Recorded, tokens=True, example=_EXAMPLE)
def record_events(request: HttpRequest, who: Who, sent: Annotated[OneOrMany, Body(...)]) -> object:
    """Record an event, or a list of them

    All are on disk before the reply, or none is recorded. An id that was sent before adds
    nothing, and is a conflict if its content differs. The first event creates the learner.
    """
    course, trusted = who.course(), caller_of(request).trusted
    forms: Sequence[Sent] = sent if isinstance(sent, list) else [sent]

    def within(place: int, refusal: Refusal) -> Refusal:
        prefix = f"[{place}]." if forms is sent else ""
        return Refusal(refusal.status, refusal.reason, f"{prefix}{refusal.field}")

    events = []
    for place, form in enumerate(forms):
        try:
            events.append(event := event_from(form, course := who.course(form)))
            if not trusted:
                check_token_time(form, caller_of(request))
                _check_own_word(form, event, course)
        except Refusal as refusal:
            raise within(place, refusal) from None
    untimed = {event.id for event, form in zip(events, forms, strict=True) if form.at is None}
    # The ranges may have been edited before an answer is sent again.
    drawn = {event.id: ("values",) for event in events if getattr(event, "seed", None) is not None}
    unchecked = () if trusted else {e.id for e in events if e.kind in _EARNING}
    try:
        receipts = logs.append_events(
            course, who.learner_id, events, filled=drawn, untimed=untimed, by_token=unchecked
        )
    except logs.Conflict as conflict:
        place = max(n for n, event in enumerate(events) if event.id == conflict.event_id)
        raise within(place, Refusal(409, str(conflict), "id")) from None
    return {
        "added": sum(receipt.added for receipt in receipts),
        "items": [to_data(receipt.event) for receipt in receipts],
    }


@routes.get("/events", shapes.EventPage)
def list_events(request: HttpRequest, who: Who, paging: Query[Paging]) -> object:
    """List the events, in order of arrival"""
    course_id = who.course().id
    page = logs.list_events(course_id, who.learner_id, paging.offset, paging.limit)
    return {
        "count": logs.count_events(course_id, who.learner_id),
        "items": [to_data(event) | ({"voided": True} if void else {}) for event, void in page],
    }


@routes.add("POST", "/void", None, tokens=False, example={"id": "ada-1"})
def void_event(request: HttpRequest, who: Who, voiding: Body[Voiding]) -> None:
    """Take an event back

    It stays in the log but no longer counts, even if it has yet to arrive.
    """
    logs.void_event(who.course(), who.learner_id, voiding.id)


def check_token_time(form: Sent, caller: Caller) -> None:
    """Work done offline keeps its time, which must lie in the token's life so far."""
    if form.at is None:
        return
    if not caller.since - limits.CLOCK_ERROR <= form.at <= time.time() + limits.CLOCK_ERROR:
        raise Refusal(403, "A token's times must lie between its making and now.", "at")


def _check_own_word(form: Sent, event: Event, course: Course) -> None:
    if event.kind not in _OWN_WORD:
        raise Refusal(403, "This kind of event needs an API key.", "kind")
    if getattr(event, "by", "self") != "self":
        raise Refusal(403, "A learner's token can give only the learner's own word.", "by")
    if isinstance(event, Background) and event.stereotype:
        raise Refusal(403, "A learner's token can only answer the questionnaire.", "stereotype")
    item = course.all_items[event.item] if isinstance(event, Answer) else None
    if item and (item.presentable or item.runs_code):
        raise Refusal(403, "Kenloom grades this item. Send the response to `responses`.", "score")
