import json

import pytest

from kenloom.web.catalogue import served_courses
from kenloom.web.store import keys
from kenloom.web.store.learner_cache import learner_cache
from tests.web.api.callers import Caller, write_course


@pytest.fixture(scope="session")
def mixed_folder(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("api"))


@pytest.fixture
def mixed(settings, db, mixed_folder, course_folder):
    settings.KENLOOM_COURSES = [str(mixed_folder), str(course_folder)]
    learner_cache.clear()
    return served_courses()["mixed"]


@pytest.fixture
def app(mixed):
    return Caller(keys.create_key())


@pytest.fixture
def page(app):
    """Ada's browser."""
    return Caller(app.post("tokens")["token"])


@pytest.fixture
def serve(settings, db, tmp_path):
    """Serves this content in place of the mixed course, and gives its application."""

    def start(content):
        (folder := tmp_path / "mixed").mkdir()
        (folder / "course.yaml").write_text(json.dumps(content))
        settings.KENLOOM_COURSES = [str(folder)]
        return Caller(keys.create_key())

    return start
