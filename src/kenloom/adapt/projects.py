"""KBS Hyperbook's project selection: how well a project matches a goal, and suits a learner."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from kenloom.compiled import Floats, Ints
from kenloom.course.content import Course, Project
from kenloom.knowledge.beliefs import Beliefs
from kenloom.language import sentences, tr
from kenloom.models.layout import layout_of, once_each
from kenloom.profile.interests import NOTICEABLE
from kenloom.results import ProjectFit

INTEREST_WEIGHT = 0.1
# With more prerequisites than this to learn, a project loses enough to follow all that have fewer.
WITHIN_REACH, OUT_OF_REACH = 3, 2.0


def rank_projects(
    beliefs: Beliefs, goal: Sequence[str], match: float, interests: Floats, *, as_one: bool
) -> list[ProjectFit]:
    """Every project, best first. `match` weighs closeness to the goal, and the rest fitness.

    `as_one` takes the goal as a single whole, as suits one of the catalogue.
    """
    wholes = [goal] if as_one else [[concept] for concept in goal]
    within = [set(beliefs.course.graph.within(whole)) for whole in wholes]
    fits = [
        _fit(beliefs, project, within, match, interests)
        for project in beliefs.course.projects.values()
    ]
    return sorted(fits, key=lambda fit: -fit.score)


def _fit(
    beliefs: Beliefs, project: Project, aims: list[set[str]], match: float, interests: Floats
) -> ProjectFit:
    """`aims` has a set for each concept of the goal, so that a whole counts all of its parts."""
    relevance = [sum(share for c, share in project.concepts.items() if c in aim) for aim in aims]
    distance = fmean(100.0 - share for share in relevance) if aims else 100.0
    inside = [c for c in project.concepts if any(c in aim for aim in aims)]
    outside = [c for c in project.concepts if c not in inside]
    fitness = fmean(beliefs.mastery[beliefs.number(c)] for c in outside) if outside else 1.0
    score = match * (1.0 - distance / 100.0) + (1.0 - match) * fitness
    liked = {concept: float(interests[beliefs.number(concept)]) for concept in project.concepts}
    interest = sum(share * liked[concept] for concept, share in project.concepts.items()) / 100.0
    score += INTEREST_WEIGHT * interest
    groundwork = _groundwork(beliefs.course)[project.id]
    to_learn = int((~beliefs.familiar[groundwork]).sum())
    score -= OUT_OF_REACH * (to_learn > WITHIN_REACH)

    said: list[str] = []
    if inside:
        about = {
            "share": sum(project.concepts[c] for c in inside) / 100,
            "titles": beliefs.titles(inside),
        }
        said.append(tr("{share:.0%} of it is about {titles}, from your goal.", **about))
    elif aims:
        said.append(tr("It is not about your goal."))
    if missing := [c for c in outside if beliefs.status(c) != "known"]:
        said.append(
            tr("It needs {titles}, which you do not know yet.", titles=beliefs.titles(missing))
        )
    elif outside:
        said.append(tr("It needs {titles}, which you know.", titles=beliefs.titles(outside)))
    if to_learn > WITHIN_REACH:
        said.append(tr("Keep it for later: {number} other concepts come first.", number=to_learn))
    if favourites := [concept for concept in liked if liked[concept] >= NOTICEABLE]:
        said.append(tr("It fits your interest in {titles}.", titles=beliefs.titles(favourites)))
    return ProjectFit(project.id, distance, fitness, interest, score, sentences(*said))


@once_each
def _groundwork(course: Course) -> dict[str, Ints]:
    """By project, the numbers of all that its concepts build on, without those or any whole."""
    graph, number, found = course.graph, layout_of(course).concept_number, {}
    for project in course.projects.values():
        own = set(graph.within(project.concepts))
        below = [c for c in graph.leading_to(project.concepts) if not (c in own or graph.parts[c])]
        found[project.id] = np.array([number[concept] for concept in below], np.int64)
    return found
