"""Learners keep what they earned, whatever is done to a question."""

import pytest

from kenloom.events import Regrade
from kenloom.learner import Learner
from kenloom.web.lti.grades import owed_grades
from kenloom.web.lti.models import Grade, Link, Platform
from kenloom.web.store import keys, submissions
from kenloom.web.store.logs import list_events, open_learner, void_event
from tests.web.api.callers import Caller
from tests.web.editor.forms import form_on, served
from tests.web.visitors import answer, words

ADD = {"concepts": ["adding"], "prompt": "$4000 + 321$", "number": 4321}


@pytest.fixture
def author(course):
    return Caller(keys.create_key(author=True))


def respond(author, learner_id, response, item="add"):
    sent = {"item": item, "response": response}
    return author.post(f"/api/v1/courses/sums/learners/{learner_id}/responses", sent)["event"]


def put(author, **changes):
    return author.send("PUT", "/api/v1/courses/sums/items/add", ADD | changes).json()


def delete(teacher, view, name, **more):
    form = form_on(teacher.get(f"edit/{view}", id=name), ".removal form")
    return teacher.post(f"edit/{view}", form | {"action": "delete", **more}, id=name)


def now(learner_id):
    with open_learner(served(), learner_id) as learner:
        return learner


def scores(learner_id):
    return [event.score for event in now(learner_id).events if event.kind == "answer"]


def test_correcting_a_key_regrades_and_shows_whose_marks_change(teacher, ada, author, tmp_path):
    put(author, number=4331)
    who = ada.account.learner_id
    first = respond(author, who, "4321")
    respond(author, "stranger", "4331")
    before = now(who).belief("adding").mastery
    opened = form_on(teacher.get("edit/item", id="add"))
    corrected = {name: [v.replace("4331", "4321") for v in sent] for name, sent in opened.items()}
    shown = words(teacher.post("edit/item", corrected | {"action": "save"}, id="add"))
    assert "regraded 2 answers" in shown
    assert "4321 0% → 100% Ada Not shown 100% → 0% 1 learner outside your classes" in shown
    assert (scores(who), scores("stranger")) == ([1], [0])
    assert now(who).belief("adding").mastery > before
    assert "Missed" not in words(teacher.get(f"class/{ada.account.pk}"))

    (stored, _), (regrade, _) = list_events("sums", who)
    assert (stored.score, regrade.answer, regrade.confirmed) == (0, first["id"], False)
    now(who).save(tmp_path / "ada.json")
    assert Learner.load(tmp_path / "ada.json", served()).recorded == (stored, regrade)
    assert Learner(served(), events=[regrade, stored]).events == now(who).events
    listed = author.get(f"/api/v1/courses/sums/learners/{who}/events")["items"]
    assert [event["kind"] for event in listed] == ["answer", "regrade"]
    void_event(served(), who, regrade.id)
    assert scores(who) == [0]


def test_answers_to_another_wording_wait_for_the_teacher(teacher, author):
    respond(author, "bo", "4322")
    put(author, prompt="$4000 + 322$")
    saved = put(author, prompt="$4000 + 322$", number=4322)
    assert (saved["regraded"], saved["undecided"], scores("bo")) == (0, 1, [0])
    form = form_on(teacher.get("edit/marks", number=saved["version"]), "main form")
    teacher.post("edit/marks", form | {"item": "add"}, number=saved["version"])
    [regrade] = [event for event in now("bo").recorded if isinstance(event, Regrade)]
    assert (scores("bo"), regrade.confirmed) == ([1], True)


def test_a_score_that_an_application_gave_is_not_overruled(author):
    sent = {"item": "add", "score": 0.5, "response": "4331"}
    author.post("/api/v1/courses/sums/learners/bo/events", sent)
    assert (put(author, number=4331)["regraded"], scores("bo")) == (0, [0.5])


def test_a_key_that_was_corrected_by_hand_is_offered_for_regrading(teacher, author, course):
    teacher.get("edit/history")
    respond(author, "bo", "4331")
    file = course.folder / "course.yaml"
    file.write_text(file.read_text("utf-8").replace("4321", "4331"), "utf-8")
    assert "Regrade 1 answer" in words(teacher.get("edit/marks", number=2))


def test_a_deleted_question_still_counts_unless_it_was_faulty(teacher, ada, author):
    who = ada.account.learner_id
    for name in ("more", "again", "last"):
        author.send("PUT", f"/api/v1/courses/sums/items/{name}", ADD | {"prompt": f"{name}?"})
        answer(served(), ada.account, name, [1])
    answer(served(), ada.account, "add", [1])
    before = now(who).belief("adding")
    assert before.status == "known"
    for name in ("more", "again", "add"):
        delete(teacher, "item", name)
    after = now(who).belief("adding")
    assert (after.status, after.mastery) == ("known", pytest.approx(before.mastery, abs=1e-3))
    assert now(who).next_task(concept="adding").item == "last"
    assert now("newcomer").next_task(concept="adding", skip=["last"]) is None
    late = {"item": "again", "score": 1}
    assert author.post("/api/v1/courses/sums/learners/offline/events", late)["added"] == 1
    assert now("newcomer").placement().next_item() not in ("more", "again", "add")
    assert "again?" in words(teacher.get(f"class/{ada.account.pk}"))
    for view in ("class", "class/concept", "class/wrong-answers", "class/export/all.xlsx"):
        assert teacher.get(view, id="adding").status_code == 200
    assert ada.get("concept", id="adding").status_code == 200

    link = Link.objects.create(platform=Platform.objects.create(), course="sums", revision=1)
    Grade.objects.create(link=link, learner_id=who, length=len(now(who).recorded), revision=1)
    assert not owed_grades()
    for name in ("more", "again", "add"):
        teacher.post("edit/item", {"action": "delete", "faulty": "on"}, id=name)
    assert now(who).belief("adding").status != "known"
    assert owed_grades()
    assert "again?" in words(teacher.get(f"class/{ada.account.pk}"))
    teacher.post("edit/item", {"action": "undelete"}, id="add")
    teacher.post("edit/item", {"action": "count"}, id="more")
    assert list(served().counted_items)[-3:] == ["last", "add", "more"]


def test_a_learner_with_a_deleted_question_open_moves_on(teacher, ada):
    address = ada.practise("adding")
    opened = form_on(teacher.get("edit/item", id="add"))
    delete(teacher, "item", "add")
    reply = ada.post(address, {"turn": 0, "response": "4321"})
    assert (reply.status_code, ada.answers) == (200, [])
    assert "taken out of the course" in words(reply)
    refused = teacher.post("edit/item", opened | {"action": "save", "prompt": "Mine"}, id="add")
    assert (refused.status_code, "just been deleted" in words(refused)) == (409, True)
    assert form_on(refused)["prompt"] == ["Mine"]


def test_work_for_a_deleted_project_stays_in_the_queue(teacher, ada, classroom, course):
    submissions.hand_in(ada.account, course, "tiles", "My tiles")
    delete(teacher, "project", "tiles")
    assert "Ada · Tiles" in words(teacher.get("class/projects"))
    [waiting] = submissions.list_waiting(served(), classroom)
    form = {"grade-0": "expert", "seen": waiting.handed_in.isoformat()}
    assert "You judged Ada’s Tiles" in words(teacher.post(f"class/projects/{waiting.pk}", form))
