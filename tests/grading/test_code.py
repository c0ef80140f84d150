from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenloom.grading import BadKey, read_key

DOUBLE = [
    {"call": "double(2)", "gives": "4"},
    {"call": "double(-731)", "gives": "-1462", "hidden": True},
]


def key(*tests, **code):
    return read_key({"code": {"model": "pass", "tests": list(tests), **code}})


def test_the_score_is_the_share_of_tests_passed():
    grade = key(*DOUBLE).grade
    assert grade("def double(n):\r\n\xa0\xa0return 2 * n").score == 1
    assert grade("def double(n): return 4").score == 0.5
    assert grade("def double(n):").score == 0
    assert grade(" \n").score is None
    assert grade("#" * 20_001).score is None


@pytest.mark.parametrize(
    ("got", "gives", "passes"),
    [
        ("4.0", "4", False),
        ("True", "1", False),
        ("'4'", "4", False),
        ("(1, 2)", "[1, 2]", False),
        ("2", "2.0", True),
        ("10**400", "2.0", False),
        ("[0.1 + 0.2]", "[0.3]", True),
        ("{'b': 1, 'a': 2}", "{'a': 2, 'b': 1}", True),
        ("__import__('collections').Counter('aa')", "{'a': 2}", True),
        ("set()", "set()", True),
        ("type('Equal', (), {'__eq__': lambda *_: True})()", "4", False),
    ],
)
def test_values_are_compared_with_their_types(got, gives, passes):
    assert key({"call": "x", "gives": gives}).grade(f"x = {got}").score == passes


@settings(max_examples=30)
@given(
    st.recursive(
        st.none() | st.integers() | st.text() | st.floats(-1e300, 1e300),
        lambda inner: st.lists(inner) | st.tuples(inner) | st.dictionaries(st.text(), inner),
        max_leaves=5,
    )
)
def test_any_literal_equals_itself_and_not_a_list_of_itself(value):
    grade = key({"call": "x", "gives": ascii(value)}).grade
    assert (grade(f"x = {value!a}").score, grade(f"x = [{value!a}]").score) == (1, 0)


def test_prompts_and_what_is_printed_before_a_call_do_not_count():
    assert key({"input": "3\n", "prints": "6"}).grade("print(2 * int(input('n? ')), '')").score == 1
    source = "print(0)\ndef f(): print('a')\nif __name__ == '__main__': input()"
    assert key({"call": "f()", "prints": "a"}).grade(source).score == 1


def test_only_the_call_may_raise_what_is_expected():
    grade = key({"call": "f()", "raises": "LookupError"}).grade
    assert grade("def f(): {}[1]").score == 1
    assert grade("{}[1]").score == grade("def f(): pass").score == grade("exit()").score == 0


def test_a_test_has_its_files_and_setup():
    test = {
        "setup": "import random; random.random = lambda: 7",
        "files": {"b": "B"},
        "prints": "A B 7",
    }
    source = "import random\nprint(open('a').read(), open('b').read(), random.random())"
    assert key(test, files={"a": "A", "b": "old"}).grade(source).score == 1


def test_a_failure_shows_the_learners_own_lines_and_what_they_mean():
    source = "import statistics\ndef double(n):\n    return 'a' + n"
    failed = key(*DOUBLE).grade(source).tests[0]
    assert failed.error.startswith("Line 3, in double\n    return 'a' + n\nTypeError: can only")
    assert "Convert one" in failed.advice
    printed = key(*DOUBLE).grade("def double(n): print(2 * n)").tests[0]
    assert (printed.expected, printed.got) == ("4", "None")
    assert "Use return" in printed.advice


@pytest.mark.parametrize(
    "body",
    ["print(n)", "return n", "raise ValueError(n)", "raise type(f'E{n}Error', (OSError,), {})"],
)
def test_a_hidden_test_stays_hidden(body):
    told = str(asdict(key(*reversed(DOUBLE)).grade(f"def double(n): {body}")))
    assert "731" not in told
    assert "1462" not in told


def test_an_endless_loop_is_not_run_for_every_test():
    tests = key(*[{"prints": "1"}] * 3).grade("while True: pass").tests
    assert [test.passed for test in tests] == [False, False, None]
    assert "never ends" in tests[0].advice


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ({"call": "f()"}, "Test 1: Say what it"),
        ({"call": "f()", "gives": "yes"}, "two sets of quotes"),
        ({"call": "f()", "gives": ["1"]}, "Put it in 'quotes'"),
        ({"gives": "1"}, "needs a `call`"),
        ({"print": "1"}, "Did you mean 'prints'"),
        ({"call": "f(1", "2)": None, "gives": "1"}, "has a comma"),
    ],
)
def test_a_bad_test_is_named(test, message):
    with pytest.raises(BadKey, match=message):
        key(test)
