"""A language in which every message is spelt in Greek letters, so that any Latin ones stand out.

It goes by Greek's code, which gives it Django's and Babel's Greek too, and a decimal comma.
"""

import re
import shutil
from string import ascii_letters

import pytest
from babel.messages.mofile import write_mo
from bs4 import BeautifulSoup

from kenloom import language
from tools.catalogues import source_messages

PSEUDO = "el"
_LOWER = "αβψδεφγηιξκλμνοπώρστθωςχυζ"
_GREEK = str.maketrans(ascii_letters, _LOWER + _LOWER.upper())
_NOT_WORDS = re.compile(r"(\{\w[^{}]*\}|%\(\w+\)s|<[^<>]+>|&\w+;)")

# Program text, and whatever says that it is in another language, as a course's content does.
_AS_WRITTEN = f"script, style, code, pre, math, textarea, datalist, [lang]:not([lang={PSEUDO}])"
_NAMES = "[name=time_zone] option, [name=language] option:not([value=''])"
_READ_OUT = {"title", "aria-label", "placeholder", "alt", "label"}
_NUMERIC = {"style", "value", "min", "max", "step", "href", "action", "transform", "viewbox", "d"}
_NUMERIC |= {"x", "y", "x1", "x2", "y1", "y2", "cx", "cy", "r", "width", "height", "low", "high"}
_NOT_LANGUAGE = re.compile(
    r"""\S*[/@_]\S*                 # an address, a path or a time zone
    | \w*\.\w{2,4}\b                # a file's name
    | [A-Za-z-]*\d[\w-]*            # an id
    | \b[A-Z]+\b | \b[a-z]\b        # a code, an abbreviation, or a letter that numbers something
    | \b(Kenloom|Excel)\b""",
    re.VERBOSE,
)


def in_pseudo(text):
    parts = _NOT_WORDS.split(text)
    return "".join(part if n % 2 else part.translate(_GREEK) for n, part in enumerate(parts))


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    folder = shutil.copytree(language.LOCALE, tmp_path_factory.mktemp("pseudo") / "locale")
    catalogue = source_messages(PSEUDO)
    for each in filter(lambda message: message.id, catalogue):
        each.string = tuple(map(in_pseudo, each.id)) if each.pluralizable else in_pseudo(each.id)
    (folder / f"{PSEUDO}.po").touch()
    (compiled := folder / PSEUDO / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
    with (compiled / f"{language.DOMAIN}.mo").open("wb") as file:
        write_mo(file, catalogue)
    return folder


@pytest.fixture
def pseudo(pseudo_folder, settings, monkeypatch):
    """Kenloom speaks the pseudo-language too, for one test."""
    monkeypatch.setattr(language, "LOCALE", pseudo_folder)
    settings.LOCALE_PATHS = [pseudo_folder]
    language.languages.cache_clear()
    yield PSEUDO
    language.languages.cache_clear()


def english_in(text, content=()):
    """Its words in Latin letters, other than the `content` that authors and users wrote."""
    for written in sorted(content, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(written)}(?![A-Za-z])", " ", text)
    return re.findall("[A-Za-z]+", _NOT_LANGUAGE.sub(" ", text))


def texts_in(html):
    """All that a page or its scripts can show or read out, apart from what stays as written."""
    page = BeautifulSoup(html, "html.parser")
    for tag in page.find_all():
        for name, value in tag.attrs.items():
            # A script's words have a capital or a space, and its settings have neither.
            for_a_script = name.startswith("data-") and re.match(r"[A-Z]|.*[a-z] [a-z]", value)
            if name in _READ_OUT or (for_a_script and name not in ("data-for", "data-starter")):
                yield value
    for tag in page.select(f"{_AS_WRITTEN}, {_NAMES}"):
        tag.extract()
    yield from (text for text in page.stripped_strings)


def local_numbers_in(html):
    """Attributes in which a number has a decimal comma, which a browser would not understand."""
    for tag in BeautifulSoup(html, "html.parser").find_all():
        for name, value in tag.attrs.items():
            if name in _NUMERIC or name.startswith("data-"):
                is_typed = name == "value" and tag.name == "input" and "type" not in tag.attrs
                in_words = re.search("[α-ω]", value)
                if re.search(r"\d,\d", value) and not (is_typed or in_words or name == "d"):
                    yield f'{name}="{value}"'


def faults_in(html, content=()):
    """The English that is left in a page in the pseudo-language, and its broken numbers."""
    left = {" ".join(text.split()) for text in texts_in(html) if english_in(text, content)}
    return left | set(local_numbers_in(html))
