from concurrent.futures import ThreadPoolExecutor, wait

from kenloom import sandbox
from kenloom.sandbox.processes import Process
from kenloom.sandbox.programs import BRIEF_FUEL


def test_a_runner_that_is_stopped_as_it_starts_is_not_blamed_on_the_computer():
    process = Process(niceness=0)
    with ThreadPoolExecutor(1) as thread:
        run = thread.submit(process.run, sandbox.Program(""), BRIEF_FUEL)
        while not wait([run], 0.005).done:
            process.stop()
    assert not isinstance(run.exception(), sandbox.Unavailable)
    assert sandbox.available()
