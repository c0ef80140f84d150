"""Each language's file is complete, and no translation can break a page."""

import ast
import re
from collections import Counter
from string import Formatter

import pytest
from babel.messages import Message

from kenloom.language import listed, use_language
from tools.catalogues import (
    LOCALE,
    PACKAGE,
    is_translated,
    read_catalogue,
    source_messages,
    update,
)

each_file = pytest.mark.parametrize("file", sorted(LOCALE.glob("*.po")), ids=lambda file: file.stem)
# How many of each function's first arguments are text to translate.
TEXTS = {"tr": 1, "tr_plural": 2, "tr_as": 2}


def messages_in(catalogue):
    return {(each.context, each.id): each for each in catalogue if each.id}


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def fields_in(text):
    return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}


def faults_in(message):
    """A form of a plural may leave out a value that only the English of another form has."""
    places, english = [place for place, _ in message.locations], forms(message.id)
    finders = [fields_in] if any(place.endswith(".py") for place in places) else []
    in_template = any(not place.endswith(".py") for place in places)
    if in_template:
        finders.append(lambda text: set(re.findall(r"%(?:\(\w+\)s)?", text.replace("%%", ""))))
    for text in forms(message.string):
        for find in finders:
            wanted = [find(each) for each in english]
            if not set.intersection(*wanted) <= find(text) <= set.union(*wanted):
                yield f"its values differ: {text}"
        # A template's words are not escaped, and may be inside an attribute.
        markup = [Counter(re.findall(r'<[^<>]*>|&\w+;|[<"]', each)) for each in (text, *english)]
        if in_template and markup[0] not in markup[1:]:
            yield f"its markup or straight quotes differ: {text}"


@each_file
def test_a_catalogue_has_the_sources_messages_and_no_others(file):
    catalogue = read_catalogue(file)
    differing = messages_in(catalogue).keys() ^ messages_in(source_messages()).keys()
    assert not differing, "Run `uv run python -m tools.catalogues`."
    assert not catalogue.obsolete


@each_file
def test_every_message_is_translated(file):
    messages = messages_in(read_catalogue(file))
    assert messages
    assert not [key for key, each in messages.items() if each.fuzzy or not is_translated(each)]


@each_file
def test_a_translation_keeps_its_values_and_markup(file):
    translated = filter(is_translated, messages_in(read_catalogue(file)).values())
    assert not [(each.id, fault) for each in translated for fault in faults_in(each)]


@pytest.mark.parametrize(
    ("place", "english", "translation"),
    [
        ("a.py", "{count:,} left", "noch {count}"),
        ("a.html", "Hello %(name)s", "Hallo %(Name)s"),
        ("a.html", "50%% right", "50 % richtig"),
        ("a.html", "<b>Right</b>", "<b>Richtig"),
        ("a.html", "Read “it”", 'Lies "es"'),
    ],
)
def test_a_broken_translation_is_found(place, english, translation):
    assert list(faults_in(Message(english, translation, [(place, None)])))
    assert not list(faults_in(Message(english, english, [(place, None)])))


def test_every_call_is_extracted_and_has_its_values():
    faults, extracted = [], source_messages()
    for file in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in TEXTS:
                texts, given = call.args[: TEXTS[name]], {each.arg for each in call.keywords}
                if not all(isinstance(text, ast.Constant) for text in texts):
                    faults.append(f"{file.name}:{call.lineno} cannot be extracted")
                    continue
                words = [text.value for text in texts]
                if not extracted.get(*(reversed(words) if name == "tr_as" else words[:1])):
                    faults.append(f"{file.name}:{call.lineno} is not extracted")
                fields = {re.match(r"\w*", f[0])[0] for t in texts for f in fields_in(t.value)}
                if None not in given and fields - given - (
                    {"count"} if "plural" in name else set()
                ):
                    faults.append(f"{file.name}:{call.lineno} lacks a value")
    assert not faults


def test_updating_keeps_translations_and_drops_what_is_unused(tmp_path):
    file = tmp_path / "pl.po"
    update(file)
    new = file.read_text("utf-8")
    assert "nplurals=3" in new
    assert 'msgstr[2] ""' in new
    assert not re.search(r"\.py:\d|-Date:", new)
    edited = new.replace('msgid "Sign out"\nmsgstr ""', 'msgid "Sign out"\nmsgstr "Wyloguj"')
    file.write_text(edited + '\nmsgid "Long gone"\nmsgstr "Dawno"\n', "utf-8")
    update(file)
    assert file.read_text("utf-8") == edited != new


@pytest.mark.parametrize(
    ("last", "joined"),
    [("Índices", "e"), ("hipérbolas", "e"), ("Hierro", "y"), ("iones", "y"), ("Restas", "y")],
)
def test_a_spanish_list_has_e_before_the_sound_i(last, joined):
    with use_language("es"):
        assert str(listed(["Sumas", last])) == f"Sumas {joined} {last}"
