"""What is wrong with a varied item, found by trying many draws."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from kenloom import sandbox
from kenloom.course.bugs import fault_in
from kenloom.course.check_code import fault_in_code
from kenloom.course.fields import Fields, Reading
from kenloom.course.item import Item, Variation
from kenloom.course.problems import Problem
from kenloom.course.varying import MAX_DRAWS, Tried, tries
from kenloom.grading import code_in
from kenloom.grading.item_keys import bare
from kenloom.grading.output import OutputKey
from kenloom.language import sentences, tr

DRAWS = 200
# A course with hundreds of varied items gets fewer of each, so that checking takes seconds.
_DRAWS_IN_ALL, _FEWEST_DRAWS = 10_000, 25
_DRAWS_TO_RUN = 25
# With fewer than this in MAX_DRAWS, some seeds would find none.
_FEWEST_ALLOWED = 5
_ENDLESS_DECIMAL = re.compile(r"\.0*[1-9]\d{8}")


def unsound_draws(items: Mapping[str, Item], reading: Reading) -> Iterator[Problem]:
    draws = max(_FEWEST_DRAWS, min(DRAWS, _DRAWS_IN_ALL // max(1, len(reading.varied))))
    for name, fields in reading.varied:
        item = items[name]
        if item.variation and item.presentable:
            most = _DRAWS_TO_RUN if item.runs_code else draws
            yield from _problems(item, item.variation, fields, most)


def _problems(item: Item, variation: Variation, fields: Fields, draws: int) -> Iterator[Problem]:
    levels = (0.0, 0.25, 0.5, 0.75, 1.0) if variation.adjustable else (item.usual_difficulty,)
    tried: list[Tried] = []
    for level in levels:
        every = tries(item, variation.variables, variation.template, level, 1)
        tried += (allowed := list(islice(every, draws // len(levels))))
        at = tr("This is at difficulty {level:g}.", level=level) if variation.adjustable else ""
        if len(allowed) < _FEWEST_ALLOWED:
            place = fields.given["where"]
            yield (place.warning if allowed else place.error)(
                sentences(
                    tr(
                        "`where` was true in {count} of {max_draws:,} draws.",
                        count=len(allowed),
                        max_draws=MAX_DRAWS,
                    ),
                    at,
                    tr("Work out one value from the others, or list them in `rows`."),
                )
            )
        elif not any(each.task for each in allowed):
            yield fields.node.error(
                sentences(tr("No draw makes a question."), at, allowed[0].complaint)
            )
            return
    if failed := [each for each in tried if not each.task]:
        yield fields.node.warning(
            sentences(
                tr(
                    "{failed:,} of {tried:,} draws of {what} fail, and would not be asked.",
                    failed=len(failed),
                    tried=len(tried),
                    what=fields.what,
                ),
                failed[0].complaint,
                tr("Rule them out with `where`."),
            )
        )
    if sound := [each for each in tried if each.task]:
        yield from _in_keys(sound, fields)
        yield from _in_bugs([each.task for each in sound if each.task], fields)


def _in_keys(sound: list[Tried], fields: Fields) -> Iterator[Problem]:
    for key in (bare(key) for each in sound for key, _, _ in each.reading.keys):
        if isinstance(key, OutputKey):
            sandbox.start(key.program)
    keys = {(key.shown, p): (each, key, n) for each in sound for key, p, n in each.reading.keys}
    for each, key, node in keys.values():
        if fault := fault_in_code(key):
            yield node.error(tr("With {draw}: {fault}", draw=each.draw, fault=fault))
            return
        if (own := key.grade(key.answer)).score != 1:
            fault = sentences(
                tr("The grader rejects this key, {answer}.", answer=key.answer), own.message
            )
            yield node.error(tr("With {draw}: {fault}", draw=each.draw, fault=fault))
            return
        if key.kind == "number" and _ENDLESS_DECIMAL.search(str(key.answer)):
            nearly = re.sub(r"(\.0*[1-9]\d{7})\d+", r"\1", str(key.answer))
            if key.grade(nearly).score != 1:
                yield node.warning(
                    tr(
                        "With {draw}: Nobody will type the key, {answer}. "
                        "Round it, or allow an error "
                        "with `tolerance`.",
                        draw=each.draw,
                        answer=key.answer,
                    )
                )
                return
    tasks = [each.task for each in sound if each.task]
    answers = {task.key.shown for task in tasks if task.key and not task.key.options}
    if len(answers) == 1 and not code_in(tasks[0].key) and len({task.prompt for task in tasks}) > 1:
        yield fields.node.warning(
            tr(
                "The question changes, but its answer is always {value}. To work the answer out, "
                "write a formula such as @{{a + b}}.",
                value=answers.pop().strip("$"),
            )
        )
    elif len({(task.prompt, task.key and task.key.options) for task in tasks}) == 1:
        yield fields.node.warning(
            tr(
                "Every draw of {what} asks the same. Put a name in the question, as @{{a}}.",
                what=fields.what,
            )
        )


def _in_bugs(tasks: list[Item], fields: Fields) -> Iterator[Problem]:
    """A bug may happen to give the right answer now and then, but must show in some draw."""
    for at in range(min(len(task.bugs) for task in tasks)):
        faults = (fault_in(task.bugs[at], task.key) for task in tasks if task.key)
        if (first := next(faults)) and all(faults):
            yield fields.given["bugs"].error(sentences(first, tr("So it is in every draw.")))
