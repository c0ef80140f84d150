from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from threading import Event, Semaphore

import pytest
from django.conf import settings
from django.db import connections

from kenloom.web.turns import SERVED_AT_ONCE, taking_turns
from tests.patience import HANG

CROWD = 5 * SERVED_AT_ONCE


def form(body):
    return {
        "REQUEST_METHOD": "POST",
        "CONTENT_TYPE": "application/x-www-form-urlencoded",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": BytesIO(body),
    }


@pytest.mark.parametrize(
    "arrival",
    [
        lambda: form(b"username=Ada&password=secret"),
        lambda: form(b"new_password1=secret"),
        lambda: {"REQUEST_METHOD": "GET"},
    ],
)
def test_a_crowd_at_the_door_leaves_turns_for_those_who_are_signed_in(arrival):
    arrived, crowd_may_go, used = Semaphore(0), Event(), set()

    def application(environ, _):
        used.add(connections["default"])
        if "crowd" in environ:
            assert crowd_may_go.wait(HANG)
        return [environ.get("wsgi.input", BytesIO()).read()]

    def arrive():
        arrived.release()
        return serve(arrival() | {"crowd": True}, None)

    def ask(environ):
        return threads.submit(serve, environ, None).result(HANG)

    serve, cookie = taking_turns(application), f"{settings.SESSION_COOKIE_NAME}=abc"
    with ThreadPoolExecutor(CROWD + 1) as threads:
        crowd = [threads.submit(arrive) for _ in range(CROWD)]
        assert all(arrived.acquire(timeout=HANG) for _ in crowd)
        assert ask({"REQUEST_METHOD": "GET", "HTTP_COOKIE": cookie}) == [b""]
        assert ask({"REQUEST_METHOD": "GET", "HTTP_AUTHORIZATION": "Bearer k"}) == [b""]
        assert ask(form(b"response=password")) == [b"response=password"]
        assert not any(each.done() for each in crowd)
        crowd_may_go.set()
    sent = arrival().get("wsgi.input", BytesIO()).read()
    assert [each.result() for each in crowd] == [[sent]] * CROWD
    assert len(used) <= SERVED_AT_ONCE


def test_a_request_that_fails_gives_up_its_turn():
    serve = taking_turns(lambda *_: 1 / 0)

    def fail():
        with pytest.raises(ZeroDivisionError):
            serve(form(b"password=secret"), None)

    with ThreadPoolExecutor(1) as thread:
        for _ in range(CROWD):
            thread.submit(fail).result(HANG)
