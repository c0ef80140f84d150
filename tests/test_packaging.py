import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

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
    subprocess.run(["uv", "build", "-q", "--wheel", "-o", folder, ROOT], check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        return archive.namelist()


def test_the_wheel_holds_every_file_of_the_package_and_no_caches(wheel):
    source = ROOT / "src"
    files = (file for file in source.rglob("*") if "__pycache__" not in file.parts)
    expected = {file.relative_to(source).as_posix() for file in files if file.is_file()}
    assert {name for name in wheel if name.startswith("kenloom/")} == expected
    assert "kenloom/py.typed" in wheel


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
