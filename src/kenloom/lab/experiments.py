"""An experiment's results by arm, from its learners' events alone."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc, stdtrit

from kenloom.compiled import Floats
from kenloom.course import Course
from kenloom.course.content import Experiment
from kenloom.errors import KenloomError
from kenloom.events import Answer, Event, Reading, regraded
from kenloom.language import sentences, tr, tr_plural
from kenloom.learner.experiment import progress_in

FALSE_ALARMS = 0.05
UNEVEN_BY_LUCK = 0.01
SHARE_EXPECTED_TO_FINISH = 0.9
LEAST_IN_AN_ARM = 5
LONGEST_PAUSE = 600.0
"""In seconds. A longer gap is a break, and not work."""
MEASURES = {"quiz": tr("Quiz score, %"), "questions": tr("Questions"), "minutes": tr("Minutes")}
"""Each one's heading."""


class Outcome(NamedTuple):
    """One learner's. The measures are None until they have finished the quiz."""

    arm: str
    quiz: float | None = None
    questions: int | None = None
    minutes: float | None = None


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        """Of a difference: whether its interval leaves out 0."""
        return self.low > 0 or self.high < 0

    def __str__(self) -> str:
        return f"{self.value:.1f} ({self.low:.1f} to {self.high:.1f})"


class ArmResult(NamedTuple):
    name: str
    joined: int
    finished: int
    means: dict[str, Interval | None]
    """By measure, with 95% intervals. None with too few finishers."""
    differences: dict[str, Interval]
    """From the first arm's, with intervals that all hold together 95 times in 100."""


@dataclass(frozen=True)
class Results:
    experiment: Experiment
    arms: Sequence[ArmResult]
    too_early: bool

    @property
    def findings(self) -> list[str]:
        return [
            _finding(measure, gap.value > 0, arm.name, self.arms[0].name)
            for arm in self.arms
            for measure, gap in arm.differences.items()
            if gap.clear
        ]

    @property
    def verdict(self) -> str:
        if self.too_early:
            return tr_plural(
                "It is too early to tell: {count:,} learner finished the quiz. It takes "
                "{needed:,}, with at least {least} in each arm.",
                "It is too early to tell: {count:,} learners finished the quiz. It takes "
                "{needed:,}, with at least {least} in each arm.",
                sum(arm.finished for arm in self.arms),
                needed=self.experiment.learners,
                least=LEAST_IN_AN_ARM,
            )
        found = sentences(*self.findings) or tr(
            "No difference is clear. The intervals show how large one could still be."
        )
        if not self.finished_unevenly:
            return found
        warning = tr(
            "The arms cannot be compared fairly: a clearly larger share of learners finished the "
            "quiz in one than in another, so the figures may reflect who finished."
        )
        return sentences(warning, found)

    @property
    def finished_unevenly(self) -> bool:
        """Whether the shares who finished differ by more than luck, by the chi-squared test."""
        joined, finished = np.array([(arm.joined, arm.finished) for arm in self.arms]).T
        if self.too_early or (share := finished.sum() / joined.sum()) == 1.0:
            return False
        statistic = ((finished - share * joined) ** 2 / (joined * share * (1.0 - share))).sum()
        return bool(chdtrc(len(self.arms) - 1, statistic) < UNEVEN_BY_LUCK)


def _finding(measure: str, more: bool, arm: str, first: str) -> str:
    arms = {"arm": arm, "first": first}
    match measure, more:
        case "quiz", True:
            return tr("Those in {arm} scored higher in the quiz than those in {first}.", **arms)
        case "quiz", False:
            return tr("Those in {arm} scored lower in the quiz than those in {first}.", **arms)
        case "questions", True:
            return tr("Those in {arm} answered more questions than those in {first}.", **arms)
        case "questions", False:
            return tr("Those in {arm} answered fewer questions than those in {first}.", **arms)
        case "minutes", True:
            return tr("Those in {arm} took more time than those in {first}.", **arms)
        case _:
            return tr("Those in {arm} took less time than those in {first}.", **arms)


def results(course: Course, learners: Iterable[Iterable[Event]]) -> Results:
    """From each learner's events. Those who never joined are left out."""
    if (experiment := course.experiment) is None:
        raise KenloomError(f"The course {course.id!r} has no `experiment` in its course.yaml.")
    outcomes = (outcome_of(experiment, events) for events in learners)
    return compare(experiment, [outcome for outcome in outcomes if outcome])


def outcome_of(experiment: Experiment, events: Iterable[Event]) -> Outcome | None:
    ordered = sorted(regraded(events), key=lambda event: event.at)
    if (progress := progress_in(experiment, ordered)) is None:
        return None
    if len(progress.quiz) < len(experiment.quiz):
        return Outcome(progress.arm)
    score = sum(answer.score for answer in progress.quiz.values() if answer.fresh)
    began = min(answer.at for answer in progress.quiz.values())
    work = [
        e.at for e in ordered if isinstance(e, Answer | Reading) and progress.joined <= e.at < began
    ]
    seconds = sum(gap for one, other in pairwise(work) if (gap := other - one) <= LONGEST_PAUSE)
    share = score / len(experiment.quiz)
    return Outcome(progress.arm, 100 * share, len(progress.questions), seconds / 60)


def compare(experiment: Experiment, outcomes: Sequence[Outcome]) -> Results:
    joined = Counter(each.arm for each in outcomes)
    finishers = {
        arm: [each for each in outcomes if each.arm == arm and each.quiz is not None]
        for arm in experiment.arms
    }
    samples = {
        arm: {name: np.array([getattr(each, name) for each in own], float) for name in MEASURES}
        for arm, own in finishers.items()
    }
    sizes = [len(own) for own in finishers.values()]
    too_early = sum(sizes) < experiment.learners or min(sizes) < LEAST_IN_AN_ARM
    differences = {} if too_early else _differences(samples, sum(sizes) / len(outcomes))
    arms = [
        ArmResult(
            arm,
            joined[arm],
            len(finishers[arm]),
            {name: _mean(name, sample) for name, sample in samples[arm].items()},
            differences.get(arm, {}),
        )
        for arm in experiment.arms
    ]
    return Results(experiment, arms, too_early)


def _differences(
    samples: Mapping[str, Mapping[str, Floats]], share_finished: float
) -> dict[str, dict[str, Interval]]:
    """By arm and measure, from the first arm."""
    (_, first), *others = samples.items()
    # Bonferroni's correction, over the comparisons that could show anything.
    tests = sum(np.ptp([*own[name], *first[name]]) > 0 for _, own in others for name in MEASURES)
    false_alarms = FALSE_ALARMS / max(tests, 1)
    # O'Brien and Fleming's boundary. A teacher looks again and again while a class works, and
    # each look is another chance of a false finding, so early intervals are wider.
    widening = math.sqrt(max(1.0, SHARE_EXPECTED_TO_FINISH / share_finished))
    return {
        arm: {name: _welch(own[name], first[name], false_alarms, widening) for name in MEASURES}
        for arm, own in others
    }


def _mean(measure: str, sample: Floats) -> Interval | None:
    if len(sample) < LEAST_IN_AN_ARM:
        return None
    mean = float(sample.mean())
    if measure == "quiz" and not np.ptp(sample):
        # Equal scores show no spread, yet this share of all learners could score otherwise.
        unseen = 1.0 - (FALSE_ALARMS / 2) ** (1.0 / len(sample))
        return Interval(mean, mean - unseen * mean, mean + unseen * (100.0 - mean))
    margin = _margin(_variance_of_mean(sample), len(sample) - 1, FALSE_ALARMS)
    most = 100.0 if measure == "quiz" else math.inf
    return Interval(mean, max(mean - margin, 0.0), min(mean + margin, most))


def _welch(sample: Floats, control: Floats, false_alarms: float, widening: float) -> Interval:
    """Of the difference in means. The arms may differ in size and in spread."""
    one, other = _variance_of_mean(sample), _variance_of_mean(control)
    spread = one**2 / (len(sample) - 1) + other**2 / (len(control) - 1)
    freedom = (one + other) ** 2 / spread if spread else 1.0
    margin = widening * _margin(one + other, freedom, false_alarms)
    # Rounded, since the means of equal numbers can differ in their last bit.
    difference = round(float(sample.mean() - control.mean()), 9)
    return Interval(difference, difference - margin, difference + margin)


def _variance_of_mean(sample: Floats) -> float:
    return float(sample.var(ddof=1)) / len(sample)


def _margin(variance: float, freedom: float, false_alarms: float) -> float:
    return float(stdtrit(freedom, 1.0 - false_alarms / 2)) * math.sqrt(variance)
