"""Simulated learners of known types work through the examples, and are told apart.

The learners follow their own rules of thumb, and never the networks' tables.
"""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from kenloom import Learner, load_course
from kenloom.profile import candidate_bugs

SEEDS = range(10)


@cache
def example(name):
    return load_course(Path(__file__).parents[1] / "examples" / name)


def likeliest(posterior):
    return max(posterior, key=posterior.get)


def nearly_all(outcomes):
    return sum(outcomes) >= 0.9 * len(outcomes)


def respond(learner, task, response, seed=None):
    learner.answer(task.id, task.grade(response).score, response=response, seed=seed, at=0)


@pytest.mark.parametrize("lacks", ["second-law", "acceleration", "energy", None])
def test_andes_finds_the_missing_rule(lacks):
    course, found = example("andes"), []
    for seed in SEEDS:
        ada, random = Learner(course), Random(seed)
        for item in [*course.items.values()][3:] * 3:
            ada.answer(item.id, random.random() < (0.05 if lacks in item.concepts else 0.93), at=0)
        unknown = {c for c, status in ada.beliefs(at=0).statuses().items() if status != "known"}
        found.append(unknown == {lacks} - {None})
    assert nearly_all(found)


@pytest.mark.parametrize(("entry", "strategy"), [("4", "newton"), ("400", "energy")])
def test_andes_follows_the_strategy(entry, strategy):
    ada = Learner(course := example("andes"))
    respond(ada, course.items["first-step"], entry)
    assert ada.network("solution")["Strategy"][strategy] > 0.8


def test_andes_lets_a_slow_starter_finish():
    ada = Learner(course := example("andes"))
    while len(ada.events) < 70 and (task := ada.next_task(at=0)):
        item = course.task(task.item, seed=(seed := len(ada.events)))
        respond(ada, item, "1" if seed < 15 else item.key.answer, seed)
    assert task is None


def test_andes_counts_each_answer_and_carries_a_rule():
    ada = Learner(example("andes"))
    seen = [ada.network("solution")]
    for _ in range(3):
        ada.answer("force", 1)
        seen.append(ada.network("solution"))
    for node in ("Rule", "TrolleyForce"):
        chances = [each[node]["yes"] for each in seen]
        assert chances == sorted(set(chances))


SLIPS = {
    "capital": lambda text: text[0] + text[1:].lower(),
    "stop": lambda text: text.removesuffix("."),
    "comma": lambda text: text.replace(",", ""),
}


@pytest.mark.parametrize(
    ("weak", "problem"), [("capital", "names"), ("stop", "sentences"), ("comma", "lists")]
)
def test_capit_sets_problems_on_the_constraint_that_is_broken(weak, problem):
    ada, asked = Learner(course := example("capit")), []
    for seed in range(8):
        task = course.task(ada.next_task(concept="punctuation", at=0).item, seed=seed)
        respond(ada, task, SLIPS[weak](task.key.answer), seed)
        asked.append(task.id)
    assert asked[-4:] == [problem] * 4
    assert [(d.misconception, d.status) for d in ada.misconceptions()] == [(weak, "diagnosed")]


@pytest.mark.parametrize(
    ("item", "slips", "outcomes"),
    [
        ("stories", ["capital", "stop"], ["violated-with-feedback", "violated", "not-relevant"]),
        ("invitations", SLIPS, ["violated", "violated-with-feedback", "violated"]),
        ("invitations", ["comma"], ["satisfied", "satisfied", "violated-with-feedback"]),
    ],
)
def test_capit_explains_the_most_useful_violation(item, slips, outcomes):
    ada = Learner(course := example("capit"))
    typed = (task := course.task(item, seed=0)).key.answer.replace("e", "ee", 1)
    for slip in slips:
        typed = SLIPS[slip](typed)
    respond(ada, task, typed, 0)
    findings = ada.network("constraints").findings
    assert [findings[f"Last{name.title()}"] for name in SLIPS] == outcomes
    (told,) = ada.diagnose(task, typed)
    assert told.misconception == list(SLIPS)[outcomes.index("violated-with-feedback")]


def places(number):
    return number.partition(".")[2]


SIZE = {
    "expert": float,
    "whole-number": lambda n: int(places(n)),
    "zero-makes-small": lambda n: (places(n)[0] != "0", int(places(n))),
    "denominator": lambda n: (-len(places(n)), int(places(n))),
    "reciprocal": lambda n: -int(places(n)),
    "money": lambda n: (places(n).ljust(2, "0")[:2], -len(n)),
}


@pytest.mark.parametrize("kind", SIZE)
def test_stacey_reports_each_type_as_its_misconception(kind):
    course, found = example("decimals"), []
    for seed in SEEDS:
        ada, random = Learner(course), Random(seed)
        for item in course.items.values():
            pair = sorted(item.prompt.rstrip("?").split(", ")[1].split(" or "), key=SIZE[kind])
            respond(ada, item, pair[random.random() > 0.05])
        diagnosed = {d.misconception for d in ada.misconceptions() if d.status == "diagnosed"}
        known = ada.belief("comparing", at=0).status == "known"
        found.append(diagnosed == {kind} - {"expert"} and known == (kind == "expert"))
    assert nearly_all(found)


@pytest.mark.parametrize("kind", SIZE)
def test_stacey_lets_only_an_expert_finish_practice(kind):
    ada = Learner(course := example("decimals"))
    while len(ada.events) < 12 and (task := ada.next_task(at=0)):
        item = course.items[task.item]
        respond(
            ada, item, max(item.prompt.rstrip("?").split(", ")[1].split(" or "), key=SIZE[kind])
        )
    assert (task is None) == (kind == "expert")
    assert [d.misconception for d in ada.misconceptions()] == [kind] * (kind != "expert")


@pytest.mark.parametrize(
    ("goal", "hints", "seconds", "for_agent"),
    [
        ("learn-maths", 0.5, (8, 40), "admiration"),
        ("have-fun", 0.1, (4, 16), None),
        ("beat-partner", 0.05, (1, 6), "reproach"),
    ],
)
def test_prime_climb_finds_the_goal_and_how_help_is_taken(goal, hints, seconds, for_agent):
    found = []
    for seed in SEEDS:
        ada, random = Learner(example("prime-climb")), Random(seed)
        for hinted in [*(random.random() < hints for _ in range(30)), True, True]:
            ada.answer("move", 1, hinted=hinted, seconds=random.uniform(*seconds))
        affect = ada.network("affect")
        feels = likeliest(affect["ForAgent"])
        found.append(likeliest(affect["Goal"]) == goal and for_agent in (None, feels))
    assert nearly_all(found)


@pytest.mark.parametrize(("score", "for_agent"), [(1, "admiration"), (0, "reproach")])
def test_prime_climb_credits_or_blames_the_agent_for_a_move_after_its_hint(score, for_agent):
    ada = Learner(example("prime-climb"))
    ada.observe("affect", {"Goal": "have-fun"})
    for _ in range(4):
        ada.answer("move", score, hinted=True)
    assert likeliest(ada.network("affect")["ForAgent"]) == for_agent


@pytest.mark.parametrize(
    ("score", "feelings", "action"),
    [(1, ["joy", "pride"], "wait"), (0, ["distress", "shame"], "hint")],
)
def test_prime_climb_tells_a_climber_from_a_faller(score, feelings, action):
    ada = Learner(example("prime-climb"))
    for _ in range(4):
        ada.answer("move", score)
    affect = ada.network("affect")
    assert [likeliest(affect[node]) for node in ("Emotion", "ForSelf")] == feelings
    assert ada.holds(f"best_action('affect', 'Agent') == '{action}'")
    assert ("Falls happen" in ada.feedback(score)[0]) == (action == "hint")


@pytest.mark.parametrize("understanding", ["sequential", "global"])
@pytest.mark.parametrize("perception", ["sensory", "intuitive"])
@pytest.mark.parametrize("processing", ["active", "reflective"])
def test_garcia_tells_all_eight_styles(processing, perception, understanding):
    ada, random, careful = Learner(example("learning-style")), Random(1), perception == "sensory"
    active = {"Forum": "posts", "Chat": "talks"}
    ada.observe("style", active if processing == "active" else {"Forum": "reads", "Chat": "silent"})
    for page in ["overview"] * (understanding == "global") + ["counting", "summing"] * careful:
        ada.read(page)
    for _ in range(10):
        seconds = random.uniform(25, 80) if careful else random.uniform(5, 30)
        ada.answer("exercise", random.random() < 0.85, seconds=seconds)
    style = ada.network("style")
    found = [likeliest(style[node]) for node in ("Processing", "Perception", "Understanding")]
    assert found == [processing, perception, understanding]


@pytest.mark.parametrize(
    ("attitudes", "hints", "seconds", "solves"),
    [
        ({"Serious", "WantsHelp"}, 0.7, (15, 45), 0.8),
        ({"Serious", "WantsChallenge"}, 0.03, (15, 45), 0.8),
        ({"Serious", "WantsChallenge", "FearsError"}, 0.03, (50, 120), 0.9),
        ({"Hurries", "WantsHelp"}, 0.9, (1, 4), 0.3),
    ],
)
def test_arroyo_finds_attitudes_in_averages(attitudes, hints, seconds, solves):
    hidden, found = ("Serious", "WantsHelp", "WantsChallenge", "FearsError", "Hurries"), []
    for seed in SEEDS:
        ada, random, at = Learner(example("attitudes")), Random(seed), 0
        for _ in range(20):
            taken_hints = (random.random() < hints) * (2 if "Hurries" in attitudes else 1)
            for retry in range(4):
                taken, right = random.uniform(*seconds), random.random() < solves
                at += taken
                ada.answer("angle-1", right, at=at, seconds=taken, hints=taken_hints, retry=retry)
                if right:
                    break
        network = ada.network("attitudes")
        found.append({node for node in hidden if network[node]["yes"] > 0.5} == attitudes)
    assert nearly_all(found)


@pytest.mark.parametrize(("finds", "navigation"), [(0.1, "guided"), (0.9, "free")])
def test_aes_cs_suits_the_way_to_the_style(finds, navigation):
    course, found = example("learner-model/aes-cs"), []
    for seed in SEEDS:
        ada, random = Learner(course), Random(seed)
        hidden = {"animal": "cow", "shapes": "third", "digits": "first"}
        ada.introduce({q: a if random.random() < finds else "unsure" for q, a in hidden.items()})
        led = ("Before you read" in ada.render("images"), "step by step" in ada.feedback(0)[0])
        found.append((ada.profile().navigation, *led) == (navigation, *[finds < 0.5] * 2))
    assert nearly_all(found)


def class_on_rectangles(methods, seed):
    course, random, histories = example("learner-model/assert"), Random(seed), []
    for method in methods:
        ada, task = Learner(course), course.task("rectangle", seed=(draw := random.getrandbits(30)))
        sides = (int(task.values[name]) for name in ("length", "width"))
        respond(ada, task, str(method(*sides) if method else random.randint(10, 60)), draw)
        histories.append(ada.events)
    return {each.formula: each.learners for each in candidate_bugs(course, histories)}


def test_assert_finds_each_method_among_guesses():
    methods = [lambda a, b: a + b] * 9 + [lambda a, b: 2 * a + 2 * b] * 7 + [None] * 12
    (first, adders), (second, walkers) = class_on_rectangles(methods, 0).items()
    assert (first, second) == ("length + width", "(length + width) * 2")
    assert (adders, walkers) == (pytest.approx(9, abs=1), pytest.approx(7, abs=1))


def test_assert_counts_every_learner_of_a_large_class():
    found = class_on_rectangles([lambda a, b: a + b] * 450, 0)
    assert found == {"length + width": 450}


def test_assert_finds_no_method_in_guesses():
    assert [class_on_rectangles([None] * 25, seed) for seed in SEEDS] == [{}] * len(SEEDS)


@pytest.mark.parametrize("weak", ["addition", "subtraction", "multiplication", "division"])
def test_adlete_finds_the_weak_operation_and_its_whole(weak):
    ada, random = Learner(course := example("adlete")), Random(0)
    for _ in range(40):
        task = ada.next_task(at=0)
        right = random.random() < (0.15 if task.concept == weak else 0.95)
        ada.answer(task.item, right, difficulty=task.difficulty, at=0)
    values = {concept: belief.value for concept, belief in ada.beliefs(at=0).items()}
    (whole,) = course.graph.wholes[weak]
    assert sorted(values, key=values.get)[:2] in ([weak, whole], [whole, weak])
