"""Whether two statements are the same statement."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from pydantic import BaseModel

from kenloom.web.xapi.statements import Activity, Group, Statement, SubStatement, Verb

_DISREGARDED: dict[type[BaseModel], set[str]] = {
    Statement: {"id", "authority", "stored", "timestamp", "version", "attachments"},
    SubStatement: {"attachments"},
    Activity: {"definition"},
    Verb: {"display"},
}


def same_statement(kept: Statement, sent: Statement) -> bool:
    """A timestamp counts where both have one, since otherwise the receiver assigns it."""
    if kept.timestamp and sent.timestamp:
        apart = abs(kept.timestamp - sent.timestamp)
        # Other stores may round to the millisecond.
        if apart.total_seconds() >= 0.001:
            return False
    return bool(_essence(kept) == _essence(sent))


def ids_of(statements: Iterable[Statement], period: int | None = None) -> Iterator[str]:
    """Each statement's own id, or else one made from its content, so that a resend is known.

    With no timestamp to tell them apart, equal statements in one list are separate happenings,
    and so are those that arrive in different periods.
    """
    seen: Counter[str] = Counter()
    for statement in statements:
        if statement.id:
            yield statement.id
            continue
        content = sha256(_text(_essence(statement)).encode()).hexdigest()
        if statement.timestamp is None:
            content += "" if period is None else f" {period}"
            seen[content] += 1
        yield str(uuid5(NAMESPACE_URL, f"{content} {statement.timestamp or seen[content]}"))


def _essence(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _essence(part) for name, part in value.items()} if value else value
    if isinstance(value, list):
        return [_essence(part) for part in value] if value else value
    if not isinstance(value, BaseModel):
        return value
    return _parts_of(value) if value.model_fields_set else _parts_of_empty(type(value))


@cache
def _parts_of_empty(kind: type[BaseModel]) -> dict[str, Any]:
    return _parts_of(kind())


def _parts_of(value: BaseModel) -> dict[str, Any]:
    parts: dict[str, Any] = {}
    disregarded = _DISREGARDED.get(type(value), ())
    for name, part in vars(value).items():
        if part is not None and name not in disregarded:
            parts[name] = part if type(part) is str else _essence(part)
    if type(value) is Group:
        parts["member"].sort(key=_text)
    return parts


_text = json.JSONEncoder(sort_keys=True, default=str, check_circular=False).encode
