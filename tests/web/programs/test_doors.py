"""Programs through the pages, the API and the editor."""

from threading import Semaphore

import yaml
from django.core.files.uploadedfile import SimpleUploadedFile

from kenloom import sandbox
from kenloom.events import Assessment
from kenloom.sandbox import queues
from kenloom.web.store import keys
from tests.programs import RIGHT
from tests.web.api.callers import Caller
from tests.web.editor.forms import form_on

API = "/api/v1/courses/coding/"
COUNT = "for n in range(int(input()), 0, -1):\n    print(n)"
TELLTALE = "def double(n):\n    print(n)\n    raise ValueError(n)"


def hides(response):
    # A token or an id can hold any digits, but not with these around them.
    return not any(secret in response.text for secret in ("731)", " 731", ">1462", ">-731"))


def test_a_program_is_checked_and_only_that_is_recorded(ada):
    task = ada.practise("functions")
    assert hides(ada.get(task))
    assert "Hello" in ada.post("run", {"source": "print('Hello')"}).text
    assert ada.answers == []
    failed = ada.post(task, {"response": TELLTALE, "turn": 0})
    assert "Line 3, in double" in failed.text
    assert "0 of 3 hidden tests passed" in failed.text
    assert hides(failed)
    assert "Right!" in ada.post(task, {"response": RIGHT.replace("\n", "\r\n"), "turn": 1}).text
    assert [answer[:2] for answer in ada.answers] == [(0, TELLTALE), (1, RIGHT)]


def test_output_stays_text_whatever_it_holds(ada):
    source = "print('<b>\\0'); raise ValueError('<i>\\ud800')"
    shown = ada.post("run", {"source": source}).text
    assert "&lt;b&gt;\ufffd" in shown
    assert "&lt;i&gt;" in shown
    assert "limit of 20,000" in ada.post("run", {"source": "#" * 20_001}).text


def test_a_long_run_is_queued_and_then_counts_once(ada, monkeypatch):
    monkeypatch.setattr(queues, "_may_wait", Semaphore(0))
    sandbox.run(sandbox.Program(""))
    task, source = ada.practise("functions"), "def double(n):\n    while n == 2: 'queued'"
    assert "data-queued" in ada.post(task, {"response": source, "turn": 0}).text
    assert ada.answers == []
    with sandbox.patiently():
        ada.course.items["double"].grade(source)
    assert "never ends" in ada.post(task, {"response": source, "turn": 0}).text
    assert len(ada.answers) == 1


def test_the_api_asks_runs_and_grades(course):
    token = Caller(Caller(keys.create_key()).post(API + "learners/ada/tokens")["token"])
    code = token.get(API + "question", item="double")["code"]
    assert [test["call"] for test in code["tests"]] == ["double(2)", "double(0)", "", "", ""]
    ran = token.post(API + "run", {"source": "print(input('a'), input('b'))", "input": "1\n"})
    assert (ran["screen"], ran["waiting"]) == ("a1\nb", True)
    padded = TELLTALE + "\n" * 2000
    told = token.post(API + "learners/ada/responses", {"item": "double", "response": padded})
    assert told["tests"][0]["error"].endswith("ValueError: 2")
    assert "731" not in str([code, told["tests"], told["message"], told["solution"]])


def test_a_stuck_learner_is_shown_an_example(ada):
    app, learner = Caller(keys.create_key()), f"{API}learners/{ada.account.learner_id}/"
    assert app.get(learner + "example", item="double") is None
    for _ in range(12):
        app.post(learner + "events", {"item": "double", "score": 0})
    assert app.get(learner + "example", item="double")["source"].startswith("def square")
    assert "This example is like your task" in ada.get(ada.practise("functions")).text


def test_the_editor_changes_a_test_and_keeps_the_rest(teacher):
    def written():
        return yaml.safe_load((teacher.course.folder / "course.yaml").read_text())["items"]

    before, form = written(), form_on(teacher.get("edit/item", id="double"))
    form["tests-call"][1] = "double(3)"
    refused = teacher.post("edit/item", form | {"action": "save"}, id="double")
    assert "The model fails test 2" in refused.text
    assert written() == before
    form["tests-result"][1] = "6"
    teacher.post("edit/item", form | {"action": "save"}, id="double")
    changed = written()["double"]["code"]["tests"][1]
    assert (changed["call"], str(changed["gives"])) == ("double(3)", "6")
    assert (changed["name"], changed["setup"]) == ("Nothing", "import math")

    form = form_on(teacher.get("edit/item", id="sum")) | {"when-wrong": "Add.", "action": "save"}
    teacher.post("edit/item", form, id="sum")
    assert written()["sum"].keys() == {*before["sum"], "feedback"}


def test_the_editor_writes_every_field_of_a_test(teacher):
    def written():
        course = yaml.load((teacher.course.folder / "course.yaml").read_text(), yaml.BaseLoader)
        return course["items"]["double"]["code"]

    def save(form):
        return teacher.post("edit/item", form | {"action": "save"}, id="double")

    with (teacher.course.folder / "course.yaml").open("a") as file:
        file.write("misconceptions:\n")
        file.writelines(f"  {n}: {{concepts: functions, feedback: No.}}\n" for n in ("sq", "any"))
    before, form = written(), form_on(teacher.get("edit/item", id="double"))
    typed = {
        "name": "Read from a file",
        "call": "print('Hi')\r\ndouble(int(open('n.txt').read()) * int(open('m.txt').read()))",
        "result": "42",
        "prints": "Hi",
        "setup": "import os",
        "files": "==> n.txt <==\r\n7\r\n==> empty.txt <==",
        "bugs": "sq: 441\r\nany",
    }
    for column, text in typed.items():
        form[f"tests-{column}"][0] = text
    assert "Start each file with a line" in save(form | {"files": "3"}).text
    assert written() == before
    save(form | {"files": "==> m.txt <==\r\n3"})
    first, *others = written()["tests"]
    assert (others, written()["files"]) == (before["tests"][1:], {"m.txt": "3\n"})
    assert first == {
        **{"name": "Read from a file", "call": typed["call"].replace("\r", ""), "gives": "42"},
        **{"prints": "Hi", "setup": "import os", "files": {"n.txt": "7\n", "empty.txt": ""}},
        "bugs": {"sq": "441", "any": ""},
    }

    form = form_on(teacher.get("edit/item", id="double"))
    assert {column: form[f"tests-{column}"][0] for column in typed} == typed
    for column in typed:
        form[f"tests-{column}"][0] = {"call": "double(2)", "result": "4"}.get(column, "")
    save(form | {"files": ""})
    assert written() == before


def grades(visitor):
    return [(e.concept, e.grade, e.by) for e in visitor.events if isinstance(e, Assessment)]


def test_a_projects_latest_results_are_evidence(ada):
    page = ada.post("project", {"work": "print(2)\nprint(1)"}, id="count")
    assert "1 of 2 tests passed" in page.text
    assert hides(page)
    assert grades(ada) == [("loops", "beginner", "tests")]
    for _ in range(2):
        ada.post("project", {"work": COUNT}, id="count")
        assert grades(ada) == [("loops", "advanced", "tests")]
    assert "tests rated you advanced" in ada.get("concept", id="loops").text


def test_files_are_handed_in_and_the_teacher_judges_the_rest(ada, teacher):
    def hand_in(**files):
        chosen = [SimpleUploadedFile(f"{name}.py", text) for name, text in files.items()]
        return ada.post("project", {"work": "", "files": chosen}, id="count").text

    assert "Call it main.py" in hand_in(a=b"1", b=b"2")
    assert "over 20,000" in hand_in(a=b"#" * 20_001)
    assert "2 of 2 tests" in hand_in(mine=b"import counting\r\n", counting=COUNT.encode("utf-16"))
    assert grades(ada) == [("loops", "expert", "tests")]
    address = f"class/projects/{ada.account.submissions.get().pk}"
    untested, _, tested = teacher.get(address).text.partition("Judged by the tests")
    assert '<span class="k">for</span>' in untested
    assert ("grade-0" in tested, "grade-0" in untested, "grade-1" in untested) == (1, 0, 1)


def test_the_solution_needs_a_hand_in_and_the_teachers_leave(ada, teacher):
    teacher.post("class/projects", {"solution": "count"})
    assert hides(ada.get("project", id="count"))
    assert not hides(ada.post("project", {"work": "pass"}, id="count"))
    teacher.post("class/projects")
    assert hides(ada.get("project", id="count"))
