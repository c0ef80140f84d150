"""The learner's pages, the teacher's and the exports all tell of one belief."""

import csv
import io
import re
import time

import pytest

from kenloom.events import DAY
from kenloom.web.store import summaries
from kenloom.web.store.models import Snapshot
from tests.web.visitors import answer, words


def exported(teacher, sheet):
    text = teacher.get(f"class/export/{sheet}.csv").content.decode("utf-8-sig")
    return next(csv.DictReader(io.StringIO(text)))


def figures(teacher, ada):
    """Ada's mastery of Adding, in per cent, wherever it is shown."""
    own = re.search(r"(\d+)% chance", words(ada.get("concept", id="adding")))[1]
    heat = re.search(r'title="Known">(\d+)<', teacher.get("class").text)[1]
    page = re.search(r"Adding Known (\d+)%", words(teacher.get(f"class/{ada.account.pk}")))[1]
    return {
        int(own),
        int(heat),
        int(page),
        round(100 * float(exported(teacher, "mastery")["Adding"])),
    }


def test_all_see_one_figure_and_a_year_away_needs_no_replay(teacher, ada, course, monkeypatch):
    answer(course, ada.account, "add", [1] * 6)
    (today,) = figures(teacher, ada)
    assert "Next review: " in words(ada.get("concept", id="adding"))
    next_year = time.time() + 365 * DAY
    monkeypatch.setattr(time, "time", lambda: next_year)
    monkeypatch.delattr(summaries, "_replay")
    (later,) = figures(teacher, ada)
    assert later < 50 < today
    page = words(ada.get("concept", id="adding"))
    assert "Known Due for review" in page
    assert "so it stays known" in page


def test_a_summary_of_another_edition_is_rebuilt_unread(teacher, ada, course):
    answer(course, ada.account, "add", [1] * 6)
    before = figures(teacher, ada)
    assert Snapshot.objects.update(edition="earlier", data="in another format")
    assert figures(teacher, ada) == before


@pytest.mark.parametrize(("concept", "title"), [("adding", "Adding"), (None, "Größen <b>")])
def test_a_claim_shows_as_a_claim_with_or_without_questions(teacher, ada, course, concept, title):
    concept = concept or list(course.concepts)[-1]
    pages = [words(ada.post("concept", {"grade-0": "expert"}, id=concept)) for _ in range(2)]
    assert len({re.search(r"\d+% chance", page)[0] for page in pages}) == 1
    assert "Claimed, not yet shown" in pages[0]
    overview = teacher.get("class")
    assert (overview.text.count('title="Claimed"'), "0 of 4" in words(overview)) == (1, True)
    assert f"{title} Claimed" in words(teacher.get(f"class/{ada.account.pk}"))
    row = exported(teacher, "learners")
    assert (row["Concepts known"], row["Concepts only claimed"]) == ("0", "1")
    assert exported(teacher, "statuses")[title] == "Claimed"


def test_a_hint_and_a_miss_again_and_again_is_stuck(teacher, ada):
    for _ in range(15):
        address = ada.practise("adding")
        ada.post(address, {"hint": "0"})
        turn = re.search(r'name="turn" value="(\d+)"', ada.get(address).text)[1]
        ada.post(address, {"turn": turn, "response": str(len(ada.events))})
        if len(ada.answers) == 1:
            assert "Missed after a hint" in words(ada.get("concept", id="adding"))
    assert "Ada on Adding 0 of the last 6 right unaided." in words(teacher.get("class"))
    assert "stuck on it" in words(ada.get("concept", id="adding"))
