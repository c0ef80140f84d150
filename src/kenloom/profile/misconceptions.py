"""Which bugs a learner has, has had, or only seemed to have."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from kenloom.attached import Networks
from kenloom.course.bugs import Signs, signs
from kenloom.course.content import Course, Item
from kenloom.events import Answer, Event
from kenloom.grading import Response, code_in
from kenloom.language import tr, tr_plural
from kenloom.models.layout import once_each
from kenloom.profile.hypotheses import Hypotheses
from kenloom.results import BugStatus, Diagnosis

SUSPECTED_FROM, DIAGNOSED_FROM, STILL_DIAGNOSED_FROM, GONE_BELOW = 0.3, 0.9, 0.5, 0.2
LEAST_SHOWINGS = 2
ROUNDING = 1e-12
# The chance that a mere error happens to be a bug's typed answer, or to break a constraint.
SAME_ANSWER, SAME_BREACH = 0.15, 0.4


class Diagnoser:
    """Answers wait until it is asked, since a generated task must be made again to be judged."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._waiting: list[Answer] = []
        self._groups: dict[str, Hypotheses] = {}
        self._chances = {name: bug.prior for name, bug in course.misconceptions.items()}
        self._shown, self._once_diagnosed = Counter[str](), set[str]()
        self._chances |= _of_nodes(course)
        self._feedback_on: str | None = None

    def add(self, answer: Answer) -> None:
        course, item = self._course, answer.item
        retired = item in course.retired_items and item in course.counted_items
        if item in course.shows or (retired and course.misconceptions):
            self._waiting.append(answer)

    def follow(self, networks: Networks, event: Event) -> None:
        """Take the chances of the misconceptions that nodes stand for, after an event."""
        self._feedback_on = networks.feedback_on
        for name, chance in networks.misconceptions().items():
            rose = chance > self.chances()[name] + ROUNDING
            # Where no item lists its answers, it shows in whatever makes it likelier.
            is_success = isinstance(event, Answer) and event.score == 1
            if rose and not is_success and name not in _listed(self._course):
                self._shown[name] += 1
            self._chances[name] = chance
            self._note_if_diagnosed(name)

    def chances(self) -> dict[str, float]:
        self._catch_up()
        return self._chances

    def status(self, name: str) -> BugStatus:
        chance = self.chances()[name]
        if name in self._once_diagnosed:
            if chance >= STILL_DIAGNOSED_FROM:
                return "diagnosed"
            return "gone" if chance < GONE_BELOW else "suspected"
        return "suspected" if chance >= SUSPECTED_FROM and self._shown[name] else "slip"

    def suspected(self) -> set[str]:
        self._catch_up()
        return {name for name in self._shown if self.status(name) == "suspected"}

    def diagnoses(self) -> list[Diagnosis]:
        self._catch_up()
        return self._ranked([name for name in self._shown if self.status(name) != "slip"])

    def explain(self, item: Item, response: Response) -> list[Diagnosis]:
        if (score := item.grade(response).score) is None:
            return []
        tested = code.bugs_shown(response) if (code := code_in(item.key)) else ()
        seen = signs(self._course.misconceptions, item, response, right=score == 1, tested=tested)
        found, chances = _simplest(seen), self.chances()
        if (chosen := self._feedback_on) and frozenset([chosen]) in found:
            return self._ranked([chosen])
        best = max(found, key=lambda bugs: min(chances[name] for name in bugs), default=frozenset())
        return self._ranked(sorted(best))

    def _ranked(self, names: list[str]) -> list[Diagnosis]:
        return sorted(map(self._diagnosis, names), key=lambda found: -found.probability)

    def _diagnosis(self, name: str) -> Diagnosis:
        bug, status, shown = self._course.misconceptions[name], self.status(name), self._shown[name]
        chance, reason = self._chances[name], _reason(status, shown)
        return Diagnosis(name, bug.title, bug.feedback, bug.page, chance, shown, status, reason)

    def _catch_up(self) -> None:
        if self._waiting:
            waiting, self._waiting = self._waiting, []
            for answer in waiting:
                for item in as_asked(self._course, answer):
                    self._observe(item, answer)

    def _observe(self, item: Item, answer: Answer) -> None:
        course, right = self._course, answer.score == 1
        if item.key is None or (answer.response is None and not right):
            return
        seen = signs(course.misconceptions, item, answer.response, right=right, tested=answer.bugs)
        self._shown.update(sorted({name for bugs in _simplest(seen) for name in bugs}))
        involved = {*seen.broken, *(name for bugs in seen.listed for name in bugs)}
        involved.difference_update(_of_nodes(course))
        for concept in {course.misconceptions[name].concepts[0] for name in involved}:
            if concept not in self._groups:
                self._groups[concept] = Hypotheses(_priors(course)[concept])
            self._groups[concept].observe(seen, right, _coincidence(item, seen))
            self._chances |= self._groups[concept].chances()
        for name in involved:
            self._note_if_diagnosed(name)

    def _note_if_diagnosed(self, name: str) -> None:
        if self._chances[name] >= DIAGNOSED_FROM and self._shown[name] >= LEAST_SHOWINGS:
            self._once_diagnosed.add(name)


def as_asked(course: Course, answer: Answer) -> Iterator[Item]:
    """The item as the learner met it, unless it is gone or cannot be made again."""
    item = course.as_asked(answer.item, answer.difficulty, answer.seed, answer.values)
    if item and item.key:
        yield item


def with_bugs(course: Course, answer: Answer) -> Answer:
    """The answer as it is to be recorded. Only a program that fell short is changed."""
    if answer.score < 1 and answer.response and course.all_items[answer.item].runs_code:
        for item in as_asked(course, answer):
            if code := code_in(item.key):
                return replace(answer, bugs=code.bugs_shown(answer.response))
    return answer


def _reason(status: BugStatus, shown: int) -> str:
    match status:
        case "slip":
            return tr("This may be just a slip.")
        case "suspected":
            return tr_plural(
                "{count} of your answers fits this. "
                "It may be a slip, and another question or two will tell.",
                "{count} of your answers fit this. "
                "It may be a slip, and another question or two will tell.",
                shown,
            )
        case "diagnosed":
            return tr_plural(
                "{count} of your answers fits this, which is too many for slips.",
                "{count} of your answers fit this, which is too many for slips.",
                shown,
            )
        case "gone":
            return tr("You used to do this, and your latest answers show that you have stopped.")


def _simplest(seen: Signs) -> list[frozenset[str]]:
    """Two bugs are no explanation of what one explains."""
    found = seen.explanations
    return [bugs for bugs in found if len(bugs) == 1] or found


def _coincidence(item: Item, seen: Signs) -> float:
    if item.key and item.key.options:
        return 0.5 if item.key.kind == "choices" else 1.0 / (len(item.key.options) - 1)
    return SAME_ANSWER if any(seen.listed.values()) else SAME_BREACH


@once_each
def _of_nodes(course: Course) -> dict[str, float]:
    """The misconceptions that a network weighs in place of the hypotheses, with their priors."""
    return Networks(course).misconceptions()


@once_each
def _listed(course: Course) -> set[str]:
    return {name for names in course.shows.values() for name in names}


@once_each
def _priors(course: Course) -> dict[str, dict[str, float]]:
    """By each misconception's first concept."""
    groups: dict[str, dict[str, float]] = {}
    for name, bug in course.misconceptions.items():
        if name not in _of_nodes(course):
            groups.setdefault(bug.concepts[0], {})[name] = bug.prior
    return groups
