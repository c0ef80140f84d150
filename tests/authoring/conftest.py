import pytest

from kenloom.course import start_course


@pytest.fixture
def folder(tmp_path):
    """The starter course, whose files are full of comments."""
    start_course(tmp_path / "shapes")
    return tmp_path / "shapes"


@pytest.fixture
def snapshot(folder):
    def take():
        files = (f for f in folder.rglob("*") if f.is_file() and ".kenloom" not in f.parts)
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}

    return take
