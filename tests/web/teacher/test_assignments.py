import csv
import io
import re
import time
from datetime import UTC, datetime

import openpyxl
from django.db import connection
from django.test.utils import CaptureQueriesContext

from kenloom.events import DAY, Answer
from kenloom.web.store import accounts, classes, keys
from kenloom.web.store.logs import append_events, void_event
from kenloom.web.store.models import Assignment
from kenloom.web.store.privacy import erase_learner, export_learner
from tests.web.api.callers import Caller
from tests.web.visitors import PASSWORD, Visitor, answer, words


def day(ahead):
    return datetime.fromtimestamp(time.time() + ahead * DAY, UTC).date().isoformat()


def set_work(teacher, kind="reach", **form):
    page = teacher.post("class/assignments/new", {"targets": "adding", **form}, kind=kind)
    assert page.status_code == 200, words(page)
    return page.context["assignment"].pk


def sheet(teacher, **query):
    text = teacher.get("class/export/gradebook.csv", **query).content.decode("utf-8-sig")
    return {row["Learner"]: row for row in csv.DictReader(io.StringIO(text))}


def test_practising_inside_an_assignment_ends_at_full_marks(teacher, ada):
    number = set_work(teacher, title="Sums", due_day=day(1))
    assert "Sums Due tomorrow at 23:59 UTC · Set by Ms Noether" in words(ada.get())
    assert "Not begun 1 Ada" in words(teacher.get(f"class/assignments/{number}"))
    onward = f"assignments/{number}/next"
    for _ in range(12):
        address = (page := ada.get(onward)).redirect_chain[-1][0]
        if "/practice/" not in address:
            break
        assert f"/{onward}" in ada.post(address, {"turn": 0, "response": "4321"}).text
    assert "100% is your mark" in words(page)
    assert "Finished 1 Ada 100%" in words(teacher.get(f"class/assignments/{number}"))


def test_a_finished_mark_outlasts_misses_and_time_but_not_a_voiding(teacher, ada, course, later):
    set_work(teacher, title="Sums")
    right = answer(course, ada.account, "add", [1] * 8)
    answer(course, ada.account, "add", [0] * 20)
    later(400 * DAY)
    assert ada.get().context["learning"].statuses["adding"] != "known"
    assert sheet(teacher)["Ada"]["Sums"] == "100.0"
    for event in right:
        void_event(course, ada.account.learner_id, event.id)
    assert sheet(teacher)["Ada"]["Sums"] == "0.0"


def test_lateness_goes_by_arrival_and_an_extension_lifts_it(teacher, ada, course, later):
    number, then = set_work(teacher, title="Sums", due_day=day(1)), time.time()
    later(3 * DAY)
    assert "Overdue" in words(ada.get())
    backdated = [Answer(id=str(n), at=then + n, item="add", score=1) for n in range(8)]
    append_events(course, ada.account.learner_id, backdated)
    assert [sheet(teacher)["Ada"][column] for column in ("Sums", "Sums (late)")] == ["100.0", "yes"]
    teacher.post(f"class/assignments/{number}/learners/{ada.account.pk}", {"due_day": day(0)})
    assert sheet(teacher)["Ada"]["Sums (late)"] == ""


def test_work_due_before_a_learner_joined_counts_only_if_they_finish_it(
    teacher, ada, classroom, course, later
):
    set_work(teacher, title="Sums", due_day=day(1))
    shapes = set_work(teacher, title="Shapes", targets="shapes", due_day=day(1))
    later(3 * DAY)
    bo = Visitor(accounts.join_class(classroom, "Bo", PASSWORD), course)
    classes.remove_learner(classroom, ada.account)
    classes.enrol(classroom, ada.account)
    assert "Overdue" not in words(bo.get())
    assert [sheet(teacher)[name]["Average"] for name in ("Ada", "Bo")] == ["0.0", ""]
    answer(course, bo.account, "add", [1] * 8)
    row = sheet(teacher)["Bo"]
    assert (row["Sums"], row["Sums (late)"], row["Average"]) == ("100.0", "", "100.0")
    theirs = f"class/assignments/{shapes}/learners/{bo.account.pk}"
    assert "due before they joined" in words(teacher.get(theirs))
    teacher.post(theirs, {"due_day": day(1)})
    later(3 * DAY)
    assert sheet(teacher)["Bo"]["Average"] == "50.0"


def test_the_time_zones_on_offer_are_places(teacher):
    zones = dict(teacher.get("class/assignments/new").context["form"].fields["time_zone"].choices)
    assert {"UTC", "Europe/Berlin", "America/New_York"} <= zones.keys()
    assert not {"localtime", "Zulu", "Etc/Zulu", "Etc/GMT+5"} & zones.keys()


def test_planned_work_and_others_work_stay_out_of_sight(teacher, ada, classroom, course, later):
    bo = Visitor(accounts.join_class(classroom, "Bo", PASSWORD), course)
    number = set_work(teacher, title="Soon", opens_day=day(7), learners=ada.account.pk)
    assert ada.get(f"assignments/{number}").status_code == 404
    later(7 * DAY)
    assert ("Soon" in words(ada.get()), "Soon" in words(bo.get())) == (True, False)
    assert bo.get(f"assignments/{number}").status_code == 404


def test_pages_and_projects_are_marked(teacher, ada):
    set_work(teacher, "read", title="Pages", targets=["adding", "times"])
    set_work(teacher, "project", title="Shop", targets="shop/1?")
    ada.get("pages/adding")
    assert "To raise it: Read Times." in words(ada.get("assignments"))
    ada.post("project", {"work": "Mine"}, id="shop/1?")
    assert "Mark to come" in words(ada.get("assignments"))
    work = ada.account.submissions.get()
    grades = {"grade-0": "novice", "grade-1": "expert", "seen": work.handed_in.isoformat()}
    teacher.post(f"class/projects/{work.pk}", grades)
    assert [sheet(teacher)["Ada"][title] for title in ("Pages", "Shop")] == ["50.0", "70.0"]


def test_a_tokens_own_report_earns_nothing(teacher, ada):
    set_work(teacher, "read", title="Pages")
    address = f"/api/v1/courses/sums/learners/{ada.account.learner_id}"
    server, reading = Caller(keys.create_key()), {"kind": "reading", "page": "adding"}
    Caller(server.post(f"{address}/tokens")["token"]).post(f"{address}/events", reading)
    assert sheet(teacher)["Ada"]["Pages"] == ""
    server.post(f"{address}/events", reading)
    assert sheet(teacher)["Ada"]["Pages"] == "100.0"


def test_overrides_excusing_and_comments_reach_every_page_and_file(teacher, ada):
    first, second = (set_work(teacher, title="=Sums", due_day=day(n)) for n in (1, 9))
    form = {"override": "87.5", "comment": "Well done"}
    teacher.post(f"class/assignments/{first}/learners/{ada.account.pk}", form)
    teacher.post(f"class/assignments/{second}/learners/{ada.account.pk}", {"excused": "on"})
    for page in (ada.get("assignments"), teacher.get("class/reports")):
        assert all(said in words(page) for said in ("87.5%", "Well done", "Excused"))
    assert "Ada 87.5 87.5* Excused" in words(teacher.get("class/gradebook"))
    assert list(sheet(teacher, until=day(2))["Ada"].values()) == [
        *("Ada", "87.5", "87.5", "", "", "Well done")
    ]
    book = openpyxl.load_workbook(io.BytesIO(teacher.get("class/export/gradebook.xlsx").content))
    headings, row = book.active.iter_rows(values_only=True)
    assert (headings[1:3], row[1:3], row[8]) == (("=Sums", "=Sums (2)"), (87.5, None), "yes")
    assert teacher.get("class/gradebook", since="soon").status_code == 400

    assert "Well done" in str(export_learner(ada.account.learner_id, "sums"))
    erase_learner(ada.account.learner_id, "sums")
    assert "Well done" not in words(teacher.get("class/reports"))


def test_a_copy_keeps_the_time_on_its_own_classs_clock(teacher, classroom):
    other = teacher.post("class/all", {"name": "7b"}).context["teaching"].classroom
    set_work(teacher, time_zone="Asia/Tokyo")
    form = {"targets": "times", "due_day": day(5), "time_zone": "UTC", "also": other.pk}
    teacher.post("class/assignments/new", form, of=classroom.pk)
    ours, theirs = Assignment.objects.filter(title="Times").order_by("pk")
    assert (theirs.classroom, ours.due - theirs.due) == (other, 9 * 3600)


def test_a_bad_form_says_why_and_sets_nothing(teacher):
    skipped = {"due_day": "2031-03-30", "due_time": "01:30", "time_zone": "Europe/London"}
    for form, said in (
        ({"targets": [], "title": "x"}, "Tick what it is about"),
        ({"targets": "gone"}, "no longer there"),
        ({"due_day": day(-1)}, "due after it opens"),
        ({"due_day": "0031-01-01"}, "year in full"),
        (skipped, "clocks skip 01:30"),
    ):
        page = teacher.post("class/assignments/new", {"targets": "adding"} | form)
        assert (page.status_code, said in words(page)) == (400, True)
    assert not Assignment.objects.exists()


def test_a_follow_up_is_for_those_who_are_stuck(teacher, ada, classroom, course):
    accounts.join_class(classroom, "Bo", PASSWORD)
    set_work(teacher)
    answer(course, ada.account, "add", [0] * 12)
    assert "1 stuck" in words(teacher.get("class/assignments"))
    assert "class/follow-up" in teacher.get("class").text
    for _ in range(2):
        teacher.post("class/follow-up", id="adding")
    assert list(Assignment.objects.get(title="Follow-up: Adding").learners.all()) == [ada.account]


def test_the_gradebooks_queries_do_not_grow(teacher, ada, classroom, course):
    def queries():
        set_work(teacher)
        answer(course, account := accounts.create_account(str(time.time()), ""), "add", [1])
        classes.enrol(classroom, account)
        teacher.get("class/gradebook")
        with CaptureQueriesContext(connection) as made:
            teacher.get("class/gradebook")
        return len(made)

    assert queries() == queries() == queries()


def test_a_later_follow_up_gives_its_learners_their_own_week(
    teacher, ada, classroom, course, later
):
    bo = accounts.join_class(classroom, "Bo", PASSWORD)
    for learner in (ada.account, bo):
        answer(course, learner, "add", [0] * 12)
        teacher.post("class/follow-up", id="adding")
        later(6 * DAY)
    first, second = Assignment.objects.order_by("pk")
    assert (second.learners.get(), second.due - first.due) == (bo, 6 * DAY)


def test_an_edit_keeps_it_for_those_who_have_left_and_not_for_everyone(teacher, ada, classroom):
    bo = accounts.join_class(classroom, "Bo", PASSWORD)
    number = set_work(teacher, learners=bo.pk)
    classes.remove_learner(classroom, bo)
    teacher.post(f"class/assignments/{number}/edit", {"targets": "times"})
    assert ada.get(f"assignments/{number}").status_code == 404
    assert Assignment.objects.get().learners.get() == bo


def test_a_class_that_dropped_the_course_sets_no_work_in_it(teacher, ada, classroom):
    number = set_work(teacher)
    classes.enrol(classes.create_class(teacher.account, "Club"), ada.account)
    assert ada.get(f"assignments/{number}").status_code == 200
    teacher.post("class/courses", {"drop": "sums"}, of=classroom.pk)
    assert (ada.get().status_code, ada.get(f"assignments/{number}").status_code) == (200, 404)


def test_correcting_the_time_zone_keeps_coming_times_on_the_clock(teacher, ada):
    set_work(teacher, title="Sums", due_day=day(9))
    set_work(teacher, title="More", time_zone="Europe/Berlin")
    assert re.search(r"Sums Due [\w ,]+ at 23:59 ·", words(ada.get()))
