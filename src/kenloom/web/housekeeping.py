"""Rows that nothing will read again are deleted in the background, away from any request."""

import time
from contextlib import suppress
from threading import Thread

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection

from kenloom.web.store.attempts import prune_attempts
from kenloom.web.store.sent_forms import prune_forms

_SECONDS_BETWEEN_ROUNDS = 6 * 3600


def tidy() -> None:
    prune_attempts()
    prune_forms()
    SessionStore.clear_expired()


def keep_tidy() -> None:
    Thread(target=_rounds, name="housekeeping", daemon=True).start()


def _rounds() -> None:
    while True:
        with suppress(Error):  # Requests report an outage, and the next round makes up for it.
            tidy()
        connection.close()
        time.sleep(_SECONDS_BETWEEN_ROUNDS)
