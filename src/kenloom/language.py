"""Messages in the reader's language.

A `Message` is English text that remembers its values. `str(message)`, an f-string and a page give
it in the language now in use, so one cached message serves every reader. Whatever takes the text as
it is (`+`, `join`, JSON, a database) gets English: put messages together with `tr`, `sentences` or
`listed`, and call `str` where one leaves for a reader.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, timedelta
from functools import cache, partial
from gettext import NullTranslations, translation
from pathlib import Path
from string import Formatter
from typing import Any, Self

ENGLISH = "en"
LOCALE = Path(__file__).with_name("locale")
# Django looks for this name, and the pages share the library's catalogue.
DOMAIN = "django"

_language = ContextVar("language", default=ENGLISH)
current_language = _language.get


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that Kenloom speaks, English first."""
    return (ENGLISH, *sorted(file.stem for file in LOCALE.glob("*.po")))


@contextmanager
def use_language(code: str) -> Iterator[None]:
    """Inside the block, `str(message)` is in this language, or in English if there is none such."""
    token = _language.set(code if code in languages() else ENGLISH)
    try:
        yield
    finally:
        _language.reset(token)


class Message(str):
    __slots__ = ("_write",)
    _write: Callable[[], str]

    def __new__(cls, write: Callable[[], str]) -> Self:
        """`write` gives the text in whichever language is in use when it is called."""
        token = _language.set(ENGLISH)
        try:
            message = str.__new__(cls, write())
        finally:
            _language.reset(token)
        message._write = write
        return message

    def __str__(self) -> str:
        return str.__str__(self) if _language.get() == ENGLISH else self._write()

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str.__str__(self),)


def tr(text: str, /, **values: object) -> Message:
    """`tr("Next is {title}.", title=title)`. A number with a format, `{n:,}`, is localised."""
    return Message(partial(_single, text, values))


def tr_plural(one: str, many: str, count: int, /, **values: object) -> Message:
    """`tr_plural("{count:,} day", "{count:,} days", days)`."""
    values["count"] = count
    return Message(partial(_plural, one, many, count, values))


def tr_as(meaning: str, text: str, /, **values: object) -> Message:
    """`tr`, for English words with several meanings: `tr_as("verb", "Open")`."""
    return Message(partial(_meant, meaning, text, values))


def sentences(*parts: str, between: str = " ") -> Message:
    """The parts that are not empty, one after another."""
    return Message(partial(_joined, parts, between))


def listed(names: Iterable[str], most: int | None = None) -> Message:
    """As in "a, b and c", or past `most` names "a, b and 4 more"."""
    shown = list(names)
    if most is not None and len(shown) > most:
        shown[most:] = [tr_plural("{count:,} more", "{count:,} more", len(shown) - most)]
    if len(shown) < 2:
        return sentences(*shown)
    others, last = sentences(*shown[:-1], between=", "), shown[-1]
    # Spanish writes "e" for "y" here. A message's first sound is not known until it is read.
    if not isinstance(last, Message) and re.match("h?[ií](?![aeoáéó])", str(last), re.IGNORECASE):
        return tr_as("before the sound i", "{others} and {last}", others=others, last=last)
    return tr("{others} and {last}", others=others, last=last)


def replaced(text: str, old: str, new: str) -> str:
    """`text.replace(old, new)` that can still be translated, as to take a path out of a message."""
    return Message(lambda: str(text).replace(old, new)) if old in text else text


def number_text(number: float, spec: str = ",") -> Message:
    """A number in one of Python's formats, with the language's separators."""
    return Message(lambda: _filled(f"{{number:{spec}}}", {"number": number}))


def date_text(moment: date, fields: str) -> Message:
    """`fields` is a Unicode date skeleton: "MMMEd" is the weekday, the day and the month."""
    from babel.dates import format_skeleton

    return Message(lambda: format_skeleton(fields, moment, locale=_date_locale()))


def ago_text(elapsed: timedelta) -> Message:
    """Such as "3 days ago"."""
    from babel.dates import format_timedelta

    return Message(
        lambda: format_timedelta(-elapsed, threshold=1, add_direction=True, locale=_date_locale())
    )


@cache
def language_name(code: str) -> str:
    """What the language calls itself, as in a menu: "Deutsch"."""
    from babel import Locale

    name = Locale(code).get_language_name() or code
    return name[0].upper() + name[1:]


def _date_locale() -> str:
    code = _language.get()
    return "en_GB" if code == ENGLISH else code


def to_stored(text: str) -> Any:
    """As JSON can hold it, so that `from_stored` gives it to a later reader in their language."""
    if not isinstance(text, Message):
        return text
    with use_language(ENGLISH):
        stored = _stored(text)
    try:
        # A value that JSON cannot hold is kept as text, which may not take the same format.
        return stored if from_stored(stored) == text else text
    except ValueError:
        return text


def from_stored(stored: Any) -> Any:
    if isinstance(stored, list):
        return [from_stored(each) for each in stored]
    if not isinstance(stored, dict):
        return stored
    if "values" in stored:
        return {name: from_stored(value) for name, value in stored["values"].items()}
    return Message(partial(_WRITERS[stored["message"]], *from_stored(stored["from"])))


def _stored(value: object) -> Any:
    if isinstance(value, Exception) and value.args and value.args[0] == str(value):
        value = value.args[0]
    if isinstance(value, Message) and isinstance(write := value._write, partial):
        for name, writer in _WRITERS.items():
            if write.func is writer:
                return {"message": name, "from": _stored(write.args)}
    if isinstance(value, dict):
        return {"values": {name: _stored(each) for name, each in value.items()}}
    if isinstance(value, list | tuple):
        return [_stored(each) for each in value]
    return value if isinstance(value, str | int | float) else str(value)


def _single(text: str, values: Mapping[str, object]) -> str:
    return _filled(_catalogue(_language.get()).gettext(text), values)


def _plural(one: str, many: str, count: int, values: Mapping[str, object]) -> str:
    return _filled(_catalogue(_language.get()).ngettext(one, many, count), values)


def _meant(meaning: str, text: str, values: Mapping[str, object]) -> str:
    return _filled(_catalogue(_language.get()).pgettext(meaning, text), values)


def _joined(parts: Iterable[str], between: str) -> str:
    return between.join([str(part) for part in parts if part])


# These names are in stored files.
_WRITERS: dict[str, Callable[..., str]] = {
    "tr": _single,
    "tr_plural": _plural,
    "tr_as": _meant,
    "sentences": _joined,
}


@cache
def _catalogue(code: str) -> NullTranslations:
    return NullTranslations() if code == ENGLISH else translation(DOMAIN, LOCALE, [code])


def _filled(text: str, values: Mapping[str, object]) -> str:
    if _language.get() == ENGLISH:
        return text.format_map(values)
    return _LocalNumbers().vformat(text, (), values)


class _LocalNumbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        if not format_spec or isinstance(value, str):
            return text
        signs = _number_signs(_language.get())
        return re.sub("[.,%]", lambda sign: signs[sign[0]], text)


@cache
def _number_signs(code: str) -> dict[str, str]:
    from babel import numbers

    return {
        ".": numbers.get_decimal_symbol(code),
        ",": numbers.get_group_symbol(code),
        "%": numbers.format_percent(0, locale=code).replace("0", ""),
    }
