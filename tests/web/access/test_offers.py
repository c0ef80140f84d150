"""Every link and button that a role is offered works for that role, and each button acts once."""

import re
import shutil
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from kenloom.web.catalogue import refresh
from kenloom.web.store import classes
from tests.web.access.policies import MEMBERS
from tests.web.access.test_roles import CSRF, school, send_twice  # noqa: F401
from tests.web.editor.forms import fields_in
from tests.web.visitors import PASSWORD

TYPED = {
    **dict.fromkeys(("password", "new_password1", "new_password2"), "a new password"),
    **dict.fromkeys(("title", "name", "names", "work", "response", "prompt"), "Something"),
    **dict.fromkeys(("other", "concepts-concept", "weights-concept"), "times"),
    "targets": "adding",
    **{"old_password": PASSWORD, "sure": "on", "grade-0": "expert", "weights-weight": "1"},
}
# These turn on what was typed or answered, and would be said to anyone.
ABOUT_THE_CONTENT = re.compile(
    "make a circle|first tries|nobody is stuck|has only|option|a course at the address", re.I
)


def kind_of(address):
    """Addresses that differ only in the values of their queries are tried once."""
    parts = urlsplit(address)
    return parts.path, *parse_qs(parts.query, keep_blank_values=True)


def pages_for(client, wanted=lambda address: True):
    """Follow every link, and give each address with the response and its page."""
    seen, waiting = set(), ["/", "/c/sums/"]
    while waiting:
        if (kind := kind_of(address := waiting.pop())) in seen or "/c/other" in address:
            continue
        seen.add(kind)
        response = client.get(address, follow=True)
        address = urljoin(address, [(address,), *response.redirect_chain][-1][0])
        is_page = "html" in response["Content-Type"]
        page = BeautifulSoup(response.text if is_page else "", "html.parser")
        links = (urldefrag(urljoin(address, a["href"])).url for a in page.select("a[href]"))
        waiting += [link for link in links if link.startswith("/") and wanted(link)]
        yield address, response, page


def buttons_on(page, address):
    """Each button's address, and its form as someone would fill it in."""
    for button in page.select("button:not(#preview *, [data-print])"):
        form = page.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        if form.get("method") != "post":
            continue
        fields = fields_in(form) | {"csrfmiddlewaretoken": [CSRF]}
        for name in {field["name"] for field in form.select("input[name], textarea")} & {*TYPED}:
            if not "".join(fields.get(name, ())).strip():
                fields[name] = [TYPED[name]]
        if button.get("name"):
            fields[button["name"]] = [button.get("value", "")]
        yield urljoin(address, button.get("formaction") or form.get("action", "")), fields, button


def with_file(address, fields):
    if "file" not in fields or "/class/" in address:
        return fields
    return fields | {"file": SimpleUploadedFile("bank.gift", b"::Half::Half of 18? {#9}")}


def complaints_in(response):
    said = [m.message for m in response.wsgi_request._messages if m.level_tag == "warning"]
    said += [
        each.text for each in BeautifulSoup(response.text, "html.parser").select("[role=alert]")
    ]
    return said or ([f"status {response.status_code}"] if response.status_code >= 400 else [])


@pytest.mark.parametrize("role", sorted(MEMBERS - {"classmate", "other learner"}))
def test_what_a_role_is_offered_is_accepted_and_acts_once(school, role, tmp_path_factory):  # noqa: F811
    # Neither can be erased by the teacher alone, and one's password cannot be reset.
    for shared in ("other learner", "other teacher"):
        classes.enrol(school.classroom, school.people[shared])
    client, faults, pressed = school.client(role), [], set()
    folder, copy = school.course.folder, tmp_path_factory.mktemp("copy") / "sums"
    shutil.copytree(folder, copy)
    for address, response, page in list(pages_for(client)):
        if response.status_code != 200:
            faults.append(f"{address} gave {response.status_code}")
        for target, fields, button in buttons_on(page, address):
            if (kind := (kind_of(target), button.text, *fields)) in pressed:
                continue
            pressed.add(kind)
            first, written, same = send_twice(
                school,
                client,
                target,
                lambda: with_file(target, fields),  # noqa: B023
            )
            problems = [each for each in complaints_in(first) if not ABOUT_THE_CONTENT.search(each)]
            problems += [f"wrote again to {table}" for table in written - {"store_attempt"}]
            problems += [] if same else ["gave another result"]
            faults += [f"“{button.text}” on {address}: {each}" for each in problems]
            if "/edit" in target:
                shutil.rmtree(folder)
                shutil.copytree(copy, folder)
                refresh()
    assert not faults, "\n".join(faults)
    assert len(pressed) > 10
