"""Where one learner stands, in a form that is quick to store and to add up across a class."""

import json
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from enum import IntEnum
from hashlib import sha256
from importlib.metadata import version
from typing import Any, NamedTuple
from zlib import compress, crc32, decompress

import numpy as np
from numpy.typing import NDArray

from kenloom.classroom import fading
from kenloom.compiled import Floats, Ints
from kenloom.course import Course
from kenloom.events import Answer, Assessment, moment
from kenloom.knowledge.tally import RUN
from kenloom.language import tr
from kenloom.learner import Learner
from kenloom.models.filter.tracer import FilterTracer
from kenloom.models.layout import layout_of, once_each

NEIGHBOURS = 3
LONGEST_RESPONSE = 200


class State(IntEnum):
    NOT_READY = 0
    READY = 1
    """And not yet begun."""
    CLAIMED = 2
    """By the learner, who has yet to show it."""
    WORKING = 3
    STRUGGLING = 4
    STUCK = 5
    KNOWN = 6

    @property
    def word(self) -> str:
        return _WORDS[self]


_WORDS = {
    State.NOT_READY: tr("Not ready"),
    State.READY: tr("Ready"),
    State.CLAIMED: tr("Claimed"),
    State.WORKING: tr("Working"),
    State.STRUGGLING: tr("Struggling"),
    State.STUCK: tr("Stuck"),
    State.KNOWN: tr("Known"),
}


# `mastery` is as of the latest event, and NaN with nothing to go on. `tries` and `score` are of
# first tries. If stuck, `stuck_for` counts every task, and `recent` the latest that went well.
ON_CONCEPT = np.dtype(
    [
        *(("state", "u1"), ("mastery", "<f4"), ("tries", "<u4"), ("score", "<f4")),
        *(("stuck_for", "<u4"), ("recent", "u1")),
    ]
)
# A learner's first meeting with an item. `form` is how they did on others like it at about that
# time, and `reply` is a checksum of a wrong response, or 0.
MEETING = np.dtype([("item", "<u4"), ("score", "<f4"), ("form", "<f4"), ("reply", "<u4")])

Reply = str | Sequence[str]


class LearnerSummary(NamedTuple):
    concepts: NDArray[Any]
    """ON_CONCEPT, in the order of the course's layout."""
    meetings: NDArray[Any]
    differences: str
    """What `fading` needs. Most pages show no mastery, so it stays packed until one does."""
    tries: int
    """First tries, without those that a hint made right."""
    score: float
    last_active: float | None
    replies: dict[str, Reply]
    """The wrong responses, by their checksums."""
    bugs: dict[str, str]
    """The misconceptions that are "suspected" or "diagnosed"."""
    last_answered: float | None

    @property
    def share_right(self) -> float | None:
        return self.score / self.tries if self.tries else None

    @property
    def last_seen(self) -> datetime | None:
        return None if self.last_active is None else moment(self.last_active)

    def mastery_at(self, course: Course, at: float) -> Floats:
        """As the learner sees it then, and NaN where there is nothing to go on."""
        last = self.concepts["mastery"].astype(np.float64)
        if not self.differences:
            return last
        return np.where(np.isnan(last), last, fading.mastery_at(course, self.differences, at))

    def pack(self, course: Course) -> str:
        """It ends with the ids that its numbers stand for, which only `carried_over` reads."""
        layout, head = layout_of(course), json.dumps(self[3:]).encode()
        concepts = [layout.concepts[n] for n in _telling(self.concepts).tolist()]
        items = [layout.items[n] for n in self.meetings["item"].tolist()]
        data = _packed(head + b"\n" + self.concepts.tobytes() + self.meetings.tobytes())
        ids = _packed(json.dumps([len(self.concepts), concepts, items]).encode())
        return f"{data} {self.differences} {ids} {_FORMAT}"

    @classmethod
    def unpack(cls, course: Course, text: str) -> "LearnerSummary":
        return cls._unpack(len(course.concepts), text)

    @classmethod
    def carried_over(cls, course: Course, text: str) -> "LearnerSummary | None":
        """One that was packed before the course changed, as a stand-in until it is made again."""
        if not text.endswith(f" {_FORMAT}"):
            return None
        count, concept_ids, item_ids = json.loads(decompress(b64decode(text.split(" ")[2])))
        old, layout = cls._unpack(count, text), layout_of(course)
        places = np.array([layout.concept_number.get(c, -1) for c in concept_ids], np.int64)
        concepts = np.zeros(len(layout.concepts), ON_CONCEPT)
        concepts["mastery"] = np.nan
        concepts[places[places >= 0]] = old.concepts[_telling(old.concepts)[places >= 0]]
        places = np.array([layout.item_number.get(item, -1) for item in item_ids], np.int64)
        meetings = old.meetings[places >= 0]
        meetings["item"] = places[places >= 0]
        bugs = {bug: status for bug, status in old.bugs.items() if bug in course.misconceptions}
        return old._replace(concepts=concepts, meetings=meetings, differences="", bugs=bugs)

    @classmethod
    def _unpack(cls, concept_count: int, text: str) -> "LearnerSummary":
        data, differences = text.split(" ")[:2]
        head, _, arrays = decompress(b64decode(data)).partition(b"\n")
        concepts = np.frombuffer(arrays, ON_CONCEPT, concept_count)
        meetings = np.frombuffer(arrays, MEETING, offset=concepts.nbytes)
        return cls(concepts, meetings, differences, *json.loads(head))


_SHAPES = ON_CONCEPT, MEETING, LearnerSummary._fields, list(State)
_FORMAT = f"format-{crc32(repr(_SHAPES).encode())}"


def _packed(data: bytes) -> str:
    return b64encode(compress(data, 1)).decode()


def _telling(concepts: NDArray[Any]) -> Ints:
    """The places of the concepts on which there is anything to say."""
    return np.flatnonzero((concepts["state"] != State.NOT_READY) | ~np.isnan(concepts["mastery"]))


def summary_of(learner: Learner) -> LearnerSummary:
    """It holds until the learner's next event, however much time passes."""
    course, events = learner.course, learner.events
    answers = [
        seen
        for e in events
        if isinstance(e, Answer) and e.item in course.counted_items and (seen := e.evidence)
    ]
    own = (e for e in reversed(events) if e.kind != "goal" and getattr(e, "by", "self") == "self")
    last = next((float(event.at) for event in own), None)
    runs: dict[str, list[Answer]] = defaultdict(list)
    for answer in answers:
        for concept in course.counted_items[answer.item].concepts:
            runs[concept].append(answer)
    meetings, replies = _meetings(course, answers, runs)
    score = sum(answer.score for answer in answers)
    bugs: dict[str, str] = {
        d.misconception: d.status for d in learner.misconceptions() if d.status != "gone"
    }
    concepts = _on_concepts(learner, runs)
    differences = fading.differences_of(course, learner.knowledge())
    answered = max((float(e.at) for e in events if isinstance(e, Answer)), default=None)
    return LearnerSummary(
        concepts, meetings, differences, len(answers), score, last, replies, bugs, answered
    )


@once_each
def edition_of(course: Course) -> str:
    """A digest of all that a summary depends on besides events. Rewording is not part of it."""
    layout = layout_of(course)
    described = (
        version("kenloom"),
        (_FORMAT, _rates_of(course)),
        [(c, course.graph.prerequisites[c], course.graph.parts[c]) for c in layout.concepts],
        [
            (item.id, item.concepts, item.generated, item.adjustable)
            for item in course.counted_items.values()
        ],
        (layout.difficulty.tolist(), layout.guess.tolist(), len(course.items)),
        [(page.id, page.teaches) for page in course.pages.values()],
        (course.model.name, course.model.settings, course.adaptation, course.experiment),
        (course.stereotypes, course.questionnaire, course.misconceptions),
        [(name, attachment.digest) for name, attachment in course.networks.items()],
        [
            (sorted(bug.misconceptions), bug.answer)
            for i in course.counted_items.values()
            for bug in i.bugs
        ],
    )
    files = (each.model.file for each in (course, *course.by_arm.values()))
    fitted = b"".join(file.read_bytes() for file in files if file)
    return sha256(repr(described).encode() + fitted).hexdigest()


def _rates_of(course: Course) -> bytes:
    """A stored filter state means nothing under other rates."""
    tracer = Learner(course).tracer()
    return tracer.tables.rates.tobytes() if isinstance(tracer, FilterTracer) else b""


def _on_concepts(learner: Learner, runs: dict[str, list[Answer]]) -> NDArray[Any]:
    beliefs = learner.beliefs(at=max((event.at for event in learner.events[-1:]), default=0.0))
    number = beliefs.layout.concept_number
    table = np.zeros(len(number), ON_CONCEPT)
    state, seen = table["state"], beliefs.known | beliefs.claimed
    state[beliefs.ready] = State.READY
    for concept, run in runs.items():
        # A placement test asks what has not been taught yet, so failing it is no trouble.
        practised = sum(not answer.placement for answer in run)
        at = number[concept]
        seen[at] = True
        # Nor does a stray question on what they are not ready for mean that they have begun it.
        begun = practised >= (1 if beliefs.ready[at] else RUN)
        now = State.WORKING if begun else state[at]
        table[at] = now, 0.0, len(run), sum(each.score for each in run), 0, 0
    state[beliefs.claimed] = State.CLAIMED
    state[beliefs.struggling], state[beliefs.stuck] = State.STRUGGLING, State.STUCK
    for at in np.flatnonzero(beliefs.stuck).tolist():
        in_all, latest = learner.knowledge().latest_tries(at)
        table["stuck_for"][at], table["recent"][at] = in_all, sum(latest)
    rated = {e.concept for e in learner.events if isinstance(e, Assessment)} & number.keys()
    seen[[number[concept] for concept in rated]] = True
    state[beliefs.earned] = State.KNOWN
    table["mastery"] = np.where(seen, beliefs.mastery, np.nan)
    return table


def _meetings(
    course: Course, answers: Sequence[Answer], runs: dict[str, list[Answer]]
) -> tuple[NDArray[Any], dict[str, Reply]]:
    number, total = layout_of(course).item_number, sum(answer.score for answer in answers)
    rows: dict[str, tuple[int, float, float, int]] = {}
    replies: dict[str, Reply] = {}
    for run in runs.values():
        for place, answer in enumerate(run):
            if answer.item in rows or course.counted_items[answer.item].generated:
                continue
            around = run[max(0, place - NEIGHBOURS) : place + NEIGHBOURS + 1]
            near = [other.score for other in around if other.item != answer.item]
            # Where few items share the concept, the learner's work at large has to stand in.
            at_large = (total - answer.score + 0.5) / len(answers)
            form, checksum = (sum(near) + at_large) / (len(near) + 1), 0
            if answer.score < 0.5 and (reply := answer.response):
                plain = "".join("\0".join([reply] if isinstance(reply, str) else reply).split())
                if len(plain) <= LONGEST_RESPONSE:
                    checksum = crc32(plain.casefold().encode(errors="replace"))
                    replies[str(checksum)] = reply
            rows[answer.item] = number[answer.item], answer.score, form, checksum
    return np.array(list(rows.values()), MEETING), replies
