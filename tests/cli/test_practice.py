import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from kenloom import Learner, load_course
from kenloom.cli import app

COURSE = """
title: Sums
concepts: {sums: }
items:
  one:
    concepts: sums
    prompt: $3 + 4$
    number: 7
    difficulty: 0.2
    hints: [Count on., {prompt: $3 + 1$, number: 4}]
    solution: Three and four more.
  two: {concepts: sums, prompt: Which is even, choices: [three, four], answer: four, difficulty: 1}
  game: {concepts: sums}
"""


@pytest.fixture
def practise(tmp_path):
    (tmp_path / "course.yaml").write_text(COURSE)
    saved = tmp_path / "me.json"

    def run(*lines):
        arguments = ["practice", str(tmp_path), "--save", str(saved)]
        result = CliRunner().invoke(app, arguments, input="\n".join(lines) + "\n")
        assert result.exit_code == 0, result.output
        events = Learner.load(saved, load_course(tmp_path)).events
        return result.output, [(e.item, e.score, e.retry, e.hints) for e in events]

    return run


def test_a_miss_two_hints_and_a_right_answer(practise):
    output, answers = practise("8", ":hint", ":hint", "4", "7", "b", ":quit")
    assert answers == [("one", 0, False, 0), ("one", 1, True, 2), ("two", 1, False, 0)]
    assert "Count on." in output
    assert "Keep going with Sums." in output


def test_unreadable_input_and_skips_record_nothing(practise):
    output, answers = practise("9+*", ":skip", ":skip")
    assert answers == []
    assert "character" in output
    assert output.count("3 + 4") == 2  # It comes round again once all else was skipped.


def test_giving_up_is_a_miss_and_progress_resumes(practise):
    output, _ = practise(":solution")
    assert "Three and four more." in output
    assert practise("four")[1] == [("one", 0, False, False), ("two", 1, False, False)]


def test_generated_tasks_keep_what_is_needed_to_make_them_again(tmp_path):
    saved = tmp_path / "me.json"
    arguments = ["practice", "arithmetic", "--save", str(saved), "--seed", "1"]
    output = CliRunner().invoke(app, arguments, input=":solution\n").output
    course = load_course("arithmetic")
    (answer,) = Learner.load(saved, course).events
    task = course.task(answer.item, answer.difficulty, answer.seed)
    assert f"The answer is {task.key.answer}" in output


def test_bad_input_gets_a_message_and_no_traceback():
    command = [sys.executable, "-c", "from kenloom.cli import main; main()"]
    done = subprocess.run(
        [*command, "practice", "arithmetic", "--goal", "aditon"], capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr == "Error: There is no concept 'aditon'. Did you mean 'addition'?\n"


def test_the_command_line_starts_without_the_heavy_libraries():
    script = "import sys, kenloom.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "numba", "django", "polars", "pydantic", "lark"} & set(loaded)


def test_a_struggling_learner_is_offered_the_page_and_a_worked_example(tmp_path):
    items = {
        f"q{n}": {"concepts": "sums", "prompt": f"{n} + 1", "number": n + 1, "solution": "Count."}
        for n in range(12)
    }
    (tmp_path / "course.yaml").write_text(json.dumps({"concepts": ["sums"], "items": items}))
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages" / "sums.md").write_text("---\nteaches: [sums]\n---\n# Sums\n\nAdd.\n")
    typed = ":solution\n" * 8 + ":example\n"
    output = CliRunner().invoke(app, ["practice", str(tmp_path)], input=typed).output
    first, *_, last = output.split("Finding this hard?")
    assert "The answer is" in first
    assert last.startswith(" Type :read for the page, or :example for a worked example")
    assert "+ 1\nCount.\n\nNow back to the question." in last


def test_a_struggling_learner_can_go_back_to_a_prerequisite(tmp_path):
    concepts = {"counting": {}, "sums": {"requires": "counting"}}
    items = {
        f"{concept}{n}": {"concepts": concept, "prompt": f"Ask {concept} {n}", "number": 1}
        for concept in concepts
        for n in range(12)
    }
    (tmp_path / "course.yaml").write_text(json.dumps({"concepts": concepts, "items": items}))
    ada = Learner(load_course(tmp_path))
    for n in range(4):
        ada.answer(f"sums{n}", 0)
    ada.assess("counting", "expert", by="teacher")
    ada.save(saved := tmp_path / "ada.json")
    command = ["practice", str(tmp_path), "--save", str(saved)]
    output = " ".join(CliRunner().invoke(app, command, input="1\n:earlier\n").output.split())
    before, after = output.split(":earlier to go back to Counting")
    assert "Ask sums" in before
    assert "Ask counting" in after
    assert len(Learner.load(saved, ada.course).events) == 6


def test_becoming_known_is_said_once(tmp_path):
    items = {f"q{n}": {"concepts": "sums", "prompt": f"{n} - {n}", "number": 0} for n in range(9)}
    (tmp_path / "course.yaml").write_text(json.dumps({"concepts": ["sums"], "items": items}))
    output = CliRunner().invoke(app, ["practice", str(tmp_path)], input="0\n" * 9).output
    before, after = output.split("You now know Sums!")
    assert ", known" not in before
    assert ", known" in after
