"""JSON in which a `Message` stays one, so that a later reader gets it in their own language."""

import json
from contextlib import suppress
from typing import Any

from kenloom.language import Message, from_stored, to_stored

_MESSAGE = "$message"


class MessageEncoder(json.JSONEncoder):
    def encode(self, o: Any) -> str:
        return super().encode(_stored(o))


class MessageDecoder(json.JSONDecoder):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, object_hook=_restored)


def _stored(data: Any) -> Any:
    if isinstance(data, Message):
        # A database's JSON cannot hold NaN or NUL. A message with such a value stays English.
        with suppress(ValueError):
            if "\\u0000" not in json.dumps(stored := to_stored(data), allow_nan=False):
                return {_MESSAGE: stored} if isinstance(stored, dict) else data
    if isinstance(data, dict):
        return {name: _stored(part) for name, part in data.items()}
    return [_stored(part) for part in data] if isinstance(data, list | tuple) else data


def _restored(data: dict[str, Any]) -> Any:
    return from_stored(data[_MESSAGE]) if isinstance(data.get(_MESSAGE), dict) else data
