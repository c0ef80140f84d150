"""A template's own words are all marked, in branches that no test of a page reaches too."""

import re

from tests.web.languages.pseudo import english_in, texts_in
from tools.catalogues import TEMPLATES

MARKED = re.compile(r"{% blocktranslate.*?{% endblocktranslate %}|{% block width %}\w+", re.S)
SYNTAX = re.compile(r"{%.*?%}|{{.*?}}|{#.*?#}", re.S)


def unmarked_in(source):
    # A course's language comes from a variable, and words beside its content need marking too.
    source = source.replace(' lang="', ' data-lang="')
    texts = texts_in(SYNTAX.sub(" ", MARKED.sub(" ", source)))
    return [text for text in texts if english_in(text)]


def test_unmarked_words_are_found():
    source = """<a title="Go {{ x }}">{% if y %}Yes{% else %}{% translate "No" %}{% endif %}</a>"""
    assert unmarked_in(source) == ["Go  ", "Yes"]


def test_no_template_has_unmarked_words():
    found = {str(file): unmarked_in(file.read_text("utf-8")) for file in TEMPLATES.rglob("*.html")}
    assert not {file: words for file, words in found.items() if words}


def test_no_template_makes_english_plurals_or_words():
    english = re.compile(r"""\|pluralize|\|(yesno|default):["'](?!Kenloom)[A-Z][a-z]|\|timesince""")
    assert not [f.name for f in TEMPLATES.rglob("*.html") if english.search(f.read_text("utf-8"))]
