"""The names in a class list, as school offices and learning platforms save it."""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from kenloom.errors import KenloomError
from kenloom.files import read_text, unreadable
from kenloom.language import languages, tr, use_language
from kenloom.tables.headings import fold

if TYPE_CHECKING:  # It is imported where it is used, so that no other page waits for polars.
    from kenloom.tables.reading import Table

MOST_LEARNERS, LONGEST_NAME = 2_000, 55
MOST_COLUMNS, LARGEST_UNPACKED = 12, 20_000_000

Use = Literal["", "whole", "given", "family", "role"]
USES: dict[Use, str] = {
    "": tr("Not used"),
    "whole": tr("Full name"),
    "given": tr("First name"),
    "family": tr("Last name"),
    "role": tr("Role"),
}

# Folded headings, each in order of preference.
_HEADINGS: dict[Use, str] = {
    "given": "firstname firstnames givenname givennames forename forenames first fname vorname "
    "prénom prenom nombre nombres nome voornaam",
    "family": "lastname lastnames familyname familynames surname surnames last lname nachname "
    "familienname nomdefamille apellidos apellido cognome sobrenome achternaam",
    "whole": "fullname firstnamelastname firstnamesurname nomcomplet nombrecompleto displayname "
    "name names nom naam student students learner learners pupil pupils élève élèves schüler "
    "alumno",
    "role": "role roles usertype",
}
_WHOSE = re.compile(
    r"^(?:student|pupil|learner|child|legal)+(?:s(?!urname))?(?=...)|"
    r"(?<=...)(?:delélève|delalumno|ofstudent)$"
)
_STAFF = re.compile(
    "teacher|instructor|staff|admin|aide|assistant|manager|designer|proctor|observer|guardian|"
    "parent|relative|^ta$"
)
# Rows that Canvas's and Moodle's gradebooks add.
_NOT_PEOPLE = {"pointspossible", "teststudent", "overallaverage", "groupaverage"}
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}

Cell = Annotated[str, Field(max_length=LONGEST_NAME + 1, pattern=r"^[^\x00]*$")]
Row = Annotated[list[Cell], Field(max_length=MOST_COLUMNS)]


class LeftOut(NamedTuple):
    text: str
    reason: str


class Reading(NamedTuple):
    names: list[str]
    left_out: list[LeftOut]


class Sheet(BaseModel):
    """What was read, cut small enough to travel in the form on which the teacher checks it."""

    title: Cell = ""
    rows: Annotated[list[tuple[int, Row]], Field(min_length=1)]
    """Each with its line number. The first may hold headings."""
    has_headings: bool = False
    uses: list[Use] = []

    @cached_property
    def width(self) -> int:
        return max(len(cells) for _, cells in self.rows)

    @property
    def body(self) -> list[tuple[int, list[str]]]:
        return self.rows[self.has_headings :]

    def heading(self, column: int) -> str:
        return _at(self.rows[0][1], column) if self.has_headings else ""

    def samples(self, column: int) -> list[str]:
        return [_at(cells, column) for _, cells in self.body[:4]]

    def read(self) -> Reading:
        reading = Reading([], [])
        for line, cells in self.body:
            parts = {
                use: " ".join(
                    cell for cell, its in zip(cells, self.uses, strict=False) if its == use
                )
                for use in USES
            }
            spelt = f"{parts['given']} {_first_name_first(parts['whole'])} {parts['family']}"
            if not (name := " ".join(spelt.split())):
                continue
            if len(name) > LONGEST_NAME:
                raise KenloomError(
                    tr(
                        "The name on line {line} is over {most} characters long.",
                        line=line,
                        most=LONGEST_NAME,
                    )
                )
            if _STAFF.search(role := fold(parts["role"])) and "student" not in role:
                reading.left_out.append(LeftOut(name, parts["role"]))
            elif fold(name) in _NOT_PEOPLE or (self.has_headings and cells == self.rows[0][1]):
                reading.left_out.append(LeftOut(name, tr("not a person")))
            else:
                reading.names.append(name)
        if len(reading.names) > MOST_LEARNERS:
            raise _too_long()
        return reading


def read_roster(path: Path) -> list[Sheet]:
    """Each sheet that shows, those with a heading for names first."""
    from kenloom.tables.reading import is_workbook, read_sheets

    if not is_workbook(path):
        return [sheet_in(read_text(path, LARGEST_UNPACKED), path)]
    wide = read_sheets(path, _is_wide_header, most_bytes=LARGEST_UNPACKED)
    narrow = read_sheets(path, _is_header, most_bytes=LARGEST_UNPACKED)
    tables = [a if _is_wide_header(a.header) else b for a, b in zip(wide, narrow, strict=True)]
    shown = [table for table in tables if not table.hidden] or tables
    headed = [table for table in shown if _is_header(table.header)]
    return _within_limit([_sheet(_rows_of(each), path, each.sheet) for each in headed or shown])


def sheet_in(text: str, path: Path | None = None) -> Sheet:
    from kenloom.tables.reading import has_header, table_in

    path = path or Path(str(tr("The list")))
    if "\0" in text:
        raise KenloomError(tr("{path} is not text.", path=path))
    # A title, such as "Students", could pass for the heading of a single column.
    for is_header in (_is_wide_header, _is_header):
        if has_header(text, is_header):
            rows = _rows_of(table_in(text, path, is_header))
            break
    else:
        rows = _bare_rows(text, path)
    return _sheet(rows, path)


def _rows_of(table: "Table") -> Iterable[tuple[int, list[str]]]:
    yield table.header_line, list(table.header)
    yield from table.rows()


def _bare_rows(text: str, path: Path) -> Iterable[tuple[int, list[str]]]:
    """With no headings, a comma before a space is part of a name, as in "Lee, Sam"."""
    from kenloom.tables.reading import SEPARATORS

    lines = text.splitlines()
    filled = [line for line in lines if line.strip(SEPARATORS + " ")]

    def parts_most_lines(mark: str) -> bool:
        pattern = re.compile(",(?! )" if mark == "," else re.escape(mark))
        return 2 * sum(bool(pattern.search(line)) for line in filled) > len(filled)

    separator = next(filter(parts_most_lines, SEPARATORS), "\t")
    try:
        for number, line in enumerate(lines, start=1):
            yield number, next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise unreadable(path, error) from error


def _sheet(rows: Iterable[tuple[int, list[str]]], path: Path, title: str = "") -> Sheet:
    kept: list[tuple[int, list[str]]] = []
    for line, cells in rows:
        if any(cells := list(map(_tidy, cells))):
            kept.append((line, [cell[: LONGEST_NAME + 1] for cell in cells]))
        if len(kept) > 2 * MOST_LEARNERS:
            raise _too_long()
    if not kept:
        raise KenloomError(tr("There are no names to add. Choose a file, or type some."))
    has_headings = _is_header(top := kept[0][1])
    columns = list(zip_longest(*(cells for _, cells in kept), fillvalue=""))

    def has_names(column: int) -> bool:
        cells = [cell for cell in columns[column][has_headings:] if cell]
        return 2 * sum(map(_is_name, cells)) > len(cells)

    uses = _uses_by_heading(top, has_names) if has_headings else {}
    uses = uses or _uses_by_content(columns, has_names)
    if not uses:
        raise KenloomError(
            tr(
                "{path} has no column of names. Head one “Name”, or two “First name” and “Last "
                "name”.",
                path=path,
            )
        )
    filled = (n for n, column in enumerate(columns) if any(column) and n not in uses)
    shown = sorted([*uses, *filled][:MOST_COLUMNS])
    return Sheet(
        title=title[:LONGEST_NAME],
        rows=[(line, [_at(cells, n) for n in shown]) for line, cells in kept],
        has_headings=has_headings,
        uses=[uses.get(n, "") for n in shown],
    )


def _uses_by_heading(header: Sequence[str], has_names: Callable[[int], bool]) -> dict[int, Use]:
    """A column headed "Student" may hold numbers, so it must also look like names."""
    found = {use: _columns(header, use) for use in _HEADINGS}
    given, family = found["given"][:1], found["family"][:1]
    whole = [column for column in found["whole"] if has_names(column)][:1]
    if whole and bool(given) != bool(family) and fold(header[whole[0]]) in ("name", "nom", "naam"):
        given, family = given or whole, family or whole  # as in "Name, Vorname"
    uses: dict[int, Use] = {}
    if given and family:
        uses = {given[0]: "given", family[0]: "family"}
    elif single := whole or given or family:
        uses = {single[0]: "whole"}
    return uses and uses | dict.fromkeys(found["role"][:1], "role")


def _uses_by_content(
    columns: Sequence[Sequence[str]], has_names: Callable[[int], bool]
) -> dict[int, Use]:
    filled = [n for n, column in enumerate(columns) if any(column)]
    named = filled if len(filled) == 1 else list(filter(has_names, filled))
    if len(named) > 1 and 2 * sum(" " in cell for cell in columns[named[0]]) <= len(columns[0]):
        return {named[0]: "given", named[1]: "family"}
    return dict.fromkeys(named[:1], "whole")


def _columns(header: Sequence[str], use: Use) -> list[int]:
    # A line that was split at the wrong separator is one cell, which is no heading.
    plain = ["" if re.search(r"[,;|\t].*\w", h) else _WHOSE.sub("", fold(h)) for h in header]
    return [
        n for name in _headings(use, languages()) for n, found in enumerate(plain) if found == name
    ]


@cache
def _headings(use: Use, spoken: tuple[str, ...]) -> list[str]:
    """Also those that Kenloom itself writes or asks for, in any of its languages."""
    found = _HEADINGS[use].split()
    for code in spoken:
        with use_language(code):
            own = [USES[use], tr("Learner")] if use == "whole" else [USES[use]]
            found += [fold(str(heading)) for heading in own]
    return list(dict.fromkeys(found))


def _is_header(row: Sequence[str]) -> bool:
    return any(_columns(row, use) for use in ("given", "family", "whole"))


def _is_wide_header(row: Sequence[str]) -> bool:
    return len(row) > 1 and _is_header(row)


def _tidy(cell: str) -> str:
    return re.sub(r"[\s\x00-\x1f]+", " ", cell).strip(",; ")


def _is_name(cell: str) -> bool:
    return "@" not in cell and sum(map(str.isalpha, cell)) > 2 * sum(map(str.isdigit, cell))


def _first_name_first(name: str) -> str:
    family, _, given = name.partition(",")
    return f"{given} {family}" if given and fold(given) not in _SUFFIXES else name


def _at(cells: Sequence[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _within_limit(sheets: list[Sheet]) -> list[Sheet]:
    """Headings, staff and other classes take rows too."""
    if sum(len(sheet.rows) for sheet in sheets) > 2 * MOST_LEARNERS:
        raise _too_long()
    return sheets


def _too_long() -> KenloomError:
    return KenloomError(tr("A roster can have at most {most:,} names.", most=MOST_LEARNERS))
