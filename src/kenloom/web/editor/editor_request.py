"""A teacher with a course that they may edit, for the length of a request."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from kenloom.authoring.drafts import Author, ChangedMeanwhile, changes_by, without_path
from kenloom.authoring.existing import Existing
from kenloom.authoring.history import deletion_of
from kenloom.course import Course
from kenloom.errors import KenloomError, unknown
from kenloom.language import sentences, tr, tr_as, tr_plural
from kenloom.web.catalogue import refresh
from kenloom.web.common.editors import NOT_AN_EDITOR, may_edit
from kenloom.web.common.entries import cleaned
from kenloom.web.common.learner_request import LearnerRequest, Tab, learner_view, signed_in
from kenloom.web.store.regrading import follow_change

View = Callable[..., HttpResponse]

_FAULTY = tr("Correct that in the course's files, or restore an earlier version from History.")
_SECTIONS = {
    tr("Concepts"): ("", "/concept"),
    tr("Questions"): ("/items", "/item", "/answers"),
    tr("Pages"): ("/pages", "/page"),
    tr("Projects"): ("/projects", "/project"),
    tr("Suggestions"): ("/suggestions", "/prerequisites"),
    tr_as("section", "Upload"): ("/upload", "/report"),
    tr("History"): ("/history", "/version", "/marks"),
    tr("About"): ("/about",),
}


@dataclass
class EditorRequest:
    learning: LearnerRequest
    folder: Path
    author: Author
    problem: KenloomError | None = None
    """Why what was sent has not been saved."""

    @property
    def course(self) -> Course:
        return self.learning.course

    @property
    def request(self) -> HttpRequest:
        return self.learning.request

    @property
    def posted(self) -> bool:
        return self.request.method == "POST"

    @property
    def conflict(self) -> bool:
        return isinstance(self.problem, ChangedMeanwhile)

    @cached_property
    def files(self) -> Existing:
        return Existing(self.folder)

    @cached_property
    def labels(self) -> dict[str, str]:
        """What a teacher calls each concept: its title, with its id if another has that title."""
        titles = {c.id: " ".join(c.title.split()) for c in self.course.concepts.values()}
        uses = Counter(title.casefold() for title in titles.values())
        return {c: t if uses[t.casefold()] == 1 else f"{t} ({c})" for c, t in titles.items()}

    def concept_called(self, label: str) -> str:
        by_label = {text.casefold(): concept for concept, text in self.labels.items()}
        if label.casefold() not in by_label and label not in self.labels:
            raise unknown(tr("concept"), label, self.labels.values())
        return by_label.get(label.casefold(), label)

    def concepts_called(self, labels: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.concept_called, labels)))

    def sent(self, name: str) -> str:
        return cleaned(self.request.POST.get(name, "")).strip()

    def line(self, name: str) -> str:
        return " ".join(self.sent(name).split())

    def url(self, view: str = "", **query: str) -> str:
        return self.learning.url(f"edit{view}", **query)

    def tabs(self) -> list[Tab]:
        here = self.request.path.removeprefix(f"/c/{self.course.id}/edit")
        return [Tab(title, self.url(views[0]), here in views) for title, views in _SECTIONS.items()]

    def done(self, message: str, view: str = "", **query: str) -> HttpResponse:
        """Regrades what the change calls for, and then shows that in place of `view`."""
        made = self.author.versions
        outcome = follow_change(self.course, refresh().get(self.course.id), made)
        if outcome.regraded:
            message = sentences(
                message,
                tr_plural(
                    "Kenloom regraded {count:,} answer.",
                    "Kenloom regraded {count:,} answers.",
                    outcome.regraded,
                ),
            )
        if message:
            messages.success(self.request, str(message))
        if any(outcome):
            return redirect(self.url("/marks", number=str(made[-1].number)))
        return redirect(self.url(view, **query))

    def gone(self, noun: str, name: str, *typed: str) -> HttpResponse:
        """For a concept, page or project that the course lacks. What was typed is shown again."""
        deletion = deletion_of(self.folder, noun, name)
        if not (deletion or (self.posted and name)):
            raise Http404
        texts = list(filter(None, map(self.sent, typed)))
        response = self.render("gone", noun=noun, deletion=deletion, typed=texts)
        response.status_code = 409 if self.posted else 410
        return response

    def render(self, template: str, **context: Any) -> HttpResponse:
        response = self.learning.render(f"editor/{template}.html", editing=self, **context)
        response.status_code = 409 if self.conflict else 400 if self.problem else 200
        return response


def editor_view(view: View) -> View:
    """Give the view an EditorRequest, with the course as its files now have it."""

    @wraps(view)
    def if_it_loads(editing: EditorRequest, **arguments: Any) -> HttpResponse:
        if editing.learning.load_error:
            raise KenloomError(_FAULTY)
        return view(editing, **arguments)

    return mending_view(if_it_loads)


def mending_view(view: View) -> View:
    """As `editor_view`, even while the files do not load. Its changes bear the teacher's name."""

    @learner_view
    def with_editor(learning: LearnerRequest, **arguments: Any) -> HttpResponse:
        folder = learning.course.folder
        assert folder is not None
        if reason := learning.why_closed:
            return closed(learning.request, reason, learning=learning, course=learning.course)
        with changes_by(learning.account.name) as author:
            try:
                with without_path(folder):
                    return view(EditorRequest(learning, folder, author), **arguments)
            except KenloomError as error:
                return EditorRequest(learning, folder, author, error).render("frame")

    return for_editors(wraps(view)(with_editor))


def for_editors(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not may_edit(signed_in(request)):
            return closed(request, NOT_AN_EDITOR)
        refresh()
        return view(request, **arguments)

    return checked


def closed(request: HttpRequest, reason: str, **context: Any) -> HttpResponse:
    return render(request, "editor/closed.html", {"reason": reason, **context}, status=403)
