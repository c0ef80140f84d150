"""How far a course's prerequisites should be believed, by how well they predict a log's answers."""

from collections import Counter
from dataclasses import replace

import numpy as np

from kenloom.compiled import Floats
from kenloom.course import Course
from kenloom.lab.course_log import answers_by_learner
from kenloom.lab.shards import Shards
from kenloom.logs import Log
from kenloom.models.filter import Filter
from kenloom.models.filter.kernel import GUESS
from kenloom.models.filter.parameters import Parameters
from kenloom.models.implication import follow
from kenloom.models.layout import layout_of

TRUSTS = np.linspace(0.0, 1.0, 11)
# The log-odds of full trust against none before any answer, so a small class keeps the graph.
PRIOR_LOG_ODDS = 6.0
# A sample is enough to fit one number. Only a concept's first answers are scored, since after
# those its prerequisites hardly change the prediction.
ENOUGH_ANSWERS, FIRST_ANSWERS = 10_000, 2


def with_graph_trust(parameters: Parameters, shards: Shards) -> Parameters:
    course = shards.course
    if course is None or not any(course.graph.prerequisites.values()):
        return parameters
    share = ENOUGH_ANSWERS / shards.total(len)
    fits = shards.total(_log_likelihoods, parameters, course, share) + PRIOR_LOG_ODDS * TRUSTS
    return replace(parameters, graph_trust=float(TRUSTS[fits.argmax()]))


def _log_likelihoods(log: Log, parameters: Parameters, course: Course, share: float) -> Floats:
    """At each of TRUSTS."""
    model, layout, total = Filter(parameters), layout_of(course), np.zeros(len(TRUSTS))
    sample = log.draws < share
    for _, answers in answers_by_learner(log.of_learners(sample), course):
        tracer, met = model.start(course), Counter[str]()
        for answer in answers:
            concepts = course.counted_items[answer.item].concepts
            if any(met[concept] < FIRST_ANSWERS for concept in concepts):
                item = np.array([layout.item_number[answer.item]])
                own = tracer.own_chances(item, np.array([answer.difficulty], float), answer.at)[0]
                implied, guess = tracer.implied(answer.at), tracer.tables.items[:, GUESS]
                moved = np.hstack(
                    [follow(own, item, t * implied, guess, *layout.tags) for t in TRUSTS]
                )
                total += answer.score * np.log(moved) + (1.0 - answer.score) * np.log1p(-moved)
            met.update(concepts)
            tracer.observe(answer)
    return total
