"""The real learners that the knowledge benchmarks share."""

import polars as pl

from tests.conftest import SHARED_DATA

PRACTICE = ("cloze", "spanish", "fsai", "forget-se")
EXAMS = ("fraction", "ecpe", "probability", "timss07", "psvtr")


def read(name):
    as_text = {"item": pl.String, "concepts": pl.String}
    log = pl.read_csv(SHARED_DATA / "logs" / f"{name}.csv.gz", schema_overrides=as_text)
    return log.filter(phase="pre").drop("phase", "lesson") if name == "probability" else log


def split(name):
    """Its own split if it has one; else the learners whose number divides by four are held out."""
    if name in ("cloze", "spanish"):
        return read(f"{name}-train"), read(f"{name}-test")
    log, held_out = read(name), pl.col("learner") % 4 == 0
    return log.filter(~held_out), log.filter(held_out)
