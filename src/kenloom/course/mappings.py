"""The content of course.yaml, given as data and not as a file."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kenloom.course.problems import Problem
from kenloom.course.source import Node, parse_yaml
from kenloom.errors import KenloomError
from kenloom.language import tr


def read_mapping(content: Mapping[str, Any], problems: list[Problem]) -> Node:
    """By way of JSON, which is YAML, so that a value means just what it would in a file."""
    try:
        text = json.dumps(dict(content), indent=1, ensure_ascii=False, default=_as_data)
        text.encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise KenloomError(
            tr("A course holds text, numbers, lists and mappings: {error}.", error=error)
        ) from None
    return parse_yaml(text, Path("course"), 1, problems)


def place_of(root: Node, line: int) -> str:
    """The names that lead to a line, such as `items.q1.number`."""
    names: list[str] = []
    while isinstance(root.value, dict):
        above = [(node.line, name) for name, node in root.value.items() if node.line <= line]
        if not above:
            break
        names.append(max(above)[1])
        root = root.value[names[-1]]
        if root.line == line:
            break
    return ".".join(names)


def _as_data(value: Any) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)
