"""Asking and grading the course's own items. A learner sees a key only after an answer is kept."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from secrets import randbits, token_hex
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Body, Query
from pydantic import BaseModel, Field

from kenloom import results
from kenloom.course import Course, Hint, Item
from kenloom.course.markup import to_text
from kenloom.events import MOST_HINTS, Answer, Event, to_data
from kenloom.grading import Key, Result, grade_or_ask
from kenloom.grading.numerals import spell
from kenloom.language import tr
from kenloom.learner import Learner
from kenloom.practice import Attempt
from kenloom.web.api import limits
from kenloom.web.api.access import Where, Who, caller_of
from kenloom.web.api.addresses import Addresses
from kenloom.web.api.event_forms import Sent, check_time
from kenloom.web.api.fields import Flag, Form, Id, Seed, Share, TestNumber
from kenloom.web.api.profiles import in_html
from kenloom.web.api.programs import start_of
from kenloom.web.api.recording import check_token_time
from kenloom.web.api.refusals import Refusal, blaming
from kenloom.web.api.routing import COURSE, LEARNER, Routes
from kenloom.web.common.choices import option_order
from kenloom.web.common.fingerprints import CHANGED, fingerprint
from kenloom.web.store import logs
from kenloom.web.store.quizzes import withheld_items
from kenloom.wire import shapes

routes = Routes("Questions", "")

_EXAMPLE = {"item": "add-1", "response": "7"}
_NOT_AN_OPTION = tr(
    "That is not one of the options. They may have changed, so please read them again."
)
# Always text: the grader would take a number for an option's place in the author's order.
_Typed = Annotated[str, Field(max_length=limits.RESPONSE_LENGTH, coerce_numbers_to_str=True)]
_Whole = Annotated[str, Field(max_length=limits.PROGRAM_LENGTH, coerce_numbers_to_str=True)]


class Which(BaseModel):
    item: Id
    difficulty: Share | None = None
    seed: Seed | None = None


class Grading(Which, Form):
    response: _Whole | Annotated[list[_Typed], Field(max_length=limits.RESPONSE_PARTS)] | None
    """Typed text, an option's value, or a list of them. Null is "I don't know", and scores 0."""
    fingerprint: Id | None = None
    """The question's. If that has changed since, the reply has the new one, and no score."""


class Responding(Grading, Sent):
    hinted: Flag = False
    hints: Annotated[int, Field(ge=0, le=MOST_HINTS)] = 0
    """How many hints the learner has seen. Any makes the answer `hinted`."""
    placement: TestNumber = 0
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False, strict=True)] | None = None
    """How long the learner took."""


@routes.get(COURSE + "/question", shapes.Question)
def question(request: HttpRequest, where: Where, which: Query[Which]) -> object:
    """An item to put to a learner

    A generated one is new unless you give its `seed`. Send its item, difficulty, seed and
    fingerprint back with the response.
    """
    course = where.course(which)
    seed = randbits(31) if which.seed is None else which.seed
    item, key = _task(course, which.item, which.difficulty, seed)
    return _asked(request, course, item, key, seed)


def _asked(
    request: HttpRequest, course: Course, item: Item, key: Key, seed: int | None
) -> dict[str, Any]:
    html, shuffle = Addresses.of(request, course.id).html, token_hex()

    def options(of: Key) -> list[dict[str, str]]:
        order = option_order(item, of, course.language, shuffle + "".join(of.options))
        # Only what is shown of True and False is translated.
        shown = (of.options[n] for n in order)
        return [{"value": spell(each), "html": html(each, inline=True)} for each in shown]

    return {
        "item": item.id,
        "difficulty": item.difficulty,
        "seed": seed if item.generated else None,
        "fingerprint": fingerprint(item.prompt, key),
        "kind": key.kind,
        "html": html(item.prompt),
        "text": to_text(item.prompt),
        "options": options(key),
        "parts": [
            {
                "label": part.label if key.kind == "cloze" else html(part.label, inline=True),
                "kind": part.key.kind,
                "options": options(part.key),
            }
            for part in key.parts
        ],
        "code": start_of(key),
    }


@routes.add("POST", COURSE + "/grade", shapes.Result, tokens=False, example=_EXAMPLE)
def grade(request: HttpRequest, where: Where, sent: Body[Grading]) -> object:
    """Grade a response, and record nothing

    The reply always has the hints and the solution, for you to show when you see fit.
    """
    course = where.course(sent)
    item, key = _task(course, sent.item, sent.difficulty, sent.seed)
    addresses = Addresses.of(request, course.id)
    if why := _why_ask_again(item, key, sent):
        return _asked_again(request, course, item, key, sent.seed, why)
    help_ = {"hints": list(_hints(item.hints, addresses))}
    return _told(_graded(key, sent), addresses) | help_ | _solution(item, key, addresses)


@routes.add("POST", LEARNER + "/responses", shapes.Result, tokens=True, example=_EXAMPLE)
def respond(request: HttpRequest, who: Who, sent: Body[Responding]) -> object:
    """Grade a response, and record the answer

    A miss brings the hints, and makes tries at that question retries until three other questions
    or an hour have passed. A right answer or a null response brings the solution. A placement test
    brings neither.
    """
    course = who.course(sent)
    check_time(sent)
    if not caller_of(request).trusted:
        check_token_time(sent, caller_of(request))
    if sent.item in withheld_items(course, who.learner_id):
        raise Refusal(403, "This question is being kept for one of the learner's quizzes.", "item")
    item, key = _task(course, sent.item, sent.difficulty, sent.seed)
    if why := _why_ask_again(item, key, sent):
        return _asked_again(request, course, item, key, sent.seed, why)
    result, addresses = _graded(key, sent), Addresses.of(request, course.id)
    told = _told(result, addresses)
    if result.score is None:
        return told
    trusted = caller_of(request).trusted
    told["event"] = to_data(
        _record(course, who.learner_id, item, sent, result.score, trusted=trusted)
    )
    if sent.placement:
        return told
    if result.score == 1 or sent.response is None:
        return told | _solution(item, key, addresses)
    found = _diagnoses(who, item, sent, addresses) if course.misconceptions else []
    return told | {"hints": list(_hints(item.hints, addresses)), "diagnoses": found}


@routes.add("POST", LEARNER + "/diagnosis", list[results.Diagnosis], tokens=False, example=_EXAMPLE)
def diagnose(request: HttpRequest, who: Who, sent: Body[Grading]) -> object:
    """The misconception, or two, that best explain a response

    It records nothing, so call it after recording the answer.
    """
    item, key = _task(who.course(sent), sent.item, sent.difficulty, sent.seed)
    if _why_ask_again(item, key, sent):
        return []
    return _diagnoses(who, item, sent, Addresses.of(request, who.course_id))


def _diagnoses(who: Who, item: Item, sent: Grading, addresses: Addresses) -> object:
    if sent.response is None:
        return []
    with who.open() as learner:
        return in_html(learner.diagnose(item, sent.response), addresses)


def _task(
    course: Course, name: str, difficulty: float | None, seed: int | None
) -> tuple[Item, Key]:
    if seed is None and course.all_items[name].generated:
        raise Refusal(422, "This item is generated, so give its question's seed.", "seed")
    with blaming("item"):
        item = course.task(name, difficulty, seed or 0)
    if item.key is None:
        raise Refusal(422, "Your application presents this item. Record its score.", "item")
    return item, item.key


def _why_ask_again(item: Item, key: Key, sent: Grading) -> str:
    """Blank, unless the response may be to the question as it used to be."""
    if sent.fingerprint is None:
        return ""
    if sent.fingerprint != fingerprint(item.prompt, key):
        return CHANGED
    # A fingerprint can outlast a wrong option. The caller may also have sent no option's value.
    picked = sent.response if key.options and isinstance(sent.response, str) else ""
    gone = picked and picked not in key.options and key.grade(picked).score is None
    return _NOT_AN_OPTION if gone else ""


def _asked_again(
    request: HttpRequest, course: Course, item: Item, key: Key, seed: int | None, why: str
) -> dict[str, Any]:
    told = _told(Result(None, why), Addresses.of(request, course.id))
    return told | {"question": _asked(request, course, item, key, seed)}


def _graded(key: Key, sent: Grading) -> Result:
    if key.kind != "code" and len(sent.response or "") > limits.RESPONSE_LENGTH:
        raise Refusal(422, f"It may have {limits.RESPONSE_LENGTH} characters at most.", "response")
    return Result(0.0) if sent.response is None else grade_or_ask(key, sent.response)


def _record(
    course: Course, learner_id: str, item: Item, sent: Responding, score: float, *, trusted: bool
) -> Event:
    response = tuple(sent.response) if isinstance(sent.response, list) else sent.response

    def answer(learner: Learner) -> Answer:
        attempt = Attempt(
            course, item.id, item.difficulty, sent.seed, item.values, sent.placement, sent.hinted
        )
        attempt.hints, supplied = sent.hints, sent.supplied()
        events, at = learner.events, supplied["at"]
        # A browser could date a second guess before its first, so it is judged as the latest too.
        late = not trusted and bool(events) and not attempt.counts(events, max(at, events[-1].at))
        made = attempt.answer(events, score, response, at, sent.seconds)
        return replace(made, id=supplied["id"], retry=made.retry or (late and not made.hinted))

    try:
        # Were the score compared, a conflict would say if a guess is right and record nothing.
        return logs.append_knowing(
            course,
            learner_id,
            answer,
            filled=("score", "retry", "values", "bugs"),
            untimed=sent.at is None,
        ).event
    except logs.Conflict as conflict:
        raise Refusal(409, str(conflict), "id") from None


def _told(result: Result, addresses: Addresses) -> dict[str, Any]:
    return {
        "score": result.score,
        "message": result.message,
        "reading": result.reading,
        "feedback": addresses.html(result.feedback),
        "part_scores": result.part_scores,
        "tests": result.tests,
        "hints": [],
        "solution": None,
        "diagnoses": [],
        "event": None,
        "question": None,
    }


def _solution(item: Item, key: Key, addresses: Addresses) -> dict[str, Any]:
    right = key.answer
    solution = shapes.Solution(
        response=list(map(spell, right)) if isinstance(right, list | tuple) else spell(right),
        answer=addresses.html(key.shown, inline=True),
        html=addresses.html(item.solution),
    )
    return {"solution": solution}


def _hints(hints: Iterable[Hint], addresses: Addresses) -> Iterator[str]:
    for hint in hints:
        yield addresses.html(hint.text or hint.title)
        yield from _hints(hint.hints, addresses)
