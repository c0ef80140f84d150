import re
import time
from copy import deepcopy
from urllib.parse import parse_qsl, urlsplit

import jwt
import pytest
from django.test import Client

from kenloom.errors import KenloomError
from kenloom.web.lti import signing
from kenloom.web.lti.models import Grade, Login, Platform, Visit
from kenloom.web.lti.platforms import canvas_at, moodle_at, register, remove_platform
from kenloom.web.store.logs import open_learner
from kenloom.web.store.models import Account, Classroom
from tests.web.lti.lms import (
    CLAIM,
    CLIENT,
    DEPLOYMENT,
    PEER_WARNINGS,
    ROLE,
    Click,
    key_pair,
    loaded,
    unverified,
)
from tests.web.lti.users import TOOL, User, field_in
from tests.web.visitors import ODD_ID, words

pytestmark = PEER_WARNINGS

TEACHER = {"user": "2", "name": "Emmy Noether", "roles": [f"{ROLE}#Instructor"]}
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"


def refusal(response):
    assert response.status_code == 400
    assert not Account.objects.exists()
    return words(response)


def ancestors(response):
    return re.search("frame-ancestors ([^;]*)", response["Content-Security-Policy"])[1]


def test_a_launch_signs_a_learner_in(lms):
    ada = User(lms)
    assert "Ada Lovelace" in ada.launch().text
    fixed = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post"}
    assert ada.asked.items() >= (fixed | {"prompt": "none", "client_id": CLIENT}).items()
    assert ancestors(ada.client.get("/c/sums/")) == "'none'"
    assert not ada.account.has_usable_password()
    assert "Ada King" in User(lms, name="Ada King").launch().text
    User(lms, user="8", name="Ada King").launch()
    assert Account.objects.count() == 2


def test_an_lms_course_is_a_class_that_only_its_instructors_see(lms):
    emmy, ada = User(lms, **TEACHER), User(lms)
    for user in (ada, User(lms, user="8", name="Bo Elsewhere", context="art"), emmy):
        user.launch()
    seen = words(emmy.client.get("/c/sums/class", follow=True))
    assert ("Ada Lovelace" in seen, "Bo Elsewhere" in seen) == (True, False)
    assert ada.client.get("/c/sums/class", follow=True).status_code == 403
    assert sorted(Classroom.objects.values_list("name", flat=True)) == ["Art", "Maths"]
    User(lms, user="2").launch()
    assert emmy.client.get("/c/sums/class", follow=True).status_code == 403


@pytest.mark.parametrize(
    ("roles", "teaches", "enrolled", "graded"),
    [
        (["Instructor"], True, False, False),
        ([f"{ROLE}/Instructor#TeachingAssistant", f"{ROLE}#Learner"], True, False, False),
        ([f"{ROLE}/Learner#Instructor"], False, True, True),
        (["http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"], *[False] * 3),
        (["Learner", "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"], 0, 0, True),
        ([f"{ROLE}#Mentor", "urn:unheard-of"], False, False, False),
        ([], False, False, False),
    ],
)
def test_roles_are_matched_whole(lms, roles, teaches, enrolled, graded):
    user = User(lms, roles=roles)
    assert user.launch().status_code == 200
    found = user.account.is_teacher, user.account.classes.exists(), Grade.objects.exists()
    assert found == (teaches, enrolled, graded)


@pytest.mark.parametrize(
    ("claims", "said"),
    [
        ({"iss": "https://other.example"}, "issuer"),
        ({"aud": "another"}, "Audience"),
        ({"aud": [CLIENT, "another"]}, "another party"),
        ({"azp": "another"}, "another party"),
        ({"nonce": "stale"}, "nonce"),
        ({"nonce": None}, "nonce"),
        ({"exp": None}, "exp"),
        ({"iat": None}, "iat"),
        ({"iat": []}, "not valid"),
        ({"sub": None}, "anonymous"),
        ({"sub": "x" * 256}, "sub is wrong"),
        ({CLAIM + "version": "1.1"}, "version is wrong"),
        ({CLAIM + "message_type": "LtiOther"}, "message_type is wrong"),
        ({CLAIM + "roles": None}, "roles is missing"),
        ({CLAIM + "resource_link": None}, "resource_link is missing"),
        ({CLAIM + "resource_link": {"title": "x"}}, "resource_link.id is missing"),
        ({CLAIM + "deployment_id": None}, "deployment_id is missing"),
        ({CLAIM + "deployment_id": "<b>9"}, "'<b>9' is not registered"),
        ({CLAIM + "custom": {"course": "sum"}}, "Did you mean 'sums'?"),
    ],
)
def test_a_faulty_launch_is_refused_with_its_cause(lms, claims, said):
    assert said in refusal(User(lms, claims=claims).launch())


def test_clocks_may_differ_by_a_minute(lms):
    now = int(time.time())
    for claims in ({"iat": now + 7200, "exp": now + 7500}, {"exp": now - 90}, {"iat": now - 7200}):
        assert "clock" in refusal(User(lms, claims=claims).launch())
    assert User(lms, claims={"iat": now + 4, "aud": [CLIENT]}).launch().status_code == 200


def test_only_the_platforms_key_signs(lms):
    ada = User(lms)
    form, header = ada.log_in(), {"kid": lms.get_registration().get_kid()}
    claims, other = unverified(form["id_token"]), loaded(key_pair("second")[0])
    for token in (
        jwt.encode(claims, other, "RS256", header),
        jwt.encode(claims, other, "RS256"),
        jwt.encode(claims, None, "none", header),
        jwt.encode(claims, jwt.PyJWK({"kty": "oct", "k": "k" * 44}), "HS256", header),
        "not a token",
    ):
        refusal(ada.come_back(form | {"id_token": token}))
    assert ada.come_back(form).status_code == 200


def test_a_new_platform_key_is_fetched_but_not_on_every_miss(lms):
    for key, status in (("first", 200), ("first", 200), ("second", 200), ("tool", 400)):
        lms.use_key(key)
        assert User(lms).launch().status_code == status
    assert len(lms.sent_to("/mod/lti/certs.php")) == 2


@pytest.mark.parametrize("framed", [False, True])
def test_a_launch_works_once_and_only_in_the_browser_that_began_it(lms, framed):
    ada, other = User(lms, framed=framed), User(lms)
    form = ada.log_in()
    assert "did not begin" in refusal(other.come_back(form | {"proof": ""}))
    posted_by_another_site = other.come_back(form, origin=lms.site)
    assert '<input type="hidden" name="proof">' in posted_by_another_site.text
    assert not Account.objects.exists()
    assert ada.come_back(form).status_code == 200
    assert "used already" in words(ada.come_back(form))
    late = ada.log_in()
    Login.objects.update(expires=time.time())
    assert "expired" in words(ada.come_back(late))


def test_a_login_names_one_registration(lms):
    query = dict(parse_qsl(urlsplit(lms.login_url(Click())).query))
    unnamed = {name: value for name, value in query.items() if name != "client_id"}
    assert Client().post("/lti/login", unnamed).status_code == 302
    register(moodle_at(lms.site), "another", ["1"], [lms.site])
    assert "several" in refusal(Client().post("/lti/login", unnamed))
    assert "login_hint" in refusal(Client().get("/lti/login", query | {"login_hint": ""}))
    unknown = Client().get("/lti/login", query | {"iss": "\0"})
    assert ("kenloom lti add" in refusal(unknown), ancestors(unknown)) == (True, "*")


def test_a_visit_lives_in_one_partitioned_cookie_and_opens_only_to_its_platform(lms):
    register(moodle_at("https://other.example"), CLIENT, ["1"], ["https://other.example"])
    ada = User(lms, framed=True)
    home = ada.launch()
    address = f"/c/sums/assignments/{home.context['assignment'].pk}"
    assert (home.redirect_chain, ancestors(home)) == ([(address, 302)], lms.site)
    [cookie] = [each for name, each in ada.client.cookies.items() if not name.startswith("lti-")]
    assert cookie.OutputString().endswith("HttpOnly; Path=/; SameSite=None; Partitioned; Secure")
    task = ada.client.get("/c/sums/practice?concept=adding", follow=True)
    address, token = task.redirect_chain[-1][0], field_in(task, "csrfmiddlewaretoken")
    assert ada.client.post(address, {"response": "4321"}).status_code == 403

    ada.launch()  # in another tab, which must not spoil this one's form
    ended = ada.client.post("/sign-out", {"csrfmiddlewaretoken": token}, follow=True)
    assert ("has ended" in words(ended), ancestors(ended)) == (True, lms.site)
    assert ada.client.get("/c/sums/").status_code == 403
    assert "Ada Lovelace" in ada.launch().text


@pytest.mark.parametrize("framed", [False, True])
def test_the_next_launch_in_a_browser_ends_the_last_persons_visit(lms, framed):
    ada, bo = User(lms, framed=True), User(lms, framed=framed, user="8", name="Bo")
    ada.launch()
    bo.client.cookies = deepcopy(ada.client.cookies)
    assert '"who">Bo' in bo.launch().text
    assert ada.client.get("/c/sums/").status_code == 403


def test_a_frame_that_keeps_no_cookie_hands_the_launch_to_a_window_once(lms):
    ada = User(lms, framed=True, keeps_cookies=False)
    offer = ada.launch()
    assert not Account.objects.exists()
    form = {name: field_in(offer, name) for name in ("state", "id_token", "proof", "window")}
    window = User(lms)
    home = window.come_back(form)
    assert ("Ada Lovelace" in home.text, ancestors(home)) == (True, "'none'")
    assert "used already" in words(User(lms).come_back(form))


def test_a_visit_ends_when_idle_or_when_its_platform_is_removed(lms):
    ada = User(lms, framed=True)
    ada.launch()
    Visit.objects.update(expires=time.time())
    assert ada.client.get("/c/sums/").status_code == 403
    assert "was not saved" in words(ada.client.post("/c/sums/project"))
    assert ada.client.get("/sign-in", headers={"Sec-Fetch-Dest": "document"}).status_code == 200
    assert ada.launch().status_code == 200
    remove_platform(Platform.objects.get().pk)
    assert ada.client.get("/c/sums/").status_code == 403
    assert ada.account.classes.exists()


def choose(user, **form):
    ticket = field_in(user.launch(), "ticket")
    page = Client().post("/lti/choose", {"ticket": ticket, "course": "sums", **form})
    assert field_in(page, "action") == f"{user.lms.site}/chosen"
    token = field_in(page, "JWT")
    return user.lms.validate_deeplinking_resp({"JWT": token}), unverified(token)


def test_a_deep_link_leads_to_the_chosen_goal(lms, course):
    emmy = User(lms, **TEACHER, deep_link={"extra_data": "opaque ✓"})
    [item], claims = choose(emmy, goal=ODD_ID, graded="on")
    assert item["lineItem"] == {"label": "Sums: Größen <b>", "scoreMaximum": 100}
    assert (claims["iss"], claims["aud"]) == (CLIENT, lms.site)
    assert (claims[CLAIM + "deployment_id"], claims[CLAIM + "version"]) == (DEPLOYMENT, "1.3.0")
    assert claims[DEEP_LINKING + "data"] == "opaque ✓"
    assert claims.keys() >= {"nonce", "iat", "exp"}
    ada = User(lms, query=item["url"].removeprefix(f"{TOOL}/lti/launch"))
    ada.launch()
    ada.launch()
    with open_learner(course, ada.learner_id) as learner:
        assert (learner.goal, len(learner.events)) == ((ODD_ID,), 1)


def test_a_deep_link_respects_the_teacher_and_the_platform(lms):
    emmy = User(lms, **TEACHER, deep_link={})
    [item], claims = choose(emmy)
    assert ("lineItem" in item, DEEP_LINKING + "data" in claims) == (False, False)
    User(lms, query="?" + urlsplit(item["url"]).query).launch()
    assert not Grade.objects.exists()
    assert choose(emmy, cancel="")[0] == []
    assert choose(User(lms, **TEACHER, deep_link={"accept_types": {"image"}}))[0] == []
    assert "staff" in words(User(lms, deep_link={}).launch())
    altered = {"ticket": field_in(emmy.launch(), "ticket") + "x", "course": "sums"}
    assert Client().post("/lti/choose", altered).status_code == 400


def test_an_instructor_is_told_when_there_is_no_course_to_link_to(lms, settings):
    settings.KENLOOM_COURSES = []
    assert "No course has been published" in words(User(lms, **TEACHER, deep_link={}).launch())


def test_a_graded_link_opens_for_its_instructor_on_the_classs_progress(lms):
    User(lms).launch()
    page = User(lms, **TEACHER).launch()
    assert page.redirect_chain[-1][0].startswith("/c/sums/class/assignments/")
    assert "Ada Lovelace" in words(page)


def test_the_last_key_stays_published_through_a_rotation(lms):
    platform = Platform.objects.get()
    tokens = [signing.sign(platform, {})]
    for _ in range(2):
        signing.rotate()
        tokens.append(signing.sign(platform, {}))
    published = Client().get("/lti/keys").json()
    assert [sorted(key) for key in published["keys"]] == [
        ["alg", "e", "kid", "kty", "n", "use"]
    ] * 2
    lms.get_registration().set_tool_key_set(published)
    assert [lms.tool_validate_and_decode(token)["iss"] for token in tokens[1:]] == [CLIENT] * 2


def test_registering(db):
    hosted = canvas_at("https://school.test.instructure.com/")
    assert hosted.issuer == "https://canvas.test.instructure.com"
    assert hosted.token_url == "https://sso.test.canvaslms.com/login/oauth2/token"
    assert canvas_at("https://lms.example").keys_url == "https://lms.example/api/lti/security/jwks"
    for deployment, site in (("1", "https://a.example/moodle"), ("2", "https://B.example")):
        platform = register(hosted, CLIENT, [deployment], [site])
    assert platform.deployments == ["1", "2"]
    assert platform.sites == ["https://a.example", "https://b.example"]
    for site in ("http://lms.example", "https://a.example; script-src *", "lms.example"):
        with pytest.raises(KenloomError, match="https://"):
            register(hosted, CLIENT, ["1"], [site])


def test_class_opens_the_lms_course_that_was_launched_under_its_latest_name(lms):
    emmy = User(lms, **TEACHER)

    def class_after(context, title):
        emmy.click.claims = {CLAIM + "context": {"id": context, "title": title}}
        emmy.launch()
        return emmy.client.get("/c/sums/class").context["teaching"].classroom.name

    launches = [("a", "Maths"), ("b", "Art"), ("a", "Maths 2027")]
    assert [class_after(*each) for each in launches] == ["Maths", "Art", "Maths 2027"]


def test_classmates_of_one_name_can_be_told_apart(lms):
    users = [User(lms, user=user, name="Sam Lee") for user in "7878"]
    for each in users:
        each.launch()
    assert [each.account.name for each in users[:2]] == ["Sam Lee", "Sam Lee (8)"]


def test_a_wrong_client_id_is_explained_in_the_frame(lms):
    response = User(lms, framed=True).client.get("/lti/login", {"iss": lms.site, "client_id": "x"})
    assert "No platform is registered" in words(response)
    assert "frame-ancestors *" in response["Content-Security-Policy"]


def test_addresses_follow_the_given_url_whatever_the_proxy_sends(lms, settings):
    settings.KENLOOM_GIVEN_URL = "https://kenloom.example"
    client = User(lms).client
    onward = client.get(lms.login_url(Click()))
    assert "redirect_uri=https%3A%2F%2Fkenloom.example%2Flti%2Flaunch" in onward.url
    assert all(cookie["secure"] for cookie in onward.cookies.values())
    assert "testserver" not in client.get("/lti/canvas.json").text
