from typer.testing import CliRunner

from kenloom.cli import app
from tests.programs import RIGHT, write_course


def test_a_program_of_several_lines_is_run_and_checked(tmp_path):
    wrong = "def double(n):\n\n    return n\nif __name__ == '__main__': print(input('n? ') * 2)"
    typed = f"{wrong}\n:run\nab\n:check\n{RIGHT}\n:check\n:quit\n"
    command = ["practice", str(write_course(tmp_path)), "--goal", "functions"]
    output = CliRunner().invoke(app, command, input=typed).output
    told = ["abab", "1 of 5 tests passed", "got:      2", "Right."]
    assert sorted(told, key=output.index) == told
    assert "731" not in output
