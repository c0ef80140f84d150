"""From a source to a log, in two steps: recognise its layout, then code its answers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from kenloom.errors import KenloomError, lookalikes
from kenloom.logs.answers import Answers
from kenloom.logs.headers import (
    USUAL_NAMES,
    Columns,
    Layout,
    Plan,
    check_roles,
    is_header,
    kc_models,
    plan_for,
)
from kenloom.logs.log import Log, code_answers
from kenloom.logs.long_layouts import read_long
from kenloom.logs.q_matrix import QSource, read_q_matrix
from kenloom.logs.report import Report, listed
from kenloom.logs.sequences import from_pykt, is_pykt
from kenloom.logs.sources import FRAME, Source, table_of
from kenloom.logs.wide_layouts import read_matrix, read_moodle
from kenloom.tables.reading import Table


def read_log(
    source: Source | Log, *, columns: Columns | None = None, q_matrix: QSource | None = None
) -> Log:
    """Read answers from a file, a folder of Parquet parts, or a pandas or polars frame.

    `columns` gives the source's own names for any of learner, item, concepts, correct, time and
    order, and under "dates" may say "day-first" or "month-first".
    `q_matrix` gives each item's concepts. The log's `report` says what was left out.
    """
    if isinstance(source, Log):
        return source
    answers, report = read_answers(source, columns=columns, q_matrix=q_matrix)
    if not report.answers_kept:
        raise KenloomError(f"The log has no answers. {replace(report, notes=())}")
    return code_answers(answers, report)


def read_answers(
    source: Source, *, columns: Columns | None = None, q_matrix: QSource | None = None
) -> tuple[Answers, Report]:
    """The answers of any layout in the plain one, in input order. There may be none."""
    names = columns or {}
    check_roles(names)
    tags = None if q_matrix is None else read_q_matrix(q_matrix)

    def wanted(header: Sequence[str]) -> Iterable[int]:
        if is_pykt(header):
            return range(len(header))
        try:
            plan = plan_for(header, names)
        except KenloomError as error:
            where = FRAME if hasattr(type(source), "columns") else source
            raise KenloomError(f"{where}: {error}") from None
        return range(len(header)) if plan.is_wide else {*plan.roles.values(), *plan.concepts}

    table = table_of(source, lambda row: is_pykt(row) or is_header(row, names), wanted)
    if is_pykt(table.header):
        table = from_pykt(table)
    plan = plan_for(table.header, names)
    if plan.layout == Layout.MOODLE:
        answers, tally = read_moodle(table, plan)
    elif plan.layout == Layout.MATRIX:
        answers, tally = read_matrix(table, plan, set(tags.items if tags else ()))
    else:
        answers, tally = read_long(table, plan)

    if tags is not None:
        if answers.item is None:
            raise KenloomError(f"{table.source} has no item column for the Q-matrix to match.")
        answers = replace(answers, concepts=tags.concepts_of(answers.item, plan.is_wide, tally))

    places = {**plan.roles, "concepts": plan.concepts[0]} if plan.concepts else plan.roles
    used = {role: table.header[places[role]] for role in USUAL_NAMES if role in places}
    renamed = [f"{role} is {name!r}" for role, name in used.items() if name != role]
    notes = [f"Columns: {', '.join(renamed)}."] if renamed else []
    notes += _unread(table, plan, answers)
    rows_read, unit = len(table), table.unit
    models = tuple(table.header[at[0]] for at in kc_models(table.header).values())
    del table  # a large log's cells would otherwise sit beside two copies of its answers

    answers = answers.take(tally.kept)
    notes += [*tally.notes, *_gaps(answers), *_slips(answers)]
    kept = len(answers.row)
    report = Report(plan.layout.value, rows_read, kept, tally.skipped, tuple(notes), unit, models)
    return answers, report


def _unread(table: Table, plan: Plan, answers: Answers) -> Iterable[str]:
    """What else the source holds that the user may have meant."""
    header, used = table.header, {*plan.roles.values(), *plan.concepts}
    if table.other_sheets:
        yield f"Only the sheet {table.sheet!r} was read, not {listed(list(table.other_sheets))}."
    if models := [header[at[0]] for at in kc_models(header).values() if at[0] not in used]:
        yield f"Other concept models are {listed(models)}. Pick one with --columns concepts=NAME."
    unused = [name for at, name in enumerate(header) if name and at not in used]
    ordered = answers.time is not None or answers.order is not None
    found = {"concepts": answers.concepts is not None, "time": ordered}
    if unused and not plan.is_wide and (lacking := [role for role in found if not found[role]]):
        yield (
            f"No column was read as {' or '.join(lacking)}. If one of {listed(unused)} is, name it "
            f"with --columns {lacking[0]}=NAME."
        )


def _slips(answers: Answers) -> Iterable[str]:
    sets = answers.concepts.names if answers.concepts else ()
    ids = {
        "concepts": list(dict.fromkeys(chain.from_iterable(sets))),
        "items": answers.item.names if answers.item else [],
        "learners": answers.learner.names,
    }
    for noun, names in ids.items():
        if pairs := lookalikes(names):
            yield f"{pairs[0]}, and are separate {noun}."


def _gaps(answers: Answers) -> Iterable[str]:
    if answers.concepts is None:
        yield "No concepts are given, so every answer counts towards one, 'overall'."
    elif () in answers.concepts.names:
        yield f"Answers with no concept: {(~answers.concepts.where(bool)).sum():,}."
    if answers.item is None or "" in answers.item.names:
        yield "Answers with no item count as one item for each set of concepts."
