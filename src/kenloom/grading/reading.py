"""Which kind of key an item's fields make, and that key with any feedback."""

from collections.abc import Sequence

from kenloom.grading.feedback import with_feedback
from kenloom.grading.fields import Fields, Kind
from kenloom.grading.key import BadKey, Key


def fields_of(kinds: Sequence[Kind]) -> tuple[str, ...]:
    others = dict.fromkeys(name for kind in kinds for name in kind.others)
    return (*(kind.field for kind in kinds), *others, "feedback")


def kind_among(kinds: Sequence[Kind], fields: Fields) -> Kind | None:
    # In a muddle of two kinds, the one with several answers is the likelier to be meant.
    named = sorted((kind for kind in kinds if kind.field in fields), key=lambda kind: kind.single)
    return next(iter(named or [kind for kind in kinds if kind.alone in fields]), None)


def read_one_of(kinds: Sequence[Kind], fields: Fields, prompt: str, language: str) -> Key:
    present = [name for name in fields_of(kinds) if name in fields and name != "feedback"]
    if not present:
        raise BadKey("feedback", "There is no key, such as `number`, `text` or `choices`.")
    if (kind := kind_among(kinds, fields)) is None:
        *most, last = (f"`{each.field}`" for each in kinds if present[0] in each.others)
        needed = f"{', '.join(most)} or {last}" if most else last
        raise BadKey(present[0], f"`{present[0]}` needs {needed}.")
    for name in present:
        if name not in (kind.field, *kind.others):
            chosen = kind.field if kind.field in fields else kind.alone
            raise BadKey(name, f"`{name}` cannot be used with `{chosen}`.")
    key = kind.read(fields, prompt, language)
    return with_feedback(key, kind, fields, language) if "feedback" in fields else key
