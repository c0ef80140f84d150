"""Which reader a source needs. Each is imported when needed, since it brings large libraries."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path, PurePosixPath

from kenloom.authoring.existing import Existing
from kenloom.authoring.install import install
from kenloom.authoring.material import Material, Report
from kenloom.authoring.names import source_name
from kenloom.errors import KenloomError
from kenloom.files import as_text, read_bytes
from kenloom.importers.archives import MAX_BYTES, Files, is_bundle, read_bundle

_TABLES = (".csv", ".tsv", ".txt", ".csv.gz", ".xlsx", ".xls", ".ods")
_KINDS = (
    "GIFT (.gift, .txt), Moodle XML, QTI 1.2 or 2 (.xml, .zip, .imscc), a spreadsheet (.csv, "
    ".xlsx), Markdown, a CASE package (.json) or an OATutor course"
)


def import_source(
    source: str | PathLike[str], into: str | PathLike[str], *, only: str = "", by_tag: bool = False
) -> Report:
    """Add a source to the course folder `into`, creating it if new. On failure nothing changes.

    `only` picks one OATutor course, by part of its name, from a source that holds several.
    With `by_tag`, a question's tags become its concepts even where it has a category.
    """
    path, folder = Path(source).expanduser(), Path(into).expanduser()
    if not path.exists():
        raise KenloomError(f"There is no file or folder at {path}.")
    if folder.is_file():
        raise KenloomError(f"{folder} is a file. Import into a course's folder, or a new one.")
    try:
        existing = Existing(folder)
        material = _read(path, existing, only, by_tag)
        if not (material.concepts or material.items or material.pages):
            raise _nothing_in(path, material)
        return install(material, existing)
    except OSError as error:
        raise KenloomError(f"{error.filename or into}: {error.strerror or error}.") from error


def _read(source: Path, existing: Existing, only: str, by_tag: bool) -> Material:
    bundle = is_bundle(source)
    files = (
        read_bundle(source)
        if bundle
        else {PurePosixPath(source.name): read_bytes(source, MAX_BYTES)}
    )
    if bundle and any(path.name == "coursePlans.json" for path in files):
        from kenloom.importers.oatutor import read_oatutor

        return read_oatutor(files, source, only)
    if only:
        raise KenloomError(f"{source} holds no OATutor courses, so there is no course to pick.")
    name = source_name(source.resolve().name)
    if material := _banks_and_lessons(name, files, existing, by_tag):
        return material
    if not bundle and source.name.lower().endswith(_TABLES):
        return _table(name, source, existing, by_tag)
    if not bundle and source.suffix.lower() == ".json":
        from kenloom.importers.frameworks import read_case

        return read_case(as_text(next(iter(files.values())), str(source)), str(source))
    raise KenloomError(f"{source} holds nothing that can be imported. Give {_KINDS}.")


def _banks_and_lessons(
    name: str, files: Files, existing: Existing, by_tag: bool
) -> Material | None:
    from kenloom.importers.banks.bank import bank_material
    from kenloom.importers.banks.packages import banks_in, questions_in
    from kenloom.importers.lessons import lessons_in, read_lessons

    material = None
    if banks := banks_in(files):
        material = bank_material(name, questions_in(files, banks), existing, by_tag=by_tag)
        if web_pages := sum(path.suffix.lower() in (".html", ".htm") for path in files):
            material.notes.append(f"Web pages are not imported, and there are {web_pages:,}.")
    if lessons_in(files):
        lessons = read_lessons(name, files, existing)
        if material is None:
            return lessons
        material.concepts = lessons.concepts | material.concepts
        material.pages = lessons.pages
        material.media |= lessons.media
        material.skipped |= lessons.skipped
        material.notes += lessons.notes
    return material


def _table(name: str, source: Path, existing: Existing, by_tag: bool) -> Material:
    from kenloom.importers.banks.bank import bank_material
    from kenloom.importers.banks.sheet import is_sheet, read_sheet
    from kenloom.importers.frameworks import is_moodle_framework, read_moodle_framework
    from kenloom.importers.prerequisites import is_graph, read_prerequisites
    from kenloom.tables.reading import read_table

    def is_header(row: Sequence[str]) -> bool:
        return is_sheet(row) or is_moodle_framework(row) or is_graph(row)

    table = read_table(source, is_header, most_bytes=MAX_BYTES)
    if is_sheet(table.header):
        return bank_material(name, read_sheet(table), existing, by_tag=by_tag)
    if is_moodle_framework(table.header):
        return read_moodle_framework(table)
    if is_graph(table.header):
        return read_prerequisites(table, source)
    raise KenloomError(
        f"{source} needs a header with the columns `question` and `answer`, or `concept` and "
        f"`prerequisite`, but has: {', '.join(table.header)[:300]}."
    )


def _nothing_in(source: Path, material: Material) -> KenloomError:
    lines = [f"  {name}: {reason}" for name, reason in material.skipped.items()]
    heading = f"Nothing in {source} can be imported{':' if lines else '.'}"
    return KenloomError("\n".join([heading, *lines]))
