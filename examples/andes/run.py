"""Entries in a solution show which plan is followed, and a rule carries to the next problem."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
ada = kenloom.Learner(course)
for item, response in [("mass", "50"), ("first-step", "4"), ("force", "200")]:
    ada.answer(item, score=1.0, response=response)
solution = ada.network("solution")
print(f"P(knows F = ma) = {solution['Rule']['yes']:.0%}")
print(f"P(uses Newton's law) = {solution['Strategy']['newton']:.0%}")
print(f"P(will find the trolley's force) = {solution['TrolleyForce']['yes']:.0%}")
ada.answer("trolley", score=1.0)
print("The second law is", ada.belief("second-law").status)
