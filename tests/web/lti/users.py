"""Someone who comes from the LMS, through Django's test client."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

from django.test import Client

from kenloom.web.outside import learner_at
from kenloom.web.store.models import Account
from tests.web.lti.lms import Click

TOOL = "http://testserver"


def field_in(response, name):
    return unescape(re.search(rf'{name}(?:" value)?="([^"]*)"', response.text)[1])


class User:
    def __init__(self, lms, *, framed=False, keeps_cookies=True, **click):
        self.lms, self.framed, self.click = lms, framed, Click(**click)
        self.keeps_cookies = keeps_cookies
        place = {"Sec-Fetch-Dest": "iframe" if framed else "document"}
        self.client = Client(enforce_csrf_checks=True, headers=place)
        self.learner_id = learner_at(lms.site, self.click.user)

    @property
    def account(self):
        return Account.objects.get(learner_id=self.learner_id)

    def log_in(self):
        """The form with which the LMS sends the browser back."""
        response = self.client.get(self.lms.login_url(self.click))
        onward = field_in(response, "data-onward") if self.framed else response.url
        self.asked = dict(parse_qsl(urlsplit(onward).query))
        proof = {"proof": field_in(response, "data-proof")} if self.framed else {}
        if self.framed and self.keeps_cookies:  # as the page's script does
            self.client.cookies[field_in(response, "data-note")] = proof["proof"]
        return self.lms.authorise(self.asked) | proof

    def come_back(self, form, origin=TOOL):
        return self.client.post("/lti/launch", form, headers={"Origin": origin}, follow=True)

    def launch(self):
        return self.come_back(self.log_in())
