import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import urllib3

from tests.web.visitors import PASSWORD


def test_two_workers_give_one_form_one_result(site):
    with site.serve("--workers", 2) as server, urllib3.PoolManager(maxsize=8) as http:
        page = http.request("GET", server.setup_link)
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.data.decode())[1]
        form = urlencode({"csrfmiddlewaretoken": token, "name": "Noether", "password": PASSWORD})
        headers = {
            "Cookie": page.headers["Set-Cookie"].partition(";")[0],
            "Content-Type": "application/x-www-form-urlencoded",
        }

        def send(_):
            reply = http.urlopen("POST", server.setup_link, False, body=form, headers=headers)
            return reply.status, reply.headers.get("Location"), reply.headers.get("Set-Cookie")

        with ThreadPoolExecutor(8) as senders:
            replies = set(senders.map(send, range(8)))
    assert [reply[:2] for reply in replies] == [(302, "/c/sums/class")]
