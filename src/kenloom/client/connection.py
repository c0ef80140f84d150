"""Requests that are safe to repeat, and are repeated until the server answers."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cache
from typing import Any, TypeVar, cast
from urllib.parse import quote, urlencode

import urllib3
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from kenloom.errors import KenloomError
from kenloom.language import current_language
from kenloom.wire import shapes

T = TypeVar("T")
When = datetime | float | str | None

_PASSING = (408, 429, 502, 503, 504)
_PAGE = 1000


class ApiError(KenloomError):
    def __init__(self, message: str, status: int | None = None, field: str | None = None) -> None:
        super().__init__(message)
        self.status, self.field = status, field
        """No status means no reply, so what was sent may or may not have been recorded."""


class Connection:
    def __init__(
        self, url: str, key: str, retries: int, timeout: float, language: str | None
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise KenloomError(f"The server's address must be like https://host, not {url!r}.")
        if not isinstance(key, str):
            raise KenloomError(f"Kenloom needs an API key or a learner's token, not {key!r}.")
        self._url = url.rstrip("/").removesuffix("/api/v1")
        self._language = language
        self._headers = {
            "Authorization": f"Bearer {key.strip()}",
            "Content-Type": "application/json",
        }
        self.pool = urllib3.PoolManager(
            maxsize=16,
            timeout=timeout,
            retries=urllib3.Retry(
                total=retries,
                allowed_methods=None,  # Every event has its id before it is first sent.
                status_forcelist=_PASSING,
                raise_on_status=False,
                backoff_factor=0.25,
                backoff_jitter=0.1,
                backoff_max=10,
            ),
        )

    def get(self, path: str, shape: type[T], /, **query: Any) -> T:
        return self.call("GET", f"{path}?{urlencode(plain(query), doseq=True)}", shape)

    def find(self, path: str, shape: type[T], /, **query: Any) -> T | None:
        """As `get`, where there may be nothing."""
        return self.get(path, cast(type[T], shape | None), **query)

    def pages(self, path: str, shape: type[shapes.EventPage | shapes.LearnerPage]) -> Iterator[Any]:
        """Every entry of a list that comes a page at a time."""
        offset, count = 0, 1
        while offset < count:
            page = self.get(path, shape, offset=offset, limit=_PAGE)
            yield from page.items
            offset, count = offset + _PAGE, page.count

    def call(self, method: str, path: str, shape: type[T], content: object = None) -> T:
        body = None if content is None else to_json(content, fallback=_builtin)
        headers = self._headers | {"Accept-Language": self._language or current_language()}
        try:
            url = f"{self._url}/api/v1/{path}"
            reply = self.pool.request(method, url, body=body, headers=headers, redirect=False)
        except urllib3.exceptions.HTTPError as error:
            reason = getattr(error, "reason", error)
            raise ApiError(f"Cannot reach Kenloom at {self._url}: {reason}") from error
        try:
            if reply.status == 200:
                return cast(T, _read(shape, reply.data))
            problem = _read(dict[str, Any], reply.data)
            refusal = ApiError(problem["detail"], reply.status, problem.get("field"))
        except (ValidationError, KeyError) as error:
            message = f"{self._url} answered {reply.status}, but not as Kenloom's API does."
            raise ApiError(message, reply.status) from error
        raise refusal


def segment(name: str) -> str:
    """An id as a part of an address."""
    if not isinstance(name, str) or "/" in name or name in ("", ".", ".."):
        raise KenloomError(f"A course's or learner's id is text with no slash, not {name!r}.")
    return quote(name, safe="")


def plain(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Without what was left out, and with a datetime in seconds, as the library reads it."""
    given = {name: value for name, value in fields.items() if value is not None}
    if isinstance(given.get("at"), datetime):
        given["at"] = given["at"].timestamp()
    return given


def _builtin(value: Any) -> object:
    """Scores often come out of numpy."""
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _read(shape: Any, text: bytes) -> Any:
    return _adapter(shape).validate_json(text)


_adapter = cache(TypeAdapter)
