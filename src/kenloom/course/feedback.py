"""The `feedback` section of course.yaml: what to say after an answer, and to whom."""

from dataclasses import replace

from kenloom.conditions import NUMBER, Name
from kenloom.course import vocabulary
from kenloom.course.audience import Feedback
from kenloom.course.content import Course
from kenloom.course.fields import Fields
from kenloom.language import tr

MAX_FEEDBACK = 200


def with_feedback(top: Fields, course: Course) -> Course:
    reading, found = top.reading, []
    if len(written := top.entries("feedback")) > MAX_FEEDBACK:
        reading.error(
            top.given["feedback"],
            tr("`feedback` may have {max_feedback} entries.", max_feedback=MAX_FEEDBACK),
        )
        return course
    names = {**vocabulary.of_learners(course), "score": Name(NUMBER)}
    for node in written:
        fields = Fields(reading, node, tr("an entry of `feedback`"), ("if", "say"))
        if fields.understood and len(fields.given) < 2:
            reading.error(node, tr("Give each entry of `feedback` an `if` and a `say`."))
        if condition := vocabulary.read_expression(reading, fields.given.get("if"), names):
            found.append(Feedback(condition, fields.markdown("say")))
    return replace(course, feedback=tuple(found))
