"""Pages and answers show two dimensions of style, and the host reports on the third."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
ada = kenloom.Learner(course)
ada.observe("style", {"Forum": "posts"})
for page in ("overview", "counting", "summing"):
    ada.read(page)
ada.answer("exercise", score=1.0, seconds=50)
style = ada.network("style")
print(f"P(active) = {style['Processing']['active']:.4f}")
print(f"P(sensory) = {style['Perception']['sensory']:.4f}")
print(f"P(global) = {style['Understanding']['global']:.4f}")
