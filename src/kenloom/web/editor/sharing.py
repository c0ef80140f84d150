"""Publishing a course, choosing who edits it, and taking a copy."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect

from kenloom.errors import KenloomError
from kenloom.language import sentences, tr
from kenloom.web.common.learner_request import LearnerRequest, learner_view
from kenloom.web.editor.courses import copy_course
from kenloom.web.editor.editor_request import for_editors
from kenloom.web.store import classes, course_access
from kenloom.web.store.models import OwnedCourse


@for_editors
@learner_view
def sharing(learning: LearnerRequest) -> HttpResponse:
    request, account, course = learning.request, learning.account, learning.course
    owned = course_access.find_owned(course.id)
    try:
        match request.POST.get("action"):
            case "copy":
                return copy_course(request, course)
            case "classes":
                return _choose_classes(learning)
            case "unpublish":
                _check_publisher(learning)
                course_access.set_draft(course.id, True)
                return _done(learning, tr("It is a draft again. Its learners’ work is kept."))
            case "editors":
                return _done(learning, _choose_editors(learning, owned))
    except KenloomError as error:
        messages.warning(request, str(error))
        return redirect(learning.url("sharing"))
    taught = classes.list_classes(account)
    taking = course_access.classes_taking(course.id, taught)
    return learning.render(
        "editor/sharing.html",
        sharing=True,
        owned=owned,
        owner=course_access.owner_of(course.id),
        manages=owned and course_access.may_manage(account, course.id),
        editors=(editors := course_access.list_editors(course.id)),
        editor_names=", ".join(each.name for each in editors),
        colleagues=course_access.list_colleagues(account),
        taught=taught,
        ticked=taught if learning.is_draft and len(taught) == 1 else taking,
    )


def _choose_classes(learning: LearnerRequest) -> HttpResponse:
    """A class that was made after the page was opened is not on it, and stays as it is."""
    form, course_id = learning.request.POST, learning.course.id
    if "publish" in form:
        _check_publisher(learning)
    taught = classes.list_classes(learning.account)
    with transaction.atomic():
        for each in taught:
            if str(each.pk) in form.getlist("offered"):
                course_access.set_taken(each, course_id, str(each.pk) in form.getlist("class"))
        if "publish" in form:
            course_access.set_draft(course_id, False)
    names = ", ".join(map(str, course_access.classes_taking(course_id, taught)))
    done = tr("Published.") if "publish" in form else tr("Saved.")
    taken = (
        tr("It is taken by {names}.", names=names)
        if names
        else tr("It is taken by none of your classes.")
    )
    onward = "class" if names and "publish" in form else "sharing"
    return _done(learning, sentences(done, taken), onward)


def _choose_editors(learning: LearnerRequest, owned: OwnedCourse | None) -> str:
    form, account = learning.request.POST, learning.account
    if not (owned and course_access.may_manage(account, owned.course)):
        raise KenloomError(tr("Only a course's owner can choose who edits it."))
    colleagues = {str(each.pk): each for each in course_access.list_colleagues(account)}
    editors = [colleagues[key] for key in form.getlist("editor") if key in colleagues]
    owner = colleagues.get(form.get("owner", ""), account)
    course_access.set_editors(owned.course, owner, [*editors, account])
    return (
        tr("Saved.")
        if owner == account
        else tr("{name} now owns it. You can still edit it.", name=owner.name)
    )


def _check_publisher(learning: LearnerRequest) -> None:
    if learning.why_closed:
        raise KenloomError(learning.why_closed)


def _done(learning: LearnerRequest, message: str, view: str = "sharing") -> HttpResponse:
    messages.success(learning.request, str(message))
    return redirect(learning.url(view))
