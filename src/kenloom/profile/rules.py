"""Authors' rules at work, as in AHA!: an event changes attributes, and changes set off more."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from kenloom.conditions import Facts, Value
from kenloom.course.audience import Rule
from kenloom.course.content import Course
from kenloom.course.graph import Links
from kenloom.events import Answer, Assessment, Event, Reading
from kenloom.models.layout import once_each
from kenloom.profile.overlay import Overlay

WHOLE_LEARNER = ""
"""The one aspect of an attribute that is not per concept."""

_Trigger = tuple[str, str, dict[str, Value]]
"""What happened, to which concept, and the names that its rules may read."""


def run_rules(course: Course, event: Event, overlays: Mapping[str, Overlay], facts: Facts) -> None:
    """Each rule changes each value at most once, so there are only so many changes to follow."""
    pending, done, at = deque(_triggers(course, event)), set[tuple[int, str, str]](), event.at
    while pending:
        on, concept, own = pending.popleft()
        known = partial(_look_up, {**own, "concept": concept}, facts)
        for number, rule, about, links in _rules_on(course).get(on, ()):
            if (about and concept not in about) or (rule.condition and not rule.condition(known)):
                continue
            targets = (concept,) if links is None else links.get(concept, ())
            for effect, amount in [(effect, effect.amount(known)) for effect in rule.effects]:
                name, overlay = effect.attribute, overlays[effect.attribute]
                for target in targets:
                    aspect = target if overlay.shape.per_concept else WHOLE_LEARNER
                    if (number, name, aspect) not in done:
                        done.add((number, name, aspect))
                        if change := (overlay.add if effect.adds else overlay.set)(
                            aspect, amount, at
                        ):
                            pending.append((name, target, {"change": change}))


def _look_up(own: Mapping[str, Value], facts: Facts, name: str, *arguments: str) -> Any:
    return own[name] if name in own else facts(name, *arguments)


def _triggers(course: Course, event: Event) -> Iterator[_Trigger]:
    if isinstance(event, Answer) and event.item in course.counted_items and not event.retry:
        for concept in course.counted_items[event.item].concepts:
            yield "answer", concept, {"score": event.score, "hinted": event.hinted}
    elif isinstance(event, Reading) and event.page in course.pages:
        for concept in course.pages[event.page].teaches:
            yield "read", concept, {"seconds": event.seconds or 0.0}
    elif isinstance(event, Assessment) and event.concept in course.concepts:
        yield "assess", event.concept, {"grade": event.grade}


@once_each
def _rules_on(course: Course) -> dict[str, list[tuple[int, Rule, frozenset[str], Links | None]]]:
    graph, found = course.graph, dict[str, list[tuple[int, Rule, frozenset[str], Links | None]]]()
    relations = {
        "requires": graph.prerequisites,
        "required_by": graph.dependents,
        "part_of": graph.wholes,
        "parts": graph.parts,
        **course.relations,
    }
    for number, rule in enumerate(course.rules):
        about = frozenset(graph.within(rule.about))
        found.setdefault(rule.on, []).append((number, rule, about, relations.get(rule.along)))
    return found
