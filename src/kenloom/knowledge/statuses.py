"""From a model's estimate, the starts and the tally, to each concept's mastery and status."""

from typing import NamedTuple

import numpy as np

from kenloom.compiled import Flags, Floats, Ints, compiled, inner
from kenloom.knowledge.starts import LOG_ODDS, Origin, from_start
from kenloom.models.layout import Layout
from kenloom.models.protocol import KNOWN_FROM

# The credit that a status asks for: two right answers, or three to true-or-false questions. After
# a placement test that thought a concept likely, any one will do.
LEAST_CREDIT, LEAST_CREDIT_IF_PLACED = 1.5, 0.4
_PLACEMENT, _OWN_WORD = int(Origin.PLACEMENT), int(Origin.OWN_WORD)
_KNOWN_LOG_ODDS = float(np.log(KNOWN_FROM / (1.0 - KNOWN_FROM)))


class Grounds(NamedTuple):
    """By concept. `unprovable` flags the claims on concepts that have no questions."""

    origin: Ints
    starts: Floats
    credit: Floats
    unprovable: Flags


class Statuses(NamedTuple):
    """By concept."""

    mastery: Floats
    known: Flags
    ready: Flags
    likely: Flags
    """Mastery is high enough for known, but no answer has shown it."""
    earned: Flags
    """Known, and not just on the learner's own word. Marks go by this."""


@inner
def _mean(values: Floats, places: Ints) -> float:
    total = 0.0
    for place in places:
        total += values[place]
    return total / len(places)


def classify(layout: Layout, mastery: Floats, unfaded: Floats, grounds: Grounds) -> Statuses:
    """Known goes by unfaded mastery, so time alone changes no status."""
    origin, starts, credit, unprovable = grounds
    mastery, known, ready, likely = _classify(
        np.asarray(mastery, np.float64), np.asarray(unfaded, np.float64), origin, starts, credit,
        unprovable, *layout.prerequisites, *layout.parts,
    )  # fmt: skip
    return Statuses(mastery, known, ready, likely, earned=known)


@compiled
def _classify(
    modelled: Floats, unfaded: Floats, origin: Ints, starts: Floats, credit: Floats,
    unprovable: Flags, prerequisite_starts: Ints, prerequisites: Ints, part_starts: Ints,
    parts: Ints,
) -> tuple[Floats, Flags, Flags, Flags]:  # fmt: skip
    count = len(modelled)
    mastery, known, ready = np.empty(count), np.empty(count, np.bool_), np.empty(count, np.bool_)
    likely, vouched = np.empty(count, np.bool_), np.zeros(count, np.bool_)
    moved, raised = np.empty(count), np.empty(count)  # By a start: mastery, and unfaded mastery.

    # From the top of the graph down, since a known concept vouches for what it builds on.
    for c in range(count - 1, -1, -1):
        mastery[c], shown, needed = modelled[c], unfaded[c], LEAST_CREDIT
        is_high = starts[c, LOG_ODDS] > 0.0
        if origin[c] and is_high:
            shown = from_start(unfaded[c], starts[c])
            kept = min(1.0, modelled[c] / unfaded[c]) if credit[c] and unfaded[c] else 1.0
            mastery[c] = max(modelled[c], shown * kept)
            if origin[c] == _PLACEMENT and starts[c, LOG_ODDS] >= _KNOWN_LOG_ODDS:
                needed = LEAST_CREDIT_IF_PLACED
        elif origin[c] == _OWN_WORD or (origin[c] and not vouched[c]):
            shown, mastery[c] = from_start(shown, starts[c]), from_start(modelled[c], starts[c])
        moved[c], raised[c] = mastery[c] - modelled[c], shown - unfaded[c]
        known[c] = shown >= KNOWN_FROM and (vouched[c] or credit[c] >= needed)
        likely[c] = not known[c] and min(shown, mastery[c]) >= KNOWN_FROM
        # A claim vouches for nothing, and nor does a concept that its own answers speak against.
        if (known[c] and not unprovable[c]) or (vouched[c] and shown >= 0.5):
            for link in range(prerequisite_starts[c], prerequisite_starts[c + 1]):
                vouched[prerequisites[link]] = True
            for link in range(part_starts[c], part_starts[c + 1]):
                vouched[parts[link]] = True

    for c in range(count):
        ready[c] = True
        for link in range(prerequisite_starts[c], prerequisite_starts[c + 1]):
            ready[c] &= known[prerequisites[link]]
        if part_starts[c + 1] > part_starts[c]:
            own = parts[part_starts[c] : part_starts[c + 1]]
            # A whole moves with its parts, is known when all are, and is ready when one is.
            moved[c], raised[c] = _mean(moved, own), _mean(raised, own)
            mastery[c] = min(1.0, max(0.0, modelled[c] + moved[c]))
            all_known, any_ready = True, False
            for part in own:
                all_known = all_known and known[part]
                any_ready = any_ready or (ready[part] and not known[part])
            known[c], likely[c] = all_known and unfaded[c] + raised[c] >= KNOWN_FROM, False
            ready[c] = ready[c] and (all_known or any_ready)
    return mastery, known, ready, likely
