import polars as pl
import pytest

from kenloom.errors import KenloomError
from kenloom.web.teacher.roster import read_roster, typed_roster

NAMES = ["Zoë Ng", "Bo Li"]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Ng\nBo Li\n",
        "Name,\nZoë Ng,\nBo Li,\n",
        "name\nZoë  Ng\nBo Li",
        "\ufeffClass 7b\r\n\r\nID;Full Name\r\n1;Zoë Ng\r\n;\r\n2;Bo Li\r\n",
        'First name,"Last name",Email address\nZoë,Ng,z@example.org\nBo,Li,\n',
        "Name\tVorname\nNg\tZoë\nLi\tBo\n",
    ],
)
def test_a_roster_is_read_as_people_save_it(tmp_path, text):
    (path := tmp_path / "roster.csv").write_bytes(text.encode())
    assert read_roster(path) == NAMES


def test_a_workbook_is_read(tmp_path):
    pl.DataFrame({"No": [1, 2], "Student": NAMES}).write_excel(path := tmp_path / "roster.xlsx")
    assert read_roster(path) == NAMES


def test_names_in_windows_1252_are_read(tmp_path):
    (path := tmp_path / "roster.csv").write_bytes("Name\nBo\nZoë\n".encode("cp1252"))
    assert read_roster(path) == ["Bo", "Zoë"]


@pytest.mark.parametrize(("text", "message"), [(" \n", "no names"), ("a\n" * 2001, "at most")])
def test_limits(text, message):
    with pytest.raises(KenloomError, match=message):
        typed_roster(text)
