"""Which concept some texts are most like, and which of the rest belong together."""

import heapq
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array

from kenloom.authoring.tfidf import counts, phrases, unit_rows

_BLOCK = 500  # Texts compared at once, which bounds the memory.
_SHARPNESS = 15.0
_UNRELATED = 0.15  # The likeness of "none of these".
_SMALLEST_GROUP = 3
_LEAST_COHESION = 0.12


def nearest(
    texts: csr_array, examples: csr_array, members: Sequence[Sequence[int]]
) -> Iterator[tuple[int, float, int]]:
    """For each text: its likeliest concept, how sure that is, and its closest example there.

    `members` has each concept's rows of `examples`. A text's likeness to a concept is the mean
    of its cosines with the concept's centre and with its closest example.
    """
    rows, sizes = np.concatenate(members), np.array([len(own) for own in members])
    bounds = np.concatenate([[0], sizes.cumsum()])
    belonging = csr_array((np.ones(len(rows)), rows, bounds), (len(members), examples.shape[0]))
    centres, grouped = unit_rows(belonging @ examples).T.tocsr(), examples[rows].T.tocsr()
    for start in range(0, texts.shape[0], _BLOCK):
        block = texts[start : start + _BLOCK]
        cosines = (block @ grouped).toarray()
        closest = np.maximum.reduceat(cosines, bounds[:-1], axis=1)
        odds = np.exp(_SHARPNESS * ((closest + (block @ centres).toarray()) / 2 - _UNRELATED))
        for at, best in enumerate(odds.argmax(axis=1)):
            example = members[best][cosines[at, bounds[best] : bounds[best + 1]].argmax()]
            yield int(best), float(odds[at, best] / (1 + odds[at].sum())), example


def groups(texts: Sequence[str], vectors: csr_array) -> Iterator[tuple[str, float, list[int]]]:
    """Texts that share a phrase and are otherwise alike: the phrase, their cohesion, and which."""
    holding, names = counts(sorted(phrases(text)) for text in texts)
    holders = holding.T.tocsr()
    free = np.ones(len(texts), bool)

    def measured(phrase: int) -> tuple[float, float, list[int]]:
        own = holders.indices[holders.indptr[phrase] : holders.indptr[phrase + 1]]
        if (size := len(own := own[free[own]])) < _SMALLEST_GROUP:
            return 0, 0, []
        rows = vectors[own]
        total = np.bincount(rows.indices, rows.data)
        cohesion = float(total @ total - size) / (size * (size - 1))  # The mean cosine of pairs.
        # Of phrases that pick out the same texts, the longest names them best.
        worth = cohesion * size**0.75 * (1 + names[phrase].count(" ") / 20)
        return worth, cohesion, own.tolist()

    common = np.flatnonzero(np.diff(holders.indptr) >= _SMALLEST_GROUP)
    queue = sorted((-measured(phrase)[0], phrase) for phrase in common.tolist())
    while queue:
        promised, phrase = heapq.heappop(queue)
        worth, cohesion, own = measured(phrase)
        if cohesion < _LEAST_COHESION:
            continue
        if worth < -promised:  # Some of its texts have been taken since.
            heapq.heappush(queue, (-worth, phrase))
        else:
            free[own] = False
            yield names[phrase], min(cohesion, 1), own
