"""Signing in on a school's network, where all share one address and anyone can listen."""

import pytest
from django.test import Client

from kenloom.web.store import accounts, invitations
from tests.web.visitors import PASSWORD, words

ELSEWHERE = {"REMOTE_ADDR": "192.0.2.7"}


def sign_in(browser, name, password=PASSWORD, **more):
    status = browser.post("/sign-in", {"username": name, "password": password}, **more).status_code
    browser.post("/sign-out")
    return status


def guess(browser, name):
    return [sign_in(browser, name, "guess") for _ in range(8)][-1]


def test_guesses_do_not_lock_a_teacher_out_of_her_own_browser(teacher, ada):
    laptop, shared, pupils = Client(), Client(), Client()
    assert sign_in(laptop, "Ms Noether") == sign_in(shared, "Ms Noether") == 302
    assert sign_in(shared, "Ada") == sign_in(pupils, "Ada") == 302
    assert guess(pupils, "Ms Noether") == 429
    assert sign_in(shared, "Ms Noether") == 302
    assert guess(shared, "Ms Noether") == 429
    assert sign_in(laptop, "ms noether") == 302
    # Neither her sign-in nor their own gives the guessers more tries.
    assert sign_in(shared, "Ada") == 302
    assert {sign_in(each, "Ms Noether") for each in (pupils, shared, Client())} == {429}
    accounts.set_password(teacher.account, PASSWORD)
    assert {sign_in(each, "Ms Noether") for each in (pupils, shared)} == {302}


def test_a_teacher_is_refused_over_plain_http_from_another_computer(teacher, ada, classroom):
    invitation = f"/welcome/{invitations.invite_colleague(teacher.account, None)}"
    hers = {"name": "Ms Noether", "username": "Ms Noether", "password": PASSWORD}
    for address, form in (
        ("/sign-in", hers),
        ("/join", hers | {"code": classroom.code}),
        (invitation, {"name": "Gauss", "password": PASSWORD}),
    ):
        browser = Client(**ELSEWHERE)
        refusal = browser.post(address, form)
        assert (refusal.status_code, "--trust-network" in words(refusal)) == (403, True)
        assert "_auth_user_id" not in browser.session
    assert accounts.find_account_named("Gauss") is None
    assert teacher.client.get("/c/sums/class", **ELSEWHERE).status_code == 403
    assert sign_in(Client(**ELSEWHERE), "Ada") == 302


def test_she_gets_in_by_https_or_on_a_trusted_network(teacher, settings):
    assert sign_in(Client(**ELSEWHERE), "Ms Noether", secure=True) == 302
    settings.KENLOOM_TRUST_NETWORK = True
    assert sign_in(Client(**ELSEWHERE), "Ms Noether") == 302


def test_the_first_account_is_not_made_from_another_computer(stranger, settings):
    link, form = f"/setup/{settings.KENLOOM_SETUP_TOKEN}", {"name": "T", "password": PASSWORD}
    assert stranger.post(link, form, **ELSEWHERE).status_code == 403
    assert not accounts.teacher_exists()


@pytest.mark.parametrize("password", ["password", "12345678", "Qwertyuiop"])
def test_a_common_password_is_refused(stranger, settings, password):
    link = f"/setup/{settings.KENLOOM_SETUP_TOKEN}"
    assert "too common" in words(stranger.post(link, {"name": "T", "password": password}))
