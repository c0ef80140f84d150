"""Two answers seed the model, and three misses outweigh them."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
ada = kenloom.Learner(course)
ada.introduce({"job": "finance", "age": "older"})
print(f"P(professional) = {ada.profile().stereotypes['professional']:.4f}")
belief = ada.belief("bonds")
print(f"At first, bonds are {'claimed' if belief.claimed else belief.status}. {belief.reason}")
for _ in range(3):
    ada.answer("bonds-quiz", score=0.0)
print(f"After three misses, they are {ada.belief('bonds').status}.")
