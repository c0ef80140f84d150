"""What a kind of question offers to the pages: its widget, and its part of the editor's form."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kenloom.authoring.existing import listed, unlisted
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.grading import Key
from kenloom.grading.fields import ALL_OR_NOTHING
from kenloom.language import tr
from kenloom.web.common.entries import Row, Table
from kenloom.web.common.slots import Order

EITHER = " | "
NO_PART_MARKS = {ALL_OR_NOTHING: tr("No marks unless all of it is right")}

Given = str | tuple[str, ...]
Work = Mapping[str, Any]
"""The learner's last try: what was `given`, and the fields of its `Result`."""


@dataclass
class KeyForm:
    """An item's key, as the editor's form holds it."""

    kind: str = ""
    """The field that holds the key, or blank where there is none."""
    tables: dict[str, list[Row]] = field(default_factory=dict)
    forms: list[str] = field(default_factory=list)
    settings: Row = field(default_factory=dict)
    outcomes: Row = field(default_factory=dict)
    """What is said of any right, partly right or wrong answer."""


class QuestionKind(ABC):
    field: str
    """The item's field that holds the key."""
    key_kinds: Sequence[str]
    """What `Key.kind` can be for such a key."""
    label: str
    template: str
    """Included with `part` set to "widget" and then, below the verdict, "results" for learners,
    to "paper" for a printed quiz, and to "key" and "feedback" in the editor."""
    shows_prompt = False
    """Whether the widget shows the prompt itself."""
    shows_reading = False
    """Whether the widget itself says how a response was read, or why it could not be."""
    must_shuffle = False
    """Whether the options' own order gives the answer away."""
    longest = 1000
    """How many characters of each value that a learner sends are kept."""

    tables: Sequence[Table] = ()
    settings: Sequence[str] = ()
    """The names of the editor's inputs that are in no table."""
    rules: Mapping[str, str] = NO_PART_MARKS
    """Each `form` that the editor offers, with its label."""

    def widget(self, key: Key, order: Order, work: Work) -> object:
        """What the template gets as `question.widget`. It must not give the answer away."""
        return None

    def response(self, key: Key, given: Sequence[str]) -> Given:
        """The widget's values as they are graded and recorded: options by their wording."""
        return "".join(given)

    def offers(self, key: Key, given: Sequence[str]) -> bool:
        """Whether these values could still be picked, though the question may have been edited."""
        return True

    def fixed_options(self, key: Key) -> object:
        """Those that an edit cannot change without making a response to the old question unfair."""
        return sorted(key.options)

    @abstractmethod
    def form(self, item: Fields) -> KeyForm:
        """Its tables and settings, and any `forms` that the item has without naming them."""

    @abstractmethod
    def fields(self, form: KeyForm, before: Fields) -> Fields:
        """The key's fields, with any `feedback` on particular answers as a list.

        `before` is the item as it was, for the details that the form does not show.
        """

    def form_with(self, *tables: Sequence[Fields]) -> KeyForm:
        """A form that has these rows in each of `self.tables`."""
        rows = {
            table.name: [{c.name: text_of(row.get(c.name)) for c in table.columns} for row in given]
            for table, given in zip(self.tables, tables, strict=True)
        }
        return KeyForm(self.field, rows)


def remarks_of(item: Fields) -> list[Fields]:
    given = item.get("feedback")
    if isinstance(given, dict):
        return [{"answer": answer, "say": say} for answer, say in given.items()]
    return listed(given)


def require_distinct(texts: list[str], least: int, too_few: str) -> None:
    if len(texts) < least or not all(texts):
        raise KenloomError(too_few)
    for text in texts:
        if texts.count(text) > 1:
            raise KenloomError(tr("Two rows are the same: {text}", text=text))


def text_of(value: Any) -> str:
    return "\n\n".join(str(each).strip() for each in listed(value) if each)


def either(text: str) -> Any:
    return unlisted([each.strip() for each in text.split(EITHER) if each.strip()])


def filled(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value}
