"""A project out of its fields."""

from dataclasses import replace

from kenloom.course.background import MOST_WEIGHT
from kenloom.course.content import Project, readable
from kenloom.course.fields import Fields
from kenloom.errors import did_you_mean
from kenloom.grading import BadKey
from kenloom.grading.code import CodeKey
from kenloom.grading.code_fields import read_code
from kenloom.language import sentences, tr

PROJECT_FIELDS = ("title", "concepts", "code", "solution")


def read_project(name: str, title: str, body: str, fields: Fields) -> Project:
    concepts = _relevance(fields)
    code = _code(fields, concepts) if "code" in fields.given else None
    solution = "\n\n".join(filter(None, (code.shown if code else "", fields.markdown("solution"))))
    return Project(name, title or readable(name), concepts, body, code, solution)


def _code(fields: Fields, concepts: dict[str, float]) -> CodeKey | None:
    reading, node = fields.reading, fields.given["code"]
    try:
        code = read_code({"code": node.plain()})
    except BadKey as error:
        reading.error_in(node, fields.what, error.message)
        return None
    for at, test in enumerate(code.tests):
        if test.bugs:
            reading.error(node.at("tests", at), tr("Only a question's tests can have `bugs`."))
        for concept in (name for name in test.concepts if concepts and name not in concepts):
            message = tr(
                "{concept!r} is not among the `concepts` of {what}.",
                concept=concept,
                what=fields.what,
            )
            reading.error(
                node.at("tests", at),
                sentences(message, did_you_mean(concept, concepts), between=""),
            )
    reading.keys.append((code, "", node))
    return code


def _relevance(fields: Fields) -> dict[str, float]:
    reading, written = fields.reading, fields.given.get("concepts")
    problems_before = len(reading.problems)
    weights: dict[str, float] = {}
    if written and isinstance(written.value, dict):
        for name, node in written.value.items():
            bare = replace(node, value=reading.text(node, tr("a weight")).removesuffix("%"))
            weight = reading.number(bare, tr("the weight of {name!r}", name=name), MOST_WEIGHT)
            if reading.exists("concept", name, node) and weight:
                weights[name] = weight
    else:
        weights = dict.fromkeys(fields.ids("concepts"), 1)
    if not weights and fields.understood and len(reading.problems) == problems_before:
        message = tr("Give {what} some `concepts`: a list, or weights above 0.", what=fields.what)
        reading.error(written or fields.node, message)
    total = sum(weights.values())
    return {name: 100 * weight / total for name, weight in weights.items()}
