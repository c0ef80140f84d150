"""All that is kept about one learner, in every app's tables: to hand over, or to erase."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection, transaction
from django.db.models import CASCADE, Exists, Model, OuterRef, Q, QuerySet

from kenloom.errors import KenloomError
from kenloom.events import to_data
from kenloom.web.store.accounts import fold_name, forget_failed_sign_ins
from kenloom.web.store.classes import retire_teacher
from kenloom.web.store.logs import list_events
from kenloom.web.store.models import Account, Log, LoggedEvent, Snapshot

_CREDENTIAL = re.compile("password|secret|token|digest|jar")


def export_learner(learner_id: str, course_id: str | None = None) -> dict[str, Any]:
    """Plain JSON data: `events` by course, and `records` by table. Credentials are left out."""
    return _exported(learner_id, _tables_of(learner_id, course_id))


def export_in_courses(learner_id: str, course_ids: Iterable[str]) -> dict[str, Any]:
    """For a teacher: the account, and what is kept in these courses alone."""
    tables: dict[type[Model], QuerySet[Any]] = {
        Account: Account.objects.filter(learner_id=learner_id),
        Log: Log.objects.none(),
    }
    for course_id in course_ids:
        for model, rows in _tables_of(learner_id, course_id).items():
            tables[model] = tables[model] | rows if model in tables else rows
    return _exported(learner_id, tables)


def _exported(learner_id: str, tables: dict[type[Model], QuerySet[Any]]) -> dict[str, Any]:
    events = {
        course: [
            {**to_data(event), "voided": voided}
            for event, voided in list_events(course, learner_id)
        ]
        for course in tables[Log].values_list("course", flat=True)
    }
    records = {
        model._meta.label_lower: found
        for model, rows in tables.items()
        if model not in (Log, LoggedEvent, Snapshot) and (found := _without_credentials(rows))
    }
    plain = json.loads(json.dumps(records, cls=DjangoJSONEncoder))
    return {"learner": learner_id, "events": events, "records": plain}


def erase_learner(learner_id: str, course_id: str | None = None) -> int:
    """Delete it all or nothing, and count the rows. Erasing one course leaves the account,
    unless an application made it and it has no work in any other."""
    with transaction.atomic():
        tables = _tables_of(learner_id, course_id, even_if_shared=False)
        for account in tables.get(Account, Account.objects.none()).select_for_update():
            if account.is_teacher:
                retire_teacher(account)
            forget_failed_sign_ins(account)
        # An event that is arriving now either goes with the log, or begins a new one.
        list(tables[Log].select_for_update().order_by("course"))
        erased = sum(rows.delete()[0] for rows in tables.values())
        if not Log.objects.filter(learner_id=learner_id).exists():
            listed = Account.objects.filter(learner_id=learner_id, is_from_application=True)
            erased += listed.delete()[0]
        transaction.on_commit(_empty_journal)
    return erased


def identify(who: str, course_id: str | None = None) -> str:
    """The learner id that is meant by an id or an account's name, if anything is kept under it."""
    named = Account.objects.filter(username=fold_name(who)).values_list("learner_id", flat=True)
    known = [
        learner_id
        for learner_id in dict.fromkeys([who, *named])
        if any(rows.exists() for rows in _tables_of(learner_id, course_id).values())
    ]
    if not known:
        where = f" in the course {course_id!r}" if course_id else ""
        raise KenloomError(f"Nothing is kept about a learner with the id or name {who!r}{where}.")
    if len(known) > 1:
        raise KenloomError(
            f"{who!r} is one learner's id, and the name of another, whose id is {known[1]}. "
            "Give that id for the account; the first can be reached through the HTTP API."
        )
    return known[0]


def _tables_of(
    learner_id: str, course_id: str | None, *, even_if_shared: bool = True
) -> dict[type[Model], QuerySet[Any]]:
    """Parents come before their children."""
    conditions: dict[type[Model], Q] = {}
    theirs = Q(learner_id=learner_id)
    for root in apps.get_models():
        if not _has(root, "learner_id"):
            continue
        if course_id is not None and (filed := _filed_in(root, course_id, even_if_shared)):
            conditions[root] = theirs & filed
        for model, condition in _cascade([root], theirs, course_id):
            conditions[model] = conditions.get(model, Q()) | condition
    return {model: model._base_manager.filter(found) for model, found in conditions.items()}


def _cascade(
    path: list[type[Model]], condition: Q, course_id: str | None
) -> Iterator[tuple[type[Model], Q]]:
    """The rows of the path's last model and all that cascade from them, if in the course."""
    model = path[-1]
    if course_id is not None and (lookup := _course_lookup(model)):
        condition, course_id = condition & Q(**{lookup: course_id}), None
    if course_id is None:
        yield model, condition
    parents = model._base_manager.filter(condition)
    for child, link in _children(model):
        if child not in path:
            yield from _cascade([*path, child], Q(**{f"{link}__in": parents}), course_id)


def _filed_in(root: type[Model], course_id: str, even_if_shared: bool) -> Q:
    """A row of no course, such as a statement, is in the courses that its children are in."""
    here, elsewhere = Q(), Q()
    if root is not Account and not _course_lookup(root):
        for child, link in _children(root):
            if _has(child, "course"):
                siblings = child._base_manager.filter(**{link: OuterRef("pk")})
                here |= Q(Exists(siblings.filter(course=course_id)))
                elsewhere |= Q(Exists(siblings.exclude(course=course_id)))
    return here if even_if_shared or not here else here & ~elsewhere


def _children(model: type[Model]) -> Iterator[tuple[type[Model], str]]:
    for child in apps.get_models(include_auto_created=True):
        for field in child._meta.fields:
            if (link := field.remote_field) and link.model is model and link.on_delete is CASCADE:
                yield child, field.name


def _course_lookup(model: type[Model]) -> str | None:
    if _has(model, "course"):
        return "course"
    for field in model._meta.fields:
        if field.remote_field and _has(field.remote_field.model, "course"):
            return f"{field.name}__course"
    return None


def _has(model: type[Model], name: str) -> bool:
    return any(field.name == name and not field.is_relation for field in model._meta.fields)


def _without_credentials(rows: QuerySet[Any]) -> list[dict[str, Any]]:
    fields = (f for f in rows.model._meta.fields if not _CREDENTIAL.search(f.name))
    return list(rows.order_by("pk").values(*(field.attname for field in fields)))


def _empty_journal() -> None:
    """SQLite zeroes what it deletes, but its journal would still hold the old pages."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
