"""API keys. Only a digest is kept, so a key can be shown just once."""

import json
import re
from collections.abc import Iterable
from hmac import compare_digest
from secrets import token_hex
from typing import NamedTuple

from django.utils import timezone

from kenloom.errors import KenloomError
from kenloom.web.store.digests import digest_of
from kenloom.web.store.models import ApiKey
from kenloom.web.store.sql import fetch

_KEY = re.compile(r"kl_([0-9a-f]{12})_[0-9a-f]{48}")


class Grant(NamedTuple):
    """What a valid key opens."""

    key_id: str
    courses: tuple[str, ...]
    """The only courses, or none for all."""

    def allows(self, course_id: str) -> bool:
        return not self.courses or course_id in self.courses

    @property
    def reach(self) -> str:
        """Its courses, in words for a refusal."""
        return f"the course{'s' * (len(self.courses) > 1)} {', '.join(map(repr, self.courses))}"


def create_key(name: str = "", courses: Iterable[str] = (), *, author: bool = False) -> str:
    key_id = token_hex(6)
    key = f"kl_{key_id}_{token_hex(24)}"
    ApiKey.objects.create(
        id=key_id, digest=digest_of(key), name=name, courses=sorted({*courses}), is_author=author
    )
    return key


def check_key(key: str) -> Grant | None:
    """None, unless the key exists and has not been revoked."""
    if (parts := _KEY.fullmatch(key)) is None or (row := _live_key(parts[1])) is None:
        return None
    digest, courses = row
    grant = Grant(parts[1], tuple(json.loads(courses)))
    return grant if compare_digest(digest, digest_of(key)) else None


def key_is_live(key_id: str) -> bool:
    return _live_key(key_id) is not None


def key_with_id(key_id: str) -> ApiKey:
    return ApiKey.objects.get(pk=key_id)


def list_keys() -> list[ApiKey]:
    return list(ApiKey.objects.order_by("created"))


def revoke_key(key_or_id: str) -> None:
    key_id = parts[1] if (parts := _KEY.fullmatch(key_or_id)) else key_or_id
    if not ApiKey.objects.filter(pk=key_id).exists():
        raise KenloomError(f"No key has the id {key_id!r}. `kenloom key list` shows the ids.")
    ApiKey.objects.filter(pk=key_id, revoked=None).update(revoked=timezone.now())


def _live_key(key_id: str) -> tuple[str, str] | None:
    # Every request asks, so that revoking is immediate, and the ORM would cost several times more.
    sql = "SELECT digest, courses FROM store_apikey WHERE id = %s AND revoked IS NULL"
    return next(iter(fetch(sql, key_id)), None)
