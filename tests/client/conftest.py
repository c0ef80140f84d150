"""One real server for all of these tests."""

import json
import subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import pytest
import urllib3

from kenloom.client import Client
from tests.web.api.callers import write_course
from tests.web.browsers import browser  # noqa: F401
from tests.web.servers import KENLOOM, running

GAME = Path(__file__).parents[2] / "examples" / "game"


class Service(NamedTuple):
    url: str
    key: str
    data: Path
    course: Path
    author: str


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("service")
    course, data = write_course(folder), folder / "data"
    key, author = (
        subprocess.check_output([*KENLOOM, "key", "create", "--data", data, *more], text=True)
        for more in ([], ["--author"])
    )
    (wide := folder / "wide").mkdir()
    items = {f"c{n}": {"concepts": f"c{n}"} for n in range(120)}
    (wide / "course.yaml").write_text(json.dumps({"concepts": list(items), "items": items}))
    courses = course, GAME / "bubbles", "arithmetic", wide
    with running("serve", *courses, "--data", data) as server:
        yield Service(server.address, key.removesuffix("\n"), data, course, author.strip())
        assert "Traceback" not in (logged := server.stop()), logged


@pytest.fixture
def kenloom(service):
    with Client(service.url, service.key) as client:
        yield client


@pytest.fixture
def lossy(service):
    """The address of a proxy that loses its first reply and botches its second, both too late."""
    seen = []

    class Proxy(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            url, headers = service.url + self.path, dict(self.headers)
            seen.append(reply := urllib3.request("POST", url, body=body, headers=headers))
            if len(seen) > 1:
                self.send_response(502 if len(seen) == 2 else reply.status)
                self.end_headers()
                self.wfile.write(reply.data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        Thread(target=proxy.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()
    assert [reply.json()["added"] for reply in seen] == [1, 0, 0]
