"""What a course's files become with imported material in them. The author's own work stays."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from kenloom.authoring.existing import IMPORTED_FROM, Existing, concepts_by_id, listed
from kenloom.authoring.material import UNTAGGED, Fields, Material
from kenloom.authoring.yaml_files import edited, edited_page, styled, written
from kenloom.course.variables import VARY_FIELDS
from kenloom.grading import KEY_FIELDS

_LINKS = ("requires", "part_of")
# A source owns these in its items. Others, such as a difficulty, are the author's.
SOURCES_FIELDS = ("prompt", *KEY_FIELDS, *VARY_FIELDS, "hints", "draft")


@dataclass
class Merge:
    files: dict[Path, bytes] = field(default_factory=dict)
    """New content, with concepts and pictures before the items that need them."""
    concepts: Counter[str] = field(default_factory=Counter)
    items: Counter[str] = field(default_factory=Counter)
    pages: Counter[str] = field(default_factory=Counter)


def merge(material: Material, existing: Existing) -> Merge:
    result = Merge()
    folder, main, known = existing.folder, existing.main, existing.concepts
    concepts = _changed(known, _merged_concepts(known, material), result.concepts)
    about = _about(existing.course, material)

    holders = existing.item_files
    homes = {name: file for file, items in holders.items() for name in items}
    incoming: dict[Path, dict[str, Fields]] = {main: {}}
    for stem, items in material.items.items():
        for name, item in items.items():
            file = homes.get(name, folder / "items" / f"{stem}.yaml")
            incoming.setdefault(file, {})[name] = item
    changes = {f: _changed(holders.get(f, {}), new, result.items) for f, new in incoming.items()}

    emptied = emptied_holders(existing, changes) - material.concepts.keys()

    if not main.exists():
        result.files[main] = written({**about, "concepts": concepts})
    elif about or concepts or changes[main] or emptied:
        edit = partial(edit_course, about, concepts, changes[main], emptied)
        result.files[main] = edited(main, edit)
    for name, content in material.media.items():
        if not (file := folder / name).is_file() or file.read_bytes() != content:
            result.files[file] = content
    for file, items in changes.items():
        if items and file != main:
            edit = partial(update_entries, items)
            result.files[file] = edited(file, edit) if file.exists() else written(items)
    for name, (front, body) in material.pages.items():
        file = existing.page_files.get(name, folder / "pages" / f"{name}.md")
        content = _page(file, front, body.strip("\n") + "\n")
        same = file.exists() and file.read_bytes() == content
        result.pages["unchanged" if same else "updated" if file.exists() else "added"] += 1
        if not same:
            result.files[file] = content
    return result


def emptied_holders(existing: Existing, changes: dict[Path, dict[str, Fields]]) -> set[str]:
    """The concepts for untagged items that these changes leave with no use."""
    if not (holders := [name for name in existing.concepts if name.startswith(UNTAGGED)]):
        return set()
    changed = {name: item for items in changes.values() for name, item in items.items()}
    used = {c for item in (existing.items | changed).values() for c in listed(item.get("concepts"))}
    settings = repr({name: v for name, v in existing.course.items() if name != "items"})
    return {name for name in holders if name not in used and settings.count(repr(name)) == 1}


def _page(file: Path, front: Fields, body: str) -> bytes:
    """A page that is imported again keeps its front matter, which is the author's to change."""
    if file.exists():
        return edited_page(file, lambda _: None, body)
    fields = {name: value for name, value in front.items() if value and name != "source"}
    return f"---\n{IMPORTED_FROM}{front['source']}\n{written(fields).decode()}---\n{body}".encode()


def _changed(old: Fields, new: dict[str, Fields], counts: Counter[str]) -> dict[str, Fields]:
    changed = {
        name: now for name, now in new.items() if name not in old or now != (old[name] or {})
    }
    counts.update(
        "added" if name not in old else "updated" if name in changed else "unchanged"
        for name in new
    )
    return changed


def _about(course: Fields, material: Material) -> dict[str, str]:
    if not course:
        return material.about
    # A licence asks for its credit, whoever else the course already credits.
    ours, theirs = course.get("credit") or "", material.about.get("credit", "")
    return {} if theirs in ours else {"credit": f"{ours}\n\n{theirs}".strip()}


def _merged_concepts(known: Fields, material: Material) -> dict[str, Fields]:
    merged = {}
    for name, new in material.concepts.items():
        old = known[name] if isinstance(known.get(name), dict) else {}
        merged[name] = new | old
        for link in _LINKS:
            if missing := [c for c in new.get(link, ()) if c not in listed(old.get(link))]:
                merged[name][link] = listed(old.get(link)) + missing
    return merged


def edit_course(
    about: Fields, concepts: Fields, items: Fields, emptied: set[str], course: Fields
) -> None:
    course.update(styled(about))
    section = course.get("concepts")
    if isinstance(section, list):
        for name, fields in concepts.items():
            if name in section:
                section[section.index(name)] = styled({name: {}})
            elif name not in concepts_by_id(section):
                section.append(styled({name: {}}))
            update_entries(
                {name: fields}, next(e for e in section if isinstance(e, dict) and name in e)
            )
    elif concepts:
        if not isinstance(section, dict) or not section:
            course["concepts"] = styled({name: {} for name in concepts_by_id(section)})
        update_entries(concepts, course["concepts"])
    if items:
        update_entries(items, course["items"])
    for entry in listed(course.get("concepts")):
        for name in emptied & entry.keys() if isinstance(entry, dict) else ():
            del entry[name]


def update_entries(changes: dict[str, Fields], section: Fields) -> None:
    """Field by field, so that what has not changed keeps its comments and its style."""
    for name, fields in changes.items():
        entry = section.get(name)
        if not isinstance(entry, dict) or not entry:
            section[styled(name)] = styled(fields)
            continue
        for gone in [f for f in entry if f in SOURCES_FIELDS and f not in fields]:
            del entry[gone]
        for field_name, value in fields.items():
            if field_name in _LINKS and isinstance(entry.get(field_name), list):
                entry[field_name].extend(styled(value[len(entry[field_name]) :]))
            elif value is not None and entry.get(field_name) != value:
                entry[field_name] = styled(value, field_name)
