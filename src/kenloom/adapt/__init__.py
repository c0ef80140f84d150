"""Beliefs to decisions. Adaptation sees only beliefs and recent answers, so it suits any model."""

from kenloom.adapt.scorers import register_scorer
from kenloom.adapt.situation import Situation
from kenloom.results import Check, Fragment, Moment, Path, ProjectFit, Step, Task

__all__ = [
    "Check",
    "Fragment",
    "Moment",
    "Path",
    "ProjectFit",
    "Situation",
    "Step",
    "Task",
    "register_scorer",
]
