import base64
import math
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from kenloom import load_course
from kenloom.course.markup import to_html, to_text
from kenloom.course.varying import drawn_task
from kenloom.errors import KenloomError
from kenloom.grading import read_key
from kenloom.importers import import_source
from kenloom.importers.banks.keys import Answer, text_key

PNG = b"\x89PNG\r\n\x1a\n" + bytes(24)


def question(kind, text, rest="", files=""):
    held = f'<questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>'
    return f'<question type="{kind}"><name><text>Q</text></name>{held}{rest}</question>'


def answer(text, fraction=100, rest=""):
    return f'<answer fraction="{fraction}"><text>{text}</text>{rest}</answer>'


def quiz(*questions):
    return f"<quiz>{''.join(questions)}</quiz>"


def test_two_pictures_of_one_name(bring, into):
    pictures = [PNG + b"one", PNG + b"two"]
    files = (
        f'<file name="fig 1.png" path="/" encoding="base64">{base64.b64encode(p).decode()}</file>'
        for p in pictures
    )
    text = '<img src="@@PLUGINFILE@@/fig%201.png">'
    _, items = bring(
        "a.xml", quiz(*(question("truefalse", text, answer("true"), f) for f in files))
    )
    pages = [to_html(item.prompt) for item in items]
    assert [(into / re.search('src="(.+?)"', p)[1]).read_bytes() for p in pages] == pictures
    assert "PLUGINFILE" not in "".join(pages)


def test_cloze(bring):
    text = (
        r"{2:NM:=7:0.5~%50%9#Near} {:SAC:=Au~%0%*#No} {1:MCS:a\}~=b &amp; c#Yes}"
        r" {1:SA:=it&#39;s}"
    )
    _, [item] = bring("a.xml", quiz(question("cloze", text)))
    assert item.grade(["7.5", "Au", "b & c", "it's"]).score == 1
    result = item.grade(["9", "au", "a}", "it's"])
    assert (result.score, result.feedback) == (0.4, "Near\n\nNo")


def test_missing_words_offer_their_own_group(bring):
    words = [("cat", 1), ("runs", 2), ("dog", 1), ("sits", 2)]
    rest = "".join(f"<dragbox><text>{w}</text><group>{g}</group></dragbox>" for w, g in words)
    _, [item] = bring("a.xml", quiz(question("ddwtos", "The [[3]] [[2]], the [[3]].", rest)))
    assert [part.key.options for part in item.key.parts[:2]] == [("cat", "dog"), ("runs", "sits")]
    assert item.key.answer == ("dog", "runs", "dog")


def test_shuffled_options_do_not_give_the_first_away(bring):
    def choice(n):
        options = "".join(answer(f"{n} {word}", 100 * (word == "a")) for word in "abc")
        return question("multichoice", "Which?", options + "<shuffleanswers>1</shuffleanswers>")

    _, items = bring("a.xml", quiz(*map(choice, range(20))))
    assert {item.key.options.index(item.key.answer) for item in items} == {0, 1, 2}


def test_ordering(bring):
    rest = answer("b", 2) + answer("c", 1) + answer("a", 3)
    rest += "<gradingtype>ALL_OR_NOTHING</gradingtype>"
    _, [item] = bring("a.xml", quiz(question("ordering", "Sort.", rest)))
    assert [item.grade(list(order)).score for order in ("cba", "cab")] == [1, 0]


def calculated(formula, kind=1):
    rest = answer(formula, rest=f"<tolerance>0.25</tolerance><tolerancetype>{kind}</tolerancetype>")
    item = "<dataset_item><number>1</number><value>-4.0</value></dataset_item>"
    values = f"<name><text>x</text></name><dataset_items>{item}</dataset_items>"
    rest += f"<dataset_definitions><dataset_definition>{values}</dataset_definition>"
    return question("calculated", "Use {x} and {={x}/8}.", rest + "</dataset_definitions>")


@pytest.mark.parametrize(("kind", "low", "high"), [(1, 15, 25), (2, 19.75, 20.25), (3, 16, 25)])
def test_calculated_tolerances(bring, kind, low, high):
    _, [item] = bring("a.xml", quiz(calculated("pow({x},2)-{x}", kind)))
    assert item.prompt == "Use -4 and -0.5."
    assert [item.grade(n).score for n in (low - 0.01, low, high, high + 0.01)] == [0, 1, 1, 0]


@pytest.mark.parametrize("formula", ["9**9**9", "{x}^2", "1/0", "open(1)", "abs.__doc__", "{y}"])
def test_a_formula_is_only_arithmetic(bring, formula):
    with pytest.raises(KenloomError, match=r"cannot be (worked out|used)|no values"):
        bring("a.xml", quiz(calculated(formula)))


@pytest.mark.parametrize(
    ("php", "expected"),
    [
        ("pi()*pow({x}+1, 2)", 9 * math.pi),
        ("log(-{x}) + log(8, 2) + log1p(1)", math.log(8) + 3),
        ("fmod({x}, 3) - max(1, min(2, 3)) * round({x}/3, 1)", 1.6),
        ("sin(deg2rad(30)) / ({x} - 2)", -1 / 12),
    ],
)
def test_a_formula_means_what_it_does_in_php(bring, php, expected):
    _, [item] = bring("a.xml", quiz(calculated(php)))
    assert float(item.key.answer) == pytest.approx(expected)


def wildcard(name, *values):
    items = "".join(
        f"<dataset_item><number>{n}</number><value>{value}</value></dataset_item>"
        for n, value in enumerate(values, 1)
    )
    ends = "<minimum><text>1</text></minimum><maximum><text>2</text></maximum>"
    ends += f"<decimals><text>1</text></decimals><dataset_items>{items}</dataset_items>"
    inner = f"<dataset_definition><name><text>{name}</text></name>{ends}</dataset_definition>"
    return f"<dataset_definitions>{inner}</dataset_definitions>"


def draws(item):
    return [drawn_task(item, item.variation, 0.5, seed) for seed in range(80)]


def test_a_calculated_question_asks_its_sets_of_values_or_else_its_ranges(bring):
    rest = answer("{lambda}*{b}") + wildcard("lambda", 2, 3) + wildcard("b", 5, -7)
    listed = question("calculated", r"Work out \({lambda}\times{b}\).", rest)
    ranged = question("calculatedsimple", "Say {c}.", answer("{c}") + wildcard("c"))
    _, items = bring("a.xml", quiz(listed, ranged))
    first, second = ({task.prompt: task.key.answer for task in draws(item)} for item in items)
    assert first == {r"Work out $2\times5$.": "10", r"Work out $3\times(-7)$.": "-21"}
    assert sorted(map(float, second.values())) == [n / 10 for n in range(10, 21)]


def test_calculated_options_are_rounded_as_moodle_shows_them(bring):
    shown = (
        "<correctanswerformat>{}</correctanswerformat><correctanswerlength>2</correctanswerlength>"
    )
    rest = answer("{={a}/3}", rest=shown.format(1)) + answer("{={a}*111}", 0, rest=shown.format(2))
    _, [item] = bring(
        "a.xml", quiz(question("calculatedmulti", "{a}/3?", rest + wildcard("a", 2, 3)))
    )
    assert {task.key.options for task in draws(item)} == {("0.67", "220"), ("1.00", "330")}


def test_the_first_answer_that_fits_gives_the_mark(cases, into):
    import_source(cases / "banks" / "moodle-marking.xml", into)
    items = {name.partition(".")[2]: item for name, item in load_course(into).items.items()}
    marks = {
        "sa-shotgun": {"acid or base": 0, "an acid": 1},
        "sa-partial-after-zero": {"carbon monoxide": 0, "carbon": 0.5, "carbon dioxide": 1},
        "num-zero-first": {"3": 0, "3.1": 0.5, "3.14": 1},
        "sa-ending": {"He left": 0.5, "He left.": 1},
    }
    assert {name: {r: items[name].grade(r).score for r in marks[name]} for name in marks} == marks
    assert items["cloze-tex"].key.answer[1] == "it's"
    assert set(items["calcmulti"].example.key.options) == {"1.43", "70.00", "3.00"}
    assert set(map(to_text, items["match-lt"].key.answer)) == {"<b></b>", "<br>", "<p>"}


patterns = st.sampled_from(["a*", "*b", "ab", "b", "*a*", r"a\*b", "ba"])


@given(st.lists(st.tuples(patterns, st.sampled_from([0, 0.5, 1])), unique_by=lambda pair: pair[0]))
def test_any_order_of_answers_is_marked_as_by_trying_each_in_turn(written):
    assume(any(credit == 1 for _, credit in written))
    answers = [Answer(*pair) for pair in written]
    key = read_key(text_key(answers, cased=False, stars=True))
    for typed in ("a", "b", "ab", "ba", "a*b", "axb", "c"):
        fitting = (c for p, c in written if re.fullmatch(re.sub(r"(?<!\\)\*", ".*", p), typed))
        assert key.grade(typed).score == next(fitting, 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            '<!DOCTYPE q [<!ENTITY a "b">]><quiz><question type="x">&a;</question></quiz>',
            "entities",
        ),
        ('<quiz>\n<question type="x">', "not valid XML.*line 2"),
    ],
)
def test_bad_xml(bring, content, message):
    with pytest.raises(KenloomError, match=message):
        bring("a.xml", content)
