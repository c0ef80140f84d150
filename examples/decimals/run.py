"""A learner who always picks the longer decimal is reading it as a whole number."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
ada = kenloom.Learner(course)
picks = {"short-wins": "4.63", "long-wins": "5.736", "zero": "4.08", "zero-2": "3.073"}
for item, response in picks.items():
    ada.answer(item, course.items[item].grade(response).score, response=response)
classes = ada.network("misconception")
print(f"P(longer is larger) = {classes['Coarse']['longer-is-larger']:.4f}")
for found in ada.misconceptions():
    print(f"{found.title}: {found.status}, at {found.probability:.4f}")
