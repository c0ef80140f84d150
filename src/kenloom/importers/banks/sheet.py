"""A spreadsheet with a question in each row."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from kenloom.authoring.existing import unlisted
from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media
from kenloom.importers.banks import keys
from kenloom.importers.banks.question import DRAFT, ESSAY, BankQuestion, Unsupported
from kenloom.importers.banks.text import Text
from kenloom.importers.banks.typed_answers import typed_key
from kenloom.importers.columns import is_sheet, role_of
from kenloom.importers.queries import Query, Replies, Unclear, reply_to
from kenloom.language import sentences, tr
from kenloom.tables.headings import fold
from kenloom.tables.reading import Table

_TYPES = {
    "text": r"text|shortanswer|fillintheblanks?",
    "number": r"number|numeric(al)?",
    "expression": r"expression",
    "equation": r"equation",
    "order": r"order(ing)?",
    "matching": r"match(ing)?",
    "essay": r"essay|open(ended)?",
}
_LEVELS = {"easy": "0.25", "medium": "0.5", "hard": "0.75"}
_LOCAL_PICTURE = re.compile(r"""<img\s[^<>]*src=(?!["']?(?:https?:|data:|//))""", re.I)
_DAY_AND_MONTH = re.compile(r"\d\d?-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d")
_MEANING = Query(
    "answers",
    tr("Does an answer such as 2 give the option's place or its text?"),
    {
        "places": tr("Its place: 2 or B is the second option"),
        "values": tr("Its text: the option that reads 2"),
    },
)

Row = dict[str, list[str]]


def read_sheet(table: Table, replies: Replies, *, named: bool = False) -> Iterator[BankQuestion]:
    """With `named`, a question's place names its sheet."""
    roles = list(map(role_of, table.header))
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
    meaning = reply_to(_MEANING, replies) or _meaning(table, list(rows.values()))
    unread = [name for name, role in zip(table.header, roles, strict=True) if name and not role]
    for line, row in rows.items():
        concepts = [name.strip() for cell in row["concept"] for name in re.split(r"[;|]", cell)]
        concepts = list(filter(None, concepts))
        path = re.split(r"\s+[>/]\s+", concepts[0])[:20] if len(concepts) == 1 else ()
        yield BankQuestion(
            sentences(table.sheet * named, table.place(line), between=", "),
            Media({}),
            name=_cell(row, "id"),
            category=tuple(path),
            tags=concepts[:] if concepts[1:] else re.split(r"\s*[;,|]\s*", _cell(row, "tags")),
            notes=[tr("The column {name!r} is not read.", name=name) for name in unread],
        ).fill(partial(_item, row, meaning))


def _meaning(table: Table, rows: list[Row]) -> str:
    """Whether an answer of 2 is the option "2" or the second one. Blank where it cannot matter."""
    disputed: list[Row] = []
    # By whether the answer is a number: how many can be read in only that way.
    sure: dict[bool, dict[str, list[Row]]] = {True: defaultdict(list), False: defaultdict(list)}
    numeric = set()
    for row in rows:
        options = _options(row)
        for answer in _answers_among(row, options) if any(options) else ():
            place, by_text = _place(answer, options), _by_text(answer, options)
            is_number = bool(re.fullmatch(r"\W*\d+\W*", answer))
            if place is not None and by_text is not None and place != by_text:
                disputed.append(row)
                numeric.add(is_number)
            elif (place is None) != (by_text is None):
                sure[is_number]["values" if place is None else "places"].append(row)
    # One row may be a slip, so the other rows settle it only if they agree and are the many.
    settled = sure[True in numeric]
    if len(numeric) == len(settled) == 1 and len(*settled.values()) > len(disputed):
        return next(iter(settled))
    if not disputed and len(sure[True]) < 2:
        return ""
    shown = disputed or [some[0] for some in sure[True].values()]
    sample = [
        [_cell(r, "question"), ", ".join(filter(None, _options(r))), _cell(r, "answer")]
        for r in shown
    ]
    problem = tr("{source} has answers that could be read in two ways.", source=table.source)
    raise Unclear(problem, [_MEANING], [[tr("question"), tr("options"), tr("answer")], *sample])


def _rank(option: str) -> int:
    mark = re.sub(r"option|choice|answer", "", fold(option))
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


def _by_text(answer: str, options: Sequence[str]) -> int | None:
    if answer in options:
        return options.index(answer)
    folded = [option.casefold() for option in options]
    return folded.index(answer.casefold()) if answer.casefold() in folded else None


def _answers_among(row: Row, options: Sequence[str]) -> list[str]:
    if (whole := _cell(row, "answer")) and whole in options:
        return [whole]
    answers = _split(row, "answer")
    if len(answers) == 1 and _by_text(answers[0], options) is None:
        return re.split(r"\s*[,;]\s*", answers[0])
    return answers


def _item(row: Row, meaning: str, question: BankQuestion) -> Fields:
    text = Text(question)
    if any(_LOCAL_PICTURE.search(cell) for cells in row.values() for cell in cells):
        question.notes.append(tr("A spreadsheet holds no pictures, so its <img> is shown as text."))
        text = text.as_("plain")
    written = fold(_cell(row, "type"))
    kind = next((kind for kind, names in _TYPES.items() if re.fullmatch(names, written)), "")
    if kind == "essay":
        raise Unsupported(ESSAY)
    prompt, answers = text.prompt(_cell(row, "question")), _split(row, "answer")
    if (
        kind in ("expression", "equation") and answers
    ):  # A bar within an entry is an absolute value.
        answers = re.split(r" \| |\n", _cell(row, "answer"))
    key: Fields
    if not answers:
        key = {"choices": _shown(_options(row) + _split(row, "wrong"), text), **DRAFT}
    elif kind == "order":
        key = {"order": list(map(text.option, answers))}
    elif kind == "matching":
        pairs = (answer.rpartition("->") for answer in answers + _split(row, "wrong"))
        key = keys.matching_key((text.option(a), text.option(b)) for a, _, b in pairs)
    elif any(_options(row)) or _cell(row, "wrong"):
        key = _choice(row, meaning, text)
    else:
        key = typed_key(answers, prompt, kind, _cell(row, "tolerance"))
        if any(map(_DAY_AND_MONTH.fullmatch, answers)):
            question.notes.append(
                tr("Its answer is a date. If you typed a fraction, Excel changed it.")
            )
    return {
        "difficulty": _difficulty(_cell(row, "difficulty"), question),
        "prompt": prompt,
        **key,
        "hints": [text.aside(hint) for hint in row["hint"] if hint],
        "solution": "\n\n".join(text.aside(cell) for cell in row["explanation"] if cell),
    }


def _choice(row: Row, meaning: str, text: Text) -> Fields:
    options = _options(row)
    if not any(options):  # Sorted, so that the right one is not always first.
        options, meaning = sorted(_split(row, "answer") + _split(row, "wrong")), "values"

    def find(answer: str) -> int | None:
        place, by_text = _place(answer, options), _by_text(answer, options)
        if meaning == "values" and answer.isdigit():
            return by_text
        first, second = (place, by_text) if meaning == "places" else (by_text, place)
        return second if first is None else first

    if None in (places := list(map(find, _answers_among(row, options)))):
        raise Unsupported(
            tr(
                "Its answer, {answer!r}, is not one of its options.",
                answer=_cell(row, "answer")[:40],
            )
        )
    right = _shown([option for at, option in enumerate(options) if at in places], text)
    return {"choices": _shown(options, text), "answer": unlisted(right)}


def _shown(options: list[str], text: Text) -> list[str]:
    return list(dict.fromkeys(filter(None, map(text.option, options))))


def _difficulty(cell: str, question: BankQuestion) -> str:
    if re.fullmatch(r"0([.,]\d+)?|1[.,]0+|\.\d+", cell):
        return cell.replace(",", ".")
    if cell and cell.lower() not in _LEVELS:
        question.notes.append(tr("A difficulty is easy, medium, hard or a decimal such as 0.3."))
    return _LEVELS.get(cell.lower(), "")
