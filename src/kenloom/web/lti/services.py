"""A platform's gradebook, by the Assignment and Grade Services."""

import json
import re
import time
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode, urljoin, urlsplit

from kenloom.classroom.marks import FULL_MARKS
from kenloom.web.lti.messages import AGS, CLAIM
from kenloom.web.lti.models import Link
from kenloom.web.lti.signing import sign
from kenloom.web.outside import Reply, ServiceError, call, origin_of, with_query
from kenloom.web.store.models import new_id

SCORE = AGS + "scope/score"
LINE_ITEM = AGS + "scope/lineitem"
READ_LINE_ITEM = LINE_ITEM + ".readonly"
MAX_PAGES = 20
_MEDIA = "application/vnd.ims.lis."

# By token URL, client id, deployment and scope: a token, and when to stop using it.
_tokens: dict[tuple[str, str, str, str], tuple[str, float]] = {}


def post_score(
    link: Link, user: str, score: float | None, stamp: float, *, finished: bool, submits: bool
) -> None:
    """A score of None clears the grade."""
    unmarked = "PendingManual" if finished else "NotReady"
    body: dict[str, Any] = {
        "userId": user,
        "timestamp": datetime.fromtimestamp(stamp, UTC).isoformat(timespec="milliseconds"),
        "activityProgress": "Completed" if finished else "InProgress",
        "gradingProgress": unmarked if score is None else "FullyGraded",
        # A Canvas module can require a submission, but each one uses up an attempt.
        "https://canvas.instructure.com/lti/submission": {"new_submission": submits},
    }
    if score is not None:
        body |= {"scoreGiven": score, "scoreMaximum": FULL_MARKS}
    parts = urlsplit(link.line_item)
    url = parts._replace(path=parts.path.rstrip("/") + "/scores").geturl()
    _call(link, SCORE, "POST", url, {"Content-Type": f"{_MEDIA}v1.score+json"}, body)


def find_line_item(link: Link) -> str:
    """The address of the link's column, or blank. Whether it has one is the teacher's choice."""
    scope = next((each for each in (LINE_ITEM, READ_LINE_ITEM) if each in link.scopes), None)
    return (scope and link.line_items and _search(link, scope)) or ""


def _search(link: Link, scope: str) -> str | None:
    url = with_query(link.line_items, resource_link_id=link.link_id)
    for _ in range(MAX_PAGES):
        reply = _call(link, scope, "GET", url, {"Accept": f"{_MEDIA}v2.lineitemcontainer+json"})
        if not isinstance(columns := reply.json(), list):
            raise ServiceError(f"{url} did not answer with a list of line items.")
        for column in columns:
            if isinstance(column, dict) and str(column.get("resourceLinkId")) == link.link_id:
                return _id_of(column)
        onward = re.search(r'<([^>]+)>[^,]*\brel="?next\b', reply.headers.get("Link", ""))
        if not onward:
            return None
        url = urljoin(url, onward[1])
        if origin_of(url) != origin_of(link.line_items):
            raise ServiceError(f"The next page of line items is on another site: {url}.")
    raise ServiceError(f"{link.line_items} has over {MAX_PAGES} pages of line items.")


def _id_of(column: object) -> str:
    found = column.get("id") if isinstance(column, dict) else None
    if not (isinstance(found, str) and found and found.isprintable()):
        raise ServiceError("The platform gave a line item with no id.")
    return found


def _call(
    link: Link, scope: str, method: str, url: str, headers: dict[str, str], body: object = None
) -> Reply:
    key = link.platform.token_url, link.platform.client_id, link.deployment, scope
    if key not in _tokens or _tokens[key][1] < time.time():
        _tokens[key] = _new_token(link, scope)
    headers = {**headers, "Authorization": f"Bearer {_tokens[key][0]}"}
    try:
        return call(method, url, headers, None if body is None else json.dumps(body))
    except ServiceError as error:
        if error.status == 401:
            _tokens.pop(key, None)
        raise


def _new_token(link: Link, scope: str) -> tuple[str, float]:
    platform = link.platform
    claims = {
        "sub": platform.client_id,
        "aud": platform.audience or platform.token_url,
        "jti": new_id(),
        CLAIM + "deployment_id": link.deployment,
    }
    form = {
        "grant_type": "client_credentials",
        "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        "client_assertion": sign(platform, claims),
        "scope": scope,
    }
    media = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
    try:
        granted = call("POST", platform.token_url, media, urlencode(form)).json()
        token, seconds = granted["access_token"], float(granted.get("expires_in", 3600))
        if not re.fullmatch(r"[!-~]+", token):
            raise ValueError
    except ServiceError as error:
        # With no status, it counts against the whole platform and not against one grade.
        raise ServiceError(str(error)) from error
    except (KeyError, TypeError, ValueError):
        raise ServiceError(f"{platform.token_url} did not answer with a token.") from None
    return token, time.time() + 0.9 * seconds
