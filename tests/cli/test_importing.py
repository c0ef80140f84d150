import shlex

import pytest
from typer.testing import CliRunner

from kenloom import load_course
from kenloom.cli import app


@pytest.mark.parametrize(
    ("text", "choice"),
    [("Frage;Antwort\nEins und eins?;2\n", ""), ("question,A,B,answer\n1+1?,2,1,1\n", "places")],
)
def test_the_options_that_a_query_prints_settle_it(tmp_path, text, choice):
    (file := tmp_path / "a.csv").write_text(text)
    command = ["import", str(file), "--into", str(tmp_path / "course")]
    options = str(CliRunner().invoke(app, command).exception).partition("To reply, add: ")[2]
    done = CliRunner().invoke(app, command + shlex.split(options.replace("CHOICE", choice)))
    assert done.exit_code == 0
    assert [item.key.answer for item in load_course(tmp_path / "course").items.values()] == ["2"]
