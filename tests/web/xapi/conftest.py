import pytest

from kenloom.web.catalogue import served_courses
from kenloom.web.store.keys import create_key
from kenloom.web.store.learner_cache import learner_cache
from tests.web.xapi.senders import Sender, write_courses


@pytest.fixture(scope="session")
def folders(tmp_path_factory):
    return write_courses(tmp_path_factory.mktemp("xapi"))


@pytest.fixture
def course(settings, db, folders):
    settings.KENLOOM_COURSES = [str(folder) for folder in folders]
    learner_cache.clear()
    return served_courses()["quiz"]


@pytest.fixture
def sender(course):
    return Sender(create_key(courses=["quiz"]))
