"""Statements from a file: a list, a store's reply, or one statement on each line."""

import json
import re
from collections.abc import Iterator
from itertools import islice, tee
from pathlib import Path
from typing import Any

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.files import as_text, read_bytes
from kenloom.web.xapi.comparison import ids_of
from kenloom.web.xapi.receiving import MAX_BATCH, Tally, receive
from kenloom.web.xapi.statements import Statement, read_statement

MAX_FILE = 200_000_000
_VALUE = re.compile(r"\S")


def import_file(path: Path, course: Course) -> Tally:
    """A faulty statement is skipped with its reason. Importing again adds only what is new."""
    total = Tally()
    pairs = statements_in(path, total.skipped)
    # In batches, so that a running server is never kept waiting for long.
    while batch := list(islice(pairs, MAX_BATCH)):
        tally = receive(batch, [course], "import", skip_refused=True)
        total.new += tally.new
        total.answers += tally.answers
        total.voided += tally.voided
        total.skipped += tally.skipped
    return total


def statements_in(path: Path, skipped: list[str]) -> Iterator[tuple[str, Statement]]:
    """The sound statements, each with its id. The others' faults are added to `skipped`."""
    entries = [entry for value in _values(path) for entry in _unwrapped(value)]
    if not any(isinstance(entry, dict) and "actor" in entry for entry in entries):
        raise KenloomError(f"{path} holds no xAPI statements.")

    def sound() -> Iterator[Statement]:
        for number, entry in enumerate(entries, start=1):
            try:
                yield read_statement(entry, f"Statement {number}")
            except KenloomError as error:
                skipped.append(str(error))

    statements, again = tee(sound())
    return zip(ids_of(again), statements, strict=True)


def _values(path: Path) -> Iterator[Any]:
    text = as_text(read_bytes(path, MAX_FILE), str(path), keep_line_ends=True)
    end, decoder = 0, json.JSONDecoder()
    try:
        while start := _VALUE.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            yield value
    except json.JSONDecodeError as error:
        raise KenloomError(f"{path}, line {error.lineno}, is not JSON: {error.msg}.") from error
    except RecursionError as error:
        raise KenloomError(f"{path} is nested too deeply.") from error


def _unwrapped(value: Any) -> list[Any]:
    found = value.get("statements", value) if isinstance(value, dict) else value
    entries = found if isinstance(found, list) else [found]
    # Learning Locker's exports wrap each statement in a record.
    return [each.get("statement", each) if isinstance(each, dict) else each for each in entries]
