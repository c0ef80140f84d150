"""The sandbox against Python itself, and against files and listeners that the tests make."""

import os
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kenloom.sandbox import Program, queues, run
from kenloom.sandbox.programs import MAX_OUTPUT

ORDINARY = {
    "numbers": "import decimal, fractions, statistics as s\n"
    "print(2**200, 0.1 + 0.2, fractions.Fraction(2, 6), decimal.Decimal('1.10'), s.mean([1, 2]))",
    "classes": "from dataclasses import dataclass\n@dataclass\nclass A:\n x: int\n"
    "class B(A):\n def __iter__(self): yield self.x\nprint(B(1), *B(2))",
    "files": "import csv, json, os, pathlib\nwith open('a.csv', 'w', newline='') as f:\n"
    " csv.writer(f).writerow(['é', 'b,c'])\nwith open('a.csv', 'a') as f: print('x', file=f)\n"
    "print(list(csv.reader(open('a.csv'))), json.dumps(pathlib.Path('a.csv').read_text()))\n"
    "os.remove('a.csv')\nprint(os.path.exists('a.csv'))",
    "input": "import sys\nprint(int(input()) * 2, sys.stdin.read().split())\nsys.exit()\nprint(1)",
    "random": "import random\nrandom.seed(4)\nprint(random.randint(1, 100), random.random())",
    "dates": "import datetime as d\nprint(d.datetime.strptime('3 May 2020', '%d %B %Y').date())",
    "many lines": "for n in range(2000): print(n)",
}


@pytest.mark.parametrize("source", ORDINARY.values(), ids=ORDINARY)
def test_a_program_prints_what_python_does(source, tmp_path):
    typed, command = "21\na b\n", [sys.executable, "-X", "utf8", "-c", source]
    real = subprocess.run(command, input=typed, cwd=tmp_path, capture_output=True, text=True)
    ran = run(Program(source, typed))
    assert (ran.printed, ran.failure, ran.stopped) == (real.stdout, None, "")


def test_the_listed_modules_can_be_imported():
    manual = (Path(__file__).parents[2] / "docs/code.md").read_text("utf-8")
    names = re.findall(r"`(\w+)`", manual.partition("can be imported")[2].partition("\n\n")[0])
    assert len(names) > 30
    assert run(Program(f"import {', '.join(names)}\nprint('ok')")).printed == "ok\n"


@pytest.mark.parametrize("opener", ["open", "__import__('_io').open", "__import__('_io').FileIO"])
def test_the_hosts_files_are_out_of_reach(opener, tmp_path):
    (mine := tmp_path / "mine.txt").write_text("private")
    read = run(Program(f"print({opener}({str(mine)!r}).read())"))
    run(Program(f"{opener}({str(mine)!r}, 'w').close()"))
    assert read.failure.name == "FileNotFoundError"
    assert mine.read_text() == "private"


def test_the_network_is_out_of_reach():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        ran = run(Program(f"import _socket\n_socket.socket().connect({listener.getsockname()})"))
        assert ran.stopped == "forbidden"
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_the_hosts_processes_and_environment_are_out_of_reach():
    source = "import os\nprint(hasattr(os, 'system'), hasattr(os, 'fork'), 'PATH' in os.environ)"
    assert run(Program(source)).printed == "False False False\n"


def test_an_endless_loop_is_stopped_and_keeps_its_output():
    ran = run(Program("print('start')\nwhile True: pass"))
    assert (ran.stopped, ran.printed) == ("time", "start\n")


def test_a_longer_program_gets_the_time_that_it_needs():
    assert run(Program("n = 0\nfor i in range(300_000): n += 1\nprint(n)")).printed == "300000\n"


def test_output_memory_and_depth_are_limited():
    flood = run(Program("while True: print('hello')"))
    assert (flood.stopped, len(flood.screen)) == ("output", MAX_OUTPUT)
    assert run(Program("x = 'a' * 200_000_000")).failure.name == "MemoryError"
    assert run(Program("def f(): f()\nf()")).failure.name == "RecursionError"
    nested = "x = []\nfor _ in range(30000): x = [x]\nrepr(x)"
    assert run(Program(nested)).failure.name == "RecursionError"
    assert run(Program("import time\ntime.sleep(1e6)\nprint(1)")).printed == "1\n"


def test_a_run_is_the_same_each_time_and_leaves_nothing_behind():
    source = "import os, random, time\nprint(os.listdir(), random.random(), time.time())\n"
    first, second = (run(Program(f"{source}open('{name}', 'w').close()")) for name in "ab")
    assert first.printed == second.printed != run(Program(source, seed=1)).printed


def test_a_garbled_report_is_survived():
    ran = run(Program("import wit_world\nwit_world.report('error', '[1')"))
    assert ran.failure.name == "Exception"


def test_an_interactive_program_waits_for_its_next_line():
    source = "while True:\n try: print(int(input('n? ')))\n except: pass"
    ran = run(Program(source, "4\n", interactive=True))
    assert (ran.stopped, ran.screen, ran.printed) == ("input", "n? 4\n4\nn? ", "4\n")


def test_each_thread_gets_its_own_programs_run():
    with ThreadPoolExecutor(8) as threads:
        runs = threads.map(lambda n: run(Program(f"print({n})")).printed, range(40))
    assert list(runs) == [f"{n}\n" for n in range(40)]


def test_a_runner_that_dies_is_replaced():
    run(Program("print('before')"))
    for process in queues._queues["brief"].processes:
        if process._child:
            process._child.kill()
    assert run(Program("print('after')")).printed == "after\n"


@pytest.mark.parametrize("cause", ["KENLOOM_SANDBOX", "XDG_CACHE_HOME"])
def test_where_it_cannot_run_that_is_said_once_and_other_questions_are_asked(cause, tmp_path):
    if cause == "XDG_CACHE_HOME" and sys.platform != "linux":
        pytest.skip("needs a cache folder that XDG_CACHE_HOME moves")
    (tmp_path / "off").touch()  # No folder can be made under a file.
    (tmp_path / "course.yaml").write_text(
        "concepts: [a]\nitems:\n"
        "  program: {concepts: a, prompt: p, code: {model: print(1), tests: [{prints: '1'}]}}\n"
        "  word: {concepts: a, prompt: p, text: w}\n"
    )
    script = (
        "import kenloom; ada = kenloom.Learner(kenloom.load_course('.'))\n"
        "items, _ = ada.course.items, ada.next_task(presentable=True)\n"
        "print([items['program'].grade(s).score for s in ('1', '2')])\n"
        "print([name for name in items if ada.next_task("
        "skip=items.keys() - {name}, presentable=True)])"
    )
    env = os.environ | {cause: "off" if cause == "KENLOOM_SANDBOX" else str(tmp_path / "off")}
    command = [sys.executable, "-c", script]
    ran = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert ran.stdout == "[None, None]\n['word']\n"
    assert ran.stderr.count("Programs cannot be run") == 1
