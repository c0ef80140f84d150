"""Other people's implementations of the baselines. Each gives P(right) for the rows of `test`."""

import math
from collections import Counter, defaultdict
from functools import partial

import numpy as np
import polars as pl
from elote import EloCompetitor
from girth import onepl_mml
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.best_lr import best_lr

COLUMNS = ["learner", "item", "correct"]
POINTS_PER_LOG_ODDS = 400 / math.log(10)


def _features(log, model):
    wins, fails = Counter(), Counter()
    for learner, concepts, correct in log["learner", "concepts", "correct"].rows():
        row = {f"learner {learner}": 1} if model == "afm" else {}
        for concept in concepts.split("~"):
            won, failed = wins[learner, concept], fails[learner, concept]
            counts = {"tries": won + failed} if model == "afm" else {"won": won, "failed": failed}
            row |= {concept: 1} | {f"{concept} {name}": n for name, n in counts.items()}
            (wins if correct else fails)[learner, concept] += 1
        yield row


def factors(model, train, test):
    coder, peer = DictVectorizer(sparse=False), LogisticRegression(solver="newton-cholesky")
    peer.fit(coder.fit_transform(_features(train, model)), train["correct"])
    return peer.predict_proba(coder.transform(_features(test, model)))[:, 1]


def rasch(train, test):
    """girth's parameters, and then Bayes' rule on a fine grid of abilities."""
    grid = train.pivot("item", index="learner", values="correct").drop("learner")
    fitted = onepl_mml(grid.to_numpy().T.astype(int), options={"quadrature_n": 81})
    difficulty = dict(zip(grid.columns, fitted["Difficulty"], strict=True))
    abilities, chances = np.linspace(-7, 7, 701), []
    beliefs = defaultdict(lambda: np.exp(-(abilities**2) / 2))
    for learner, item, correct in test[COLUMNS].rows():
        right = expit(fitted["Discrimination"] * (abilities - difficulty[item]))
        chances.append(np.average(right, weights=beliefs[learner]))
        beliefs[learner] *= right if correct else 1 - right
    return np.array(chances)


def elo(train, test):
    """Each answer is a game in elote, with a K-factor that shrinks with the games played."""
    ratings, games = defaultdict(lambda: 5000.0), Counter()

    def play(learner, item, correct, moving):
        sides = {"learner": learner, "item": item}.items()
        one, other = (
            EloCompetitor(ratings[side], POINTS_PER_LOG_ODDS / (1 + 0.05 * games[side]))
            for side in sides
        )
        chance = one.expected_score(other)
        (one.beat if correct else one.lost_to)(other)
        for side, player in list(zip(sides, (one, other), strict=True))[:moving]:
            ratings[side] = player.rating
            games[side] += 1
        return chance

    turns = train.with_columns(turn=pl.int_range(pl.len()).over("learner"))
    for answer in turns.sort("time", "turn", maintain_order=True)[COLUMNS].rows():
        play(*answer, moving=2)
    return np.array([play(*answer, moving=1) for answer in test[COLUMNS].rows()])


PEERS = {
    "afm": ("scikit-learn", partial(factors, "afm")),
    "pfa": ("scikit-learn", partial(factors, "pfa")),
    "irt": ("girth", rasch),
    "elo": ("elote", elo),
    "best-lr": ("scikit-learn", best_lr),
}
