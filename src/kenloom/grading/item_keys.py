"""An item's key, of whichever kind."""

from collections.abc import Iterator
from dataclasses import replace

from kenloom.grading.choice import CHOICE
from kenloom.grading.cloze import CLOZE
from kenloom.grading.code import CodeKey
from kenloom.grading.code_fields import CODE
from kenloom.grading.feedback import WithFeedback
from kenloom.grading.fields import Fields, Kind
from kenloom.grading.key import Key, Response, Result
from kenloom.grading.matching import MATCHING
from kenloom.grading.maths import EQUATION, EXPRESSION, NUMBER, MathsKey
from kenloom.grading.ordering import ORDERING
from kenloom.grading.output import TEXT, OutputKey
from kenloom.grading.parts import as_list
from kenloom.grading.question import questions
from kenloom.grading.reading import fields_of, kind_among, read_one_of

KINDS = (CHOICE, TEXT, NUMBER, EXPRESSION, EQUATION, MATCHING, ORDERING, CLOZE, CODE)
KEY_FIELDS = fields_of(KINDS)


def read_key(fields: Fields, *, prompt: str = "", language: str = "en") -> Key | None:
    """None where no key field is present. Fields that are no part of a key are ignored."""
    if fields.keys().isdisjoint(KEY_FIELDS):
        return None
    return read_one_of(KINDS, fields, prompt, language)


def kind_in(fields: Fields) -> Kind | None:
    return kind_among(KINDS, fields)


def bare(key: Key | None) -> Key | None:
    """Without its feedback."""
    return key.key if isinstance(key, WithFeedback) else key


def code_in(key: Key | None) -> CodeKey | None:
    return found if isinstance(found := bare(key), CodeKey) else None


def runs_code(key: Key | None) -> bool:
    return isinstance(bare(key), CodeKey | OutputKey)


def grade_or_ask(key: Key, response: Response) -> Result:
    """`key.grade`, for one who has just typed it. They are asked first if their language could
    give a number another value than the course's does."""
    typed = zip([part.key for part in key.parts], as_list(response), strict=False)
    for each, answer in typed if key.parts else [(key, response)]:
        if isinstance(maths := bare(each), MathsKey) and (doubt := maths.doubt(answer)):
            return Result(None, doubt)
    return key.grade(response)


def markdown_in(key: Key) -> Iterator[str]:
    """All that an author wrote in a key for learners to read."""
    yield from key.options
    if isinstance(key, WithFeedback):
        yield from (remark.say for remark in key.remarks)
    for part in key.parts:
        yield part.label
        yield from markdown_in(part.key)


def lacks_form(key: Key, prompt: str) -> str | None:
    """The piece of the prompt's maths that is equivalent to a key with no `form`. It is refused
    as it stands, but any slight rewriting of it would pass."""
    maths = bare(key)
    if not isinstance(maths, MathsKey) or maths.kind == "number" or maths.forms:
        return None
    asked, unprompted = questions(prompt, maths.accepted), replace(maths, prompt="")
    return next((text for text in asked if unprompted.grade(text).score == 1), None)
