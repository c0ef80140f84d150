"""A long file that is read and edited in pieces comes out as if it were taken whole."""

from random import Random

import pytest
import yaml

from kenloom.authoring import concepts, items, loading
from kenloom.authoring.pieces import parse_whole, split
from kenloom.authoring.yaml_files import read_plain
from kenloom.course import load_course
from kenloom.course.cycles import Link
from kenloom.errors import KenloomError

CONCEPTS = "".join(
    f"  # About {n}\n  c{n}:\n    description: |\n      One\n\n      # two: {n}\n"
    for n in range(200)
)
ITEMS = "".join(
    f"  q{n}: {{concepts: c0, prompt: 'Say\n    {n}', number: {n}}}\n" for n in range(200)
)
TEXT = f"# Mine\ntitle: Long\nconcepts:  # all\n\n{CONCEPTS}\nitems:\n{ITEMS}language: en\n"
LINES = TEXT.splitlines(keepends=True)
ODD = ["  c7: {}\n", "title: Again\n", "  x: 'open\n", "---\n", "  - a\n", " y: z\n", "  z: [\n"]
ODD += ["  <<: {a: b}\n", "  k: &a 1\n", "  m: *a\n", "concepts:\n", "? q\n", "\tt: 1\n", "new:\n"]


def test_the_pieces_make_up_the_text():
    assert len(pieces := split(TEXT)) > 10
    assert "".join(piece.text for piece in pieces) == TEXT
    assert parse_whole(TEXT).plain == yaml.load(TEXT, yaml.CBaseLoader)


def test_a_damaged_file_is_read_as_it_is_whole_or_not_at_all(tmp_path):
    rng, read = Random(0), 0
    for _ in range(150):
        lines = list(LINES)
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(lines))
            lines[at : at + rng.randint(0, 1)] = rng.choice([[], [rng.choice(ODD)]])
        if parsed := parse_whole(text := "".join(lines)):
            (tmp_path / "file.yaml").write_text(text)
            assert parsed.plain == read_plain(tmp_path / "file.yaml")
            read += 1
    assert read > 20


def test_edits_keep_the_rest_and_load_as_they_would_afresh(tmp_path):
    (file := tmp_path / "course.yaml").write_text(TEXT)
    concepts.describe_course(
        tmp_path, {"title": "Longer", "description": "", "language": "en"}, None
    )
    concepts.add_links(tmp_path, [Link("c150", "requires", "c3"), Link("c9", "part_of", "c3")])
    concepts.remove_concept(tmp_path, "c3")
    concepts.add_concept(tmp_path, "New", requires="c199")
    items.put_item(tmp_path, "q99", {"concepts": ["new"], "prompt": "Say", "number": "1"})
    items.remove_item(tmp_path, "q100", None)
    expected = yaml.load(TEXT, yaml.CBaseLoader) | {"title": "Longer"}
    expected["concepts"]["new"] = {"title": "New", "requires": ["c199"]}
    expected["items"]["q99"] = {"concepts": ["new"], "prompt": "Say", "number": "1"}
    del expected["concepts"]["c3"], expected["items"]["q100"]
    assert yaml.load(file.read_text(), yaml.CBaseLoader) == expected
    assert file.read_text().count("# About") == 200
    remembered, afresh = loading.load(tmp_path), load_course(tmp_path)
    assert remembered.concepts == afresh.concepts
    assert remembered.items_on == afresh.items_on


def test_what_has_not_changed_is_still_checked_against_what_has(tmp_path):
    (file := tmp_path / "course.yaml").write_text(TEXT)
    loading.load(tmp_path)
    file.write_text(TEXT.replace("  c0:", "  zero:"))
    with pytest.raises(KenloomError, match=r"course.yaml:1207: error: There is no concept 'c0'"):
        loading.load(tmp_path)
