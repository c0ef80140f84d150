"""Events as statements, to a file or to another learning record store."""

import json
import time
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from kenloom.course import Course
from kenloom.course.content import Concept, Page
from kenloom.events import Answer, Assessment, Event, Observation, Reading, Regrade, to_data
from kenloom.files import replacing
from kenloom.web.headers import XAPI_VERSION, XAPI_VERSION_HEADER
from kenloom.web.outside import call
from kenloom.web.store.logs import list_events, list_learner_ids
from kenloom.web.xapi.evidence import OWN_EVENT, OWN_HOME, own_activity
from kenloom.web.xapi.statements import VOIDED, read_iri

Json = dict[str, Any]
_BATCH = 100
_ADL = "http://adlnet.gov/expapi/verbs/"
_VERBS = {
    "answer": f"{_ADL}answered",
    "reading": f"{_ADL}experienced",
    "observation": f"{_ADL}interacted",
    "assessment": "urn:kenloom:verb:assessed",
    "goal": "urn:kenloom:verb:aimed",
}


def export_statements(course: Course, home: str = "") -> Iterator[Json]:
    """Every event, with the same id each time. A voided one is followed by its voiding."""
    home = read_iri(home or OWN_HOME)
    for learner_id in list_learner_ids(course.id):
        actor = {"objectType": "Agent", "account": {"homePage": home, "name": learner_id}}
        for event, voided in list_events(course.id, learner_id):
            made = uuid5(NAMESPACE_URL, json.dumps([home, course.id, learner_id, event.id]))
            yield {"id": str(made), "actor": actor, **_told(course, event)}
            if voided:
                yield {
                    "id": str(uuid5(made, "voided")),
                    "actor": actor,
                    "verb": _verb(VOIDED),
                    "object": {"objectType": "StatementRef", "id": str(made)},
                }


def write_statements(statements: Iterable[Json], path: Path) -> int:
    count = 0
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.write("[")
        for count, statement in enumerate(statements, start=1):
            file.write((",\n" if count > 1 else "\n") + json.dumps(statement))
        file.write("\n]\n")
    return count


def send_statements(statements: Iterator[Json], endpoint: str, user: str, password: str) -> int:
    url = endpoint.rstrip("/").removesuffix("/statements") + "/statements"
    headers = {
        "Authorization": "Basic " + b64encode(f"{user}:{password}".encode()).decode(),
        "Content-Type": "application/json",
        XAPI_VERSION_HEADER: XAPI_VERSION,
    }
    count = 0
    while batch := list(islice(statements, _BATCH)):
        call("POST", url, headers, json.dumps(batch))
        count += len(batch)
    return count


def _told(course: Course, event: Event) -> Json:
    whole = _activity(own_activity(course.id), course.title)
    told: Json = {
        "verb": _verb(_VERBS.get(event.kind, f"urn:kenloom:verb:{event.kind}")),
        "object": _object(course, event) or whole,
        "context": {
            "platform": "Kenloom",
            "contextActivities": {"grouping": [whole]},
            "extensions": {OWN_EVENT: to_data(event)},
        },
    }
    if 0 <= event.at <= time.time():
        moment = datetime.fromtimestamp(event.at, UTC)
        told["timestamp"] = moment.isoformat(timespec="milliseconds")
    if isinstance(event, Answer):
        told["result"] = {"score": {"scaled": event.score}, "success": event.score == 1}
        if (response := event.response) is not None:
            told["result"]["response"] = (
                response if isinstance(response, str) else "[,]".join(response)
            )
    elif isinstance(event, Regrade):
        told["result"] = {"score": {"scaled": event.score}, "success": event.score == 1}
    if isinstance(event, Answer | Reading) and event.seconds is not None:
        told.setdefault("result", {})["duration"] = f"PT{event.seconds:.2f}S"
    return told


def _object(course: Course, event: Event) -> Json | None:
    def part(kind: str, name: str, titled: Concept | Page | None = None) -> Json:
        return _activity(own_activity(course.id, kind, name), titled.title if titled else name)

    match event:
        case Answer() | Regrade():
            return part("item", event.item)
        case Assessment():
            return part("concept", event.concept, course.concepts.get(event.concept))
        case Reading():
            return part("page", event.page, course.pages.get(event.page))
        case Observation():
            return part("network", event.network)
    return None


def _activity(iri: str, title: str) -> Json:
    return {"objectType": "Activity", "id": iri, "definition": {"name": {"und": title}}}


def _verb(iri: str) -> Json:
    return {"id": iri, "display": {"en": iri.replace(":", "/").rpartition("/")[2]}}
