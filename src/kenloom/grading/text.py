"""A key for a word or a short phrase."""

import re
import unicodedata
from dataclasses import dataclass
from fnmatch import fnmatchcase

from kenloom.grading.characters import plain_characters
from kenloom.grading.fields import Fields, Kind, read_forms, read_texts
from kenloom.grading.key import Response, Result
from kenloom.grading.markdown import escape
from kenloom.grading.parser import MAX_LENGTH
from kenloom.grading.typed import typed_text
from kenloom.language import tr

FORMS = ("cased", "wildcard", "punctuated")


@dataclass(frozen=True, slots=True)
class TextKey:
    accepted: tuple[str, ...]
    match_case: bool = False
    wildcards: bool = False
    """Whether a * in an accepted answer stands for any text, and \\* for a star."""
    punctuated: bool = False
    """Whether a last full stop counts, and the spaces around punctuation."""

    kind = "text"
    options = ()
    parts = ()
    guess = 0.0

    @property
    def answer(self) -> str:
        first = self.accepted[0]
        if not self.wildcards:
            return first
        return (re.sub(r"^[* ]+|(?<!\\)[* ]+$", "", first) or first).replace("\\*", "*")

    @property
    def shown(self) -> str:
        return escape(self.answer)

    def preview(self, response: str) -> Result:
        if len(response) > MAX_LENGTH:
            return Result(
                None, tr("That is longer than the limit of {most} characters.", most=MAX_LENGTH)
            )
        return Result(
            None, "" if plain_characters(response).strip() else tr("Type an answer first.")
        )

    def grade(self, response: Response) -> Result:
        text = typed_text(response)
        if (unreadable := self.preview(text)).message:
            return unreadable
        given = _tidy(text, self.punctuated)
        accepted = [self._pattern(answer) for answer in self.accepted]
        if any(fnmatchcase(given, pattern) for pattern in accepted):
            return Result(1.0)
        if not any(fnmatchcase(given.casefold(), pattern.casefold()) for pattern in accepted):
            return Result(0.0)
        return Result(0.0, tr("Check the capital letters.")) if self.match_case else Result(1.0)

    def _pattern(self, answer: str) -> str:
        literal = r"\\\*|[?[]" if self.wildcards else r"[*?[]"
        return re.sub(literal, lambda found: f"[{found[0][-1]}]", _tidy(answer, self.punctuated))


def _tidy(text: str, punctuated: bool) -> str:
    """Without the differences that keyboards make: spacing, dashes, quotes, a full stop."""
    text = unicodedata.normalize("NFC", plain_characters(text)).replace("…", "...")
    text = re.sub(r"(?<=\w)`(?=\w)", "'", text)
    if punctuated:
        return " ".join(text.split())
    text = re.sub(r" ?([^\w ]) ?", r"\1", " ".join(text.split()))
    return text.removesuffix(".") or text


def _read(fields: Fields, prompt: str, language: str) -> TextKey:
    forms = read_forms(fields, "text", FORMS)
    return TextKey(read_texts(fields, "text"), *(form in forms for form in FORMS))


TEXT = Kind("text", ("form",), _read, single=True)
