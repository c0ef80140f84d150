"""What a response carries, so that it is marked only against the question that was on screen."""

import json

from django.utils.crypto import salted_hmac

from kenloom.grading import Key
from kenloom.language import tr
from kenloom.web.common.kinds import kind_of

CHANGED = tr("This question has just been changed, so nothing was marked. Please read it again.")


def fingerprint(prompt: str, key: Key) -> str:
    """Changes whenever a response to the question as it was could be marked unfairly.

    The digest is keyed with the server's secret, or a learner could try each option against it.
    """
    parts = [(part.label, part.key.kind, sorted(part.key.options)) for part in key.parts]
    asked = json.dumps([prompt, kind_of(key).fixed_options(key), parts])
    return f"{key.kind}-{salted_hmac(__name__, asked, algorithm='sha256').hexdigest()[:20]}"


def same_kind(one: str, other: str) -> bool:
    """Whether what was entered under one fingerprint fits the fields of the other."""
    return one.partition("-")[0] == other.partition("-")[0]
