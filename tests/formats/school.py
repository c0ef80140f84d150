"""What making a stored school and opening it have in common."""

from urllib.parse import urljoin

import requests

from tests.patience import HANG
from tests.web.lti.lms import ROLE, Click

PASSWORD = "a fixture's password"
ISSUER = "https://lms.example"
XAPI = "/xapi/statements"
_TIMES = {"query": "?course=arithmetic&goal=multiplication"}
LAUNCHES = {
    "Dr Hopper": _TIMES | {"roles": [f"{ROLE}#Instructor"]},
    "Eve": _TIMES,
    "Flo": _TIMES,
    "Gus": {"query": "?course=fractions", "link": "link-2", "column": "/cols/32?kind=6"},
    "Hal": {"query": "?course=capitals&graded=no", "link": "link-3", "roles": [f"{ROLE}#Mentor"]},
}


def click_of(name):
    return Click(user=name, name=name, **LAUNCHES[name])


class Application:
    def __init__(self, address, key):
        self.courses = f"{address}/api/v1/courses/"
        self.headers = {"Authorization": f"Bearer {key}", "X-Experience-API-Version": "1.0.3"}

    def call(self, method, path, body=None):
        address = urljoin(self.courses, path)
        return requests.request(method, address, json=body, headers=self.headers, timeout=HANG)

    def get(self, path):
        reply = self.call("GET", path)
        assert reply.ok, reply.text
        return reply.json()

    def post(self, path, body):
        reply = self.call("POST", path, body)
        assert reply.ok, reply.text
