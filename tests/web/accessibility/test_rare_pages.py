"""Pages that no link in the usual school leads to. Each is named, so that none drops out unseen."""

import pytest
from django.shortcuts import render
from django.test import Client

from kenloom.course import load_course
from kenloom.web.catalogue import refresh
from tests.web.accessibility.checker import check  # noqa: F401
from tests.web.editor.conftest import course  # noqa: F401
from tests.web.editor.forms import form_on, make_course, upload
from tests.web.editor.test_uploads import BANK
from tests.web.lti.conftest import any_lms, lms  # noqa: F401
from tests.web.lti.lms import PEER_WARNINGS
from tests.web.lti.test_launch import TEACHER
from tests.web.lti.test_registration import invited
from tests.web.lti.users import User, field_in
from tests.web.visitors import answer

# ruff: noqa: F811


@pytest.fixture
def check_named(check):
    def check_named(pages):
        for name, page in pages.items():
            assert f"{name}.html" in [each.name for each in page.templates]
        check(pages.values())

    return check_named


def test_the_checker_finds_faults(stranger, check):
    page = stranger.get("/sign-in")
    faulty = '<input><p style="width: 400px; color: #222">Faint in the dark</p></main>'
    page.content = page.text.replace("</main>", faulty)
    with pytest.raises(AssertionError) as raised:
        check([page])
    for fault in ("1280, light: label", "320, dark: color-contrast", "pixels wide"):
        assert fault in str(raised.value)


def test_setting_up_and_refusals_are_accessible(stranger, settings, check_named):
    settings.KENLOOM_SETUP_TOKEN = "token"
    check_named(
        {
            "accounts/setup": stranger.get("/setup/token"),
            "accounts/plain_http": stranger.get("/setup/token", REMOTE_ADDR="192.0.2.1"),
            "accounts/spent_invitation": stranger.get("/welcome/spent"),
            "form_expired": Client(enforce_csrf_checks=True).post("/sign-in"),
        }
    )


def test_error_pages_are_accessible(rf, db, check):
    pages = [render(rf.get("/"), f"{status}.html") for status in (403, 429, 500)]
    for page in pages:
        page.wsgi_request = rf.get("/")
    check(pages)


def test_a_guided_path_and_a_search_are_accessible(ada, check_named):
    ada.post("me", {"navigation": "guided"})
    pages = {"hyperbook/path": ada.get("pages/adding"), "hyperbook/path_head": ada.get()}
    check_named(pages | {"hyperbook/map_list": ada.get("map", q="add")})


def test_a_roster_and_a_stuck_class_are_accessible(teacher, ada, check_named):
    answer(ada.course, ada.account, "add", [0] * 12)
    roster = teacher.post("class/people", {"file": upload("7b.csv", "Name\nAda\nBo\n")})
    check_named({"teacher/follow_up": teacher.get("class"), "teacher/roster": roster})


def test_deleted_and_imported_things_are_accessible(teacher, check_named):
    for view, name in (("item", "corners"), ("project", "tiles")):
        form = form_on(teacher.get(f"edit/{view}", id=name))
        teacher.post(f"edit/{view}", form | {"action": "delete"}, id=name)
    check_named(
        {
            "editor/retired": teacher.get("edit/item", id="corners"),
            "editor/gone": teacher.get("edit/project", id="tiles"),
            "editor/differences": teacher.get("edit/version", number=2),
            "editor/report": make_course(teacher, "bank.gift", BANK),
        }
    )


def test_the_editors_questions_and_refusal_are_accessible(teacher, ada, check_named):
    ada.post(ada.practise("adding"), {"turn": 0, "response": "4331"})
    opened = form_on(teacher.get("edit/item", id="add"))
    rekeyed = {name: [v.replace("4321", "4331") for v in sent] for name, sent in opened.items()}
    unknown_headings = upload("quiz.csv", "Frage,Antwort\nZwei und zwei?,4\n")
    check_named(
        {
            "editor/mark_rows": teacher.post("edit/item", rekeyed | {"action": "save"}, id="add"),
            "editor/unclear": teacher.post("edit/upload", {"file": unknown_headings}),
            "editor/closed": ada.get("/courses/new"),
        }
    )


def test_a_catalogue_of_goals_is_accessible(ada, settings, check_named):
    settings.KENLOOM_COURSES = [str(load_course("python").folder)]
    ada.course = refresh()["python"]
    check_named({"hyperbook/subgoals": ada.get("goal/choose")})


@PEER_WARNINGS
def test_the_steps_to_and_from_an_lms_are_accessible(lms, check_named):
    ada, chooser = User(lms), User(lms, **TEACHER, deep_link={})
    choice = {"ticket": field_in(chooser.launch(), "ticket"), "course": "sums"}
    check_named(
        {
            "lti/login": User(lms, framed=True).client.get(lms.login_url(ada.click)),
            "lti/return": Client().post("/lti/launch", ada.log_in()),
            "lti/window": User(lms, framed=True, keeps_cookies=False).launch(),
            "lti/choose": chooser.launch(),
            "lti/chosen": Client().post("/lti/choose", choice),
            "lti/registered": Client().get(invited(lms, lms.site)),
        }
    )
