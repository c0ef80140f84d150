import shutil

import pytest

from kenloom.course import bundled_courses
from kenloom.web.catalogue import own_courses
from tests.web.editor.forms import files_of, form_on, make_course, save, served
from tests.web.visitors import COURSE_FILES, ODD_ID, words

NEW = {"prompt": "Try [[1]]", "concepts-concept": ["Shapes", ""]}


def rows(table, **columns):
    return {f"{table}-{column}": values for column, values in columns.items()}


@pytest.mark.parametrize(
    ("kind", "fields", "scores"),
    [
        (
            "choices",
            rows(
                "options",
                was=[""] * 3,
                text=["no", "1.10", ""],
                credit=["", "right", ""],
                say=[""] * 3,
            ),
            {"1.10": 1, "no": 0},
        ),
        (
            "choices",
            rows(
                "options", was=[""] * 2, text=["a", "b"], credit=["right", "50%"], say=["", "Near"]
            ),
            {"a": 1, "b": 0.5},
        ),
        ("number", rows("answers", text=["9.81"]) | {"tolerance": "0.05"}, {"9.8": 1, "9.7": 0}),
        (
            "number",
            rows("answers", text=["8"])
            | rows("remarks", answer=["-8"], tolerance=[""], score=["25%"], say=["The sign."]),
            {"8": 1, "-8": 0.25},
        ),
        (
            "text",
            rows("answers", text=["NYC", "New York"]) | {"form": ["cased"]},
            {"NYC": 1, "nyc": 0},
        ),
        (
            "expression",
            rows("answers", text=["2x+2"]) | {"form": ["expanded", "cased"]},
            {"2+2x": 1, "2(x+1)": 0},
        ),
        ("equation", rows("answers", text=["y=2x"]), {"2x-y=0": 1, "y=x": 0}),
        (
            "matches",
            rows("pairs", left=["UK", "Peru", ""], right=["London", "Lima", "Rome"]),
            {("London", "Lima"): 1, ("London", "Rome"): 0.5},
        ),
        ("order", rows("steps", text=["egg", "hen"]), {("egg", "hen"): 1, ("hen", "egg"): 0}),
        (
            "blanks",
            rows(
                "blanks", was=[""], name=["1"], kind=["choices"], answer=["red"], others=["a | b"]
            ),
            {("red",): 1, ("b",): 0},
        ),
    ],
)
def test_each_kind_of_question_can_be_written(teacher, kind, fields, scores):
    response = save(teacher, "edit/item", NEW | fields | {"kind": kind})
    assert "The question was added" in words(response)
    assert "The answer is" in words(response)
    (item,) = (item for name, item in served().items.items() if name.startswith("try-1"))
    assert item.concepts == ("shapes",)
    assert {given: item.grade(given).score for given in scores} == scores


def test_saving_a_form_as_it_came_changes_no_file(teacher):
    shutil.copytree(bundled_courses()[0], own_courses() / "copy")
    course = served("copy")
    before = files_of(course)
    things = {"item": [*course.items][::4], "page": ["fractions"], "project": ["shop"]}
    for kind, names in things.items():
        for name in names:
            assert "Saved." in words(save(teacher, f"/c/copy/edit/{kind}", {}, id=name))
    assert files_of(course) == before


def test_correcting_a_key_changes_one_line(teacher, course):
    save(teacher, "edit/item", {"options-credit": ["", "right", "", "", ""]}, id="corners")
    expected = COURSE_FILES["course.yaml"].replace("answer: triangle", "answer: square")
    assert (course.folder / "course.yaml").read_text("utf-8") == expected


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"answers-text": ["4 +* 3"]}, "cannot be read"),
        ({"answers-text": [""]}, "Give the right answer"),
        ({"concepts-concept": ["Ading"]}, "Did you mean 'Adding'?"),
        ({"concepts-concept": [""]}, "Choose the concept"),
        ({"difficulty": "7"}, "from 0 to 1"),
        ({"kind": "choices"}, "Fill in the options"),
    ],
)
def test_a_faulty_question_is_refused_and_stays_on_screen(teacher, course, changes, reason):
    before = files_of(course)
    response = save(teacher, "edit/item", changes | {"prompt": "</textarea>Typed"}, id="add")
    assert (response.status_code, form_on(response)["prompt"]) == (400, ["</textarea>Typed"])
    assert reason in words(response)
    assert files_of(course) == before


@pytest.mark.parametrize(
    ("kind", "name", "field", "file", "old"),
    [
        ("item", "add", "prompt", "course.yaml", "side by side"),
        ("page", "times", "body", "pages/times.md", "Repeated"),
        ("project", "tiles", "body", "course.yaml", "Tiles"),
    ],
)
def test_an_edit_made_meanwhile_is_never_overwritten(teacher, course, kind, name, field, file, old):
    form = form_on(teacher.get(f"edit/{kind}", id=name)) | {field: "Mine", "action": "save"}
    (course.folder / file).write_text(COURSE_FILES[file].replace(old, "Theirs"), "utf-8")
    before = files_of(course)
    for _ in range(2):
        response = teacher.post(f"edit/{kind}", form, id=name)
        form = form_on(response) | {"action": "save"}
        assert (response.status_code, form[field]) == (409, ["Mine"])
    assert files_of(course) == before


def test_edits_to_different_things_in_one_file_both_stay(teacher):
    form = form_on(teacher.get("edit/item", id="add")) | {"solution": "Mine", "action": "save"}
    save(teacher, "edit/item", {"solution": "Theirs"}, id="expand")
    teacher.post("edit/item", form, id="add")
    assert [served().items[name].solution for name in ("add", "expand")] == ["Mine", "Theirs"]


def test_a_preview_saves_nothing_and_says_what_will_go_wrong(teacher, course):
    before = files_of(course)
    sent = {
        "title": "T",
        "body": "$x^2$ <script>a</script> ![](media/lost.png)",
        "action": "refresh",
    }
    html = teacher.post("edit/page", sent, id="times").text
    assert ("<math" in html, "<script" in html, "There is no file" in html) == (True, False, True)
    assert files_of(course) == before


def test_a_question_can_be_deleted(teacher):
    form = form_on(teacher.get("edit/item", id="corners"), ".removal form")
    teacher.post("edit/item", form | {"action": "delete"}, id="corners")
    assert list(served().items) == ["add", "expand"]
    assert "no longer asked" in words(teacher.get("edit/item", id="corners"))


def test_weights_are_set_by_the_names_of_concepts(teacher):
    weights = rows("weights", concept=["größen <b>", "Times", ""], weight=["1", "3%", "70"])
    save(teacher, "edit/project", weights, id="shop/1?")
    assert served().projects["shop/1?"].concepts == {ODD_ID: 25, "times": 75}
    refused = save(teacher, "edit/project", {"weights-weight": ["nan", "1"]}, id="shop/1?")
    assert "a weight, such as 30" in words(refused)


def test_concepts_are_added_linked_and_renamed(teacher):
    teacher.post("edit", {"title": "Dividing", "requires": "Times"})
    teacher.post(
        "edit/concept", {"action": "link", "side": "opens", "other": "Größen <b>"}, id="dividing"
    )
    assert served().concepts[ODD_ID].requires == ("times", "dividing")
    circle = teacher.post(
        "edit/concept", {"action": "link", "side": "needs", "other": "Dividing"}, id="adding"
    )
    assert "“Adding” requires “Dividing”; “Dividing” requires “Times”" in words(circle)
    teacher.post("edit/concept", {"action": "unlink", "side": "needs", "other": "times"}, id=ODD_ID)
    form = form_on(teacher.get("edit/concept", id=ODD_ID), "form.fields")
    teacher.post("edit/concept", form | {"action": "describe", "title": "Sizes"}, id=ODD_ID)
    concept = served().concepts[ODD_ID]
    assert (concept.title, concept.requires) == ("Sizes", ("dividing",))


def test_the_course_is_renamed(teacher):
    form = form_on(teacher.get("edit/about"), "form.fields")
    assert "language code" in words(teacher.post("edit/about", form | {"language": "no idea"}))
    teacher.post("edit/about", form | {"title": "Summen", "language": "de"})
    assert (served().title, served().language) == ("Summen", "de")


def test_every_one_of_500_concepts_is_named_and_can_be_drawn(teacher):
    links = "".join(f"c{n},c{n // 2}\n" for n in range(1, 500))
    make_course(teacher, "big.csv", f"concept,prerequisite\n{links}")
    assert teacher.get("/c/big/edit").text.count("edit/concept?id=") == 500
    assert teacher.get("/c/big/edit/concept", id="c100").text.count('class="box') == 9
    assert "1 found" in words(teacher.get("/c/big/edit", q="C499"))


@pytest.mark.parametrize("name", ["tiles", "shop/1?"])
def test_a_projects_tests_are_written_checked_and_removed_in_its_form(teacher, name):
    form = form_on(teacher.get("edit/project", id=name))
    tests = {"model": "def area(n):\r\n    return n * n", "tests-call": ["area(3)", "area(0)"]}
    tests |= {"tests-concepts": [form["weights-concept"][0], ""], "tests-hidden": ["", "true"]}
    refused = save(teacher, "edit/project", tests | {"tests-result": ["6", "0"]}, id=name)
    assert "The model fails test 1" in words(refused)
    assert form_on(refused)["tests-call"][:2] == ["area(3)", "area(0)"]
    save(teacher, "edit/project", tests | {"tests-result": ["9", "0"]}, id=name)
    save(teacher, "edit/project", {"body": "Reworded."}, id=name)
    project = served().projects[name]
    first = next(iter(project.concepts))
    assert project.concept_scores(project.code.grade("def area(n): return 9")) == {first: 1}
    assert [test.hidden for test in project.code.tests] == [False, True]
    emptied = {f"tests-{column}": ["", "", ""] for column in ("call", "result", "concepts")}
    save(teacher, "edit/project", emptied | {"model": ""}, id=name)
    assert served().projects[name].code is None
