import pytest

from kenloom.authoring import concepts
from kenloom.authoring.drafts import ChangedMeanwhile, version_of
from kenloom.authoring.existing import Existing
from kenloom.authoring.verdicts import is_news
from kenloom.course import load_course
from kenloom.course.cycles import Link
from kenloom.errors import KenloomError


def test_adding_a_concept_only_adds_lines(folder):
    before = (folder / "course.yaml").read_text()
    assert concepts.add_concept(folder, "Volume: 3D", requires="area") == "volume-3d"
    added = "  volume-3d:\n    title: 'Volume: 3D'\n    requires: [area]\n"
    assert (folder / "course.yaml").read_text() == before + added
    with pytest.raises(KenloomError, match="already"):
        concepts.add_concept(folder, "volume: 3d")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (Link("perimeter", "requires", "area"), "“Area” requires “Perimeter”"),
        (Link("area", "requires", "area"), "“Area” requires “Area”"),
        (Link("area", "requires", "measuring"), "“Area” is part of “Measuring shapes”"),
        (Link("measuring", "part_of", "area"), "“Measuring shapes” is part of “Area”"),
    ],
)
def test_a_cycle_is_refused_by_name(folder, snapshot, link, words):
    before = snapshot()
    with pytest.raises(KenloomError, match=f"circle.*{words}"):
        concepts.add_links(folder, [link])
    assert snapshot() == before


@pytest.mark.parametrize(
    "section",
    ["[a, b]", "\n  - a\n  - b: {title: B}", "\n  a:\n  b: null", "{a: {}, b: {requires: null}}"],
)
def test_concepts_can_be_edited_however_they_are_listed(tmp_path, section):
    (tmp_path / "course.yml").write_text(f"\ufeffconcepts: {section}", "utf-8")
    concepts.add_links(tmp_path, [Link("b", "requires", "a")])
    concepts.add_concept(tmp_path, "C", requires="b", part_of="")
    assert load_course(tmp_path).graph.prerequisites == {"a": (), "b": ("a",), "c": ("b",)}
    concepts.remove_concept(tmp_path, "b")
    assert load_course(tmp_path).graph.prerequisites == {"a": (), "c": ()}


def test_a_rename_keeps_the_id_and_yields_to_an_earlier_one(folder):
    opened = version_of(concepts.about_concept(Existing(folder), "area"))
    concepts.add_concept(folder, "Something else")
    concepts.describe_concept(folder, "area", {"title": "Covering", "description": ""}, opened)
    with pytest.raises(ChangedMeanwhile):
        concepts.describe_concept(folder, "area", {"title": "Late", "description": ""}, opened)
    assert load_course(folder).concepts["area"].title == "Covering"


def test_a_concept_in_use_stays(folder):
    with pytest.raises(KenloomError, match="“Area” still has 2 questions"):
        concepts.remove_concept(folder, "area")


def test_a_link_is_news_only_if_it_is_neither_implied_nor_a_cycle(folder):
    concepts.add_concept(folder, "Volume", requires="area")
    concepts.add_concept(folder, "Angles")
    course = load_course(folder)
    assert is_news(course, "volume", "angles")
    assert not is_news(course, "volume", "perimeter")
    assert not is_news(course, "perimeter", "volume")
    assert not is_news(course, "measuring", "volume")
