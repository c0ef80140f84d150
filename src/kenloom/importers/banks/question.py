"""A question as any bank's reader finds it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import cast

from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media
from kenloom.importers.outline import Heading
from kenloom.language import tr

ESSAY = tr("An essay or an upload needs a person to mark it.")
NO_QUESTION = tr("It is only text, with nothing to answer.")
ON_A_PICTURE = tr("It is answered by pointing at a picture.")
NO_KEY = tr("No answer earns full marks.")
WHOLE_FILE = tr("the item")
"""The place of a question that has a file to itself."""
DRAFT = {"draft": "true"}
"""Stands in for the key of a question that came without one."""
FIRST_VALUES = tr("It is asked with the first of its sets of numbers.")


class Unsupported(Exception):
    """Why a question is left out, as a sentence."""

    @property
    def message(self) -> str:
        return cast("str", self.args[0])


@dataclass
class BankQuestion:
    place: str
    """Where the author finds it, such as `line 12`."""
    media: Media
    name: str = ""
    id: str = ""
    """What the source knows it by, where that outlasts edits."""
    category: Heading = ()
    tags: Sequence[str] = ()
    fields: Fields = field(default_factory=dict)
    """The item, but for its concepts."""
    notes: list[str] = field(default_factory=list)
    """What came along only in part."""
    skipped: str = ""

    def fill(self, read: Callable[["BankQuestion"], Fields]) -> "BankQuestion":
        """One question's fault is never the whole bank's."""
        try:
            self.fields = {name: value for name, value in read(self).items() if value}
        except Unsupported as reason:
            self.skipped = reason.message
        except RecursionError:
            self.skipped = tr("Its text is nested too deeply.")
        return self
