"""A form that is sent twice. tests/web/access sends every form so; here are the edges."""

import re
from copy import deepcopy
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db.models import F

from kenloom.web.common import once
from kenloom.web.housekeeping import tidy
from kenloom.web.store import invitations
from kenloom.web.store.models import SentForm
from tests.web.editor.forms import form_on, upload
from tests.web.visitors import PASSWORD, words

PEOPLE = "/c/sums/class/people"


def codes_on(response):
    return re.findall(r'class="pass">([\w-]+)', response.text)


@pytest.fixture
def roster(teacher):
    return form_on(teacher.get(PEOPLE), "form[enctype]") | {"names": "Bo\nCy"}


def test_reloading_slips_shows_the_same_ones_and_they_still_work(teacher, roster):
    added = codes_on(teacher.post(PEOPLE, roster))
    assert len(added) == 2
    assert codes_on(teacher.post(PEOPLE, roster)) == added
    remake = form_on(teacher.get(PEOPLE), "form[action*=slips]")
    remade = codes_on(teacher.post(f"{PEOPLE}/slips", remake))
    assert codes_on(teacher.post(f"{PEOPLE}/slips", remake)) == remade != added
    assert all(map(invitations.find_invitation, remade))
    stored = str(list(SentForm.objects.values()))
    assert not any(code in stored for code in remade)


def test_another_file_on_the_same_page_is_another_form(teacher, roster):
    for name in ("Di", "Ed"):
        file = upload("roster.csv", f"name\n{name}\n")
        assert name in words(teacher.post(PEOPLE, roster | {"names": "", "file": file}))


def test_a_restored_draft_that_had_arrived_is_not_saved_again(teacher, roster):
    draft = {"names": "Bo", "draft": "0" * 32}
    first = codes_on(teacher.post(PEOPLE, roster | draft))
    reopened = form_on(teacher.get(PEOPLE), "form[enctype]")
    assert codes_on(teacher.post(PEOPLE, reopened | draft)) == first != []


def test_slips_are_not_shown_again_once_the_sign_in_has_ended(teacher, roster):
    teacher.post(PEOPLE, roster)
    Session.objects.all().delete()
    assert "You were signed out" in words(teacher.post(PEOPLE, roster))


def test_a_double_click_on_a_new_password_leaves_one_signed_in(ada):
    new = dict.fromkeys(("new_password1", "new_password2"), "another long password")
    form = form_on(ada.get("/password"), "main form") | new | {"old_password": PASSWORD}
    cookies = deepcopy(ada.client.cookies)
    ada.client.post("/password", form)
    ada.client.cookies = cookies  # The browser drops the first reply.
    assert "Your password has been changed" in words(ada.post("/password", form))


def test_a_form_whose_worker_died_waits_and_is_later_taken_up(teacher, roster, monkeypatch):
    monkeypatch.setattr(once, "SECONDS_TO_WAIT", 0)
    teacher.post(PEOPLE, roster)
    SentForm.objects.update(reply=None)
    assert teacher.post(PEOPLE, roster).status_code == 503
    SentForm.objects.update(sent=F("sent") - timedelta(hours=1))
    assert "2 in this class already" in words(teacher.post(PEOPLE, roster))


def test_old_replies_are_deleted(teacher, roster):
    teacher.post(PEOPLE, roster)
    for days, left in ((29, 1), (2, 0)):
        SentForm.objects.update(sent=F("sent") - timedelta(days=days))
        tidy()
        assert SentForm.objects.count() == left
