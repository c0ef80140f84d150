"""A table, or each sheet of a workbook: questions, prerequisites or a Moodle framework."""

from collections.abc import Sequence
from itertools import chain

from kenloom.authoring.material import Material
from kenloom.files import read_text
from kenloom.importers import columns
from kenloom.importers.archives import MAX_BYTES
from kenloom.importers.banks.bank import bank_material
from kenloom.importers.banks.sheet import read_sheet
from kenloom.importers.frameworks import is_moodle_framework, read_moodle_framework
from kenloom.importers.prerequisites import read_prerequisites
from kenloom.importers.source import Source
from kenloom.language import tr
from kenloom.tables.reading import Table, is_workbook, read_sheets, table_in


def is_header(row: Sequence[str]) -> bool:
    return columns.is_sheet(row) or columns.is_graph(row) or is_moodle_framework(row)


def read_tables(source: Source) -> Material:
    path, replies = source.path, source.replies
    if is_workbook(path):
        tables = read_sheets(path, is_header, most_bytes=MAX_BYTES, as_shown=True)
    else:
        tables = [table_in(read_text(path, MAX_BYTES), path, is_header)]
    visible = [table for table in tables if not table.hidden] or tables
    if framework := next((t for t in visible if is_moodle_framework(t.header)), None):
        read, material = [framework], read_moodle_framework(framework)
    else:
        columns.check_named(visible, replies)
        if not (read := [table for table in visible if columns.is_understood(table, replies)]):
            raise columns.ask_about(max(visible, key=lambda table: len(table.header)), replies)
        material = _material([columns.renamed(table, replies) for table in read], source)
    for table in tables:
        if not any(table is each for each in read):
            reason = (
                tr("It is hidden.") if table.hidden else tr("It lacks the other sheets' headings.")
            )
            material.skipped[tr("sheet {sheet!r}", sheet=table.sheet)] = reason
    if path.suffix.lower() in (".xls", ".xlsb"):
        material.notes.append(tr("Percentages and dates came in as bare values. Save it as .xlsx."))
    return material


def _material(tables: list[Table], source: Source) -> Material:
    sheets = [table for table in tables if "question" in map(columns.role_of, table.header)]
    graphs = [table for table in tables if not any(table is sheet for sheet in sheets)]
    graph = read_prerequisites(graphs, source) if graphs else Material()
    if not sheets:
        return graph
    questions = (read_sheet(sheet, source.replies, named=len(sheets) > 1) for sheet in sheets)
    material = bank_material(source.name, chain(*questions), source.existing, by_tag=source.by_tag)
    for name, fields in graph.concepts.items():
        material.concepts[name] = material.concepts.get(name, {}) | fields
    material.notes += graph.notes
    return material
