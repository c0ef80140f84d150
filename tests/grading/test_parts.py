from itertools import permutations, product
from statistics import mean

import pytest
from scipy.stats import kendalltau

from kenloom.grading import BadKey, read_key

CAPITALS = {"matches": {"France": "Paris", "Spain": "Madrid"}, "distractors": ["Lisbon"]}
BLANKS = {"b": {"number": 7, "weight": 3}, "a": {"choices": ["odd", "even"], "answer": "odd"}}
CLOZE = read_key({"blanks": BLANKS}, prompt="An [[a]] sum: 3 + 4 = [[b]], [[1,2]]")


def test_matching_scores_the_share_that_is_right():
    key = read_key(CAPITALS)
    assert key.grade(["Paris", "Madrid"]).score == 1
    assert key.grade(["Paris", "Lisbon"]).part_scores == (1, 0)
    assert key.grade(["Paris", ""]).score == 0.5
    options = key.parts[0].key.options
    assert options == ("Lisbon", "Madrid", "Paris")
    assert key.guess == pytest.approx(mean(key.grade(r).score for r in product(options, options)))


def test_blanks_go_in_reading_order_and_are_weighed():
    assert CLOZE.answer == ("odd", "7")
    assert CLOZE.grade(["even", "14/2"]).score == 0.75
    assert CLOZE.guess == 0.125


@pytest.mark.parametrize("response", [["", " "], [], ["odd"], "odd", ["odd", "7+"], ["x", "7"]])
def test_what_cannot_be_read_is_not_evidence(response):
    result = CLOZE.grade(response)
    assert (result.score, result.part_scores) == (None, ())
    assert result.message


@pytest.mark.parametrize("entries", ["ba", "cab", "edbca"])
def test_an_ordering_scores_kendalls_tau(entries):
    key, scores = read_key({"order": list(entries)}), []
    assert key.options == tuple(sorted(entries))
    for given in permutations(entries):
        tau = kendalltau(range(len(given)), [entries.index(entry) for entry in given]).statistic
        scores.append(key.grade(given).score)
        assert scores[-1] == pytest.approx(max(0, tau))
    assert key.guess == pytest.approx(mean(scores))
    assert key.grade([entries[0]] * len(entries)).score is None


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"order": ["a", "a"]}, "different entries"),
        ({"order": ["a", "b"], "number": 1}, "cannot be used with `order`"),
        ({"matches": ["a"]}, "pairs"),
        ({"matches": {"a": "x", "b": "x"}}, "different answers"),
        ({"distractors": ["a"]}, "needs `matches`"),
        ({"blanks": {"2": "x"}}, r"needs \[\[2\]\] once"),
        ({"blanks": {"1": {"numbr": 1}}}, "Did you mean 'number'"),
        ({"blanks": {"1": {"weight": 1}}}, "no key"),
        ({"blanks": {"1": {"text": "a", "weight": 0}}}, "above 0"),
    ],
)
def test_a_bad_key_is_refused(fields, message):
    with pytest.raises(BadKey, match=message):
        read_key(fields, prompt="[[1]]")


@pytest.mark.parametrize(
    ("fields", "nearly", "guess"),
    [
        ({"choices": ["a", "b", "c"], "answer": ["a", "b"]}, ["a"], 1 / 8),
        ({"matches": {"a": "1", "b": "2"}}, ["1", "1"], 1 / 4),
        ({"order": ["a", "b", "c"]}, ["b", "a", "c"], 1 / 6),
        ({"blanks": {"1": "a", "2": "b"}}, ["a", "x"], 0),
    ],
)
def test_all_or_nothing(fields, nearly, guess):
    key = read_key(fields | {"form": "all-or-nothing"}, prompt="[[1]] [[2]]")
    assert read_key(fields, prompt="[[1]] [[2]]").grade(nearly).score > 0
    assert (key.grade(nearly).score, key.grade(key.answer).score, key.guess) == (0, 1, guess)
