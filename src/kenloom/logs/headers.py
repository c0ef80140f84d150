"""Which layout a header belongs to, and what each of its columns is for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from kenloom.errors import KenloomError, did_you_mean, unknown
from kenloom.logs.report import listed
from kenloom.tables.headings import find, fold

Columns = Mapping[str, str | None]


class Layout(StrEnum):
    PLAIN = "plain"
    ASSISTMENTS = "ASSISTments"
    STEPS = "DataShop student-step"
    TRANSACTIONS = "DataShop transaction"
    JUNYI = "Junyi"
    RIIID = "Riiid"
    MOODLE = "Moodle grades"
    MATRIX = "learner-by-item"


# The names that each role goes by, best first.
USUAL_NAMES = {
    "learner": "learner, learner id, user id, student id, student, user, anon student id, username",
    "item": "item, item id, problem id, question id, question, problem, problem name",
    "concepts": "concepts, concept, concept id, skill name, skill, skills, skill id, kc, kcs",
    "correct": "correct, is correct, outcome, score",
    "time": "time, timestamp, start time, datetime, date",
    "order": "order id, problem log id, log id",
}
DATASHOP_NAMES = {
    "learner": "anon student id",
    "item": "problem name",
    "step": "step name",
    "sample": "sample name, sample",
}
NAMES = {
    Layout.PLAIN: USUAL_NAMES,
    Layout.ASSISTMENTS: USUAL_NAMES
    # The 2015 set has no skills, but each of its sequences practises one.
    | {"concepts": USUAL_NAMES["concepts"] + ", sequence id", "skill id": "skill id"},
    Layout.JUNYI: USUAL_NAMES
    | {"item": "exercise", "step": "problem type", "concepts": "exercise", "time": "time done"},
    Layout.RIIID: USUAL_NAMES
    | {"item": "content id", "correct": "answered correctly", "lecture": "content type id"},
    Layout.STEPS: DATASHOP_NAMES
    | {
        "correct": "first attempt, correct first attempt",
        "time": "first transaction time, step start time",
        "order": "row",
    },
    Layout.TRANSACTIONS: DATASHOP_NAMES
    | {"correct": "outcome", "time": "time", "attempt": "attempt at step"}
    | {"view": "problem view, problem start time"},
    Layout.MOODLE: {
        "learner": "email address, e-mail-adresse, adresse de courriel, dirección de correo, "
        "username, id number",
        "time": "started on, started",
    },
    Layout.MATRIX: {"learner": USUAL_NAMES["learner"] + ", id, name", "time": USUAL_NAMES["time"]},
}
# pandas and polars add these suffixes where a name repeats.
KC_COLUMN = re.compile(r"kc ?[(（](.+)[)）](?:\.\d+|_duplicated_\d+)?", re.IGNORECASE)
# "Q. 3 /2.00" in English, "F 3 /2,00" in German.
MOODLE_QUESTION = re.compile(r"([^\W\d]{1,2}\.? ?\d+) ?/ ?(\d+(?:[.,]\d+)?)")
DATES, DATE_ORDERS = "dates", ("day-first", "month-first")
HOW_TO_NAME = 'Say which column is which with --columns, or columns={"%s": "its name"}.'


@dataclass(frozen=True)
class Plan:
    layout: Layout
    roles: Mapping[str, int]  # role -> place in the header
    concepts: Sequence[int]  # DataShop spreads an answer's concepts over several columns
    dates: str = ""  # one of DATE_ORDERS, where the user has said

    @property
    def is_wide(self) -> bool:
        return self.layout in (Layout.MOODLE, Layout.MATRIX)


def is_header(row: Sequence[str], columns: Columns) -> bool:
    """Whether a row surely heads a log. A matrix has no names by which to tell."""
    try:
        return plan_for(row, columns).layout != Layout.MATRIX
    except KenloomError:
        return False


def check_roles(columns: Columns) -> None:
    if (order := columns.get(DATES)) and order not in DATE_ORDERS:
        raise KenloomError(f"`{DATES}` can be {' or '.join(DATE_ORDERS)}, but not {order!r}.")
    for role in columns.keys() - {*USUAL_NAMES, DATES}:
        raise KenloomError(
            f"{unknown('role', role, USUAL_NAMES)} The roles are {listed(list(USUAL_NAMES))}."
        )


def plan_for(header: Sequence[str], columns: Columns) -> Plan:
    """Match columns to roles. `columns` overrides the usual names, and None drops a role."""
    dates = columns.get(DATES) or ""
    columns = {role: name for role, name in columns.items() if role != DATES}
    layout = _layout_of(header, columns)
    named = {role: _place_of(header, name) for role, name in columns.items() if name}
    roles = dict(named)
    for role, names in NAMES[layout].items():
        places = [place for place in find(header, names) if place not in named.values()]
        if places and role not in columns:
            if len(places) > 1 and header[places[0]] == header[places[1]]:
                raise KenloomError(f"Two columns are named {header[places[0]]!r}. Rename one.")
            roles[role] = places[0]
    if "concepts" in columns:
        roles.pop("skill id", None)
        if layout == Layout.ASSISTMENTS and fold(columns["concepts"] or "") == "skillid":
            roles["skill id"] = roles["concepts"]  # It may join several.

    concepts = [roles["concepts"]] if "concepts" in roles else []
    if concepts or "concepts" not in columns:
        concepts = _kc_columns(header, concepts) or concepts
    plan = Plan(layout, roles, concepts, dates)
    for role in () if plan.is_wide else ("learner", "correct"):
        if role not in roles:
            raise KenloomError(
                f"There is no column for {role!r} among {listed(list(header))}. "
                + HOW_TO_NAME % role
            )
    return plan


def _layout_of(header: Sequence[str], columns: Columns) -> Layout:
    def has(names: str) -> bool:
        return bool(find(header, names))

    if has("attempt at step"):
        return Layout.TRANSACTIONS
    if has(NAMES[Layout.STEPS]["correct"]) and has("anon student id, step name"):
        return Layout.STEPS
    if has("anon student id") and has("step name") and has("outcome"):
        return Layout.TRANSACTIONS
    if has("exercise") and has("time done"):
        return Layout.JUNYI
    if has("content id") and has("answered correctly"):
        return Layout.RIIID
    if has("user id") and has("skill name, skill id, problem log id, order id, log id"):
        return Layout.ASSISTMENTS
    if not columns.get("correct") and any(MOODLE_QUESTION.fullmatch(n.strip()) for n in header):
        return Layout.MOODLE
    long_only = ("item", "concepts", "correct")
    if len(header) < 3 or any(columns.get(role, has(USUAL_NAMES[role])) for role in long_only):
        return Layout.PLAIN
    return Layout.MATRIX


def _place_of(header: Sequence[str], name: str) -> int:
    if name in header:
        return header.index(name)
    folded = [fold(found) for found in header]
    if folded.count(fold(name)) != 1:
        raise KenloomError(
            f"There is no column {name!r} among {listed(list(header))}.{did_you_mean(name, header)}"
        )
    return folded.index(fold(name))


def kc_models(header: Sequence[str]) -> dict[str, list[int]]:
    """The columns of each DataShop KC model, by its name."""
    models: dict[str, list[int]] = {}
    for place, name in enumerate(header):
        if found := KC_COLUMN.fullmatch(name.strip()):
            models.setdefault(found[1].casefold(), []).append(place)
    return models


def _kc_columns(header: Sequence[str], chosen: list[int]) -> list[int]:
    """Every column of one model: the chosen one, else Default, else the first of the authors'."""
    models = kc_models(header)
    if chosen:
        return next((places for places in models.values() if chosen[0] in places), [])
    # DataShop adds these two to every data set: one concept in all, and one for each step.
    best = min(
        models, key=lambda m: (m != "default", m in ("single-kc", "unique-step")), default=""
    )
    return models.get(best, [])
