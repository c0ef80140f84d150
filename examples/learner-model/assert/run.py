"""Learners share a wrong answer, and a wrong method, that no known bug explains."""

from pathlib import Path

import kenloom
from kenloom.profile import candidate_bugs

course = kenloom.load_course(Path(__file__).parent)
histories = []
for seed, response in enumerate(("5/6", "2/5", "2/5", "0.4", "1/6", "1/6", "1 / 6", "1/5")):
    learner = kenloom.Learner(course)
    learner.answer("halves", course.items["halves"].grade(response).score, response=response)
    sides = course.task("rectangle", seed=seed).values
    learner.answer("rectangle", 0.0, response=str(sum(map(int, sides.values()))), seed=seed)
    histories.append(learner.events)
for found in candidate_bugs(course, histories):
    answer = found.formula or found.response
    print(f"{found.learners} answered {answer}: {found.share:.4f} of all who erred.")
