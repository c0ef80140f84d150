"""The reader's language changes the words, and never a score."""

import pytest

from kenloom.grading import grade_or_ask, read_key
from kenloom.language import use_language


@pytest.mark.parametrize("course", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("reader", ["en", "de", "es"])
@pytest.mark.parametrize(
    ("fields", "typed"),
    [
        ({"number": "0.5"}, "0,5"),
        ({"number": "1234.5"}, "1.234,5"),
        ({"number": "1234.5"}, "1,234.5"),
        ({"number": "1234567"}, "1.234.567"),
        ({"number": "1234567.25"}, "1,234,567.25"),
        ({"expression": "0.5x"}, "0,5x"),
        ({"number": "(0.5, 2)"}, "(0,5; 2)"),
        ({"number": "0.5, 2"}, "0,5, 2"),
        ({"number": "0.5, -0.5"}, "±0,5"),
        ({"equation": "x = 0.5, x = 2.25"}, "x = 2,25, x = 0,5"),
        ({"number": "1/2, 3/4"}, "1/2,3/4"),
    ],
)
def test_a_number_that_can_mean_one_thing_is_read_in_every_language(fields, typed, reader, course):
    with use_language(reader):
        assert grade_or_ask(read_key(fields, language=course), typed).score == 1


@pytest.mark.parametrize(
    ("typed", "decimal", "whole"), [("1.500", "1,5", "1500"), ("1.234", "1,2340", "1234")]
)
def test_a_german_reader_of_an_english_course_is_asked_about_a_point(typed, decimal, whole):
    key = read_key({"number": whole})
    blanks = read_key({"blanks": {"a": {"number": whole}}}, prompt="[[a]]")
    assert grade_or_ask(key, typed).score == 0
    with use_language("de"):
        for asked in (grade_or_ask(key, typed), grade_or_ask(blanks, [typed]), key.preview(typed)):
            assert (asked.score, f"{decimal} or {whole}?" in asked.message) == (None, True)
        assert [grade_or_ask(key, each).score for each in (decimal, whole)] == [0, 1]
        assert key.grade(typed).score == 0
        assert grade_or_ask(read_key({"number": typed + "1"}), typed).score == 0


def test_a_rounded_value_with_three_places_is_not_taken_for_thousands():
    key = read_key({"expression": "sqrt(2)", "tolerance": "0.001"})
    assert [key.grade(typed).score for typed in ("1,414", "1.414", "1,4142")] == [None, 1, 1]
    assert read_key({"number": "(1, 2)", "tolerance": "1%"}).grade("(1,2)").score == 1
