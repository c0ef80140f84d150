"""How far a learner has got with each assignment, from their events in order of arrival."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kenloom.classroom.assignments import TITLES_SHOWN, Kind, Work
from kenloom.course import Course
from kenloom.events import DAY, GRADES, Answer, Assessment, Event, Reading, Regrade, regraded
from kenloom.knowledge import Beliefs
from kenloom.language import from_stored, listed, to_stored, tr, tr_plural
from kenloom.learner import Learner
from kenloom.models.layout import layout_of


class Arrival(NamedTuple):
    event: Event
    at: float
    """By the server's clock, whatever time the event claims."""
    position: int
    by_token: bool = False
    """Whether it is only the word of a learner's browser, which earns nothing."""


class Progress(NamedTuple):
    share: float | None = None
    """Of full marks. None while there is nothing to mark."""
    finished: float | None = None
    begun: bool = False
    stuck: bool = False
    advice: str = ""
    """What would raise the mark, from `pack_advice`."""


class Earlier(NamedTuple):
    """Progress as it was when the log had this length."""

    progress: Progress
    length: int


AFRESH = Earlier(Progress(), 0)


def pack_advice(message: str) -> str:
    """Progress is stored, and its advice must still reach each reader in their own language."""
    return json.dumps(to_stored(message), ensure_ascii=False)


def unpack_advice(advice: str) -> str:
    return str(from_stored(json.loads(advice))) if advice.startswith(("{", '"')) else advice


_HAND_IN_AGAIN = pack_advice(tr("Improve your work, and hand it in again."))


def lowers_marks(event: Event) -> bool:
    return isinstance(event, Regrade) and event.confirmed


def progress_in_log(
    course: Course, arrivals: Sequence[Arrival], works: Sequence[tuple[Work, Earlier]]
) -> list[Progress]:
    """For concepts to reach, practice and reading. A mark is the best since its work opened.

    So nothing that comes later lowers it, except a regrade that a teacher has confirmed. After one
    of those, or a voiding, the caller starts afresh.
    """
    earned = [each for each in arrivals if not each.by_token]
    reaching = {n: _Reaching(course, *w) for n, w in enumerate(works) if w[0].kind is Kind.REACH}
    beliefs = _replay(course, earned, list(reaching.values()))
    answered = _last_answered(course, earned)
    found = []
    for number, (work, earlier) in enumerate(works):
        if work.kind is Kind.READ:
            found.append(_best_of(earlier.progress, _reading(course, work, earned)))
            continue
        if work.kind is Kind.REACH:
            now = reaching[number].progress(beliefs)
        else:
            now = _best_of(earlier.progress, _practice(course, work, earned))
        if now.finished is None:
            on_the_way = course.graph.leading_to(work.concepts(course))
            active = [c for c in on_the_way if answered.get(c, -math.inf) >= work.opens]
            stuck = any(beliefs.stuck[beliefs.number(concept)] for concept in active)
            now = now._replace(begun=now.begun or bool(active), stuck=stuck)
        found.append(now if now.begun or now.share else now._replace(share=None))
    return found


def questions_done(
    course: Course, work: Work, arrivals: Sequence[Arrival]
) -> dict[tuple[str, object], tuple[float, float]]:
    """By question: when it was first answered, and its best unaided first try."""
    items, done = set(work.items(course)), dict[tuple[str, object], tuple[float, float]]()
    arrived = {a.event.id: a.at for a in arrivals if a.at >= work.opens and not a.by_token}
    events = (each.event for each in arrivals if each.event.id in arrived)
    fair = (e for e in events if not isinstance(e, Regrade) or e.confirmed or e.score > e.was)
    for answer in regraded(fair):
        if isinstance(answer, Answer) and answer.item in items and not answer.placement:
            draw = tuple(answer.values.values()) if answer.values else answer.seed
            question = answer.item, draw if course.items[answer.item].generated else None
            first, best = done.get(question, (arrived[answer.id], 0.0))
            done[question] = first, max(best, answer.score * answer.fresh)
    return done


def project_progress(
    shares: Mapping[str, float],
    handed_in: float,
    grades: Mapping[str, str],
    scores: Mapping[str, float],
    *,
    judged: bool,
) -> Progress:
    """Each part earns its tests' score, or from nothing, for novice, to its share, for expert.

    The teacher's `grades` overrule the tests' `scores`, unless they were for an earlier hand-in.
    There is no mark while a part has neither, until the teacher has judged the work.
    """
    graded = {concept: GRADES.index(grade) / 3 for concept, grade in grades.items()}
    earned = {**scores, **graded} if judged else {**graded, **scores}
    parts = {concept: share for concept, share in shares.items() if concept in earned}
    if not (total := sum(parts.values())) or not (judged or grades or len(parts) == len(shares)):
        return Progress(None, handed_in, True)
    share = sum(part * earned[concept] for concept, part in parts.items()) / total
    advice = _HAND_IN_AGAIN if round(share, 4) < 1 else ""
    return Progress(share, handed_in, True, advice=advice)


class _Reaching:
    def __init__(self, course: Course, work: Work, earlier: Earlier) -> None:
        self.opens, self.since = work.opens, earlier.length
        self._course, self._concepts = course, work.concepts(course)
        self._numbers = np.array([layout_of(course).concept_number[c] for c in self._concepts], int)
        self._best, self.finished = earlier.progress.share or 0.0, earlier.progress.finished

    def see(self, beliefs: Beliefs, at: float) -> None:
        share = int(np.count_nonzero(beliefs.earned[self._numbers])) / (len(self._numbers) or 1)
        self._best = max(self._best, share)
        if share == 1:
            self.finished = max(at, self.opens)

    def progress(self, beliefs: Beliefs) -> Progress:
        if self.finished is not None:
            return Progress(1.0, self.finished, True)
        left = [c for c in self._concepts if not beliefs.earned[beliefs.number(c)]]
        titles = listed((self._course.concepts[concept].title for concept in left), TITLES_SHOWN)
        advice = tr("Show that you know {concepts}.", concepts=titles)
        return Progress(self._best, advice=pack_advice(advice) if left else "")


def _replay(course: Course, arrivals: Sequence[Arrival], reaching: list[_Reaching]) -> Beliefs:
    """Show each assignment the beliefs that held at any time since it opened."""
    learner = Learner(course, events=(e.event for e in arrivals if lowers_marks(e.event)))
    waiting, latest = [each for each in reaching if each.finished is None], 0.0
    for arrival, following in zip(arrivals, [*arrivals[1:], None], strict=False):
        learner.record(arrival.event)
        latest = max(latest, arrival.event.at)
        until, position = (following.at, following.position) if following else (math.inf,) * 2
        if wanting := [w for w in waiting if w.opens <= until and w.since < position]:
            beliefs = learner.beliefs(at=latest)
            for each in wanting:
                each.see(beliefs, arrival.at)
            waiting = [each for each in waiting if each.finished is None]
    return learner.beliefs(at=latest)


def _last_answered(course: Course, arrivals: Iterable[Arrival]) -> dict[str, float]:
    """By concept. A teacher's rating counts as work too."""

    def concepts(event: Event) -> Iterator[str]:
        if isinstance(event, Answer) and event.item in course.counted_items:
            yield from course.counted_items[event.item].concepts
        elif isinstance(event, Assessment) and event.by == "teacher":
            yield event.concept

    return {concept: each.at for each in arrivals for concept in concepts(each.event)}


def _practice(course: Course, work: Work, arrivals: Sequence[Arrival]) -> Progress:
    done, needed = questions_done(course, work, arrivals), work.needed(course)
    if not needed:
        return Progress()
    times = sorted(first for first, _ in done.values())
    share = sum(sorted((best for _, best in done.values()), reverse=True)[:needed]) / needed
    if len(done) < needed:
        left = needed - len(done)
        advice = tr_plural(
            "Answer {count:,} more question.", "Answer {count:,} more questions.", left
        )
        return Progress(share, None, bool(done), advice=pack_advice(advice))
    advice = tr_plural(
        "Get one right at the first try, with no hint. Your best {count:,} counts.",
        "Get more right at the first try, with no hint. Your best {count:,} count.",
        needed,
    )
    return Progress(share, times[needed - 1], True, advice=pack_advice(advice) if share < 1 else "")


def _reading(course: Course, work: Work, arrivals: Sequence[Arrival]) -> Progress:
    pages, read = [page for page in work.targets if page in course.pages], dict[str, float]()
    # A page is noted only once a day, so a reading earlier on the opening day has to count.
    for event, at, *_ in arrivals:
        if isinstance(event, Reading) and event.page in pages and at >= work.opens - DAY:
            read.setdefault(event.page, max(at, work.opens))
    if left := [course.pages[page].title for page in pages if page not in read]:
        share = len(read) / len(pages) or None
        advice = tr("Read {pages}.", pages=listed(left, TITLES_SHOWN))
        return Progress(share, None, bool(read), advice=pack_advice(advice))
    return Progress(1.0, max(read.values()), True) if read else Progress()


def _best_of(earlier: Progress, now: Progress) -> Progress:
    if (earlier.share or 0.0) > (now.share or 0.0):
        now = now._replace(share=earlier.share, advice="" if earlier.share == 1 else now.advice)
    if earlier.finished is not None:
        now = now._replace(finished=earlier.finished, begun=True)
    return now
