"""No address on a page, in a header or in an export signs in whoever opens it."""

# ruff: noqa: F811

import re
from html import unescape
from urllib.parse import urlsplit

import pytest
from django.test import Client

from kenloom.web.lti.platforms import moodle_at, register
from tests.web.access.policies import LET_IN
from tests.web.access.test_roles import calls, school, send  # noqa: F401
from tests.web.lti.conftest import any_lms  # noqa: F401
from tests.web.lti.lms import CLIENT, DEPLOYMENT, PEER_WARNINGS, ROLE
from tests.web.lti.users import TOOL, User

pytestmark = PEER_WARNINGS

ADDRESS = re.compile(rf"""(?:{TOOL}|(?:href|action|src|data-\w+)="|': ')(/[^\s"'<>]*)""")
SAME_PAGE = {"Sec-Fetch-Site": "same-origin", "Sec-Fetch-Dest": "iframe"}


def addresses_shown(school, client, role, start=""):
    """Those on every page and export that the role can open, with the pages' own."""
    found = set()
    for method, address, _, rule, wanted in calls(school, role):
        if wanted == LET_IN and not address.startswith(("/api/", "/xapi/", "/sign-out")):
            _, text, _ = send(school, client, method, start + address, rule.body)
            found |= {start + address, *map(unescape, ADDRESS.findall(text))}
    return {each for each in found if not each.startswith("/static/")}


def signing_in(addresses):
    """Those that give a stranger a session or a signed-in page, with or without these headers."""
    return [
        address
        for address in sorted(addresses)
        for headers in ({}, SAME_PAGE | {"Referer": TOOL + address})
        if Client().get(address, headers=headers).wsgi_request.user.is_authenticated
    ]


@pytest.mark.parametrize("role", ["learner", "teacher"])
def test_no_address_opens_an_account(school, role):
    shown = addresses_shown(school, school.client(role), role)
    assert any(each.startswith("/join?code=") for each in shown) == (role == "teacher")
    assert signing_in(shown) == []


def test_nor_does_any_in_an_lms_frame(school, any_lms):
    any_lms.reset(TOOL)
    register(moodle_at(any_lms.site), CLIENT, [DEPLOYMENT], [any_lms.site])
    emmy = User(any_lms, framed=True, roles=[f"{ROLE}#Instructor"], query="?course=sums")
    home = urlsplit(emmy.launch().redirect_chain[-1][0]).path
    school.people["LMS instructor"] = emmy.account
    shown = addresses_shown(school, emmy.client, "LMS instructor", home.partition("/c/sums/")[0])
    assert any("/join?code=" in each for each in shown)
    assert signing_in(shown) == []
