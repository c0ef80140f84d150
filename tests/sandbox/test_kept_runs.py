import pytest

from kenloom import sandbox
from kenloom.sandbox import building, processes
from kenloom.sandbox.kept_runs import keeping_runs

ONE, FAILING = sandbox.Program("print(1)"), sandbox.Program("print(2); 1 / 0")


@pytest.fixture
def ran(monkeypatch, tmp_path):
    """The programs that reach a runner. What is kept of them goes to `tmp_path`."""
    programs, run = [], processes.Process.run
    monkeypatch.setattr(building, "cached_file", lambda: tmp_path / "python.cwasm")
    monkeypatch.setattr(processes.Process, "run", lambda *a: programs.append(a[1]) or run(*a))
    return programs


def check(folder, *programs):
    with keeping_runs(folder):
        return [sandbox.run(program) for program in programs]


def test_a_second_check_runs_only_what_has_changed(tmp_path, ran):
    (first,) = check(tmp_path, FAILING)
    assert (first.printed, first.failure.name) == ("2\n", "ZeroDivisionError")
    again, new = check(tmp_path, FAILING, ONE)
    assert (again, new.printed, ran) == (first, "1\n", [FAILING, ONE])


@pytest.mark.parametrize("damage", ["{", "[]", '{"a": 1}', '{"a": {}}'])
def test_a_damaged_file_is_passed_over(tmp_path, ran, damage):
    first = check(tmp_path, ONE)
    (file,) = tmp_path.glob("*.json")
    file.write_text(damage)
    assert (check(tmp_path, ONE), ran) == (first, [ONE, ONE])
