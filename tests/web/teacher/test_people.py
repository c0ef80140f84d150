import re
import socket
from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from kenloom.web.deployment import Deployment
from kenloom.web.store import accounts, classes
from kenloom.web.store.logs import count_events
from kenloom.web.store.models import Account, Invitation
from kenloom.web.teacher.urls import urlpatterns
from tests.web.access.school import launch
from tests.web.editor.forms import fields_in
from tests.web.visitors import PASSWORD, Visitor, answer, words


def invite(teacher, form):
    return re.search(r"/welcome/[\w-]+", teacher.post("class/people/invite", form).text)[0]


@pytest.fixture
def colleague(teacher, course):
    Client().post(invite(teacher, {}), {"name": "Mr Gauss", "password": PASSWORD})
    return Visitor(accounts.find_account_named("Mr Gauss"), course)


def names_in(classroom):
    return [each.name for each in classes.list_learners(classroom)]


def offer(teacher, content, **query):
    return teacher.post("class/people", {"file": SimpleUploadedFile("7b.csv", content)}, **query)


def confirm(teacher, page, changes=None):
    form = BeautifulSoup(page.text, "html.parser").select_one("main form")
    return teacher.post(form["action"], fields_in(form) | {"add": "on"} | (changes or {}))


def upload(teacher, content, **query):
    return confirm(teacher, offer(teacher, content, **query))


def test_every_address_is_shut_to_learners_and_to_other_teachers(ada, colleague, classroom):
    form = {"grade-0": "expert", "password": "a new password", "sure": "on"}
    for pattern in urlpatterns:
        path = re.sub(r"<int:\w+>", str(ada.account.pk), str(pattern.pattern))
        path = re.sub(r"<slug:\w+>", "delete", path)
        assert ada.post(path, form, of=classroom.pk).status_code == 403, path
        if path != "class/all":
            assert colleague.post(path, form, of=classroom.pk, id="adding").status_code == 404, path
    assert colleague.get(f"class/{ada.account.pk}").status_code == 404
    assert "Ada" not in words(colleague.get("class"))
    assert names_in(classroom) == ["Ada"]


def test_a_slip_works_once_as_a_first_password(teacher, classroom, stranger):
    response = upload(teacher, "\ufeffSurname;First name\r\nNg;Zoë\r\n\r\n=A1;X\r\n".encode())
    assert names_in(classroom) == ["X =A1", "Zoë Ng"]
    slip = response.context["slips"][0]
    form = {"username": slip.name, "password": slip.code.lower()}
    link = stranger.post("/sign-in", form).url
    assert "Welcome, Zoë Ng" in words(stranger.get(link))
    stranger.post(link, {"password": PASSWORD})
    assert Client().post("/sign-in", form | {"password": PASSWORD}).status_code == 302
    assert Client().post("/sign-in", form).status_code == 200
    assert Client().get(link).status_code == 404


def test_new_slips_replace_old_ones_and_lapse(teacher, ada, stranger):
    (old,) = teacher.post("class/people", {"names": "Bo"}).context["slips"]
    (new,) = teacher.post("class/people/slips").context["slips"]
    assert [stranger.get(f"/welcome/{s.code}").status_code for s in (old, new)] == [404, 200]
    Invitation.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert stranger.get(f"/welcome/{new.code}").status_code == 404


def test_a_roster_never_takes_over_another_teachers_learner(colleague, ada):
    (theirs,) = classes.list_classes(colleague.account)
    for _ in range(2):
        upload(colleague, b"Name\nAda\nSam\nsam\nMr Gauss\n")
        assert names_in(theirs) == ["Ada 2", "Mr Gauss 2", "Sam", "sam 2"]
    assert colleague.get(f"class/{ada.account.pk}").status_code == 404


def test_a_faulty_roster_adds_nobody(teacher, classroom):
    assert "7b.csv has no column of names" in words(offer(teacher, b"id,mark\n1,2\n"))
    assert "line 3 is over 55" in words(offer(teacher, b"Name\nBo\n" + b"x" * 99))
    assert names_in(classroom) == []


def test_a_renewed_code_shuts_out_the_old_one(teacher, classroom, ada):
    teacher.post("class/people/renew-code")
    assert classes.find_class(classroom.code) is None
    classroom.refresh_from_db()
    assert names_in(classes.find_class(classroom.join_code)) == ["Ada"]


def test_a_learner_joins_a_second_class_and_gets_its_work(teacher, ada, classroom):
    second = teacher.post("class/all", {"name": "7b"}).context["teaching"].classroom
    teacher.post("class/assignments/new", {"targets": "times", "title": "Tables"}, of=second.pk)
    assert "Tables" not in words(ada.get())
    ada.post("/join", {"code": second.code})
    assert "Tables No due date · Set by Ms Noether" in words(ada.get())
    assert teacher.get("class").context["teaching"].classroom == second
    teacher.post(f"class/{ada.account.pk}/goal", id="shapes")
    assert ada.events[-1].concepts == ("shapes",)
    assert "Was given the goal Shapes." in words(teacher.get(f"class/{ada.account.pk}"))


def test_a_teacher_cannot_be_made_anothers_learner(colleague, classroom):
    Client().post("/join", {"code": classroom.code, "name": "Mr Gauss", "password": PASSWORD})
    assert names_in(classroom) == []


def test_a_colleague_shares_a_class_until_removed(teacher, colleague, classroom, ada):
    link = invite(teacher, {"share": "on"})
    assert "Ada" in words(colleague.post(link)) + words(colleague.get("class", of=classroom.pk))
    assert colleague.get(link).status_code == 404
    kept_back = invite(colleague, {"share": "on"})
    teacher.post("class/people/remove-teacher", {"teacher": colleague.account.pk})
    assert colleague.get("class", of=classroom.pk).status_code == 404
    assert colleague.get(kept_back).status_code == 404
    last = teacher.post("class/people/remove-teacher", {"teacher": teacher.account.pk})
    assert "A class needs a teacher" in words(last)


def test_deleting_a_class_keeps_its_learners(teacher, ada):
    assert "A new class" in words(teacher.post("class/people/delete", {"sure": "on"}))
    assert "A new class" in words(teacher.get("class"))
    assert ada.get().status_code == 200


def test_a_learner_can_be_exported_and_erased(teacher, colleague, ada, course):
    answer(course, ada.account, "add", [1])
    teacher.get("class")
    page, (theirs,) = f"class/{ada.account.pk}", classes.list_classes(colleague.account)
    assert teacher.get(f"{page}/export").json()["events"]["sums"][0]["item"] == "add"
    classes.enrol(theirs, ada.account)
    assert "nothing was erased" in words(teacher.post(f"{page}/erase", {"sure": "on"}))
    colleague.post(f"{page}/remove")
    assert teacher.post(f"{page}/erase").status_code == 400
    teacher.post(f"{page}/erase", {"sure": "on"})
    assert not Account.objects.filter(name="Ada").exists()
    assert count_events(course.id, ada.account.learner_id) == 0


def test_a_roster_shows_its_columns_and_adds_only_what_was_shown(teacher, classroom):
    page = offer(teacher, b"Sukunimi,Etunimi\nNg,Zoe\nLi,Bo\n")
    assert "3 new learners Sukunimi Etunimi" in words(page)
    page = confirm(teacher, page, {"use": ["family", "given"], "has_headings": "on"})
    assert ("The list has changed" in words(page), names_in(classroom)) == (True, [])
    confirm(teacher, page, {"is-1": "skip"})
    assert names_in(classroom) == ["Zoe Ng"]


@pytest.mark.parametrize("is_removed", [True, False])
@pytest.mark.parametrize(("reply", "name"), [("same", "Ada"), ("new", "Ada 2")])
def test_a_roster_asks_about_a_name_that_is_there(teacher, ada, is_removed, reply, name):
    if is_removed:
        teacher.post(f"class/{ada.account.pk}/remove")
    second = classes.create_class(teacher.account, "8a")
    page = confirm(teacher, teacher.post("class/people", {"names": "Ada"}, of=second.pk))
    assert f"Is this Ada, {'who was removed' if is_removed else 'in My class'}?" in words(page)
    assert names_in(second) == []
    confirm(teacher, page, {"is-0": reply})
    assert names_in(second) == [name]


def test_a_second_child_of_one_name_can_join_the_same_class(teacher, ada, classroom):
    confirm(teacher, teacher.post("class/people", {"names": "Ada"}), {"is-0": "new"})
    assert names_in(classroom) == ["Ada", "Ada 2"]


def test_a_learner_is_renamed_moved_removed_and_brought_back(teacher, ada, classroom, course):
    answer(course, ada.account, "add", [1])
    page, second = f"class/{ada.account.pk}", classes.create_class(teacher.account, "8a")
    assert "already" in words(teacher.post(f"{page}/rename", {"name": "ms noether"}))
    teacher.post(f"{page}/rename", {"name": "Ada  King"})
    assert Client().post("/sign-in", {"username": "ada king", "password": PASSWORD}).url == "/"
    teacher.post(f"{page}/move", {"to": second.pk})
    assert (names_in(classroom), names_in(second)) == ([], ["Ada King"])
    assert "1 removed learner" in words(teacher.post(f"{page}/remove"))
    teacher.post("class/people/bring-back", {"learner": ada.account.pk}, of=classroom.pk)
    assert names_in(classroom) == ["Ada King"]
    assert "Right" in words(teacher.get(page))


def test_only_a_learners_own_teachers_bring_them_back(teacher, colleague, ada, classroom):
    classroom.teachers.add(colleague.account)
    teacher.post(f"class/{ada.account.pk}/remove")
    teacher.post("class/people/remove-teacher", {"teacher": colleague.account.pk})
    colleague.post("class/people/bring-back", {"learner": ada.account.pk})
    assert classes.list_classes_of(ada.account) == []


def test_an_lms_class_takes_no_roster_and_keeps_its_learners(course):
    instructor = Visitor(launch("8", "Dr Lms", "Instructor"), course)
    pupil, own = launch("7", "Ada", "Learner"), classes.create_class(instructor.account)
    assert "a second account" in words(offer(instructor, b"Name\nAda\n"))
    for action in ("rename", "move"):
        form = {"name": "Zed", "to": own.pk}
        assert instructor.post(f"class/{pupil.pk}/{action}", form).status_code == 403


def test_one_who_was_removed_before_signing_in_returns_with_a_slip(teacher, classroom):
    teacher.post("class/people", {"names": "Bo"})
    teacher.post(f"class/{classroom.learners.get().pk}/remove")
    page = confirm(teacher, teacher.post("class/people", {"names": "Bo"}), {"is-0": "same"})
    assert [slip.name for slip in page.context["slips"]] == ["Bo"]


@pytest.mark.parametrize(
    ("listening", "opened_at", "handed_out"),
    [
        ("0.0.0.0", "127.0.0.1:8000", f"{socket.gethostname()}:8000"),
        ("0.0.0.0", "10.0.0.5:8000", "10.0.0.5:8000"),
        ("127.0.0.1", "127.0.0.1:8000", "127.0.0.1:8000"),
    ],
)
def test_links_and_slips_have_an_address_that_learners_can_reach(
    teacher, settings, listening, opened_at, handed_out
):
    settings.ALLOWED_HOSTS = ["*"]
    settings.KENLOOM_NETWORK_URL = Deployment(host=listening).network_address
    teacher.client.defaults["HTTP_HOST"] = opened_at
    page = words(teacher.get("class/people"))
    assert f"http://{handed_out}/join?code=" in page
    assert ("only on this computer" in page) == (listening == "127.0.0.1")
    assert f"http://{handed_out}/welcome/" in words(upload(teacher, b"Sam Lee"))
