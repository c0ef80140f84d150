import pickle
import re
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest
import yaml

from kenloom import KenloomError, Learner
from kenloom.course import check_course, load_course
from kenloom.grading.parser import parse
from kenloom.grading.values import value
from kenloom.models.layout import layout_of

SOLVE = yaml.safe_load("""
    vary: {a: {from: 2, to: 9}, x: [-4, -3, 3, 4], b: {from: -9, to: 9}, c: a * x + b}
    rows: [{who: Ana}, {who: Bo}]
    where: b != 0
    prompt: '@{who} solves $@{a}x @{b:+} = @{c}$. What is $x$?'
    number: '@{x}'
""")
DIGIT = {"from": 1, "to": 9}


@pytest.fixture
def folder(write):
    def folder(item, **about):
        content = {"concepts": ["c"], "items": {"q": {"concepts": "c"} | item}} | about
        return write(yaml.safe_dump(content, sort_keys=False))

    return folder


@pytest.fixture
def course(folder):
    return lambda item, **about: load_course(folder(item, **about))


def test_each_seed_asks_an_equation_that_its_key_solves(course):
    loaded = course(SOLVE)
    tasks = [loaded.task("q", seed=seed) for seed in range(200)]
    for task in tasks:
        found = re.fullmatch(r"(?:Ana|Bo) solves \$(\d)x ([-+]) ([1-9]) = (-?\d+)\$.*", task.prompt)
        x = Fraction(int(found[4]) - int(found[2] + found[3]), int(found[1]))
        assert (task.grade(str(x)).score, task.grade(str(-x)).score) == (1, 0)
    assert len({task.prompt for task in tasks}) > 170
    assert pickle.loads(pickle.dumps(loaded.items["q"])) == loaded.items["q"]
    assert course(SOLVE).task("q", seed=7) == tasks[7]


def test_it_is_generated_and_has_no_key_of_its_own(course):
    loaded = course({"vary": {"a": DIGIT}, "prompt": "Is @{a} odd?", "answer": "@{a % 2 == 1}"})
    layout = layout_of(loaded)
    assert (layout.generated[0], layout.adjustable[0], layout.guess[0]) == (True, False, 0.5)
    with pytest.raises(KenloomError, match=r"course\.task"):
        loaded.items["q"].grade("true")


@pytest.mark.parametrize(
    ("written", "a", "expected"),
    [
        ("$x + @{a}$", -3, "$x - 3$"),
        ("$(x - @{a})^2$", -3, "$(x + 3)^2$"),
        ("$5 - @{a}$", -3, "$5 - (-3)$"),
        ("$5 @{a:+}$", -3, "$5 - 3$"),
        ("$5 @{a:+}$", 3, "$5 + 3$"),
        ("@{a:+}", -3, "- 3"),
        ("$x + @{a:()}$", -3, "$x + (-3)$"),
        ("$y = -@{a}x$", -1, "$y = x$"),
        ("$@{a}x + 2$", 1, "$x + 2$"),
        ("$@{a}x + 2$", -1, "$-x + 2$"),
        ("$x^2 @{a:+}x + 2$", -1, "$x^2 - x + 2$"),
        ("$x^2 + @{a}x + 2$", 0, "$x^2 + 2$"),
        ("$@{a}x - 2 = y$", 0, "$-2 = y$"),
        ("$2x + @{a} = @{a}$", 0, "$2x = 0$"),
        ("$7 + @{a}$", 0, "$7 + 0$"),
        ("$@{a}(x + 2)$", 1, "$(x + 2)$"),
        ("$@{a}^2$", -3, "$(-3)^2$"),
        ("$x^@{a}$", 12, "$x^{12}$"),
        ("$3x^{@{a}}$", 1, "$3x$"),
        (r"$2 \times @{a}$", -3, r"$2 \times (-3)$"),
        (r"$x \le @{a}$", -3, r"$x \le -3$"),
        (r"$@{a}\text{ kg}$ and $@{a}m$", 1, r"$1\text{ kg}$ and $1m$"),
        ("Solve @{a}x + @{a} = 3", -1, "Solve -x - 1 = 3"),
        ("The @{a}st of @{a}m", 1, "The 1st of 1m"),
        ("Cold - @{a} degrees", -3, "Cold - -3 degrees"),
        ("`y + @{a}` and @@{a}", -3, "`y + -3` and @{a}"),
        ("$@{a} or $@{a}", "2.50", "$2.50 or $2.50"),
        ("$@{a / 3}$ or @{a / 3}", 1, r"$\frac{1}{3}$ or 1/3"),
        ("@{a + 0.2} @{a:frac} @{a * 26.75:.2f} @{a:.3g}", "0.1", "0.3 1/10 2.68 0.100"),
        ("@{a * 1000:,}", 1234, "1,234,000"),
        ("$@{a * 10^23}$", "6.02", r"$6.02 \times 10^{23}$"),
        ("@{sqrt(a)} @{sin(pi / 6)} @{-a^2} @{round(a / 6)}", 9, "3 0.5 -81 2"),
        ("@{'odd' if a % 2 == 1 else 'even'}", 9, "odd"),
    ],
)
def test_maths_reads_as_a_teacher_writes_it(course, written, a, expected):
    assert course({"vary": {"a": [a]}, "prompt": written, "text": "?"}).task("q").prompt == expected


def test_tidying_never_changes_the_value(course):
    random, point = Random(1), {"x": Fraction(7, 3), "y": Fraction(-5, 2)}
    terms = "@{a} @{b}x @{c}x^2 @{a}(x+@{b}) @{c}^2 y*@{a} (@{b}-y) @{a/4}y x^@{c} y(@{c}x-@{a})"
    for _ in range(25):
        joined = (random.choice([" + ", " - ", "-"]) + random.choice(terms.split()) for _ in "123")
        written = "".join(joined).removeprefix(" + ")
        vary = {name: {"from": -2, "to": 2} for name in "abc"}
        loaded = course({"vary": vary, "prompt": "?", "expression": written})
        for seed in range(20):
            task = loaded.task("q", seed=seed)
            plain = re.sub(
                r"@\{(\w)(.*?)\}", lambda m, v=task.values: f"(({v[m[1]]}){m[2]})", written
            )
            assert value(task.key.accepted[0], point) == value(parse(plain), point), task.key.answer
            assert not re.search(r"[-+] ?-|(?<![\d.^{])1[xy]", task.key.answer)


def test_a_decimal_comma_is_shown_and_the_key_still_reads(course):
    item = {"vary": {"a": ["1.5"]}, "prompt": "@{a} m, $@{a} + 1$", "number": "@{a + 1}"}
    task = course(item, language="de").task("q")
    assert (task.prompt, task.grade("2,5").score) == ("1,5 m, $1{,}5 + 1$", 1)


@pytest.mark.parametrize(
    ("key", "right"),
    [
        ({"text": "@{a}th"}, "4th"),
        ({"expression": "@{a}x + @{b}"}, "-1 + 4x"),
        ({"equation": "y = @{b}x"}, "x + y = 0"),
        ({"number": "@{a / 3}", "tolerance": "@{a / 100}"}, "1.3"),
        ({"choices": ["$x + @{b}$", "$x + @{a}$"], "answer": "$x + @{b}$"}, "$x - 1$"),
        ({"choices": {"@{a}": "1", "@{b}": "0"}}, "4"),
        ({"order": ["@{b}", "@{a}"]}, ["-1", "4"]),
        ({"matches": {"@{a}": "@{2 * a}", "@{b}": "@{2 * b}"}}, ["8", "-2"]),
        ({"blanks": {"1": {"number": "@{a}"}, "2": "n@{a}"}}, ["4", "n4"]),
    ],
)
def test_any_kind_of_key_can_vary(course, key, right):
    task = course({"vary": {"a": [4], "b": [-1]}, "prompt": "[[1]] [[2]]"} | key).task("q")
    assert task.grade(right).score == 1


def test_hints_solutions_feedback_and_bugs_vary(course):
    item = {"vary": {"a": [6]}, "prompt": "Double @{a}.", "number": "@{2 * a}"}
    item["hints"] = ["Use @{a}.", {"text": "Half of @{a}?", "number": "@{a / 2}"}]
    item |= {"solution": "@{a} + @{a}", "feedback": {"@{a}": "That is @{a}."}}
    loaded = course(
        item | {"bugs": {"squares": "@{a^2}"}},
        misconceptions={"squares": {"concepts": "c", "feedback": "No."}},
    )
    task = loaded.task("q")
    assert (task.hints[0].text, task.hints[1].key.answer, task.solution) == ("Use 6.", "3", "6 + 6")
    assert task.grade("6").feedback == "That is 6."
    assert [found.misconception for found in Learner(loaded).diagnose(task, "36")] == ["squares"]
    assert "squares" in loaded.shows["q"]


def test_ranges_have_exact_steps_and_may_follow_the_difficulty(course):
    vary = {"n": {"from": 1, "to": "5 + 95 * difficulty"}, "d": {"from": "0.1", "to": "0.5"}}
    vary["s"] = {"from": 1, "to": 2, "step": "0.25"}
    loaded = course({"vary": vary, "prompt": "@{n} @{d} @{s}", "number": "@{n}"})
    easy, hard = ([loaded.task("q", level, seed) for seed in range(80)] for level in (0, 1))
    assert {task.values["n"] for task in easy} == set("12345")
    assert max(int(task.values["n"]) for task in hard) > 80
    assert {Decimal(task.values["d"]) * 10 for task in easy} == {1, 2, 3, 4, 5}
    assert {task.values["s"] for task in easy} == {"1", "1.25", "1.5", "1.75", "2"}
    assert (loaded.items["q"].adjustable, hard[0].difficulty) == (True, 1)


def test_an_answer_keeps_its_question_when_the_ranges_are_edited(course, tmp_path):
    ada = Learner(before := course(SOLVE))
    ada.answer("q", 1.0, seed=5)
    ada.save(tmp_path / "ada.json")
    after = course(SOLVE | {"vary": SOLVE["vary"] | {"a": {"from": 20, "to": 90}}})
    [answer] = Learner.load(tmp_path / "ada.json", after).events
    again = after.as_asked("q", answer.difficulty, answer.seed, answer.values)
    assert again.prompt == before.task("q", seed=5).prompt != after.task("q", seed=5).prompt


@pytest.mark.parametrize(
    ("fields", "severity", "said"),
    [
        ({"where": "a > 9"}, "error", "`where` was false in all"),
        ({"where": "a = 9"}, "error", "write `==`"),
        ({"number": "@{a / (b - 3)}"}, "warning", "b = 3: `a / (b - 3)` divides by zero"),
        ({"number": "@{a / 0}"}, "error", "No draw makes a question"),
        ({"number": "@{9^9^9^a}"}, "error", "too large"),
        ({"number": "@{sqrt(a + 0.5)}"}, "warning", "Nobody will type the key"),
        ({"number": "12"}, "warning", "its answer is always 12"),
        ({"number": None, "choices": ["@{a}", "@{b}"], "answer": "@{a}"}, "warning", "twice"),
        ({"number": None, "choices": {"@{a}": 1, "@{b}": 0}}, "warning", "twice"),
        ({"prompt": "@{a} " * 501}, "error", "at most 500 times"),
        ({"number": "@{2a}"}, "error", "To multiply"),
        ({"number": "@{c}"}, "error", "no name `c`"),
        ({"number": "@{a"}, "error", "has no }"),
        ({"number": "@{a:x}"}, "error", "after the colon"),
        ({"number": "@{__import__('os').system('ls')}"}, "error", "not part of the language"),
        ({"vary": {"a": "b", "b": "a"}}, "error", "depend on each other"),
        ({"vary": {"a": {"from": 9, "to": 1}, "b": [1]}}, "error", "no number from 9 to 1"),
        ({"vary": {"a": {"from": 9}, "b": [1]}}, "error", "needs `from` and `to`"),
        ({"vary": {"in": [1]}}, "error", "cannot be a name"),
        ({"rows": [{"x": 1}, {"y": 2}]}, "error", "names of the first"),
        ({"where": "a + 9 * difficulty < 9"}, "error", "at difficulty 1"),
    ],
)
def test_check_says_what_is_wrong(folder, fields, severity, said):
    item = {"vary": {"a": DIGIT, "b": dict(DIGIT)}, "prompt": "@{a}, @{b}?", "number": "@{a + b}"}
    [problem] = check_course(folder(item | fields))
    assert (problem.severity, said in problem.message) == (severity, True), problem


def test_a_draw_that_fails_is_never_asked(folder):
    item = {"vary": {"a": [0, 1, 2], "q": "6 / a"}, "prompt": "6 / @{a}?", "number": "@{q}"}
    loaded = load_course(folder(item))
    assert {loaded.task("q", seed=seed).key.answer for seed in range(40)} == {"6", "3"}
    assert check_course(folder(item | {"where": "a != 0"})) == []


def test_without_vary_the_braces_are_text(course):
    assert course({"prompt": "What is @{x} in Perl?", "text": "?"}).task("q").prompt.count("@{x}")


def test_with_nothing_to_pick_from_it_is_a_written_question(course):
    item = course({"rows": [{"a": 2}], "prompt": "Double @{a}.", "number": "@{2 * a}"}).items["q"]
    assert (item.generated, item.prompt, item.grade("4").score) == (False, "Double 2.", 1)


def test_stored_values_are_not_mixed_with_a_column_added_since(course):
    item = {"rows": [{"a": 1, "b": 2}, {"a": 3, "b": 6}], "prompt": "@{a}?", "number": "@{b}"}
    assert course(item).as_asked("q", None, 0, {"a": "3"}) is None
