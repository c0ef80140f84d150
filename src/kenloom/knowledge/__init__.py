"""A model's estimate to one belief: status, stuck, due, and the next placement question."""

from kenloom.knowledge.beliefs import Beliefs
from kenloom.knowledge.state import Knowledge
from kenloom.results import Belief, Graded, Status

__all__ = ["Belief", "Beliefs", "Graded", "Knowledge", "Status"]
