"""What one learner knows after their events so far. Every door asks this."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from kenloom.attached import Networks
from kenloom.compiled import Floats, Ints
from kenloom.course.content import Course
from kenloom.events import GRADES, REST, Answer, Assessment, Dispute, Event, PlacementEnd, Reading
from kenloom.knowledge import starts
from kenloom.knowledge.beliefs import Beliefs
from kenloom.knowledge.placement.sitting import USUAL_QUESTIONS, Sitting
from kenloom.knowledge.starts import Origin, Starts
from kenloom.knowledge.statuses import LEAST_CREDIT, Grounds, Statuses, classify
from kenloom.knowledge.tally import NO_TRIES, NOTHING, Tally, Tries
from kenloom.models import KBS, UNFITTED_FILTER, Evidence, Filter, FittedModel, Model, layout_of
from kenloom.models.implication import follow
from kenloom.models.protocol import Estimate

# What a stereotype says of a concept counts only beyond these.
SEEDED_LOW, UNSEEDED, SEEDED_HIGH = 0.25, 0.35, 0.5


class Knowledge:
    def __init__(self, course: Course, model: Model) -> None:
        if isinstance(model, FittedModel):
            model.check_suits(course)
        self._course, self._layout, self._model = course, layout_of(course), model
        self.tracer, self.networks = model.start(course), Networks(course)
        # Another model gets its reviews and its placement questions from the unfitted filter.
        self._filter = model if isinstance(model, Filter) else UNFITTED_FILTER
        has_recall = model is self._filter or self.tracer.estimate(0.0).recall is not None
        self._memory = self.tracer if has_recall else self._filter.start(course)
        count = len(self._layout.concepts)
        self._tally, self._starts = Tally(course), Starts(count)
        self._claimed = np.zeros(count, np.bool_)
        self._self_certified = np.zeros(count, np.bool_)
        """KBS Hyperbook goes by its learners' own ratings, as its paper has it."""
        self._disputed: Mapping[str, bool] = {}
        self.sitting: Sitting | None = None
        """The latest placement test."""
        self._held: list[Answer] | None = None
        """Its answers, while they wait for it to be finished."""
        self._unplaced: Sitting | None = None
        """A test whose result is yet to be worked out, since more answers may follow."""
        self._placed_at = np.inf
        self._latest: Beliefs | None = None

    def apply(self, event: Event) -> None:
        """Take the next event in time order. One about something no longer taught does nothing."""
        course, self._latest = self._course, None
        self.networks.apply(event)
        if isinstance(event, Answer):
            if event.item in course.counted_items:
                (self._test_answer if event.placement else self._answer)(event)
        elif isinstance(event, PlacementEnd):
            if self.sitting and self.sitting.number == event.placement:
                self._finish(event.at)
                self.sitting.is_finished = True
        elif isinstance(event, Assessment) and event.concept in course.concepts:
            self._assess(event)
        elif isinstance(event, Dispute) and event.concept in course.concepts:
            self._dispute(event)
        elif isinstance(event, Reading) and event.page in course.pages:
            self._read(event)

    def seed(self, knows: Sequence[tuple[float, Mapping[str, float]]]) -> None:
        """Each stereotype's share, and the chance that it knows each concept."""
        self._place()
        number, self._latest = self._layout.concept_number, None
        chances = np.full(len(number), UNSEEDED)
        for share, by_concept in knows:
            for concept, chance in by_concept.items():
                chances[number[concept]] += share * (chance - UNSEEDED)
        origin = self._starts.origin
        free = (origin == Origin.STEREOTYPE) | ((origin == Origin.NONE) & ~self._tally.practised)
        high, low = free & (chances > SEEDED_HIGH), free & (chances < SEEDED_LOW)
        self._starts.clear(free & ~high & ~low)
        self._starts.set(high, np.minimum(chances, self._claim_worth)[high], Origin.STEREOTYPE)
        self._starts.set(low, chances[low].clip(0.05), Origin.STEREOTYPE)
        self._claimed[free] = high[free]

    def estimate(self, at: float) -> Estimate:
        """The model's, except where a node of an attached network stands for a concept."""
        return self.networks.revised(self.tracer.estimate(at))

    def beliefs(self, at: float) -> Beliefs:
        if self._latest is None or self._latest.at != at:
            self._place()
            estimate, claimed = self.estimate(at), self._claimed & ~self._starts.refuted
            memory = estimate if self._memory is self.tracer else self._memory.estimate(at)
            self._latest = Beliefs(
                self._course, at, estimate, memory, self._statuses(estimate), self._tally, claimed,
                self._starts.origin, self._disputed, self._placed_at,
            )  # fmt: skip
        return self._latest

    def chances(self, items: Ints, difficulties: Floats, at: float) -> Floats:
        """P(right) on each item, at the matching difficulty."""
        self._place()
        chances, layout = self.tracer.chances(items, difficulties, at), self._layout
        if not self._starts.in_use:
            return chances
        moved = self.beliefs(at).moved
        return follow(np.asarray(chances, np.float64), items, moved, layout.guess, *layout.tags)

    @property
    def waiting_test(self) -> int | None:
        """The number of the test whose answers will count only once it is finished."""
        return self.sitting.number if self.sitting and self._held else None

    def new_sitting(self, number: int) -> Sitting:
        return Sitting(self._course, self._filter, number)

    def latest_tries(self, concept: int) -> Tries:
        return self._tally.tries.get(concept, NO_TRIES)

    def grounds(self) -> Grounds:
        """All that mastery and status go by, besides the model's estimate."""
        self._place()
        unprovable = self._claimed & self._layout.unaskable
        credit = np.maximum(self._tally.credit, LEAST_CREDIT * (unprovable | self._self_certified))
        return Grounds(self._starts.origin, self._starts.table, credit, unprovable)

    def _statuses(self, estimate: Estimate) -> Statuses:
        layout, grounds = self._layout, self.grounds()
        statuses = classify(layout, estimate.mastery, estimate.unfaded, grounds)
        if not np.count_nonzero(on_word := grounds.unprovable | self._self_certified):
            return statuses
        shown = grounds._replace(credit=self._tally.credit * ~(on_word & layout.unaskable))
        earned = classify(layout, estimate.mastery, estimate.unfaded, shown).known
        return statuses._replace(earned=earned)

    def _answer(self, answer: Answer) -> None:
        self._place()
        layout = self._layout
        item = layout.item_number[answer.item]
        concepts = layout.concepts_of[item]
        self._tally.add_try(answer, concepts)
        if (evidence := answer.evidence) is None:
            return
        self._observe(evidence)
        gained = self._tally.add(evidence, item, concepts)
        # A task that was made easy does little to prove a claim.
        worth = 1.0 if answer.difficulty is None else min(1.0, 2.0 * answer.difficulty)
        for concept, credit in zip(concepts, gained, strict=True):
            self._starts.add(concept, worth * credit, 1.0 - evidence.score)

    def _test_answer(self, answer: Answer) -> None:
        """A newcomer's answers count at once. Anyone else has something to lose by a test that
        they leave after a miss or two, so theirs wait until it is finished."""
        if (evidence := answer.evidence) is None:
            return
        if self.sitting is None or self.sitting.number != answer.placement:
            waits = self.sitting is not None or (self._tally.credit >= LEAST_CREDIT).any()
            self.sitting, self._held = self.new_sitting(answer.placement), [] if waits else None
        if not self.sitting.add(evidence):
            return
        if self._held is None:
            self._count(evidence)
            return
        self._held.append(evidence)
        if len(self._held) >= USUAL_QUESTIONS or self.sitting.next_item() is None:
            self._finish(answer.at)

    def _finish(self, at: float) -> None:
        held, self._held = self._held or [], None
        for answer in held:
            self._count(replace(answer, at=at))

    def _count(self, answer: Answer) -> None:
        item = self._layout.item_number[answer.item]
        self._observe(answer)
        self._tally.add(answer, item, self._layout.concepts_of[item])
        self._unplaced, self._placed_at = self.sitting, answer.at

    def _place(self) -> None:
        """Practice outranks a test, and a test outranks what the learner only said."""
        if self._unplaced is not None:
            free, result = ~self._tally.practised, self._unplaced.mastery()
            origin = self._starts.origin
            # A claim stands where no test could ask.
            free &= ~(self._layout.unaskable & (origin == Origin.OWN_WORD))
            self._claimed[origin == Origin.STEREOTYPE] = False
            self._starts.clear(origin == Origin.STEREOTYPE)
            self._starts.set(free, result[free], Origin.PLACEMENT)
            self._claimed[free], self._unplaced = False, None

    def _read(self, reading: Reading) -> None:
        self._observe(reading)
        for concept in self._course.pages[reading.page].teaches:
            self._tally.note(concept, read=True)
            # With no question to answer, reading is all the work that there is to do.
            within = self._within(concept)
            self._tally.credit[within[self._layout.unaskable[within]]] = LEAST_CREDIT

    def _dispute(self, dispute: Dispute) -> None:
        self._disputed = {**self._disputed, dispute.concept: dispute.knows}
        within = self._within(dispute.concept)
        if dispute.knows:  # With no check to follow, a claim must not overrule a teacher.
            within = within[~(self._layout.unaskable & self._tally.practised)[within]]
        self._take_word(within, knows=dispute.knows)

    def _assess(self, assessment: Assessment) -> None:
        self._place()
        within, tally = self._within(assessment.concept), self._tally
        high = assessment.grade in GRADES[2:]
        if assessment.by != "self":
            self._observe(assessment)
            self._starts.clear(within)
            self._claimed[within] = self._self_certified[within] = False
            tally.practised[within] = True
            tally.credit[within] = tally.credit[within].clip(LEAST_CREDIT * high)
            if high and self._layout.askable[judged := within[-1]]:
                tally.rests_until[judged] = assessment.at + REST
        elif getattr(self._model, "takes_self_ratings", False):
            self._pass_on_self_rating(assessment, within, high=high)
        else:
            # Where there are answers or a teacher's word, a rating adds nothing to them.
            untested = ~tally.practised & (high | (tally.credit == 0.0) | self._layout.unaskable)
            self._take_word(within[untested[within]], knows=high)
            self._claimed[within] &= high
        tally.note(assessment.concept, **{f"{assessment.by}_assessed": assessment.grade})

    def _pass_on_self_rating(self, rating: Assessment, within: Ints, *, high: bool) -> None:
        """To a model that has its own rule for them."""
        tally = self._tally
        if tally.observed.get(rating.concept, NOTHING).self_assessed == rating.grade:
            return
        earned = self._statuses(self.estimate(rating.at)).earned
        if high:  # Right answers that were outweighed by misses must not now pass for its proof.
            lifted = self._layout.flag_concepts(self._course.graph.leading_to([rating.concept]))
            tally.credit[lifted & ~earned & (tally.credit >= LEAST_CREDIT)] = 0.0
        self._observe(rating)
        on_word = high & ~earned[within]
        if isinstance(self._model, KBS):
            self._starts.clear(within)
            self._self_certified[within], self._claimed[within] = on_word, False
            tally.practised[within] = True
        else:
            self._starts.clear(within[self._claimed[within] & (not high)])
            self._claimed[within] = on_word

    def _take_word(self, concepts: Ints, *, knows: bool) -> None:
        self._place()
        if knows:  # A claim must not lower what a placement test found.
            placed = self._starts.origin[concepts] == Origin.PLACEMENT
            concepts = concepts[~placed | (self._starts.table[concepts, starts.LOG_ODDS] <= 0.0)]
        else:
            self._starts.clear(concepts)  # A denial is believed each time.
        mastery = self._claim_worth[concepts] if knows else starts.DENIED
        self._starts.set(concepts, mastery, Origin.OWN_WORD)
        self._claimed[concepts] = knows

    @property
    def _claim_worth(self) -> Floats:
        return np.where(self._layout.unaskable, starts.CLAIMED_WITHOUT_QUESTIONS, starts.CLAIMED)

    def _within(self, concept: str) -> Ints:
        number = self._layout.concept_number
        return np.array([number[each] for each in self._course.graph.within([concept])])

    def _observe(self, evidence: Evidence) -> None:
        self.tracer.observe(evidence)
        if self._memory is not self.tracer and getattr(evidence, "by", "") != "self":
            self._memory.observe(evidence)
