"""The questions in some files: one bank, or a zip, cartridge or folder of them."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from kenloom.authoring.media import Media
from kenloom.authoring.names import natural_order, source_name
from kenloom.errors import KenloomError
from kenloom.files import as_text
from kenloom.importers.archives import Files
from kenloom.importers.banks.gift import is_gift, read_gift
from kenloom.importers.banks.moodle_xml import read_moodle_xml
from kenloom.importers.banks.qti1 import read_qti1
from kenloom.importers.banks.qti2 import read_qti2
from kenloom.importers.banks.question import BankQuestion
from kenloom.importers.banks.xml_files import read_xml

_ROOT = re.compile(rb"<(?:\w+:)?(quiz|questestinterop|assessmentItem)[\s>]")


def is_bank(path: PurePosixPath, content: bytes) -> bool:
    suffix = path.suffix.lower()
    if suffix == ".txt":
        return is_gift(content.replace(b"\0", b"").decode(errors="replace"))
    if suffix in (".xml", ".qti", ".dat"):
        # Canvas keeps a quiz's settings in a <quiz> too.
        root = _ROOT.search(plain := content.replace(b"\0", b""))
        return root is not None and (root[1] != b"quiz" or b"<question " in plain)
    return suffix == ".gift"


def banks_in(files: Files) -> list[PurePosixPath]:
    banks = [path for path, content in files.items() if is_bank(path, content)]
    # Canvas writes each quiz twice, and the cartridge's standard copy lacks most types.
    fuller = {path.name.partition(".")[0] for path in banks if path.suffix == ".qti"}
    own = (p for p in banks if not (p.name == "assessment_qti.xml" and p.parent.name in fuller))
    return sorted(own, key=natural_order)


def questions_in(files: Files, banks: list[PurePosixPath]) -> Iterator[BankQuestion]:
    for path in banks:
        try:
            questions = _read(path, files)
        except KenloomError as error:
            if len(banks) == 1:
                raise
            questions = iter([BankQuestion("the item", Media({}), skipped=str(error))])
        for question in questions:
            if len(banks) > 1:
                question.place = f"{path}, {question.place}".removesuffix(", the item")
                if not question.category and not question.tags and ".gift" in path.suffixes:
                    question.category = (source_name(path.name),)
            yield question


def _read(path: PurePosixPath, files: Files) -> Iterator[BankQuestion]:
    folder = str(path.parent)
    if path.suffix.lower() in (".gift", ".txt"):
        return read_gift(as_text(files[path], str(path)), files, folder)
    root = read_xml(files[path], str(path))
    if root.tag == "assessmentItem":
        return iter([read_qti2(root, files, folder)])
    return read_moodle_xml(root) if root.tag == "quiz" else read_qti1(root, files, folder)
