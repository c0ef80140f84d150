"""A file of statements as a table of answers, for the commands that work on a log."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import polars as pl

from kenloom.course.content import DEFAULT_DIFFICULTY, Course, Item
from kenloom.errors import KenloomError, counted
from kenloom.web.xapi import evidence
from kenloom.web.xapi.importing import statements_in


def answers_in_file(path: Path, course: Course | None) -> tuple[pl.DataFrame, str]:
    """The results that are evidence, and a note of what was left out.

    An activity that is none of the course's items is an item named by its address.
    """
    faults: list[str] = []
    statements = dict(statements_in(path, faults))
    voided = {statement.voids for statement in statements.values()}
    items = evidence.items_by_activity(course) if course else {}
    told, verbs = defaultdict(list), dict[object, str]()
    for name, statement in statements.items():
        if name in voided or (score := evidence.score_of(statement)) is None:
            continue
        learner, activity = evidence.learner_of(statement.actor), evidence.activity_of(statement)
        at = statement.timestamp.timestamp() if statement.timestamp else 0.0
        # H5P reports one result under two verbs. The first counts.
        if verbs.setdefault((learner, activity, at, score), statement.verb.id) == statement.verb.id:
            answer = evidence.answer_in(statement, name, items.get(activity, activity), score, at)
            told[learner].append((answer, statement))
    hosted = {a.item: Item(a.item, (), DEFAULT_DIFFICULTY) for own in told.values() for a, _ in own}
    course = course or Course("log", "", {})
    course = replace(course, items={**hosted, **course.items})
    rows = [
        (learner, answer.item, counts.score, answer.at or None)
        for learner, own in told.items()
        for answer in evidence.with_retries(course, (), own)
        if (counts := answer.evidence)
    ]
    note = f"{path} has {counted(len(statements), 'statement')}, and {len(rows):,} are answers."
    if faults:
        note += f" Skipped {len(faults):,} faulty, such as: {faults[0]}"
    if not rows:
        raise KenloomError(note)
    schema = {"learner": pl.String, "item": pl.String, "correct": pl.Float64, "time": pl.Float64}
    return pl.DataFrame(rows, schema, orient="row"), note
