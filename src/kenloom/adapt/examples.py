"""For a learner who is stuck, the program most like the one to write, as in ELM-ART."""

import keyword
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from kenloom.course import Course, Item
from kenloom.events import Answer, Event
from kenloom.grading import code_in
from kenloom.grading.markdown import fences
from kenloom.results import Example

# What a learner wrote is easier for them to follow than an example that is a little more alike.
OWN_WEIGHT = 1.25
LEAST_LIKENESS = 0.1
_TOKEN = re.compile(r"""#.*|"[^"\n]*"|'[^'\n]*'|\.?[^\W\d]\w*|\d[\d.]*|[-+*/%=<>!]+|\S""")
_COMMON_CALLS = re.compile(
    "abs|all|any|dict|enumerate|float|input|int|len|list|max|min|open|print|range|reversed|round"
    "|self|set|sorted|str|sum|super|tuple|zip"
)


def nearest_example(course: Course, events: Iterable[Event], task: Item) -> Example | None:
    """Each is compared with the task's model answer, by its constructs and not its names."""
    if (code := code_in(task.key)) is None:
        return None
    wanted, best, most = _constructs(code.answer), None, LEAST_LIKENESS
    for example in (*_own_solutions(course, events, task), *_examples(course, task)):
        found = _constructs(example.source)
        likeness = len(found & wanted) / len(found | wanted) * (OWN_WEIGHT if example.item else 1)
        if likeness > most:
            best, most = example, likeness
    return best


def _own_solutions(course: Course, events: Iterable[Event], task: Item) -> Iterator[Example]:
    solved = {e.item: e.response for e in events if isinstance(e, Answer) and e.score == 1}
    for name, source in solved.items():
        item = course.items.get(name)
        if item and name != task.id and isinstance(source, str) and code_in(item.example.key):
            yield Example(source, item=name)


def _examples(course: Course, task: Item) -> Iterator[Example]:
    """Those on the task's concepts and their prerequisites, so that none uses what comes later."""
    near = [*task.concepts, *(c for own in task.concepts for c in course.concepts[own].requires)]
    for page in dict.fromkeys(page for concept in near for page in course.pages_teaching[concept]):
        for source in fences(course.pages[page].body, "python"):
            yield Example(source, page=page)


def _constructs(source: str) -> set[object]:
    """Its keywords, operators, methods and common functions, alone and in pairs."""
    tokens = [_kind_of(token) for token in _TOKEN.findall(source) if token[0] != "#"]
    return {*tokens, *pairwise(["", *tokens, ""])}


def _kind_of(token: str) -> str:
    if token[0] in "'\"":
        return "a string"
    if token[0].isdigit():
        return "a number"
    named = token.isidentifier() and not keyword.iskeyword(token)
    return "a name" if named and not _COMMON_CALLS.fullmatch(token) else token
