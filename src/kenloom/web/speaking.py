"""Answering a request in one language, in Django's words and in the library's."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from django.http import HttpRequest
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from kenloom.language import ENGLISH, languages, use_language


@contextmanager
def speaking(code: str) -> Iterator[None]:
    with use_language(code), translation.override(code):
        yield


def asked_language(request: HttpRequest) -> str:
    """The first in `Accept-Language` that Kenloom speaks, or else English."""
    return _first_spoken(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:500], languages())


@lru_cache(maxsize=256)
def _first_spoken(header: str, spoken: tuple[str, ...]) -> str:
    tags = (tag for tag, weight in parse_accept_lang_header(header) if weight)
    return next((code for tag in tags if (code := tag.partition("-")[0]) in spoken), ENGLISH)
