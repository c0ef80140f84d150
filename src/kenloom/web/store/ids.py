"""Keeps an id that is, or once was, in an address or a form from coming to mean something else."""

import time

from django.apps import apps
from django.db import connection

from kenloom.web.store.models import Account, ApiKey, Classroom, Submission


def course_ids_on_record() -> set[str]:
    """The courses that any row is about, served or not. A key may be made ahead of its course."""
    return {
        name
        for model in apps.get_models()
        if model is not ApiKey and any(field.name == "course" for field in model._meta.fields)
        for name in model._base_manager.order_by().values_list("course", flat=True).distinct()
    }


def skip_used_numbers() -> None:
    """After a restore, number new rows from the clock, which is past any number given before.

    A backup knows nothing of rows that were deleted before it or made after it, whose numbers
    open pages and bookmarks still hold.
    """
    with connection.cursor() as cursor:
        for model in (Account, Classroom, Submission):
            table, highest = model._meta.db_table, model._base_manager.order_by("pk").last()
            last = max(int(time.time() * 1000), highest.pk if highest else 0)
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
            else:
                cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
