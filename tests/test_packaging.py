import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.web.people import Person
from tests.web.servers import running

ROOT = Path(__file__).parents[1]
EXTRAS = (
    "pyagrum",
    "distributed",
    "dask",
    "psycopg",
    "pandas",
    "pyarrow",
    "sympy",
    "sklearn",
    "pypandoc",
)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory, skip_for_lack_of):
    if not shutil.which("uv"):
        skip_for_lack_of("uv, to build a wheel")
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(["uv", "build", "-q", "-o", folder, ROOT], check=True)  # by way of an sdist
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        yield archive


def test_the_wheel_holds_every_file_of_the_package_and_no_caches(wheel):
    source = ROOT / "src"
    files = (file for file in source.rglob("*") if "__pycache__" not in file.parts)
    expected = {file.relative_to(source).as_posix() for file in files if file.is_file()}
    assert {name for name in wheel.namelist() if name.startswith("kenloom/")} == expected
    compiled = {f"kenloom/locale/{po.stem}/LC_MESSAGES/django.mo" for po in source.rglob("*.po")}
    assert {"kenloom/py.typed", *compiled} <= expected


def test_the_demo_runs_from_the_wheel_without_the_extras(wheel, tmp_path):
    wheel.extractall(installed := tmp_path / "installed")
    (installed / "sitecustomize.py").write_text(
        f"import sys; sys.modules.update(dict.fromkeys({EXTRAS}))"
    )
    env, where = {"PYTHONPATH": str(installed)}, "import kenloom; print(kenloom.__file__)"
    assert str(installed) in subprocess.check_output(
        [sys.executable, "-c", where], env=env, text=True
    )
    with running("demo", "--data", tmp_path / "data", env=env) as demo:
        teacher = Person(demo.address).send("/", {"teacher": ""})
        assert "simulated" in teacher.open("/c/arithmetic/class").words.lower()
        teacher.open("/c/arithmetic/practice")
        teacher.open(teacher.page.select_one("link[rel=stylesheet]")["href"])
        assert "Traceback" not in demo.stop()


def test_the_library_runs_without_the_extras_or_numba(tmp_path):
    script = f"""
import sys
sys.modules.update(dict.fromkeys({(*EXTRAS, "numba", "django")}))
import polars, kenloom
ada = kenloom.Learner(kenloom.load_course("arithmetic"))
ada.answer(ada.next_task().item, 1)
log = polars.DataFrame(dict(learner=["a", "b"], item="q", concepts="c", correct=[1, 0]))
print(kenloom.fit(log, "bkt").predict(log).shape)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "(2,)\n", done.stderr
