import pytest
from django.test import Client

from kenloom.web.catalogue import served_courses
from kenloom.web.store import accounts, classes
from kenloom.web.store.learner_cache import learner_cache
from tests.web.browsers import browser  # noqa: F401
from tests.web.slow_work import slow_work  # noqa: F401
from tests.web.visitors import COURSE_FILES, PASSWORD, Visitor


@pytest.fixture(scope="session")
def course_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("courses") / "sums"
    for name, text in COURSE_FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def course(settings, db, course_folder):
    settings.KENLOOM_COURSES = [str(course_folder)]
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    learner_cache.clear()  # A rolled-back test's log numbers are used again.
    return served_courses()["sums"]


@pytest.fixture
def teacher(course):
    return Visitor(accounts.create_first_teacher("Ms Noether", PASSWORD), course)


@pytest.fixture
def classroom(teacher):
    return classes.list_classes(teacher.account)[0]


@pytest.fixture
def ada(classroom, course):
    return Visitor(accounts.join_class(classroom, "Ada", PASSWORD), course)


@pytest.fixture
def stranger(course):
    return Client()
