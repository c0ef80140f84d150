"""What is wrong with a course's programs, found by running them in the sandbox."""

from collections.abc import Iterator
from dataclasses import replace

from kenloom import sandbox
from kenloom.course.bugs import fault_in
from kenloom.course.content import Course
from kenloom.course.fields import Reading
from kenloom.course.problems import Problem
from kenloom.grading import Key, runs_code
from kenloom.grading.code import CodeKey
from kenloom.grading.item_keys import bare
from kenloom.grading.output import OutputKey
from kenloom.language import sentences, tr


def unsound_code(reading: Reading) -> Iterator[Problem]:
    if not (keys := [(key, node) for key, _, node in reading.keys if runs_code(key)]):
        return
    try:
        sandbox.run(sandbox.Program(""))
    except sandbox.Unavailable as error:
        yield keys[0][1].warning(
            sentences(error.message, tr("So this course's code is not checked."))
        )
        return
    yield from (node.error(fault) for key, node in keys if (fault := fault_in_code(key)))


def unsound_output_bugs(course: Course, reading: Reading) -> Iterator[Problem]:
    """The loader checks other bugs, but it runs no code."""
    for item in course.items.values():
        if item.key and item.runs_code and item.presentable:
            faults = (fault_in(bug, item.key) for bug in item.bugs)
            yield from (reading.defined["item"][item.id].error(f) for f in faults if f)


def fault_in_code(key: Key) -> str:
    code = bare(key)
    if isinstance(code, OutputKey):
        return code.fault()
    if not isinstance(code, CodeKey):
        return ""
    shown = replace(code, tests=tuple(replace(test, hidden=False) for test in code.tests))
    with sandbox.patiently():
        model, starter = shown.grade(code.answer), code.grade(code.starter)
    if model.score is None:
        return model.message
    for number, test in enumerate(model.tests, 1):
        if not test.passed:
            got = test.error.rpartition("\n")[2] or test.got or test.advice
            return tr(
                "The model fails test {number}. Expected {expected!r}, but got {got!r}.",
                number=number,
                expected=test.expected,
                got=got,
            )
    if starter.score == 1:
        return tr("The starter passes every test, so there is nothing to do.")
    return ""
