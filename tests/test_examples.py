"""Each example prints the numbers and phrases that are worked out here by hand."""

import re
import runpy
from pathlib import Path

import pytest

from kenloom.course import check_course

ROOT = Path(__file__).parents[1]


def bayes(prior, if_true, if_false):
    return prior * if_true / (prior * if_true + (1 - prior) * if_false)


def decimals():
    """Four picks of the longer number, which each class makes with a chance of 0.9 or 0.1."""
    whole, zero, others = 0.2 * 0.9**4, 0.1 * 0.9**2 * 0.1**2, 0.48 * 0.9e-3 + 0.22e-4
    total = whole + zero + others
    return (whole + zero) / total, whole / total


def kbs():
    judged = [2.718281828**-distance for distance in (12, 8, 4, 0)]
    rows = [[0.97, 0.03, 0, 0], [0.6, 0.35, 0.05, 0], [0.2, 0.3, 0.4, 0.1], [0.1, 0.2, 0.3, 0.4]]
    joint = [
        prior * sum(share * likely for share, likely in zip(row, judged, strict=True))
        for prior, row in zip((0.4, 0.3, 0.2, 0.1), rows, strict=True)
    ]
    return 0.3, sum(joint[2:]) / sum(joint)


ABITS_READING = max(0.05, 0.1 * 140 / 290)
EXPECTED = {
    "add": ([0.9252], []),
    "adlete": ([0.58], ["additive: "]),
    "alosi": (
        [0.1 + 0.9 * bayes(0.2, 0.9, 0.3)],
        ["First: easy-half", "Next: middling-half"],
    ),
    "andes": ([], ["The second law is known"]),
    "attitudes": ([], ["Ada: WantsHelp;", "Bo: Hurries;"]),
    "capit": ([], ["Feedback: Put a full stop", "Next: lists"]),
    "certainty": (
        [0.2 + 0.8 * 0.3, 0.3, 0.5 + ABITS_READING / 4, 0.25, 0.2 * 0.9 + 0.2, 0.1 * 0.8],
        ["0.3000 against, beginner"],
    ),
    "decimals": (decimals(), ["whole number: diagnosed"]),
    "kbs": (kbs(), ["success with Inheritance"]),
    "learning-style": ([0.4 * 0.95 + 0.6 * 0.7, 0.85, 0.9], []),
    "prime-climb": ([], ["so wait", "so hint"]),
    "self-explanation": ([bayes(0.5, 0.22**2, 0.58**2)], ["Coach: prompt"]),
}


@pytest.mark.parametrize("name", sorted(p.parent.name for p in ROOT.glob("examples/*/course.yaml")))
def test_an_example(name, capsys):
    folder, (numbers, phrases) = ROOT / "examples" / name, EXPECTED[name]
    assert check_course(folder) == []
    runpy.run_path(str(folder / "run.py"))
    printed = capsys.readouterr().out
    assert list(map(float, re.findall(r"\d\.\d{4}", printed))) == pytest.approx(numbers, abs=6e-5)
    assert [phrase for phrase in phrases if phrase not in printed] == []


OF_LEARNERS = ROOT / "examples" / "learner-model"
PHRASES = {
    "sean": [
        f"{120 / 123:.4f}",
        "At first, bonds are claimed",
        "your background",
        "they are not-ready",
    ],
    "push": [
        "Plan a project, with probability 0.8000",
        "read about Budgets",
        "[open] What to hand",
        "[folded] How long",
    ],
    "adapts": [
        "novice: Meters; Sonar; Where the connectors are.",
        "expert: Faults that come and go.",
    ],
    "aes-cs": ["guided: step 2 of 3, between text and video.", "Now free."],
    "aha": ["'hypermedia': 17.5, 'links': 0.0, 'maps': 35.0", "links: 0.5000", "light-ready"],
    "metadoc": [
        "beginner: [open] What a page is [folded]",
        "expert: [folded] What a page is [open]",
    ],
    "debuggy": ["Smaller from larger: diagnosed", "Digit minus zero: diagnosed"],
    "assert": [f"3 answered 1/6: {3 / 7:.4f}", "8 answered length + width"],
}


@pytest.mark.parametrize("name", sorted(file.parent.name for file in OF_LEARNERS.glob("*/run.py")))
def test_an_example_of_the_whole_learner(name, capsys):
    assert check_course(OF_LEARNERS / name) == []
    runpy.run_path(str(OF_LEARNERS / name / "run.py"))
    printed = capsys.readouterr().out
    assert [phrase for phrase in PHRASES[name] if phrase not in printed] == []
