"""The heat map. A large course opens on groups of concepts, and each group opens on its own."""

from collections.abc import Sequence
from functools import cache, partial
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from django.http import Http404
from django.utils.html import escape
from django.utils.safestring import SafeString

from kenloom.classroom.class_summary import ClassSummary
from kenloom.classroom.learner_summary import LearnerSummary, State
from kenloom.course import Course
from kenloom.language import tr
from kenloom.models.layout import layout_of, once_each
from kenloom.web.common.paging import paged
from kenloom.web.common.regions import regions_of
from kenloom.web.common.tags import ago
from kenloom.web.teacher.findings import Findings, Named

MOST_COLUMNS = 32
_BLANK = -1
_EMPTY_CELL = '<td class="is-not-ready"></td>'
_NO_ANSWERS, _NOT_STARTED = tr("No answers"), tr("Not started")
SLUGS = {state: state.name.lower().replace("_", "-") for state in State}
URGENT_FIRST = (
    State.STUCK,
    State.STRUGGLING,
    State.WORKING,
    State.CLAIMED,
    State.READY,
    State.KNOWN,
    State.NOT_READY,
)


class Strand(NamedTuple):
    title: str
    concepts: list[int]


def heat_map(findings: Findings) -> dict[str, Any]:
    teaching, class_summary = findings.teaching, findings.class_summary
    request, strands = teaching.learning.request, _strands(findings.course)
    leaves, opened = np.flatnonzero(class_summary.is_leaf).tolist(), None
    if (asked := request.GET.get("strand")) is not None:
        if (opened := {str(n): strand for n, strand in enumerate(strands)}.get(asked)) is None:
            raise Http404
        leaves = opened.concepts
    listing, unreached = None, 0
    if len(leaves) <= MOST_COLUMNS:
        columns = [findings.concept(class_summary.layout.concepts[at]) for at in leaves]
        cells, known = (
            _concept_cells(class_summary, leaves),
            class_summary.known[:, leaves].mean(axis=0),
        )
    else:
        seen = ~np.isnan(class_summary.cells["mastery"]).all(axis=0)
        reached = [(n, s) for n, s in enumerate(strands) if n == 0 or seen[s.concepts].any()]
        unreached = len(strands) - len(reached)
        listing = paged(request, reached, MOST_COLUMNS, "heat")
        columns = [Named(s.title, teaching.url(strand=str(n)) + "#heat") for n, s in listing]
        cells = _strand_cells(class_summary, [strand for _, strand in listing])
        known = [class_summary.known[:, strand.concepts].mean() for _, strand in listing]
    order: Sequence[int] = range(len(cells))
    if by_progress := request.GET.get("sort") == "known":
        order = sorted(order, key=class_summary.known_counts.__getitem__)
    total = int(class_summary.is_leaf.sum())
    rows = (
        _row(
            findings.people[n],
            class_summary.summaries[n],
            tr("{known:,} of {total:,}", known=class_summary.known_counts[n], total=total),
            cells[n],
        )
        for n in order
    )
    return {
        "columns": columns,
        "rows": SafeString("".join(rows)),
        "known": [f"{100 * share:.0f}" for share in known],
        "listing": listing,
        "unreached": unreached,
        "opened": opened,
        "by_progress": by_progress,
        "other_order": teaching.url(strand=asked or "", sort="" if by_progress else "known"),
    }


@once_each
def _strands(course: Course) -> list[Strand]:
    number, strands = layout_of(course).concept_number, []
    for region in regions_of(course):
        numbers = [number[concept] for concept in region.concepts]
        pieces = np.array_split(numbers, ceil(len(numbers) / MOST_COLUMNS) or 1)
        for nth, piece in enumerate(pieces, start=1):
            part = tr("{title}, part {number}", title=region.title, number=nth)
            strands.append(Strand(region.title if len(pieces) == 1 else part, piece.tolist()))
    return strands


# Templates are too slow for ten thousand cells.
def _row(who: Named, summary: LearnerSummary, known: str, cells: str) -> str:
    share, last = summary.share_right, summary.last_seen
    right = (
        _NO_ANSWERS
        if share is None
        else tr("{share:.0%} right of {tries:,}", share=share, tries=summary.tries)
    )
    seen = _NOT_STARTED if last is None else ago(last)
    return (
        f'<tr><th scope="row"><a href="{escape(who.url)}">{escape(who.title)}</a></th>{cells}'
        f'<td class="fact">{known}</td><td class="fact">{right}</td>'
        f'<td class="fact">{seen}</td></tr>'
    )


def _concept_cells(class_summary: ClassSummary, concepts: list[int]) -> list[str]:
    states = class_summary.state[:, concepts].tolist()
    mastery = np.rint(100 * class_summary.mastery[:, concepts])
    figures = np.nan_to_num(mastery, nan=_BLANK).astype(int).tolist()
    cell = cache(partial(_concept_cell, [escape(state.word) for state in State]))
    return ["".join(map(cell, *row)) for row in zip(states, figures, strict=True)]


def _concept_cell(words: Sequence[str], state: State, mastery: int) -> str:
    look = f"shade-{min(mastery // 30, 2)}" if state == State.WORKING else f"is-{SLUGS[state]}"
    figure = "" if mastery == _BLANK else mastery
    is_empty = state == State.NOT_READY and mastery == _BLANK
    return _EMPTY_CELL if is_empty else _named_cell(look, figure, words[state])


def _strand_cells(class_summary: ClassSummary, strands: list[Strand]) -> list[str]:
    """The share known, marked where the learner is stuck, and blank where nothing is seen."""
    shares, stuck = [], []
    for strand in strands:
        share = np.rint(100 * class_summary.known[:, strand.concepts].mean(axis=1)).astype(int)
        unseen = np.isnan(class_summary.cells["mastery"][:, strand.concepts]).all(axis=1)
        shares.append(np.where(unseen, _BLANK, share))
        stuck.append((class_summary.state[:, strand.concepts] == State.STUCK).any(axis=1))
    rows = zip(np.transpose(shares).tolist(), np.transpose(stuck).tolist(), strict=True)
    cell = cache(_strand_cell)  # For this page only, since it holds words.
    return ["".join(map(cell, *row)) for row in rows]


def _strand_cell(share: int, stuck: bool) -> str:
    if share == _BLANK:
        return _EMPTY_CELL
    shade = f"shade-{min(share // 20, 4)}"
    if stuck:
        return _named_cell(f"{shade} snag", share, escape(tr("Stuck on one")))
    return f'<td class="{shade}">{share}</td>'


def _named_cell(look: str, figure: int | str, word: str) -> str:
    """The word is there for a pointer and for a screen reader, which may skip a title."""
    return f'<td class="{look}" title="{word}">{figure}<span class="unseen"> {word}</span></td>'
