"""Competency frameworks: CASE packages and Moodle's CSV export. Each entry becomes a concept."""

import html
import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from kenloom.authoring.material import Fields, Material
from kenloom.authoring.names import natural_order
from kenloom.errors import KenloomError
from kenloom.grading.markdown import escape
from kenloom.importers.source import Source
from kenloom.language import sentences, tr
from kenloom.tables.headings import fold
from kenloom.tables.reading import Table

_TITLE_LENGTH = 80
_MOODLE_COLUMNS = ("parentidnumber", "idnumber", "shortname", "description", "isframework")


@dataclass
class _Entry:
    code: str
    title: str
    description: str
    links: dict[str, list[str]] = field(default_factory=dict)
    """By field, the keys of the entries that it is part of or requires."""


def is_moodle_framework(header: Sequence[str]) -> bool:
    return set(_MOODLE_COLUMNS[:3]) <= set(map(fold, header))


def read_moodle_framework(table: Table) -> Material:
    entries: dict[str, _Entry] = {}
    material, frameworks = Material(), {""}
    for line, cells in table.rows():
        row = dict(zip(map(fold, table.header), cells, strict=True))
        parent, code, name, description, is_framework = (row.get(c, "") for c in _MOODLE_COLUMNS)
        name = html.unescape(name)
        description = html.unescape(re.sub(r"<[^<>]+>", " ", description))
        if is_framework.lower() in ("1", "1.0", "true"):
            material.about["title"] = name or code
            frameworks.add(code)
        elif not code or code in entries:
            reason = (
                tr("The ID number {code!r} is used already.", code=code)
                if code
                else tr("It has no ID number.")
            )
            material.skipped[sentences(name, " (", table.place(line), ")", between="")] = reason
        elif not is_moodle_framework(cells):
            entries[code] = _Entry(code, name or code, description, {"part_of": [parent]})
    return _with_concepts(material, entries, frameworks)


def read_case(source: Source) -> Material:
    text, name = source.text(*source.files), source.path
    try:
        package = json.loads(text)
        return _case_material(package.get("CFPackage", package))
    except json.JSONDecodeError as error:
        raise KenloomError(
            tr("{name} is not valid JSON: {error}.", name=name, error=error)
        ) from None
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        raise KenloomError(
            tr(
                "{name} is not a CASE package, with a CFDocument and CFItems that have "
                "identifiers.",
                name=name,
            )
        ) from None


def _case_material(package: Any) -> Material:
    document = package["CFDocument"]
    about = {"title": document.get("title"), "credit": escape(document.get("creator") or "")}
    material = Material({name: text.strip() for name, text in about.items() if text})
    entries = {}
    for item in package["CFItems"]:
        statement = (item.get("fullStatement") or "").strip()
        title = (item.get("abbreviatedStatement") or statement).strip()
        code = str(item.get("humanCodingScheme") or "").strip()
        entries[item["identifier"].strip()] = _Entry(code, title, statement)
    for association in package.get("CFAssociations") or ():
        origin, target = (_node(association, end) for end in ("origin", "destination"))
        kind = association.get("associationType")
        if kind in ("isChildOf", "isPartOf") and origin in entries:
            entries[origin].links.setdefault("part_of", []).append(target)
        elif kind == "precedes" and target in entries:
            entries[target].links.setdefault("requires", []).append(origin)
    return _with_concepts(material, entries, {document.get("identifier")})


def _node(association: Any, end: str) -> str:
    node = association.get(f"{end}NodeURI")
    return str(
        node["identifier"] if isinstance(node, dict) else association[f"{end}NodeIdentifier"]
    )


def _with_concepts(material: Material, entries: dict[str, _Entry], roots: set[str]) -> Material:
    uses = Counter(entry.code for entry in entries.values())
    ids = {key: e.code if e.code and uses[e.code] == 1 else key for key, e in entries.items()}
    outside = 0
    for key, entry in sorted(entries.items(), key=lambda pair: natural_order(pair[1].code)):
        description = " ".join(entry.description.split())
        # Moodle cuts a long name short in mid-sentence.
        title = description if entry.title.endswith("...") and description else entry.title
        concept: Fields = {"title": _shortened(title) or ids[key]}
        if description and description != concept["title"]:
            concept["description"] = escape(description)
        material.concepts[ids[key]] = concept
        for link, others in entry.links.items():
            outside += sum(other not in ids and other not in roots for other in others)
            if within := [ids[o] for o in dict.fromkeys(others) if o in ids and o != key]:
                material.concepts[ids[key]][link] = within
    if outside:
        material.notes.append(
            tr("Links to entries outside the framework are left out: {outside}.", outside=outside)
        )
    return material


def _shortened(title: str) -> str:
    if len(title := " ".join(title.split())) <= _TITLE_LENGTH:
        return title
    return title[:_TITLE_LENGTH].rsplit(" ", 1)[0].rstrip(",;:") + "…"
