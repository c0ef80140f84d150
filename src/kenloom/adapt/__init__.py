"""Beliefs to decisions. Adaptation sees only beliefs and recent answers, so it suits any model."""

from kenloom.adapt.belief_history import Moment
from kenloom.adapt.checks import Check
from kenloom.adapt.projects import ProjectFit
from kenloom.adapt.reading import Fragment, Path
from kenloom.adapt.scorers import register_scorer
from kenloom.adapt.situation import Situation
from kenloom.adapt.tasks import Task
from kenloom.adapt.trails import Step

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
