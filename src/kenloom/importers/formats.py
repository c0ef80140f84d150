"""Every format that can be imported. Readers bring large libraries, so each loads on first use."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from pkgutil import resolve_name
from typing import NamedTuple

from kenloom.authoring.material import Material
from kenloom.authoring.media import Media
from kenloom.authoring.names import natural_order, source_name
from kenloom.errors import KenloomError
from kenloom.files import NotText
from kenloom.importers.banks.bank import bank_material
from kenloom.importers.banks.question import WHOLE_FILE, BankQuestion
from kenloom.importers.queries import Unclear
from kenloom.importers.source import Source
from kenloom.language import sentences, tr

_XML_ROOT = re.compile(rb"<(?:\w+:)?(quiz|questestinterop|assessmentItem)[\s>]")
_GIFT = r"\{\s*(?:[=~#]|>\d|(?:T|F|TRUE|FALSE)\s*[#}])|^[ \t]*(?:\$CATEGORY:|::.+::)"
_ANKI = r"\A#(?:separator|html|notetype|deck|tags|columns|guid)(?: column)?:"
_AIKEN = r"^[ \t]*[B-J][.)] .*\n\s*+ANSWER: *[A-J][ \t]*$"
_NUMBERED = r"(?i)^[ \t]*(?:\(?\d{1,4}[.):](?!\d)|q(?:uestion)? ?\d+[.):\s]|ans(?:wer)?:)"

Sign = Callable[[Source, PurePosixPath], bool]


class Format(NamedTuple):
    endings: str
    reader: str
    """A function in this package. It takes the source and a file, and gives questions."""
    sign: Sign = lambda source, file: True
    """What else a file must show, where its ending is not enough."""
    whole: bool = False
    """Its reader takes only the source, and gives all the material."""
    mixes: bool = True
    """Whether it counts in a folder or archive that has other things to import."""


def _text_has(pattern: str) -> Sign:
    def sign(source: Source, file: PurePosixPath) -> bool:
        try:
            return bool(re.search(pattern, source.text(file), re.M))
        except NotText:
            if source.is_bundle:
                return False
            raise

    return sign


def _is_xml_bank(source: Source, file: PurePosixPath) -> bool:
    root = _XML_ROOT.search(plain := source.files[file].replace(b"\0", b""))
    # Canvas keeps a quiz's settings in a <quiz> too.
    return root is not None and (root[1] != b"quiz" or b"<question " in plain)


def _is_numbered(source: Source, file: PurePosixPath) -> bool:
    from kenloom.importers.tabular import is_header
    from kenloom.tables.reading import has_header

    return _text_has(_NUMBERED)(source, file) and not has_header(source.text(file), is_header)


def _is_lesson(source: Source, file: PurePosixPath) -> bool:
    from kenloom.importers.lessons import lessons_in

    return bool(lessons_in([file]))


def _is_alone(source: Source, file: PurePosixPath) -> bool:
    return not source.is_bundle


# A file has the first format that it fits.
_OATUTOR = Format(
    ".json", "oatutor:read_oatutor", lambda _, file: file.name == "coursePlans.json", whole=True
)
FORMATS = (
    _OATUTOR,
    Format(".md .markdown", "lessons:read_lessons", _is_lesson, whole=True),
    Format(".xml .qti .dat", "banks.xml_banks:read_xml_bank", _is_xml_bank),
    Format(".txt .csv .tsv", "banks.anki:read_anki", _text_has(_ANKI)),
    Format(".gift", "banks.gift:read_gift_file"),
    Format(".txt", "banks.worksheet:read_text_worksheet", _text_has(_AIKEN)),
    Format(".txt", "banks.gift:read_gift_file", _text_has(_GIFT)),
    Format(".txt", "banks.worksheet:read_text_worksheet", _is_numbered, mixes=False),
    Format(".docx", "banks.word:read_word", mixes=False),
    Format(".json", "frameworks:read_case", _is_alone, whole=True),
    Format(
        ".csv .tsv .txt .csv.gz .tsv.gz .xlsx .xlsm .xlsb .xls .ods",
        "tabular:read_tables",
        _is_alone,
        whole=True,
    ),
)
_KINDS = tr(
    "Give a Word worksheet (.docx), a spreadsheet (.csv, .xlsx), text (numbered "
    "questions, Aiken, GIFT or Anki), Moodle XML, QTI 1.2 or 2 (.xml, .zip, .imscc), "
    "Markdown, a CASE package (.json) or an OATutor course."
)
_ADVICE = {
    ".pdf": tr(
        "A PDF does not keep its maths or its numbering as text. Upload the Word file "
        "that it was made from, or open it in Word and save it as .docx, or copy and "
        "paste its questions."
    ),
    ".doc .rtf .odt .pages": tr("Save it as a Word document (.docx), and import that."),
    ".numbers": tr("Export it to Excel (.xlsx), and import that."),
    ".apkg .colpkg": tr("In Anki, export the deck as Notes in Plain Text, and import that."),
}


def read_source(source: Source) -> Material:
    found = _formats_in(source)
    if source.only and _OATUTOR not in found.values():
        raise KenloomError(
            tr("{path} holds no OATutor courses, so there is no course to pick.", path=source.path)
        )
    if not found:
        advice = (a for e, a in _ADVICE.items() if any(_ends(file, e) for file in source.files))
        raise KenloomError(
            sentences(
                tr("{path} holds nothing that can be imported.", path=source.path),
                next(advice, _KINDS),
            )
        )
    whole = min((each for each in found.values() if each.whole), key=FORMATS.index, default=None)
    rest: Material = resolve_name(f"{__package__}.{whole.reader}")(source) if whole else Material()
    if not (banks := {file: each for file, each in found.items() if not each.whole}):
        return rest
    questions = _questions(source, banks)
    material = bank_material(source.name, questions, source.existing, by_tag=source.by_tag)
    if web_pages := sum(_ends(file, ".html .htm") for file in source.files):
        material.notes.append(
            tr("Web pages are not imported, and there are {web_pages:,}.", web_pages=web_pages)
        )
    material.concepts = rest.concepts | material.concepts
    material.pages = rest.pages
    material.media |= rest.media
    material.skipped |= rest.skipped
    material.notes += rest.notes
    return material


def _ends(file: PurePosixPath, endings: str) -> bool:
    return file.name.lower().endswith(tuple(endings.split()))


def _formats_in(source: Source) -> dict[PurePosixPath, Format]:
    found = {}
    for file in source.files:
        fitting = (
            each for each in FORMATS if _ends(file, each.endings) and each.sign(source, file)
        )
        if first := next(fitting, None):
            found[file] = first
    if plans := [file for file, each in found.items() if each is _OATUTOR]:
        return {plans[0]: _OATUTOR}
    found = {file: each for file, each in found.items() if each.mixes} or found
    # Canvas writes each quiz twice, and the cartridge's standard copy lacks most types.
    fuller = {file.name.partition(".")[0] for file in found if file.suffix == ".qti"}
    own = (f for f in found if not (f.name == "assessment_qti.xml" and f.parent.name in fuller))
    return {file: found[file] for file in sorted(own, key=natural_order)}


def _questions(source: Source, banks: dict[PurePosixPath, Format]) -> Iterator[BankQuestion]:
    for file, each in banks.items():
        try:
            questions = resolve_name(f"{__package__}.{each.reader}")(source, file)
        except KenloomError as error:
            if len(banks) == 1 or isinstance(error, Unclear):
                raise
            questions = [BankQuestion(WHOLE_FILE, Media({}), skipped=error.message)]
        for question in questions:
            if len(banks) > 1:
                within = "" if question.place is WHOLE_FILE else question.place
                question.place = sentences(str(file), within, between=", ")
                if (
                    not question.category
                    and not question.tags
                    and _ends(file, ".gift .gift.txt .docx")
                ):
                    question.category = (source_name(file.name),)
            yield question
