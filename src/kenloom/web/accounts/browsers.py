"""A browser remembers who has signed in with it, so that others' guesses cannot lock them out.

This is OWASP's "device cookie". It signs nobody in.
"""

from secrets import token_hex

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

_COOKIE = f"{settings.SESSION_COOKIE_NAME}-browser"
_LIFETIME = 365 * 86400
_MOST_NAMES = 40


def known_browser(request: HttpRequest, username: str) -> str:
    """This browser's id if that name has signed in with it, and else blank."""
    browser, *marks = request.COOKIES.get(_COOKIE, "").split(".")
    return browser if _mark(browser, username) in marks else ""


def remember_browser(request: HttpRequest, response: HttpResponse, username: str) -> None:
    browser, *marks = request.COOKIES.get(_COOKIE, "").split(".")
    if len(browser) != 16 or not browser.isalnum():
        browser, marks = token_hex(8), []
    latest = list(dict.fromkeys([_mark(browser, username), *marks]))[:_MOST_NAMES]
    response.set_cookie(
        _COOKIE,
        ".".join([browser, *latest]),
        max_age=_LIFETIME,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _mark(browser: str, username: str) -> str:
    return salted_hmac(_COOKIE, f"{browser}.{username}", algorithm="sha256").hexdigest()[:24]
