"""What Kenloom believes about one concept, and why."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from kenloom.events import GRADES, Dispute
from kenloom.language import tr
from kenloom.models.protocol import KNOWN_FROM
from kenloom.web.common.assessing import CATEGORIES, assessments_in
from kenloom.web.common.learner_request import LearnerRequest, found, learner_view
from kenloom.web.common.paging import paged
from kenloom.web.hyperbook import mix_ups, open_model
from kenloom.web.hyperbook.steps import stops

MOST_CLUES = 8
# More interest than a neighbour's or a goal's can give.
MARKED = 0.5
# With more events than this to replay, the history waits until it is asked for.
MOST_REPLAYED = 150


@learner_view
def concept(learning: LearnerRequest) -> HttpResponse:
    request, course, graph = learning.request, learning.course, learning.course.graph
    shown = found(course.concepts, request.GET.get("id"))
    if request.method == "POST":
        for assessment in assessments_in(request.POST, [shown.id], by="self"):
            learning.record(assessment)
            messages.success(request, tr("Your rating has been taken into account."))
        return redirect(learning.url("concept", id=shown.id))
    belief = learning.beliefs[shown.id]
    parts = paged(request, graph.parts[shown.id], 40)
    learner, within = learning.learner, set(graph.within([shown.id]))
    charted = "history" in request.GET or learner.history_backlog(shown.id) <= MOST_REPLAYED
    diagnoses = [
        each
        for each in learner.misconceptions()
        if not within.isdisjoint(course.misconceptions[each.misconception].concepts)
    ]
    return learning.render(
        "hyperbook/concept.html",
        concept=learning.concept(shown.id),
        description=shown.description,
        belief=belief,
        has_faded=belief.status == "known" and not belief.claimed and belief.mastery < KNOWN_FROM,
        grades=zip(GRADES, belief.grades, strict=True),
        sureness=open_model.sureness(belief.certainty),
        clues=[open_model.clue(course, e) for e in learner.evidence(shown.id, MOST_CLUES)],
        charted=charted,
        chart=open_model.chart(learner.history(shown.id)) if charted else None,
        check=learner.check(shown.id),
        mix_ups=mix_ups.told(learning, diagnoses),
        interested=learning.profile.interests.get(shown.id, 0.0) > MARKED,
        practice_url=learning.practice_url(shown.id),
        is_goal=shown.id in learner.goal,
        taught_on=learning.pages(course.pages_teaching[shown.id]),
        mentioned_on=learning.pages(course.pages_mentioning[shown.id]),
        prerequisites=learning.concepts(graph.prerequisites[shown.id]),
        dependents=learning.concepts(graph.dependents[shown.id]),
        wholes=learning.concepts(graph.wholes[shown.id]),
        parts=stops(learning, parts),
        parts_page=parts,
        categories=CATEGORIES,
    )


@require_POST
@learner_view
def dispute(learning: LearnerRequest) -> HttpResponse:
    """With `knows`, a check follows. Without it, the learner is believed at once."""
    request = learning.request
    concept = found(learning.course.concepts, request.GET.get("id")).id
    knows = "knows" in request.POST
    if learning.course.graph.parts[concept]:
        raise BadRequest
    learning.note(Dispute, concept=concept, knows=knows)
    if knows:
        return redirect(learning.url("check", id=concept))
    messages.success(request, tr("Thank you. It is back among the things to learn."))
    return redirect(learning.url("concept", id=concept))
