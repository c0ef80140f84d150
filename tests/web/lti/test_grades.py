import re
import time
from types import SimpleNamespace
from urllib.parse import parse_qsl
from uuid import uuid4

import pytest

from kenloom.classroom.marks import Adjustment
from kenloom.events import Answer, Assessment
from kenloom.web.common.slots import option_name
from kenloom.web.lti import grades, services
from kenloom.web.lti.grades import owed_grades, resend_grades, send_grades
from kenloom.web.lti.models import Grade, Link, Platform
from kenloom.web.store.assignments import adjust
from kenloom.web.store.keys import create_key
from kenloom.web.store.logs import append_events, void_event
from tests.web.lti.lms import CLAIM, CLIENT, DEPLOYMENT, PEER_WARNINGS, unverified
from tests.web.lti.users import User
from tests.web.visitors import Visitor, words
from tests.web.xapi.senders import Sender, answered

pytestmark = PEER_WARNINGS

TOKEN_PATH = "/mod/lti/token.php"


@pytest.fixture
def after(monkeypatch):
    """Run a round of the sender, so many seconds later."""
    now = time.time()
    monkeypatch.setattr(grades, "time", SimpleNamespace(time=lambda: now))

    def send(seconds=1):
        nonlocal now
        now += seconds
        send_grades()

    return send


@pytest.fixture
def work(course):
    def work(user, *scores, item="add"):
        events = [Answer(id=uuid4().hex, at=time.time(), item=item, score=s) for s in scores]
        append_events(course, user.learner_id, events)
        return events

    return work


def launched(lms, **click):
    user = User(lms, **click)
    assert user.launch().status_code == 200
    return user


def rate(course, user, concept, by="teacher"):
    rating = Assessment(id=uuid4().hex, at=time.time(), concept=concept, grade="expert", by=by)
    append_events(course, user.learner_id, [rating])


def given(lms):
    return [score.get("scoreGiven") for score in lms.scores]


def test_no_work_is_no_grade_and_all_wrong_is_zero(lms, work, after):
    ada = launched(lms, query="?goal=times")
    after()
    assert (lms.scores, owed_grades().count()) == ([], 0)
    work(ada, *[0] * 8)
    after()
    [score], [post] = lms.scores, lms.sent_to("/cols/31/scores")
    assert (score["scoreGiven"], score["scoreMaximum"], score["userId"]) == (0, 100, "7")
    assert (score["gradingProgress"], score["activityProgress"]) == ("FullyGraded", "InProgress")
    assert score["https://canvas.instructure.com/lti/submission"] == {"new_submission": False}
    assert re.fullmatch(r"[\d-]+T[\d:]+\.\d{3}\+00:00", score["timestamp"])
    assert post.path == "/cols/31/scores?kind=6"
    assert post.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"

    form = dict(parse_qsl(lms.sent_to(TOKEN_PATH)[0].body))
    claims = unverified(form["client_assertion"])
    assert form["scope"] == "https://purl.imsglobal.org/spec/lti-ags/scope/score"
    assert (claims["iss"], claims["sub"], claims["aud"]) == (CLIENT, CLIENT, lms.site + TOKEN_PATH)
    assert (claims["exp"] - claims["iat"], claims[CLAIM + "deployment_id"]) == (300, DEPLOYMENT)
    assert claims["jti"]


def test_each_link_is_graded_on_its_own_goal(lms, course, after):
    for link, query in (("a", ""), ("b", "?goal=times"), ("c", "?goal=adding")):
        ada = launched(lms, link=link, query=query)
    lms.strict = False
    rate(course, ada, "adding")
    after()
    assert given(lms) == [33.33, 50, 100]
    assert len(lms.sent_to(TOKEN_PATH)) == 1


def test_the_lms_gets_the_mark_that_kenloom_shows_and_one_submission(lms, course, work, after):
    ada = User(lms, query="?goal=times")
    address = ada.launch().redirect_chain[-1][0]
    link = Link.objects.get()
    assert link.assignment.classroom.learners.get() == ada.account
    rate(course, ada, "adding")
    after()
    assert "50% so far" in words(ada.client.get(address))
    rate(course, ada, "times")
    after()
    work(ada, *[0] * 20)
    after()
    adjust(link.assignment, ada.account, Adjustment(override=90))
    after()
    assert "90% from your teacher" in words(ada.client.get(address))
    canvas = [score["https://canvas.instructure.com/lti/submission"] for score in lms.scores]
    assert given(lms) == [50, 100, 90]
    assert [each["new_submission"] for each in canvas] == [False, True, False]


def test_a_link_can_hold_its_mark_until_it_is_finished(lms, course, after):
    ada = launched(lms, query="?goal=times&graded=finished")
    for concept in ("adding", "times"):
        rate(course, ada, concept)
        after()
    assert given(lms) == [100]


@pytest.mark.parametrize("claims", [False, True])
def test_perfect_work_earns_100_on_a_goal_and_then_on_the_whole_course(lms, course, after, claims):
    keys = {"add": "4321", "expand": "3x+12", "corners": option_name("triangle")}
    lms.strict = False
    for link, query in (("goal", "?goal=adding"), ("whole", "")):
        address = (ada := User(lms, link=link, query=query)).launch().redirect_chain[-1][0]
        visitor = Visitor(ada.account, course)
        assert "Goal reached" not in words(visitor.get())
        for concept in course.concepts if claims else ():
            visitor.post("dispute", {"knows": ""}, id=concept)
        for _ in range(40):
            if not (attempt := (page := visitor.get(f"{address}/next")).context.get("attempt")):
                break
            visitor.post(page.redirect_chain[-1][0], {"turn": 0, "response": keys[attempt.item]})
        after()
    assert given(lms) == [100, 100]


def test_learners_cannot_rate_their_way_to_a_grade(lms, course, work, after):
    ada = launched(lms, query="?goal=times")
    work(ada, 0, item="expand")
    rate(course, ada, "adding", by="self")
    rate(course, ada, "times", by="self")
    after()
    assert given(lms) == [0]


def test_a_grade_follows_xapi_and_voiding(lms, course, after):
    ada = launched(lms, query="?goal=adding")
    actor, activity = {"account": {"homePage": lms.site, "name": "7"}}, "course:sums:item:add"
    sent = [answered(1, f"urn:kenloom:{activity}", actor=actor) for _ in range(30)]
    Sender(create_key()).post(sent)
    after()
    for statement in sent:
        void_event(course, ada.learner_id, statement["id"])
    after()
    assert given(lms) == [100, None]


def test_scores_are_a_second_apart_and_only_sent_when_they_change(lms, course, work, after):
    work(ada := launched(lms), 0, item="corners")
    after()
    work(ada, 0, item="corners")
    after()
    rate(course, ada, "adding")
    after()
    rate(course, ada, "times")
    after(0.5)
    assert given(lms) == [0, 33.33]
    after(0.5)
    assert given(lms) == [0, 33.33, 66.67]
    resend_grades()
    after()
    assert given(lms) == [0, 33.33, 66.67, 66.67]
    assert len(lms.sent_to("/cols/31/scores")) == 4


def test_a_failure_is_retried_ever_later_with_the_latest_score(lms, course, work, after):
    work(ada := launched(lms), 0, item="corners")
    lms.failures += [503, 401, 409]
    tries = []
    for _ in range(14):
        after()
        tries.append(len(lms.sent_to("/cols/31/scores")))
    assert tries == [1] * 2 + [2] * 4 + [3] * 8
    assert "409" in owed_grades().get().error
    rate(course, ada, "adding")
    after()
    assert (given(lms), owed_grades().count(), len(lms.sent_to(TOKEN_PATH))) == ([33.33], 0, 2)


def test_a_score_that_may_have_arrived_is_corrected(lms, course, work, after):
    work(ada := launched(lms, query="?goal=adding"), 0)
    after()
    rights = work(ada, *[1] * 30)
    lms.failures.append(504)
    after()
    for event in rights:
        void_event(course, ada.learner_id, event.id)
    after(2)
    assert given(lms) == [0, 0]


def test_one_refused_learner_does_not_hold_up_another(lms, work, after):
    for user in "78":
        work(launched(lms, user=user), 0)
    lms.failures.append(422)
    after()
    assert [score["userId"] for score in lms.scores] == ["8"]
    launched(lms, user="7")
    after()
    assert [score["userId"] for score in lms.scores] == ["8", "7"]


def test_a_platform_that_gives_no_token_is_asked_once_a_round(lms, work, after):
    for user in "789":
        work(launched(lms, user=user), 0)
    Platform.objects.update(token_url=f"{lms.site}/moved")
    after()
    assert len(lms.sent_to("/moved")) == 1
    Platform.objects.update(token_url=lms.site + TOKEN_PATH)
    after(2)
    assert given(lms) == [0, 0, 0]


def test_a_column_is_found_but_never_made(lms, work, after):
    lms.columns["32"] = {"id": f"{lms.site}/cols/32", "resourceLinkId": "on-page-2"}
    for user, link in (("6", "on-page-2"), ("7", "unticked")):
        work(ada := launched(lms, user=user, link=link, column=None), 0)
    after()
    assert (list(lms.seconds), len(lms.columns), owed_grades().count()) == ([("32", "6")], 2, 0)
    lms.columns["33"] = {"id": f"{lms.site}/cols/33", "resourceLinkId": "unticked"}
    work(ada, 0)
    after()
    assert ("33", "7") in lms.seconds


def test_a_deleted_column_stays_deleted(lms, work, after):
    work(launched(lms), 0)
    lms.columns.clear()
    after()
    after(2)
    assert (lms.columns, owed_grades().count()) == ({}, 0)


def test_a_refusal_of_someone_who_is_no_student_is_final_and_named(lms, work, after):
    work(launched(lms), 0)
    lms.failures.append(400)
    after()
    after(10**6)
    [(_, name, user, failures, error)] = grades.list_waiting()
    assert (name, user, failures, lms.scores) == ("Ada Lovelace", "7", 1, [])
    assert "not a student" in error


def test_a_column_that_moves_gets_everyones_grade(lms, work, after):
    work(launched(lms), 0)
    after()
    lms.columns = {"40": {"id": f"{lms.site}/cols/40", "resourceLinkId": "link-1"}}
    work(launched(lms, user="8"), 0)
    after()
    after(2)
    assert list(lms.seconds) == [("31", "7"), ("40", "7"), ("40", "8")]


def test_with_no_gradebook_a_link_runs_ungraded(lms):
    launched(lms, claims={services.AGS + "claim/endpoint": None})
    assert not Grade.objects.exists()


def test_a_second_sender_keeps_off_until_the_first_is_taken_for_dead(lms, work, after, monkeypatch):
    for user in "78":
        work(launched(lms, user=user), 0)

    def post_while_another_looks(*arguments, **named):
        after(5)
        services.post_score(*arguments, **named)

    monkeypatch.setattr(grades, "post_score", post_while_another_looks)
    after()
    assert [score["userId"] for score in lms.scores] == ["7", "8"]

    monkeypatch.setattr(grades, "post_score", services.post_score)
    resend_grades()
    Link.objects.update(held_until=grades.time.time() + grades.HOLD)
    after(grades.HOLD - 1)
    assert len(lms.scores) == 2
    after(2)
    assert len(lms.scores) == 4
