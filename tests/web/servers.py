"""A real `kenloom serve` or `kenloom demo`, for tests and benchmarks."""

import os
import re
import signal
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from tests.patience import HANG

KENLOOM = [sys.executable, "-c", "from kenloom.cli import main; main()"]


@dataclass
class Server:
    process: subprocess.Popen
    welcome: str
    output: Future

    @property
    def address(self):
        return re.search(r" at (http://[^/]+)", self.welcome)[1]

    @property
    def setup_link(self):
        link = re.search(r"https?://\S+/setup/\S+", self.welcome)
        return link and link[0]

    def stop(self):
        """Press Ctrl-C, and give what was printed since the welcome."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        self.process.wait(timeout=HANG)
        return self.output.result(timeout=HANG)


@contextmanager
def running(*arguments, env=None):
    """`env` is added to the environment. The data is in SQLite unless it says otherwise."""
    with (
        subprocess.Popen(
            [*KENLOOM, *map(str, arguments), "--port", "0"],
            env=os.environ | {"DATABASE_URL": ""} | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process,
        ThreadPoolExecutor(1) as reader,
    ):
        try:
            welcome = ""
            while "Ctrl-C" not in welcome:
                line = process.stdout.readline()
                assert line, f"The server did not start:\n{welcome}"
                welcome += line
            # Read all along, since a full pipe would stop a server that logs.
            yield Server(process, welcome, reader.submit(process.stdout.read))
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(timeout=HANG)
            finally:
                process.kill()
