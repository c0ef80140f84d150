"""The calls that record what a learner did."""

from collections.abc import Iterable, Mapping
from secrets import token_hex
from typing import Any, TypeVar

from kenloom.errors import KenloomError
from kenloom.events import (
    Answer,
    Assessment,
    Background,
    Context,
    Dispute,
    Enrolment,
    Event,
    Goal,
    Interest,
    Observation,
    Preference,
    Reading,
)
from kenloom.language import tr
from kenloom.learner.timeline import Concepts, Timeline, When, require
from kenloom.profile.misconceptions import with_bugs

E = TypeVar("E", bound=Event)


class Recording(Timeline):
    def answer(
        self,
        item: str,
        score: float | None = None,
        *,
        at: When = None,
        response: str | Iterable[str] | None = None,
        difficulty: float | None = None,
        seed: int | None = None,
        retry: bool = False,
        hinted: bool = False,
        hints: int = 0,
        placement: int = 0,
        seconds: float | None = None,
    ) -> Answer:
        """Record a score from 0 to 1. A retry or a hinted success is kept, but is not evidence."""
        require(tr("item"), item, self.course.all_items)
        if score is None:
            raise KenloomError(
                f"The answer to {item!r} has no score. A response that cannot be read is not "
                "evidence: show the learner the grader's message, and record nothing."
            )
        answer = Answer(
            id=token_hex(16),
            at=self._seconds(at),
            item=item,
            score=score,
            response=stored_response(response),
            difficulty=difficulty,
            seed=seed,
            values=self.course.drawn(item, difficulty, seed),
            retry=bool(retry),
            hinted=bool(hinted),
            hints=hints,
            placement=placement,
            seconds=seconds,
        )
        self.record_given(answer := with_bugs(self.course, answer))
        return answer

    def record_given(self, answer: Answer) -> None:
        """Record an answer that was just given. Unlike `record`, it joins any experiment."""
        experiment = self.course.experiment
        joined = experiment and Enrolment.drawn(experiment.name, experiment.arms, [answer])
        if joined and joined.id not in self._by_id:
            self.record(joined)
        self.record(answer)

    def assess(self, concept: str, grade: str, by: str = "self", *, at: When = None) -> Assessment:
        """Record a grade (novice, beginner, advanced or expert) by "self", "teacher" or "tests"."""
        require(tr("concept"), concept, self.course.concepts)
        return self._add(Assessment, at, concept=concept, grade=grade, by=by)

    def read(self, page: str, *, seconds: float | None = None, at: When = None) -> Reading:
        require(tr("page"), page, self.course.pages)
        return self._add(Reading, at, page=page, seconds=seconds)

    def observe(self, network: str, findings: Mapping[str, str], *, at: When = None) -> Observation:
        """Record the states of some nodes of one of the course's attached networks."""
        require(tr("network"), network, self.course.networks)
        event = Observation(
            id=token_hex(16), at=self._seconds(at), network=network, findings=findings
        )
        self.course.networks[network].network.posteriors(findings)  # Refuses what cannot be.
        self.record(event)
        return event

    def set_goal(self, goal: Concepts, *, at: When = None) -> Goal:
        """Work towards these concepts from now on; with none, towards the whole course."""
        return self._add(Goal, at, concepts=self._concepts(goal or ()))

    def choose_goal(self, name: str | None, *, at: When = None) -> Goal:
        """Work towards a goal of the course's catalogue; with None, let Kenloom infer one."""
        if name is not None:
            require(tr("goal"), name, self.course.goals)
        return self._add(Goal, at, name=name)

    def like(self, concept: str, amount: float = 1.0, *, at: When = None) -> Interest:
        """Record interest in a concept, from -1 to 1."""
        require(tr("concept"), concept, self.course.concepts)
        return self._add(Interest, at, concept=concept, amount=amount)

    def introduce(self, answers: Mapping[str, str], *, at: When = None) -> Background:
        """Record an option for any of the questionnaire's questions. With none, it is skipped."""
        event = Background(id=token_hex(16), at=self._seconds(at), answers=answers)
        for question, option in event.answers.items():
            require(tr("question"), question, self.course.questionnaire)
            require(tr("option"), option, self.course.questionnaire[question].options)
        self.record(event)
        return event

    def set_navigation(self, mode: str, *, at: When = None) -> Preference:
        """Prefer "free" navigation or a "guided" sequence."""
        return self._add(Preference, at, navigation=mode)

    def set_context(
        self,
        *,
        device: str | None = None,
        language: str | None = None,
        place: str | None = None,
        at: When = None,
    ) -> Context:
        return self._add(Context, at, device=device, language=language, place=place)

    def dispute(self, concept: str, knows: bool = True, *, at: When = None) -> Dispute:
        """Disagree with a belief. A claim to know is then proved in a `check`."""
        require(tr("concept"), concept, self.course.concepts)
        if parts := self.course.graph.parts[concept]:
            raise KenloomError(
                tr(
                    "{concept!r} is a whole. Dispute a part of it, such as {part!r}.",
                    concept=concept,
                    part=parts[0],
                )
            )
        return self._add(Dispute, at, concept=concept, knows=knows)

    def _add(self, kind: type[E], at: When, **fields: Any) -> E:
        event = kind(id=token_hex(16), at=self._seconds(at), **fields)
        self.record(event)
        return event


def stored_response(response: object) -> str | tuple[str, ...] | None:
    if isinstance(response, Iterable) and not isinstance(response, str):
        return tuple(map(_in_english, response))
    return None if response is None else _in_english(response)


def _in_english(pick: object) -> str:
    """`str` would translate the options that Kenloom supplies, such as True and False."""
    return str.__str__(pick) if isinstance(pick, str) else str(pick)
