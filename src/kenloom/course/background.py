"""The `goals`, `stereotypes` and `questionnaire` sections of course.yaml."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from kenloom.course.audience import (
    NAVIGATIONS,
    CatalogueGoal,
    Option,
    QuestionnaireEntry,
    Stereotype,
)
from kenloom.course.content import readable
from kenloom.course.fields import Fields, Reading
from kenloom.course.source import Node
from kenloom.language import tr

# What each entry of a plain list stands for.
LISTED_KNOWS, LISTED_LIKES, LISTED_SUGGESTS = 0.9, 0.8, 20.0
MOST_WEIGHT = 1_000_000

_ABOUT = ("title", "description", "prior")


def read_goals(top: Fields) -> dict[str, CatalogueGoal]:
    goals = {}
    for name, fields in top.section("goals", "goal", (*_ABOUT, "concepts", "subgoals")):
        if fields.understood and not (fields.entries("concepts") or fields.entries("subgoals")):
            top.reading.error(
                fields.node, tr("Give {what} some `concepts` or `subgoals`.", what=fields.what)
            )
        goals[name] = CatalogueGoal(
            id=name,
            title=fields.text("title") or readable(name),
            concepts=fields.ids("concepts"),
            description=fields.markdown("description"),
            subgoals=fields.ids("subgoals", "goal"),
            prior=_prior(fields),
        )
    return _with_subgoals(top.reading, goals)


def _with_subgoals(reading: Reading, goals: dict[str, CatalogueGoal]) -> dict[str, CatalogueGoal]:
    try:
        order = list(TopologicalSorter({g.id: g.subgoals for g in goals.values()}).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        message = tr("These goals are subgoals of each other: {names}.", names=" -> ".join(cycle))
        reading.error(reading.defined["goal"][cycle[0]], message)
        return goals
    for name in order:
        below = [goals[subgoal] for subgoal in goals[name].subgoals]
        concepts = dict.fromkeys(c for goal in (*below, goals[name]) for c in goal.concepts)
        family = dict.fromkeys([name, *(each for goal in below for each in goal.family)])
        goals[name] = replace(goals[name], concepts=tuple(concepts), family=tuple(family))
    return goals


def read_stereotypes(top: Fields) -> dict[str, Stereotype]:
    names = (*_ABOUT, "knows", "likes", "goal", "navigation")
    written = top.section("stereotypes", "stereotype", names)
    return {
        name: Stereotype(
            id=name,
            title=fields.text("title") or readable(name),
            description=fields.markdown("description"),
            prior=_prior(fields),
            knows=_weights(fields, "knows", "concept", LISTED_KNOWS, 1),
            likes=_weights(fields, "likes", "concept", LISTED_LIKES, 1),
            goal=fields.id("goal", "goal"),
            navigation=fields.one_of("navigation", NAVIGATIONS),
        )
        for name, fields in written
    }


def read_questionnaire(top: Fields) -> dict[str, QuestionnaireEntry]:
    reading, questions = top.reading, {}
    for name, fields in top.section("questionnaire", "question", ("ask", "options")):
        options = reading.mapping(fields.given.get("options"), "`options`")
        if fields.understood and not ("ask" in fields.given and len(options) > 1):
            reading.error(
                fields.node, tr("Give {what} an `ask` and two or more `options`.", what=fields.what)
            )
        read = {option: _option(reading, option, node) for option, node in options.items()}
        questions[name] = QuestionnaireEntry(name, fields.text("ask"), read)
    return questions


def _option(reading: Reading, name: str, node: Node) -> Option:
    if isinstance(node.value, str):
        return Option(name, node.value.strip() or readable(name))
    names = ("text", "suggests", "likes", "goal", "navigation")
    fields = Fields(reading, node, tr("option {name!r}", name=name), names)
    return Option(
        id=name,
        text=fields.text("text") or readable(name),
        suggests=_weights(fields, "suggests", "stereotype", LISTED_SUGGESTS, MOST_WEIGHT),
        likes=_weights(fields, "likes", "concept", LISTED_LIKES, 1),
        goal=fields.id("goal", "goal"),
        navigation=fields.one_of("navigation", NAVIGATIONS),
    )


def _prior(fields: Fields) -> float:
    if (node := fields.given.get("prior")) is None:
        return 1.0
    if (prior := fields.reading.number(node, "`prior`", MOST_WEIGHT)) == 0:
        fields.reading.error(node, tr("Nothing is impossible: `prior` is above 0."))
    return prior or 1.0


def _weights(fields: Fields, name: str, noun: str, listed: float, most: float) -> dict[str, float]:
    """A list of ids, or a number for each."""
    reading, written = fields.reading, fields.given.get(name)
    if written is None or not isinstance(written.value, dict):
        return dict.fromkeys(fields.ids(name, noun), listed)
    return {
        each: reading.number(node, tr("{each!r} in `{name}`", each=each, name=name), most) or 0.0
        for each, node in written.value.items()
        if reading.exists(noun, each, node)
    }
