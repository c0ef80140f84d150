import os
import subprocess
import sys

import pytest

pytest.importorskip("numba")

KERNELS = """
import math, os, sys, threading
import numpy as np
from kenloom import compiled as kernels
from kenloom.compiled import compiled, inner

@inner
def square(x):
    return x * x

@compiled
def total(values):
    return square(values[0]) + square(values[1])

@compiled
def count_then_log(counts, x):
    counts[0] += 1
    return math.log(x), math.exp(-x)

@compiled
def ratio(values):
    return values[0] / values[1], np.int64(values[0]), values[0] > 0

def wait_for_the_compiler():
    for thread in set(threading.enumerate()) - {threading.current_thread()}:
        thread.join()

PAIR = np.array([3.0, 4.0])
sys.stderr.isatty = lambda: True
"""
LEARNER = """
import random, sys
import kenloom
from kenloom import compiled

compiled.BACKGROUND_AFTER = compiled.WAIT_AFTER = 1e9
course, rng, at = kenloom.load_course("arithmetic"), random.Random(0), 1.7e9
for model in ("filter", "bkt", "kbs", "pooling", "certainty"):
    ada = kenloom.Learner(course, model)
    test = ada.placement(4)
    while item := test.next_item():
        ada.answer(item, score=float(rng.random() < 0.5), placement=test.number, at=at)
    for _ in range(25):
        at += rng.choice([60, 4000, 300_000])
        print(task := ada.next_task(at=at))
        ada.answer(task.item, score=rng.choice([0, 0.7, 1, 1]), difficulty=task.difficulty, at=at)
    print(dict(ada.beliefs(at=at + 1e6)), ada.due(at=at + 1e6))
print("numba" in sys.modules, file=sys.stderr)
"""


@pytest.fixture
def run(tmp_path):
    def run(code, *, first=False, in_a_file=True):
        (script := tmp_path / "script.py").exists() or script.write_text(KERNELS + code)
        environment = os.environ | {
            "NUMBA_CACHE_DIR": str(tmp_path / "cache"),
            "NUMBA_DISABLE_JIT": "0",
            "KENLOOM_COMPILE_FIRST": "1" * first,
        }
        line = [sys.executable, "-W", "error", *([script] if in_a_file else ["-c", KERNELS + code])]
        done = subprocess.run(line, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip(), done.stderr

    return run


def test_small_work_never_imports_numba(run):
    assert run("print(total(PAIR), 'numba' in sys.modules)") == ("25.0 False", "")


def test_large_work_waits_and_says_so_once_and_the_next_run_uses_the_cache(run):
    code = "print(total(np.ones(200_000)), 'numba' in sys.modules)"
    printed, said = run(code)
    assert (printed, said.count("compiling")) == ("2.0 True", 1)
    assert run(code) == ("2.0 True", "")


def test_a_kernel_that_cannot_be_cached_still_runs_and_a_pipe_is_told_nothing(run):
    # Code with no file fails to find a cache just as a read-only installation with no home does.
    code = "sys.stderr.isatty = lambda: False\nprint(total(PAIR))"
    assert run(code, first=True, in_a_file=False) == ("25.0", "")


def test_work_that_goes_on_is_compiled_in_the_background_without_a_word(run, tmp_path):
    code = """
while threading.active_count() == 1:
    assert total(PAIR) == 25.0
wait_for_the_compiler()
kernels._in_python = None
print(total(PAIR))
"""
    assert run(code) == ("25.0", "")
    assert list(tmp_path.rglob("*total*.nbc"))


def test_a_program_that_ends_in_mid_compilation_leaves_a_cache_that_works(run):
    code = "kernels.compile_in_background()\nprint(total(PAIR), ratio(PAIR))"
    assert run(code) == ("25.0 (0.75, 3, True)", "")
    assert run(code, first=True)[0] == "25.0 (0.75, 3, True)"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_forked_in_mid_compilation_can_compile(run):
    code = """
import signal, warnings
warnings.simplefilter("ignore", DeprecationWarning)
kernels.compile_in_background()
total(PAIR)
if os.fork() == 0:
    signal.alarm(300)
    kernels.compile_first()
    print(total(PAIR), ratio(PAIR), flush=True)
    os._exit(0)
assert os.wait()[1] == 0
"""
    assert run(code)[0] == "25.0 (0.75, 3, True)"


@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("ratio(np.array([1.0, 0.0]))", "(inf, 1, True)"),
        ("total(np.array([1e200, 1.0]))", "inf"),
        ("count_then_log(counts := np.zeros(1), 0.0), counts", "(-inf, 1.0) [1.]"),
        ("count_then_log(counts := np.zeros(1), -1000.0), counts", "(nan, inf) [1.]"),
    ],
)
def test_overflow_and_division_by_zero_are_the_same_both_ways(run, call, expected, first):
    assert run(f"print({call})", first=first)[0] == expected


def test_a_learner_gets_the_same_tasks_and_beliefs_both_ways():
    def lesson(first):
        environment = os.environ | {"KENLOOM_COMPILE_FIRST": first}
        line = [sys.executable, "-W", "error", "-c", LEARNER]
        return subprocess.run(line, env=environment, capture_output=True, text=True)

    plain, machine = lesson(""), lesson("1")
    assert (plain.stderr, machine.stderr) == ("False\n", "True\n")
    assert plain.stdout.splitlines() == machine.stdout.splitlines()
