"""What each column of an imported table holds, by its heading or else by the caller's word."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np
import polars as pl

from kenloom.errors import unknown
from kenloom.importers.queries import ROWS_SHOWN, Query, Replies, Unclear, reply_to
from kenloom.language import tr
from kenloom.tables.headings import fold
from kenloom.tables.reading import Table

MOST_ASKED = 50  # columns

ROLES = {
    "question": tr("The question"),
    "answer": tr("The right answer"),
    "option": tr("An option"),
    "options": tr("All the options"),
    "wrong": tr("A wrong answer"),
    "concept": tr("The concept"),
    "prerequisite": tr("The concept's prerequisite"),
    "explanation": tr("An explanation"),
    "hint": tr("A hint"),
    "tags": tr("Tags"),
    "difficulty": tr("The difficulty"),
    "tolerance": tr("The tolerance"),
    "type": tr("The type of question"),
    "id": tr("The question's id"),
    "ignore": tr("Nothing to import"),
}
_HEADINGS = {
    "id": r"(question|item)?id|name|title",
    "question": r"questions?(text)?|prompt|stem",
    "answer": r"(correct|right)(answers?|options?|choices?)?|answers?(key)?|key",
    "wrong": r"(wrong|incorrect)(answers?|options?)?\d*|distractors?\d*",
    "options": r"options|choices",
    "option": r"(option|choice|answer)([a-j]|\d+)|[a-j]",
    "type": r"(question)?type|kind",
    "concept": r"concepts?(id)?|topics?|skills?|category",
    "prerequisite": r"prereq(uisite)?s?(id|\d+)?|requires",
    "tags": r"tags?",
    "tolerance": r"tolerance",
    "hint": r"hints?\d*",
    "explanation": r"solution|explanation|feedback|rationale",
    "difficulty": r"difficulty",
}
# Parts of headings in other words and languages. They are only ever suggested.
_LIKELY = {
    "wrong": r"errad|err[oó]ne|incorre|falsch|fausse|mauvaise|sbagliat|errat|fout|distra",
    "answer": r"corre[ct]|richtig|bonne|giust|juist|lösung|gabarito|^(back|definition)$",
    "option": r"op[çct]|opzion|alternativ|choix|auswahl|(resp|répon|antwo|rispos).*\d$",
    "question": r"pregunta|pergunta|questão|enunciado|frage|domanda|vraag|fråga|^(front|term)$",
    "prerequisite": r"requisit|prérequis|voraussetz",
    "concept": r"tema|thema|thème|conce[ipt]|konzept|argomento|onderwerp",
    "explanation": r"explica|erklärung|spiegazion|uitleg",
    "hint": r"pista|dica|hinweis|indice",
}
_ANY_ANSWER = r"respuesta|resposta|réponse|antwo|risposta|svar"
_FIRST_ROW = Query(
    "first row",
    tr("What is the first row?"),
    {"headings": tr("Headings"), "data": tr("A question or concept")},
)


def role_of(heading: str) -> str:
    # "Question #" and "% correct" are not the question and its answer.
    name = fold(re.sub("[#%]", "no", heading))
    return next((role for role, names in _HEADINGS.items() if re.fullmatch(names, name)), "")


def is_sheet(header: Sequence[str]) -> bool:
    return {"question", "answer"} <= set(map(role_of, header))


def is_graph(header: Sequence[str]) -> bool:
    return {"concept", "prerequisite"} <= set(map(role_of, header))


def check_named(tables: Sequence[Table], replies: Replies) -> None:
    """A reply about a column that is not there is a slip."""
    known = [name for table in tables for pair in _query_names(table) for name in pair]
    for name in replies.keys() - set(known):
        if name.startswith("column "):
            raise unknown(tr("column"), name[7:], (each[7:] for each in known))


def renamed(table: Table, replies: Replies) -> Table:
    """The table under the usual headings, where the caller has said what its columns hold."""
    header = list(table.header)
    for at, names in enumerate(_query_names(table)):
        replied = (reply_to(_query(name), replies) for name in names)
        role = next(filter(None, replied), "")
        if role and role != role_of(header[at]):
            header[at] = {"ignore": "", "option": f"option {at + 1}"}.get(role, role)
    if reply_to(_FIRST_ROW, replies) != "data" or _has_headings(table):
        return replace(table, header=header)
    columns = {
        at: pl.concat([pl.Series([table.header[at]]), cells.cast(pl.String)])
        for at, cells in table.columns.items()
    }
    lines = np.concatenate([[table.header_line], table.lines])
    return replace(table, header=header, columns=columns, lines=lines)


def is_understood(table: Table, replies: Replies) -> bool:
    """`table` is as the file has it. Its rows are then questions, or else prerequisites."""
    if not _has_headings(table) and not reply_to(_FIRST_ROW, replies):
        return False
    named = renamed(table, replies)
    roles = list(map(role_of, named.header))
    unread = any(name and not role for name, role in zip(named.header, roles, strict=True))
    if not is_sheet(named.header):
        return is_graph(named.header) or ("question" in roles and not unread)
    if not unread or {"option", "options", "wrong"} & set(roles):
        return True
    # Answers such as B, with no options in sight, mean that other columns hold them.
    answers = named.columns[roles.index("answer")].cast(pl.String).drop_nulls()
    return answers.is_empty() or not answers.str.contains("^[A-Fa-f]$").all()


def ask_about(table: Table, replies: Replies) -> Unclear:
    queries = [] if _has_headings(table) else [_FIRST_ROW]
    for heading, (name, _) in islice(
        zip(table.header, _query_names(table), strict=True), MOST_ASKED
    ):
        likely = replies.get(name) or role_of(heading) or _likely_role(heading)
        queries.append(_query(name, likely))
    return Unclear(
        tr(
            "{source} does not have the usual headings, such as “question” and “answer”, or "
            "“concept” and “prerequisite”. Say what its columns hold.",
            source=table.source,
        ),
        queries,
        [table.header, *(cells for _, cells in islice(table.rows(), ROWS_SHOWN))],
    )


def _query(name: str, suggested: str = "") -> Query:
    column = name.removeprefix("column ")
    return Query(name, tr("What is in column {column}?", column=column), ROLES, suggested)


def _query_names(table: Table) -> list[tuple[str, str]]:
    """A column goes by its heading where it has one of its own, and always by its number."""
    headed, header = _has_headings(table), table.header[:MOST_ASKED]
    own = (h if h and headed and header.count(h) == 1 and not h.isdigit() else "" for h in header)
    return [(f"column {name or at}", f"column {at}") for at, name in enumerate(own, 1)]


def _has_headings(table: Table) -> bool:
    """A lone letter or a sentence may be part of a question, so neither shows it."""
    short = (h for h in table.header if 1 < len(h) < 30 and not h.endswith("?"))
    roles = {role_of(heading) or _likely_role(heading) for heading in short}
    return "question" in roles or {"concept", "prerequisite"} <= roles


def _likely_role(heading: str) -> str:
    words = [*_LIKELY.items(), ("answer", _ANY_ANSWER)]
    return next((role for role, part in words if re.search(part, fold(heading))), "")
