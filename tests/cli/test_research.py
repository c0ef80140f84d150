import json
import subprocess
import sys
from uuid import UUID

import polars as pl
import pytest
from typer.testing import CliRunner

import kenloom
from kenloom import KenloomError
from kenloom.cli import app
from tests.answer_logs import small_log

LOG = """Pupil,item,"Skill, main",correct,time
007,q1,=A1,1,100
007,q1,=A1,,50
007,q2,=A1,0,9
007,q3,=A1,1,20
"""
COLUMNS = "--columns", "learner=Pupil,concepts=Skill, main"
SERVE_THEN_FIT = """
from pathlib import Path

import kenloom
from kenloom.cli import app
from kenloom.events import Answer
from kenloom.web.setup import open_data

open_data(Path("data"))
from kenloom.web.store.logs import record_event, void_event

course = kenloom.load_course("sums")
for n in range(12):
    record_event(course, f"u{n % 3}", Answer(id=str(n), at=n, item="one", score=1, retry=n >= 9))
void_event(course, "u0", "0")
app(["fit", "--course", "sums", "--data", "data", "--out", "m.json"])
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "log.csv").write_text(LOG)

    def invoke(line, *more):
        result = CliRunner().invoke(app, [*line.split(), *more], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    return invoke


def test_fit_then_predict_in_input_order(run, tmp_path):
    fixed = "--fixed prior=0.3 --fixed learn=0.1 --fixed guess=0.2 --fixed slip:=A1=0.1"
    fit = run(f"fit log.csv --model bkt --no-forgets {fixed} --out m.json --table t.csv", *COLUMNS)
    assert fit.stdout == ""
    assert "Read 4 rows" in fit.stderr
    assert "Skipped 1: no outcome (line 3)" in fit.stderr
    assert (tmp_path / "t.csv").read_text().splitlines()[1] == "'=A1,0.3,0.1,0.0,0.2,0.1"

    run("predict m.json log.csv --out p.csv", *COLUMNS)
    predicted = pl.read_csv("p.csv", schema_overrides={"learner": pl.String})
    assert predicted.select("row", "learner").rows() == [(0, "007"), (2, "007"), (3, "007")]
    assert predicted["p"].to_list() == pytest.approx([0.544, 0.410, 0.302], abs=5e-4)


def test_trace_needs_only_a_log_and_takes_a_saved_model(run):
    small_log(500).write_csv("big.csv")
    run("trace big.csv --out first.csv")
    run("fit big.csv --out m.json")
    run("trace big.csv --model m.json --out second.csv")
    assert pl.read_csv("first.csv").equals(pl.read_csv("second.csv"))
    assert pl.read_csv("first.csv")["mastery"].equals(kenloom.trace("big.csv")["mastery"])


def test_evaluate_prints_scores_and_writes_the_report(run, tmp_path):
    small_log(500).write_csv("big.csv")
    result = run("evaluate big.csv --model bkt --folds 2 --report r.html --out scores.csv")
    expected = kenloom.evaluate("big.csv", "bkt", folds=2)
    assert result.stdout == f"{expected}\n"
    assert pl.read_csv("scores.csv").equals(expected.scores)
    assert "<title>big.csv</title>" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_kbs_is_fitted_and_evaluated_with_a_course(run, tmp_path):
    course = "concepts: {a: , b: {requires: a}}\nitems: {q0: {concepts: a}, q1: {concepts: b}}"
    (tmp_path / "course.yaml").write_text(course)
    log = small_log(200).with_columns(item=pl.lit("q") + (pl.int_range(200) % 2).cast(pl.String))
    log.write_csv("big.csv")
    run("fit big.csv --model kbs --course . --out m.json --table t.csv")
    assert pl.read_csv("t.csv").select("concept", "parents").row(1) == ("b", "a")
    assert "\nkbs " in run("evaluate big.csv --model kbs --course . --folds 2").stdout


def test_fit_reads_the_unvoided_first_tries_of_a_served_course(tmp_path):
    (tmp_path / "sums").mkdir()
    course = "title: Sums\nconcepts: {sums: }\nitems: {one: {concepts: sums}}"
    (tmp_path / "sums" / "course.yaml").write_text(course)
    command = [sys.executable, "-c", SERVE_THEN_FIT]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "kept 8 answers" in result.stderr, result.stderr[-2000:]
    assert kenloom.load_model(tmp_path / "m.json").table()["concept"].to_list() == ["sums"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("fit --out m.json", "either a LOG, or a served course"),
        ("fit --course arithmetic --data typo --out m.json", "no Kenloom data in typo"),
        ("fit log.csv --model pooling --out m.json", "does not learn from a log"),
        ("trace log.csv --model pfa --out p.csv", "only for `evaluate`"),
        ("fit log.csv --out log.csv", "already used"),
        ("fit log.csv --out nowhere/m.json", "no folder nowhere"),
        ("fit log.csv --out m.json --columns Pupil", "ROLE=NAME"),
        ("fit log.csv --out m.json --fixed slip", "the form slip=0.1"),
        ("fit log.csv --out m.json --per-item", "It is for 'bkt'"),
        ("predict log.csv log.csv --out p.csv", "not a saved Kenloom model"),
        ("trace log.csv --model gone.json --out t.csv", "Cannot read gone.json"),
    ],
)
def test_mistakes_are_explained_and_write_nothing(run, tmp_path, line, message):
    with pytest.raises(KenloomError, match=message):
        run(line)
    assert [path.read_text() for path in tmp_path.iterdir()] == [LOG]


def test_the_commands_load_without_the_heavy_libraries():
    code = "import sys, kenloom.cli.research; print({'numpy', 'polars', 'django'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_evaluate_writes_every_table_and_never_over_others(run, tmp_path):
    small_log(400).write_csv("big.csv")
    run("evaluate big.csv --model pfa --model elo --tables out")
    assert len(list((tmp_path / "out").iterdir())) == 6
    assert "per_success" in pl.read_csv("out/parameters-1-pfa.csv").columns
    with pytest.raises(KenloomError, match="there already"):
        run("evaluate big.csv --model pfa --tables out")


def test_a_log_starts_a_course_that_predicts_as_its_model_does(run):
    log = small_log(300)
    log.write_csv("big.csv")
    run("start-course big.csv --into made")
    course = kenloom.load_course("made")
    assert set(course.items) == set(log["item"].cast(pl.String))
    task = kenloom.Learner(course).next_task()
    first = {"learner": ["new"], "item": task.item, "correct": 1}
    first["concepts"] = "~".join(course.items[task.item].concepts)
    expected = kenloom.fit("big.csv").predict(pl.DataFrame(first))[0]
    assert task.chance == pytest.approx(expected, abs=0.01)


def test_an_xapi_file_is_a_log_without_what_was_voided(tmp_path):
    def said(n, verb, target, **more):
        actor, verb = (
            {"mbox": "mailto:a@example.com"},
            {"id": f"http://adlnet.gov/expapi/verbs/{verb}"},
        )
        at = f"2024-01-01T10:0{n}:00Z"
        return {"id": str(UUID(int=n, version=4)), "actor": actor, "verb": verb, "object": target,
                "timestamp": at, **more}  # fmt: skip

    results = [
        said(n, "answered", {"id": f"http://example.com/q{n}"}, result={"success": n > 1})
        for n in (1, 2, 3)
    ]
    void = said(4, "voided", {"objectType": "StatementRef", "id": results[2]["id"]})
    (tmp_path / "x.json").write_text(json.dumps([*results, results[0], void, {"actor": 1}]))
    command = [sys.executable, "-m", "kenloom", "trace", "x.json", "--steps", "--out", "s.csv"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "Skipped 1 faulty" in done.stderr, done.stderr
    assert pl.read_csv(tmp_path / "s.csv")["correct"].to_list() == [0, 1], done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["s.csv", "x.json"]
