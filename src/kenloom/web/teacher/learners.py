"""One learner: what they know, what they did, and their account."""

import json
from collections.abc import Iterable

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from kenloom.classroom.class_summary import ClassSummary
from kenloom.classroom.learner_summary import State, summary_of
from kenloom.errors import KenloomError
from kenloom.events import Assessment, Event
from kenloom.knowledge.beliefs import GRADE_WORDS
from kenloom.language import listed, sentences, tr
from kenloom.web.accounts.forms import ResetPasswordForm
from kenloom.web.common.assessing import assessments_in
from kenloom.web.common.learner_request import courses_for, found, progress_in
from kenloom.web.common.paging import paged
from kenloom.web.common.search import search_concepts
from kenloom.web.store import accounts, assignments, classes, invitations, submissions
from kenloom.web.store.course_access import courses_of
from kenloom.web.store.logs import open_learner, record_event, void_event
from kenloom.web.store.models import Account, Classroom
from kenloom.web.store.privacy import erase_learner, export_in_courses
from kenloom.web.teacher.exports import download
from kenloom.web.teacher.forms import LearnerNameForm
from kenloom.web.teacher.heat import SLUGS, URGENT_FIRST
from kenloom.web.teacher.history import Told, recent_days, told
from kenloom.web.teacher.teacher_request import TeacherRequest, member_view


@member_view
def learner(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    request, course = teaching.learning.request, teaching.learning.course
    form = ResetPasswordForm(request.POST or None)
    if form.is_valid():
        accounts.set_password(_resettable(pupil), form.cleaned_data["password"])
        messages.success(
            request, tr("{name} can now sign in with the new password.", name=pupil.name)
        )
        return redirect(teaching.url(f"/{pupil.pk}"))
    with open_learner(course, pupil.learner_id) as observed:
        beliefs, summary = observed.beliefs(), summary_of(observed)
        events, goal = observed.events, observed.goal
    states = dict(zip(beliefs.layout.concepts, summary.concepts["state"].tolist(), strict=True))
    query, rated = request.GET.get("q", ""), {each.concept for each in _ratings_in(events)}
    hits = sorted(search_concepts(course, query), key=lambda c: URGENT_FIRST.index(states[c]))
    listing, rows = paged(request, hits, 16), []
    for concept in listing:
        belief, state = beliefs[concept], State(states[concept])
        is_seen = summary.concepts["mastery"][beliefs.number(concept)] >= 0
        rate = teaching.url(f"/{pupil.pk}/assess", id=concept, q=query, page=str(listing.number))
        rows.append(
            {
                "concept": course.concepts[concept],
                "mastery": belief.mastery if is_seen else None,
                "slug": SLUGS[state],
                "word": state.word,
                "self_rated": GRADE_WORDS.get(belief.observed.self_assessed or ""),
                "seen": belief.observed,
                "due": belief.due,
                "source": course.concepts.get(belief.inferred_from or ""),
                "rate": rate,
                "is_rated": concept in rated,
            }
        )
    history = paged(request, [e for e in reversed(events) if isinstance(e, Told)], 12, "history")
    class_summary = ClassSummary(course, [summary])
    stuck = next(iter(class_summary.stuck()), None)
    return teaching.render(
        "learner",
        pupil=pupil,
        summary=summary,
        progress=progress_in(course, beliefs.statuses()),
        on_word=int((beliefs.known & ~beliefs.earned & class_summary.is_leaf).sum()),
        stuck=stuck and course.concepts[stuck.concept],
        gap=stuck and stuck.gap and course.concepts[stuck.gap],
        goal=listed(course.concepts[concept].title for concept in goal),
        bugs=[(course.misconceptions[bug], status) for bug, status in summary.bugs.items()],
        days=recent_days(events),
        query=query,
        listing=listing,
        rows=rows,
        grades=GRADE_WORDS.items(),
        history=history,
        happenings=[told(course, event) for event in history],
        projects=[
            (s, course.all_projects[s.project]) for s in submissions.list_submissions(course, pupil)
        ],
        form=form if _may_reset(pupil) else None,
        may_manage=accounts.is_teachers_to_manage(pupil),
        other_classes=_other_classes(teaching),
        why_not_erasable=_why_not_erasable(teaching, pupil),
    )


@require_POST
@member_view
def assess(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    request, course = teaching.learning.request, teaching.learning.course
    concept = found(course.concepts, request.GET.get("id"))
    if "clear" in request.POST:
        with open_learner(course, pupil.learner_id) as observed:
            ratings = [each for each in _ratings_in(observed.events) if each.concept == concept.id]
        for rating in ratings:
            void_event(course, pupil.learner_id, rating.id)
        messages.success(
            request,
            tr(
                "Teachers’ ratings of {name} in {title} are cleared.",
                name=pupil.name,
                title=concept.title,
            ),
        )
    for judged in assessments_in(request.POST, [concept.id], by="teacher"):
        record_event(course, pupil.learner_id, judged)
        messages.success(
            request,
            tr(
                "You rated {name} {grade} in {title}.",
                name=pupil.name,
                grade=GRADE_WORDS[judged.grade],
                title=concept.title,
            ),
        )
    place = {name: request.GET.get(name, "") for name in ("q", "page")}
    return redirect(teaching.url(f"/{pupil.pk}", **place) + "#page")


@require_POST
@member_view
def slip(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    return teaching.render("slips", slips=[invitations.issue_slip(_resettable(pupil))])


@require_POST
@member_view
def rename(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    request = teaching.learning.request
    form = LearnerNameForm(request.POST)
    try:
        if not form.is_valid():
            raise KenloomError(tr("A learner needs a name of at most 60 characters."))
        accounts.rename_account(_manageable(pupil), form.cleaned_data["name"])
    except KenloomError as error:
        messages.warning(request, str(error))
    else:
        advice = tr("They sign in with it, and the same password.") if _may_reset(pupil) else ""
        messages.success(request, sentences(tr("The name is now {name}.", name=pupil.name), advice))
    return redirect(teaching.url(f"/{pupil.pk}"))


@require_POST
@member_view
def move(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    request, learner = teaching.learning.request, _manageable(pupil)
    others = {str(each.pk): each for each in _other_classes(teaching)}
    if (target := others.get(request.POST.get("to", ""))) is None:
        messages.warning(request, tr("That class is no longer one of yours, so nobody was moved."))
    elif "stay" in request.POST:
        classes.enrol(target, learner)
        messages.success(
            request, tr("{name} is now in {classroom} too.", name=pupil.name, classroom=target)
        )
    else:
        with transaction.atomic():
            classes.move_learner(learner, teaching.classroom, target)
            assignments.carry_marks(learner, teaching.classroom, target)
        messages.success(
            request,
            tr(
                "{name} has moved to {classroom}, with their work.",
                name=pupil.name,
                classroom=target,
            ),
        )
    return redirect(teaching.url("/people"))


@require_POST
@member_view
def remove(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    classes.remove_learner(teaching.classroom, pupil)
    messages.success(
        teaching.learning.request,
        tr("{name} is no longer in {classroom}.", name=pupil.name, classroom=teaching.classroom),
    )
    return redirect(teaching.url("/people"))


@member_view
def export(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    shared = [each for each in classes.list_classes_of(pupil) if each in teaching.taught]
    served = courses_for(teaching.learning.account)
    taught = {course for each in shared for course in courses_of(each, served)}
    text = json.dumps(export_in_courses(pupil.learner_id, taught), indent=1)
    return download(text.encode(), "application/json", pupil.name, "json")


@require_POST
@member_view
def erase(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    request = teaching.learning.request
    if "sure" not in request.POST:
        raise BadRequest
    try:
        if reason := _why_not_erasable(teaching, pupil):
            raise KenloomError(sentences(reason, tr("For now, nothing was erased.")))
        erase_learner(pupil.learner_id)
    except KenloomError as error:
        messages.warning(request, str(error))
        return redirect(teaching.url(f"/{pupil.pk}"))
    messages.success(
        request, tr("{name}’s account and all of their work have been erased.", name=pupil.name)
    )
    return redirect(teaching.url("/people"))


def _ratings_in(events: Iterable[Event]) -> list[Assessment]:
    """A project's grades are changed where it is judged."""
    rated = (e for e in events if isinstance(e, Assessment) and e.by == "teacher")
    return [each for each in rated if not each.id.startswith(submissions.JUDGED)]


def _why_not_erasable(teaching: TeacherRequest, pupil: Account) -> str:
    if pupil.is_teacher:
        return tr("{name} also teaches here. Ask whoever runs this server.", name=pupil.name)
    if any(each not in teaching.taught for each in classes.list_classes_of(pupil)):
        return tr(
            "{name} is also in another teacher's class. "
            "Remove them from yours, and ask that teacher.",
            name=pupil.name,
        )
    return ""


def _other_classes(teaching: TeacherRequest) -> list[Classroom]:
    others = (each for each in teaching.taught if each != teaching.classroom)
    return [each for each in others if not classes.comes_from_lms(each)]


def _manageable(pupil: Account) -> Account:
    if not accounts.is_teachers_to_manage(pupil):
        raise PermissionDenied
    return pupil


def _may_reset(pupil: Account) -> bool:
    return accounts.signs_in_by_name(pupil) and not pupil.is_teacher


def _resettable(pupil: Account) -> Account:
    if not _may_reset(pupil):
        raise PermissionDenied
    return pupil
