"""What the server's own processes have in common."""

import gc
import os
from multiprocessing import parent_process
from threading import Thread


def exit_with_server() -> None:
    """If the server is killed outright, a process left behind would hold on to the port."""

    def watch() -> None:
        if server := parent_process():
            server.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def collect_garbage_rarely() -> None:
    """By default, Python keeps walking the modules and cached learners, which are not garbage."""
    gc.set_threshold(20_000, 10, 20)
