import random
import time

import pytest

from kenloom.course import bundled_courses
from kenloom.events import DAY, Answer
from kenloom.grading.numerals import spell
from kenloom.web.catalogue import served_courses
from kenloom.web.common.worksheet import Worksheet
from tests.web.visitors import Visitor, words


def right_form(course, page):
    key, question = Worksheet(course, page.context["attempt"]).item.key, page.context["question"]
    right = key.answer if isinstance(key.answer, list | tuple) else [key.answer]
    if key.kind in ("choice", "choices"):
        given = [option.name for option in question.widget if option.text in right]
    elif key.kind == "ordering":
        given = [slot.entries[right.index(slot.label)].value for slot in question.widget]
    else:
        given = list(map(spell, right))
    return {"turn": 0, "response": given}


@pytest.mark.parametrize(("skill", "least_known"), [(0.25, 1), (0.6, 5), (0.95, 12)])
def test_six_weeks_of_arithmetic_meet_no_dead_end(ada, settings, monkeypatch, skill, least_known):
    """Two rounds a week. Each miss on a concept makes the next answer to it a little likelier."""
    settings.KENLOOM_COURSES = [str(folder) for folder in bundled_courses()]
    course, luck, now = served_courses()["arithmetic"], random.Random(1), [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    monkeypatch.setattr("kenloom.web.hyperbook.practice.SystemRandom", lambda: luck)
    ada, chances, announced = Visitor(ada.account, course), {}, set()
    for _ in range(12):
        page, places = ada.get("practice"), []
        while "attempt" in page.context:
            concept = page.context["attempt"].concept
            assert not page.context["uncounted"]
            if page.context["belief"].stuck:
                assert "Finding this hard?" in words(page)
            places.append(page.context["place"])
            now[0] += 20
            right = luck.random() < chances.setdefault(concept, skill)
            chances[concept] += 0.03 * (not right)
            form = right_form(course, page) if right else {"reveal": ""}
            page = ada.post(page.request["PATH_INFO"], form)
            assert page.context["attempt"].outcome == ("solved" if right else "given-up")
            announced |= {each.id for each in page.context["learned"]}
            page = ada.get(page.context["onward"])
        assert places == list(range(1, len(places) + 1))
        assert len(places) == 10 or "today" in words(page) or not places
        assert "ome back" in words(page)
        now[0] += 3.5 * DAY
    answers = [event for event in ada.events if isinstance(event, Answer)]
    assert all(answer.fresh and answer.seconds == 20 for answer in answers)
    assert ada.get().context["progress"].known >= least_known
    assert announced


def test_a_round_ends_when_all_that_is_left_was_just_missed(ada):
    page = ada.get("practice")
    while "attempt" in page.context:
        page = ada.get(ada.post(page.request["PATH_INFO"], {"reveal": ""}).context["onward"])
    assert not any(retry for _, _, retry, _ in ada.answers)
    assert "ome back" in words(page)
    assert sum(day.questions for day in ada.get().context["week"]) == len(ada.answers)


def test_back_to_practice_returns_to_the_question(ada):
    ada.post(task := ada.practise("shapes"), {"reveal": ""})
    assert ada.get("practice", go="back").request["PATH_INFO"] == task
