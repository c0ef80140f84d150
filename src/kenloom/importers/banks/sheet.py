"""A spreadsheet with a question in each row."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media
from kenloom.authoring.names import column_name
from kenloom.importers.banks import keys
from kenloom.importers.banks.question import ESSAY, BankQuestion, Unsupported
from kenloom.importers.banks.text import Text
from kenloom.tables.reading import Table

_COLUMNS = {
    "id": r"(question |item )?id|name|title",
    "prompt": r"questions?( text)?|prompt|stem",
    "answer": r"(correct|right)( answers?| options?| choices?)?|answers?( key)?|key",
    "wrong": r"(wrong|incorrect)( answers?| options?)? ?\d*|distractors? ?\d*",
    "options": r"options|choices",
    "option": r"(option|choice|answer) ?([a-j]|\d+)|[a-j]",
    "type": r"(question )?type|kind",
    "concept": r"concepts?|topics?|skills?|category",
    "tags": r"tags?",
    "tolerance": r"tolerance",
    "hint": r"hints? ?\d*",
    "solution": r"solution|explanation|feedback|rationale",
    "difficulty": r"difficulty",
}
_TYPES = {
    "text": r"text|short answer|fill in the blanks?",
    "number": r"number|numeric(al)?",
    "expression": r"expression",
    "equation": r"equation",
    "order": r"order(ing)?",
    "matching": r"match(ing)?",
    "essay": r"essay|open( ended)?",
}
_LEVELS = {"easy": "0.25", "medium": "0.5", "hard": "0.75"}
_TRUTHS = {"true": "true", "false": "false", "yes": "yes", "no": "no"}
_NUMBER = re.compile(r"[-+−]?(\d+([.,]\d+)*|\.\d+)([eE][-+]?\d+|%|/\d+)?")

Row = dict[str, list[str]]


def is_sheet(header: Sequence[str]) -> bool:
    return {"prompt", "answer"} <= set(map(_role, header))


def read_sheet(table: Table) -> Iterator[BankQuestion]:
    roles = list(map(_role, table.header))
    # An answer of B means the column B, wherever that stands.
    order = sorted(
        range(len(roles)), key=lambda at: roles[at] == "option" and _rank(table.header[at])
    )
    rows: dict[int, Row] = {}
    for line, cells in table.rows():
        if not is_sheet(cells):
            rows[line] = defaultdict(list)
            for at in order:
                rows[line][roles[at]].append(cells[at])
    # Whether an answer of 2 is the option "2" or the second option is for the whole sheet to say.
    picked = [
        (row, a) for row in rows.values() if any(_options(row)) for a in _split(row, "answer")
    ]
    by_text = sum(answer in _options(row) for row, answer in picked)
    by_place = sum(_place(answer, _options(row)) is not None for row, answer in picked)
    unread = [name for name, role in zip(table.header, roles, strict=True) if name and not role]
    for line, row in rows.items():
        concepts = [name.strip() for cell in row["concept"] for name in re.split(r"[;|]", cell)]
        concepts = list(filter(None, concepts))
        path = re.split(r"\s+[>/]\s+", concepts[0])[:20] if len(concepts) == 1 else ()
        yield BankQuestion(
            f"{table.unit} {line}",
            Media({}),
            name=_cell(row, "id"),
            category=tuple(path),
            tags=concepts[:] if concepts[1:] else re.split(r"\s*[;,|]\s*", _cell(row, "tags")),
            notes=[f"The column {name!r} is not read." for name in unread],
        ).fill(partial(_item, row, by_place > by_text))


def _role(name: str) -> str:
    return next((r for r, names in _COLUMNS.items() if re.fullmatch(names, column_name(name))), "")


def _rank(option: str) -> int:
    mark = re.sub(r"option|choice|answer| ", "", column_name(option))
    return int(mark[:9]) if mark.isdecimal() else ord(mark) - ord("a") + 1


def _cell(row: Row, role: str) -> str:
    return next(filter(None, row[role]), "")


def _split(row: Row, role: str) -> list[str]:
    """A cell's entries. A bar within dollars is maths."""
    entries = (e for cell in row[role] for e in re.findall(r"(?:\$[^$\s][^$]*\$|[^|\n])+", cell))
    return list(filter(None, map(str.strip, entries)))


def _options(row: Row) -> list[str]:
    return row["option"] + _split(row, "options")


def _place(answer: str, options: Sequence[str]) -> int | None:
    found = re.fullmatch(r"(?:option |choice )?\(?(?:([a-j])|([0-9]{1,2}))[.)]?", answer.lower())
    place = -1 if not found else ord(found[1]) - ord("a") if found[1] else int(found[2]) - 1
    return place if 0 <= place < len(options) and options[place] else None


def _item(row: Row, by_place: bool, question: BankQuestion) -> Fields:
    text = Text(question)
    written = column_name(_cell(row, "type"))
    kind = next((kind for kind, names in _TYPES.items() if re.fullmatch(names, written)), "")
    if kind == "essay":
        raise Unsupported(ESSAY)
    if not (answers := _split(row, "answer")):
        raise Unsupported("It has no answer.")
    whole = _cell(row, "answer")
    if whole in _options(row):
        answers = [whole]
    elif kind in ("expression", "equation"):  # Here a bar within an entry is an absolute value.
        answers = re.split(r" \| |\n", whole)
    if kind == "order":
        key: Fields = {"order": list(map(text.option, answers))}
    elif kind == "matching":
        pairs = (answer.rpartition("->") for answer in answers + _split(row, "wrong"))
        key = keys.matching_key((text.option(a), text.option(b)) for a, _, b in pairs)
    elif any(_options(row)) or _cell(row, "wrong"):
        key = _choice(row, answers, by_place, text)
    else:
        key = _typed(row, kind, answers)
    return {
        "difficulty": _difficulty(_cell(row, "difficulty"), question),
        "prompt": text.prompt(_cell(row, "prompt")),
        **key,
        "hints": [text.aside(hint) for hint in row["hint"] if hint],
        "solution": "\n\n".join(text.aside(cell) for cell in row["solution"] if cell),
    }


def _choice(row: Row, answers: list[str], by_place: bool, text: Text) -> Fields:
    options = _options(row)
    if not any(options):  # Sorted, so that the right one is not always first.
        options, by_place = sorted(answers + _split(row, "wrong")), False
    folded = [option.casefold() for option in options]

    def find(answer: str) -> int | None:
        place = _place(answer, options)
        if by_place and place is not None:
            return place
        if answer in options:
            return options.index(answer)
        return folded.index(answer.casefold()) if answer.casefold() in folded else place

    if len(answers) == 1 and find(answers[0]) is None:
        answers = re.split(r"\s*[,;]\s*", answers[0])
    if None in (places := list(map(find, answers))):
        raise Unsupported(f"Its answer, {_cell(row, 'answer')[:40]!r}, is not one of its options.")
    right = list(dict.fromkeys(text.option(o) for at, o in enumerate(options) if at in places))
    shown = list(dict.fromkeys(filter(None, map(text.option, options))))
    return {"choices": shown, "answer": right if len(right) > 1 else right[0]}


def _typed(row: Row, kind: str, answers: list[str]) -> Fields:
    if not kind and len(answers) == 1 and answers[0].lower() in _TRUTHS:
        return {"answer": answers[0].lower()}
    if kind != "text" and all(re.fullmatch(r"\$[^$]+\$", answer) for answer in answers):
        answers = [answer[1:-1] for answer in answers]
        if not all(map(_NUMBER.fullmatch, answers)):
            kind = kind or ("equation" if re.search("[=<>]", answers[0]) else "expression")
    kind = kind or ("number" if all(map(_NUMBER.fullmatch, answers)) else "text")
    if kind == "number":
        answers = list(map(_with_point, answers))
    key: Fields = {kind: answers if len(answers) > 1 else answers[0]}
    return key | ({"tolerance": _with_point(_cell(row, "tolerance"))} if kind != "text" else {})


def _with_point(cell: str) -> str:
    if re.fullmatch(r"[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", cell):
        raise Unsupported(f"The comma in {cell!r} could mean two things. Write 1500 or 1.5.")
    return re.sub(r"^([-+−]?\d+),(\d+%?)$", r"\1.\2", cell)


def _difficulty(cell: str, question: BankQuestion) -> str:
    if re.fullmatch(r"0([.,]\d+)?|1[.,]0+|\.\d+", cell):
        return cell.replace(",", ".")
    if cell and cell.lower() not in _LEVELS:
        question.notes.append("A difficulty is easy, medium, hard or a decimal such as 0.3.")
    return _LEVELS.get(cell.lower(), "")
