"""Simulated classes on a course in which some items are miskeyed, for tests and the benchmark."""

from dataclasses import replace
from random import Random

from kenloom import Learner
from kenloom.classroom.learner_summary import summary_of
from kenloom.classroom.suspects import suspect_items
from kenloom.grading import read_key
from kenloom.lab.classwork.simulated import Habits, simulated_history
from kenloom.lab.simulation import FAMILIES
from tests.courses import build_course, chain

KEYS = {
    "choice": read_key({"choices": ["one", "two", "three", "four"], "answer": "two"}),
    "seven": read_key({"number": "7"}),
    "eight": read_key({"number": "8"}),
}


def quiz_course(concepts):
    """Each concept has six items from easy to very hard, by turns picked and typed."""
    course = build_course(chain(concepts), (0.1, 0.3, 0.4, 0.5, 0.7, 0.95))
    keys = KEYS["choice"], KEYS["seven"]
    items = {
        i.id: replace(i, prompt="?", key=keys[n % 2]) for n, i in enumerate(course.items.values())
    }
    return replace(course, items=items)


def score_detector(family, learners, classes):
    """The share of miskeyed items that are named as such, and of sound ones that are flagged."""
    course, hits, alarms = quiz_course(5), 0, 0
    for number in range(classes):
        rng = Random(f"{family} {number}")
        miskeyed, summaries = set(rng.sample(list(course.items), 3)), []
        for pupil in range(learners):
            events = simulated_history(
                course,
                Habits(rng.randint(10, 50), rng.uniform(0, 0.6), last_day=1e9),
                f"{family} {number} {pupil}",
                quiz=list(course.items),
                miskeyed=miskeyed,
                family=FAMILIES[family],
            )
            summaries.append(summary_of(Learner(course, events=events)))
        for found in suspect_items(course, summaries):
            hits += found.item in miskeyed and found.fault == "miskeyed"
            alarms += found.item not in miskeyed
    return hits / (3 * classes), alarms / ((len(course.items) - 3) * classes)
