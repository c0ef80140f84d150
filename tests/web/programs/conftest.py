import pytest

from kenloom.web.catalogue import refresh
from kenloom.web.store.learner_cache import learner_cache
from tests.programs import write_course


@pytest.fixture
def course(settings, db, tmp_path):
    settings.KENLOOM_COURSES = [str(write_course(tmp_path))]
    settings.KENLOOM_DATA = tmp_path / "data"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    learner_cache.clear()
    return refresh()["coding"]
