"""A class's language, an LMS's, and what is stored or exported in one."""

from kenloom.web.store import classes
from kenloom.web.teacher.roster import sheet_in
from tests.web.languages.pseudo import in_pseudo, pseudo, pseudo_folder  # noqa: F401
from tests.web.lti.conftest import any_lms, lms  # noqa: F401
from tests.web.lti.lms import CLAIM, PEER_WARNINGS
from tests.web.lti.test_launch import TEACHER
from tests.web.lti.users import User
from tests.web.teacher.test_assignments import set_work
from tests.web.visitors import answer, words

# ruff: noqa: F811


def test_a_classs_language_is_for_its_learners_and_the_reports_that_go_home(pseudo, teacher, ada):
    teacher.post("class/people/settings", {"name": "7a", "language": pseudo})
    set_work(teacher, "practise")
    assert in_pseudo("Practice: ") + "Adding" in words(ada.get())
    page = words(teacher.get("class/reports"))
    assert ("Reports for home" in page, in_pseudo("Not begun") in page) == (True, True)
    assert teacher.post("class/people/settings", {"name": "7a", "language": "x"}).status_code == 400


def test_stored_advice_is_in_each_readers_language(pseudo, teacher, ada, course):
    number = set_work(teacher)
    answer(course, ada.account, "add", [0])
    ada.client.defaults["HTTP_ACCEPT_LANGUAGE"] = pseudo
    assert in_pseudo("Show that you know ") + "Adding" in words(ada.get("assignments"))
    page = teacher.get(f"class/assignments/{number}/learners/{ada.account.pk}")
    assert "Show that you know Adding" in words(page)


def test_an_exported_gradebook_has_bare_numbers_and_reads_as_a_roster(pseudo, teacher, ada):
    teacher.post(
        f"class/assignments/{set_work(teacher)}/learners/{ada.account.pk}", {"override": 87.5}
    )
    teacher.client.defaults["HTTP_ACCEPT_LANGUAGE"] = pseudo
    text = teacher.get("class/export/gradebook.csv").content.decode("utf-8-sig")
    assert (text.startswith(in_pseudo("Learner")), "Ada,87.5,87.5" in text) == (True, True)
    assert sheet_in(text).read().names == ["Ada"]


@PEER_WARNINGS
def test_an_lmss_locale_stands_for_the_browsers(pseudo, lms):
    claims = {CLAIM + "launch_presentation": {"locale": f"{pseudo}_GR"}}
    ada = User(lms, claims=claims)
    assert ada.launch()["Content-Language"] == pseudo
    chooser = User(lms, **TEACHER, deep_link={}, claims=claims).launch()
    assert in_pseudo("Add an activity") in words(chooser)
    classes.change_settings(ada.account.classes.get(), "Maths", "en")
    assert ada.launch()["Content-Language"] == "en"
    classes.change_settings(ada.account.classes.get(), "Maths", "")
    ada.click.claims = {}
    assert ada.launch()["Content-Language"] == "en"
