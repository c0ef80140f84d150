"""The whole learner: interests, goals, misconceptions, and the evidence behind each belief."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from django.http import HttpRequest
from ninja import Query
from pydantic import Field

from kenloom import results
from kenloom.events import GRADES, to_data
from kenloom.learner import Learner
from kenloom.profile import Diagnosis
from kenloom.web.api import limits
from kenloom.web.api.access import Where, Who
from kenloom.web.api.addresses import Addresses
from kenloom.web.api.asking import ForPage, rendered
from kenloom.web.api.fields import Asking, Id, InContext, Share, Text, Towards
from kenloom.web.api.refusals import blaming
from kenloom.web.api.routing import COURSE, LEARNER, Routes
from kenloom.wire import shapes

routes = Routes("Profile", "")


class OnPage(Asking):
    page: Id | None = None


class ForFragments(Towards, InContext):
    limit: Annotated[int, Field(ge=0, le=limits.PAGE)] | None = None


class ForCondition(InContext):
    condition: Text


class ForEvidence(Asking):
    concept: Id
    limit: Annotated[int, Field(ge=0, le=limits.PAGE)] = 20


class ForHistory(Asking):
    concept: Id
    points: Annotated[int, Field(ge=2, le=limits.PAGE)] = 60


class ForCheck(Asking):
    concept: Id
    presentable: bool = True


class ForFeedback(Asking):
    score: Share


class ForDiagnosis(Asking):
    concept: Id | None = None
    presentable: bool = False


class ForPreview(ForPage):
    stereotype: Id | None = None
    level: Literal[GRADES] | None = None  # type: ignore[valid-type]
    name: Id | None = Field(None, description="A goal of the course's catalogue.")


@routes.get(LEARNER + "/profile", results.Profile)
def profile(request: HttpRequest, who: Who, asked: Query[Asking]) -> object:
    """Level, interests, goals, background, context and the author's own attributes"""
    with who.open(asked) as learner:
        return learner.profile(**asked.given)


@routes.get(LEARNER + "/suggested-pages", list[results.Step])
def suggested_pages(request: HttpRequest, who: Who, asked: Query[Asking]) -> object:
    """The pages that the learner is ready for: towards the goal first, then by interest"""
    with who.open(asked) as learner:
        return learner.suggested_pages(**asked.given)


@routes.get(LEARNER + "/path", results.Path)
def path(request: HttpRequest, who: Who, asked: Query[OnPage]) -> object:
    """The guided sequence, and the place in it of a page or of the first one not known"""
    with who.open(asked) as learner:
        return learner.path(**asked.given)


@routes.get(LEARNER + "/fragments", list[results.Fragment])
def fragments(request: HttpRequest, who: Who, asked: Query[ForFragments]) -> object:
    """What to read for a goal, at this learner's level"""
    with who.open(asked) as learner:
        return learner.fragments(
            asked.goal or None, limit=asked.limit, context=asked.context, at=asked.at
        )


@routes.get(LEARNER + "/holds", bool, tokens=False)
def holds(request: HttpRequest, who: Who, asked: Query[ForCondition]) -> object:
    """Whether a condition, written as in a page, is true of the learner"""
    with who.open(asked) as learner, blaming("condition"):
        return learner.holds(asked.condition, context=asked.context, at=asked.at)


@routes.get(LEARNER + "/evidence", list[shapes.EventData])
def evidence(request: HttpRequest, who: Who, asked: Query[ForEvidence]) -> object:
    """The latest events on a concept or its parts, newest first"""
    with who.open(asked) as learner:
        return [to_data(event) for event in learner.evidence(**asked.given)]


@routes.get(LEARNER + "/history", list[results.Moment])
def history(request: HttpRequest, who: Who, asked: Query[ForHistory]) -> object:
    """How the belief in a concept has moved"""
    with who.open(asked) as learner:
        return learner.history(**asked.given)


@routes.get(LEARNER + "/check", results.Check | None)
def check(request: HttpRequest, who: Who, asked: Query[ForCheck]) -> object:
    """The check that follows the learner's latest claim to know a concept, if they made one"""
    with who.open(asked) as learner:
        return learner.check(**asked.given)


@routes.get(LEARNER + "/misconceptions", list[results.Diagnosis])
def misconceptions(request: HttpRequest, who: Who, asked: Query[Asking]) -> object:
    """Those that are suspected, diagnosed or gone, likeliest first"""
    with who.open(asked) as learner:
        return in_html(learner.misconceptions(**asked.given), Addresses.of(request, who.course_id))


@routes.get(LEARNER + "/feedback", list[str])
def feedback(request: HttpRequest, who: Who, asked: Query[ForFeedback]) -> object:
    """The course's feedback that suits the learner after this score, as HTML

    Ask after recording the answer.
    """
    with who.open(asked) as learner:
        texts = learner.feedback(**asked.given)
    return list(map(Addresses.of(request, who.course_id).html, texts))


@routes.get(LEARNER + "/diagnostic-task", results.Task | None)
def diagnostic_task(request: HttpRequest, who: Who, asked: Query[ForDiagnosis]) -> object:
    """The task that should tell most about the learner's misconceptions, if any can"""
    with who.open(asked) as learner:
        return learner.diagnostic_task(**asked.given)


@routes.get(COURSE + "/preview", shapes.RenderedPage, tokens=False)
def preview(request: HttpRequest, where: Where, asked: Query[ForPreview]) -> object:
    """A page as a made-up learner of some kind would see it"""
    kind = {"stereotype": asked.stereotype, "level": asked.level, "goal": asked.name}
    return rendered(request, Learner.pretend(where.course(asked), **kind), asked)


def in_html(diagnoses: Iterable[Diagnosis], addresses: Addresses) -> list[Diagnosis]:
    return [replace(each, feedback=addresses.html(each.feedback)) for each in diagnoses]
