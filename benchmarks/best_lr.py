"""Best-LR (Gervet et al. 2020) on scikit-learn: the peer that checks our own `best-lr`."""

import polars as pl
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression


def best_lr(train, test):
    """P(right) for each row of `test`. Both logs are in time order, and share no learner."""
    log = pl.concat([train, test]).with_row_index("row")
    tagged = log.with_columns(pl.col("concepts").str.split("~")).explode("concepts")
    cells = pl.concat(
        [
            _feature(log, pl.format("item {}", "item"), pl.lit(1.0)),
            _feature(tagged, pl.format("concept {}", "concepts"), pl.lit(1.0)),
            *_counts(log, pl.lit("overall"), "learner"),
            *_counts(log, pl.lit("this item"), "learner", "item"),
            *_counts(tagged, pl.format("concept {}", "concepts"), "learner", "concepts"),
        ]
    )
    places = cells.select("row", pl.col("name").rank("dense")).to_numpy().T
    features = csr_array((cells["value"].to_numpy(), tuple(places)))
    model = LogisticRegression(max_iter=1000, tol=1e-6).fit(
        features[: len(train)], train["correct"]
    )
    return model.predict_proba(features[len(train) :])[:, 1]


def _feature(log, name, value):
    return log.select("row", name=name, value=value)


def _counts(log, name, *groups):
    """Earlier tries, and earlier successes."""
    right = pl.col("correct").cast(pl.Int64)
    for kind, count in {"tries": pl.int_range(pl.len()), "wins": right.cum_sum() - right}.items():
        yield _feature(log, pl.format("{} " + kind, name), count.over(*groups).log1p())
