"""Classes have courses, and courses have owners."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from kenloom.errors import KenloomError
from kenloom.web.catalogue import refresh
from kenloom.web.lti.targets import find_target
from kenloom.web.store import accounts, classes, course_access, keys
from kenloom.web.store.models import Account, OwnedCourse
from kenloom.web.store.privacy import erase_learner
from tests.web.access.policies import CLASS, EDIT, LET_IN, C
from tests.web.access.school import ANSWER_KEY, launch
from tests.web.access.test_roles import CACHES, calls, school, send  # noqa: F401
from tests.web.api.callers import Caller
from tests.web.visitors import Visitor, answer, words

# ruff: noqa: F811


def visitor(school, role):
    return Visitor(school.people[role], school.course)


def own(school, *, draft):
    """Make the school's course the teacher's own, and one that their class takes."""
    OwnedCourse.objects.create(course="sums", owner=school.people["teacher"], is_draft=draft)
    course_access.set_taken(school.classroom, "sums", True)


def walk(school, role, prefix):
    """Each route under the prefix that the role may use on a course of the server's."""
    client = school.client(role)
    found = [c for c in calls(school, role) if c[2].startswith(prefix) and c[-1] == LET_IN]
    assert len(found) > 20
    for method, address, route, rule, _ in found:
        response, text, written = send(school, client, method, address, rule.body)
        yield route, response.status_code, text, written - CACHES


@pytest.mark.parametrize(
    ("role", "how"),
    [
        ("learner", "draft"),
        ("LMS instructor", "draft"),
        ("other teacher", "draft"),
        ("other learner", "published"),
        ("learner", "dropped"),
    ],
)
def test_no_route_opens_a_course_that_is_not_theirs(school, role, how):
    if how == "dropped":
        course_access.set_taken(school.classroom, "sums", False)
    else:
        own(school, draft=how == "draft")
    for route, status, text, written in walk(school, role, C):
        assert (status, written, "Sums" in text) == (404, set(), False), route
    assert "Sums" not in school.client(role).get("/", follow=True).text


def test_no_route_shows_a_teacher_work_in_a_course_that_the_class_dropped(school):
    visitor(school, "teacher").post("class/courses", {"drop": "sums"})
    _, wrote, built, _ = school.private["learner"]
    for route, _, text, written in walk(school, "teacher", CLASS):
        assert (wrote in text, built in text) == (False, False), route
        assert "store_loggedevent" not in written, route
    export = f"/c/other/class/{school.people['learner'].pk}/export"
    assert wrote not in (text := visitor(school, "teacher").get(export).text)
    assert (built in text, "Adaline" in text) == (False, True)
    visitor(school, "teacher").post("class/courses", {"add": "sums"})
    assert {wrote in (text := visitor(school, "teacher").get(export).text), built in text} == {True}


def test_no_route_lets_a_colleague_edit_until_the_owner_does(school):
    own(school, draft=False)
    for route, status, text, written in walk(school, "other teacher", EDIT):
        assert (status, written, ANSWER_KEY in text) == (403, set(), False), route
    teacher, colleague = visitor(school, "teacher"), visitor(school, "other teacher")
    colleague.post("class/courses", {"add": "sums"})
    assert visitor(school, "other learner").get().status_code == 200
    assert "is a colleague's" in words(colleague.post("class/model"))
    as_editor = {"action": "editors", "editor": colleague.account.pk}
    assert "Only a course's owner" in words(colleague.post("sharing", as_editor))
    assert "is a colleague's" in words(colleague.post("sharing", {"action": "unpublish"}))
    teacher.post("sharing", as_editor)
    assert colleague.get("edit").status_code == 200
    teacher.post("sharing", {"action": "editors"})
    assert colleague.get("edit").status_code == 403
    teacher.post("sharing", {"action": "editors", "owner": colleague.account.pk})
    assert course_access.owner_of("sums") == colleague.account
    assert teacher.get("edit").status_code == 200


def test_a_new_course_is_a_draft_until_it_is_published_to_a_class(school):
    teacher, key = visitor(school, "teacher"), school.classroom.pk
    assert "is a draft" in words(teacher.post("/courses/new", {"starter": "", "title": "Art"}))
    ticked = {"action": "classes", "offered": key, "class": key}

    def statuses():
        return [visitor(school, r).get("/c/art/").status_code for r in ("learner", "other learner")]

    teacher.post("/c/art/sharing", ticked)
    assert statuses() == [404, 404]
    with pytest.raises(KenloomError, match="is a draft"):
        find_target({"course": "art"})
    teacher.post("/c/art/sharing", ticked | {"publish": ""})
    assert statuses() == [200, 404]
    teacher.post("/c/art/sharing", {"action": "unpublish"})
    assert statuses() == [404, 404]


def test_a_failed_upload_leaves_its_address_free(school):
    teacher, bad = visitor(school, "teacher"), SimpleUploadedFile("art.xml", b"<quiz")
    assert teacher.post("/courses/new", {"file": bad}).status_code == 400
    teacher.post("/courses/new", {"empty": "", "title": "Art"})
    assert "art" in refresh()


def test_any_teacher_takes_a_copy_which_only_they_delete_or_bring_back(school):
    own(school, draft=False)
    teacher, colleague = visitor(school, "teacher"), visitor(school, "other teacher")
    colleague.post("sharing", {"action": "copy", "name": "Mine"})
    assert set(refresh()["mine"].items) == set(school.course.items)
    assert course_access.draft_ids() == {"mine"}
    colleague.post("/c/mine/sharing", {"action": "editors", "editor": teacher.account.pk})
    assert "owner can delete" in words(teacher.post("/c/mine/edit/about", {"action": "delete"}))
    (deleted,) = colleague.post("/c/mine/edit/about", {"action": "delete"}).context["deleted"]
    assert teacher.post("/courses/new", {"undelete": deleted.name}).status_code == 400
    assert "is a draft" in words(colleague.post("/courses/new", {"undelete": deleted.name}))


def test_an_erased_owners_course_stays_and_can_be_taken_over(school):
    colleague, teacher = visitor(school, "other teacher"), visitor(school, "teacher")
    colleague.post("/courses/new", {"empty": "", "title": "Art"})
    classes.delete_class(colleague.account.classes_taught.get())
    erase_learner(colleague.account.learner_id)
    assert visitor(school, "learner").get("/c/art/").status_code == 404
    teacher.post("/c/art/sharing", {"action": "editors"})
    assert course_access.owner_of("art") == teacher.account


def test_a_course_sent_by_a_program_is_every_classs_even_at_a_deleted_drafts_address(school):
    teacher = visitor(school, "teacher")
    teacher.post("/courses/new", {"empty": "", "title": "Art"})
    teacher.post("/c/art/edit/about", {"action": "delete"})
    school.client("author's key").put(
        "/api/v1/courses/art", {"concepts": ["a"]}, "application/json"
    )
    assert visitor(school, "other learner").get("/c/art/").status_code == 200


@pytest.mark.parametrize("role", ["Learner", "Mentor"])
def test_an_lms_link_opens_a_published_course(school, role):
    own(school, draft=False)
    assert Visitor(launch("9", "Fay", role, "art"), school.course).get().status_code == 404
    linked = launch("9", "Fay", role, "art", school.course)
    assert Visitor(linked, school.course).get().status_code == 200


def test_an_application_puts_its_learner_in_a_class(school):
    app, teacher = Caller(keys.create_key()), visitor(school, "teacher")
    path, code = "/api/v1/courses/sums/learners/", {"code": school.classroom.join_code.lower()}
    for form in (code | {"display_name": "Zed  Ng"}, code):
        app.post(path + "u7/join-class", form)
    answer(school.course, zed := Account.objects.get(learner_id="u7"), "add", [1])
    assert "Zed Ng" in words(teacher.get(f"class/{zed.pk}"))
    assert not accounts.signs_in_by_name(zed)
    app.post(path + "u7/leave-class", code)
    assert teacher.get(f"class/{zed.pk}").status_code == 404
    erase_learner("u7", "sums")
    assert not Account.objects.filter(learner_id="u7").exists()

    def join(learner_id):
        address = f"{path}{learner_id}/join-class"
        form = code | {"display_name": "Taken"}
        return school.client("full key").post(address, form, "application/json").status_code

    assert join(school.people["other learner"].learner_id) == 409
    assert not Account.objects.filter(name="Taken").exists()
    course_access.set_taken(school.classroom, "sums", False)
    assert join("u8") == 409
