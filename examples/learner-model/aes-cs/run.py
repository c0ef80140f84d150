"""A learner who misses the hidden figures gets a sequence, with a path indicator."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
ada = kenloom.Learner(course)
ada.introduce({"animal": "owl", "shapes": "third", "digits": "unsure"})
path = ada.path("images")
print(f"{ada.profile().navigation}: step {path.position + 1} of {len(path.steps)},", end=" ")
print(f"between {path.previous.page} and {path.next.page}.")
print(*ada.feedback(score=0.0))
ada.set_navigation("free")
print(f"Now {ada.profile().navigation}.", *ada.feedback(score=0.0))
