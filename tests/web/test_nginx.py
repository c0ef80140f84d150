"""The nginx set-up in docs/deploying.md, from the page's own text, with real TLS."""

import io
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
import trustme

from tests.patience import wait_until
from tests.web.lti.lms import PEER_WARNINGS, Click, running_lms
from tests.web.people import Person
from tests.web.servers import KENLOOM, running
from tests.web.visitors import PASSWORD

pytestmark = PEER_WARNINGS

GUIDE = Path(__file__).parents[2] / "docs" / "deploying.md"
AROUND = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;
    include kenloom.conf;
}
"""


@contextmanager
def running_nginx(program, folder, port, upstream):
    (site,) = re.findall(r"```nginx\n(.*?)```", GUIDE.read_text("utf-8"), re.S)
    for documented, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/learn.example.org": str(folder),
        "http://127.0.0.1:8000": upstream,
    }.items():
        assert documented in site
        site = site.replace(documented, here)
    (folder / "kenloom.conf").write_text(site)
    (folder / "nginx.conf").write_text(AROUND)
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: nginx.poll() is not None or (folder / "nginx.pid").exists())
            assert nginx.poll() is None
            yield
        finally:
            nginx.terminate()


@pytest.fixture(scope="module")
def site(skip_for_lack_of, tmp_path_factory, course_folder):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or skip_for_lack_of("nginx")
    folder, authority = tmp_path_factory.mktemp("nginx"), trustme.CA()
    certificate, trusted = authority.issue_cert("127.0.0.1"), str(folder / "ca.pem")
    authority.cert_pem.write_to_path(trusted)
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    with socket.create_server(("127.0.0.1", 0)) as held:
        port = held.getsockname()[1]
        url = f"https://127.0.0.1:{port}"
        options = ["--url", url, "--data", folder / "data"]
        with running("serve", course_folder, *options) as server:
            held.close()
            with running_nginx(program, folder, port, server.address):
                Person(url, trusted).send(server.setup_link, {"name": "Emmy", "password": PASSWORD})
                yield SimpleNamespace(url=url, trusted=trusted, options=options)
            assert "Traceback" not in server.stop()


@pytest.fixture
def teacher(site):
    form = {"username": "Emmy", "password": PASSWORD}
    return Person(site.url, site.trusted).send("/sign-in", form)


def test_a_teacher_signs_in_and_gives_out_the_public_address(teacher, site):
    assert f"{site.url}/join" in teacher.open("/c/sums/class/people").words
    assert teacher.response.headers["Strict-Transport-Security"].startswith("max-age=")
    assert {cookie.secure for cookie in teacher.session.cookies} == {True}


def test_a_large_upload_arrives(teacher):
    with ZipFile(bank := io.BytesIO(), "w") as archive:
        archive.writestr("bank.gift", "::peru::Capital of Peru? {=Lima}")
        archive.writestr("film.mp4", Random(0).randbytes(60_000_000))
    teacher.send("/courses/new", files={"file": ("bank.zip", bank.getvalue())})
    assert "Capital of Peru?" in teacher.words


def test_the_api_takes_as_long_an_address_as_it_promises(site):
    reply = Person(site.url, site.trusted).open("/api/v1/openapi.json?" + "x" * 60_000)
    assert reply.response.json()["openapi"]


def test_an_lms_registers_launches_and_gets_a_grade(site, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", site.trusted)  # The LMS fetches Kenloom's keys.
    with running_lms() as lms:
        lms.reset(site.url)
        invite = [*KENLOOM, "lti", "invite", lms.site, *site.options]
        address = subprocess.check_output(invite, text=True, env=os.environ | {"DATABASE_URL": ""})
        Person(site.url, site.trusted).open(lms.registration_url(address.strip()))

        # The LMS's hints come back in a header, which nginx keeps to 4 kB unless told otherwise.
        ada = Person(site.url, site.trusted)
        ada.open(lms.login_url(Click(user="7" * 5000)))
        ada.launch(lms, Click(query="?course=sums&goal=adding"))
        assert ada.response.url.startswith(f"{site.url}/c/sums/assignments/")
        ada.send("/c/sums/practice?concept=adding", {"response": "4321"})
        wait_until(lambda: lms.scores)
        assert lms.scores[0]["userId"] == "7"
