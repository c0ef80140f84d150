"""A database that is down or a disk that is full gives 503, and service resumes when it is back."""

import errno
import logging
import sqlite3
import sys
import time
from typing import Any

from django.core.signals import got_request_exception
from django.db import DatabaseError, DataError, InterfaceError, OperationalError, connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from kenloom.language import tr
from kenloom.web.headers import View
from kenloom.web.refusals import refuse
from kenloom.web.speaking import asked_language, speaking

_SECONDS_BETWEEN_REPORTS = 10
_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
# A standby that cannot write, and the code that PostgreSQL gives to a quota or a file-size limit.
_OTHER_POSTGRESQL_OUTAGES = ("25006", "XX000")
_PAST_A_LIMIT = "54"
_FAILURE = "kenloom.failure"

_log = logging.getLogger(__name__)
_next_report = 0.0


def survive(respond: View) -> View:
    """The middleware. It needs no other, and none of Django's request signals."""

    def despite_outages(request: HttpRequest) -> HttpResponse:
        # This has Django check the connection at its first use, and replace it if it is broken.
        connection.health_check_done = False  # type: ignore[attr-defined]
        try:
            response = respond(request)
        except Exception as error:
            if not is_answered(error):
                raise
            request.META[_FAILURE] = error
        if (failure := request.META.pop(_FAILURE, None)) is None:
            return response
        with speaking(asked_language(request)):  # A person's own choice is in the database.
            return _answer(request, failure)

    return despite_outages


def is_outage(error: BaseException | None) -> bool:
    """Whether the same request may well succeed later, as opposed to a fault in it or in us."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    if not isinstance(error, DatabaseError | InterfaceError):
        return False
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return code & 0xFF in _SQLITE_OUTAGES
    state = getattr(error.__cause__, "sqlstate", None) or ""
    if isinstance(error, OperationalError | InterfaceError):
        return not state.startswith(_PAST_A_LIMIT)
    return state in _OTHER_POSTGRESQL_OUTAGES


def is_answered(error: BaseException | None) -> bool:
    """Whether the middleware has an answer to the error, so that it needs no traceback."""
    return is_outage(error) or isinstance(error, DataError)


def report_outage(error: BaseException) -> None:
    """Log one line, unless one was logged just now, and let go of the connection."""
    global _next_report
    if time.monotonic() >= _next_report:
        _next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        _log.error("Storage is unavailable: %s", str(error).partition("\n")[0])
    # After a failover it may lead to a standby. SQLite stays open: a full disk can still be read.
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


@receiver(got_request_exception)
def _note_failure(request: HttpRequest | None = None, **_: Any) -> None:
    """Django turns an exception into a 500 before any middleware sees it, but signals it first."""
    if request is not None and is_answered(error := sys.exception()):
        request.META[_FAILURE] = error


def _answer(request: HttpRequest, error: BaseException) -> HttpResponse:
    if isinstance(error, DataError):  # PostgreSQL refuses some of what SQLite takes, such as NUL
        _log.warning("The database refused a value: %s", type(error.__cause__).__name__)
        return refuse(request, 400, tr("The request holds a value that cannot be stored."))
    report_outage(error)
    said = tr("Kenloom cannot use its storage just now. Try again shortly.")
    response = refuse(request, 503, said)
    response["Retry-After"] = "1"
    return response
