"""One learner under `kbs`: a likelihood for each concept's grades, and the network's posteriors."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from kenloom.compiled import Floats, Ints, in_place
from kenloom.course.content import Course
from kenloom.models.graded import ADVANCED, GradedTracer, rescale, success
from kenloom.models.implication import NOTICEABLE, imply
from kenloom.models.protocol import NO_SOURCE

if TYPE_CHECKING:
    from kenloom.bayes import Network
    from kenloom.course.model_settings import KBSSettings

GRADE_COUNT = 4
# The chance, at each answer, that the grade has changed in any direction.
WAVERING = 0.01
# Prerequisites alone never make a concept known, whatever a fitted table says.
UNTESTED_CEILING = 0.7
MARGIN = 1e-9


class Judge(NamedTuple):
    sharpness: float
    """The log-likelihood that each grade away from the judged one loses."""
    kept: float
    """The power to which earlier evidence is raised, so that a judgement can overrule it."""
    answers: float


JUDGES = {"self": Judge(1.5, 0.5, 5.0), "teacher": Judge(4.0, 0.2, 10.0)}
JUDGES["tests"] = JUDGES["teacher"]


class Plan(NamedTuple):
    settings: "KBSSettings"
    network: "Network"
    baseline: Floats
    """Each concept's mastery before any evidence."""
    hardness: Floats
    """By item: how much harder it proved than its author said."""


class KBSTracer(GradedTracer):
    def __init__(self, course: Course, plan: Plan) -> None:
        super().__init__(course)
        self._plan, count = plan, len(self._layout.concepts)
        self._likelihoods = np.ones((count, GRADE_COUNT))
        self._answers, self._read_about = np.zeros(count), np.zeros(count, np.bool_)

    def likelihoods(self) -> Floats:
        """P(a concept's own evidence | its grade now), by (concept, grade), up to a factor."""
        likelihoods = self._likelihoods.copy()
        likelihoods[self._read_about, ADVANCED:] *= self._plan.settings.reading
        return likelihoods

    def chances(self, items: Ints, difficulties: Floats, at: float) -> Floats:
        return super().chances(items, difficulties + self._plan.hardness[items], at)

    def grades(self) -> Floats:
        """The shares, by (concept, grade)."""
        return self._current()[0]

    def weigh(
        self, concept: int, share: float, difficulty: float, guess: float, score: float
    ) -> None:
        """Take in one concept's share of an answer."""
        learning, self._inferred = self._plan.settings.learning, None
        _weigh(self._likelihoods[concept], share, learning, difficulty, guess, score)
        self._answers[concept] += share * (1.0 - guess)

    def _answer(
        self, concept: int, share: float, item: int, difficulty: float, score: float
    ) -> None:
        harder = self._plan.hardness[item]
        self.weigh(concept, share, difficulty + harder, self._layout.guess[item], score)

    def _assess(self, concept: int, grade: int, by: str) -> None:
        judge, distance = JUDGES[by], np.abs(np.arange(GRADE_COUNT) - grade)
        judged = self._likelihoods[concept] ** judge.kept * np.exp(-judge.sharpness * distance)
        self._likelihoods[concept] = judged / judged.max()
        self._answers[concept] = max(self._answers[concept], judge.answers)

    def _read(self, concept: int, page: str, seconds: float | None) -> None:
        self._read_about[concept] = True

    def _holders(self, concept: int) -> list[int]:
        """The network takes evidence on any node."""
        return [concept]

    def _infer(self) -> tuple[Floats, Ints]:
        plan, layout = self._plan, self._layout
        flat = plan.network.infer(self.likelihoods().ravel()).posteriors
        shares, answers = flat.reshape(-1, GRADE_COUNT), self._answers
        mastery = shares[:, ADVANCED:].sum(axis=1).clip(MARGIN, 1.0 - MARGIN)
        own = np.where(answers > 0.0, mastery, plan.baseline)
        implied, source = imply(own, plan.baseline, answers, layout.prerequisites, layout.parts)
        wanted = plan.settings.implication
        if (not plan.settings.tables) if wanted is None else wanted:
            _floor(shares, implied, plan.baseline, answers)
        # A source is named only where the belief did move the way that implication says.
        moved = shares[:, ADVANCED:].sum(axis=1) - plan.baseline
        agrees = (moved * np.sign(implied - own) > NOTICEABLE) & (answers == 0.0)
        return shares, np.where(agrees, source, NO_SOURCE)


@in_place
def _weigh(
    likelihood: Floats, share: float, learning: float, difficulty: float, guess: float, score: float
) -> None:
    """Earlier evidence was about an earlier grade, which may have been lower than today's."""
    mean = below = peak = 0.0
    for grade in range(GRADE_COUNT):
        mean += likelihood[grade] / GRADE_COUNT
    for grade in range(GRADE_COUNT):
        earlier = likelihood[grade]
        before = below / grade if grade else earlier
        carried = earlier + share * learning * (before - earlier)
        carried += share * WAVERING * (mean - carried)
        right = success(grade, difficulty, guess)
        likelihood[grade] = carried * (right**score * (1.0 - right) ** (1.0 - score)) ** share
        below, peak = below + earlier, max(peak, likelihood[grade])
    for grade in range(GRADE_COUNT):
        likelihood[grade] /= peak


@in_place
def _floor(shares: Floats, implied: Floats, baseline: Floats, answers: Floats) -> None:
    """Lift what a mastered concept builds on, however far back.

    Tables that keep deep priors alive must leak, and a leak explains part of any success away.
    """
    for c in range(len(shares)):
        mastery = shares[c, ADVANCED] + shares[c, ADVANCED + 1]
        if answers[c] == 0.0:
            mastery = min(mastery, UNTESTED_CEILING)
        if implied[c] > baseline[c] + MARGIN:
            mastery = max(mastery, implied[c])
        rescale(shares[c], mastery)
