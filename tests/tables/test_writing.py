import csv

import polars as pl
import pytest

from kenloom.tables.writing import write_csv


def test_ids_stay_exact_unless_they_would_run(tmp_path):
    exact = ["007", "1.10", "-3", "NA", "a=b", "'quoted", "Größen", 'Sums, "hard"', "two\nlines"]
    formulas = ["=A1", "+A1", "-1+A1", "@SUM(A1)", "\tx", " =A1", "'=A1"]
    batches = [pl.DataFrame({"id": ids, "=n": -0.5}) for ids in (exact, formulas)]
    write_csv(path := tmp_path / "out.csv", batches)
    with path.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["id", "'=n"]
    assert rows == [[name, "-0.5"] for name in [*exact, *(f"'{text}" for text in formulas)]]


def test_a_failure_part_way_leaves_the_old_file(tmp_path):
    (path := tmp_path / "out.csv").write_text("old")
    with pytest.raises(ZeroDivisionError):
        write_csv(path, (pl.DataFrame({"n": [1 / n]}) for n in (1, 0)))
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
