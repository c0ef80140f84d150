"""An item out of its fields, whether an author wrote them or a generator made them."""

from kenloom.course.bugs import fault_in, read_bugs
from kenloom.course.fields import Fields, Reading
from kenloom.course.item import Hint, Item
from kenloom.course.source import Node
from kenloom.grading import KEY_FIELDS, markdown_in, read_key
from kenloom.grading.key import BadKey, Key

TASK_FIELDS = ("prompt", *KEY_FIELDS, "hints", "solution", "bugs")
_ITEM_FIELDS = (
    *("concepts", "difficulty", *TASK_FIELDS),
    *("generator", "credit", "activities", "draft"),
)
_HINT_FIELDS = tuple(dict.fromkeys(("title", "text", "prompt", *KEY_FIELDS, "hints")))


def read_item(reading: Reading, item_id: str, node: Node) -> Item:
    fields = Fields(reading, node, f"item {item_id!r}", _ITEM_FIELDS)
    if fields.understood and not fields.entries("concepts"):
        reading.error(node, f"Item {item_id!r} needs `concepts`: the concepts that it tests.")
    if fields.text("draft").lower() not in ("", "false", "no"):
        reading.error(fields.given["draft"], "`draft` is true or false.")
    if generator := fields.text("generator"):
        reading.exists("generator", generator, fields.given["generator"])
        for name in TASK_FIELDS:
            if made := fields.given.pop(name, None):
                reading.error(made, f"Remove `{name}`: the generator makes this item's tasks.")
    prompt, key, hints, solution = read_task(fields)
    bugs = read_bugs(fields, key)
    for bug in bugs:
        if key and (fault := fault_in(bug, key)):
            reading.error(fields.given["bugs"], fault)
    return Item(
        id=item_id,
        concepts=fields.ids("concepts"),
        difficulty=fields.fraction("difficulty"),
        prompt=prompt,
        key=key,
        hints=hints,
        solution=solution,
        generator=generator,
        credit=fields.markdown("credit"),
        activities=tuple(_activity(reading, entry) for entry in fields.entries("activities")),
        bugs=bugs,
    )


def is_draft(node: Node) -> bool:
    flag = node.value.get("draft") if isinstance(node.value, dict) else None
    return flag is not None and str(flag.value).lower() in ("true", "yes")


def read_draft(reading: Reading, item_id: str, node: Node) -> Item:
    """Its key may be missing or half written, so only its concepts and prompt are read."""
    fields = Fields(reading, node, f"item {item_id!r}", _ITEM_FIELDS)
    reading.warn(node, f"Item {item_id!r} is a draft, so it is not asked. Give it a key.")
    return Item(item_id, fields.ids("concepts"), prompt=fields.markdown("prompt"))


def _activity(reading: Reading, node: Node) -> str:
    if iri := reading.text(node, "each of `activities`"):
        reading.define("activity", iri, node)
        if ":" not in iri:
            reading.error(node, f"Write the activity {iri!r} in full, as in https://…")
    return iri


def read_task(fields: Fields) -> tuple[str, Key | None, tuple[Hint, ...], str]:
    """The prompt, key, hints and solution."""
    prompt = fields.markdown("prompt")
    if fields.understood and prompt and fields.given.keys().isdisjoint(KEY_FIELDS):
        fields.reading.warn(
            fields.node,
            f"There is a prompt but no key in {fields.what}, so only a host application can ask "
            "it. Add `number`, `expression`, `equation`, `text`, or `choices` and `answer`.",
        )
    return prompt, _key(fields, prompt), _hints(fields), fields.markdown("solution")


def _key(fields: Fields, prompt: str) -> Key | None:
    reading = fields.reading
    written = {name: node.plain() for name, node in fields.given.items() if name in KEY_FIELDS}
    if not written:
        return None
    try:
        key = read_key(written, prompt=prompt, language=reading.language)
    except BadKey as error:
        if fields.understood:
            place = fields.given.get(error.field, fields.node)
            reading.error(place, f"In {fields.what}: {error}")
        return None
    if not prompt and fields.understood:
        reading.error(fields.node, f"There is a key but no `prompt` in {fields.what}.")
    if key:
        place = next(fields.given[name] for name in KEY_FIELDS if name in written)
        reading.keys.append((key, prompt, place))
        reading.prose += [Node(text, place.file, place.line) for text in markdown_in(key)]
    return key


def _hints(fields: Fields) -> tuple[Hint, ...]:
    return tuple(_hint(fields.reading, node) for node in fields.entries("hints"))


def _hint(reading: Reading, node: Node) -> Hint:
    if not isinstance(node.value, dict):
        reading.prose.append(node)
        return Hint(reading.text(node, "a hint"))
    if len(node.value) == 1 and " " in (start := next(iter(node.value))):
        reading.error(node, f"Put the hint that starts {start!r} in 'quotes', as it has a colon.")
        return Hint("")
    fields = Fields(reading, node, "a hint", _HINT_FIELDS)
    # `text` is a hint's wording, unless it has a `prompt`: then it is a key, as in an item.
    wording = "prompt" if "prompt" in fields.given else "text"
    text, title = fields.markdown(wording), fields.text("title")
    fields.given.pop(wording, None)
    return Hint(text, title, _key(fields, text or title), _hints(fields))
