"""Every problem of a course in one run: the loader's, and those that take longer to find."""

from collections.abc import Iterator
from os import PathLike

from kenloom.course.check_code import unsound_code, unsound_output_bugs
from kenloom.course.check_draws import unsound_draws
from kenloom.course.content import Course
from kenloom.course.fields import Reading
from kenloom.course.loader import read_course
from kenloom.course.misconceptions import unseen_misconceptions
from kenloom.course.problems import Problem
from kenloom.course.rules import idle_and_circular_rules
from kenloom.errors import KenloomError
from kenloom.grading import lacks_form, runs_code
from kenloom.language import sentences, tr


def check_course(path: str | PathLike[str]) -> list[Problem]:
    """Errors and warnings, by file and line. Raises only if there is no course at `path`."""
    return course_and_problems(path)[1]


def course_and_problems(path: str | PathLike[str]) -> tuple[Course, list[Problem]]:
    """The course is whole only if none of the problems is an error."""
    # Imported here so that loading a course does not wait for the Markdown libraries.
    from kenloom.course.proofread import Proofreader

    reading = Reading()
    course = read_course(path, reading)
    problems = {
        *reading.problems,
        *unsound_keys(reading),
        *unsound_output_bugs(course, reading),
        *unsound_draws(course.items, reading),
        *_failing_generators(course, reading),
        *Proofreader(course, reading).problems(),
    }
    if reading.complete:
        problems.update(_bare_concepts(course, reading))
    if not any(problem.severity == "error" for problem in problems):
        problems.update(idle_and_circular_rules(course, reading))
        problems.update(unseen_misconceptions(course, reading))
    return course, sorted(problems)


def unsound_keys(reading: Reading) -> Iterator[Problem]:
    yield from unsound_code(reading)
    for key, prompt, node in reading.keys:
        if runs_code(key):
            continue
        if (own := key.grade(key.answer)).score != 1:
            yield node.error(
                sentences(
                    tr("The grader rejects this key, {answer}.", answer=key.answer), own.message
                )
            )
        elif question := lacks_form(key, prompt):
            yield node.warning(
                tr(
                    "Any rewriting of {question} would pass. Add a `form`.",
                    question=question,
                )
            )


def _failing_generators(course: Course, reading: Reading) -> Iterator[Problem]:
    for item in course.items.values():
        if item.generator in reading.defined["generator"]:
            try:
                for difficulty in (0.0, 0.5, 1.0):
                    course.task(item.id, difficulty)
            except KenloomError as error:
                yield reading.defined["item"][item.id].error(error.message)


def _bare_concepts(course: Course, reading: Reading) -> Iterator[Problem]:
    """A whole is covered by its parts, so only a concept without parts can be bare."""
    wholes = {whole for concept in course.concepts.values() for whole in concept.part_of}
    for name, node in reading.defined["concept"].items():
        if not (name in wholes or course.items_on[name] or course.pages_teaching[name]):
            yield node.warning(
                tr("Nothing teaches or tests {name!r}. Give it a page or an item.", name=name)
            )
