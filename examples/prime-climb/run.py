"""Distress and shame build up with each fall, until the agent had better give a hint."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
ada = kenloom.Learner(course)
for score in (1.0, 0.0, 0.0):
    ada.answer("move", score=score, seconds=8)
    affect = ada.network("affect")
    joy, pride = affect["Emotion"]["joy"], affect["ForSelf"]["pride"]
    print(f"Joy {joy:.0%}, pride {pride:.0%}, so {affect.decide('Agent').action}")
