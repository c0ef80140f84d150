import pytest

from kenloom.grading import read_key


@pytest.mark.parametrize(
    ("accepted", "typed", "score"),
    [
        ("Paris", "  paris. ", 1),
        ("Paris", "Pari", 0),
        ("Paris", " ", None),
        ("Paris", "s" * 501, None),
        (["New York", "NYC"], "new   york", 1),
        (["New York", "NYC"], "nyc", 1),
        ("Straße", "STRASSE", 1),
        ("l'été", "l’e\u0301te\u0301", 1),
        ("été", "ete", 0),
        ("8,13", "8, 13", 1),
        ("a lot", "alot", 0),
        (1984, 1984, 1),
    ],
)
def test_only_the_words_count(accepted, typed, score):
    assert read_key({"text": accepted}).grade(typed).score == score


def test_case_can_count():
    key = read_key({"text": "Co", "form": "cased"})
    assert [key.grade(typed).score for typed in ("Co", "CO")] == [1, 0]


def test_the_answer_is_shown_as_plain_text():
    assert read_key({"text": "__init__"}).shown == r"\_\_init\_\_"


@pytest.mark.parametrize("typed", ["isn´t", "isn`t", "isnʼt", "isn‘t", "\u200eis\xadn't\u200f"])
def test_any_apostrophe_is_one_and_unseen_characters_are_none(typed):
    assert read_key({"text": "isn't"}).grade(typed).score == 1
    assert read_key({"text": typed}).grade("isn't").score == 1
