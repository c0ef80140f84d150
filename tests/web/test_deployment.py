import logging
import re
import sys
from http.cookies import SimpleCookie

import pytest
import urllib3
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import Error, connection
from django.test import RequestFactory

from kenloom.errors import KenloomError
from kenloom.web import server
from kenloom.web.accounts.backend import client_network
from kenloom.web.addresses import claimed_address, proxy_networks, public_origin
from kenloom.web.databases import postgresql_at
from kenloom.web.deployment import Deployment
from kenloom.web.outages import is_outage
from kenloom.web.server_log import Discreet
from kenloom.web.setup import require_data
from tests.web.servers import running
from tests.web.visitors import PASSWORD

PUBLIC = "https://learn.example.org"


def submit(address, path, form, client):
    """Fill in a form, with the headers that a TLS proxy on this computer would pass on."""
    headers = {"Host": "learn.example.org", "X-Forwarded-Proto": "https", "X-Forwarded-For": client}
    with urllib3.PoolManager(retries=False) as http:
        page = http.request("GET", address + path, headers=headers)
        token = SimpleCookie(page.headers["Set-Cookie"])["csrftoken"].value
        headers |= {"Origin": PUBLIC, "Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        return http.request("POST", address + path, fields=form, headers=headers)


def test_a_teacher_with_no_course_yet_serves_behind_a_tls_proxy(tmp_path):
    options = ["--data", tmp_path / "data", "--url", PUBLIC, "--log-requests"]
    with running("serve", tmp_path / "algebra", *options) as served:
        assert "no course yet" in served.welcome
        path = served.setup_link.removeprefix(PUBLIC)
        made = submit(served.address, path, {"name": "Emmy", "password": PASSWORD}, "192.0.2.1")
        assert made.status == 302
        assert made.headers["Strict-Transport-Security"].startswith("max-age=")
        for cookie in made.headers.getlist("Set-Cookie"):
            assert "; Secure" in cookie

        def sign_in(name, password, client):
            form = {"username": name, "password": password}
            return submit(served.address, "/sign-in", form, client).status

        # Only the last address is the proxy's word; the guesser made up the one before it.
        guesses = [sign_in("Emmy", "guesswork", f"10.0.0.{n}, 192.0.2.66") for n in range(8)]
        assert guesses == [200] * 7 + [429]
        assert sign_in("Emmy", PASSWORD, "192.0.2.66") == 429
        assert sign_in("Emmy", PASSWORD, "192.0.2.1") == 302
        assert sign_in("Ada", "guesswork", "192.0.2.66") == 200
        log = served.stop()
    assert re.search(r"192\.0\.2\.1 POST /setup/<str:token> 302 [\d.]+ ms", log)
    assert "locked for a name at 192.0.2.66" in log
    for private in (path, PASSWORD, "guesswork", "Emmy", "Traceback"):
        assert private not in log
    assert not [file for file in tmp_path.rglob("*") if file.stat().st_mode & 0o77]


def test_a_near_miss_of_a_course_or_a_data_folder_is_an_error(course_folder, tmp_path, monkeypatch):
    asked = Deployment(courses=[str(course_folder.with_name("smus"))])
    with pytest.raises(KenloomError, match="Did you mean 'sums'"):
        server.run(asked, announce=print)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with pytest.raises(KenloomError, match="no Kenloom data"):
        require_data(tmp_path)


@pytest.mark.parametrize(
    ("given", "counted"),
    [
        ("192.0.2.1:5000", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("[2001:db8:0:1:2:3:4:5]:443", "2001:db8:0:1::"),
        ("unknown", "0.0.0.0"),
    ],
)
def test_a_guesser_gains_nothing_by_a_new_port_or_ipv6_suffix(given, counted):
    assert client_network(RequestFactory().get("/", REMOTE_ADDR=given)) == counted


def test_a_port_is_taken_from_before_its_server_listens(tmp_path):
    with claimed_address("127.0.0.1", 0) as (_, port), pytest.raises(KenloomError, match="in use"):
        server.run(Deployment(port=port, data=str(tmp_path)), announce=pytest.fail)
    with claimed_address("127.0.0.1", port) as again:
        assert again == ("127.0.0.1", port)


def test_addresses_are_tidied_or_refused():
    assert public_origin("HTTPS://Learn.example.org:443/") == PUBLIC
    assert public_origin("http://[::1]:8080") == "http://[::1]:8080"
    for bad in ("learn.example.org", f"{PUBLIC}/kenloom", "https://a:b@c", "https://a:99999"):
        with pytest.raises(KenloomError, match="--url"):
            public_origin(bad)
    with pytest.raises(KenloomError, match="--proxy"):
        proxy_networks(["nginx"])


@pytest.mark.parametrize(
    "url", ["mysql://u:hunter2@h/n", "postgres://u:hunter2/x@h/n", "postgres://u:hunter2@h"]
)
def test_a_bad_database_url_is_refused_without_its_password(url):
    with pytest.raises(KenloomError, match="DATABASE_URL must be like") as refusal:
        postgresql_at(url)
    assert "hunter2" not in str(refusal.value)


def test_the_health_check_takes_any_host(stranger):
    assert stranger.get("/health", headers={"Host": "10.0.0.7"}).json() == {"status": "ok"}


def test_only_a_teacher_may_send_a_large_upload(stranger, ada, teacher, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE, settings.KENLOOM_LARGEST_UPLOAD = 1000, 100_000

    def is_refused(client, size):
        file = SimpleUploadedFile("bank.xml", b"x" * size)
        return client.post("/sign-in", {"file": file}).status_code == 413

    clients = stranger, ada.client, teacher.client
    assert [is_refused(client, 2000) for client in clients] == [True, True, False]
    assert is_refused(teacher.client, 100_000)


def test_a_nul_in_an_address_is_no_server_error(ada):
    assert ada.get(ada.practise("adding") + "%00").status_code in (400, 404)


def test_a_bug_in_a_query_is_not_taken_for_an_outage(db):
    with pytest.raises(Error) as bug, connection.cursor() as cursor:
        cursor.execute("SELECT * FROM nowhere")
    assert not is_outage(bug.value)


def test_a_logged_fault_keeps_its_traceback_but_no_token(rf):
    key = f"kl_{'a' * 12}_{'b' * 48}"
    request = rf.get("/setup/sésame")
    try:
        raise RuntimeError(f"{key} klt_signed eyJhbGc.eyJzdWI.sig")
    except RuntimeError:
        fault = {"exc_info": sys.exc_info(), "request": request, "status_code": 500}
    record = logging.makeLogRecord({"msg": "Internal Server Error: /setup/s\\xe9same", **fault})
    lines = Discreet().format(record).splitlines()
    assert lines[:2] == [
        "Internal Server Error: /setup/<str:token>",
        "Traceback (most recent call last):",
    ]
    assert lines[-1] == f"RuntimeError: kl_{'a' * 12}_[hidden] klt_[hidden] [hidden]"
