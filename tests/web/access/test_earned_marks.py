"""What a learner can do alone, from their own browser, must not earn marks that they have not."""

from dataclasses import replace

import pytest

from kenloom.web.store import keys
from kenloom.web.store.marks import gradebook
from kenloom.web.store.models import Assignment
from tests.web.api.callers import Caller

RIGHT, GIVING_UP = {"item": "add", "response": "4321"}, {"item": "add", "response": None}


def mark(course, account, *concepts):
    work = Assignment.objects.create(course=course.id, kind="reach", targets=concepts, opens=0)
    return gradebook(course, [work], [account]).rows[0][0].percent


@pytest.fixture
def send(ada):
    """Ada's browser, with a token."""
    address = f"/api/v1/courses/sums/learners/{ada.account.learner_id}"
    page = Caller(Caller(keys.create_key()).post(f"{address}/tokens")["token"])
    return lambda path, content: page.send("POST", f"{address}/{path}", content)


def test_ones_own_word_earns_nothing(send, ada, course):
    send("responses", GIVING_UP)
    for concept in course.concepts:
        ada.post("concept", {"grade-0": "expert"}, id=concept)
        ada.post("dispute", {"knows": ""}, id=concept)
    assert send("events", [{"kind": "reading", "page": "adding"}] * 50).status_code == 200
    assert ada.get().context["progress"].known
    assert mark(course, ada.account) == 0


@pytest.mark.parametrize(
    ("first", "repeats"),
    [
        (GIVING_UP, [RIGHT | {"placement": number} for number in range(1, 13)]),
        (RIGHT | {"response": "1"}, [RIGHT] * 12),
    ],
    ids=["a solution sent back as placement", "a guess sent again and again"],
)
def test_repeating_one_question_earns_nothing(send, ada, course, first, repeats):
    for response in (first, *repeats):
        assert send("responses", response).status_code == 200
    other = replace(course.items[RIGHT["item"]], id="other")
    with_another = replace(course, items={**course.items, "other": other})
    assert mark(with_another, ada.account, "adding") == 0


def test_a_concept_with_one_question_can_still_be_earned(send, ada, course):
    for _ in range(12):
        send("responses", RIGHT)
    assert mark(course, ada.account, "adding") == 100


def test_a_token_cannot_take_the_id_of_a_miss_to_come(send, ada):
    address = ada.practise("adding")
    send("events", {"id": address.rpartition("/")[2] + ":0", "kind": "reading", "page": "adding"})
    ada.post(address, {"response": "1", "turn": "0"})
    assert ada.answers == [(0, "1", False, False)]
