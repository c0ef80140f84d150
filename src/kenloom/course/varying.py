"""A varied item's tasks: one for each draw of its values that makes a sound question."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from statistics import mode

from kenloom.course.fields import Fields, Reading
from kenloom.course.item import Item, Variation
from kenloom.course.task_fields import TASK_FIELDS, with_task
from kenloom.course.templates import Template, read_template
from kenloom.course.variables import BadDraw, Draw, Values, Variables, read_variables
from kenloom.language import sentences, tr

MAX_DRAWS = 10_000
"""How many are tried for values that `where` allows."""
_MAX_FAULTS = 50


@dataclass(frozen=True, slots=True)
class Tried:
    """A draw that `where` did not rule out, and what came of it."""

    draw: Draw
    reading: Reading
    task: Item | None
    fault: str = ""

    @property
    def complaint(self) -> str:
        return (
            tr("With {draw}: {fault}", draw=self.draw, fault=self.fault)
            if self.draw.drawn
            else self.fault
        )


def read_varied(item: Item, fields: Fields) -> Item:
    """The item keeps its prompt as written. Its key and the rest come with each task."""
    reading = fields.reading
    written = {name: node for name, node in fields.given.items() if name in TASK_FIELDS}
    item = replace(item, prompt=fields.text("prompt"))
    if not fields.understood or not (variables := read_variables(fields)):
        return item
    template = read_template(reading, replace(fields.node, value=written), variables.vocabulary)
    if template is None:
        return item
    failed: list[Tried] = []
    for tried in islice(tries(item, variables, template, item.usual_difficulty, 0), _MAX_FAULTS):
        if tried.task:
            reading.absorb(tried.reading)
            formulas = [*variables.formulas, *(p.formula for p in template.placeholders.values())]
            adjustable = any("difficulty" in formula.names for formula in formulas)
            if variables.fixed and not adjustable:
                # The same question every time must not count as a new one.
                return replace(tried.task, values=None)
            reading.varied.append((item.id, fields))
            return replace(item, variation=Variation(variables, template, tried.task, adjustable))
        failed.append(tried)
    if failed:
        commonest = mode(each.fault for each in failed)
        first = next(each for each in failed if each.fault == commonest)
        cause = sentences(tr("No draw makes a question."), first.complaint)
        reading.error_in(fields.node, fields.what, cause)
    else:
        reading.error(
            fields.given["where"],
            tr("`where` was false in all of {max_draws:,} draws.", max_draws=MAX_DRAWS),
        )
    return item


def drawn_task(item: Item, variation: Variation, difficulty: float, seed: int) -> Item:
    """Draws that make no question are passed over, so that a learner never meets one."""
    tried = tries(item, variation.variables, variation.template, difficulty, seed)
    task = next((each.task for each in islice(tried, _MAX_FAULTS) if each.task), variation.example)
    return replace(task, variation=variation)


def task_with(
    item: Item, variation: Variation, difficulty: float, seed: int, values: Values
) -> Item | None:
    """None if the item has been so edited that these values no longer make a question."""
    draw = variation.variables.draw(difficulty, _random(item, seed), values)
    # A name that was added since would get a value that need not go with the others.
    return _try(item, variation.template, draw).task if draw.drawn.keys() <= values.keys() else None


def tries(
    item: Item, variables: Variables, template: Template, difficulty: float, seed: int
) -> Iterator[Tried]:
    random = _random(item, seed)
    for _ in range(MAX_DRAWS):
        draw = variables.draw(difficulty, random)
        try:
            if variables.allows(draw):
                yield _try(item, template, draw)
        except BadDraw as error:
            yield Tried(draw, Reading(), None, error.message)


def _random(item: Item, seed: int) -> Random:
    return Random(f"{item.id}:{seed}")


def _try(item: Item, template: Template, draw: Draw) -> Tried:
    reading = Reading(template.language)
    try:
        node = template.filled_in(draw)
    except BadDraw as error:
        return Tried(draw, reading, None, error.message)
    what = tr("item {name!r}", name=item.id)
    task = with_task(replace(item, values=draw.drawn), Fields(reading, node, what, TASK_FIELDS))
    errors = (p.inside(what) for p in reading.problems if p.severity == "error")
    if fault := next(errors, ""):
        return Tried(draw, reading, None, fault)
    if task.key is None:
        return Tried(
            draw, reading, None, tr("There is no key, such as `number`, `text` or `choices`.")
        )
    return Tried(draw, reading, task)
