"""Who is sending: a system with an API key, or one learner's browser with a token."""

from base64 import b64decode
from collections.abc import Iterable

from django.http import HttpRequest

from kenloom.course import Course
from kenloom.web.api import refusals
from kenloom.web.api.access import Caller, LearnerToken
from kenloom.web.store.keys import check_key
from kenloom.web.xapi.evidence import OWN_EVENT, OWN_HOME, activity_of, items_by_activity
from kenloom.web.xapi.receiving import Refusal
from kenloom.web.xapi.statements import Statement, read_statement


def sender_of(request: HttpRequest) -> Caller:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "basic":
        try:
            secret = b64decode(secret).decode().rpartition(":")[2]
        except ValueError:
            secret = ""
    if grant := check_key(secret := secret.strip()):
        return Caller(grant)
    try:
        if caller := LearnerToken().authenticate(request, secret):
            return caller
    except refusals.Refusal as refusal:
        raise Refusal(refusal.reason, refusal.status) from None
    raise Refusal("Give a key from `kenloom key create` as the password, with any user name.", 401)


def as_said_by(caller: Caller, data: object, place: str = "The statement") -> Statement:
    """A token speaks for its own learner, whatever actor the content made up, even a faulty one."""
    if not caller.trusted and isinstance(data, dict):
        data = data | {"actor": {"account": {"homePage": OWN_HOME, "name": caller.learner_id}}}
    return read_statement(data, place)


def check_may_send(caller: Caller, statement: Statement, courses: Iterable[Course]) -> None:
    if caller.trusted:
        return
    if statement.voids or OWN_EVENT in statement.context.extensions:
        raise Refusal("A learner's token cannot void a statement or name an event.", 403)
    for course in courses:
        item = items_by_activity(course).get(activity_of(statement))
        if item and (course.all_items[item].presentable or course.all_items[item].runs_code):
            raise Refusal(f"Kenloom grades the item {item!r}, so a token cannot score it.", 403)
