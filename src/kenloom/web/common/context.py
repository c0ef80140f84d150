"""The learner's device and language, as their browser tells them."""

import re
import time
from uuid import uuid4

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

from kenloom.events import Context
from kenloom.learner import Learner

CHOSEN = "chosen:"
"""Starts the id of an event whose language the learner typed, which no browser overrules."""

_TABLET = re.compile(r"iPad|Tablet|Android(?!.*Mobi)")


def device_of(request: HttpRequest) -> str | None:
    if not (agent := request.headers.get("User-Agent", "")[:500]):
        return None
    return "tablet" if _TABLET.search(agent) else "phone" if "Mobi" in agent else "desktop"


def language_of(request: HttpRequest) -> str | None:
    """The first that the browser asks for, without its region."""
    wanted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    return next((tag.partition("-")[0] for tag, weight in wanted if weight and tag != "*"), None)


def chose_language(learner: Learner) -> bool:
    given = (e for e in reversed(learner.events) if isinstance(e, Context) and e.language)
    return next((event.id.startswith(CHOSEN) for event in given), False)


def change_in(request: HttpRequest, learner: Learner) -> Context | None:
    """The event to record, if the request differs from what the learner's log says."""
    known, device, language = learner.context, device_of(request), language_of(request)
    if device == known["device"]:
        device = None
    if language and (language == known["language"].partition("-")[0] or chose_language(learner)):
        language = None
    if not (device or language):
        return None
    return Context(id=uuid4().hex, at=time.time(), device=device, language=language)
