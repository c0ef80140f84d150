"""Bring every language's catalogue up to date with the source, and start any that are named.

uv run python -m tools.catalogues [CODE ...]
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import generate_po, read_po
from django.utils.translation.template import templatize

PACKAGE = Path(__file__).parents[1] / "src" / "kenloom"
LOCALE = PACKAGE / "locale"
TEMPLATES = PACKAGE / "web" / "templates"

# Which of each function's arguments are the text, its plural and its context ("c").
_IN_PYTHON = {"tr": (1,), "tr_plural": (1, 2), "tr_as": ((1, "c"), 2)}
_IN_TEMPLATES = {
    "gettext": (1,),
    "_": (1,),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}


def source_messages(code: str | None = None) -> Catalog:
    """Every message in the source, untranslated, with the files that say it."""
    catalogue = Catalog(locale=code)
    for file, source, functions in _sources():
        place = file.relative_to(PACKAGE).as_posix()
        found = extract("python", BytesIO(source.encode()), functions, ["Translators:"])
        for _, text, notes, context in found:
            catalogue.add(text, None, [(place, None)], auto_comments=notes, context=context)
    return catalogue


def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as text:
        return read_po(text, abort_invalid=True)


def update(file: Path) -> Catalog:
    """Keep the translations that are still used, add the new messages, and drop the rest."""
    catalogue = source_messages(file.stem)
    earlier = read_catalogue(file) if file.exists() else Catalog(file.stem)
    catalogue.mime_headers = earlier.mime_headers  # Its translator may have set the plural forms.
    for message in filter(lambda each: each.id, catalogue):
        message.flags.clear()  # Babel guesses at formats, and takes "50% of" for one.
        if (known := earlier.get(message.id, message.context)) and known.id == message.id:
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags & {"fuzzy"}
    entries = generate_po(catalogue, omit_header=True, width=100, include_lineno=False)
    file.write_text(_header(catalogue, earlier, file) + "".join(entries).rstrip() + "\n", "utf-8")
    return catalogue


def is_translated(message) -> bool:
    return all(message.string) if isinstance(message.string, tuple | list) else bool(message.string)


def _sources() -> Iterator[tuple[Path, str, dict]]:
    for file in sorted(PACKAGE.rglob("*.py")):
        if "kenloom.language" in (source := file.read_text("utf-8")) or file.stem == "language":
            yield file, source, _IN_PYTHON
    for file in sorted(TEMPLATES.rglob("*.*")):
        lines = templatize(file.read_text("utf-8"), origin=str(file)).splitlines()
        # A template's indentation would not pass for Python's.
        yield file, "\n".join(line.strip() for line in lines), _IN_TEMPLATES


def _header(catalogue: Catalog, earlier: Catalog, file: Path) -> str:
    """Babel's own header has dates in it, which would change with every run."""
    title = f"# Kenloom in {catalogue.locale.english_name}."
    return f"""{earlier.header_comment if file.exists() else title}
msgid ""
msgstr ""
"Language: {file.stem}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {catalogue.plural_forms}\\n"

"""


def main(new_codes: list[str]) -> None:
    for code in new_codes:
        try:
            Locale(code)
        except UnknownLocaleError:
            sys.exit(f"{code!r} is not a language's code, such as fr.")
        if not (code.isalpha() and code.islower()) or code == "en":
            sys.exit(f"Give a language other than English and no region, such as fr: not {code!r}.")
    for file in sorted({*LOCALE.glob("*.po"), *(LOCALE / f"{code}.po" for code in new_codes)}):
        messages = [message for message in update(file) if message.id]
        left = sum(not is_translated(message) for message in messages)
        print(f"{file.name}: {len(messages):,} messages, {left:,} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
