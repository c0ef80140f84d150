"""The `adaptation` section of course.yaml."""

from typing import Any

from kenloom.course.content import Adaptation
from kenloom.course.fields import Fields, Reading
from kenloom.course.source import Node
from kenloom.errors import did_you_mean
from kenloom.language import tr

SCORER_SETS = {
    "alosi": {
        "alosi.remediation": 2.0,
        "alosi.continuity": 1.0,
        "alosi.difficulty": 0.5,
        "alosi.readiness": 2.0,
    },
    "adlete": {"adlete.weakness": 1.0, "adlete.repetition": 1.0, "adlete.correctness": 1.0},
}
DAILY_LIMITS = ("new_per_day", "reviews_per_day")
SCORERS = (
    *("need", "readiness", "challenge", "freshness", "continuity", "step_back", "order", "utility"),
    *("review", "progress", "unfinished", "interest", "diagnosis"),
    *(name for weights in SCORER_SETS.values() for name in weights),
)


def read_adaptation(reading: Reading, node: Node) -> Adaptation:
    default = Adaptation()
    names = ("target_success", "target_retention", "scorer_set", "scorers", "project_match")
    fields = Fields(reading, node, "`adaptation`", (*names, *DAILY_LIMITS))
    scorers = {}
    for name, weight in reading.mapping(fields.given.get("scorers"), "`scorers`").items():
        scorers[name] = reading.number(weight, tr("the weight of {name!r}", name=name)) or 0.0
        if name not in SCORERS:
            advice = did_you_mean(name, SCORERS) or tr(
                " Those are: {names}.", names=", ".join(SCORERS)
            )
            reading.warn(
                weight, tr("{name!r} is not a built-in scorer.{advice}", name=name, advice=advice)
            )
    if (chosen := fields.text("scorer_set")) and chosen not in SCORER_SETS:
        message = tr(
            "There is no set of scorers {chosen!r}. Choose one of: {names}.",
            chosen=chosen,
            names=", ".join(SCORER_SETS),
        )
        reading.error(fields.given["scorer_set"], message)
    success, retention, match = map(fields.fraction, (*names[:2], "project_match"))
    for name, chance in zip(names[:2], (success, retention), strict=True):
        if chance in (0, 1):
            reading.error(
                fields.given[name],
                tr("Nothing is sure: `{name}` is above 0 and below 1.", name=name),
            )
    limits: dict[str, Any] = {}
    for name in fields.given.keys() & DAILY_LIMITS:
        if (most := reading.number(fields.given[name], f"`{name}`")) is not None and most % 1:
            reading.error(
                fields.given[name],
                tr("`{name}` is a whole number, and not {most:g}.", name=name, most=most),
            )
        limits[name] = None if most is None else int(most)
    return Adaptation(
        target_success=success or default.target_success,
        target_retention=retention or default.target_retention,
        scorers=scorers,
        project_match=default.project_match if match is None else match,
        scorer_set=chosen,
        **limits,
    )
