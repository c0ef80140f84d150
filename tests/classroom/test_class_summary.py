import numpy as np
import pytest

from kenloom import Learner, load_course
from kenloom.classroom.class_summary import ClassSummary
from kenloom.classroom.learner_summary import LearnerSummary, State, edition_of, summary_of
from kenloom.models.layout import layout_of
from tests.courses import build_course, chain, practise

COURSE = build_course({"a": [], "b": ["a"], "c": ["b"], "d": []})


def summary(**scores):
    learner = Learner(COURSE)
    for concept, own in scores.items():
        practise(learner, concept, own)
    return summary_of(learner)


@pytest.mark.parametrize(
    ("scores", "state"),
    [
        ([], State.READY),
        ([0, 0, 0], State.WORKING),
        ([0, 1, 0, 0], State.STRUGGLING),
        ([0, 1, 0, 0, 0] * 2, State.STUCK),
        ([0] * 9 + [1, 1], State.WORKING),
        ([1] * 6, State.KNOWN),
    ],
)
def test_a_state_follows_the_latest_tries(scores, state):
    assert ClassSummary(COURSE, [summary(a=scores)]).learners_in("a", state) == [0]


def test_retries_and_placement_are_no_sign_of_trouble():
    learner = Learner(COURSE)
    for how in ({"retry": True}, {"placement": 1}) * 10:
        learner.answer("a/0", 0.0, at=0.0, **how)
    assert ClassSummary(COURSE, [summary_of(learner)]).stuck() == []


def test_the_findings_name_the_root_of_the_trouble():
    wrong, right = [0] * 10, [1] * 6
    class_summary = ClassSummary(
        COURSE,
        [summary(b=wrong, c=wrong), summary(b=[0] * 4), summary(a=right, d=wrong), summary()],
    )
    stuck = [(each.learner, each.concept, each.others, each.gap) for each in class_summary.stuck()]
    assert stuck == [(0, "b", 1, "a"), (2, "d", 0, None)]
    assert class_summary.reteach() == [("b", [0, 1], 2, "a")]
    assert class_summary.ready() == [("b", [2]), ("a", [0, 1, 3]), ("d", [0, 1, 3])]
    assert class_summary.ready(["b"]) == [("b", [2]), ("a", [0, 1, 3])]


def test_an_empty_class_has_no_findings():
    class_summary = ClassSummary(COURSE, [])
    assert (
        class_summary.stuck()
        == class_summary.reteach()
        == class_summary.ready()
        == class_summary.misconceptions()
        == []
    )
    assert class_summary.share_right is None


def test_a_summary_survives_packing():
    learner = practise(Learner(COURSE), "a", [1, 0.5])
    learner.answer("b/0", 0.0, response=["x\n", "分"], at=5.0)
    before = summary_of(learner)
    after = LearnerSummary.unpack(COURSE, before.pack(COURSE))
    assert after.pack(COURSE) == before.pack(COURSE)
    assert np.array_equal(after.meetings, before.meetings)
    assert list(after.replies.values()) == [["x\n", "分"]]


def test_the_edition_changes_with_what_beliefs_depend_on():
    plain, same = build_course(chain(3)), build_course(chain(3), description="Reworded")
    others = build_course(chain(3) | {"c2": []}), build_course(chain(3), (0.9,) * 5)
    assert edition_of(plain) == edition_of(same)
    assert len({edition_of(course) for course in (plain, *others)}) == 3


def test_misconceptions_are_counted_across_the_class():
    course, bug = load_course("arithmetic"), "smaller-from-larger"
    summaries = []
    for holds in (True, False, True):
        learner = Learner(course)
        for seed in range(5):
            task = course.task("subtraction-diagnosis", 0.5, seed)
            buggy = [each.answer for each in task.bugs if each.misconceptions == {bug}]
            response = buggy[0] if holds and buggy else task.key.answer
            score = task.grade(response).score
            learner.answer(task.id, score, response=response, difficulty=0.5, seed=seed, at=seed)
        summaries.append(LearnerSummary.unpack(course, summary_of(learner).pack(course)))
    assert ClassSummary(course, summaries).misconceptions() == [(bug, [0, 2], [])]


def test_a_summary_that_is_carried_over_an_edit_keeps_to_its_concepts_and_items():
    def course_of(*names):
        items = {f"{name}-1": {"concepts": [name]} for name in names}
        return load_course({"concepts": {name: {} for name in names}, "items": items})

    before, after = course_of("gone", "b", "c"), course_of("c", "new", "b")
    learner = Learner(before)
    for item, score in (("gone-1", 1), ("b-1", 0), ("c-1", 1), ("c-1", 1)):
        learner.answer(item, score=score)
    carried = LearnerSummary.carried_over(after, summary_of(learner).pack(before))
    tries = dict(zip(layout_of(after).concepts, carried.concepts["tries"].tolist(), strict=True))
    assert tries == {"b": 1, "c": 2, "new": 0}
    met = {layout_of(after).items[row["item"]]: row["score"] for row in carried.meetings}
    assert met == {"b-1": 0, "c-1": 1}
    assert LearnerSummary.carried_over(after, "of another release") is None
