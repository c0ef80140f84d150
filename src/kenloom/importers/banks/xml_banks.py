"""A bank in XML, by its root: Moodle's, or either version of QTI."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from kenloom.importers.banks.moodle_xml import read_moodle_xml
from kenloom.importers.banks.qti1 import read_qti1
from kenloom.importers.banks.qti2 import read_qti2
from kenloom.importers.banks.question import BankQuestion
from kenloom.importers.banks.xml_files import read_xml
from kenloom.importers.source import Source


def read_xml_bank(source: Source, file: PurePosixPath) -> Iterable[BankQuestion]:
    root, folder = read_xml(source.files[file], str(file)), str(file.parent)
    if root.tag == "assessmentItem":
        return [read_qti2(root, source.files, folder)]
    return read_moodle_xml(root) if root.tag == "quiz" else read_qti1(root, source.files, folder)
