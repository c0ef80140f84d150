"""Importing into a course that someone is already working on."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom.authoring.drafts import draft_of
from kenloom.authoring.install import install
from kenloom.authoring.material import Material
from kenloom.course import load_course
from kenloom.errors import KenloomError
from kenloom.importers import import_source

AUTHORED = """\
# My course
title: "Mine"
concepts:
  1.10: {title: Late}   # not 1.1
  no:
    requires: [1.10]  # taught first
  007:
items:
  q: {concepts: [no], difficulty: 0.30, prompt: '$1+1$', number: 2}
"""


@pytest.fixture
def authored(into):
    into.mkdir()
    (into / "course.yaml").write_text(AUTHORED)
    return into


def contents(folder):
    return {
        file: file.is_file() and file.read_bytes()
        for file in folder.rglob("*")
        if ".kenloom" not in file.parts
    }


def sums(answer):
    return {"stepTitle": "$$1+2$$", "stepAnswer": [answer]}


def test_comments_order_and_ids_stay(table, authored):
    report = import_source(table("concept,prerequisite\nno,1.1\nno,1.10\n007,\n"), authored)
    expected = AUTHORED.replace("[1.10]  #", "[1.10, '1.1'] #").replace("007:", "007:\n  '1.1': {}")
    assert (authored / "course.yaml").read_text() == expected
    assert report.concepts == {"added": 1, "updated": 1, "unchanged": 2}


@pytest.mark.parametrize(
    "text",
    ["", "# Notes\n", "concepts:\n", "concepts: [a, b]\n", "concepts:\r\n- a: {title: A}\r\n"],
)
def test_any_shape_of_course_file_takes_a_graph(table, authored, text):
    (authored / "course.yaml").write_bytes(text.encode())
    import_source(table("concept,prerequisite\na,b\n"), authored)
    assert load_course(authored).concepts["a"].requires == ("b",)
    assert (authored / "course.yaml").read_bytes().startswith(text[:8].encode())


def test_importing_again_updates_in_place_and_keeps_the_authors_fields(pool, authored):
    import_source(pool.add("p", sums("4")), authored)
    before = contents(authored)
    assert import_source(pool.folder, authored).items == {"unchanged": 1}
    assert contents(authored) == before

    file = (authored / "items/maths-lesson-1.yaml").rename(authored / "items/moved.yaml")
    file.write_text(file.read_text().replace("[sums]", "[no]") + "  difficulty: 0.9  # hard\n")
    assert import_source(pool.add("p", sums("3x")), authored).items == {"updated": 1}
    course = load_course(authored)
    item = course.items["pa"]
    assert (course.title, list(course.items), "OATutor" in course.credit) == (
        "Mine",
        ["q", "pa"],
        True,
    )
    assert (item.key.answer, item.difficulty, item.concepts) == ("3x", 0.9, ("no",))
    assert "# hard" in file.read_text()


def test_a_cycle_with_the_course_changes_nothing(table, authored):
    before = contents(authored)
    with pytest.raises(KenloomError, match=r"course.yaml:\d+: .*1.10 -> no -> 1.10"):
        import_source(table("concept,prerequisite\n1.10,no\n"), authored)
    assert contents(authored) == before


def test_a_failed_write_is_undone(pool, authored):
    (authored / "items").write_text("A file where the folder should go.")
    before = contents(authored)
    with pytest.raises(KenloomError, match="items"):
        import_source(pool.add("p", sums("3") | {"stepBody": "##figure1.gif##"}), authored)
    assert contents(authored) == before


names = st.text("an01.~:#-'\"[{,*&é ", min_size=1, max_size=4).filter(lambda s: s == s.strip())


@given(
    st.lists(
        names | st.sampled_from(["null", "true", "<", "="]), min_size=3, max_size=3, unique=True
    )
)
def test_ids_are_plain_text(tmp_path_factory, ids):
    folder = tmp_path_factory.mktemp("ids")
    first, second, third = ids
    for needed in (first, third):
        with draft_of(folder) as draft:
            install(Material(concepts={needed: {}, second: {"requires": [needed]}}), draft)
    concepts = load_course(folder).concepts
    assert (list(concepts), concepts[second].requires) == (ids, (first, third))
