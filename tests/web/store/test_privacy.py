import json

import pytest
from django.contrib.sessions.models import Session

from kenloom.errors import KenloomError
from kenloom.web.store.privacy import erase_learner, export_learner, identify


def test_an_export_holds_all_of_one_learner_and_no_credential(pupils):
    ada, bo = pupils
    exported = export_learner(ada.account.learner_id)
    assert {course: [e["score"] for e in es] for course, es in exported["events"].items()} == {
        "sums": [1.0],
        "art": [0.3],
    }
    assert {table: len(rows) for table, rows in exported["records"].items()} == {
        "store.account": 1,
        "store.classroom_learners": 1,
        "store.jointime": 1,
        "store.attempt": 1,
        "store.submission": 2,
        "lti.visit": 1,
        "lti.grade": 2,
        "xapi.kept": 3,
        "xapi.filing": 4,
    }
    text = json.dumps(exported)
    for private in (ada.account.password, "sesame", bo.account.learner_id):
        assert private not in text


def test_an_export_of_one_course_holds_nothing_of_another_or_of_the_account(pupils):
    exported = export_learner(pupils[0].account.learner_id, "art")
    assert list(exported["events"]) == ["art"]
    assert sorted(row["data"] for row in exported["records"].pop("xapi.kept")) == [
        "art",
        "sums+art",
    ]
    assert {table: len(rows) for table, rows in exported["records"].items()} == {
        "store.submission": 1,
        "lti.grade": 1,
        "xapi.filing": 2,
    }


def test_erasure_leaves_no_trace_and_spares_everyone_else(pupils, stranger, every_row):
    ada, bo = pupils
    stranger.post("/sign-in", {"username": "Ada", "password": "wrong"})
    spared, before = export_learner(bo.account.learner_id), every_row()
    assert before["axes_accessattempt"]
    assert ada.events

    erased = erase_learner(ada.account.learner_id)

    after = every_row()
    assert erased == sum(len(before[table] - after[table]) for table in before) - 1
    for trace in (ada.account.learner_id, "'Ada'", "'ada'"):
        assert trace not in str(after)
    assert len(after["store_loggedevent"]) == len(before["store_loggedevent"]) / 2
    assert export_learner(bo.account.learner_id) == spared
    assert not ada.events
    assert Session.objects.exists()
    assert ada.get().redirect_chain[-1][0].startswith("/sign-in")


def test_erasing_one_course_keeps_the_account_and_what_other_courses_need(pupils):
    who = pupils[0].account.learner_id
    spared = export_learner(who, "sums")
    erase_learner(who, "art")
    assert export_learner(who, "art") == {"learner": who, "events": {}, "records": {}}
    assert export_learner(who, "sums") == spared
    left = export_learner(who)["records"]
    assert sorted(row["data"] for row in left["xapi.kept"]) == ["sums", "sums+art"]
    assert left["store.account"][0]["name"] == "Ada"


def test_the_only_teacher_of_a_class_is_not_erased(teacher, ada, every_row):
    before = every_row()
    with pytest.raises(KenloomError, match="only teacher"):
        erase_learner(teacher.account.learner_id)
    assert every_row() == before


def test_a_learner_is_found_by_id_or_by_name(ada):
    assert identify(" ADA ") == identify(ada.account.learner_id) == ada.account.learner_id
    for who, course_id in (("Eve", None), ("Ada", "art")):
        with pytest.raises(KenloomError, match="Nothing is kept"):
            identify(who, course_id)
