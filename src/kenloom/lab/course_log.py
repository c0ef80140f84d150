"""Logs that know their course: made from its learners' events, or matched up with it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np
import polars as pl

from kenloom.course.content import DEFAULT_DIFFICULTY, Concept, Course, Item
from kenloom.errors import KenloomError
from kenloom.events import Answer, Event
from kenloom.logs import Log, read_log
from kenloom.logs.log import Presented
from kenloom.models.fitted import UNSEEN, find
from kenloom.models.layout import layout_of, lists

UNTAGGED = "(no concept)"


def with_course(log: Log, course: Course) -> Log:
    """The log with the course's tags, difficulties and guesses, for the items that it has."""
    layout = layout_of(course)
    places = find(log.item_ids, layout.items)
    if (places == UNSEEN).all():
        raise KenloomError(
            f"None of the log's items, such as {log.item_ids[0]!r}, is in the course {course.id!r}."
        )
    presented = Presented(
        np.append(layout.difficulty, DEFAULT_DIFFICULTY)[places][log.item],
        np.append(layout.guess, 0.0)[places],
        np.append(layout.generated, False)[places],
    )
    logged = log.combinations
    tagged = [tuple(sorted(item.concepts)) for item in course.counted_items.values()]
    each = np.where(places[log.item] == UNSEEN, log.combination, len(logged) + places[log.item])
    used, each = np.unique(each, return_inverse=True)
    every = logged + tagged
    named = [every[n] for n in used.tolist()]
    combinations = list(dict.fromkeys(named))
    concepts = list(dict.fromkeys(concept for names in combinations for concept in names))
    members = lists(combinations, {concept: n for n, concept in enumerate(concepts)})
    return replace(
        log,
        concept_ids=concepts,
        combination=find(named, combinations)[each].astype(np.int32),
        combination_starts=members.starts,
        combination_concepts=members.members.astype(np.int32),
        presented=presented,
    )


def log_of_events(course: Course, events: Mapping[str, Iterable[Event]]) -> Log:
    """Each learner's answers that are evidence, on items that the course still has."""
    answers = [
        (learner, evidence)
        for learner, own in events.items()
        for event in own
        if isinstance(event, Answer)
        and event.item in course.counted_items
        and (evidence := event.evidence)
    ]
    if not answers:
        raise KenloomError(f"Nobody has answered anything in the course {course.id!r} yet.")
    rows = [(learner, answer.item, answer.score, float(answer.at)) for learner, answer in answers]
    frame = pl.DataFrame(rows, schema=["learner", "item", "correct", "time"], orient="row")
    log = with_course(read_log(frame), course)
    assert log.presented is not None
    shown = np.array([answer.difficulty for _, answer in answers], np.float64)[log.source_row]
    difficulty = np.where(np.isnan(shown), log.presented.difficulty, shown)
    return replace(log, presented=log.presented._replace(difficulty=difficulty))


def answers_by_learner(log: Log, course: Course) -> Iterator[tuple[str, list[Answer]]]:
    """The reverse of `log_of_events`: each learner's answers to the items that the course has."""
    shown = log.presented.difficulty if log.presented else np.full(len(log), None)
    for learner, (first, end) in zip(log.learner_ids, pairwise(log.starts.tolist()), strict=True):
        columns = (
            column[first:end].tolist() for column in (log.item, log.correct, log.time, shown)
        )
        yield (
            learner,
            [
                Answer(
                    id=str(n), at=at, item=log.item_ids[item], score=score, difficulty=difficulty
                )
                for n, (item, score, at, difficulty) in enumerate(zip(*columns, strict=True))
                if log.item_ids[item] in course.counted_items
            ],
        )


def with_fixed_tags(log: Log) -> Log:
    """The log with a new item for each further way in which one is tagged.

    A course's item has one set of concepts, but a log may tag it differently from row to row.
    The commonest tagging keeps the item's name.
    """
    combinations = log.combinations
    pairs = log.item.astype(np.int64) * len(combinations) + log.combination
    pairs, pair_of_row, counts = np.unique(pairs, return_inverse=True, return_counts=True)
    codes, names, named = np.empty(len(pairs), np.int32), list(log.item_ids), set[int]()
    for place in np.argsort(-counts, kind="stable").tolist():
        item, combination = divmod(int(pairs[place]), len(combinations))
        codes[place] = len(names) if item in named else item
        if item in named:
            names.append(f"{names[item]} ({'~'.join(combinations[combination])})")
        named.add(item)
    return replace(log, item_ids=names, item=codes[pair_of_row])


def course_of(*logs: Log) -> Course:
    """A course with just the logs' concepts and items, and no prerequisites."""
    items = {}
    for log in logs:
        combinations = log.combinations
        for item, n in dict(zip(log.item.tolist(), log.combination.tolist(), strict=True)).items():
            name = log.item_ids[item]
            items[name] = Item(name, combinations[n], DEFAULT_DIFFICULTY)
    concepts = {name: Concept(name, name) for log in logs for name in log.concept_ids}
    return Course("log", "The log's course", concepts, items)


def course_for(log: Log, course: Course | None) -> Course:
    """A course in which every answer of the log counts: this one, with whatever it lacks."""
    own = course_of(log)
    base = course or replace(own, items={})
    lacking = {
        name: replace(item, concepts=item.concepts or (UNTAGGED,))
        for name, item in own.items.items()
        if name not in base.counted_items
    }
    if not lacking:
        return base
    tags = {tag: Concept(tag, tag) for item in lacking.values() for tag in item.concepts}
    return replace(base, concepts={**tags, **base.concepts}, items={**base.items, **lacking})
