"""Typed maths from end to end: the key, what a learner types, and the score."""

import tracemalloc

import pytest

from kenloom.grading import read_key
from tests.patience import at_most_calls


def scores(fields, *responses, **context):
    key = read_key(fields, **context)
    assert key.grade(key.answer).score == 1
    return [key.grade(response).score for response in responses]


@pytest.mark.parametrize("minus", ["-", "\u2212", "\u2013", "\ufe63", "\uff0d"])
def test_every_keyboard_has_a_minus(minus):
    assert scores({"number": "-46"}, f"{minus}46", "46") == [1, 0]


def test_no_fixed_tolerance_swallows_a_tiny_key():
    typed = ["3.2e-19", "32e-20", "3.2×10^-19", r"3.2\times{10}^{-19}", "0", "6.4e-19"]
    assert scores({"number": "3.2e-19"}, *typed) == [1, 1, 1, 1, 0, 0]
    assert scores({"expression": "3.2e-19 pi"}, "pi*32e-20", "0", "sin(pi)") == [1, 0, 0]


# Each row is a key, what it takes, and what it refuses with a score of 0.
CASES = [
    ({"number": "0.6"}, [".6", "3/5", "0,6", "0.60", "6/10", "60%", "x=0.6", 0.6], ["6", "0.61"]),
    ({"number": "1500"}, ["1,500", "1 500", "1500,0", "$1,500.00", "１５００", 1500], ["1.500"]),
    ({"number": "1.5"}, ["1,5", "1 1/2", "1½", r"1\frac{1}{2}", r"\frac32", "1.5."], ["11/2"]),
    ({"number": "-1.5"}, ["-1 1/2", "3/-2", "-(3/2)", "(-1.5)"], ["1.5", "-1-0.5"]),
    ({"number": r"\frac{3}{4}"}, ["3/4", r"\frac{3}{4}", "0.75", "¾", r"$\dfrac{3}{4}$"], ["4/3"]),
    ({"number": "7"}, ["7", "+7", " 7 ", "7°", ["7"]], ["3+4", "--7", "14÷2", "7, 8", "2x=14"]),
    ({"number": "51%"}, ["51", "51%", "51 %"], ["0.51", "0.51%"]),
    ({"number": "9007199254740993"}, [], ["9007199254740992"]),
    ({"number": "0.3", "tolerance": "0.1"}, ["0.2", "0.4"], ["0.19999", "0.40001"]),
    ({"number": "-200", "tolerance": "2%"}, ["-196", "-204"], ["-195.9", "200"]),
    ({"number": ["2", "-2"]}, ["2", "-2"], ["0"]),
    ({"number": 0.1 + 0.2}, ["0.3"], ["0.31"]),
    ({"number": 1 / 3}, ["1/3", 1 / 3], ["0.333"]),
    ({"number": "8,13"}, ["8, 13", "13,8", "8; 13", "8 and 13", "{13, 8}", [8, 13]], ["8", "8.13"]),
    ({"number": "8,13"}, ["(8,13)"], ["8,8", "8,13,13", "8, 10+3"]),
    ({"number": "615, 195", "ordered": "true"}, ["615,195"], ["195,615", "615195"]),
    ({"number": "(2, -3)"}, ["(2,-3)", "2,-3"], ["(-3,2)", "-3,2", "[2,-3]"]),
    ({"expression": "p*q*r - 5*p*q"}, ["pq(r-5)", "Pq(r-5)"], ["pq(r+5)"]),
    ({"expression": "2*ln(t-40)"}, ["ln(t-40)+ln(t-40)", "ln((t-40)^2)"], ["3*ln(t-40)"]),
    ({"expression": "sqrt(x-5000)+sqrt(5001-x)"}, ["sqrt(5001-x)+(x-5000)^.5"], ["1"]),
    ({"expression": "|x-5000|"}, ["abs(5000-x)", "sqrt((x-5000)^2)"], ["5000-x", "x-5000"]),
    ({"expression": "x^2"}, ["x²", "x**2", "x x", "x^{2}", "y=x^2", "f(x)=x^2"], ["2x", "x|x|"]),
    ({"expression": "x"}, ["(x^2+x)/(x+1)", "cbrt(x^3)"], ["sqrt(x^2)", "y", "x+1e-30"]),
    ({"expression": "1-sin(x)^2"}, ["cos^2(x)", "cos²x", r"\cos^{2} x", "(cos x)^2"], ["cos x^2"]),
    ({"expression": "sin(2x)"}, ["sin 2x", "2sinxcosx", "2 Sin(x) cos(x)"], ["2sin x", "sin(2)x"]),
    ({"expression": "1"}, ["cosh(x)^2-sinh(x)^2", "sin(pi/2)"], ["1e30sin(pi)"]),
    ({"expression": "0"}, ["sin(pi)", "x-x", "sin²x+cos²x-1"], ["1e-30", "e^(-x^2-20)"]),
    ({"expression": "x/2"}, ["1/2x", "0.5x", "0,5x", r"\frac12x", "½x"], ["1/(2x)"]),
    ({"expression": "ln(xy)"}, ["ln x + ln y"], ["ln x ln y", "log(xy)"]),
    ({"expression": "ln|x|"}, ["ln(abs(x))", r"\ln\left|x\right|", "ln(x^2)/2"], ["ln x"]),
    ({"expression": "log_2(x)"}, ["ln x/ln 2", "log2(x)", r"\log_{2}{x}", "log₂x"], ["log x"]),
    ({"expression": "arcsin(x)"}, ["sin^-1(x)", r"\sin^{-1} x", "sin⁻¹x"], ["1/sin x"]),
    ({"expression": "2e - 3"}, ["2e-3", "-3+2exp(1)"], ["0.002"]),
    ({"expression": "2e3 e^x"}, ["2000e^x"], ["6e^(x+1)"]),
    ({"number": "(1,2); (3,4)"}, ["(3,4); (1,2)", "(1,2),(3,4)"], ["(2,1),(3,4)"]),
    ({"expression": "sqrt(2)/2"}, ["1/√2", "2^(-1/2)", "cos(π/4)"], ["0.7071"]),
    ({"expression": "3+2i"}, ["2i+3", "i(2-3i)"], ["3-2i"]),
    ({"expression": "(n+1)!"}, ["(n+1)n!"], ["n!+1"]),
    ({"expression": "(-1)^n"}, ["-(-1)^(n+1)"], ["-1", "1"]),
    ({"expression": r"\mu + x_1\theta"}, ["μ+θx₁", "mu+x_{1} theta"], ["mu+x_2 theta"]),
    ({"expression": r"-\infty"}, ["-inf", "−∞"], ["inf", "-1e400"]),
    ({"expression": r"(-\infty,2]\cup(3,4)"}, ["(3,4) U (-inf,2]"], ["(-inf,2)U(3,4)", "(3,4)"]),
    ({"expression": "(1±sqrt(5))/2"}, ["1/2-sqrt5/2, (1+sqrt5)/2"], ["(1+sqrt5)/2"]),
    (
        {"expression": r"\begin{bmatrix} 1 & 2 \\ 3 & \frac{1}{2} \end{bmatrix}"},
        ["[[1,2],[3,0.5]]"],
        ["[[1,3],[2,0.5]]", "[[1,2]]", "1"],
    ),
    ({"expression": "[[1],[2]]"}, [r"\begin{pmatrix}1\\2\end{pmatrix}"], ["[[1,2]]"]),
    (
        {"expression": r"\frac{\operatorname{sec}^2\left(x\right)}{2\sqrt{\tan\left(x\right)}}"},
        ["1/(2cos^2(x)sqrt(tan x))"],
        ["sec^2(x)/sqrt(tan x)"],
    ),
    ({"expression": r"6x {\left(x^2+1\right)}^2 e^{-x}"}, ["6x(x²+1)²/e^x"], ["6x(x²+1)²e^x"]),
    (
        {"expression": "sin(x)^2/2 + C", "form": "antiderivative"},
        ["-cos(x)^2/2 + c", "C - cos(2x)/4"],
        ["sin(x)^2/2", "sin(x)^2 + C", "C sin(x)^2/2"],
    ),
    ({"equation": "x=5"}, ["5", "5=x", "X = 5.0", "x=10/2"], ["x=-5", "y=5", "2x=10", "x=2+3"]),
    ({"equation": "x=5"}, [], ["2+3", "x=x", "5=5", "x<5", "x=5=5"]),
    ({"equation": "x=3.14", "tolerance": "0.01"}, ["3.141", "x=3.15"], ["3.2"]),
    ({"equation": "x=2, x=-2"}, ["±2", "x=+/-2", "x=-2 or x=2", "2,-2"], ["2", "x^2=4"]),
    ({"equation": "x=2, y=3"}, ["y=3, x=2", "(2,3)", "2,3"], ["3,2", "x=3,y=2"]),
    ({"equation": "2x+3y=6"}, ["y=2-2x/3", "6=3y+2x", "4x+6y-12=0"], ["2x+3y=7", "0=0", "x=x"]),
    ({"equation": "y=1/x"}, ["xy=1", "1/x", "x=1/y"], ["y=x", "x^2y^2=1"]),
    ({"equation": "y=0"}, [], ["xy=0"]),
    ({"equation": "y=x"}, [], ["y^2=xy", "y^2=x^2"]),
    ({"equation": "x^2+y^2=1"}, ["y^2=1-x^2"], ["y=sqrt(1-x^2)"]),
    ({"equation": "t=d/r", "form": "solved"}, ["d/r", "d/r=t"], ["d=rt", "r=d/t"]),
    ({"equation": "27=-22"}, ["-22=27"], ["1=2"]),
    ({"equation": "x>=3"}, ["3≤x", r"x\geq3"], ["x>3", "x<=3", "2x>=6"]),
    ({"equation": "2x+y<6"}, ["-y>2x-6"], ["-2x-y<-6"]),
    ({"equation": "-1<x<=3"}, ["3>=x>-1"], ["-1<=x<3", "-2<2x<=6"]),
]


@pytest.mark.parametrize(("fields", "right", "wrong"), CASES, ids=[str(c[0]) for c in CASES])
def test_takes_equivalents_and_refuses_the_rest(fields, right, wrong):
    found = dict(zip(map(str, right + wrong), scores(fields, *right, *wrong), strict=True))
    assert found == dict.fromkeys(map(str, right), 1) | dict.fromkeys(wrong, 0)


@pytest.mark.parametrize(
    ("language", "typed", "reading"),
    [
        ("en", "1,500", "1500"),
        ("en", "0,500", "0.500"),
        ("en", "1,234,567.5", "1234567.5"),
        ("de", "1,500", "1{,}500"),
        ("de", "1.500", "1500"),
        ("de-DE", "1.234,5", "1234{,}5"),
        ("de", "1.5", "1{,}5"),
        ("sv", "1.500", "1{,}500"),
        ("fr", "1\u202f500,25", "1500{,}25"),
        ("es-MX", "1,500", "1500"),
    ],
)
def test_the_language_settles_a_comma_and_the_reading_shows_it(language, typed, reading):
    result = read_key({"number": "1500"}, language=language).grade(typed)
    assert (result.reading, result.score) == (reading, reading == "1500")


def test_keys_and_python_numbers_mean_the_same_in_every_language():
    assert scores({"number": "1.125"}, "1,125", 1.125, "1.125", language="de") == [1, 1, None]
    assert scores({"number": "1.5, 2"}, "2; 1,5", "1.5, 2", language="sv") == [1, 1]


@pytest.mark.parametrize(
    ("fields", "typed", "said"),
    [
        ({"number": "7"}, "3+4", "Work it out"),
        ({"number": "7"}, "3+5", "Work it out"),
        ({"number": "1/3"}, "0.33", "close"),
        ({"number": "1, 2", "ordered": True}, "2, 1", "order"),
        ({"equation": "x=5"}, "x+1=6", "alone on one side"),
        ({"expression": "x^2+C", "form": "antiderivative"}, "x^2", "constant of integration"),
    ],
)
def test_a_near_miss_scores_nothing_and_says_why(fields, typed, said):
    result = read_key(fields).grade(typed)
    assert result.score == 0
    assert said in result.message


@pytest.mark.parametrize(
    ("fields", "typed", "said"),
    [
        ({"number": "9"}, "9+*", "“*” at character 3"),
        ({"number": "9"}, "", "Type an answer"),
        ({"number": "9"}, None, "Type an answer"),
        ({"number": "9"}, "9 cm", "without letters"),
        ({"number": "9"}, float("nan"), "without letters"),
        ({"number": "9"}, "9/0", "no value"),
        ({"expression": "2x"}, "no idea", "words"),
        ({"equation": "2x+1=3"}, "2x+1", "both sides"),
    ],
)
def test_what_is_no_attempt_is_not_evidence(fields, typed, said):
    result = read_key(fields).grade(typed)
    assert result.score is None
    assert said in result.message


def test_a_preview_is_the_same_for_right_and_wrong():
    previews = {read_key({"expression": key}).preview("1/2x") for key in ("x/2", "3x")}
    assert [(p.score, p.message, p.reading) for p in previews] == [(None, "", r"\frac{1}{2} x")]


@pytest.mark.parametrize(
    "typed",
    [
        "9^9^9^9",
        "x^9^9^9",
        "(9^999)!",
        "999999999!",
        "1e999999999",
        "9" * 500,
        "9" * 100_000,
        "(" * 249 + "y" + ")" * 249,
        "-" * 499 + "x",
        "x^" * 249 + "x",
        "x^300" * 100,
        "+".join(f"1/(x+{n})^150" for n in range(35)) + "=y",
        "400!" * 120 + "x=1",
        "sqrt(" + "7" * 480 + ")",
        ",".join(["±x"] * 160),
    ],
    ids=lambda typed: typed[:12],
)
@pytest.mark.parametrize(
    "fields", [{"number": "9"}, {"expression": "2x", "form": "simplified"}, {"equation": "x+y=1"}]
)
def test_nothing_hangs(fields, typed):
    key = read_key(fields)
    key.grade(key.answer)  # What is imported on first use does not count.
    tracemalloc.start()  # One call can be slow too, if it builds a huge number.
    try:
        with at_most_calls(3_000_000):
            assert key.grade(typed).score in (0, None)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("fields", "typed"),
    [
        ({"number": "3/2"}, ["1 and 1/2", "1 AND ½", r"1 and \frac{1}{2}", "1\u20641/2"]),
        ({"number": "1, 1/2"}, ["1 and 1/2"]),
        (
            {"expression": "arctan(3x)"},
            ["atan(3x)", "ATAN(3x)", "arctg(3x)", "arc tan 3x", "atan(3𝑥)"],
        ),
        ({"expression": "csc(x) + sqrt(x)"}, ["cosec x + SQRT(x)"]),
        ({"expression": "a sin(x)"}, ["asin(x)"]),
        ({"expression": "t g h"}, ["tgh"]),
        ({"number": "45000"}, ["4.5 x 10^4", "4.5X10⁴", "4,5 ✕ 10^4", "45\u200b000", "৪৫০০০"]),
        ({"expression": "45000x"}, ["4.5 x 10^4"]),
        ({"number": "-8"}, ["\u200e-8", "―8", "⁻8", "\ufeff−\u20668\u2069", "➖\ufe0f8", "ー８"]),
        ({"expression": "1/x"}, ["x⁻¹"]),
    ],
)
def test_what_other_keyboards_and_calculators_write_is_right(fields, typed):
    assert scores(fields, *typed) == [1] * len(typed)


@pytest.mark.parametrize("key", ["2.704", "2.5", "27/8"])
def test_a_mark_that_could_be_decimal_is_asked_about_whatever_is_right(key):
    result = read_key({"number": key}).grade("2,704")
    assert (result.score, "2.704 or 2704" in result.message) == (None, True)
    assert "2,704 or 2704" in read_key({"number": key}, language="de").grade("2.704").message


def test_a_mark_that_can_mean_only_one_thing_is_read():
    assert scores({"number": "2704"}, "2,704", "2,705") == [1, 0]
    assert scores({"number": "2.704"}, "2,7040", "2704", "2,704.0") == [1, 0, 0]


def test_a_decimal_equal_to_a_percentage_is_not_called_inexact():
    result = read_key({"number": "51%"}).grade("0.51")
    assert (result.score, result.message) == (0, "The value is right, but the form is not.")
