"""Imported material into a draft of a course."""

from collections.abc import Callable

from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.imported import write_imported
from kenloom.authoring.items import drop_items
from kenloom.authoring.material import Material, is_untagged
from kenloom.authoring.merging import merge
from kenloom.authoring.reports import Entry, Report
from kenloom.authoring.review import Review
from kenloom.files import write_all

Choose = Callable[[list[Entry]], list[Entry]]
"""Is given the entries with their safe choices, and gives them back with the choices to follow."""


def install(material: Material, draft: Existing, choose: Choose = list) -> Report:
    created, review = not draft.main.exists(), Review(material, draft)
    chosen = review.choose(entries := choose(review.entries))
    merged = merge(material := chosen.material, draft)
    write_all(merged.files)
    write_imported(draft.folder, review.imported)
    if chosen.deleted:
        drop_items(Existing(draft.folder), chosen.deleted)
    items = [item for items in material.items.values() for item in items.values()]
    tags = [listed(item.get("concepts")) for item in items]
    tags += [front["teaches"] for front, _ in material.pages.values()]
    return Report(
        folder=draft.folder,
        created=created,
        concepts=merged.concepts,
        items=merged.items,
        pages=merged.pages,
        pictures=len(material.media),
        untagged=sum(map(is_untagged, tags)),
        skipped=material.skipped,
        notes=material.notes,
        entries=entries,
        drafts=sum("draft" in item for item in items),
    )
