"""Every route, link and button leads to a page in which axe-core finds no fault."""

import pytest

from tests.web.access.test_roles import school  # noqa: F401
from tests.web.accessibility.checker import check  # noqa: F401
from tests.web.languages.test_walk import AREAS, responses_in
from tests.web.lti.conftest import any_lms, lms  # noqa: F401
from tests.web.lti.lms import PEER_WARNINGS
from tests.web.lti.test_launch import TEACHER
from tests.web.lti.users import User

# ruff: noqa: F811


@pytest.mark.parametrize("area", AREAS)
def test_every_page_is_accessible(school, check, area):
    responses = []
    for role in AREAS[area][1]:
        client = school.client(role)
        client.defaults["HTTP_ACCEPT"] = "text/html"
        for _, response in responses_in(area, school, client, role):
            if response.streaming:
                b"".join(response)  # This closes its file.
            else:
                responses.append(response)
    check(responses)


@PEER_WARNINGS
def test_the_pages_of_a_launch_are_accessible(lms, check):
    framed = User(lms, framed=True)
    choosing = User(lms, **TEACHER, deep_link={}).launch()
    check([framed.client.get(lms.login_url(framed.click)), framed.launch(), choosing])
