"""Texts as vectors of their words and of the shapes of their maths, weighted by TF-IDF."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array, diags_array

_MARKUP = re.compile(r"\]\([^()\s]*\)|</?[A-Za-z][^<>]*>|https?://\S+")
_MATHS = re.compile(r"\$\$?([^$]+)\$")
# Scripts without spaces give a character at a time, which pairs then join up.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_]{2,}")
_SYMBOL = re.compile(r"\\[A-Za-z]+|\d+(?:\.\d+)?|[^\s{}]")
_STEM = 6
_SHAPE = 3
_LONGEST_PHRASE = 3
_FILLERS = frozenset(
    """about above after also answer any are been before below best between both but calculate
    can choose correct could describe determine does each evaluate example exercise
    exercises false find following for from give given has have here how indicate into its
    let many more most much must not one only other question select should solve some
    statement statements such than that the their them then there these they this those true
    two type use used using value was were what when where which while who whose why will
    with would write you your""".split()  # noqa: SIM905
)


def terms(markdown: str) -> list[str]:
    text = _MARKUP.sub(" ", markdown)
    stems = [word[:_STEM].rstrip("s") for word in _WORD.findall(_MATHS.sub(" ", text).casefold())]
    found = stems + [f"{a} {b}" for a, b in pairwise(stems)]
    for formula in _MATHS.findall(text):
        shape = ["$", *map(_shape, _SYMBOL.findall(re.sub(r"\\left|\\right", "", formula))), "$"]
        runs = (shape[at : at + n] for n in range(1, _SHAPE + 1) for at in range(len(shape)))
        found += {"$" + "".join(run) for run in runs}
    return found


def phrases(markdown: str) -> set[str]:
    """The runs of words that could name a topic."""
    found = set()
    for clause in re.split(r"[^\w -]", _MATHS.sub(".", _MARKUP.sub(".", markdown)).lower()):
        words = clause.split()
        telling = [len(w) > 3 and w.replace("-", "").isalpha() and w not in _FILLERS for w in words]
        for start in range(len(words)):
            for end in range(start, min(start + _LONGEST_PHRASE, len(words))):
                if telling[start] and telling[end]:
                    found.add(" ".join(words[start : end + 1]))
    return found


def counts(documents: Iterable[Iterable[str]]) -> tuple[csr_array, list[str]]:
    """How often each document (row) has each term (column), and the terms."""
    columns: dict[str, int] = {}
    places: list[int] = []
    amounts: list[int] = []
    ends = [0]
    for document in documents:
        tally = Counter(document)
        places += [columns.setdefault(term, len(columns)) for term in tally]
        amounts += tally.values()
        ends.append(len(places))
    parts = np.array(amounts, float), np.array(places, int), np.array(ends)
    return csr_array(parts, shape=(len(ends) - 1, len(columns))), list(columns)


def vectors(texts: Sequence[str]) -> csr_array:
    """A row of length 1 for each text."""
    matrix, _ = counts(map(terms, texts))
    holders = np.bincount(matrix.indices, minlength=matrix.shape[1])
    rarity = np.log((len(texts) + 1) / (holders + 0.5))
    matrix.data = (1 + np.log(matrix.data)) * rarity[matrix.indices]
    return unit_rows(matrix)


def unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, 1e-12)) @ matrix)


def _shape(symbol: str) -> str:
    if symbol[0].isdigit():
        return "0.0" if "." in symbol else "0"
    return "x" if symbol.isalpha() else symbol
