"""What a learner knows, and what they should do next. One with no events is a newcomer."""

import time
from dataclasses import asdict, replace
from functools import partial
from typing import Annotated, Any
from uuid import uuid4

from django.http import HttpRequest
from ninja import Query
from pydantic import BaseModel, Field

from kenloom import results
from kenloom.adapt.placement import MOST_QUESTIONS
from kenloom.events import PlacementEnd
from kenloom.learner import Learner
from kenloom.practice.choosing import waiting_items
from kenloom.practice.tries import WILL_NOT_COUNT
from kenloom.web.api import limits
from kenloom.web.api.access import Who
from kenloom.web.api.addresses import Addresses
from kenloom.web.api.fields import Asking, Id, Ids, InContext, Share, TestNumber, Text, Towards
from kenloom.web.api.refusals import Refusal, blaming
from kenloom.web.api.routing import LEARNER, Routes
from kenloom.web.store import logs
from kenloom.web.store.quizzes import withheld_items
from kenloom.wire import shapes

routes = Routes("Knowledge and guidance", LEARNER)


class AboutConcepts(Asking):
    concept: Ids = Field([], description="Only these concepts. Repeat it for several.")
    status: list[results.Status] = Field([], description="Only these.")
    due: bool | None = Field(None, description="Only those that are due, or that are not.")
    offset: Annotated[int, Field(ge=0, lt=2**31)] = 0
    limit: Annotated[int, Field(ge=0, lt=2**31)] | None = Field(
        None, description="By default, all."
    )


class ForTask(Towards):
    concept: Id | None = Field(None, description="An item on this concept, known or not.")
    skip: Ids = Field([], description="Items to pass over.")
    presentable: bool = Field(False, description="Only items that Kenloom can ask and grade.")
    count: Annotated[int, Field(ge=1, le=limits.TASKS)] | None = Field(
        None, description="A round of up to this many, as `items`."
    )


class AboutItem(Asking):
    item: Id
    difficulty: Share | None = None


class ForProjects(Towards):
    match: Share | None = Field(None, description="The goal's weight against fitness.")


class ForPage(InContext):
    page: Id
    base: Text = Field("", description="Links to other pages are `{base}pages/{id}`.")


class AboutNetwork(Asking):
    network: Id


class ForDecision(AboutNetwork):
    decision: Id


class ForPlacement(BaseModel):
    questions: Annotated[int, Field(ge=1, le=MOST_QUESTIONS)] = 30
    number: TestNumber | None = Field(None, description="The test to go on with.")
    resume: bool = Field(False, description="Go on with the latest test, whatever its number.")
    presentable: bool = False


@routes.get("/beliefs", dict[str, results.Belief])
def beliefs(request: HttpRequest, who: Who, asked: Query[AboutConcepts]) -> object:
    """What the learner knows, by concept"""
    with who.open(asked) as learner:
        held = learner.beliefs(at=asked.at)
        chosen = [
            concept
            for concept in dict.fromkeys(asked.concept or held)
            if (not asked.status or held.status(concept) in asked.status)
            and (asked.due is None or asked.due == held.due[held.number(concept)])
        ]
        return {concept: held[concept] for concept in chosen[asked.offset :][: asked.limit]}


@routes.get("/next", results.Task | shapes.Tasks | None)
def next_task(request: HttpRequest, who: Who, asked: Query[ForTask]) -> object:
    """What to practise next, and why

    Null when nothing on the way to the goal is left or due.
    """
    with who.open(asked) as learner:
        asked.skip = [*asked.skip, *withheld_items(learner.course, who.learner_id)]
        now = learner.beliefs(at=asked.at).at
        given: dict[str, Any] = asked.given | {"at": now}
        given.pop("count", None)
        waiting = waiting_items(learner.course, learner.events, now)
        counting: dict[str, Any] = given | {"skip": [*asked.skip, *waiting]}
        if asked.count:
            return {"items": learner.next_tasks(asked.count, **counting)}
        if (task := learner.next_task(**counting)) or not waiting:
            return task
        task = learner.next_task(**given)
        return task and replace(task, reason=WILL_NOT_COUNT)


@routes.get("/prediction", shapes.Prediction)
def predict(request: HttpRequest, who: Who, asked: Query[AboutItem]) -> object:
    """The chance of success on an item"""
    with who.open(asked) as learner:
        return {"chance": learner.predict(**asked.given)}


@routes.get("/due", list[str])
def due(request: HttpRequest, who: Who, asked: Query[Asking]) -> object:
    """The concepts to review today, best first"""
    with who.open(asked) as learner:
        return learner.due(at=asked.at)


@routes.get("/placement", shapes.Placement)
def placement(request: HttpRequest, who: Who, asked: Query[ForPlacement]) -> object:
    """A placement test: its next item, and what it has found so far

    Without `number` or `resume` it is a new test. Record each answer with the test's number as
    its `placement`, and ask again with that `number`.
    """
    with who.open(asked) as learner:
        resume = asked.resume or asked.number is not None
        skip = withheld_items(learner.course, who.learner_id)
        begin = partial(
            learner.placement, asked.questions, presentable=asked.presentable, skip=skip
        )
        test = begin(resume=resume)
        if asked.number not in (None, test.number):
            test = begin()
        if asked.number not in (None, test.number):
            raise Refusal(422, "Only the latest test can go on.", "number")
        item, found = test.next_item(), test.outcome()
        # Only this request says how many questions the test may take.
        is_over = item is None and test.is_waiting
        now = max([time.time(), *(event.at for event in learner.events[-1:])])
    if is_over:
        end = PlacementEnd(id=uuid4().hex, at=now, placement=test.number)
        logs.record_event(who.course(), who.learner_id, end)
        with who.open(asked) as learner:
            found = learner.placement(resume=True).outcome()
    return asdict(found) | {"number": test.number, "asked": found.questions, "next_item": item}


@routes.get("/goal", list[str])
def goal(request: HttpRequest, who: Who) -> object:
    """The concepts that the learner has chosen to work towards"""
    with who.open() as learner:
        return learner.goal


@routes.get("/arm", str | None)
def arm(request: HttpRequest, who: Who) -> object:
    """The learner's arm of the course's experiment

    Null until their first answer has drawn one, and in a course with no experiment.
    """
    with who.open() as learner:
        return learner.arm


@routes.get("/next-goal", results.Step | None)
def next_goal(request: HttpRequest, who: Who, asked: Query[Asking]) -> object:
    """The concept to aim for next, or null when all are known"""
    with who.open(asked) as learner:
        return learner.next_goal(at=asked.at)


@routes.get("/trail", list[results.Step])
def trail(request: HttpRequest, who: Who, asked: Query[Towards]) -> object:
    """What is left to learn for a goal, in order"""
    with who.open(asked) as learner:
        return learner.trail(**asked.given)


@routes.get("/index", list[results.Step])
def index(request: HttpRequest, who: Who, asked: Query[Towards]) -> object:
    """All that a goal builds on, each with its status"""
    with who.open(asked) as learner:
        return learner.index(**asked.given)


@routes.get("/projects", list[results.ProjectFit])
def projects(request: HttpRequest, who: Who, asked: Query[ForProjects]) -> object:
    """The course's projects, best first"""
    with who.open(asked) as learner:
        return learner.projects(**asked.given)


@routes.get("/lights", dict[str, results.Status])
def lights(request: HttpRequest, who: Who, asked: Query[Asking]) -> object:
    """Each page's traffic light"""
    with who.open(asked) as learner:
        return learner.lights(at=asked.at)


@routes.get("/page", shapes.RenderedPage)
def render(request: HttpRequest, who: Who, asked: Query[ForPage]) -> object:
    """A page as safe HTML, adapted to the learner

    This does not record that it was read.
    """
    with who.open(asked) as learner:
        return rendered(request, learner, asked)


def rendered(request: HttpRequest, learner: Learner, asked: ForPage) -> dict[str, str]:
    page = learner.course.pages[asked.page]
    addresses = Addresses.of(request, learner.course.id, asked.base)
    html = learner.render(page.id, base=addresses.own, context=asked.context, at=asked.at)
    reason = learner.page_reason(page.id, context=asked.context, at=asked.at)
    return {
        "page": page.id,
        "title": page.title,
        "html": addresses.relinked(html),
        "reason": reason,
    }


@routes.get("/network", dict[str, dict[str, float]])
def network(request: HttpRequest, who: Who, asked: Query[AboutNetwork]) -> object:
    """The posteriors of an attached network, by node and state"""
    with who.open(asked) as learner:
        return dict(learner.network(asked.network, at=asked.at))


@routes.get("/decision", shapes.Decision)
def decide(request: HttpRequest, who: Who, asked: Query[ForDecision]) -> object:
    """The action with the highest expected utility in an attached network"""
    with who.open(asked) as learner, blaming("decision"):
        return learner.network(asked.network, at=asked.at).decide(asked.decision)
