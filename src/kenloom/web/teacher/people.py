"""A teacher's classes, and who is in each."""

from collections.abc import Callable

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.common.editors import may_edit
from kenloom.web.common.learner_request import LearnerRequest, found
from kenloom.web.store import accounts, classes, invitations
from kenloom.web.store.models import Account
from kenloom.web.teacher import adding
from kenloom.web.teacher.forms import ClassNameForm, ClassSettingsForm, RosterForm
from kenloom.web.teacher.teacher_request import TeacherRequest, any_class_view, teacher_view


@teacher_view
def all_classes(learning: LearnerRequest) -> HttpResponse:
    form = ClassNameForm(learning.request.POST or None)
    if form.is_valid():
        classroom = classes.create_class(learning.account, form.cleaned_data["name"])
        return redirect(learning.url("class", of=str(classroom.pk)))
    return learning.render(
        "teacher/classes.html", taught=classes.list_classes(learning.account), form=form
    )


@any_class_view
def people(teaching: TeacherRequest) -> HttpResponse:
    request = teaching.learning.request
    form = RosterForm(request.POST, request.FILES) if request.method == "POST" else RosterForm()
    if form.is_valid():
        try:
            return adding.begin(teaching, form.cleaned_data["file"], form.cleaned_data["names"])
        except KenloomError as error:
            form.add_error(None, str(error))
    learners = classes.list_learners(teaching.classroom)
    return teaching.render(
        "people",
        form=form,
        settings=ClassSettingsForm(initial=model_to_dict(teaching.classroom, ["name", "language"])),
        learners=learners,
        newcomers=_without_password(learners),
        from_lms=classes.comes_from_lms(teaching.classroom),
        removed=_removed(teaching),
        teachers=classes.list_teachers(teaching.classroom),
    )


@require_POST
@any_class_view
def change(teaching: TeacherRequest, action: str) -> HttpResponse:
    try:
        return found(_ACTIONS, action)(teaching)
    except KenloomError as error:
        messages.warning(teaching.learning.request, str(error))
        return redirect(teaching.url("/people"))


def _save_settings(teaching: TeacherRequest) -> HttpResponse:
    form = ClassSettingsForm(teaching.learning.request.POST)
    if "language" in form.errors:
        raise BadRequest
    if not form.is_valid():
        raise KenloomError(tr("A class needs a name of at most 80 characters."))
    classes.change_settings(teaching.classroom, **form.cleaned_data)
    return _done(teaching, tr("Saved."))


def _renew_code(teaching: TeacherRequest) -> HttpResponse:
    classes.renew_code(teaching.classroom)
    return _done(teaching, tr("The class has a new code. The old one no longer works."))


def _print_slips(teaching: TeacherRequest) -> HttpResponse:
    newcomers = _without_password(classes.list_learners(teaching.classroom))
    return teaching.render("slips", slips=[invitations.issue_slip(each) for each in newcomers])


def _invite(teaching: TeacherRequest) -> HttpResponse:
    if not may_edit(teaching.learning.account):
        raise PermissionDenied  # A colleague gets a password, and with it the right to edit.
    shared = teaching.classroom if "share" in teaching.learning.request.POST else None
    code = invitations.invite_colleague(teaching.learning.account, shared)
    return teaching.render(
        "invitation", link=teaching.origin + reverse("invited", args=[code]), shared=shared
    )


def _remove_teacher(teaching: TeacherRequest) -> HttpResponse:
    teachers = {str(each.pk): each for each in classes.list_teachers(teaching.classroom)}
    leaving = found(teachers, teaching.learning.request.POST.get("teacher"))
    classes.remove_teacher(teaching.classroom, leaving.pk)
    messages.success(
        teaching.learning.request,
        tr(
            "{name} no longer teaches {classroom}.", name=leaving.name, classroom=teaching.classroom
        ),
    )
    itself = leaving == teaching.learning.account
    return redirect(teaching.learning.url("class/all") if itself else teaching.url("/people"))


def _bring_back(teaching: TeacherRequest) -> HttpResponse:
    removed = {str(each.pk): each for each in _removed(teaching)}
    if (learner := removed.get(teaching.learning.request.POST.get("learner", ""))) is None:
        raise KenloomError(tr("That learner is no longer among the removed ones."))
    classes.enrol(teaching.classroom, learner)
    return _done(
        teaching,
        tr(
            "{name} is in {classroom}, with their work.",
            name=learner.name,
            classroom=teaching.classroom,
        ),
    )


def _delete(teaching: TeacherRequest) -> HttpResponse:
    if "sure" not in teaching.learning.request.POST:
        raise BadRequest
    classes.delete_class(teaching.classroom)
    messages.success(
        teaching.learning.request, tr("{classroom} has been deleted.", classroom=teaching.classroom)
    )
    return redirect(teaching.learning.url("class/all"))


_ACTIONS: dict[str, Callable[[TeacherRequest], HttpResponse]] = {
    "settings": _save_settings,
    "renew-code": _renew_code,
    "slips": _print_slips,
    "invite": _invite,
    "remove-teacher": _remove_teacher,
    "bring-back": _bring_back,
    "delete": _delete,
}


def _done(teaching: TeacherRequest, message: str) -> HttpResponse:
    messages.success(teaching.learning.request, message)
    return redirect(teaching.url("/people"))


def _removed(teaching: TeacherRequest) -> list[Account]:
    if classes.comes_from_lms(teaching.classroom):
        return []
    former = classes.list_former_learners(teaching.learning.account)
    return list(filter(accounts.is_teachers_to_manage, former))


def _without_password(learners: list[Account]) -> list[Account]:
    return [a for a in learners if accounts.signs_in_by_name(a) and not a.has_usable_password()]
