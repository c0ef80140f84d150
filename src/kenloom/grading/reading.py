"""Which kind of key an item's fields make, and that key with any feedback."""

from collections.abc import Sequence

from kenloom.grading.feedback import with_feedback
from kenloom.grading.fields import Fields, Kind
from kenloom.grading.key import BadKey, Key
from kenloom.language import tr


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
        raise BadKey("feedback", tr("There is no key, such as `number`, `text` or `choices`."))
    if (kind := kind_among(kinds, fields)) is None:
        *most, last = (f"`{each.field}`" for each in kinds if present[0] in each.others)
        needed = tr("{others} or {last}", others=", ".join(most), last=last) if most else last
        raise BadKey(present[0], tr("`{field}` needs {needed}.", field=present[0], needed=needed))
    for name in present:
        if name not in (kind.field, *kind.others):
            chosen = kind.field if kind.field in fields else kind.alone
            raise BadKey(
                name, tr("`{name}` cannot be used with `{chosen}`.", name=name, chosen=chosen)
            )
    key = kind.read(fields, prompt, language)
    return with_feedback(key, kind, fields, language) if "feedback" in fields else key
