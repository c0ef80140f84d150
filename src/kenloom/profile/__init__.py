"""Events to all but knowledge: interests, goals, stereotypes, attributes and misconceptions."""

from kenloom.profile.candidates import Candidate, candidate_bugs
from kenloom.results import AssumedGoal, Diagnosis, Profile

__all__ = ["AssumedGoal", "Candidate", "Diagnosis", "Profile", "candidate_bugs"]
