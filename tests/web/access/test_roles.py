"""Every route, by every method, as every role."""

import io
import json
import re
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.urls import URLResolver, get_resolver, resolve

from kenloom.classroom.sheets import SHEETS
from kenloom.web.api.service import api
from kenloom.web.catalogue import refresh
from kenloom.web.lti.models import SigningKey
from kenloom.web.store.learner_cache import learner_cache
from kenloom.web.teacher.assignments import ACTIONS
from kenloom.web.teacher.dashboard import _LISTS
from kenloom.web.teacher.people import _ACTIONS
from tests.web.access.policies import CLASS, LET_IN, ROLES, RULES, SIGN_IN, TEACHERS, C
from tests.web.access.school import ANSWER_KEY, FILES, SOLUTION, TAG, open_school
from tests.web.lti.lms import jwk_of, key_pair

CSRF = "a" * 32
FOR_PROGRAMS = ("/api/", "/xapi/", "/lti/")
# Whose words each role may read, and does on some route. None stands for the answer key.
SEES = {
    "learner": {"learner"},
    "classmate": {"classmate"},
    "other learner": {"other learner"},
    "LMS learner": {"LMS learner"},
    "teacher": {"teacher", "learner", "classmate", None},
    "other teacher": {"other teacher", "other learner", None},
    "LMS instructor": {"LMS learner"},
    "full key": {"learner", "classmate", "other learner", "LMS learner", None},
    "author's key": {"learner", "classmate", "other learner", "LMS learner", None},
    "own token": {"learner"},
}
# Opening a question or a page is noted, and the dashboard keeps its summaries. Nothing else is.
NOTED_ON_GET = {
    C + "practice": {"store_attempt"},
    C + "placement/next": {"store_attempt"},
    C + "pages/{page_id}": {"store_log", "store_loggedevent"},
}
CACHES = {"store_snapshot", "store_keptprogress", "django_session"}
# A form is noted before anyone asks who sent it. A repeated answer only touches its attempt.
NOTED_ON_POST = {"store_sentform"}
NOTED_ON_REPEAT = {C + "practice/{attempt_id}": {"store_attempt"}}


def routes_in(patterns, prefix=""):
    """Each route as the OpenAPI document would write it."""
    for each in patterns:
        text = re.sub(r"\(\?P<(\w+)>.*\)|<(?:\w+:)?(\w+)>", r"{\1\2}", str(each.pattern))
        route = prefix + re.sub(r"\^|/\?|\$|\\Z", "", text)
        yield from routes_in(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def test_every_route_and_operation_has_a_policy():
    assert set(routes_in(get_resolver().url_patterns)) == set(RULES)
    for path, operations in api.get_openapi_schema()["paths"].items():
        declared = {method.lower() for rule in RULES[path[1:]] for method in rule.methods}
        assert declared == set(operations), path


@pytest.fixture
def school(settings, db, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    settings.KENLOOM_COURSES = [str(tmp_path / "sums"), str(tmp_path / "other")]
    settings.KENLOOM_DATA = tmp_path / "data"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    learner_cache.clear()
    SigningKey.objects.create(generation=1, kid="ready-made", jwk=jwk_of(key_pair("tool")[0]))
    return open_school(refresh()["sums"])


def calls(school, role):
    """Every method and address, with its route and rule, and what the role should get."""
    for route, rules in RULES.items():
        declared = {method: rule for rule in rules for method in rule.methods}
        for method, rule in ({"GET": rules[0], "POST": rules[0]} | declared).items():
            outcomes = {school.classroom.pk: rule.policy[role]}
            if role in TEACHERS - {"teacher"} and "{of}" in rule.query and method == "GET":
                own = school.people[role].classes_taught.get().pk
                outcomes[own] = 404 if "{number}" in route else LET_IN
            for classroom, wanted in outcomes.items():
                wanted = wanted if method in declared or wanted == SIGN_IN else 405
                for address in addresses(school, route, rule.query, classroom):
                    resolve(address.partition("?")[0])  # A 404 must come from the view.
                    yield method, address, route, rule, wanted


def addresses(school, route, query, classroom):
    """The route with real ids in it: once, or once for each thing that its last part can name."""
    ids = school.ids | {
        "course": "sums",
        "course_id": "sums",
        "of": classroom,
        "page_id": "adding",
        "item": "new",
        "place": 1,
        "concept": "new",
        "name": "swagger-ui-init.js" if "docs" in route else "dot.svg",
        "token": settings.KENLOOM_SETUP_TOKEN,
        "signature": "0" * 32,
    }
    if "/test/" in route:
        ids["attempt_id"] = ids["trial_id"]
    slot, values = {
        CLASS + "/list/{kind}": ("kind", _LISTS),
        CLASS + "/people/{action}": ("action", _ACTIONS),
        CLASS + "/assignments/{assignment_id}/{action}": ("action", ACTIONS.keys() - {"copy"}),
        CLASS + "/export/{name}.csv": ("name", SHEETS),
    }.get(route, ("", [""]))
    return [f"/{route}?{query}".format_map(ids | {slot: value}) for value in values]


def form_for(school, address, csrf=CSRF):
    """Enough to make any page's POST take effect, if it is let through."""
    picture = SimpleUploadedFile("dot.svg", FILES["sums/media/dot.svg"].encode())
    return {
        **{"grade-0": "expert", "sure": "on", "share": "on", "navigation": "guided"},
        **{"name": "trade", "names": "Zed", "password": "a new password", "title": f"New {TAG}"},
        **{"response": "a guess", "turn": "0", "teacher": school.people["teacher"].pk},
        **{"action": "describe", "csrfmiddlewaretoken": csrf, "seen": school.ids["seen"]},
        **({"file": picture} if "picture" in address else {}),
    }


@contextmanager
def undone(folder):
    """Gives the tables and files that the block writes to, and then puts the tables back."""
    written = set()

    def watch(execute, sql, *more):
        written.update(re.findall(r'^\s*(?:INSERT.*? INTO|UPDATE|DELETE FROM) "?(\w+)', sql))
        return execute(sql, *more)

    def files():
        return {(file.name, file.stat().st_mtime_ns) for file in folder.rglob("*.*")}

    before = files()
    with transaction.atomic(), connection.execute_wrapper(watch):
        yield written
        transaction.set_rollback(True)
    written.update(name for name, _ in files() ^ before)
    if written:
        learner_cache.clear()


def send(school, client, method, address, body, *, csrf=CSRF):
    cookies = deepcopy(client.cookies)
    client.cookies["csrftoken"], headers = CSRF, {"X-CSRFToken": csrf}
    with undone(school.course.folder.parent) as written:
        if method == "POST" and body is None:
            response = client.post(address, form_for(school, address, csrf))
        else:
            content = "" if body is None or method == "GET" else json.dumps(body)
            response = client.generic(method, address, content, "application/json", headers=headers)
        content = b"".join(response) if response.streaming else response.content
    client.cookies = cookies
    if content.startswith(b"PK"):
        with ZipFile(io.BytesIO(content)) as workbook:
            content = b"".join(map(workbook.read, workbook.namelist()))
    return (
        response,
        f"{content.decode()} {dict(response.headers)} {response.cookies}",
        written - NOTED_ON_POST,
    )


def send_twice(school, client, address, fill_in):
    """As in a double click. Gives the first reply, what the repeat wrote, and if the two agree."""
    cookies, folder = deepcopy(client.cookies), school.course.folder.parent

    def click():
        client.cookies = deepcopy(cookies)
        client.cookies["csrftoken"] = CSRF
        return client.post(address, fill_in())

    def result(response):
        page = re.sub(rb'name="csrfmiddlewaretoken" value="\w+"', b"", b"".join(response))
        return response.status_code, response.get("Location"), page

    with undone(folder):
        first = click()
        with undone(folder) as written:
            second = click()
    client.cookies = cookies
    return first, written - NOTED_ON_POST, result(first) == result(second)


def outcome_of(response, rule):
    if response.get("Location", "").startswith("/sign-in?next="):
        return SIGN_IN
    return LET_IN if response.status_code in rule.status else response.status_code


@pytest.mark.parametrize("role", sorted(ROLES))
def test_a_role_reaches_and_reads_only_what_is_its_own(school, role):
    client, faults, seen = school.client(role), [], set()
    private = school.private | {None: [ANSWER_KEY, SOLUTION]}
    for method, address, route, rule, wanted in calls(school, role):
        response, text, written = send(school, client, method, address, rule.body)
        got = outcome_of(response, rule)
        read = {who for who, words in private.items() if any(word in text for word in words)}
        seen |= read
        if wanted == LET_IN:
            written -= CACHES | NOTED_ON_GET.get(route, set()) if method == "GET" else written
        problems = {
            f"gave {got}, not {wanted}": got != wanted,
            f"showed the words of {read}": read - SEES.get(role, set()),
            f"wrote to {written}": written,
            "made markup of text": TAG in text and "html" in response["Content-Type"],
        }
        if wanted == LET_IN and method == "POST" and not address.startswith(FOR_PROGRAMS):
            forged, _, written = send(school, client, method, address, None, csrf="b" * 32)
            problems["took a forged form"] = forged.status_code != 403 or written
            fill_in = partial(form_for, school, address)
            _, written, same = send_twice(school, client, address, fill_in)
            written -= NOTED_ON_REPEAT.get(route, set())
            problems[f"sent twice, wrote to {written}"] = written
            problems["sent twice, gave another result"] = not same
        faults += [f"{method} {address} {what}" for what, so in problems.items() if so]
    assert not faults, "\n".join(faults)
    assert seen == SEES.get(role, set())


def test_a_form_sent_signed_out_leads_back_to_its_page(school):
    client, page = school.client("stranger"), "http://testserver/c/sums/me"
    client.defaults["HTTP_REFERER"] = page
    posts = [c[1] for c in calls(school, "stranger") if c[0] == "POST" and c[-1] == SIGN_IN]
    for address in posts:
        response, _, written = send(school, client, "POST", address, None)
        assert (unquote(response["Location"]), written) == (f"/sign-in?next={page}", set()), address
    assert len(posts) > 50


def test_a_buttons_address_explains_itself_when_opened(school):
    client = school.client("teacher")
    refused = [c[1] for c in calls(school, "teacher") if c[0] == "GET" and c[-1] == 405]
    for address in (each for each in refused if not each.startswith(FOR_PROGRAMS)):
        response = client.get(address, headers={"Accept": "text/html"})
        assert (response.status_code, "Nothing was changed" in response.text) == (405, True)
    assert len(refused) > 10
