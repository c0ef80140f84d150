"""A teacher's reach, as people come and go and as one person has several roles."""

import re
import shutil
from io import BytesIO

import pytest
from django.test import Client

from kenloom.web.lti.grades import owed_grades
from kenloom.web.lti.models import Grade
from kenloom.web.store import accounts, classes, keys
from kenloom.web.store.logs import void_event
from kenloom.web.store.models import Snapshot
from kenloom.web.store.privacy import erase_learner
from tests.web.access.school import launch
from tests.web.access.test_earned_marks import mark
from tests.web.api.callers import Caller
from tests.web.visitors import PASSWORD, Visitor, answer, words


def link_from(teacher, path, form=None, **query):
    return re.search(r"/welcome/[\w-]+", teacher.post(path, form, **query).text)[0]


def works(link):
    return Client().get(link).status_code == 200


@pytest.fixture
def colleague(teacher, course):
    """One who shares the teacher's class."""
    link = link_from(teacher, "class/people/invite", {"share": "on"})
    Client().post(link, {"name": "Mr Gauss", "password": PASSWORD})
    return Visitor(accounts.find_account_named("Mr Gauss"), course)


@pytest.fixture
def instructor(course):
    return Visitor(launch("8", "Dr Lms", "Instructor"), course)


@pytest.mark.parametrize("how", ["teacher removed", "erased", "learner removed", "class deleted"])
def test_a_slip_lapses_when_a_teacher_loses_its_learner(teacher, colleague, ada, how):
    link = link_from(colleague, f"class/{ada.account.pk}/slip")
    assert works(link)
    match how:
        case "teacher removed":
            teacher.post("class/people/remove-teacher", {"teacher": colleague.account.pk})
        case "erased":
            erase_learner(colleague.account.learner_id)
        case "learner removed":
            teacher.post(f"class/{ada.account.pk}/remove")
        case "class deleted":
            teacher.post("class/people/delete", {"sure": "on"})
    assert not works(link)


def test_a_slip_survives_a_move_between_one_teachers_classes(teacher, classroom, ada):
    link = link_from(teacher, f"class/{ada.account.pk}/slip")
    classes.enrol(classes.create_class(teacher.account), ada.account)
    teacher.post(f"class/{ada.account.pk}/remove", of=classroom.pk)
    assert works(link)


def test_a_slip_lapses_when_its_learner_changes_their_password(teacher, ada):
    link, new = link_from(teacher, f"class/{ada.account.pk}/slip"), "another password"
    ada.post("/password", {"old_password": PASSWORD, "new_password1": new, "new_password2": new})
    assert not works(link)


def test_an_erased_teacher_leaves_no_way_in(colleague):
    own = classes.create_class(colleague.account)
    link = link_from(colleague, "class/people/invite")
    erase_learner(colleague.account.learner_id)
    assert not works(link)
    assert classes.find_class(own.code) is None


def test_an_lms_name_cannot_pass_for_a_kenloom_account(instructor, course):
    pupil = launch("7", "Ada", "Learner")
    exported = instructor.get(f"class/{pupil.pk}/export").json()["records"]["store.account"]
    username = exported[0]["username"]
    launch("7", username, "Learner")
    assert instructor.post(f"class/{pupil.pk}", {"password": PASSWORD}).status_code == 403
    promoted = Visitor(launch("7", username, "Instructor"), course)
    assert promoted.get("edit").status_code == 403


def test_a_roster_cannot_keep_hold_of_an_lms_learner(instructor):
    pupil, own = launch("7", "Ada", "Learner"), classes.create_class(instructor.account)
    instructor.post("class/people", {"names": pupil.username}, of=own.pk)
    launch("8", "Dr Lms", "Learner")
    assert instructor.get(f"class/{pupil.pk}").status_code == 404


def test_an_invitation_makes_an_lms_instructor_an_editor(teacher, instructor):
    assert ">Edit</a>" not in instructor.get("class").text
    link = link_from(teacher, "class/people/invite")
    instructor.post(link, {"name": "Dr Lms", "password": PASSWORD})
    assert instructor.get("edit").status_code == 200


def test_a_learner_who_teaches_elsewhere_is_still_their_teachers_learner(instructor, course):
    launch("7", "Ada", "Learner")
    assistant = Visitor(launch("7", "Ada", "Instructor", context="juniors"), course)
    page, rating = f"class/{assistant.account.pk}", {"grade-0": "expert"}
    assert "You rated Ada" in words(instructor.post(f"{page}/assess", rating, id="adding"))
    assert "nothing was erased" in words(instructor.post(f"{page}/erase", {"sure": "on"}))
    classes.enrol(classes.create_class(assistant.account), assistant.account)
    assert assistant.post(f"{page}/assess", rating, id="times").status_code == 404


def test_only_editors_are_shown_the_text_of_a_faulty_course(settings, instructor, tmp_path):
    folder = shutil.copytree(instructor.course.folder, tmp_path / "sums")
    settings.KENLOOM_COURSES = [str(folder)]
    instructor.get()
    file = folder / "course.yaml"
    file.write_text(
        file.read_text("utf-8").replace("answer: triangle", "answer: triangel"), "utf-8"
    )
    assert "triangel" not in words(instructor.get())


def test_the_demo_and_real_people_never_share_a_class(settings, teacher, classroom, ada, course):
    settings.KENLOOM_DEMO = True
    demo, guest = accounts.demo_class(), Visitor(accounts.enter_demo(as_teacher=False), course)
    anyone = Visitor(accounts.enter_demo(as_teacher=True), course)
    ada.post("/join", {"code": demo.code})
    Client().post("/join", {"code": demo.code, "name": "Ada", "password": PASSWORD})
    guest.post("/join", {"code": classroom.code})
    anyone.post(link_from(teacher, "class/people/invite", {"share": "on"}))
    assert classes.list_learners(demo) == [guest.account]
    assert classes.list_learners(classroom) == [ada.account]
    assert classes.list_teachers(classroom) == [teacher.account]


def test_the_demo_refits_only_its_own_courses(settings, course):
    settings.KENLOOM_DEMO = True
    anyone = Visitor(accounts.enter_demo(as_teacher=True), course)
    assert "only the demo's own courses" in words(anyone.post("class/model"))


def test_an_lms_instructor_has_no_use_for_a_large_upload(settings, instructor):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 1000
    assert instructor.post("class/people", {"file": BytesIO(b"Bo\n" * 999)}).status_code == 413


def test_voiding_and_erasure_reach_the_dashboard_and_the_grade(instructor, course):
    pupil = launch("7", "Ada", "Learner", course=course)
    first, _ = answer(course, pupil, "add", [1, 0])
    assert "50% right of 2" in words(instructor.get("class"))
    Grade.objects.update(length=2, revision=Grade.objects.get().link.revision)
    void_event(course, pupil.learner_id, first.id)
    assert "0% right of 1" in words(instructor.get("class"))
    assert owed_grades().count() == 1
    erase_learner(pupil.learner_id, course.id)
    assert (Snapshot.objects.count(), Grade.objects.count()) == (0, 0)
    assert "No answers" in words(instructor.get("class"))
    assert mark(course, pupil) is None


def test_an_applications_learner_is_in_no_class_whatever_their_id(teacher, ada):
    app = Caller(keys.create_key())
    for name in ("Ada", "ada", ada.account.pk):
        app.post(f"/api/v1/courses/sums/learners/{name}/events", {"item": "add", "score": 1})
    assert "No answers yet" in words(teacher.get(f"class/{ada.account.pk}"))
