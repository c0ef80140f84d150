"""A course's attached Bayesian networks, as one learner's events leave them."""

from kenloom.attached.beliefs import NetworkBeliefs
from kenloom.attached.networks import Networks

__all__ = ["NetworkBeliefs", "Networks"]
