"""Registering platforms, and finding their public keys."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import jwt
from django.db import transaction

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.lti.models import Platform
from kenloom.web.outside import ServiceError, call, origin_of, secure_url

KEYS_LIFETIME = 3600
SECONDS_BETWEEN_MISSES = 10


class Addresses(NamedTuple):
    issuer: str
    auth_url: str
    token_url: str
    keys_url: str


def moodle_at(site: str) -> Addresses:
    site = site.rstrip("/")
    return Addresses(site, *(f"{site}/mod/lti/{page}.php" for page in ("auth", "token", "certs")))


def canvas_at(site: str) -> Addresses:
    """Schools that Instructure hosts share one issuer and one sign-on host for each stage."""
    site = origin_of(site)
    stage = next((each for each in ("beta.", "test.") if f".{each}instructure.com" in site), "")
    host = f"https://sso.{stage}canvaslms.com" if site.endswith(".instructure.com") else site
    return Addresses(
        f"https://canvas.{stage}instructure.com",
        f"{host}/api/lti/authorize_redirect",
        f"{host}/login/oauth2/token",
        f"{host}/api/lti/security/jwks",
    )


@transaction.atomic
def register(
    addresses: Addresses,
    client_id: str,
    deployments: Sequence[str],
    sites: Sequence[str],
    audience: str = "",
) -> Platform:
    """Registering the same issuer and client id again adds to its deployments and sites."""
    client_id, deployments = client_id.strip(), [each.strip() for each in deployments]
    if not all((addresses.issuer, client_id, *deployments)):
        raise KenloomError(tr("The issuer, the client id and the deployment id must not be blank."))
    origins = [origin_of(secure_url(site)).lower() for site in sites]
    platform, _ = Platform.objects.select_for_update().get_or_create(
        issuer=addresses.issuer, client_id=client_id
    )
    platform.auth_url, platform.token_url, platform.keys_url = map(secure_url, addresses[1:])
    platform.deployments = list(dict.fromkeys([*platform.deployments, *deployments]))
    platform.sites = list(dict.fromkeys([*platform.sites, *origins]))
    platform.audience, platform.keys_fetched = audience or platform.audience, 0
    platform.save()
    return platform


def list_platforms() -> list[Platform]:
    return list(Platform.objects.order_by("pk"))


def remove_platform(number: int) -> None:
    """Its classes, learners and their histories stay."""
    if not Platform.objects.filter(pk=number).delete()[0]:
        raise KenloomError(
            tr("No platform has the number {number}. See `kenloom lti list`.", number=number)
        )


def find_platform(issuer: str, client_id: str) -> Platform:
    known = [each for each in list_platforms() if each.issuer == issuer]
    found = [each for each in known if client_id in ("", each.client_id)]
    if not found:
        raise KenloomError(
            tr(
                "No platform is registered with the issuer {issuer!r} and the client id "
                "{client_id!r}. Kenloom's administrator adds one with `kenloom lti add`.",
                issuer=issuer[:200],
                client_id=client_id[:200],
            )
        )
    if len(found) > 1:
        raise KenloomError(
            tr("{issuer} has several registrations, so it must send a client_id.", issuer=issuer)
        )
    return found[0]


def platform_named_in(token: str) -> Platform | None:
    """States and visits begin with their platform's number, so even a spent one can be told."""
    number = token.partition(".")[0]
    known = number.isascii() and number.isdigit() and len(number) < 10
    return Platform.objects.filter(pk=int(number)).first() if known else None


def public_key(platform: Platform, kid: object) -> jwt.PyJWK:
    if not kid:
        raise KenloomError(tr("The launch does not name the key that signed it (kid)."))
    now = time.time()
    if now - platform.keys_fetched > KEYS_LIFETIME:
        _fetch_keys(platform)
    elif _key_named(platform, kid) is None:
        # A new kid means that the platform has changed keys, or that someone is guessing.
        rested = Platform.objects.filter(keys_missed__lt=now - SECONDS_BETWEEN_MISSES)
        if rested.filter(pk=platform.pk).update(keys_missed=now):
            _fetch_keys(platform)
    if (key := _key_named(platform, kid)) is None:
        raise KenloomError(
            tr(
                "The launch was signed with a key that {keys_url} lacks.",
                keys_url=platform.keys_url,
            )
        )
    return jwt.PyJWK(key, "RS256")


def _key_named(platform: Platform, kid: object) -> dict[str, Any] | None:
    return next((key for key in platform.keys if key.get("kid") == kid), None)


def _fetch_keys(platform: Platform) -> None:
    found = call("GET", platform.keys_url, {"Accept": "application/json"}).json()
    keys = found.get("keys") if isinstance(found, dict) else None
    if not isinstance(keys, list):
        raise ServiceError(f"{platform.keys_url} did not answer with a key set.")
    platform.keys = [key for key in keys if isinstance(key, dict) and key.get("kty") == "RSA"]
    platform.keys_fetched = time.time()
    platform.save(update_fields=["keys", "keys_fetched"])
