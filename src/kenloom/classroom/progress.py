"""How far a learner has got with an assignment, and what would raise its mark."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from kenloom.events import GRADES
from kenloom.language import from_stored, to_stored, tr


class Progress(NamedTuple):
    share: float | None = None
    """Of full marks. None while there is nothing to mark."""
    finished: float | None = None
    begun: bool = False
    stuck: bool = False
    advice: str = ""
    """What would raise the mark, from `pack_advice`."""


def pack_advice(message: str) -> str:
    """Progress is stored, and its advice must still reach each reader in their own language."""
    return json.dumps(to_stored(message), ensure_ascii=False)


def unpack_advice(advice: str) -> str:
    return str(from_stored(json.loads(advice))) if advice.startswith(("{", '"')) else advice


_HAND_IN_AGAIN = pack_advice(tr("Improve your work, and hand it in again."))


def project_progress(
    shares: Mapping[str, float],
    handed_in: float,
    grades: Mapping[str, str],
    scores: Mapping[str, float],
    *,
    judged: bool,
) -> Progress:
    """Each part earns its tests' score, or from nothing, for novice, to its share, for expert.

    The teacher's `grades` overrule the tests' `scores`, unless they were for an earlier hand-in.
    There is no mark while a part has neither, until the teacher has judged the work.
    """
    graded = {concept: GRADES.index(grade) / 3 for concept, grade in grades.items()}
    earned = {**scores, **graded} if judged else {**graded, **scores}
    parts = {concept: share for concept, share in shares.items() if concept in earned}
    if not (total := sum(parts.values())) or not (judged or grades or len(parts) == len(shares)):
        return Progress(None, handed_in, True)
    share = sum(part * earned[concept] for concept, part in parts.items()) / total
    advice = _HAND_IN_AGAIN if round(share, 4) < 1 else ""
    return Progress(share, handed_in, True, advice=advice)
