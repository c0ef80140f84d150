"""A learner's log on a server."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from secrets import token_hex
from typing import Any, TypeVar

from kenloom.client.connection import Connection, plain, segment
from kenloom.events import Event, from_data, to_data
from kenloom.results import Step
from kenloom.wire import shapes

T = TypeVar("T")
Concepts = str | Step | Iterable[str | Step] | None
Response = str | Sequence[str] | None
EventLike = Event | Mapping[str, Any]


class RemoteLog:
    """What records takes `at=`, and `id=` to make a repeat by your own code safe too."""

    def __init__(self, connection: Connection, course: str, learner: str) -> None:
        self._connection = connection
        self._path = f"courses/{segment(course)}/learners/{segment(learner)}"

    def record(self, events: EventLike | Iterable[EventLike]) -> list[Event]:
        """Record events, all or none. Each is from `kenloom.events`, or a dict as in the API."""
        if isinstance(events, Mapping) or not isinstance(events, Iterable):
            sent: object = _identified(events)
        else:
            sent = [_identified(event) for event in events]
        return [from_data(data) for data in self._post("events", shapes.Recorded, sent).items]

    def answer(self, item: str, score: float, **details: Any) -> Event:
        """Takes the details that `kenloom.Learner.answer` does, such as `response` and `seed`."""
        return self._note("answer", details, item=item, score=score)

    def respond(
        self, question: shapes.Question, response: Response, **details: Any
    ) -> shapes.Result:
        """Have the server grade and record a response. None gives up. Takes `placement`."""
        sent = _identified(details) | answering(question, response)
        return self._post("responses", shapes.Result, sent)

    def assess(self, concept: str, grade: str, by: str = "self", **details: Any) -> Event:
        return self._note("assessment", details, concept=concept, grade=grade, by=by)

    def read(self, page: str, *, seconds: float | None = None, **details: Any) -> Event:
        return self._note("reading", details, page=page, seconds=seconds)

    def observe(self, network: str, findings: Mapping[str, str], **details: Any) -> Event:
        return self._note("observation", details, network=network, findings=dict(findings))

    def set_goal(self, goal: Concepts, **details: Any) -> Event:
        return self._note("goal", details, concepts=listed(goal))

    def choose_goal(self, name: str | None, **details: Any) -> Event:
        return self._note("goal", details, name=name)

    def introduce(self, answers: Mapping[str, str], **details: Any) -> Event:
        return self._note("background", details, answers=dict(answers))

    def like(self, concept: str, amount: float = 1.0, **details: Any) -> Event:
        return self._note("interest", details, concept=concept, amount=amount)

    def set_navigation(self, mode: str, **details: Any) -> Event:
        return self._note("preference", details, navigation=mode)

    def set_context(self, **details: Any) -> Event:
        """Takes `device`, `language` and `place`."""
        return self._note("context", details)

    def dispute(self, concept: str, knows: bool = True, **details: Any) -> Event:
        return self._note("dispute", details, concept=concept, knows=knows)

    def void(self, event_id: str) -> None:
        self._post("void", type(None), {"id": event_id})

    def events(self) -> Iterator[Event]:
        """The events that count, in order of arrival, fetched a page at a time."""
        logged = self._connection.pages(f"{self._path}/events", shapes.EventPage)
        return (from_data(data) for data in logged if not data.get("voided"))

    def token(self, seconds: int = 3600) -> shapes.Token:
        """What this learner's browser may hold in place of your key."""
        return self._post("tokens", shapes.Token, {"seconds": seconds})

    def join_class(self, code: str, name: str | None = None) -> None:
        """Show this learner's work, under `name`, to the teachers of the class with this code."""
        self._post("join-class", type(None), {"code": code, "display_name": name})

    def leave_class(self, code: str) -> None:
        self._post("leave-class", type(None), {"code": code})

    def export(self) -> dict[str, Any]:
        return self._get("export", dict[str, Any])

    def erase(self) -> None:
        """Delete all that is kept about this learner in this course, for good."""
        self._connection.call("DELETE", self._path, type(None))

    def _note(self, kind: str, details: Mapping[str, Any], **fields: Any) -> Event:
        return self.record({"kind": kind, **fields, **details})[0]

    def _post(self, path: str, shape: type[T], content: object) -> T:
        return self._connection.call("POST", f"{self._path}/{path}", shape, content)

    def _get(self, path: str, shape: type[T], /, **query: Any) -> T:
        return self._connection.get(f"{self._path}/{path}", shape, **query)

    def _find(self, path: str, shape: type[T], /, **query: Any) -> T | None:
        return self._connection.find(f"{self._path}/{path}", shape, **query)


def answering(question: shapes.Question, response: Response) -> dict[str, Any]:
    which = question.model_dump(include={"item", "difficulty", "seed", "fingerprint"})
    return which | {"response": response}


def listed(names: Concepts) -> list[str]:
    given = [names] if isinstance(names, str | Step) else names or ()
    return [each.concept if isinstance(each, Step) else each for each in given]


def _identified(event: EventLike) -> dict[str, Any]:
    return {"id": token_hex(16)} | (plain(event) if isinstance(event, Mapping) else to_data(event))
