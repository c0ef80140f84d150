"""Is "known" true? Held-out learners are replayed, and each verdict meets their next answer."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from kenloom.compiled import Flags, Floats
from kenloom.course import Course
from kenloom.knowledge import Knowledge
from kenloom.lab.course_log import answers_by_learner
from kenloom.logs import Log
from kenloom.models import Model

IN_A_ROW = 3
MISSED, PASSED_BY_RULE, MASTERY, KNOWN = range(4)
HEADINGS = {
    "share": "share passed",
    "rule_misses": "missed: 3 in a row",
    "mastery_misses": "highest mastery",
    "ratio": "ratio",
    "known_share": "share known",
    "known_misses": "missed: known",
}


def verdicts(model: Model, log: Log, course: Course) -> Floats:
    """A row for each answer on a single concept, as things stood just before it."""
    return np.array(list(_verdicts(model, log, course)), np.float64).reshape(-1, 4)


def _verdicts(model: Model, log: Log, course: Course) -> Iterator[tuple[float, bool, float, bool]]:
    for _, answers in answers_by_learner(log, course):
        knowledge, runs = Knowledge(course, model), Counter[str]()
        for answer in answers:
            concepts = course.counted_items[answer.item].concepts
            if len(concepts) == 1:
                beliefs = knowledge.beliefs(answer.at)
                n, by_rule = beliefs.number(concepts[0]), runs[concepts[0]] >= IN_A_ROW
                trusted = beliefs.known[n] and not beliefs.due[n]
                yield 1.0 - answer.score, by_rule, beliefs.mastery[n], trusted
            knowledge.apply(answer)
            for concept in concepts:
                runs[concept] = runs[concept] + 1 if answer.score == 1.0 else 0


def summary(found: Floats) -> tuple[float | None, ...]:
    """The figures of HEADINGS. Mastery passes as many answers as three in a row does."""
    missed, by_rule, known = found[:, MISSED], found[:, PASSED_BY_RULE] > 0, found[:, KNOWN] > 0
    highest = np.argsort(-found[:, MASTERY], kind="stable")[: by_rule.sum()]
    rule, ours = _mean(missed[by_rule]), _mean(missed[highest])
    ratio = ours / rule if rule and ours is not None else None
    return _mean(by_rule), rule, ours, ratio, _mean(known), _mean(missed[known])


def _mean(values: Floats | Flags) -> float | None:
    return float(values.mean()) if len(values) else None
