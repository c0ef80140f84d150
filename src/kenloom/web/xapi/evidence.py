"""What a statement says about a learner: who, on which item, and how well."""

from bisect import insort
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import sha1
from operator import attrgetter
from urllib.parse import quote

from django.conf import settings
from django.utils.dateparse import parse_duration

from kenloom.course import Course
from kenloom.events import MOST_HINTS, Answer, Event
from kenloom.practice import marked
from kenloom.practice.tries import PAUSE
from kenloom.web.outside import learner_at
from kenloom.web.store.appending import check_id
from kenloom.web.xapi.statements import Activity, Agent, Group, Result, Statement

OWN_HOME = "urn:kenloom:learners"
"""The `homePage` of an account whose `name` is a Kenloom learner id."""
OWN_EVENT = "urn:kenloom:event"
"""The context extension in which an exported statement carries its event."""
_time_of = attrgetter("at")


def own_activity(course_id: str, kind: str = "", name: str = "") -> str:
    """The IRI of a course, or of one of its items, concepts, pages or networks."""
    parts = (course_id, kind, name) if kind else (course_id,)
    return "urn:kenloom:course:" + ":".join(quote(part, safe="") for part in parts)


@lru_cache(maxsize=32)
def items_by_activity(course: Course) -> dict[str, str]:
    """A late answer to a retired item counts, unless a live one has taken over its activity."""
    items = [*course.retired_items.values(), *course.items.values()]
    own = {own_activity(course.id, "item", item.id): item.id for item in items}
    return own | {iri: item.id for item in items for iri in item.activities}


def learner_of(actor: Agent | Group) -> str:
    if account := actor.account:
        if account.home_page.rstrip("/") in (OWN_HOME, settings.KENLOOM_URL):
            return check_id(account.name)
        return learner_at(account.home_page, account.name)
    if actor.mbox:
        return learner_at("mailto", sha1(actor.mbox.encode(), usedforsecurity=False).hexdigest())
    if actor.mbox_sha1sum:
        return learner_at("mailto", actor.mbox_sha1sum)
    return learner_at("openid", actor.openid) if actor.openid else ""


def activity_of(statement: Statement) -> str:
    return statement.object.id if isinstance(statement.object, Activity) else ""


def score_of(statement: Statement) -> float | None:
    """From 0 to 1, if the statement tells how well one person did at an activity."""
    if isinstance(statement.actor, Group) or not activity_of(statement):
        return None
    share = _share(statement.result)
    return None if not share and statement.result.response == "" else share  # It was left blank.


def _share(result: Result) -> float | None:
    raw, scaled, top = result.score.raw, result.score.scaled, result.score.max
    bottom = result.score.min or 0.0
    if top == bottom or (result.completion is False and result.response == ""):
        return None  # There was nothing to score, or the question was left blank.
    if raw is not None and top is not None and top > bottom:
        share = (raw / 2 - bottom / 2) / (top / 2 - bottom / 2 or 1)  # Halves cannot overflow.
        # Moodle's logstore may spread `scaled` over -1 to 1, so that half marks read as 0.
        if scaled is None or abs(scaled - (2 * share - 1)) < 0.001:
            return max(share, 0.0)
    if scaled is not None:
        return max(scaled, 0.0)
    return None if result.success is None else float(result.success)


def answer_in(
    statement: Statement, statement_id: str, item: str, score: float, at: float
) -> Answer:
    """One of Kenloom's own exports keeps its event's id, so that it is never counted twice."""
    own = _own_event(statement)
    return Answer(
        id=event_id_of(statement, statement_id),
        at=at,
        item=item,
        score=score,
        response=statement.result.response,
        retry=own.get("retry") is True,
        hinted=own.get("hinted") is True,
        hints=hints if type(hints := own.get("hints")) is int and 0 < hints <= MOST_HINTS else 0,
        seconds=_seconds(duration) if (duration := statement.result.duration) else None,
    )


def with_retries(
    course: Course, earlier: Iterable[Event], told: Iterable[tuple[Answer, Statement]]
) -> list[Answer]:
    """One learner's answers, marked as in any other practice. An export says what each was."""
    told = sorted(told, key=lambda pair: pair[0].at)
    new = {answer.id for answer, _ in told}
    events, answers = sorted((e for e in earlier if e.id not in new), key=_time_of), []
    for answer, statement in told:
        answers.append(answer if _own_event(statement) else marked(course, events, answer))
        insort(events, answers[-1], key=_time_of)
    return answers


def may_have_retries(answers: Sequence[Answer], times: Mapping[str, Sequence[float]]) -> bool:
    """Only an item that comes up again soon can be a retry. `times` are earlier ones, by item."""
    return len({answer.item for answer in answers}) < len(answers) or any(
        0 <= answer.at - at < PAUSE for answer in answers for at in times.get(answer.item, ())
    )


def _seconds(duration: str) -> float | None:
    with suppress(OverflowError):
        if (taken := parse_duration(duration)) is not None:
            return max(0.0, taken.total_seconds())
    return None


def event_id_of(statement: Statement, statement_id: str) -> str:
    own = _own_event(statement).get("id")
    return check_id(own) if isinstance(own, str) else statement_id


def _own_event(statement: Statement) -> dict[str, object]:
    own = statement.context.extensions.get(OWN_EVENT)
    return own if isinstance(own, dict) else {}
