"""The OpenID Connect exchange by which a platform vouches for someone."""

import re
import time
from collections.abc import Mapping
from secrets import token_urlsafe
from typing import Any

import jwt
from django.utils.crypto import constant_time_compare

from kenloom.errors import KenloomError
from kenloom.language import sentences, tr
from kenloom.web.lti.messages import Launch, read_launch
from kenloom.web.lti.models import Login, Platform
from kenloom.web.lti.platforms import public_key
from kenloom.web.outside import with_query

LIFETIME = 600
CLOCK_LEEWAY = 60
_SPENT = tr("This launch has expired or has been used already.")
_CLOCKS = tr("Check the clock on the platform and on Kenloom's server.")


def begin_login(platform: Platform, query: Mapping[str, str], *, framed: bool) -> Login:
    for name in ("login_hint", "target_link_uri"):
        if not query.get(name):
            raise KenloomError(tr("The platform's login request has no {name}.", name=name))
    now, storage = time.time(), query.get("lti_storage_target", "")
    Login.objects.filter(expires__lt=now).delete()
    return Login.objects.create(
        state=f"{platform.pk}.{token_urlsafe()}",
        nonce=token_urlsafe(),
        proof=token_urlsafe(),
        platform=platform,
        framed=framed,
        storage=storage if framed and storage.isprintable() and len(storage) < 256 else "",
        expires=now + LIFETIME,
    )


def authorisation_url(login: Login, query: Mapping[str, str], redirect_uri: str) -> str:
    hints = {name: query[name] for name in ("login_hint", "lti_message_hint") if name in query}
    return with_query(
        login.platform.auth_url,
        scope="openid",
        response_type="id_token",
        response_mode="form_post",
        prompt="none",
        client_id=login.platform.client_id,
        redirect_uri=redirect_uri,
        state=login.state,
        nonce=login.nonce,
        **hints,
    )


def find_login(state: str) -> Login:
    waiting = Login.objects.select_related("platform").filter(expires__gt=time.time())
    if re.fullmatch(r"[\w.-]+", state) and (login := waiting.filter(state=state).first()):
        return login
    raise KenloomError(_SPENT)


def verify_launch(login: Login, proof: str, id_token: str) -> Launch:
    """The launch, if this browser began the login and the platform signed for it."""
    if not constant_time_compare(proof, login.proof):
        raise KenloomError(
            tr("This browser did not begin the launch, or did not keep its note of having done so.")
        )
    claims = _verified(login.platform, id_token)
    if claims["nonce"] != login.nonce:
        raise KenloomError(tr("The launch's nonce belongs to another login."))
    launch = read_launch(claims)
    if (known := login.platform.deployments) and launch.deployment not in known:
        raise KenloomError(
            tr(
                "The deployment {deployment!r} is not registered. Kenloom's administrator adds "
                "it with `kenloom lti add`.",
                deployment=launch.deployment,
            )
        )
    return launch


def spend_login(login: Login) -> None:
    if not Login.objects.filter(pk=login.pk).delete()[0]:
        raise KenloomError(_SPENT)


def _verified(platform: Platform, id_token: str) -> dict[str, Any]:
    try:
        claims: dict[str, Any] = jwt.decode(
            id_token,
            public_key(platform, jwt.get_unverified_header(id_token).get("kid")),
            algorithms=["RS256"],
            audience=platform.client_id,
            issuer=[platform.issuer],
            leeway=CLOCK_LEEWAY,
            options={"require": ["exp", "iat", "nonce"]},
        )
    except jwt.ImmatureSignatureError:
        raise KenloomError(sentences(tr("The launch was issued in the future."), _CLOCKS)) from None
    except jwt.ExpiredSignatureError:
        raise KenloomError(sentences(tr("The launch has expired."), _CLOCKS)) from None
    except (jwt.PyJWTError, TypeError, OverflowError, UnicodeError) as error:
        raise KenloomError(tr("The launch's token is not valid: {error}.", error=error)) from None
    if int(claims["iat"]) < time.time() - LIFETIME - CLOCK_LEEWAY:
        raise KenloomError(sentences(tr("The launch was issued too long ago."), _CLOCKS))
    audiences = claims["aud"] if isinstance(claims["aud"], list) else []
    if any(party != platform.client_id for party in [*audiences, claims.get("azp")] if party):
        raise KenloomError(tr("The launch is addressed to another party as well (aud or azp)."))
    return claims
