import numpy as np
import pytest
from scipy.stats import binomtest, chi2_contingency, ttest_ind

from kenloom.events import Answer
from kenloom.lab.experiments import Outcome, compare, outcome_of
from tests.experiments import joining
from tests.lab.simulated_studies import TWINS, cohort, ever_differs, false_differences


def test_identical_arms_show_a_difference_about_one_time_in_twenty():
    rng = np.random.default_rng(0)
    cohorts = [cohort(rng) for _ in range(2000)]
    truth = np.mean([each.quiz for each in cohort(rng, 50_000) if each.quiz is not None])
    means = [compare(TWINS, each).arms[0].means["quiz"] for each in cohorts]
    covered = np.mean([mean.low <= truth <= mean.high for mean in means])
    assert 0.03 <= false_differences(cohorts) <= 0.065
    assert covered == pytest.approx(0.95, abs=0.02)


def test_looking_again_and_again_while_a_class_works_seldom_finds_a_false_difference():
    rng = np.random.default_rng(0)
    assert np.mean([ever_differs(cohort(rng, 160)) for _ in range(400)]) < 0.09


def test_full_marks_for_all_still_leave_room_for_doubt():
    found = compare(TWINS, [Outcome("one", 100, 8, 1)] * 6 + [Outcome("two", 100, 8, 1)] * 2)
    exact = binomtest(6, 6).proportion_ci()
    assert found.arms[0].means["quiz"] == pytest.approx((100, 100 * exact.low, 100))
    assert found.arms[1].means["quiz"] is None


def test_a_real_gain_is_found_with_scipys_interval():
    outcomes = [o for o in cohort(np.random.default_rng(1), 200, gain=15) if o.quiz is not None]
    found = compare(TWINS, outcomes)
    scores = [[o.quiz for o in outcomes if o.arm == arm] for arm in TWINS.arms]
    expected = ttest_ind(*scores[::-1], equal_var=False).confidence_interval(1 - 0.05 / 3)
    assert found.arms[1].differences["quiz"][1:] == pytest.approx(tuple(expected))
    assert found.verdict == "Those in two scored higher in the quiz than those in one."


@pytest.mark.parametrize("gave_up", range(0, 16, 3))
def test_the_verdict_says_when_one_arm_lost_more_learners(gave_up):
    outcomes = [Outcome(arm, 50, 8, 1) for arm in ("one", "two") * 30]
    found = compare(TWINS, [*outcomes, Outcome("one"), *[Outcome("two")] * gave_up])
    uneven = chi2_contingency([[30, 1], [30, gave_up]], correction=False).pvalue < 0.01
    assert ("cannot be compared fairly" in found.verdict) == uneven == (gave_up >= 12)


@pytest.mark.parametrize("sizes", [(0, 0), (19, 20), (4, 60)])
def test_it_is_too_early_however_large_the_gap(sizes):
    outcomes = [Outcome("one", 0, 8, 1)] * sizes[0] + [Outcome("two", 100, 8, 1)] * sizes[1]
    found = compare(TWINS, outcomes)
    assert "too early" in found.verdict
    assert not found.findings


def test_one_learners_outcome():
    tries = [
        (-50, "a-quiz", 1, {}),  # before joining
        (0, "a-0", 0, {}),
        (30, "a-0", 1, {"retry": True}),
        (90, "a-1", 1, {}),
        (9000, "a-2", 1, {}),  # after a break
        (9010, "a-quiz", 0.5, {}),
        (9020, "a-quiz", 1, {}),
        (9030, "b-quiz", 1, {"hinted": True}),
    ]
    events = [Answer(id=str(at), at=at, item=i, score=score, **how) for at, i, score, how in tries]
    assert outcome_of(TWINS, events) is None
    assert outcome_of(TWINS, [*events[:-1], joining("two")]) == Outcome("two")
    assert outcome_of(TWINS, [*events, joining("two")]) == Outcome("two", 25.0, 3, 1.5)
