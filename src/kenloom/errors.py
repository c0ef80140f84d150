"""The error that users see, and the wording that messages share."""

from collections.abc import Iterable
from difflib import get_close_matches
from unicodedata import normalize

from kenloom.language import sentences, tr


class KenloomError(ValueError):
    """Bad input. The message names the cause and the place, and is fit to show as it is."""

    @property
    def message(self) -> str:
        """The text as it was given, which unlike `str(error)` can still be translated later."""
        return self.args[0] if isinstance(self.args[0], str) else str(self)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append that offers the nearest known name, or nothing if none is near."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    nearest = get_close_matches(name.casefold(), by_folded, n=1)
    return tr(" Did you mean {name!r}?", name=by_folded[nearest[0]]) if nearest else ""


def lookalikes(names: Iterable[str]) -> list[str]:
    """Ids are exact text, but two that differ only in case or a last full stop may be a slip."""
    first: dict[str, str] = {}
    pairs = ((first.setdefault(normalize("NFKC", n).casefold().rstrip("."), n), n) for n in names)
    return [tr("{one!r} and {other!r} look alike", one=a, other=b) for a, b in pairs if a != b]


def unknown(noun: str, name: object, known: Iterable[str]) -> KenloomError:
    """Where a page can show the error, give `noun` as a message: `tr("concept")`."""
    missing = tr("There is no {noun} {name!r}.", noun=noun, name=name)
    return KenloomError(sentences(missing, did_you_mean(str(name), known), between=""))


def counted(count: int, noun: str) -> str:
    """For what is only ever in English, such as the command line. Pages use `tr_plural`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
