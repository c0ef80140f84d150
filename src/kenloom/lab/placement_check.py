"""Does placement work? A few answers from a held-out learner's exam predict the rest."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.special import expit, logsumexp

from kenloom.compiled import Floats
from kenloom.course import Course
from kenloom.knowledge import Knowledge
from kenloom.lab.course_log import answers_by_learner
from kenloom.logs import Log
from kenloom.models import Model, layout_of

HEADINGS = {
    "questions": "questions",
    "brier": "Brier score",
    "by_share_right": "by share right",
    "by_irt": "by a two-parameter test",
}
ABILITIES = np.linspace(-4.0, 4.0, 41)
EM_ROUNDS = 60
# Weak priors on an item's slope and intercept, so that one that everybody solves stays finite.
PRIOR_MEANS, PRIOR_VARIANCES = np.array([1.0, 0.0]), np.array([4.0, 25.0])


def exam_scores(log: Log, course: Course) -> Floats:
    """By learner and the course's item: the score at the first meeting, or NaN."""
    number = layout_of(course).item_number
    scores = np.full((len(log.learner_ids), len(number)), np.nan)
    for row, (_, answers) in zip(scores, answers_by_learner(log, course), strict=True):
        for answer in reversed(answers):
            row[number[answer.item]] = answer.score
    return scores


def fit_irt(scores: Floats) -> Floats:
    """The two-parameter logistic model, by EM. Gives P(right) by item and each of ABILITIES."""
    given, right = 1.0 * ~np.isnan(scores), np.nan_to_num(scores)
    design, terms = (
        np.column_stack([ABILITIES, np.ones_like(ABILITIES)]),
        np.tile(PRIOR_MEANS, (scores.shape[1], 1)),
    )
    for _ in range(EM_ROUNDS):
        chances = expit(terms @ design.T).clip(1e-9, 1.0 - 1e-9)
        fits = right @ np.log(chances) + (given - right) @ np.log1p(-chances) - ABILITIES**2 / 2
        weights = np.exp(fits - logsumexp(fits, axis=1, keepdims=True))
        met, solved = given.T @ weights, right.T @ weights
        gradient = (solved - met * chances) @ design - (terms - PRIOR_MEANS) / PRIOR_VARIANCES
        curvature = np.einsum("ia,aj,ak->ijk", met * chances * (1.0 - chances), design, design)
        step = np.linalg.solve(curvature + np.diag(1.0 / PRIOR_VARIANCES), gradient[..., None])
        terms += step[..., 0].clip(-1.0, 1.0)
    return np.asarray(expit(terms @ design.T))


def errors(model: Model, log: Log, course: Course, irt: Floats, questions: int) -> Floats:
    """A row of HEADINGS for each learner. An item that was asked counts as no error."""
    return np.array(list(_errors(model, log, course, irt, questions)), np.float64).reshape(-1, 4)


def _errors(
    model: Model, log: Log, course: Course, irt: Floats, questions: int
) -> Iterator[tuple[float, ...]]:
    layout = layout_of(course)
    for scores, (_, answers) in zip(
        exam_scores(log, course), answers_by_learner(log, course), strict=True
    ):
        if not answers:
            continue
        given = {answer.item: answer for answer in reversed(answers)}
        knowledge, left, asked = Knowledge(course, model), ~np.isnan(scores), list[int]()
        while len(asked) < questions:
            if (item := (knowledge.sitting or knowledge.new_sitting(1)).next_item(left)) is None:
                break
            knowledge.apply(replace(given[layout.items[item]], at=0.0, placement=1))
            left[item] = False
            asked.append(item)
        rest = np.flatnonzero(left)
        ours = knowledge.chances(rest, layout.difficulty[rest], 0.0)
        share = (scores[asked].sum() + 2.0) / (len(asked) + 4.0)
        squares = [np.square(scores[rest] - guess).sum() for guess in (ours, share)]
        squares.append(_adaptive_test(irt, scores, len(asked)))
        yield len(asked), *(total / len(given) for total in squares)


def _adaptive_test(irt: Floats, scores: Floats, questions: int) -> float:
    """It asks for the most Fisher information on ability. Gives the squared error on the rest."""
    weights, left = np.exp(-(ABILITIES**2) / 2), ~np.isnan(scores)
    information = np.gradient(irt, ABILITIES, axis=1) ** 2 / (irt * (1.0 - irt)).clip(1e-12)
    for _ in range(questions):
        item = np.where(left, information @ weights, -1.0).argmax()
        weights = weights * irt[item] ** scores[item] * (1.0 - irt[item]) ** (1.0 - scores[item])
        left[item] = False
    return float(np.square(scores - irt @ weights / weights.sum())[left].sum())
