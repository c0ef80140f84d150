"""Messages, against a small German catalogue that is written here."""

import copy
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from threading import Barrier

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from kenloom import language
from kenloom.errors import KenloomError
from kenloom.language import (
    ago_text,
    date_text,
    language_name,
    languages,
    listed,
    number_text,
    sentences,
    tr,
    tr_as,
    tr_plural,
    use_language,
)

GERMAN = {
    "Next is {title}.": "{title} kommt als Nächstes.",
    ("{count:,} day", "{count:,} days"): ("{count:,} Tag", "{count:,} Tage"),
    ("{count:,} more", "{count:,} more"): ("{count:,} weiteres", "{count:,} weitere"),
    "{others} and {last}": "{others} und {last}",
    "Open": "Offen",
}


@pytest.fixture(autouse=True)
def _german(tmp_path, monkeypatch):
    catalogue = Catalog("de")
    for english, german in GERMAN.items():
        catalogue.add(english, german)
    catalogue.add("Open", "Öffnen", context="verb")
    (tmp_path / "de.po").touch()
    (folder := tmp_path / "de" / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "django.mo").open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    for cached in (caches := (languages, language._catalogue)):
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def in_both(message):
    with use_language("de"):
        german = str(message)
    return str(message), german


@pytest.mark.parametrize(
    ("make", "english", "german"),
    [
        (lambda: tr("Next is {title}.", title="{x}"), "Next is {x}.", "{x} kommt als Nächstes."),
        (
            lambda: tr("Next is {title}.", title=tr("Open")),
            "Next is Open.",
            "Offen kommt als Nächstes.",
        ),
        (lambda: tr_as("verb", "Open"), "Open", "Öffnen"),
        (lambda: tr_plural("{count:,} day", "{count:,} days", 1), "1 day", "1 Tag"),
        (lambda: tr_plural("{count:,} day", "{count:,} days", 1200), "1,200 days", "1.200 Tage"),
        (lambda: tr("Not in the catalogue"), "Not in the catalogue", "Not in the catalogue"),
        (lambda: sentences(tr("Open"), "", "x"), "Open x", "Offen x"),
        (lambda: listed([]), "", ""),
        (lambda: listed("abc"), "a, b and c", "a, b und c"),
        (lambda: listed("abcde", 2), "a, b and 3 more", "a, b und 3 weitere"),
        (lambda: number_text(1234.5), "1,234.5", "1.234,5"),
        (lambda: number_text(0.256, ".1%"), "25.6%", "25,6\N{NO-BREAK SPACE}%"),
        (lambda: date_text(date(2027, 3, 5), "yMMMMd"), "5 March 2027", "5. März 2027"),
        (lambda: ago_text(timedelta(days=3)), "3 days ago", "vor 3 Tagen"),
    ],
)
def test_a_message_is_in_its_readers_language_whoever_made_it(make, english, german):
    with use_language("de"):
        made_in_german = make()
    assert in_both(make()) == in_both(made_in_german) == (english, german)
    assert made_in_german == english


def test_what_is_stored_or_sent_as_it_is_stays_english():
    with use_language("de"):
        message = tr("Open")
        assert (f"{message}", str(KenloomError(message))) == ("Offen", "Offen")
        assert json.dumps(message) == '"Open"'
        assert str(pickle.loads(pickle.dumps(message))) == "Open"
        assert str(copy.deepcopy(message)) == "Offen"


def test_a_language_with_no_catalogue_is_english():
    assert languages() == ("en", "de")
    with use_language("fr"):
        assert str(number_text(0.5)) == "0.5"


def test_threads_do_not_share_a_language():
    message, together = tr("Open"), Barrier(2)

    def read(code):
        with use_language(code):
            together.wait()
            text = str(message)
            together.wait()
        return text

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(read, ["de", "en"])) == ["Offen", "Open"]


def test_languages_are_named_in_themselves():
    assert [language_name(code) for code in ("en", "de", "es")] == ["English", "Deutsch", "Español"]
