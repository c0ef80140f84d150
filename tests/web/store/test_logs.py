from dataclasses import replace
from random import Random

import pytest
from django.db import transaction

from kenloom import Learner
from kenloom.classroom.assignments import Kind, Work
from kenloom.events import Answer, Regrade
from kenloom.web.store import logs
from kenloom.web.store.appending import Entry, _Append, _write
from kenloom.web.store.learner_cache import LearnerCache, head_of, rows_from


def answer(number, at):
    return Answer(id=str(number), at=at, item="add", score=number % 2)


def test_a_cached_learner_catches_up_even_with_late_events(ada, course):
    learner_id, events = ada.account.learner_id, [answer(1, 50), answer(2, 90), answer(3, 10)]
    for event in events:
        assert logs.record_event(course, learner_id, event)
        assert event in ada.events
    with logs.open_learner(course, learner_id) as learner:
        replayed = Learner(course, events=events)
        assert learner.belief("adding", at=100) == replayed.belief("adding", at=100)


def test_a_repeated_id_adds_nothing_but_is_free_for_another_learner(ada, teacher, course):
    added = [
        logs.record_event(course, who.account.learner_id, answer(1, at))
        for who, at in ((ada, 1), (ada, 2), (teacher, 3))
    ]
    assert added == [True, False, True]
    assert ada.events == (answer(1, 1),)


def test_a_learner_pushed_out_of_the_cache_is_rebuilt(ada, course):
    logs.record_event(course, ada.account.learner_id, answer(1, 1))
    with logs.open_learner(course, ada.account.learner_id) as before:
        pass
    logs.learner_cache.clear()
    with logs.open_learner(course, ada.account.learner_id) as after:
        assert after is not before
        assert after.events == before.events


def test_a_cached_marker_starts_again_only_after_what_may_lower_a_mark(course):
    cache, work = LearnerCache(budget=10**9), Work(Kind.PRACTISE, ("adding",), 0, questions=1)

    def marked():
        with cache.open_marker(course, head_of(course.id, "ada")) as held:
            scores = [best for _, best in held.marker.questions_done(work).values()]
            return held.marker, (scores, held.lowered)

    logs.record_event(course, "ada", answer(0, 1))
    first, _ = marked()
    logs.record_event(course, "ada", answer(1, 2))
    assert marked() == (first, ([1], -1))
    half = Regrade(id="r", at=3, answer="1", item="add", was=1, score=0.5, confirmed=True)
    logs.record_event(course, "ada", half)
    assert marked()[1] == ([0.5], 2)
    for event_id in ("1", "3"):
        logs.void_event(course, "ada", event_id)
    assert marked()[1] == ([0], 4)
    logs.record_event(course, "ada", answer(3, 4))  # It was voided before it came.
    assert marked()[1] == ([0], 4)


def test_marking_a_class_or_an_earlier_edition_leaves_the_cache_as_it_was(course):
    cache, edited = LearnerCache(budget=10**9), replace(course)
    logs.record_event(course, "ada", answer(1, 1))
    with cache.open(edited, "ada", head := head_of(course.id, "ada")):
        pass
    size = cache.size
    for edition, keep in ((course, True), (edited, False)):
        with cache.open_marker(edition, head, keep=keep) as held:
            assert held.length == 1
        assert cache.size == size


def test_the_cache_keeps_to_its_budget_and_drops_the_least_recently_used(course):
    cache = LearnerCache(budget=100_000)

    def opened(name):
        with cache.open(course, name, head_of(course.id, name)) as learner:
            return learner

    logs.append_events(course, "often", [answer(1, 1)])
    often, once = opened("often"), opened("once")
    for n in range(50):
        opened(str(n))
        assert opened("often") is often
        assert cache.size <= cache.budget
    assert opened("once") is not once


def test_the_cache_counts_a_history_and_lets_go_of_an_edited_course(course):
    cache, sizes = LearnerCache(budget=10**9), []
    logs.append_events(course, "ada", [answer(n, n) for n in range(100)])
    for edition, ask in ((course, "belief"), (course, "history"), (replace(course), "belief")):
        with cache.open(edition, "ada", head_of(course.id, "ada")) as learner:
            getattr(learner, ask)("adding")
        sizes.append(cache.size)
    assert sizes[0] == sizes[2] < sizes[1] / 2


@pytest.mark.parametrize("item", ["plain", 'a "b" \\ 100%_', "größe 😀"])
def test_the_times_on_an_item_come_from_the_end_of_each_learners_own_log(course, item):
    def answers(*items):
        return [Answer(id=str(n), at=n, item=each, score=0) for n, each in enumerate(items)]

    with transaction.atomic():
        events = {"bo": answers(item), "ada": answers(item, item, "other", item)}
        logs.append_events_of(course, events, {})
    times = logs.latest_times_on(course.id, [("ada", item)], 3)
    assert (list(times), sorted(times["ada"][item])) == (["ada"], [1, 3])


def test_a_conflict_in_one_learners_log_adds_nothing_to_anothers(course):
    first = Answer(id="1", at=1, item="add", score=0)
    logs.append_events(course, "bo", [first])
    events = {"ada": [first], "bo": [Answer(id="1", at=1, item="add", score=1)]}
    with transaction.atomic(), pytest.raises(logs.Conflict):
        logs.append_events_of(course, events, {})
    assert [logs.count_events(course.id, name) for name in events] == [0, 1]


@pytest.mark.parametrize("seed", range(10))
def test_appends_that_are_written_together_do_what_they_would_one_by_one(db, seed):
    def jobs(course_id):
        rng = Random(seed)
        return [
            _Append(
                (course_id, rng.choice("abc")),
                [Entry(name, {"n": rng.random() < 0.2}) for name in rng.sample("uvwxyz", size)],
                voids=rng.random() < 0.2,
                after=rng.choice([None, None, rng.randrange(5)]),
            )
            for size in rng.choices([1, 2, 3], k=24)
        ]

    def shown(course_id, outcomes):
        logs = [(head := head_of(course_id, who), rows_from(head.log, 0)) for who in "abc"]
        assert all(head.length == len(rows) for head, rows in logs)
        return list(map(repr, outcomes)), [rows for _, rows in logs]

    together = [*_write(jobs("one")[:12]), *_write(jobs("one")[12:])]
    assert {type(each) for each in together} >= {list, logs.Conflict}
    assert shown("one", together) == shown("two", [_write([job])[0] for job in jobs("two")])
