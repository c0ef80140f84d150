"""Ids for new things. An id never changes, since learners' history goes by it."""

from collections.abc import Iterable
from itertools import count

from kenloom.authoring.material import UNTAGGED
from kenloom.authoring.names import slug


def new_id(title: str, taken: Iterable[str], longest: int = 40) -> str:
    # In any case, as some ids are the names of files.
    used = {name.casefold() for name in taken}
    stem = slug(title)[:longest].strip("-").replace(UNTAGGED, "untagged_")
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name.casefold() not in used)
