"""Every route, link and button, as each role, leaves no English on the page."""

import io
import re
import shutil
from copy import deepcopy
from urllib.parse import urlsplit

import pytest
from openpyxl import load_workbook

from kenloom.web.catalogue import refresh
from tests.web.access.school import ANSWER_KEY, SOLUTION, TAG
from tests.web.access.test_offers import TYPED, buttons_on, kind_of, pages_for, with_file
from tests.web.access.test_roles import CSRF, calls, form_for, school, undone  # noqa: F401
from tests.web.languages.pseudo import PSEUDO, english_in, faults_in, pseudo, pseudo_folder  # noqa: F401

AREAS = {
    "teacher": (r"/c/[^/]+/class\b", ("teacher", "LMS instructor")),
    "editor": (r"/c/[^/]+/(edit|sharing)\b|/courses/new", ("teacher",)),
    "learner": (r"/c/|/$", ("learner", "teacher")),
    "accounts and LTI": (r"/(?!api/|xapi/)", ("stranger", "learner", "teacher")),
}
# What the school's authors and people wrote, what this test types, and the sample course.
CONTENT = {
    *("Sums", "sums", "Other", "other", "Adding", "adding", "Times", "times", "Counting", "Of"),
    *("add", "game", "exam", "Shop", "shop", "Trade", "trade", "Clerk", "clerk", "maths"),
    *("Name it.", "Count.", "Think", "five", "Job", "Sell", "No job", "Homework", "Half"),
    *("Noether", "Gauss", "Sevenbee", "Adaline", "Bodhran", "Cyprian", "Delphine", "Euler"),
    *("Newcomer", "Zed", f"New {TAG}", "a guess", "My class", "Half of 18?", "It is next."),
    *("Measuring shapes", "Area", "Perimeter", "something", "planted", "en"),
    *(*TAG.split(), PSEUDO, TAG, ANSWER_KEY, SOLUTION, *TYPED.values()),
    *("something", "planted", "en", "filter", "Measuring shapes", "Perimeter", "Area"),
}


def area_of(address):
    path = urlsplit(address).path
    return next((area for area, (paths, _) in AREAS.items() if re.match(paths, path)), None)


def faults_of(response, content):
    kind = response.get("Content-Type", "")
    if response.streaming:
        b"".join(response)  # This closes its file.
        return set()
    if "html" in kind:
        return faults_in(response.text, content)
    if "spreadsheet" in kind:
        book = load_workbook(io.BytesIO(response.content))
        cells = [
            *book.sheetnames,
            *(cell for sheet in book for row in sheet.values for cell in row),
        ]
        return {cell for cell in cells if isinstance(cell, str) and english_in(cell, content)}
    lines = response.text.splitlines() if "csv" in kind else ()
    return {line for line in lines if english_in(line, content)}


def responses_in(area, school, client, role):  # noqa: F811
    """Each form is sent, its outcome is shown, and then it is undone."""

    def sent(address, form):
        cookies = deepcopy(client.cookies)
        client.cookies["csrftoken"] = CSRF
        with undone(school.course.folder.parent) as written:
            response = client.post(address, form, follow=True)
        client.cookies = cookies
        if area == "editor" and written:
            shutil.rmtree(school.course.folder)
            shutil.copytree(copy, school.course.folder)
            refresh()
        return response

    copy = shutil.copytree(school.course.folder, school.course.folder.parent / f".{role}")
    pressed = set()
    for address, response, page in list(pages_for(client, lambda to: area_of(to) == area)):
        if area_of(address) == area:
            yield address, response
            for target, fields, button in buttons_on(page, address):
                if (
                    kind := (kind_of(target), button.text, *fields)
                ) not in pressed and target != "/language":
                    pressed.add(kind)
                    yield target, sent(target, with_file(target, fields))
    for method, address, *_ in calls(school, role):
        if area_of(address) == area and method == "GET":
            yield address, client.get(address, follow=True)
        elif area_of(address) == area and method == "POST":
            yield address, sent(address, form_for(school, address))
            yield address, sent(address, {"csrfmiddlewaretoken": CSRF})


@pytest.mark.parametrize("area", AREAS)
def test_no_english_is_left(pseudo, school, area):  # noqa: F811
    content = CONTENT | {word for words in school.private.values() for word in words}
    faults, pages = {}, 0
    for role in AREAS[area][1]:
        client = school.client(role)
        client.defaults |= {"HTTP_ACCEPT_LANGUAGE": pseudo, "HTTP_ACCEPT": "text/html"}
        for address, response in responses_in(area, school, client, role):
            pages += 1
            assert response.status_code != 500, address
            if area_of(response.request["PATH_INFO"]) == area:
                faults |= dict.fromkeys(faults_of(response, content), address)
    assert not faults, "\n".join(f"{address}: {text[:150]}" for text, address in faults.items())
    assert pages > 50
