"""From a questionnaire to probabilities over stereotypes, and what those seed, as in SeAN."""

import math
from collections import Counter
from collections.abc import Mapping

from kenloom.course.audience import Attribute, Option
from kenloom.course.content import Course, Item
from kenloom.events import Background
from kenloom.models.layout import once_each
from kenloom.profile.overlay import Overlay, probabilities

# The chance that none of the stereotypes fits.
NONE_FITS = 0.02
UNLIKELIEST = 1e-6
# Later answers on a concept say more of what was learned here than of what was brought along.
TELLING_ANSWERS = 3
SOLVED_IF_KNOWN, SOLVED_IF_NOT, SOLVED_BY_ANYONE = 0.88, 0.2, 0.45


class Stereotyping:
    def __init__(self, course: Course) -> None:
        self._course = course
        self.background: Background | None = None
        self.options: dict[str, Option] = {}
        """By question, the option picked."""
        self.suggested = False
        """Whether any answer speaks of a stereotype."""
        self._given: str | None = None
        self._doubt = Overlay(Attribute(lowest=0.0))
        self._answers, self._missed = Counter[str](), set[str]()

    def introduce(self, background: Background) -> None:
        course, questions = self._course, self._course.questionnaire
        self.background = background
        self.options = {
            question: questions[question].options[option]
            for question, option in background.answers.items()
            if question in questions and option in questions[question].options
        }
        self._given = background.stereotype if background.stereotype in course.stereotypes else None
        self.suggested = bool(self._given) or any(o.suggests for o in self.options.values())

    def answer(self, item: Item, score: float, at: float) -> bool:
        """Doubt a stereotype that should have known this. Gives whether any doubt changed.

        Success can only lift doubt, or a newcomer who learns would come to seem experienced.
        """
        changed, guess = False, item.guess
        for concept in item.concepts:
            self._answers[concept] += 1
            if self._answers[concept] > TELLING_ANSWERS or (score and concept in self._missed):
                continue
            if not score:
                self._missed.add(concept)
            for name, knows in _knowledge(self._course).items():
                solved = SOLVED_IF_NOT + (SOLVED_IF_KNOWN - SOLVED_IF_NOT) * knows.get(concept, 0.0)
                if solved > SOLVED_BY_ANYONE:
                    surprise = _log_chance(score, SOLVED_BY_ANYONE, guess)
                    surprise -= _log_chance(score, solved, guess)
                    changed |= bool(self._doubt.add(name, surprise / len(item.concepts), at))
        return changed and self.suggested

    def probabilities(self) -> dict[str, float]:
        return probabilities(self._doubted() if self.suggested else self._stated())

    def likeliest(self) -> str | None:
        chances = self.probabilities()
        return max(chances, key=chances.__getitem__) if self.suggested else None

    def shares(self) -> dict[str, float]:
        """How much of the seed each stereotype gives. The rest is what anyone would get."""
        if not self.suggested:
            return {}
        stated = probabilities(self._stated())
        weights = {s: p * math.exp(-self._doubt.weight(s, 0.0)) for s, p in stated.items()}
        total = sum(weights.values()) + NONE_FITS
        return {name: weight / total for name, weight in weights.items()}

    def knows(self) -> list[tuple[float, Mapping[str, float]]]:
        return [(share, _knowledge(self._course)[name]) for name, share in self.shares().items()]

    def likes(self) -> dict[str, float]:
        likes: dict[str, float] = {}
        for name, share in self.shares().items():
            for concept, amount in self._course.stereotypes[name].likes.items():
                likes[concept] = likes.get(concept, 0.0) + share * amount
        for option in self.options.values():
            likes |= {c: max(amount, likes.get(c, 0.0)) for c, amount in option.likes.items()}
        return likes

    def _stated(self) -> dict[str, float]:
        """Log weights by the questionnaire alone."""
        weights = {}
        for name, stereotype in self._course.stereotypes.items():
            factors = [
                stereotype.prior,
                *(o.suggests.get(name, 1.0) for o in self.options.values()),
            ]
            if self._given:
                factors = [float(name == self._given)]
            weights[name] = sum(math.log(max(UNLIKELIEST, factor)) for factor in factors)
        return weights

    def _doubted(self) -> dict[str, float]:
        return {s: weight - self._doubt.weight(s, 0.0) for s, weight in self._stated().items()}


def _log_chance(score: float, solved: float, guess: float) -> float:
    right = min(0.999, guess + (1.0 - guess) * solved)
    return score * math.log(right) + (1.0 - score) * math.log(1.0 - right)


@once_each
def _knowledge(course: Course) -> dict[str, dict[str, float]]:
    """What each stereotype knows, with all that this builds on."""
    found = {}
    for name, stereotype in course.stereotypes.items():
        knows: dict[str, float] = {}
        for concept, chance in sorted(stereotype.knows.items(), key=lambda pair: pair[1]):
            # Not knowing a concept says nothing of its prerequisites.
            reach = course.graph.leading_to if chance >= 0.5 else course.graph.within
            knows |= dict.fromkeys(reach([concept]), chance)
        found[name] = knows | dict(stereotype.knows)
    return found
