"""The `experiment` section of course.yaml."""

from dataclasses import replace

from kenloom.course.adaptation import read_adaptation
from kenloom.course.content import Arm, Course, Experiment
from kenloom.course.fields import Fields
from kenloom.course.model_choice import read_model
from kenloom.language import tr

POLICIES = ADAPTIVE, THREE_IN_A_ROW = "adaptive", "three-in-a-row"
LONGEST_NAME = 100


def read_experiment(top: Fields, course: Course) -> Experiment:
    reading, node = top.reading, top.given["experiment"]
    fields = Fields(reading, node, "`experiment`", ("name", "arms", "quiz", "after", "learners"))
    written = fields.section("arms", "arm", ("policy", "model", "adaptation"))
    arms = {name: _arm(name, each, top, course) for name, each in written}
    name, quiz = fields.text("name"), fields.ids("quiz", "item")
    lacking = {
        tr(
            "Give `experiment` a `name` of at most {longest_name} characters.",
            longest_name=LONGEST_NAME,
        ): not 0 < len(name) <= LONGEST_NAME,
        tr("Give `experiment` two `arms` or more."): len(arms) < 2,
        tr(
            "Give `experiment` a `quiz`: the items that every arm is asked at the end."
        ): not fields.entries("quiz"),
    }
    for advice, lacks in lacking.items():
        if lacks and fields.understood:
            reading.error(node, advice)
    practised = {c for item in course.items.values() if item.id not in quiz for c in item.concepts}
    tested = {c for item in course.items.values() if item.id in quiz for c in item.concepts}
    for concept in sorted(tested - practised):
        message = tr(
            "The quiz is kept out of practice, and takes every item on {concept!r}. Add one.",
            concept=concept,
        )
        reading.error(fields.given["quiz"], message)
    counts = {}
    for field in fields.given.keys() & {"after", "learners"}:
        number = reading.number(fields.given[field], f"`{field}`", 1_000_000, 1)
        if number and number % 1:
            reading.error(
                fields.given[field],
                tr("`{field}` is a whole number, and not {number:g}.", field=field, number=number),
            )
        counts[field] = int(number or 1)
    return Experiment(name, arms, quiz, **counts)


def _arm(name: str, fields: Fields, top: Fields, course: Course) -> Arm:
    """What it leaves out is as the course has it."""
    reading, model, adaptation = fields.reading, course.model, course.adaptation
    if node := fields.given.get("model"):
        model = read_model(reading, node, course)
    if node := fields.given.get("adaptation"):
        shared = reading.mapping(top.given.get("adaptation"), "`adaptation`")
        own = reading.mapping(node, "`adaptation`")
        adaptation = read_adaptation(reading, replace(node, value=shared | own))
    policy = fields.one_of("policy", POLICIES) or (name if name in POLICIES else ADAPTIVE)
    return Arm(policy, model, adaptation)
