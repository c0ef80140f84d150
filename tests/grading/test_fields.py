import subprocess
import sys

import pytest

from kenloom.grading import BadKey, read_key


def test_no_key_fields_no_key():
    assert read_key({"prompt": "Read this."}) is None


def test_zero_is_a_key():
    assert read_key({"number": 0, "tolerance": 0}).grade("0").score == 1


@pytest.mark.parametrize(
    ("fields", "field", "said"),
    [
        ({"number": "1", "text": "one"}, "number", "cannot be used with `text`"),
        ({"number": "1", "answer": "1"}, "answer", "cannot be used with `number`"),
        ({"tolerance": "1"}, "tolerance", "needs `number`"),
        ({"number": ""}, "number", "empty"),
        ({"number": {"a": "b"}}, "number", "quotes"),
        ({"number": "3+4"}, "number", "Use `expression`"),
        ({"number": "1/0"}, "number", "no value"),
        ({"number": "1,500"}, "number", "one number or a list"),
        ({"number": float("nan")}, "number", "not a plain number"),
        ({"number": "1", "tolerance": "-1"}, "tolerance", "negative"),
        ({"number": "1", "tolerance": "some"}, "tolerance", "0.5 or 50%"),
        ({"number": "1", "ordered": "maybe"}, "ordered", "true or false"),
        ({"number": "0.5", "form": "fraction"}, "form", "not itself in fraction form"),
        ({"expression": "3x+"}, "expression", "character 3"),
        ({"expression": "x=1"}, "expression", "Use `equation`"),
        ({"expression": "x", "form": "simplify"}, "form", "Did you mean 'simplified'?"),
        ({"equation": "x+1"}, "equation", "Use `expression`"),
        ({"equation": "2x=4", "form": "solved"}, "form", "letter alone"),
        ({"answer": "7"}, "answer", "true, false"),
        ({"choices": ["a", "b"]}, "choices", "needs an `answer`"),
        ({"choices": ["a"], "answer": "a"}, "choices", "2 to 100"),
        ({"choices": ["a", "a"], "answer": "a"}, "choices", "twice"),
        ({"choices": ["Paris", "Rome"], "answer": "paris"}, "answer", "Did you mean 'Paris'?"),
        ({"choices": {"a": "50", "b": "0"}}, "choices", "write 50%"),
        ({"choices": {"a": "0.5", "b": "0.2"}}, "choices", "not 0.7"),
    ],
)
def test_a_bad_key_names_its_field_and_the_fix(fields, field, said):
    with pytest.raises(BadKey) as raised:
        read_key(fields)
    assert raised.value.field == field
    assert said in str(raised.value)


def test_a_decimal_comma_in_a_key_is_not_taken_for_a_list():
    with pytest.raises(BadKey, match="one number or a list"):
        read_key({"number": "1,5"}, language="de")


def test_plain_numbers_never_load_the_parser():
    program = (
        "import sys; from kenloom.grading import read_key;"
        "assert read_key({'number': '7'}).grade('7').score == 1 and 'lark' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
