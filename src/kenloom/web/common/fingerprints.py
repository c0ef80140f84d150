"""What a response carries, so that it is marked only against the question that was on screen."""

import json
from hashlib import sha256

from django.utils.crypto import salted_hmac

from kenloom.grading import Key
from kenloom.language import tr

CHANGED = tr("This question has just been changed, so nothing was marked. Please read it again.")


def fingerprint(prompt: str, key: Key) -> str:
    """Changes whenever a response to the question as it was could be marked unfairly.

    A pick of one option stays fair while the right one is the same, so only that is covered.
    The digest is keyed with the server's secret, or a learner could try each option against it.
    """
    options = key.answer if key.kind == "choice" else sorted(key.options)
    parts = [(part.label, part.key.kind, sorted(part.key.options)) for part in key.parts]
    asked = json.dumps([prompt, options, parts])
    return f"{key.kind}-{salted_hmac(__name__, asked, algorithm='sha256').hexdigest()[:20]}"


def same_kind(one: str, other: str) -> bool:
    """Whether what was entered under one fingerprint fits the fields of the other."""
    return one.partition("-")[0] == other.partition("-")[0]


def option_name(option: str) -> str:
    """What a form sends for an option. It comes from the wording alone, and so tells no more."""
    return sha256(json.dumps(option).encode()).hexdigest()[:16]


def options_by_name(key: Key) -> dict[str, str]:
    return {option_name(option): option for option in key.options}
