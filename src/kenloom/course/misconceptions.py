"""The `misconceptions` section of course.yaml."""

from collections import Counter
from collections.abc import Iterator

from kenloom.course import vocabulary
from kenloom.course.audience import Misconception
from kenloom.course.content import Course, readable
from kenloom.course.fields import Fields, Reading
from kenloom.course.problems import Problem
from kenloom.language import tr

MAX_A_CONCEPT = 30
DEFAULT_PRIOR = 0.1
_FIELDS = ("title", "concepts", "feedback", "page", "prior", "relevant", "satisfied")


def read_misconceptions(top: Fields, course: Course) -> dict[str, Misconception]:
    reading, names, found = top.reading, vocabulary.of_responses(course), {}
    counts = Counter[tuple[str, ...]]()
    for name, fields in top.section("misconceptions", "misconception", _FIELDS):
        given, concepts = fields.given, fields.ids("concepts")
        if fields.understood and not (fields.entries("concepts") and "feedback" in given):
            reading.error(
                fields.node, tr("Give {what} its `concepts` and `feedback`.", what=fields.what)
            )
        if "+" in name:
            reading.error(
                fields.node, tr("A + joins two misconceptions, so an id cannot have one.")
            )
        if "relevant" in given and "satisfied" not in given:
            reading.error(given["relevant"], tr("A constraint needs `satisfied` too."))
        if (prior := fields.fraction("prior")) in (0, 1):
            reading.error(given["prior"], tr("Nothing is sure: `prior` is above 0 and below 1."))
        counts[concepts[:1]] += 1
        if concepts and counts[concepts[:1]] == MAX_A_CONCEPT + 1:
            message = tr(
                "At most {max_a_concept} misconceptions may have {concepts!r} first.",
                max_a_concept=MAX_A_CONCEPT,
                concepts=concepts[0],
            )
            reading.error(fields.node, message)
        found[name] = Misconception(
            id=name,
            title=fields.text("title") or readable(name),
            concepts=concepts,
            feedback=fields.markdown("feedback"),
            page=fields.id("page", "page") or None,
            prior=prior or DEFAULT_PRIOR,
            relevant=vocabulary.read_expression(reading, given.get("relevant"), names),
            satisfied=vocabulary.read_expression(reading, given.get("satisfied"), names),
        )
    for name, node in reading.bugs:
        reading.exists("misconception", name, node)
    return found


def unseen_misconceptions(course: Course, reading: Reading) -> Iterator[Problem]:
    seen = [*course.shows.values(), *(each.misconceptions for each in course.networks.values())]
    for name in course.misconceptions.keys() - {name for names in seen for name in names}:
        yield reading.defined["misconception"][name].warning(
            tr(
                "No item can show {name!r}. Name it in an item's `bugs`, or give it a constraint.",
                name=name,
            )
        )
