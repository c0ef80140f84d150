"""A model's estimate to one belief: status, stuck, due, and the next placement question."""

from kenloom.knowledge.beliefs import Belief, Beliefs, Graded, Status
from kenloom.knowledge.state import Knowledge

__all__ = ["Belief", "Beliefs", "Graded", "Knowledge", "Status"]
