"""Anki's export of notes as plain text. The front is asked, and the back is typed."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from pathlib import PurePosixPath

from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media
from kenloom.course.markup import to_text
from kenloom.errors import KenloomError
from kenloom.importers.banks.moodle import MAX_DEPTH
from kenloom.importers.banks.question import DRAFT, BankQuestion, Unsupported
from kenloom.importers.banks.text import Text, blank
from kenloom.importers.banks.typed_answers import typed_key
from kenloom.importers.source import Source
from kenloom.language import tr

LONGEST_TYPED = 60  # characters

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SETTING = re.compile(r"#([a-z ]+):(.*)\n?")
_DELETION = re.compile(r"\{\{c\d+::((?:(?!\{\{c\d).){1,1000}?)\}\}(?!\})", re.S)
_SOUND = re.compile(r"\[sound:[^\]]{0,300}\]")


def read_anki(source: Source, file: PurePosixPath) -> Iterator[BankQuestion]:
    return notes_in(source.text(file), str(file), partial(Media, source.files, str(file.parent)))


def notes_in(text: str, name: str, media: Callable[[], Media]) -> Iterator[BankQuestion]:
    settings, start = {}, 0
    while found := _SETTING.match(text, start):
        settings[found[1]], start = found[2].strip() or found[2], found.end()
    written = settings.get("separator", "," if name.lower().endswith(".csv") else "tab")
    if len(separator := _SEPARATORS.get(written.lower(), written)) != 1 or separator == '"':
        raise KenloomError(
            tr(
                "{name} has the separator {written!r}, which Anki does not use.",
                name=name,
                written=written[:20],
            )
        )
    places = {role: settings.get(f"{role} column") for role in ("guid", "notetype", "deck", "tags")}
    form = "html" if settings.get("html", "").lower() == "true" else "plain"
    rows = csv.reader(io.StringIO(text[start:]), delimiter=separator, strict=True)
    above = text.count("\n", 0, start)
    line = above + 1
    try:
        for row in rows:
            cells = {str(at): cell.strip() for at, cell in enumerate(row, 1)}
            own = {role: cells.pop(place or "", "") for role, place in places.items()}
            deck = own["deck"] or settings.get("deck", "")
            tags = f"{own['tags']} {settings.get('tags', '')}".split()
            if any(cells.values()):
                yield BankQuestion(
                    tr("line {line}", line=line),
                    media(),
                    # A guid is mostly punctuation, which an id would lose.
                    id=own["guid"] and sha256(own["guid"].encode()).hexdigest()[:10],
                    category=tuple(filter(None, map(str.strip, deck.split("::"))))[:MAX_DEPTH],
                    tags=[tag.rpartition("::")[2].replace("_", " ") for tag in tags],
                ).fill(partial(_item, list(cells.values()), form))
            line = above + rows.line_num + 1
    except csv.Error:
        raise KenloomError(
            tr(
                "{name}, line {line}: a quote opens a field but does not end it.",
                name=name,
                line=line,
            )
        ) from None


def _item(fields: list[str], form: str, question: BankQuestion) -> Fields:
    text = Text(question, form)
    if any(map(_SOUND.search, fields)):
        question.notes.append(tr("Its sounds are left out."))
    front, back, *extra = (_SOUND.sub("", field) for field in [*fields, ""])
    answers: list[str] = []

    def gap(found: re.Match[str]) -> str:
        answer, _, hint = found[1].partition("::")
        answers.append(answer)
        return blank(len(answers)) + (f" ({hint})" if hint else "")

    prompt = text.prompt(_DELETION.sub(gap, front))
    solution = "\n\n".join(filter(None, map(text.aside, [back, *extra] if answers else extra)))
    if answers:
        typed = [_typed(answer, text) for answer in answers]
        if not all(typed):
            raise Unsupported(tr("One of its deletions is too long to type, or is not text."))
        blanks = {str(at): {"text": answer} for at, answer in enumerate(typed, 1)}
        return {"prompt": prompt, "blanks": blanks, "solution": solution}
    if answer := _typed(back, text):
        return {"prompt": prompt, **typed_key([answer], prompt), "solution": solution}
    return {"prompt": prompt, "solution": f"{text.aside(back)}\n\n{solution}".strip(), **DRAFT}


def _typed(field: str, text: Text) -> str:
    """What a learner would type, or nothing if that is too much to ask."""
    markdown = text.aside(field)
    plain = markdown if re.fullmatch(r"\$[^$]+\$", markdown) else to_text(markdown).strip()
    is_text = "\n" not in plain and not re.search(r"!\[|<img", markdown)
    return plain if is_text and len(plain) <= LONGEST_TYPED else ""
