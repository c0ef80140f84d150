"""Making a course, copying one, deleting one and bringing it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from kenloom.authoring import concepts, courses, reports
from kenloom.authoring.drafts import changes_by, version_of
from kenloom.authoring.names import source_name
from kenloom.course import Course
from kenloom.course.adaptation import DAILY_LIMITS
from kenloom.course.content import readable
from kenloom.errors import KenloomError
from kenloom.importers import Unclear, uploads
from kenloom.language import tr
from kenloom.web.catalogue import is_deletable, own_courses, refresh
from kenloom.web.common.context import writing_language
from kenloom.web.common.entries import cleaned
from kenloom.web.common.learner_request import signed_in
from kenloom.web.editor.editor_request import EditorRequest, editor_view, for_editors
from kenloom.web.editor.uploads import Upload
from kenloom.web.store.course_access import may_manage, new_draft
from kenloom.web.store.ids import course_ids_on_record


@for_editors
def new_course(request: HttpRequest) -> HttpResponse:
    problem = None
    if request.method == "POST":
        try:
            with changes_by(signed_in(request).name):
                return _make(request)
        except KenloomError as error:
            problem = error
    context = {"problem": problem, "deleted": _deleted(request)}
    return render(request, "editor/new.html", context, status=400 if problem else 200)


@editor_view
def about(editing: EditorRequest) -> HttpResponse:
    about = concepts.about_course(editing.files)
    version = version_of(about)
    try:
        if editing.sent("action") == "copy":
            return copy_course(editing.request, editing.course)
        if editing.sent("action") == "delete":
            return _delete(editing)
        if editing.posted:
            about = {"title": editing.line("title"), "description": editing.sent("description")}
            about |= {name: editing.line(name) for name in ("language", *DAILY_LIMITS)}
            concepts.describe_course(editing.folder, about, version := editing.sent("version"))
            return editing.done(tr("Saved."), "/about")
    except KenloomError as error:
        editing.problem = error
    owns = may_manage(editing.learning.account, editing.course.id)
    deletable = owns and is_deletable(editing.folder)
    return editing.render("about", about=about, version=version, deletable=deletable)


def copy_course(request: HttpRequest, course: Course) -> HttpResponse:
    title = " ".join(cleaned(request.POST.get("name", "")).split())
    title = title or _unused(tr("{title} (copy)", title=course.title))
    with changes_by(signed_in(request).name), _new_folder(request, title) as folder:
        courses.make_course(folder, title, like=course.folder)
    return _opened(request, folder.name, tr("This is your copy. It has no learners yet."))


def _delete(editing: EditorRequest) -> HttpResponse:
    if not is_deletable(editing.folder):
        raise KenloomError(tr("This course was named when the server was started, so it stays."))
    if not may_manage(editing.learning.account, editing.course.id):
        raise KenloomError(tr("Only the course's owner can delete it."))
    courses.delete_course(editing.folder)
    refresh()
    messages.success(editing.request, str(tr("“{title}” was deleted.", title=editing.course.title)))
    return redirect("new-course")


def _make(request: HttpRequest) -> HttpResponse:
    form = request.POST
    title = " ".join(cleaned(form.get("title", "")).split())
    if "undelete" in form:
        if form["undelete"] not in (each.name for each in _deleted(request)):
            raise KenloomError(tr("That course is no longer among the deleted ones."))
        name = courses.undelete_course(
            own_courses(), form.get("undelete", ""), refresh().by_any_name
        )
        return _opened(request, name, tr("The course is back, with its learners’ progress."))
    if "starter" in form or "empty" in form:
        title, starter = title or _unused(tr("My course")), "starter" in form
        with _new_folder(request, title) as folder:
            language = "" if starter else writing_language(request)  # The starter is in English.
            courses.make_course(folder, title, starter=starter, language=language)
        advice = tr("Here is a small working course. Change anything in it.")
        advice = (
            advice if starter else tr("Your course is empty. Add a concept, or upload questions.")
        )
        return _opened(request, folder.name, advice)
    return _from_upload(request, Upload(request), title)


def _from_upload(request: HttpRequest, sent: Upload, title: str) -> HttpResponse:
    """The file is looked over first. If its course cannot be made, it waits for another name."""
    if not title and request.POST.get("pasted"):
        title = _unused(tr("My course"))
    title = sent.carried["title"] = title or readable(source_name(sent.source.name))
    problem = None
    if "seen" in request.POST:
        try:
            return _imported(request, sent, title)
        except KenloomError as error:
            problem = error
    try:
        preview = sent.import_into(sent.source.parent / "new" / "course", dry_run=True)
    except Unclear as unclear:
        return render(request, "editor/new.html", sent.asking(unclear))
    del sent.carried["title"]  # The preview has a field for it.
    context = sent.previewing(preview) | {"title": title, "problem": problem}
    return render(request, "editor/new_preview.html", context, status=400 if problem else 200)


def _imported(request: HttpRequest, sent: Upload, title: str) -> HttpResponse:
    with _new_folder(request, title) as folder, courses.appearing(folder) as stage:
        report = sent.import_into(
            stage, title=title, language=writing_language(request), choose=list
        )
        kept = reports.keep_report(report, sent.source.name, signed_in(request).name, 1)
    uploads.release(sent.source)
    refresh()
    return redirect(f"{reverse('edit', args=[folder.name])}/report?id={kept.id}")


@contextmanager
def _new_folder(request: HttpRequest, title: str) -> Iterator[Path]:
    """Where to make a course, which will be this teacher's draft."""
    taken = refresh().by_any_name
    folder = courses.free_folder(own_courses(), title, taken, course_ids_on_record())
    with new_draft(signed_in(request), folder.name):
        yield folder


def _unused(title: str) -> str:
    """A name that stands in for a blank one. A colleague may have left theirs blank too."""
    return courses.free_title(str(title), refresh().by_any_name)


def _deleted(request: HttpRequest) -> list[courses.Deleted]:
    deleted = courses.deleted_courses(own_courses())
    return [each for each in deleted if may_manage(signed_in(request), each.id)]


def _opened(request: HttpRequest, course_id: str, message: str) -> HttpResponse:
    refresh()
    messages.success(request, str(message))
    return redirect("edit", course_id)
