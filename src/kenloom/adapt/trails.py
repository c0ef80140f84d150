"""KBS Hyperbook's annotated index, trail and next goal, which share one depth-first walk."""

from collections.abc import Sequence

from kenloom.compiled import Floats
from kenloom.knowledge.beliefs import Beliefs
from kenloom.language import tr
from kenloom.results import Step

# Above what reading a page once gives.
LEAST_INTEREST = 0.12


def index(beliefs: Beliefs, goal: Sequence[str]) -> list[Step]:
    """All that the goal builds on, known or not, from the simple to the advanced."""
    return _steps(beliefs, beliefs.course.graph.leading_to(goal), goal)


def trail(beliefs: Beliefs, goal: Sequence[str]) -> list[Step]:
    """The index without what is known."""
    concepts = beliefs.course.graph.leading_to(goal)
    return _steps(beliefs, [c for c in concepts if beliefs.status(c) != "known"], goal)


def next_goal(beliefs: Beliefs, interest: Floats) -> Step | None:
    """The first concept not known on a trail through the whole course.

    One that can be practised comes first, or a concept with no items would be proposed for ever.
    Of those, an interesting one does.
    """
    course, statuses = beliefs.course, beliefs.statuses()
    unknown = [c for c in course.graph.order if statuses[c] != "known"]
    if not unknown:
        return None
    ready = [c for c in unknown if statuses[c] == "ready" and course.items_on[c]] or unknown[:1]
    pull = interest * (abs(interest) >= LEAST_INTEREST)
    concept = max(ready, key=lambda c: pull[beliefs.number(c)])
    title = beliefs.titles([concept])
    reason: str
    if concept != ready[0]:
        reason = tr("You are ready for {title}, and it best fits your interests.", title=title)
    elif course.graph.prerequisites[concept]:
        reason = beliefs.why_ready(concept)
    else:
        reason = tr("{title} comes next in the course, and needs nothing else first.", title=title)
    return Step(concept, _page(beliefs, concept), statuses[concept], reason)


def _steps(beliefs: Beliefs, concepts: Sequence[str], goal: Sequence[str]) -> list[Step]:
    course, graph = beliefs.course, beliefs.course.graph
    listed, aims = set(concepts), set(goal)
    steps = []
    for concept in concepts:
        # A whole with no page or item of its own is only a heading over its parts.
        if graph.parts[concept] and not (
            course.pages_teaching[concept] or course.items_on[concept]
        ):
            continue
        if concept in aims:
            reason = tr("This is your goal.")
        elif later := [c for c in graph.dependents[concept] if c in listed]:
            reason = tr("Needed for {titles}.", titles=beliefs.titles(later))
        elif wholes := [c for c in graph.wholes[concept] if c in listed]:
            reason = tr("Part of {titles}.", titles=beliefs.titles(wholes))
        else:
            reason = tr("Your goal builds on this.")
        steps.append(Step(concept, _page(beliefs, concept), beliefs.status(concept), reason))
    return steps


def _page(beliefs: Beliefs, concept: str) -> str | None:
    return next(iter(beliefs.course.pages_teaching[concept]), None)
