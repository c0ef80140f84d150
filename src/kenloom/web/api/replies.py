"""The one way out of the API: a view's result to JSON, in the caller's language."""

import ast
import inspect
import operator
import sys
from collections.abc import Callable, Mapping
from functools import cache, reduce
from itertools import pairwise
from types import UnionType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, create_model

from kenloom.language import Message

# pydantic would copy a message's English, so it is translated before pydantic sees it.
_Text = Annotated[str, BeforeValidator(lambda v: str(v) if isinstance(v, Message) else v)]


def writer(shape: Any) -> Callable[[object], bytes]:
    """What writes anything that has the shape's fields, as attributes or as keys."""
    adapter = TypeAdapter(published(shape))
    return lambda result: adapter.dump_json(adapter.validate_python(result, from_attributes=True))


def published(hint: Any) -> Any:
    """The same type with a model for each class in it, as the OpenAPI document describes it."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is UnionType:
        return reduce(operator.or_, map(published, inner))
    if origin in (dict, Mapping):
        return dict[inner[0], published(inner[1])]  # type: ignore[valid-type,misc]
    if origin is list or (origin is tuple and inner[-1] is ...):
        return list[published(inner[0])]  # type: ignore[misc]
    if any(hasattr(hint, mark) for mark in ("__dataclass_fields__", "_fields", "model_fields")):
        return _model(hint)
    return _Text if hint is str else hint


@cache
def _model(kind: type) -> type[BaseModel]:
    """Its fields and, for one of the library's, its properties."""
    hints, notes = get_type_hints(kind, include_extras=True), dict[str, str | None]()
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("kenloom."):
            notes |= _docstrings(base.__module__)[base.__name__]
    if issubclass(kind, BaseModel):
        hints = {name: hints[name] for name in kind.model_fields}
    else:
        for name, found in inspect.getmembers(kind, lambda each: isinstance(each, property)):
            hints[name], notes[name] = get_type_hints(found.fget)["return"], found.__doc__
    fields: dict[str, Any] = {
        name: (published(hint), Field(description=notes[name]) if notes.get(name) else ...)
        for name, hint in hints.items()
    }
    described = _docstrings(kind.__module__)[kind.__name__][""]
    return create_model(kind.__name__, __doc__=described, **fields)


@cache
def _docstrings(module: str) -> dict[str, dict[str, str | None]]:
    """By class, the docstring of each field that has one, and under "" the class's own."""
    found: dict[str, dict[str, str | None]] = {}
    for kind in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(kind, ast.ClassDef):
            notes = found[kind.name] = {"": ast.get_docstring(kind)}
            for pair in pairwise(kind.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                        notes[name] = note
    return found
