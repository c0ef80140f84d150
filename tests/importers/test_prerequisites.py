import csv

import pytest

from kenloom.course import load_course
from kenloom.errors import KenloomError
from kenloom.importers import import_source


def requirements(folder):
    return {name: c.requires for name, c in load_course(folder).concepts.items()}


@pytest.mark.parametrize(
    "text",
    [
        "concept,prerequisite\n1.10,no\n1.10,1.1\nnull,\n",
        "\ufeffConcept;Prerequisite\r\n1.10;no\r\n1.10;1.1\r\n1.10;no\r\nnull;\r\n",
        "Our graph\n\nPREREQUISITES\tNote\tCONCEPT\n no \tx\t1.10\n\t\t\n1.1\t\t1.10\n\t\tnull",
    ],
)
def test_tables_as_people_save_them(table, into, text):
    import_source(table(text), into)
    assert requirements(into) == {"no": (), "1.1": (), "1.10": ("no", "1.1"), "null": ()}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("concept,prerequisite\na,b\nx,\nb,a\n", "lines 2, 4: .* a -> b -> a"),
        ("concept,prerequisite\na,a\n", "a -> a"),
        ("concept,prerequisite\n,b\n", "line 2: 'b' has no concept"),
        ("concept,prerequisite\n", "no concepts"),
        ("from,to\na,b\n", "Say what its columns hold"),
    ],
)
def test_a_bad_table_is_refused_by_name(table, into, text, said):
    with pytest.raises(KenloomError, match=said):
        import_source(table(text), into)
    assert not into.exists()


@pytest.mark.parametrize(
    ("name", "count"), [("ccss-math", 480), ("metacademy", 392), ("marble", 1590)]
)
def test_real_graphs(shared_data, into, name, count):
    source = shared_data / "graphs" / f"{name}.csv"
    import_source(source, into)
    found = requirements(into)
    published = {tuple(row) for row in csv.reader(source.read_text().splitlines()[1:]) if row[1]}
    assert len(found) == count
    assert {(concept, needed) for concept in found for needed in found[concept]} == published


def test_names_that_look_alike_are_pointed_out(table, into):
    report = import_source(table("concept,prerequisite\nb,é\nc,e\u0301\nd,É\n"), into)
    assert requirements(into)["b"] == requirements(into)["c"] == ("é",)
    assert report.notes == ["'é' and 'É' look alike, and are separate concepts."]
