import polars as pl
import pytest
from xlsxwriter import Workbook

from kenloom.errors import KenloomError
from kenloom.web.teacher.roster import read_roster, sheet_in

NAMES = ["Zoë Ng", "Bo Li"]


def names_in(path):
    return read_roster(path)[0].read().names


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Ng\nBo Li\n",
        "Ng, Zoë\nLi, Bo\n",
        "Zoë Ng\nLi, Bo\n",
        '"Ng, Zoë"\n"Li, Bo"\n',
        "1,Zoë,Ng,z@example.org\n2,Bo,Li,b@example.org\n",
        "Zoë Ng;Blue\nBo Li;Red\n",
        "Name,\nZoë Ng,\nBo Li,\n",
        "name\nZoë  Ng\nBo Li",
        "Nom de l’élève\nZoë Ng\nBo Li",
        "Nom;Prénom\nNg;Zoë\nLi;Bo",
        "\ufeffClass 7b\r\n\r\nID;Full Name\r\n1;Zoë Ng\r\n;\r\n2;Bo Li\r\n",
        "Students\nFirst Name,Surname(s),Form\nZoë,Ng,7b\nBo,Li,7b",
        'First name,"Last name",Email address\nZoë,Ng,z@example.org\nBo,Li,\n',
        "Pupil's first name,Student Surname\nZoë,Ng\nBo,Li\n,Overall average",
        "Student,Surname,Given names\n71,Ng,Zoë\n72,Li,Bo",
        "Name\tVorname\nNg\tZoë\nLi\tBo\nName\tVorname\n",
        "role,givenName,familyName\nstudent,Zoë,Ng\nteacher,A,B\nguardian,C,D\nstudent,Bo,Li",
        'Student,ID\n  Points Possible,\n"Ng, Zoë",1\n"Li, Bo",2\n"Student, Test",3\n',
    ],
)
def test_a_roster_is_read_as_people_save_it(tmp_path, text):
    (path := tmp_path / "roster.csv").write_bytes(text.encode())
    assert names_in(path) == NAMES


def test_each_sheet_of_names_in_a_workbook_is_read(tmp_path):
    with Workbook(path := tmp_path / "roster.xlsx") as book:
        pl.DataFrame({"Term": [1]}).write_excel(book, "Notes")
        pl.DataFrame({"No": [1, 2], "Student": NAMES}).write_excel(book, "7a")
        pl.DataFrame({"Name": ["Cy Roe, Jr."]}).write_excel(book, "7b")
    read = {sheet.title: sheet.read().names for sheet in read_roster(path)}
    assert read == {"7a": NAMES, "7b": ["Cy Roe, Jr."]}


def test_names_in_windows_1252_are_read(tmp_path):
    (path := tmp_path / "roster.csv").write_bytes("Name\nBo\nZoë\n".encode("cp1252"))
    assert names_in(path) == ["Bo", "Zoë"]


@pytest.mark.parametrize(("text", "message"), [(" \n", "no names"), ("a\n" * 2001, "at most")])
def test_limits(text, message):
    with pytest.raises(KenloomError, match=message):
        sheet_in(text).read()
