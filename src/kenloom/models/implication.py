"""What evidence on one concept implies for the others, in two passes over the graph.

Knowing a concept is *support* for its prerequisites and parts. Not knowing one is *doubt* on its
dependents and parts. Both run from 0 to 1, and move a concept's prior from its baseline.
"""

import math

import numpy as np

from kenloom.compiled import Floats, Ints, compiled, inner
from kenloom.models.layout import Lists
from kenloom.models.protocol import NO_SOURCE

# Support does not weaken with distance: what a prerequisite needs, its dependent needs too.
SUPPORT_STRENGTH = 0.97
DOUBT_PER_LINK = 0.8
# After this many answers on a concept, inference counts half.
OUTRANKING_ANSWERS = 5.0
# A smaller change in mastery is not worth naming a source for.
NOTICEABLE = 0.02
# From not knowing to knowing, the chance on a typical item goes from about 25% to 85%.
LOG_ODDS_PER_MASTERY = 2.8


@inner
def _odds(probability: float) -> float:
    return probability / (1.0 - probability)


@inner
def reprior(own: float, baseline: float, prior: float, answers: float) -> float:
    """Swap the baseline under the concept's own evidence for an inferred prior."""
    if answers == 0.0:
        return prior
    if prior == baseline:
        return own
    trust = 1.0 / (1.0 + (answers / OUTRANKING_ANSWERS) ** 2)
    odds = _odds(own) * math.pow(_odds(prior) / _odds(baseline), trust)
    return odds / (1.0 + odds)


@inner
def _pass_on(
    amount: float, source: int, links: Lists, concept: int, amounts: Floats, sources: Ints
) -> None:
    for link in range(links.starts[concept], links.starts[concept + 1]):
        receiver = links.members[link]
        if amount > amounts[receiver]:
            amounts[receiver], sources[receiver] = amount, source


@compiled
def imply(
    own: Floats, baseline: Floats, answers: Floats, prerequisites: Lists, parts: Lists
) -> tuple[Floats, Ints]:
    """Each concept's mastery, and the concept from which it was inferred; a whole is only summed.

    `own` is mastery from the concept's own evidence, which is worth `answers` answers, and
    `baseline` is mastery with none. Both lie strictly between 0 and 1. The result never falls
    when any `own` rises.
    """
    count = len(own)
    mastery, source = np.empty(count), np.empty(count, np.int64)
    support, supporter = np.empty(count), np.empty(count, np.int64)
    doubt, doubter = np.empty(count), np.empty(count, np.int64)
    for c in range(count):
        support[c] = doubt[c] = 0.0
        source[c] = supporter[c] = doubter[c] = NO_SOURCE

    for c in range(count - 1, -1, -1):
        base = baseline[c]
        if answers[c] == 0.0:
            rise, origin = support[c], supporter[c]
        else:
            lifted = base + (1.0 - base) * support[c]
            rise = (reprior(own[c], base, lifted, answers[c]) - base) / (1.0 - base)
            origin = c if (own[c] - base) / (1.0 - base) > support[c] else supporter[c]
        _pass_on(rise, origin, prerequisites, c, support, supporter)
        _pass_on(rise, origin, parts, c, support, supporter)
        own_doubt = DOUBT_PER_LINK * (1.0 - own[c] / base)
        if own_doubt > doubt[c]:
            _pass_on(own_doubt, c, parts, c, doubt, doubter)
        else:
            _pass_on(doubt[c], doubter[c], parts, c, doubt, doubter)

    for c in range(count):
        base = baseline[c]
        first, last = parts.starts[c], parts.starts[c + 1]
        if last > first:
            total, telling = 0.0, parts.members[first]
            for link in range(first, last):
                part = parts.members[link]
                total += mastery[part]
                if abs(mastery[part] - baseline[part]) > abs(mastery[telling] - baseline[telling]):
                    telling = part
            # Success on a whole has already reached it through its parts. Failure must count even
            # when every part is known.
            odds = _odds(total / (last - first)) * min(1.0, _odds(own[c]) / _odds(base))
            mastery[c] = odds / (1.0 + odds)
            doubter[c] = telling if answers[telling] > 0.0 else source[telling]
            continue

        for link in range(prerequisites.starts[c], prerequisites.starts[c + 1]):
            needed = prerequisites.members[link]
            shortfall = DOUBT_PER_LINK * (1.0 - mastery[needed] / baseline[needed])
            if shortfall > doubt[c]:
                doubt[c] = shortfall
                doubter[c] = needed if answers[needed] > 0.0 else doubter[needed]
        prior = base * (1.0 - doubt[c])
        prior += (1.0 - prior) * SUPPORT_STRENGTH * support[c]
        mastery[c] = reprior(own[c], base, prior, answers[c])
        if abs(mastery[c] - own[c]) > NOTICEABLE:
            source[c] = supporter[c] if mastery[c] > own[c] else doubter[c]
    return mastery, source


@compiled
def follow(
    chances: Floats, items: Ints, change: Floats, guess: Floats, tag_starts: Ints, tags: Ints
) -> Floats:
    """The chances on these items, moved by a `change` in the mastery of each concept."""
    moved = np.empty(len(items))
    for n, item in enumerate(items):
        first, end, total = tag_starts[item], tag_starts[item + 1], 0.0
        for tag in range(first, end):
            total += change[tags[tag]]
        moved[n] = chances[n]
        if total != 0.0 and guess[item] < chances[n]:
            solved = (chances[n] - guess[item]) * math.exp(
                LOG_ODDS_PER_MASTERY * total / (end - first)
            )
            moved[n] = guess[item] + (1.0 - guess[item]) * solved / (solved + 1.0 - chances[n])
    return moved
