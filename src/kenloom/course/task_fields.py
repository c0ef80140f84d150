"""A task out of its fields, whether an author wrote them or they were generated or drawn."""

from dataclasses import replace

from kenloom.course.bugs import read_bugs
from kenloom.course.fields import Fields, Reading
from kenloom.course.item import Hint, Item
from kenloom.course.source import Node
from kenloom.grading import KEY_FIELDS, code_in, markdown_in, read_key
from kenloom.grading.key import BadKey, Key
from kenloom.language import tr

TASK_FIELDS = ("prompt", *KEY_FIELDS, "hints", "solution", "bugs")
_A_HINT = tr("a hint")
_HINT_FIELDS = tuple(dict.fromkeys(("title", "text", "prompt", *KEY_FIELDS, "hints")))


def with_task(item: Item, fields: Fields) -> Item:
    """The item with its prompt, key, hints, solution and bugs."""
    prompt = fields.markdown("prompt")
    if fields.understood and prompt and fields.given.keys().isdisjoint(KEY_FIELDS):
        fields.reading.warn(
            fields.node,
            tr(
                "There is a prompt but no key in {what}, so only a host application can ask it. "
                "Add `number`, `expression`, `equation`, `text`, or `choices` and `answer`.",
                what=fields.what,
            ),
        )
    key, hints, solution = _key(fields, prompt), _hints(fields), fields.markdown("solution")
    bugs = read_bugs(fields, key)
    return replace(item, prompt=prompt, key=key, hints=hints, solution=solution, bugs=bugs)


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
            reading.error_in(place, fields.what, error.message)
        return None
    if not prompt and fields.understood:
        reading.error(
            fields.node, tr("There is a key but no `prompt` in {what}.", what=fields.what)
        )
    if (code := code_in(key)) and any(test.concepts for test in code.tests):
        reading.error(
            fields.given["code"], tr("Only a project's tests have `concepts` of their own.")
        )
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
        return Hint(reading.text(node, _A_HINT))
    if len(node.value) == 1 and " " in (start := next(iter(node.value))):
        reading.error(
            node,
            tr("Put the hint that starts {start!r} in 'quotes', as it has a colon.", start=start),
        )
        return Hint("")
    fields = Fields(reading, node, _A_HINT, _HINT_FIELDS)
    # `text` is a hint's wording, unless it has a `prompt`: then it is a key, as in an item.
    wording = "prompt" if "prompt" in fields.given else "text"
    text, title = fields.markdown(wording), fields.text("title")
    fields.given.pop(wording, None)
    return Hint(text, title, _key(fields, text or title), _hints(fields))
