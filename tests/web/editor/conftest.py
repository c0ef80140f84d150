import pytest

from kenloom.web.catalogue import refresh
from kenloom.web.store.learner_cache import learner_cache
from tests.web.visitors import COURSE_FILES


@pytest.fixture
def course(settings, db, tmp_path):
    """The usual course, in a folder of this test's own."""
    for name, text in COURSE_FILES.items():
        (tmp_path / "sums" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "sums" / name).write_text(text, encoding="utf-8")
    settings.KENLOOM_COURSES, settings.KENLOOM_DATA = [str(tmp_path / "sums")], tmp_path / "data"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    learner_cache.clear()
    return refresh()["sums"]
