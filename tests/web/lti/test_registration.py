import pytest
from django.test import Client

from kenloom.web.lti.models import Invite, Platform
from kenloom.web.lti.registration import invite
from kenloom.web.lti.services import SCORE
from tests.web.lti.lms import CLAIM, CLIENT, PEER_WARNINGS, TOOL_CONFIGURATION
from tests.web.lti.test_grades import after, launched, work  # noqa: F401
from tests.web.lti.users import TOOL, User
from tests.web.visitors import words

pytestmark = PEER_WARNINGS

PRODUCT = "https://purl.imsglobal.org/spec/lti-platform-configuration"


def invited(lms, site):
    """The address that the LMS opens, once its administrator has pasted Kenloom's."""
    Platform.objects.all().delete()
    pasted = invite([site], "https://kenloom.example").replace("https://kenloom.example", TOOL)
    return lms.registration_url(pasted)


@pytest.fixture
def address(lms):
    return invited(lms, lms.site)


def test_one_pasted_address_leads_to_launches_and_grades(lms, address, work, after):  # noqa: F811
    response = Client().get(address)
    assert f"frame-ancestors {lms.site}" in response["Content-Security-Policy"]
    assert SCORE in lms.sent_to("/register")[0].json["scope"].split()
    work(launched(lms), 0)
    after()
    assert [score["userId"] for score in lms.scores] == ["7"]
    assert User(lms, claims={CLAIM + "deployment_id": "9"}).launch().status_code == 400
    assert "has been used" in words(Client().get(address))
    assert len(lms.sent_to("/register")) == 1


def test_canvas_gets_its_placements_and_makes_deployments_later(lms, address):
    issuer, lms.deployed = "https://canvas.instructure.com", {}
    lms.configuration = {PRODUCT: {"product_family_code": "canvas"}, "issuer": issuer}
    assert Client().get(address).status_code == 200
    tool = lms.sent_to("/register")[0].json[TOOL_CONFIGURATION]
    assert "assignment_selection" in tool["messages"][0]["placements"]
    assert tool["https://canvas.instructure.com/lti/privacy_level"] == "name_only"
    assert Platform.objects.values_list("issuer", "client_id").get() == (issuer, CLIENT)
    lms.get_registration().set_iss(issuer)
    launched(lms, claims={CLAIM + "deployment_id": "made later"})


@pytest.mark.parametrize("fault", ["no invitation", "expired", "another site"])
def test_nothing_is_fetched_for_the_uninvited(lms, address, fault):
    match fault:
        case "no invitation":
            address = address.replace("invitation=", "invitation=x")
        case "expired":
            Invite.objects.update(expires=0)
        case "another site":
            address = invited(lms, lms.site.replace("localhost", "127.0.0.1"))
    assert Client().get(address).status_code == 400
    assert (lms.requests, Platform.objects.count()) == ([], 0)


@pytest.mark.parametrize(
    ("changed", "said"),
    [({"issuer": "urn:another"}, "is not the site"), ({"jwks_uri": None}, "no usable jwks_uri")],
)
def test_a_faulty_configuration_is_explained_and_spends_nothing(lms, address, changed, said):
    lms.configuration = changed
    assert said in words(Client().get(address))
    assert (lms.sent_to("/register"), Platform.objects.count()) == ([], 0)
    lms.configuration = {}
    assert "answered 401" in words(Client().get(address.replace("t0ken", "stale")))
    assert Client().get(address).status_code == 200
