"""Task types: functions, registered by name, that make a task at a given difficulty."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from random import Random
from typing import TypeVar

from kenloom.course.fields import Fields, Reading
from kenloom.course.item import Item
from kenloom.course.source import as_node
from kenloom.course.task_fields import TASK_FIELDS, with_task
from kenloom.errors import KenloomError, unknown
from kenloom.language import sentences, tr

Generator = Callable[[float, Random], Mapping[str, object]]
G = TypeVar("G", bound=Generator)

_registered: dict[str, Generator] = {}


def register_generator(name: str) -> Callable[[G], G]:
    """Offer a function of (difficulty, random) to courses, as `generator: NAME`.

    It returns an item's fields: a prompt, a key, and optionally hints, a solution and bugs.
    """

    def register(generator: G) -> G:
        _registered[name] = generator
        return generator

    return register


def generator_names() -> list[str]:
    return sorted({*_registered, *_installed().names})


def make_task(item: Item, difficulty: float, seed: int, language: str) -> Item:
    if item.generator not in generator_names():
        raise unknown(tr("generator"), item.generator, generator_names())
    what = tr(
        "what generator {generator!r} made at difficulty {difficulty:g}, seed {seed}",
        generator=item.generator,
        difficulty=difficulty,
        seed=seed,
    )
    try:
        generator = _registered.get(item.generator) or _installed()[item.generator].load()
        made = generator(difficulty, Random(f"{item.id}:{seed}"))
    except Exception as error:
        raise KenloomError(
            tr(
                "Generator {generator!r} failed at difficulty {difficulty:g}, seed {seed}: "
                "{name}: {error}",
                generator=item.generator,
                difficulty=difficulty,
                seed=seed,
                name=type(error).__name__,
                error=error,
            )
        ) from error
    reading = Reading(language)
    fields = Fields(reading, as_node(made), what, TASK_FIELDS)
    task = with_task(replace(item, difficulty=difficulty), fields)
    if reading.problems or task.key is None:
        faults = sentences(*(problem.message for problem in reading.problems))
        raise KenloomError(faults or tr("There is no prompt or key in {what}.", what=what))
    return task


@cache
def _installed() -> EntryPoints:
    return entry_points(group="kenloom.generators")
