"""No text from a file or an argument reaches the terminal as a control sequence."""

import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom.cli import main
from kenloom.cli.output import visible

TITLE = "\x1b]0;title\x07\x9b2J"


@pytest.fixture
def printed(monkeypatch, capsys, tmp_path):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["kenloom", *arguments])
        with pytest.raises(SystemExit) as end:
            main()
        return "".join(capsys.readouterr()) + str(end.value.code)

    monkeypatch.chdir(tmp_path)
    return run


def test_escapes_stay_text_in_reports_questions_and_errors(printed, tmp_path, monkeypatch):
    (tmp_path / "bank.gift").write_text(f"::{TITLE}:: Explain. {{}}\n\nTwo? {{#2}}\n", "utf-8")
    (tmp_path / "own").mkdir()
    item = {"concepts": "a", "prompt": f"One {TITLE}", "number": 1}
    (tmp_path / "own/course.yaml").write_text(json.dumps({"concepts": ["a"], "items": {"q": item}}))
    monkeypatch.setattr("builtins.input", lambda: ":quit")
    for command in (
        ["import", "bank.gift", "--into", "course"],
        ["practice", "own"],
        ["check", TITLE],
        ["new", TITLE],
        ["import", f"{TITLE}.gift", "--into", "course"],
    ):
        text = printed(*command)
        assert "]0;title" in text, command
        assert set(text).isdisjoint("\x1b\x07\x9b"), command


@given(st.text(st.characters(exclude_categories=["Cc"]) | st.sampled_from("\t\n")))
def test_other_text_is_unchanged(text):
    assert visible(text + "\r\n") == text + "\r\n"
    assert visible(text + "\rover") == text + r"\x0dover"
