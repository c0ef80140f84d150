import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kenloom.course import check_course
from kenloom.course.source import MAX_BYTES, read_yaml

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30)
)
ALIAS_TOWER = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("title: A\ndescription: Note: this", 2, "has a colon in 'single quotes'"),
        ('title: A\ndescription: "$\\sqrt{2}$"', 2, "backslashes in 'single quotes'"),
        ("concepts:\n\ta:", 2, "Indent with spaces"),
        ("concepts: [a, b\ntitle: A", 2, "that starts on line 1"),
        ("title: *bold*", 1, "not valid YAML"),
        ("title: &a [*a]", 1, "No &a comes before this"),
        ("title: A\n---\ncredit: B", 3, "Remove the line of ---"),
        ("title: Größe\ncredit: \x01", 2, "U+0001"),
        ("title: Столица Франции".encode("cp1251"), 1, "not UTF-8"),
        pytest.param("title: " + "[" * 99 + "]" * 99, 1, "nested over 40", id="deep"),
        pytest.param("title: " + "[" * 100_000, 1, "nest", id="very deep"),
        pytest.param(ALIAS_BOMB, 8, "over 1,000,000 values", id="wide aliases"),
        pytest.param(ALIAS_TOWER, 41, "nested over 40", id="deep aliases"),
        pytest.param(b"#" * (MAX_BYTES + 1), 1, "limit of 20 MB", id="large"),
    ],
)
def test_an_unreadable_file_is_one_error(problems, text, line, cause):
    (problem,) = problems(text, {"items/a.yaml": "q: {concepts: a}"})
    assert problem.startswith(f"course.yaml:{line}: error: ")
    assert cause in problem


def plain(node):
    if isinstance(node.value, dict):
        return {name: plain(entry) for name, entry in node.value.items()}
    return [plain(entry) for entry in node.value] if isinstance(node.value, list) else node.value


def test_aliases_and_merges(write):
    file = write("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}\nc: *a") / "course.yaml"
    assert plain(read_yaml(file, [])) == {
        "a": {"x": "1", "y": "2"},
        "b": {"x": "1", "y": "3"},
        "c": {"x": "1", "y": "2"},
    }


def trees(names, texts):
    return st.recursive(
        texts, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=4)
    )


@given(tree=trees(st.text("no1.ü-", min_size=1), st.text()))
def test_what_pyyaml_writes_reads_back(tmp_path_factory, tree):
    file = tmp_path_factory.getbasetemp() / "written.yaml"
    file.write_text(yaml.safe_dump({"tree": tree}))
    assert plain(read_yaml(file, [])) == {"tree": tree}


NAMES = st.sampled_from(
    [
        "a",
        "concepts",
        "requires",
        "part_of",
        "prompt",
        "number",
        "text",
        "choices",
        "answer",
        "hints",
        "generator",
        "difficulty",
        "title",
        "scorers",
        "target_success",
        "form",
    ]
)
ANYTHING = trees(NAMES, st.sampled_from([None, "", "a", "1", "nan", "$\\x$", "<![x", "[a](b.md)"]))


@given(concept=ANYTHING, item=ANYTHING, project=ANYTHING, adaptation=ANYTHING)
def test_any_shape_gives_problems_not_a_crash(tmp_path_factory, concept, item, project, adaptation):
    file = tmp_path_factory.getbasetemp() / "course.yaml"
    course = {"concepts": {"a": concept}, "items": {"i": item}, "projects": {"p": project}}
    text = json.dumps(course | {"adaptation": adaptation}, indent=1)
    file.write_text(text)
    assert all(1 <= problem.line <= len(text.splitlines()) for problem in check_course(file))
