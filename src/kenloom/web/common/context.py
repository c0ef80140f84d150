"""The learner's device and language, as a request tells them."""

import re
import time
from uuid import uuid4

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

from kenloom.events import Context
from kenloom.grading.numerals import Numerals
from kenloom.language import ENGLISH, languages, tr
from kenloom.learner import Learner

CHOSEN = "chosen:"
"""Starts the id of an event whose language the learner typed, which no browser overrules."""

PREFERRED = "kenloom.language"
"""Where a request's META has the language of the person or their class, if either has one."""
DEVICE_NAMES = {"desktop": tr("Desktop"), "tablet": tr("Tablet"), "phone": tr("Phone")}

_TABLET = re.compile(r"iPad|Tablet|Android(?!.*Mobi)")


def device_of(request: HttpRequest) -> str | None:
    if not (agent := request.headers.get("User-Agent", "")[:500]):
        return None
    return "tablet" if _TABLET.search(agent) else "phone" if "Mobi" in agent else "desktop"


def chosen_language(request: HttpRequest) -> str:
    """What the person picked for Kenloom's own words, signed in or not, or else blank."""
    user = request.user
    code = user.language if user.is_authenticated else request.session.get("language", "")
    return code if code in languages() else ""


def language_of(request: HttpRequest) -> str | None:
    """That of the person or their class, or else the browser's first, without its region."""
    if preferred := request.META.get(PREFERRED):
        return str(preferred)
    return next((tag.partition("-")[0] for tag in _browser_languages(request)), None)


def writing_language(request: HttpRequest) -> str:
    """The likely language of a new course, or blank for the default.

    It has a region only where that changes how numbers are written, as in Mexico.
    """
    language = language_of(request) or ENGLISH
    if language == ENGLISH or len(language) not in (2, 3):
        return ""
    tag = next((t for t in _browser_languages(request) if t.startswith(f"{language}-")), language)
    return tag if Numerals.of(tag) != Numerals.of(language) else language


def _browser_languages(request: HttpRequest) -> list[str]:
    wanted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    return [tag for tag, weight in wanted if weight and tag != "*"]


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
