"""The next task by expected utility, as in CAPIT."""

import numpy as np

from kenloom.adapt.scorers import register_scorer
from kenloom.adapt.situation import Situation
from kenloom.compiled import Floats


@register_scorer("utility")
def utility(situation: Situation) -> Floats:
    """An item's expected utility in each attached decision that has it among its actions."""
    numbers, total = situation.layout.item_number, np.zeros(len(situation.layout.items))
    for name, attachment in situation.beliefs.course.networks.items():
        for decision, actions in attachment.decisions.items():
            if not numbers.keys().isdisjoint(actions):
                choice = situation.history.networks[name].decide(decision)
                for action in choice.utilities.keys() & numbers.keys():
                    total[numbers[action]] += choice.utilities[action]
    return total[situation.candidates]
