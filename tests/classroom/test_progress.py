from datetime import date, time
from random import Random

import pytest

from kenloom import Learner, load_course
from kenloom.classroom.assignments import Kind, Work, steps_to_reach
from kenloom.classroom.clock import END_OF_DAY, same_clock, seconds_at
from kenloom.classroom.marker import AFRESH, Arrival, Earlier, Marker
from kenloom.classroom.marks import UNADJUSTED, Adjustment, average, mark_of
from kenloom.classroom.progress import Progress, project_progress, unpack_advice
from kenloom.errors import KenloomError
from kenloom.events import DAY, Answer, Regrade

COURSE = load_course(
    {
        "title": "Letters",
        "concepts": {"a": {}, "b": {"requires": ["a"]}, "c": {}, "unasked": {}},
        "items": {
            f"{c}{n}": {"concepts": c, "prompt": f"{c}{n}?", "number": n}
            for c in "abc"
            for n in range(6)
        },
    }
)


def arrivals(answers):
    """An answer an hour, each an item and a score."""
    return [
        Arrival(Answer(id=str(n), at=3600.0 * n, item=item, score=score), 3600.0 * n, n)
        for n, (item, score) in enumerate(answers)
    ]


def progress(work, log, earlier=AFRESH):
    marker = Marker(COURSE)
    for arrival in log:
        marker.add(arrival)
    return marker.progress({0: (work, earlier)})[0]


@pytest.mark.parametrize("seed", range(8))
def test_a_mark_is_the_best_since_opening_however_often_it_was_looked_at(seed):
    rng = Random(seed)
    log = arrivals((rng.choice(list(COURSE.items)), rng.random() < 0.75) for _ in range(40))
    work = Work(Kind.REACH, ("a", "c", "unasked"), 3600.0 * rng.randrange(20) + 1)
    first = int(work.opens // 3600)
    shares = [
        sum(learner.belief(c, at=log[n].at).status == "known" for c in "ac") / 2
        for n in range(first, len(log))
        for learner in [Learner(COURSE, events=[each.event for each in log[: n + 1]])]
    ]
    finished = max(log[first + shares.index(1)].at, work.opens) if 1 in shares else None
    earlier = AFRESH
    for length in (*sorted(rng.sample(range(first + 1, 40), 4)), 40):
        earlier = Earlier(progress(work, log[:length], earlier), length)
    assert earlier.progress == progress(work, log)
    assert earlier.progress[:2] == (max(shares), finished)


@pytest.mark.parametrize("seed", range(20))
def test_a_marker_that_follows_a_log_agrees_with_a_new_one(seed):
    rng, marker, log, kept = Random(seed), Marker(COURSE), [], {}
    works = [
        Work(kind, tuple(rng.sample("abc", 2)), 3600.0 * rng.randrange(40), questions=5)
        for kind in (*[Kind.REACH] * 4, Kind.PRACTISE)
    ]
    for n in range(60):
        item, score, now = rng.choice(list(COURSE.items)), rng.random() < 0.7, 3600.0 * n
        event = Answer(id=str(n), at=now - rng.choice([0, 0, 0, DAY]), item=item, score=score)
        if log and isinstance(old := rng.choice(log).event, Answer) and rng.random() < 0.1:
            event = Regrade(id=str(n), at=now, answer=old.id, item=old.item, was=old.score, score=1)
        log.append(Arrival(event, now, n, by_token=rng.random() < 0.1))
        marker.add(log[-1])
        # Each page asks about only some of the work.
        looked_at = [k for k, work in enumerate(works) if work.opens <= now and rng.random() < 0.15]
        asked = {k: (works[k], kept.get(k, AFRESH)) for k in looked_at}
        for k, found in marker.progress(asked).items() if asked else ():
            assert found == progress(works[k], log, asked[k][1])
            kept[k] = Earlier(found, len(log))


def test_a_marker_does_not_keep_a_stored_mark_that_an_edit_of_the_work_has_cleared():
    marker, work, log = Marker(COURSE), Work(Kind.REACH, ("a", "c"), 0), arrivals([("a0", 0)])
    marker.add(log[0])
    for stored in (Progress(1.0, 5.0, True), Progress(0.5, None, True)):
        assert marker.progress({0: (work, Earlier(stored, 1))})[0][:2] == stored[:2]
        assert marker.progress({0: (work, AFRESH)})[0] == progress(work, log)


def test_a_marker_replays_each_event_once_whichever_work_is_asked_about(monkeypatch):
    recorded, record, marker = [], Learner.record, Marker(COURSE)
    monkeypatch.setattr(Learner, "record", lambda me, e: (recorded.append(e), record(me, e)))
    works = {k: (Work(Kind.REACH, (concept,), 0), AFRESH) for k, concept in enumerate("ac")}
    marker.progress(works)
    for n, arrival in enumerate(log := arrivals((f"a{n % 6}", 0) for n in range(30))):
        marker.add(arrival)
        marker.progress({n % 2: works[n % 2]})
    assert recorded == [each.event for each in log]


@pytest.mark.parametrize("work", [Work(Kind.REACH, ("a",), 0), Work(Kind.PRACTISE, ("a",), 0, 4)])
def test_only_a_confirmed_regrade_lowers_a_mark(work):
    log = arrivals((f"a{n}", 1) for n in range(4))
    earned = Earlier(progress(work, log), 4)

    def regrades(confirmed):
        changed = {"at": DAY, "was": 1, "score": 0, "confirmed": confirmed}
        events = (Regrade(id=f"r{n}", answer=str(n), item=f"a{n}", **changed) for n in range(4))
        return [Arrival(event, DAY, 4 + n) for n, event in enumerate(events)]

    assert earned.progress.share == 1
    assert progress(work, log + regrades(False), earned) == earned.progress
    assert progress(work, log + regrades(False)).share == 1
    assert progress(work, log + regrades(True)).share == 0


def test_practice_counts_each_question_once_at_its_best():
    work = Work(Kind.PRACTISE, ("a",), 0, questions=3)
    log = arrivals([("a0", 1), ("a0", 1), ("c0", 1), ("a1", 0), ("a2", 0.5), ("a1", 1)])
    *facts, advice = progress(work, log[:4])
    assert (*facts, unpack_advice(advice)) == (1 / 3, None, True, False, "Answer 1 more question.")
    assert progress(work, log[:5])[:2] == (0.5, log[4].at)
    assert progress(work, log)[:2] == (2.5 / 3, log[4].at)
    assert progress(work, [each._replace(by_token=True) for each in log]).share is None
    assert Work(Kind.PRACTISE, ("a",), 0, questions=10).needed(COURSE) == 6


def test_a_prerequisite_is_practised_only_after_trouble():
    learner = Learner(COURSE)
    assert [concept for concept, _ in steps_to_reach(learner.beliefs(), ["b"])] == ["b"]
    for n in range(4):
        learner.answer(f"b{n}", 0)
    assert [concept for concept, _ in steps_to_reach(learner.beliefs(), ["b"])] == ["a", "b"]


def test_lateness_and_averages():
    def mark(finished, adjustment=UNADJUSTED):
        return mark_of(Progress(0.5, finished, True), 1000, adjustment, now=5000)

    marks = [
        mark(1059),
        mark(1060),
        mark(1060, Adjustment(due=2000)),
        mark(None),
        mark(None, Adjustment(override=80)),
        mark(None, Adjustment(excused=True)),
        mark(None, Adjustment(due=9000)),
        mark_of(Progress(), 1000, UNADJUSTED, now=5000),
    ]
    assert ", ".join(each.words for each in marks) == (
        "Finished, Finished late, Finished, Overdue, Finished, Excused, Under way, Overdue"
    )
    assert average(marks) == round((4 * 50 + 80 + 0) / 6, 2)


def test_due_times_follow_the_clocks():
    london = "Europe/London"
    before, after = (seconds_at(date(2031, 3, day), END_OF_DAY, london) for day in (29, 30))
    assert after - before == 23 * 3600
    assert same_clock(after, london, "America/New_York") - after == 5 * 3600
    with pytest.raises(KenloomError, match="skip 01:30"):
        seconds_at(date(2031, 3, 30), time(1, 30), london)


def test_a_projects_parts_earn_their_tests_scores_unless_the_teacher_says_otherwise():
    def share(grades, scores, *, judged):
        return project_progress({"a": 30, "b": 70}, 0, grades, scores, judged=judged).share

    tested = {"a": 1.0, "b": 0.5}
    assert share({}, tested, judged=False) == 0.65
    assert share({"b": "novice"}, tested, judged=True) == 0.3
    assert share({"b": "novice"}, tested, judged=False) == 0.65  # It was for an earlier hand-in.
    assert share({}, {"a": 1.0}, judged=False) is None
    assert share({"b": "expert"}, {"a": 0.0}, judged=True) == 0.7
