"""Teaching policies compared on simulated learners."""

from kenloom.lab.simulation.comparison import simulate
from kenloom.lab.simulation.families import FAMILIES, Family, Forgetting
from kenloom.lab.simulation.lesson import Lesson
from kenloom.lab.simulation.plot import plot
from kenloom.lab.simulation.policies import POLICIES
from kenloom.lab.simulation.pupils import Pupil

__all__ = ["FAMILIES", "POLICIES", "Family", "Forgetting", "Lesson", "Pupil", "plot", "simulate"]
