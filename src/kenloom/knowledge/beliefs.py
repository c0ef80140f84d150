"""A learner's beliefs at one moment, as arrays for a policy and in words for a person."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cached_property, partial

import numpy as np

from kenloom.compiled import Flags, Floats, Ints
from kenloom.course.content import Course
from kenloom.errors import unknown
from kenloom.events import WEEK, moment
from kenloom.knowledge.starts import Origin
from kenloom.knowledge.statuses import Statuses
from kenloom.knowledge.tally import NOTHING, STUCK, Tally
from kenloom.language import listed, sentences, tr, tr_plural
from kenloom.models.layout import layout_of
from kenloom.models.protocol import NO_SOURCE, Estimate, Grades
from kenloom.results import Belief, Observed, Status

GRADE_WORDS = {
    "novice": tr("novice"),
    "beginner": tr("beginner"),
    "advanced": tr("advanced"),
    "expert": tr("expert"),
}


class Beliefs(Mapping[str, Belief]):
    """By concept id. Each is put into words when asked for, and later events change none.

    The arrays `mastery`, `recall`, `known`, `earned`, `ready`, `due`, `struggling`, `stuck`,
    `claimed` and `likely` follow `layout.concepts`.
    """

    def __init__(
        self, course: Course, at: float, estimate: Estimate, memory: Estimate, statuses: Statuses,
        tally: Tally, claimed: Flags, origin: Ints, disputed: Mapping[str, bool],
        placed_at: float,
    ) -> None:  # fmt: skip
        """`memory` is the estimate that has `recall`, and `origin` is that of each start."""
        self.course, self.layout, self.at = course, layout_of(course), at
        self.mastery, self.known, self.ready, self.likely, self.earned = statuses
        self._estimate, self._time_of_recall = estimate, memory.time_of_recall
        self._observed, self._origin = tally.observed.copy(), origin.copy()
        self._rests_until, self._trouble = tally.rests_until.copy(), tally.trouble.copy()
        self._claimed, self._disputed = claimed, disputed
        assert memory.recall is not None
        self.recall = memory.recall
        self.due = (self.recall < course.adaptation.target_retention) & (self._rests_until <= at)
        # A test can be lucky and a graph wrong, so each gets one check when all else is done.
        if at >= placed_at + WEEK and (self.known | self.layout.unaskable).all():
            self.due |= (origin == Origin.PLACEMENT) & self.layout.askable & ~tally.practised

    @property
    def moved(self) -> Floats:
        """How far placement and claims have moved each mastery from the model's own."""
        return self.mastery - self._estimate.mastery

    @property
    def struggling(self) -> Flags:
        """Stuck, or on the way there."""
        return (self._trouble > 0) & ~self.known

    @cached_property
    def stuck(self) -> Flags:
        return (self._trouble >= STUCK) & ~self.known

    @cached_property
    def claimed(self) -> Flags:
        return np.where(self.known, ~self.earned, self._claimed)

    @property
    def familiar(self) -> Flags:
        """Known, claimed or likely: enough to choose reading by, though not to move on."""
        return self.known | self._claimed | self.likely

    def __getitem__(self, concept: str) -> Belief:
        number = self.layout.concept_number[concept]
        source = self._estimate.source[number]
        inferred_from = None if source == NO_SOURCE else self.layout.concepts[source]
        stuck, claimed = bool(self.stuck[number]), bool(self.claimed[number])
        reason = [*self._grounds(concept, inferred_from), *self._outlook(concept, stuck, claimed)]
        return Belief(
            grades=self.grades(number),
            mastery=float(self.mastery[number]),
            concept=concept,
            status=self.status(concept),
            due=bool(self.due[number]),
            next_review=self.next_review(concept),
            stuck=stuck,
            claimed=claimed,
            likely=bool(self.likely[number] and not claimed),
            observed=self.observed(concept),
            inferred_from=inferred_from,
            reason=sentences(*reason),
        )

    def __iter__(self) -> Iterator[str]:
        return iter(self.course.concepts)

    def __len__(self) -> int:
        return len(self.course.concepts)

    def __contains__(self, concept: object) -> bool:
        return concept in self.course.concepts

    def __repr__(self) -> str:
        return f"<Beliefs: {self.known.sum()} of {len(self)} concepts known>"

    def number(self, concept: str) -> int:
        if concept not in self:
            raise unknown(tr("concept"), concept, self)
        return self.layout.concept_number[concept]

    @property
    def grades(self) -> Callable[[int], Grades]:
        """By a concept's number. It holds on to little, so a history can keep many."""
        return partial(_regraded, self._estimate.grades, self.mastery)

    def status(self, concept: str) -> Status:
        number = self.number(concept)
        return "known" if self.known[number] else "ready" if self.ready[number] else "not-ready"

    def statuses(self) -> dict[str, Status]:
        flags = zip(self.layout.concepts, self.known.tolist(), self.ready.tolist(), strict=True)
        return {
            concept: "known" if known else "ready" if ready else "not-ready"
            for concept, known, ready in flags
        }

    def masteries(self) -> dict[str, float]:
        return dict(zip(self.layout.concepts, self.mastery.tolist(), strict=True))

    def next_review(self, concept: str) -> datetime | None:
        """When it fell or will fall due, if it was ever answered rightly."""
        number, target = self.number(concept), self.course.adaptation.target_retention
        if self._rests_until[number] == math.inf or self._time_of_recall is None:
            return None
        when = max(self._rests_until[number], self._time_of_recall(number, target))
        return moment(min(when, self.at) if self.due[number] else max(when, self.at))

    def observed(self, concept: str) -> Observed:
        return self._observed.get(concept, NOTHING)

    def missing(self, concept: str) -> list[str]:
        """What is not known of the concept's direct prerequisites, or else of its parts'."""
        graph, number = self.course.graph, self.layout.concept_number
        if needed := [c for c in graph.prerequisites[concept] if not self.known[number[c]]]:
            return needed
        within = dict.fromkeys(graph.within([concept]))
        theirs = (c for part in within for c in graph.prerequisites[part] if c not in within)
        return [c for c in dict.fromkeys(theirs) if not self.known[number[c]]]

    def why_ready(self, concept: str) -> str:
        """A sentence for a concept that has prerequisites and is ready."""
        needed, title = (
            self.titles(self.course.graph.prerequisites[concept]),
            self.titles([concept]),
        )
        return tr("You know {needed}, so you are ready for {title}.", needed=needed, title=title)

    def titles(self, concepts: Sequence[str]) -> str:
        """Concepts named in a sentence, with a long list cut short."""
        titles = [self.course.concepts[concept].title for concept in concepts]
        # A title that is a phrase would run into the sentence around it.
        titles[:3] = [tr("“{title}”", title=t) if t.count(" ") > 1 else t for t in titles[:3]]
        return titles[0] if len(titles) == 1 else listed(titles, 2 if len(titles) > 3 else None)

    def _grounds(self, concept: str, source: str | None) -> list[str]:
        said, origin = _describe(self.observed(concept)), int(self._origin[self.number(concept)])
        if origin == Origin.OWN_WORD and concept in self._disputed:
            if not self._disputed[concept]:
                said.append(tr("You said that you did not know it."))
            elif self.status(concept) == "known" and self.observed(concept).answers:
                said.append(tr("You said that you know it, and your answers prove it."))
            else:
                said.append(tr("You said that you know it."))
        if parts := self.course.graph.parts[concept]:
            known = sum(self.status(part) == "known" for part in parts)
            said.append(
                tr_plural(
                    "You know {known} of its {count} part.",
                    "You know {known} of its {count} parts.",
                    len(parts),
                    known=known,
                )
            )
        elif origin == Origin.PLACEMENT and not said:
            said.append(tr("Estimated from your placement test."))
        elif source is not None:
            said.append(self._inference(concept, source))
        elif origin == Origin.STEREOTYPE and not said:
            said.append(tr("Estimated from what you said of your background."))
        elif not said and self._claimed[self.number(concept)]:
            said.append(tr("You said that you know the topic that this is a part of."))
        elif not said and self.status(concept) == "known":
            said.append(tr("Inferred from what you have shown on later concepts."))
        return said or [tr("You have not worked on this yet.")]

    def _outlook(self, concept: str, stuck: bool, claimed: bool) -> Iterator[str]:
        number = self.number(concept)
        if claimed and self.known[number]:
            yield tr("It is taken on your word, which earns no marks.")
        elif claimed:
            yield tr("That is only a claim so far, and a couple of right answers will prove it.")
        elif self.likely[number]:
            yield tr("You probably know it, and a short check will tell.")
        if stuck:
            yield tr("You seem to be stuck on it.")
        if self.due[number]:
            yield tr("It is due for review.")
        if self.status(concept) == "not-ready" and (missing := self.missing(concept)):
            yield tr("Learn {titles} first.", titles=self.titles(missing))

    def _inference(self, concept: str, source: str) -> str:
        title = self.titles([source])
        if concept in self.course.graph.within([source]):
            clue = tr("{title}, of which this is a part", title=title)
        elif self.number(source) > self.number(concept):
            clue = tr("your success with {title}, which builds on this", title=title)
        else:
            clue = tr("your trouble with {title}, which this builds on", title=title)
        if self.observed(concept).answers:
            return tr("Also inferred from {clue}.", clue=clue)
        return tr("Inferred from {clue}.", clue=clue)


def _regraded(modelled: Callable[[int], Grades], masteries: Floats, concept: int) -> Grades:
    """The model's grades, weighted so that the upper two sum to the concept's mastery."""
    novice, beginner, advanced, expert = grades = modelled(concept)
    mastery = float(masteries[concept])
    if abs(advanced + expert - mastery) < 1e-12:
        return grades
    low = novice / (novice + beginner) if novice else 0.0
    high = expert / (advanced + expert) if expert else 0.0
    rest = 1.0 - mastery
    return rest * low, rest * (1.0 - low), mastery * (1.0 - high), mastery * high


def _describe(observed: Observed) -> list[str]:
    said: list[str] = []
    if observed.answers:
        tally = {"right": round(observed.score, 1), "asked": observed.answers}
        said.append(tr("You got {right:g} of {asked} right at the first try.", **tally))
    if grade := observed.self_assessed:
        said.append(tr("You rated yourself {grade}.", grade=GRADE_WORDS[grade]))
    if grade := observed.tests_assessed:
        said.append(tr("A project's tests rated you {grade}.", grade=GRADE_WORDS[grade]))
    if grade := observed.teacher_assessed:
        said.append(tr("Your teacher rated you {grade}.", grade=GRADE_WORDS[grade]))
    if observed.read:
        said.append(tr("You have read about it."))
    return said
