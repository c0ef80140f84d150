"""People and services in other systems, as both LTI and xAPI meet them."""

import json
from collections.abc import Mapping
from functools import lru_cache
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit
from uuid import NAMESPACE_URL, uuid5

import urllib3
from django.conf import settings
from django.http import HttpRequest

from kenloom.errors import KenloomError

MAX_REPLY = 5_000_000

_connections = urllib3.PoolManager(maxsize=8, retries=False, timeout=10)


@lru_cache(maxsize=1 << 14)
def learner_at(site: str, user: str) -> str:
    """The learner id of a site's user. Moodle's launches and statements lead to the same one."""
    return uuid5(NAMESPACE_URL, json.dumps([site.rstrip("/"), user])).hex


class ServiceError(KenloomError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        """None if there was no usable reply."""


class Reply(NamedTuple):
    url: str
    headers: Mapping[str, str]
    body: bytes

    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise ServiceError(f"{self.url} did not answer with JSON.") from None


def call(method: str, url: str, headers: Mapping[str, str], body: str | None = None) -> Reply:
    """A successful reply. Redirects are not followed, so credentials go only where intended."""
    try:
        response = _connections.request(
            method, secure_url(url), headers=headers, body=body, preload_content=False
        )
        content = response.read(MAX_REPLY + 1)
    except urllib3.exceptions.HTTPError as error:
        raise ServiceError(f"Cannot reach {url}: {error}") from error
    if len(content) > MAX_REPLY:
        response.close()
        raise ServiceError(f"{url} answered with over {MAX_REPLY // 10**6} MB.")
    if response.status >= 300:
        said = ascii(content[:200].decode(errors="replace"))
        raise ServiceError(f"{url} answered {response.status}: {said}", response.status)
    return Reply(url, response.headers, content)


def secure_url(url: str) -> str:
    """The URL, if it is HTTPS or stays on this computer."""
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        plain = url.isprintable() and set(parts.netloc).isdisjoint(" ;,'@") and parts.port != 0
        if host and plain and parts.scheme == "https":
            return url
        if (
            plain
            and parts.scheme == "http"
            and (host == "localhost" or ip_address(host).is_loopback)
        ):
            return url
    except ValueError:
        pass
    raise KenloomError(f"{url[:200]!r} must be an https:// address (or http:// on this computer).")


def own_origin(request: HttpRequest) -> str:
    """Where others find this server. `--url` holds whatever headers a proxy sends."""
    return settings.KENLOOM_GIVEN_URL or request.build_absolute_uri("/").rstrip("/")


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def with_query(url: str, /, **more: str) -> str:
    parts = urlsplit(url)
    return parts._replace(query="&".join(filter(None, (parts.query, urlencode(more))))).geturl()
