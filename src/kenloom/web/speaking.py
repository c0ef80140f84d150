"""Answering a request in one language, in Django's words and in the library's."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from django.http import HttpRequest
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from kenloom.language import ENGLISH, languages, use_language

LMS_LANGUAGE = "lms_language"
"""The session's key for the locale of the LMS that launched it. It stands for the browser's."""


@contextmanager
def speaking(code: str) -> Iterator[None]:
    with use_language(code), translation.override(code):
        yield


def asked_language(request: HttpRequest) -> str:
    """The first in `Accept-Language` that Kenloom speaks, or else English."""
    return _first_spoken(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:500], languages())


def spoken_as(locale: str) -> str | None:
    """Kenloom's language for an LMS's locale, such as "es-MX" or "de_du"."""
    code = locale.lower().replace("_", "-").partition("-")[0]
    return code if code in languages() else None


@lru_cache(maxsize=256)
def _first_spoken(header: str, spoken: tuple[str, ...]) -> str:
    tags = (tag for tag, weight in parse_accept_lang_header(header) if weight)
    return next((code for tag in tags if (code := tag.partition("-")[0]) in spoken), ENGLISH)
