"""What a learner tells Kenloom of themselves, and the page that shows it all."""

import re
import time
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from kenloom.events import (
    MAX_CONTEXT,
    NAVIGATIONS,
    Answer,
    Background,
    Context,
    Interest,
    Preference,
)
from kenloom.language import tr
from kenloom.profile.interests import NOTICEABLE
from kenloom.web.common.context import CHOSEN, DEVICE_NAMES, chose_language, language_of
from kenloom.web.common.learner_request import LearnerRequest, found, learner_view
from kenloom.web.hyperbook import mix_ups
from kenloom.web.hyperbook.trials import can_place

MOST_INTERESTS = 8
LANGUAGE = r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}"


@learner_view
def questionnaire(learning: LearnerRequest) -> HttpResponse:
    request, profile, questions = (
        learning.request,
        learning.profile,
        learning.course.questionnaire.values(),
    )
    changing = "change" in request.GET
    placing = can_place(learning) and not changing
    onward = learning.url("me" if changing else "placement" if placing else "")
    if not questions:
        return redirect(onward)
    if request.method != "POST":
        asked = [(question, profile.answers.get(question.id)) for question in questions]
        return learning.render("hyperbook/questionnaire.html", asked=asked, changing=changing)
    answers = {}
    for question in () if "skip" in request.POST else questions:
        if picked := request.POST.get(f"answer-{question.id}"):
            if picked not in question.options:
                raise BadRequest
            answers[question.id] = picked
    if not profile.introduced or answers != profile.answers:
        learning.note(Background, answers=answers)
    return redirect(onward)


@learner_view
def me(learning: LearnerRequest) -> HttpResponse:
    if learning.request.method == "POST":
        _save_preferences(learning)
        return redirect(learning.url("me"))
    course, profile = learning.course, learning.profile
    liked = [(c, amount) for c, amount in profile.interests.items() if amount >= NOTICEABLE]
    return learning.render(
        "hyperbook/me.html",
        profile=profile,
        device=DEVICE_NAMES.get(profile.device, profile.device),
        stereotype=course.stereotypes.get(profile.stereotype or ""),
        answers=[
            (course.questionnaire[question].ask, course.questionnaire[question].options[option])
            for question, option in profile.answers.items()
        ],
        interests=[(learning.concept(c), amount) for c, amount in liked[:MOST_INTERESTS]],
        mix_ups=mix_ups.told(learning, learning.learner.misconceptions()),
        can_place=can_place(learning),
        placed=any(isinstance(e, Answer) and e.placement for e in learning.learner.events),
        language=profile.language if chose_language(learning.learner) else "",
        language_pattern=LANGUAGE,
        longest=MAX_CONTEXT,
    )


@require_POST
@learner_view
def interest(learning: LearnerRequest) -> HttpResponse:
    """Marks the query's concept as interesting, or with `drop` takes that back."""
    form = learning.request.POST
    concept = found(learning.course.concepts, learning.request.GET.get("id")).id
    amount = 0.0 if "drop" in form else 1.0
    if abs(learning.profile.interests.get(concept, 0.0) - amount) > 0.01:
        learning.note(Interest, concept=concept, amount=amount)
    return redirect(learning.url("me") if "me" in form else learning.url("concept", id=concept))


def _save_preferences(learning: LearnerRequest) -> None:
    request, profile = learning.request, learning.profile
    navigation = request.POST.get("navigation")
    language, place = (request.POST.get(name, "").strip() for name in ("language", "place"))
    if navigation not in NAVIGATIONS or len(place) > MAX_CONTEXT or not place.isprintable():
        raise BadRequest
    if language and not re.fullmatch(LANGUAGE, language):
        messages.warning(request, tr("Nothing was saved: give the language as a code, such as de."))
        return
    if navigation != profile.navigation:
        learning.note(Preference, navigation=navigation)
    changed: dict[str, Any] = {} if place == profile.place else {"place": place}
    if language.lower() != (profile.language if chose_language(learning.learner) else ""):
        changed["language"] = language.lower() or language_of(request) or learning.course.language
    if changed:
        event_id = (CHOSEN if language else "") + uuid4().hex
        learning.record(Context(id=event_id, at=time.time(), **changed))
    messages.success(request, tr("Your preferences have been saved."))
