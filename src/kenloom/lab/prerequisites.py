"""Prerequisites suggested from a log, by the three tests of Desmarais and Maluf's POKS."""

from typing import Literal, NamedTuple

import numpy as np
from scipy.special import betainc, chdtrc

from kenloom.compiled import Flags, Floats
from kenloom.errors import KenloomError, unknown
from kenloom.events import share
from kenloom.logs import Log, Source, read_log

MOST_UNITS = 5_000
LEARNERS_PER_BATCH = 2_000


class Suggestion(NamedTuple):
    concept: str
    prerequisite: str
    strength: float
    """The share of the exceptions to be expected by chance that did not occur: Loevinger's H."""
    forward: float
    """P(has the prerequisite | has the concept)."""
    backward: float
    """P(lacks the concept | lacks the prerequisite)."""
    learners: int
    """How many answered on both."""


def suggest_prerequisites(
    log: Source | Log,
    *,
    between: Literal["concepts", "items"] = "concepts",
    mastery: float = 0.6,
    confidence: float = 0.8,
    significance: float = 0.05,
    implied: bool = False,
) -> list[Suggestion]:
    """Strongest first, and never in a cycle.

    A learner has a concept when their mean score on it reaches `mastery`. Both `forward` and
    `backward` must be above `confidence`, and the two concepts must be associated, all at the
    level `significance`. `implied` keeps the links that follow from chains of others.
    """
    if between not in ("concepts", "items"):
        raise unknown("kind of unit", between, ("concepts", "items"))
    mastery, confidence = share("mastery", mastery), share("confidence", confidence)
    significance, answers = share("significance", significance), read_log(log)
    names = answers.concept_ids if between == "concepts" else answers.item_ids
    if not 2 <= len(names) <= MOST_UNITS:
        raise KenloomError(
            f"Prerequisites are found among 2 to {MOST_UNITS:,} {between}, and the log has "
            f"{len(names):,}."
        )
    both, exceptions, neither = _pair_counts(answers, between, len(names), mastery)
    only_prerequisite = exceptions.T
    learners = both + exceptions + only_prerequisite + neither
    has, lacks = both + exceptions, neither + exceptions

    with np.errstate(divide="ignore", invalid="ignore"):
        strength = 1.0 - exceptions * learners / (has * lacks)
        excess = both * neither - exceptions * only_prerequisite
        chi_square = learners * excess**2 / (has * has.T * lacks * lacks.T)
    linked = (excess > 0.0) & (chdtrc(1, chi_square) < significance)
    for agreeing in (both, neither):
        # The chance of so few exceptions, were the rule to hold only `confidence` of the time.
        linked &= betainc(agreeing.clip(min=1.0), exceptions + 1.0, confidence) < significance
    # Of two that imply each other, the commoner is the prerequisite.
    linked &= exceptions < only_prerequisite
    return [
        Suggestion(
            names[pair[0]],
            names[pair[1]],
            float(strength[pair]),
            float(both[pair] / has[pair]),
            float(neither[pair] / lacks[pair]),
            int(learners[pair]),
        )
        for pair in _acyclic(linked, strength, implied)
    ]


def _pair_counts(log: Log, between: str, count: int, mastery: float) -> Floats:
    """By (a, b): the learners who have both, who have a but lack b, and who lack both."""
    counts = np.zeros((3, count, count))
    for first in range(0, len(log.learner_ids), LEARNERS_PER_BATCH):
        last = min(first + LEARNERS_PER_BATCH, len(log.learner_ids))
        batch = log.of_learners(np.arange(first, last))
        rows, units = batch.tags() if between == "concepts" else (np.arange(len(batch)), batch.item)
        cells, shape = batch.learner[rows].astype(np.int64) * count + units, (last - first, count)
        tried = np.bincount(cells, None, shape[0] * count).reshape(shape)
        scored = np.bincount(cells, batch.correct[rows], shape[0] * count).reshape(shape)
        has = (tried > 0) & (scored / tried.clip(min=1) >= mastery)
        yes, no = has.astype(np.float32), ((tried > 0) & ~has).astype(np.float32)
        counts += np.array([yes.T @ yes, yes.T @ no, no.T @ no])
    return counts


def _acyclic(linked: Flags, strength: Floats, implied: bool) -> list[tuple[int, int]]:
    """The links, strongest first, without any that would close a cycle."""
    reaches, kept = np.eye(len(linked), dtype=np.bool_), []
    for concept, needed in np.argwhere(linked)[np.argsort(-strength[linked], stable=True)].tolist():
        if not reaches[needed, concept]:
            kept.append((concept, needed))
            if not reaches[concept, needed]:
                reaches[reaches[:, concept]] |= reaches[needed]
    # A direct link has only its own two ends on the way.
    return [(c, p) for c, p in kept if implied or (reaches[c] & reaches[:, p]).sum() == 2]
