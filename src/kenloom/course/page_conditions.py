"""The conditions in the `:::` blocks of a course's pages."""

import re
from dataclasses import replace

from kenloom.course import vocabulary
from kenloom.course.blocks import heading
from kenloom.course.content import Course
from kenloom.course.fields import Reading
from kenloom.course.source import Node

_MAY_HAVE_CONDITIONS = re.compile(r":::.*when")


def with_conditions(reading: Reading, course: Course) -> Course:
    bodies = [b for b in reading.page_bodies if _MAY_HAVE_CONDITIONS.search(str(b.value))]
    if not bodies:
        return course
    # Imported here so that other courses do not wait for the Markdown libraries.
    from kenloom.course.markup import BLOCK_PARSER

    names, conditions = vocabulary.of_learners(course), {}
    for body in bodies:
        for token in BLOCK_PARSER.parse(str(body.value)):
            if token.type != "container_block_open" or not token.map:
                continue
            if (text := heading(token.info).condition) is not None:
                place = Node(text, body.file, body.line + token.map[0])
                if condition := vocabulary.read_expression(reading, place, names):
                    conditions[text] = condition
    return replace(course, conditions=conditions)
