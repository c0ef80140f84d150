"""A page that is open outlives its sign-in, or what it was about."""

import pytest
from django.test import Client

from kenloom.web.store import accounts
from tests.web.teacher.test_assignments import set_work
from tests.web.teacher.test_quizzes import quiz
from tests.web.visitors import PASSWORD, words


def test_the_next_person_at_a_question_is_led_to_their_own_home(ada, classroom):
    accounts.join_class(classroom, "Bo", PASSWORD)
    form = {"username": "Bo", "password": PASSWORD, "next": ada.practise()}
    page = Client().post("/sign-in", form, follow=True)
    assert page.status_code == 404
    assert "opened by someone else" in words(page)
    assert 'href="/c/sums/">Back to Home' in page.text


def test_a_scripts_lost_request_leaves_no_warning_for_the_next_person(teacher, ada):
    ada.post(f"{(address := quiz(teacher))}/begin")
    ada.post("/sign-out")
    ada.client.post(f"/c/sums/{address}/1", {"auto": 1}, headers={"X-CSRFToken": "a" * 32})
    assert "not saved" not in words(ada.get("/sign-in"))
    assert "not saved" in words(ada.post(f"{address}/1"))


@pytest.mark.parametrize("onward", ["", "/next", "/1"])
def test_a_learner_is_told_that_their_assignment_may_have_been_deleted(teacher, ada, onward):
    address = quiz(teacher) if onward == "/1" else f"assignments/{set_work(teacher)}"
    teacher.post(f"class/{address}/delete", {"sure": "on"})
    assert "Your teacher may have deleted it" in words(ada.get(address + onward))
