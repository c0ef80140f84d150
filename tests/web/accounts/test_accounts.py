import pytest
from django.test import Client

from kenloom.web.store import accounts, classes
from tests.web.visitors import PASSWORD, words


def sign_in(name, password, address="127.0.0.1"):
    form = {"username": name, "password": password}
    return Client().post("/sign-in", form, REMOTE_ADDR=address).status_code


def test_the_setup_link_works_once(stranger, settings):
    link, form = f"/setup/{settings.KENLOOM_SETUP_TOKEN}", {"name": "T", "password": PASSWORD}
    assert stranger.post("/setup/guess", form).status_code == 404
    assert stranger.post(link, form).url == "/c/sums/class"
    assert Client().post(link, form | {"name": "U"}).status_code == 404
    assert accounts.find_account_named("U") is None


def test_a_learner_joins_and_signs_in_however_they_type(stranger, classroom):
    form = {"code": f" {classroom.join_code} ".lower(), "name": "Zoë  Ng", "password": PASSWORD}
    assert "Welcome, Zoë Ng" in words(stranger.post("/join", form, follow=True))
    assert sign_in(" ZOË ng", PASSWORD) == 302


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"code": "AAAA-AAAA"}, "No class has that code."),
        ({"name": "ADA", "password": "not her password"}, "Someone has that name already."),
        ({"password": "short"}, "This password is too short."),
    ],
)
def test_joining_says_what_is_wrong(stranger, classroom, ada, change, message):
    form = {"code": classroom.code, "name": "Bo", "password": PASSWORD} | change
    assert message in words(stranger.post("/join", form))


def test_joining_twice_signs_in_to_the_one_account(stranger, classroom, ada):
    form = {"code": classroom.code, "name": "Ada", "password": PASSWORD}
    assert "Welcome, Ada" in words(stranger.post("/join", form, follow=True))
    assert classes.list_learners(classroom) == [ada.account]


def test_guessing_locks_one_name_at_one_address_until_the_teacher_helps(ada, teacher):
    statuses = [sign_in(name, "guess") for name in ("Ada", "ADA") * 4]
    assert statuses == [200] * 7 + [429]
    assert sign_in("Ada", PASSWORD) == 429
    assert sign_in("Ms Noether", PASSWORD) == 302
    assert sign_in("Ada", PASSWORD, address="127.0.0.2") == 302
    teacher.post(f"class/{ada.account.pk}", {"password": "a new password"})
    assert (sign_in("Ada", PASSWORD), sign_in("Ada", "a new password")) == (200, 302)
    assert ada.get().redirect_chain[-1][0].startswith("/sign-in")


def test_a_password_can_be_changed(ada):
    new = "another password"
    form = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    assert "Your password has been changed." in words(ada.post("/password", form))
    assert sign_in("Ada", new) == 302


def test_nothing_of_the_demo_works_under_serve(stranger, settings):
    settings.KENLOOM_DEMO = True
    code = stranger.post("/demo", {"teacher": ""}, follow=True).context["teaching"].classroom.code
    assert classes.find_class(code)
    settings.KENLOOM_DEMO = False
    assert stranger.get("/c/sums/class").url.startswith("/sign-in")
    assert stranger.post("/demo").status_code == 404
    assert "Enter as" not in stranger.get("/sign-in").text
    assert classes.find_class(code) is None
    assert not accounts.teacher_exists()


def test_the_demo_teacher_cannot_see_a_real_class(stranger, settings, ada):
    settings.KENLOOM_DEMO = True
    assert stranger.post("/demo", {"teacher": ""}, follow=True).context["findings"].learners == []
    assert stranger.get(f"/c/sums/class/{ada.account.pk}").status_code == 404


def test_a_form_from_another_site_is_refused(course):
    response = Client(enforce_csrf_checks=True).post("/join")
    assert (response.status_code, words(response)[:21]) == (403, "That form has expired")
