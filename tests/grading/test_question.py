import pytest

from kenloom.grading import lacks_form, read_key


@pytest.mark.parametrize(
    ("fields", "prompt", "echo", "answer"),
    [
        ({"number": "3/4"}, r"Simplify $\frac{6}{8}$.", "6/8", "0.75"),
        ({"number": "7"}, r"$$14 \div 2 = ?$$", "14/2", "7"),
        ({"number": "7"}, "What is 14 / 2?", "14/2", "7.0"),
        ({"number": "0.09"}, r"It costs \$5. Write 9% as a decimal.", "9%", ".09"),
        ({"number": "-0.75"}, r"$-\frac{3}{4}$ as a decimal", "-3/4", "-0.75"),
        ({"equation": "x=7"}, r"Solve $x = \frac{14}{2}$", "x=14/2", "7"),
        ({"expression": "x+5", "form": "simplified"}, "Commute $5+x$", "5+x", "x+5"),
    ],
)
def test_the_question_typed_back_is_refused(fields, prompt, echo, answer):
    key = read_key(fields, prompt=prompt)
    assert (key.grade(echo).score, key.grade(answer).score) == (0, 1)
    assert "Work it out" in key.grade(echo).message
    assert lacks_form(key, prompt) is None


@pytest.mark.parametrize(
    ("fields", "prompt", "found"),
    [
        ({"expression": "3x+12"}, "Expand $3(x+4)$ for $x > 0$.", "3(x+4)"),
        ({"expression": "3x+12"}, "Fill in: $$ 3(x+4) = \\square $$", "3(x+4)"),
        ({"equation": "y=6-2x"}, "Solve $2x+y=6$ for $y$.", "2x+y=6"),
        ({"expression": "3x+12", "form": "simplified"}, "Expand $3(x+4)$.", None),
        ({"expression": "e^x"}, "Differentiate $y = e^x$.", None),
        ({"number": "-3/4"}, r"Which is less, $-\frac{3}{4}$ or $0$?", None),
        ({"number": ["2", "3"]}, "Name a prime factor of $6$, such as $3$.", None),
        ({"choices": ["1", "2"], "answer": "1"}, "$1$ or $2$?", None),
    ],
)
def test_finds_the_maths_that_gives_an_item_away(fields, prompt, found):
    key = read_key(fields, prompt=prompt)
    assert lacks_form(key, prompt) == found
    assert not found or key.grade(found).score == 0
    assert key.grade(key.answer).score == 1
