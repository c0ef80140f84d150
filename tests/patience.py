"""Tests assert no durations. They bound the work done, or wait so long that only a hang fails."""

import sys
import time
from contextlib import contextmanager

import pytest

HANG = 120
"""Seconds that nothing healthy takes, however busy the machine."""


def wait_until(condition):
    deadline = time.monotonic() + HANG
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)


@contextmanager
def at_most_calls(limit):
    """Fail the block as soon as it has called more functions than this."""
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event in ("call", "c_call")
        if calls > limit:
            pytest.fail(f"It made over {limit:,} calls.")

    sys.setprofile(count)
    try:
        yield
    finally:
        sys.setprofile(None)
