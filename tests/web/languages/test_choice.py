"""Whose language a page is in."""

import json
import re

import pytest
from django.http import StreamingHttpResponse
from django.test import Client

from kenloom.language import number_text, tr
from kenloom.web.accounts.language import in_readers_language
from kenloom.web.store import accounts, classes
from kenloom.web.store.message_json import MessageDecoder, MessageEncoder
from tests.web.languages.pseudo import in_pseudo, pseudo, pseudo_folder  # noqa: F401
from tests.web.visitors import PASSWORD, Visitor, answer, words


def language_of(client, address="/c/sums/", browser=""):
    response = client.get(address, headers={"Accept-Language": browser})
    assert re.search(r'<html lang="(\w+)"', response.text)[1] == response["Content-Language"]
    assert "Accept-Language" in response["Vary"]
    return response["Content-Language"]


def choose(client, code, back="/c/sums/"):
    return client.post("/language", {"language": code, "next": back})


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("es-MX,en;q=0.5", "es"),
        ("fr, en;q=0.4, de;q=0.8", "de"),
        ("en-GB,de;q=0.9", "en"),
        ("de;q=0, *", "en"),
        ("not a header;;", "en"),
    ],
)
def test_a_browser_gets_the_first_language_that_kenloom_has(stranger, header, code):
    assert language_of(stranger, "/sign-in", header) == code


def test_the_person_comes_before_the_class_and_the_class_before_the_browser(
    ada, classroom, teacher
):
    assert language_of(ada.client, browser="es") == "es"
    classes.change_settings(classroom, classroom.name, "de")
    assert language_of(ada.client, browser="es") == "de"
    assert language_of(teacher.client, browser="es") == "es"
    assert choose(ada.client, "en")["Location"] == "/c/sums/"
    assert language_of(ada.client, browser="es") == "en"
    assert language_of(Visitor(ada.account, ada.course).client, browser="es") == "en"
    choose(ada.client, "")
    assert language_of(ada.client, browser="es") == "de"


def test_a_choice_before_signing_in_stays_with_the_person_and_not_the_computer(ada, stranger):
    choose(stranger, "de")
    assert language_of(stranger, "/sign-in", "es") == "de"
    stranger.post("/sign-in", {"username": "Ada", "password": PASSWORD})
    assert language_of(ada.client) == "de"
    stranger.post("/sign-out")
    assert language_of(stranger, "/sign-in", "es") == "es"


def test_only_a_known_language_and_a_page_of_ours_are_taken(ada):
    assert choose(ada.client, "xx").status_code == 400
    for elsewhere in ("https://example.org/", "//example.org", "/\\example.org", "sign-out"):
        assert choose(ada.client, "de", elsewhere)["Location"] == "/"


def test_the_api_goes_by_its_header_alone(ada):
    choose(ada.client, "de")
    response = ada.client.get("/api/v1/courses", headers={"Accept-Language": "es"})
    assert response["Content-Language"] == "es"


def test_a_courses_passages_follow_the_choice(ada):
    choose(ada.client, "de")
    assert ada.get("me").context["profile"].language == "de"


def test_only_a_translated_page_says_who_wrote_it(pseudo, ada):  # noqa: F811
    note = "This translation was written by a language model."
    english = ada.get().text
    assert (note in english, ">Deutsch<" in english, ">Español<" in english) == (False, True, True)
    choose(ada.client, pseudo)
    assert in_pseudo(note) in ada.get().text


def test_two_people_on_one_worker_each_read_their_own(pseudo, ada, classroom, course):  # noqa: F811
    bea = Visitor(accounts.join_class(classroom, "Bea", PASSWORD), course)
    answer(course, ada.account, "add", [1, 0])
    choose(bea.client, pseudo)
    bea.get("map")
    paths = ("", "map", "concept?id=adding", "goal", "projects")
    before = [words(ada.get(path)) for path in paths]
    assert all(in_pseudo("Skip to the content") in bea.get(path).text for path in paths)
    assert [words(ada.get(path)) for path in paths] == before
    assert not re.search("[α-ω]", "".join(before))
    choose(ada.client, pseudo)  # Her learner is in the worker's cache, with its reasons.
    assert "Ready" not in "".join(words(ada.get(path)) for path in paths)


def test_an_open_question_follows_a_change_of_language(pseudo, ada):  # noqa: F811
    task = ada.practise("times")
    english = ada.post(task, {"turn": 0, "response": "3x +"}).context
    said = str(english["attempt"].work["reason"]), str(english["question"].work["message"])
    assert all(said)
    choose(ada.client, pseudo)
    assert not any(text in words(ada.get(task)) for text in said)
    choose(ada.client, "en")
    assert all(text in words(ada.get(task)) for text in said)


@pytest.mark.parametrize("value", ["a\0b", float("nan")])
def test_a_value_that_a_database_refuses_is_stored_as_text(value):
    text = json.dumps([message := tr("Not {x!r}", x=value)], cls=MessageEncoder)
    assert json.loads(text) == json.loads(text, cls=MessageDecoder) == [message]


def test_a_stream_is_written_in_the_readers_language(rf, course):
    stream = (str(number_text(number)) for number in (0.5, 1.5))
    request = rf.get("/api/", headers={"Accept-Language": "de"})
    response = in_readers_language(lambda _: StreamingHttpResponse(stream))(request)
    assert list(response) == [b"0,5", b"1,5"]


def test_djangos_own_errors_follow_too(course):
    page = Client().post("/join", {"code": ""}, headers={"Accept-Language": "es"})
    assert "Este campo es obligatorio." in page.text
