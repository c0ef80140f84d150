"""Two teachers edit at once, through a real server with several workers."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from bs4 import BeautifulSoup

from kenloom.authoring.versions import all_versions
from kenloom.course import load_course
from tests.patience import HANG
from tests.web.editor.forms import fields_in, form_on
from tests.web.store.sites import Site
from tests.web.visitors import PASSWORD

ROUNDS = 5


class Browser:
    def __init__(self, server):
        self.session, self.address = requests.Session(), server.address

    def open(self, path, selector="main form"):
        return form_on(self.session.get(self.address + path, timeout=HANG), selector)

    def send(self, path, form):
        return self.session.post(self.address + path, form, timeout=HANG)

    def sign_up(self, link, name):
        path = link.removeprefix(self.address)
        form = self.open(path, "form")
        typed = {field: PASSWORD for field in form if "password" in field}
        assert self.send(path, form | typed | {"name": name}).ok


@pytest.fixture
def site(cluster, course_folder, tmp_path):
    folder = shutil.copytree(course_folder, tmp_path / "sums")
    site = Site(folder, tmp_path / "data", cluster.new_database())
    with site.http:
        yield site


def test_no_edit_is_lost_and_the_marks_follow_the_key_that_won(site):
    with site.serve("--workers", "3") as server, ThreadPoolExecutor(2) as pool:
        emmy, carl = teachers = Browser(server), Browser(server)
        emmy.sign_up(server.setup_link, "Emmy")
        carl.sign_up(invitation_from(emmy), "Carl")
        for n in (0, 1):
            site.call(
                server, "POST", f"pupil{n}/responses", {"item": "add", "response": f"{n}{ROUNDS}"}
            )

        def edit(n, form, turn):
            key = {f: [f"{n}{turn}" if v == answer else v for v in vs] for f, vs in form.items()}
            saved = teachers[n].send(path, key | {"action": "save"})
            adding = teachers[n].open("/c/sums/edit", "form.adding") | {"title": f"By {n} {turn}"}
            assert teachers[n].send("/c/sums/edit", adding).ok
            return saved.status_code

        path, answer, winners = "/c/sums/edit/item?id=add", "4321", []
        for turn in range(1, ROUNDS + 1):
            forms = [teacher.open(path, "#editing") for teacher in teachers]
            statuses = list(pool.map(edit, (0, 1), forms, (turn, turn)))
            assert sorted(statuses) == [200, 409]
            winners.append(statuses.index(200))
            answer = f"{winners[-1]}{turn}"
        events = [site.call(server, "GET", f"pupil{n}/events").json()["items"] for n in (0, 1)]
        for teacher in teachers:
            teacher.session.close()
        assert "Traceback" not in (logged := server.stop()), logged

    course, versions = load_course(site.course), list(all_versions(site.course))[::-1]
    assert (course.items["add"].key.answer, len(course.concepts)) == (answer, 4 + 2 * ROUNDS)
    assert [version.number for version in versions] == list(range(1, 2 + 3 * ROUNDS))
    rekeying = [version.by for version in versions[1:] if version.changes[0].rekeyed]
    assert rekeying == [("Emmy", "Carl")[n] for n in winners]
    assert [own[-1]["score"] for own in events] == [winners[-1] == n for n in (0, 1)]


def invitation_from(teacher):
    page = teacher.session.get(f"{teacher.address}/c/sums/class/people", timeout=HANG)
    form = BeautifulSoup(page.text, "html.parser").select_one("form[action*=invite]")
    return re.search(r"/welcome/[\w-]+", teacher.send(form["action"], fields_in(form)).text)[0]
