import time

import pytest


@pytest.fixture
def later(monkeypatch):
    """Move the clock on by so many seconds."""

    def move(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return move
