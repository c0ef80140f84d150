"""The names in a class list, as school offices and learning platforms save it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from kenloom.errors import KenloomError
from kenloom.tables.headings import fold
from kenloom.tables.reading import read_table

MOST_LEARNERS, LONGEST_NAME = 2_000, 55
LARGEST_UNPACKED = 20_000_000

# Each in order of preference.
_NAME = ("fullname", "studentname", "learnername", "pupilname", "displayname", "name", "names")
_WHOLE = (*_NAME, "student", "students", "learner", "learners", "pupil", "pupils")
_GIVEN = ("firstname", "givenname", "forename", "first", "vorname", "prénom", "nombre")
_FAMILY = ("lastname", "familyname", "surname", "last", "nachname", "nom", "apellidos", "name")


def read_roster(path: Path) -> list[str]:
    table = read_table(path, lambda row: bool(_name_columns(row)), most_bytes=LARGEST_UNPACKED)
    rows = list(table.rows())
    if not (columns := _name_columns(table.header)):
        if len(table.header) > 1:
            raise KenloomError(
                f"{path} has no column of names. Head one “Name”, or two “First name” and "
                "“Last name”."
            )
        columns, rows = [0], [(1, list(table.header)), *rows]
    return _checked((line, " ".join(cells[at] for at in columns)) for line, cells in rows)


def typed_roster(text: str) -> list[str]:
    return _checked(enumerate(text.splitlines(), start=1))


def _name_columns(header: Sequence[str]) -> list[int]:
    plain = list(map(fold, header))
    given, family, whole = (
        [plain.index(name) for name in names if name in plain][:1]
        for names in (_GIVEN, _FAMILY, _WHOLE)
    )
    return given + family if given and family else whole or given


def _checked(rows: Iterable[tuple[int, str]]) -> list[str]:
    names = []
    for line, cell in rows:
        name = " ".join(cell.split()).rstrip(",; ")
        if "\0" in name:
            raise KenloomError(f"Line {line} is not text.")
        if len(name) > LONGEST_NAME:
            raise KenloomError(f"The name on line {line} is over {LONGEST_NAME} characters long.")
        if name:
            names.append(name)
        if len(names) > MOST_LEARNERS:
            raise KenloomError(f"A roster can have at most {MOST_LEARNERS:,} names.")
    if not names:
        raise KenloomError("There are no names to add. Choose a file, or type some.")
    return names
