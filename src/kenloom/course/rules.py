"""The `attributes`, `relations` and `rules` sections of course.yaml."""

import math
from collections.abc import Iterator
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from keyword import iskeyword

from kenloom.conditions import NUMBER, Name, Type, Vocabulary
from kenloom.conditions.operations import BOUNDED, LARGEST
from kenloom.course import vocabulary
from kenloom.course.audience import Attribute, Effect, Rule
from kenloom.course.content import Course
from kenloom.course.fields import Fields, Reading
from kenloom.course.graph import Links
from kenloom.course.problems import Problem
from kenloom.course.source import Node
from kenloom.language import tr

MAX_RULES = 200
BUILT_IN_RELATIONS = ("requires", "required_by", "part_of", "parts")
_TAKEN = {
    *(
        "concept",
        "true",
        "false",
        *BOUNDED.functions,
        *vocabulary.OF_CHANGES,
        *vocabulary.OF_EVENTS,
    ),
    *(name for names in vocabulary.OF_EVENTS.values() for name in names),
    *vocabulary.of_learners(Course("", "", {})),
}


def with_rules(top: Fields, course: Course) -> Course:
    course = replace(course, attributes=_attributes(top), relations=_relations(top))
    top.reading.defined.setdefault("attribute", {})["interest"] = top.node
    written = top.entries("rules")
    if len(written) > MAX_RULES:
        top.reading.error(
            top.given["rules"], tr("A course may have {max_rules} rules.", max_rules=MAX_RULES)
        )
        return course
    names = vocabulary.of_learners(course)
    names["concept"] = Name(Type("text", "concept", course.concepts))
    top.reading.defined["rule"] = {str(number): node for number, node in enumerate(written)}
    return replace(course, rules=tuple(_rule(top.reading, n, course, names) for n in written))


def _attributes(top: Fields) -> dict[str, Attribute]:
    reading, attributes = top.reading, {}
    for name, node in reading.mapping(top.given.get("attributes"), "`attributes`").items():
        reading.define("attribute", name, node)
        if name in _TAKEN or iskeyword(name):
            reading.error(
                node, tr("Conditions already use the name `{name}`. Choose another.", name=name)
            )
        elif not (name.isascii() and name.isidentifier()):
            reading.error(
                node, tr("Conditions cannot read {name!r}. Use only a-z, digits and _.", name=name)
            )
        whole = replace(node, value={"start": node}) if isinstance(node.value, str) else node
        names = ("per", "start", "min", "max", "half_life")
        attributes[name] = _attribute(
            Fields(reading, whole, tr("attribute {name!r}", name=name), names)
        )
    return attributes


def _attribute(fields: Fields) -> Attribute:
    def number(name: str, default: float) -> float:
        node = fields.given.get(name)
        found = (
            None if node is None else fields.reading.number(node, f"`{name}`", LARGEST, -LARGEST)
        )
        return default if found is None else found

    attribute = Attribute(
        per_concept=bool(fields.one_of("per", ("concept",))),
        start=number("start", 0.0),
        lowest=number("min", -math.inf),
        highest=number("max", math.inf),
        half_life=number("half_life", math.inf),
    )
    if not attribute.lowest <= attribute.start <= attribute.highest:
        fields.reading.error(
            fields.node, tr("The `start` of {what} is not within its limits.", what=fields.what)
        )
    if attribute.half_life <= 0:
        fields.reading.error(fields.given["half_life"], tr("A `half_life` is above 0."))
    return attribute


def _relations(top: Fields) -> dict[str, Links]:
    reading, relations = top.reading, dict[str, Links]()
    reading.defined["relation"] = dict.fromkeys(BUILT_IN_RELATIONS, top.node)
    for name, node in reading.mapping(top.given.get("relations"), "`relations`").items():
        if name in BUILT_IN_RELATIONS:
            reading.error(
                node, tr("The relation `{name}` is built in. Choose another name.", name=name)
            )
        reading.defined["relation"][name] = node
        written = reading.mapping(node, tr("relation {name!r}", name=name))
        sources = [c for c, targets in written.items() if reading.exists("concept", c, targets)]
        fields = Fields(
            reading, replace(node, value=written), tr("relation {name!r}", name=name), written
        )
        relations[name] = {concept: fields.ids(concept) for concept in sources}
    return relations


def _rule(reading: Reading, node: Node, course: Course, names: Vocabulary) -> Rule:
    fields = Fields(reading, node, tr("a rule"), ("on", "about", "if", "set", "add", "along"))
    on = fields.one_of("on", (*vocabulary.OF_EVENTS, *reading.defined["attribute"]))
    if fields.understood and not ("on" in fields.given and fields.given.keys() & {"set", "add"}):
        reading.error(node, tr("Give a rule an `on`, and a `set` or an `add`."))
    if not on:
        return Rule("", ())
    names = {**names, **vocabulary.OF_EVENTS.get(on, vocabulary.OF_CHANGES)}
    along, effects = fields.id("along", "relation"), []
    for how in ("set", "add"):
        for name, written in reading.mapping(fields.given.get(how), f"`{how}`").items():
            amount = vocabulary.read_expression(reading, written, names, NUMBER)
            if reading.exists("attribute", name, written) and amount:
                effects.append(Effect(name, amount, adds=how == "add"))
            if along and name in course.attributes and not course.attributes[name].per_concept:
                reading.error(
                    written,
                    tr("To go `along` a relation, `{name}` needs `per: concept`.", name=name),
                )
    condition = vocabulary.read_expression(reading, fields.given.get("if"), names)
    return Rule(on, tuple(effects), fields.ids("about"), condition, along)


def idle_and_circular_rules(course: Course, reading: Reading) -> Iterator[Problem]:
    """Rules that load, but that cannot do what their author meant."""
    leads_to: dict[str, set[str]] = {}
    for rule in course.rules:
        leads_to.setdefault(rule.on, set()).update(effect.attribute for effect in rule.effects)
    reached, ring = set[str](), set(vocabulary.OF_EVENTS)
    while ring:
        reached |= ring
        ring = {name for cause in ring for name in leads_to.get(cause, ())} - reached
    for name in course.attributes.keys() - set().union(*leads_to.values()):
        yield reading.defined["attribute"][name].warning(tr("No rule changes `{name}`.", name=name))
    in_place: dict[str, dict[str, Node]] = {}
    for rule, node in zip(course.rules, reading.defined.get("rule", {}).values(), strict=False):
        if rule.on not in reached:
            yield node.warning(
                tr("This rule never runs: no event leads a rule to change `{on}`.", on=rule.on)
            )
        elif not rule.along:  # Along a relation, a circle is how a change spreads.
            for effect in rule.effects:
                in_place.setdefault(effect.attribute, {})[rule.on] = node
    try:
        TopologicalSorter(in_place).prepare()
    except CycleError as error:
        cycle = error.args[1]
        yield in_place[cycle[1]][cycle[0]].warning(
            tr(
                "These rules set each other off in a circle, {names}. Each will run just once "
                "for an event.",
                names=" -> ".join(cycle),
            )
        )
