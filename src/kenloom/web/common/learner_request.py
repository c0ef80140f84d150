"""One person in one course, for the length of a request."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import quote
from uuid import uuid4

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from kenloom.course import Course
from kenloom.events import Event
from kenloom.knowledge import Beliefs
from kenloom.language import tr
from kenloom.learner import Learner
from kenloom.profile import Profile
from kenloom.web.catalogue import Courses, load_error, refresh, served_courses
from kenloom.web.common.context import change_in
from kenloom.web.common.editors import may_edit, why_closed
from kenloom.web.store import course_access
from kenloom.web.store.logs import open_learner, record_event
from kenloom.web.store.models import Account
from kenloom.web.store.quizzes import withheld_items

T = TypeVar("T")

STATUS_WORDS = {"known": tr("Known"), "ready": tr("Ready"), "not-ready": tr("Not ready")}


class Link(NamedTuple):
    """A concept or a page, with its traffic light."""

    id: str
    title: str
    url: str
    status: str
    language: str


class Tab(NamedTuple):
    title: str
    url: str
    current: bool


class Progress(NamedTuple):
    known: int
    ready: int
    not_ready: int

    @classmethod
    def of(cls, statuses: Iterable[str]) -> "Progress":
        counts = Counter(statuses)
        return cls(*(counts[status] for status in STATUS_WORDS))

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def share(self) -> float:
        return self.known / (self.total or 1)


@dataclass
class LearnerRequest:
    request: HttpRequest
    account: Account
    course: Course
    learner: Learner

    @cached_property
    def base(self) -> str:
        return reverse("home", args=[self.course.id])

    @cached_property
    def beliefs(self) -> Beliefs:
        return self.learner.beliefs()

    @cached_property
    def statuses(self) -> Mapping[str, str]:
        return self.beliefs.statuses()

    @cached_property
    def lights(self) -> Mapping[str, str]:
        return self.learner.lights()

    @cached_property
    def profile(self) -> Profile:
        return self.learner.profile()

    @cached_property
    def withheld(self) -> set[str]:
        """The questions that are kept for a quiz."""
        return withheld_items(self.course, self.account.learner_id)

    @cached_property
    def load_error(self) -> str:
        """For a teacher, why their latest edit is not being served."""
        return load_error(self.course.id) if self.may_edit else ""

    @cached_property
    def is_draft(self) -> bool:
        return self.may_edit and self.course.id in course_access.draft_ids()

    def has_other_courses(self) -> bool:
        return len(served := served_courses()) > 1 and (
            len(course_access.open_to(self.account, served)) > 1
        )

    @property
    def may_edit(self) -> bool:
        return may_edit(self.account)

    @cached_property
    def why_closed(self) -> str:
        """Why this person cannot change this course, or else blank."""
        return why_closed(self.account, self.course)

    def tabs(self) -> list[Tab]:
        course, here = self.course, self.request.path.removeprefix(f"/c/{self.course.id}/")
        offered = (
            (tr("Home"), "", True),
            (tr("Read"), "pages/", course.pages),
            (tr("Practise"), "practice", course.items),
            (tr("Goal"), "goal", True),
            (tr("Projects"), "projects", course.projects),
            (tr("Map"), "map", True),
            (tr("Class"), "class", self.account.is_teacher),
            (tr("Edit"), "edit", not self.why_closed),
        )
        section = here.partition("/")[0].removesuffix("s")
        return [
            Tab(title, self.base + view, view.rstrip("/").removesuffix("s") == section)
            for title, view, wanted in offered
            if wanted
        ]

    def url(self, view: str, **query: str) -> str:
        """Ids go in the query, where `/` and `..` mean nothing to browsers and proxies."""
        pairs = "&".join(
            f"{name}={quote(value, safe='')}" for name, value in query.items() if value
        )
        return f"{self.base}{view}?{pairs}" if pairs else f"{self.base}{view}"

    def concept(self, concept: str) -> Link:
        title, url = self.course.concepts[concept].title, self.url("concept", id=concept)
        return Link(concept, title, url, self.statuses[concept], self.course.language)

    def concepts(self, concepts: Iterable[str]) -> list[Link]:
        return [self.concept(concept) for concept in concepts]

    def page(self, page: str) -> Link:
        title, url = self.course.pages[page].title, self.page_url(page)
        return Link(page, title, url, self.lights[page], self.course.language)

    def page_url(self, page: str) -> str:
        return f"{self.base}pages/{quote(page, safe='')}"

    def pages(self, pages: Iterable[str]) -> list[Link]:
        return [self.page(page) for page in pages]

    def practice_url(self, concept: str) -> str | None:
        """Where to practise the concept, if there is anything to ask about it."""
        course = self.course
        items = (item for part in course.graph.within([concept]) for item in course.items_on[part])
        can_ask = any(course.items[item].presentable for item in items)
        return self.url("practice", concept=concept) if can_ask else None

    def progress(self, concepts: Iterable[str] | None = None) -> Progress:
        return progress_in(self.course, self.statuses, concepts)

    def record(self, event: Event) -> None:
        record_event(self.course, self.account.learner_id, event)

    def note(self, kind: Callable[..., Event], **fields: Any) -> None:
        """Record what happened just now."""
        self.record(kind(id=uuid4().hex, at=time.time(), **fields))

    def render(self, template: str, **context: Any) -> HttpResponse:
        """A `form` with errors gives status 400, by which the browser keeps its draft."""
        status = 400 if getattr(context.get("form"), "errors", None) else 200
        context = {"learning": self, "course": self.course, **context}
        return render(self.request, template, context, status=status)


def progress_in(
    course: Course, statuses: Mapping[str, str], concepts: Iterable[str] | None = None
) -> Progress:
    """Wholes are left out, so that nothing is counted twice."""
    parts = course.graph.parts
    counted = course.concepts if concepts is None else concepts
    return Progress.of(statuses[concept] for concept in counted if not parts[concept])


class Withdrawn(Http404):
    """The question that a learner has open can no longer be asked. They go on to `view`."""

    def __init__(self, view: str, why: str) -> None:
        self.view, self.why = view, why


class NotTheirs(Http404):
    """It was deleted, or belongs to whoever used this browser before. `why` covers both."""

    def __init__(self, why: str) -> None:
        self.why = why


def found(things: Mapping[str, T], name: str | None) -> T:
    if name is None or name not in things:
        raise Http404
    return things[name]


def signed_in(request: HttpRequest) -> Account:
    """The middleware lets nobody else reach a view that does not say `login_not_required`."""
    return cast(Account, request.user)


def courses_for(account: Account) -> Courses:
    """Those that they may open."""
    served = _served_to(account)
    return Courses(served[each] for each in course_access.open_to(account, served))


def course_for(account: Account, course_id: str) -> Course:
    """A course that they may not open looks like one that is not there."""
    course = found(_served_to(account), course_id)
    if not course_access.open_to(account, [course.id]):
        raise Http404
    return course


def published_courses() -> Courses:
    drafts = course_access.draft_ids()
    return Courses(each for each in served_courses().values() if each.id not in drafts)


def _served_to(account: Account) -> Courses:
    """A teacher sees an edit on the very next reload."""
    return refresh() if account.is_teacher else served_courses()


def learner_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Give the view a LearnerRequest in place of the request and the course's id."""

    def with_learner(request: HttpRequest, course_id: str, **arguments: Any) -> HttpResponse:
        account = signed_in(request)
        course = course_for(account, course_id)
        with open_learner(course, account.learner_id) as learner:
            if (change := change_in(request, learner)) is None:
                return view(LearnerRequest(request, account, course, learner), **arguments)
        record_event(course, account.learner_id, change)
        with open_learner(course, account.learner_id) as learner:
            return view(LearnerRequest(request, account, course, learner), **arguments)

    @wraps(view)
    def moving_on(request: HttpRequest, course_id: str, **arguments: Any) -> HttpResponse:
        try:
            return with_learner(request, course_id, **arguments)
        except Withdrawn as withdrawn:
            messages.info(request, withdrawn.why)
            return redirect(reverse("home", args=[course_id]) + withdrawn.view)
        except NotTheirs as missing:
            context = {"why": missing.why, "home": reverse("home", args=[course_id])}
            return render(request, "404.html", context, status=404)

    return moving_on
