"""The calls that ask what Kenloom believes of a learner, and why."""

from collections.abc import Mapping
from itertools import islice

from kenloom import conditions
from kenloom import events as kinds
from kenloom.adapt import Check, Moment
from kenloom.adapt.belief_history import BeliefHistory, concepts_of
from kenloom.attached import NetworkBeliefs
from kenloom.course import vocabulary
from kenloom.course.content import Item
from kenloom.errors import KenloomError
from kenloom.events import Event
from kenloom.grading import Response
from kenloom.knowledge import Belief, Beliefs, Knowledge
from kenloom.language import tr
from kenloom.learner.timeline import Timeline, When, require, whole_number
from kenloom.models import Tracer
from kenloom.profile import Diagnosis, Profile


class OpenModel(Timeline):
    def beliefs(self, *, at: When = None) -> Beliefs:
        state, now = self._view(at)
        return state.beliefs(now)

    def belief(self, concept: str, *, at: When = None) -> Belief:
        require(tr("concept"), concept, self.course.concepts)
        return self.beliefs(at=at)[concept]

    def network(self, name: str, *, at: When = None) -> NetworkBeliefs:
        """The posteriors of one of the course's attached networks, and its decisions."""
        require(tr("network"), name, self.course.networks)
        return self._view(at)[0].networks[name]

    def knowledge(self, *, at: When = None) -> Knowledge:
        """The state behind `beliefs`. Read it before recording more."""
        return self._view(at)[0].knowledge

    def tracer(self, *, at: When = None) -> Tracer:
        """The model's own state, for what only that model knows. Read it before recording more."""
        return self.knowledge(at=at).tracer

    def predict(self, item: str, difficulty: float | None = None, *, at: When = None) -> float:
        """The chance of success on an item, at its own difficulty unless one is given."""
        require(tr("item"), item, self.course.items)
        state, now = self._view(at)
        shown = None if difficulty is None else kinds.share("difficulty", difficulty)
        return state.chance(item, shown, now)

    def profile(self, *, at: When = None) -> Profile:
        """Level, interests, goals, background, context and the author's own attributes."""
        return self._facts(at).profile()

    @property
    def context(self) -> dict[str, str]:
        """The profile's device, language and place, without the cost of the rest."""
        return dict(self._view(None)[0].profile.context)

    def holds(
        self, condition: str, *, context: Mapping[str, str] | None = None, at: When = None
    ) -> bool:
        """Whether a condition, written as in a page, is true of this learner."""
        if not isinstance(condition, str):
            raise KenloomError(f"A condition is text, not {condition!r}.")
        try:
            parsed = conditions.parse(condition, vocabulary.of_learners(self.course))
        except KenloomError as error:
            raise KenloomError(
                tr("In `{text}`: {error}", text=condition[:80], error=error.message)
            ) from None
        return bool(parsed(self._facts(at, context)))

    def evidence(self, concept: str, limit: int = 20, *, at: When = None) -> list[Event]:
        """The latest events on a concept or its parts, newest first."""
        require(tr("concept"), concept, self.course.concepts)
        within = set(self.course.graph.within([concept]))
        self._view(at)
        past = reversed(self._events[: self._applied])
        found = (event for event in past if not within.isdisjoint(concepts_of(event, self.course)))
        return list(islice(found, whole_number("limit", limit, 0)))

    def history(self, concept: str, points: int = 60, *, at: When = None) -> list[Moment]:
        """The belief at no more than this many moments, from before the first event until now."""
        belief = self.belief(concept, at=(now := self._view(at)[1]))
        history = self._belief_history = self._belief_history or BeliefHistory(
            self.course, self._new_state
        )
        history.catch_up(concept, self._events)
        latest = Moment(belief.grades, belief.mastery, now)
        return history.moments(concept, latest, whole_number("points", points, 2))

    def history_backlog(self, concept: str) -> int:
        """How many events the next call of `history` must replay."""
        history = self._belief_history
        return len(self._events) - (history.replayed(concept) if history else 0)

    def check(self, concept: str, *, presentable: bool = True, at: When = None) -> Check | None:
        """The check that follows the learner's latest claim to know this, if they made one."""
        require(tr("concept"), concept, self.course.concepts)
        state, now = self._view(at)
        return state.check(concept, presentable, now)

    def misconceptions(self, *, at: When = None) -> list[Diagnosis]:
        """Those that are suspected, diagnosed or gone, likeliest first."""
        return self._view(at)[0].profile.bugs.diagnoses()

    def feedback(self, score: float, *, at: When = None) -> list[str]:
        """The Markdown of the course's `feedback` that suits this learner after such a score."""
        return self._facts(at).feedback(kinds.share("score", score))

    def diagnose(self, item: Item, response: Response, *, at: When = None) -> list[Diagnosis]:
        """The bug, or two, that best explain a response to an item as it was asked."""
        if not isinstance(item, Item):
            raise KenloomError(f"diagnose needs the item that course.task() gave, not {item!r}.")
        return self._view(at)[0].profile.bugs.explain(item, response)
