"""An item out of its fields."""

from kenloom.course.bugs import fault_in
from kenloom.course.fields import Fields, Reading
from kenloom.course.item import Item
from kenloom.course.source import Node
from kenloom.course.task_fields import TASK_FIELDS, with_task
from kenloom.course.variables import VARY_FIELDS
from kenloom.course.varying import read_varied
from kenloom.language import tr

_ASKED = (*TASK_FIELDS, *VARY_FIELDS)
_ITEM_FIELDS = ("concepts", "difficulty", *_ASKED, "generator", "credit", "activities", "draft")


def place_of_item(item_id: str) -> str:
    return tr("item {name!r}", name=item_id)


def read_item(reading: Reading, item_id: str, node: Node) -> Item:
    fields = Fields(reading, node, place_of_item(item_id), _ITEM_FIELDS)
    if fields.understood and not fields.entries("concepts"):
        reading.error(
            node,
            tr("Item {item_id!r} needs `concepts`: the concepts that it tests.", item_id=item_id),
        )
    if fields.text("draft").lower() not in ("", "false", "no"):
        reading.error(fields.given["draft"], tr("`draft` is true or false."))
    if generator := fields.text("generator"):
        reading.exists("generator", generator, fields.given["generator"])
        for name in _ASKED:
            if made := fields.given.pop(name, None):
                reading.error(
                    made, tr("Remove `{name}`: the generator makes this item's tasks.", name=name)
                )
    item = Item(
        id=item_id,
        concepts=fields.ids("concepts"),
        difficulty=fields.fraction("difficulty"),
        generator=generator,
        credit=fields.markdown("credit"),
        activities=tuple(_activity(reading, entry) for entry in fields.entries("activities")),
    )
    item = (
        read_varied(item, fields) if fields.given.keys() & VARY_FIELDS else with_task(item, fields)
    )
    for bug in item.bugs:
        if item.key and not item.runs_code and (fault := fault_in(bug, item.key)):
            reading.error(fields.given["bugs"], fault)
    return item


def is_draft(node: Node) -> bool:
    flag = node.value.get("draft") if isinstance(node.value, dict) else None
    return flag is not None and str(flag.value).lower() in ("true", "yes")


def read_draft(reading: Reading, item_id: str, node: Node) -> Item:
    """Its key may be missing or half written, so only its concepts and prompt are read."""
    fields = Fields(reading, node, place_of_item(item_id), _ITEM_FIELDS)
    reading.warn(
        node, tr("Item {item_id!r} is a draft, so it is not asked. Give it a key.", item_id=item_id)
    )
    return Item(item_id, fields.ids("concepts"), prompt=fields.markdown("prompt"))


def _activity(reading: Reading, node: Node) -> str:
    if iri := reading.text(node, tr("each of `activities`")):
        reading.define("activity", iri, node)
        if ":" not in iri:
            reading.error(node, tr("Write the activity {iri!r} in full, as in https://…", iri=iri))
    return iri
