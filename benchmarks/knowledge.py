"""The default model's beliefs, against what real learners went on to do.

uv run python -m benchmarks.knowledge known | exams | recall | graph
"""

import sys
from dataclasses import replace
from datetime import UTC, datetime
from statistics import fmean

import fsrs
import numpy as np

import kenloom
from benchmarks.measuring import heading, row
from benchmarks.real_logs import EXAMS, PRACTICE, read, split
from kenloom.events import DAY
from kenloom.lab import metrics
from kenloom.lab.course_log import answers_by_learner, course_of
from kenloom.lab.evaluation import UNFITTED
from tests.conftest import SHARED_DATA
from tests.courses import read_graph


def evaluated(name):
    train, test = split(name)
    return kenloom.evaluate(train, "filter", test=test)


def by_model(table):
    rows = {found["model"]: found for found in table.iter_rows(named=True)}
    return rows[UNFITTED], rows["filter"]


def show(results):
    for name, figures in results.items():
        row(name, *(f"{figure:.3f}" for figure in figures))
    row("**mean**", *(f"**{fmean(column):.3f}**" for column in zip(*results.values(), strict=True)))


def known():
    results = {}
    for name in PRACTICE:
        both = by_model((result := evaluated(name)).known())
        scores = result.scores.filter(model="filter").row(0, named=True)
        results[name] = [
            *(each["ratio"] for each in both),
            *(each["known_misses"] / each["rule_misses"] for each in both),
            *(both[0]["share"], *(each["known_share"] for each in both)),
            *(scores["auc"], scores["calibration_error"]),
        ]
    heading(
        *("log", "mastery: no data", "fitted", "status: no data", "fitted"),
        *("share passed: three in a row", "no data", "fitted", "AUC", "calibration error"),
    )
    show(results)


def exams():
    results = {}
    for name in EXAMS:
        unfitted, fitted = by_model(evaluated(name).placement(5))
        results[name] = [
            unfitted["brier"] / unfitted["by_share_right"],
            fitted["brier"] / fitted["by_irt"],
        ]
    heading("exam", "no data", "fitted")
    show(results)


def recall():
    """FSRS is given Anki's four ratings, and Kenloom only right or wrong."""
    table = read("flashcards")
    course = course_of(log := kenloom.read_log(table))
    ((_, answers),) = answers_by_learner(log, course)
    learner, scheduler = kenloom.Learner(course), fsrs.Scheduler(enable_fuzzing=False)
    cards, solved, found = {}, set(), []
    for answer, rating in zip(answers, table["rating"][log.source_row], strict=True):
        when, card = datetime.fromtimestamp(answer.at, UTC), cards.get(answer.item)
        if card and (when - card.last_review).total_seconds() >= DAY:
            beliefs = learner.beliefs(at=answer.at)
            due = beliefs.due[beliefs.number(course.items[answer.item].concepts[0])]
            chances = (
                learner.predict(answer.item, at=answer.at),
                scheduler.get_card_retrievability(card, when),
            )
            found.append((answer.score, *chances, due, answer.item in solved))
        learner.record(answer)
        solved |= {answer.item} if answer.score else set()
        cards[answer.item], _ = scheduler.review_card(
            card or fsrs.Card(0), fsrs.Rating(rating), when
        )
    scores, ours, theirs, due, once_right = np.transpose(found)
    faded = (ours < course.adaptation.target_retention) & (once_right > 0)
    heading(
        *("reviews", "log loss: Kenloom", "fsrs", "due", "due, of those predicted under 85%"),
        *("recalled: due", "not due"),
    )
    losses = (f"{metrics.log_loss(scores, chances):.4f}" for chances in (ours, theirs))
    shares = due, due[faded], scores[due > 0], scores[(due == 0) & (once_right > 0)]
    row(f"{len(scores):,}", *losses, *(f"{each.mean():.0%}" for each in shares))


def graph():
    """After a learner's first 20 answers, how well mastery ranks those on untried concepts."""
    train, test = map(kenloom.read_log, split("fsai"))
    flat, requires = course_of(train, test), read_graph(SHARED_DATA / "logs" / "fsai-graph.csv")
    concepts = {
        name: replace(
            concept, requires=tuple(c for c in requires.get(name, ()) if c in flat.concepts)
        )
        for name, concept in flat.concepts.items()
    }
    linked = replace(flat, concepts=concepts)
    fitted = kenloom.fit(train, course=linked)
    heading("model", "AUC without the graph", "with it", "trust in the graph")
    for label, model in {"no data": kenloom.models.Filter(), "fitted": fitted}.items():
        aucs = (f"{untried_auc(model, test, course):.3f}" for course in (flat, linked))
        row(label, *aucs, f"{model.parameters.graph_trust:.1f}")


def untried_auc(model, log, course):
    found = []
    for _, answers in answers_by_learner(log, course):
        beliefs = kenloom.Learner(course, model, events=answers[:20]).beliefs(at=0)
        for answer in answers[20:]:
            if not beliefs.observed(concept := course.items[answer.item].concepts[0]):
                found.append((answer.score, beliefs.mastery[beliefs.number(concept)]))
    scores, masteries = np.transpose(found)
    return metrics.auc(scores, masteries, np.zeros(len(scores), int))


if __name__ == "__main__":
    {"known": known, "exams": exams, "recall": recall, "graph": graph}[sys.argv[1]]()
