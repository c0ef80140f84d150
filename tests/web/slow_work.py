"""Every test of the web side also checks that nothing slow runs inside a write transaction.

On SQLite such a transaction stops every other writer, so slow work in it fails a whole class.
"""

import gc
import re
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.db.transaction import Atomic

import kenloom

SOURCE = str(Path(kenloom.__file__).parent)
SLOW = re.compile(
    # Grading, replay, choosing tasks, fitting, simulating, and loading or changing a course.
    rf"{re.escape(SOURCE)}/(grading|sandbox|learner|knowledge|adapt|models|bayes|lab|authoring"
    r"|importers|course/loader|files)\b"
    r"|/django/contrib/auth/hashers\.py:(encode|verify)$"
    r"|/(socket|ssl|subprocess|shutil|zipfile|zipfile/__init__|tempfile)\.py:"
    r"|/pathlib.*:(open|mkdir|replace|unlink|iterdir|glob|rglob)$"
)
# A restore reads its file as it writes, but only into a database that nobody is using.
EXEMPT = {"restore_backup"}


def _opener():
    """The function that has a `with atomic()`, or that is wrapped by `@atomic`."""
    frame = sys._getframe(2)
    return (
        frame.f_locals["func"].__code__
        if "contextlib" in frame.f_code.co_filename
        else frame.f_code
    )


@contextmanager
def watching():
    """Gives a set of what was slow, and in whose transaction. Tests' own are not watched."""
    found, state = set(), threading.local()
    enter, leave = Atomic.__enter__, Atomic.__exit__

    def watch(frame, event, _):
        name = f"{frame.f_code.co_filename}:{frame.f_code.co_name}"
        if event == "call" and not getattr(state, "collecting", False) and SLOW.search(name):
            found.add(f"{state.opener} runs {name}")
            sys.setprofile(None)

    def collecting(phase, _):
        """The collector closes an earlier test's files in whatever code happens to be running."""
        state.collecting = phase == "start"

    def entered(block):
        enter(block)
        opener = _opener()
        if getattr(state, "depth", 0):
            state.depth += 1
        elif opener.co_filename.startswith(SOURCE) and opener.co_name not in EXEMPT:
            state.depth, state.opener = 1, opener.co_name
            sys.setprofile(watch)

    def left(block, *failure):
        if getattr(state, "depth", 0):
            state.depth -= 1
            if not state.depth:
                sys.setprofile(None)
        return leave(block, *failure)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Atomic, "__enter__", entered)
        patch.setattr(Atomic, "__exit__", left)
        gc.callbacks.append(collecting)
        try:
            yield found
        finally:
            gc.callbacks.remove(collecting)


@pytest.fixture(autouse=True)
def slow_work():
    with watching() as found:
        yield found
    assert not found, "Do this before the transaction begins."
