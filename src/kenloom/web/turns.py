"""Which requests a worker serves now, and which wait, so that a crowd signing in delays no page.

The server gives each request a thread at once. Waiting here costs it only that thread, while
serving it takes one of a few database connections. Those who are signing in get only some of them.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from io import BytesIO
from queue import SimpleQueue
from threading import Semaphore
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

THREADS, SERVED_AT_ONCE = 512, 8
_PASSWORDS_AT_ONCE, _VISITORS_AT_ONCE = min(4, os.cpu_count() or 1), 2
_LONGEST_PASSWORD_FORM = 4000


def taking_turns(application: WSGIApplication) -> WSGIApplication:
    passwords, visitors = Semaphore(_PASSWORDS_AT_ONCE), Semaphore(_VISITORS_AT_ONCE)
    idle = SimpleQueue[BaseDatabaseWrapper]()
    for _ in range(SERVED_AT_ONCE):
        connection = connections.create_connection(DEFAULT_DB_ALIAS)  # It opens at its first use.
        connection.inc_thread_sharing()
        idle.put(connection)

    def queue_for(environ: WSGIEnvironment) -> AbstractContextManager[object]:
        if _sends_password(environ):
            return passwords
        return visitors if _is_visitor_reading(environ) else nullcontext()

    def in_turn(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with queue_for(environ), _borrowing(idle):
            return application(environ, start_response)

    return in_turn


@contextmanager
def _borrowing(idle: SimpleQueue[BaseDatabaseWrapper]) -> Iterator[None]:
    """Left to itself, Django would open a connection for each of the server's threads."""
    connection = connections[DEFAULT_DB_ALIAS] = idle.get()
    try:
        yield
    finally:
        del connections[DEFAULT_DB_ALIAS]
        idle.put(connection)


def _sends_password(environ: WSGIEnvironment) -> bool:
    """Hashing it will take a core for as long as dozens of pages do."""
    length = environ.get("CONTENT_LENGTH", "")
    is_form = environ.get("CONTENT_TYPE", "").startswith("application/x-www-form-urlencoded")
    if not (is_form and length.isdecimal() and int(length) <= _LONGEST_PASSWORD_FORM):
        return False
    body = environ["wsgi.input"].read(int(length))
    environ["wsgi.input"] = BytesIO(body)
    return any("password" in field for field in parse_qs(body.decode("latin-1")))


def _is_visitor_reading(environ: WSGIEnvironment) -> bool:
    has_session = f"{settings.SESSION_COOKIE_NAME}=" in environ.get("HTTP_COOKIE", "")
    is_known = has_session or "HTTP_AUTHORIZATION" in environ
    return environ["REQUEST_METHOD"] == "GET" and not is_known
