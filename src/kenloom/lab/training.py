"""What a model was fitted to, kept with it so that it is never scored on the same answers."""

from collections.abc import Mapping
from hashlib import sha256
from heapq import nsmallest
from typing import Any
from zlib import crc32

from kenloom.lab.shards import Shards
from kenloom.logs import Log
from kenloom.models.fitted import Training

LEARNERS_SAMPLED = 200


def training_on(shards: Shards, options: Mapping[str, Any]) -> Training:
    return Training(dict(options), nsmallest(LEARNERS_SAMPLED, shards.total(_sample)))


def overlaps(training: Training, log: Log) -> bool:
    """Whether the log holds answers that were fitted to, even if it has grown since.

    Two logs may number different people alike, so most of those in both must match.
    """
    learners = {code: learner for learner, code in enumerate(_codes(log))}
    matches = [
        _digest(log, learners[code], answers) == digest
        for code, answers, digest in training.learners
        if code in learners
    ]
    return 2 * sum(matches) > len(matches)


def _sample(log: Log) -> list[tuple[int, int, str]]:
    """Those with the lowest codes, so that the sample is the same however a log is split."""
    codes, answers = _codes(log), (log.starts[1:] - log.starts[:-1]).tolist()
    chosen = nsmallest(LEARNERS_SAMPLED, range(len(codes)), key=codes.__getitem__)
    return [(codes[n], answers[n], _digest(log, n, answers[n])) for n in chosen]


def _codes(log: Log) -> list[int]:
    """Checksums in place of names, since a saved model may be passed on."""
    return [crc32(name.encode(errors="replace")) for name in log.learner_ids]


def _digest(log: Log, learner: int, answers: int) -> str:
    """Of the scores of the learner's first answers."""
    scores = log.correct[log.starts[learner] : log.starts[learner + 1]][:answers]
    return sha256(scores.tobytes()).hexdigest()[:8]
