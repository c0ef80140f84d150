"""The practice loop that every door shares: what to ask, what an answer counts as, and rounds."""

from kenloom.practice.attempt import Attempt, State
from kenloom.practice.choosing import Question, next_question
from kenloom.practice.tries import is_retry, marked

__all__ = ["Attempt", "Question", "State", "is_retry", "marked", "next_question"]
