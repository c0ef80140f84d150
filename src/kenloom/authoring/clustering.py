"""Which concept some texts are most like, and which of the rest belong together."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, ward
from scipy.sparse import csr_array
from scipy.spatial.distance import squareform

from kenloom.authoring.tfidf import counts, phrases, unit_rows

_BLOCK = 500  # Texts compared at once, which bounds the memory.
_SHARPNESS = 15.0
_UNRELATED = 0.15  # The likeness of "none of these".
_SMALLEST_GROUP = 3
_LEAST_COHESION = 0.12
_WARD_CUT = 1.5  # Just over √2, which is how far apart two unrelated texts are.
_MOST_LINKED = 4_000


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
    """Texts that are alike, by Ward linkage: a phrase to name them, their cohesion, and which."""
    holding, names = counts(sorted(phrases(text)) for text in texts)
    _, holders = _column_sums(holding)
    # Of phrases that pick out the same texts, the longest names them best.
    weights = np.array([1 + name.count(" ") / 20 for name in names]) / holders
    for members in sorted(_clusters(vectors), key=len, reverse=True):
        if (size := len(members)) < _SMALLEST_GROUP:
            break
        _, total = _column_sums(vectors[members])
        cohesion = float(total @ total - size) / (size * (size - 1))  # The mean cosine of pairs.
        own, within = _column_sums(holding[members])
        worth = within**2 * weights[own]  # A good name is common in the group, and rare outside.
        if cohesion >= _LEAST_COHESION and worth.any():
            best = own[worth.argmax()]
            weights[best] = 0
            yield names[best], min(cohesion, 1), members


def _column_sums(rows: csr_array) -> tuple[NDArray[np.integer], NDArray[np.floating]]:
    """The columns that these rows use, and their sums."""
    columns, places = np.unique(rows.indices, return_inverse=True)
    return columns, np.bincount(places, rows.data).astype(float)


def _clusters(vectors: csr_array) -> Iterator[list[int]]:
    """Linkage needs every pair's distance, so a very large bank is grouped a run at a time."""
    count = vectors.shape[0]
    for run in np.array_split(np.arange(count), math.ceil(count / _MOST_LINKED)):
        if len(run) >= _SMALLEST_GROUP:
            cosines = squareform((vectors[run] @ vectors[run].T).toarray(), checks=False)
            tree = ward(np.sqrt(np.maximum(2 - 2 * cosines, 0)))
            labels = fcluster(tree, _WARD_CUT, "distance")
            yield from (run[labels == label].tolist() for label in np.unique(labels))
