"""LTI Dynamic Registration: an LMS that has been invited tells its addresses, and learns ours."""

import json
import re
import time
from collections.abc import Sequence
from secrets import token_urlsafe
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.db import transaction
from django.urls import reverse
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kenloom.errors import KenloomError
from kenloom.language import listed, tr
from kenloom.web.lti.messages import Id, Text
from kenloom.web.lti.models import Invite, Platform
from kenloom.web.lti.platforms import Addresses, canvas_at, register
from kenloom.web.lti.services import LINE_ITEM, READ_LINE_ITEM, SCORE
from kenloom.web.outside import Reply, call, origin_of, secure_url, with_query
from kenloom.web.store.digests import digest_of

LIFETIME = 7 * 24 * 3600
DESCRIPTION = "Adaptive reading and practice, with marks in the gradebook."
SCOPES = (SCORE, LINE_ITEM, READ_LINE_ITEM)
CANVAS_PLACEMENTS = ("assignment_selection", "link_selection")
_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration"
_SPENT = tr("This address has expired or has been used. `kenloom lti invite` makes another.")


class _Document(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Product(_Document):
    product_family_code: str = ""


class _Configuration(_Document):
    issuer: Id
    authorization_endpoint: Text
    token_endpoint: Text
    jwks_uri: Text
    registration_endpoint: Text
    scopes_supported: list[str] = list(SCOPES)
    authorization_server: Text | None = None
    product: _Product = Field(_Product(), validation_alias=_PLATFORM)

    @property
    def is_canvas(self) -> bool:
        return self.product.product_family_code == "canvas"


class _Deployed(_Document):
    deployment_id: Text | None = None


class _Client(_Document):
    client_id: Id
    tool: _Deployed = Field(_Deployed(), validation_alias=_TOOL)


Document = TypeVar("Document", bound=_Document)


def invite(sites: Sequence[str], own_url: str) -> str:
    """The address for the administrator of the LMS at these sites to paste."""
    origins = [origin_of(secure_url(site)).lower() for site in sites]
    address, code = origin_of(secure_url(own_url)) + reverse("lti-register"), token_urlsafe(18)
    Invite.objects.filter(expires__lt=time.time()).delete()
    Invite.objects.create(digest=digest_of(code), sites=origins, expires=time.time() + LIFETIME)
    return with_query(address, invitation=code)


def find_invite(code: str) -> Invite:
    if found := Invite.objects.filter(pk=digest_of(code), expires__gt=time.time()).first():
        return found
    raise KenloomError(_SPENT)


def register_invited(invited: Invite, configuration_url: str, token: str, origin: str) -> Platform:
    """A failure leaves the invitation unspent. `origin` is this server's."""
    if not configuration_url:
        raise KenloomError(tr("Paste this address into your LMS, where it asks for a tool's URL."))
    if not re.fullmatch(r"[!-~]*", token):
        raise KenloomError(tr("The platform's registration token is not valid."))
    _check_site(invited, configuration_url)
    headers = {"Accept": "application/json"} | (
        {"Authorization": f"Bearer {token}"} if token else {}
    )
    lms = _read(_Configuration, call("GET", configuration_url, headers))
    # People's ids go by the issuer, so no platform may claim another's.
    usual = canvas_at(configuration_url).issuer if lms.is_canvas else None
    if lms.issuer != usual and not _is_under(configuration_url, lms.issuer):
        raise KenloomError(
            tr("The issuer {issuer!r} is not the site that gave it.", issuer=lms.issuer)
        )
    _check_site(invited, lms.registration_endpoint)
    urls = lms.authorization_endpoint, lms.token_endpoint, lms.jwks_uri
    addresses = Addresses(lms.issuer, *map(secure_url, urls))
    headers["Content-Type"] = "application/json"
    body = json.dumps(_description(lms, origin))
    client = _read(_Client, call("POST", lms.registration_endpoint, headers, body))
    deployments = [client.tool.deployment_id] if client.tool.deployment_id else []
    # Canvas names a bare host here, and takes its token URL as it does when set up by hand.
    audience = "" if lms.is_canvas else lms.authorization_server or ""
    with transaction.atomic():
        if not Invite.objects.filter(pk=invited.pk).delete()[0]:
            raise KenloomError(_SPENT)
        return register(addresses, client.client_id, deployments, invited.sites, audience)


def _check_site(invited: Invite, url: str) -> None:
    """Kenloom calls only the invited sites, and the hosts that Instructure's schools share."""
    hosted = (canvas_at(site) for site in invited.sites if site.endswith(".instructure.com"))
    allowed = {*invited.sites, *(origin_of(each) for canvas in hosted for each in canvas)}
    if (site := origin_of(secure_url(url)).lower()) not in allowed:
        raise KenloomError(
            tr(
                "This address is for {sites}, but the platform is at {site}. "
                "Name that too in `kenloom lti invite`.",
                sites=listed(invited.sites),
                site=site,
            )
        )


def _is_under(url: str, issuer: str) -> bool:
    return url.startswith(issuer.rstrip("/") + "/")


def _description(lms: _Configuration, origin: str) -> dict[str, Any]:
    launch = origin + reverse("lti-launch")
    linking: dict[str, Any] = {
        "type": "LtiDeepLinkingRequest",
        "target_link_uri": launch,
        "label": "Kenloom",
    }
    tool = {
        "domain": urlsplit(origin).netloc,
        "description": DESCRIPTION,
        "target_link_uri": launch,
        "claims": ["iss", "sub", "name", "given_name", "family_name"],
        "messages": [linking],
    }
    if lms.is_canvas:
        linking["placements"] = CANVAS_PLACEMENTS
        tool["https://canvas.instructure.com/lti/privacy_level"] = "name_only"
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "client_name": "Kenloom",
        "initiate_login_uri": origin + reverse("lti-login"),
        "redirect_uris": [launch],
        "jwks_uri": origin + reverse("lti-keys"),
        "scope": " ".join(each for each in SCOPES if each in lms.scopes_supported),
        _TOOL: tool,
    }


def _read(kind: type[Document], reply: Reply) -> Document:
    try:
        return kind.model_validate(reply.json())
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"])) or "JSON object"
        where = reply.url.partition("?")[0]  # Canvas puts its token in the query.
        raise KenloomError(
            tr("{where} answered with no usable {field}.", where=where, field=field)
        ) from None
