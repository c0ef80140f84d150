import os
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from kenloom.compiled import compile_first

# Which way a kernel runs must not depend on timing. Child processes inherit the variable.
if os.environ.setdefault("KENLOOM_COMPILE_FIRST", "1"):
    compile_first()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of whatever is imported, which varies between runs.
providers._get_local_constants = lambda: providers._local_constants

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def skip_for_lack_of():
    """Skip with a reason on a contributor's machine, but fail in CI, which must run everything."""

    def skip(what):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")

    return skip


@pytest.fixture(scope="session")
def shared_data(skip_for_lack_of):
    if not SHARED_DATA.is_dir():
        skip_for_lack_of("the outside data in ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def cases(shared_data):
    """Files as other programs save them."""
    return shared_data.parent / "cases"
