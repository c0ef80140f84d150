"""Someone who uses a real server's pages over HTTP, as a browser with no scripts would."""

from urllib.parse import urljoin

import requests
from bs4 import BeautifulSoup

from tests.patience import HANG


class Person:
    def __init__(self, address, certificate=True):
        self.address, self.session = address, requests.Session()
        self.session.trust_env, self.session.verify = False, certificate
        self.session.headers["Connection"] = "close"

    def open(self, path):
        return self._follow("GET", urljoin(self.address, path))

    def send(self, path, fields=None, files=None):
        """Send the first form that has these fields, with its others as they stand.

        With no path, the form is on the page that is open.
        """
        if path:
            self.open(path)
        wanted = {*(fields or ()), *(files or ())}
        forms = self.page.select("main form[method=post]") or self.page.select("form")
        having = [
            f for f in forms if wanted - {"action"} <= {e["name"] for e in f.select("[name]")}
        ]
        assert having, f"No form has {wanted}: {self.words}"
        address = urljoin(self.response.url, having[0].get("action", ""))
        origin = {"Origin": urljoin(self.response.url, "/").rstrip("/")}
        data = _values_in(having[0]) | (fields or {})
        return self._follow("POST", address, data=data, files=files, headers=origin)

    def launch(self, lms, click):
        self.open(lms.login_url(click))
        return self.send("", {})

    @property
    def words(self):
        return " ".join((self.page.main or self.page).get_text(" ").split())

    def _follow(self, method, address, **request):
        self.response = self.session.request(method, address, timeout=HANG, **request)
        is_page = "html" in self.response.headers.get("Content-Type", "")
        self.page = BeautifulSoup(self.response.text if is_page else "", "html.parser")
        assert self.response.ok, f"{self.response.status_code} at {address}: {self.words}"
        return self


def _values_in(form):
    values = {}
    for field in form.select("input[name], textarea[name], select[name]"):
        if field.find_parent("template") or field.get("type") == "file":
            continue
        if field.name == "textarea":
            value = field.get_text()
        elif field.name == "select":
            option = field.select_one("[selected]") or field.option
            value = option.get("value", option.get_text()) if option else ""
        elif field.get("type") in ("checkbox", "radio") and not field.has_attr("checked"):
            continue
        else:
            value = field.get("value", "on" if field.has_attr("checked") else "")
        values.setdefault(field["name"], []).append(value)
    return values
