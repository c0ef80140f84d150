"""A learner's part in an experiment: joining an arm, the control's tasks, and the common quiz."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kenloom.adapt import Task
from kenloom.adapt.learner_state import LearnerState
from kenloom.course.content import Course, Experiment
from kenloom.course.experiment import THREE_IN_A_ROW
from kenloom.events import Answer, Enrolment, Event
from kenloom.language import sentences, tr, tr_plural
from kenloom.models import layout_of

IN_A_ROW = 3


class Progress(NamedTuple):
    """Since the learner joined."""

    arm: str
    joined: float
    questions: list[Answer]
    """First tries, up to the start of the quiz."""
    quiz: dict[str, Answer]
    """The first try at each of its items."""


def progress_in(experiment: Experiment, events: Sequence[Event]) -> Progress | None:
    """`events` are in time order. None for one who is in none of its arms."""
    own = (e for e in events if isinstance(e, Enrolment) and e.experiment == experiment.name)
    if (joined := next(own, None)) is None or joined.arm not in experiment.arms:
        return None
    progress = Progress(joined.arm, joined.at, [], {})
    for event in events:
        if isinstance(event, Answer) and not event.retry and event.at >= joined.at:
            if event.item in experiment.quiz:
                progress.quiz.setdefault(event.item, event)
            elif not progress.quiz:
                progress.questions.append(event)
    return progress


def notice(course: Course) -> str:
    """What a learner is told, given the course as their arm has it."""
    if (experiment := course.experiment) is None:
        return ""
    group = tr("You were put in the group “{arm}” at random.", arm=course.arm)
    return sentences(
        tr("This course is comparing ways to choose your questions."),
        group if course.arm else tr("Your first answer puts you in a group at random."),
        tr_plural(
            "Everyone takes the same short quiz after at most {count:,} question.",
            "Everyone takes the same short quiz after at most {count:,} questions.",
            experiment.after,
        ),
    )


def next_task_in_arm(
    course: Course,
    state: LearnerState,
    events: Sequence[Event],
    goal: tuple[str, ...],
    concept: str | None,
    skip: Collection[str],
    presentable: bool,
    at: float,
) -> Task | None:
    """As `LearnerState.next_task`, for a learner whose `course` is an arm's."""
    experiment, layout = course.experiment, layout_of(course)
    if experiment is None or (progress := progress_in(experiment, events)) is None:
        return state.next_task(goal, concept, skip, presentable, at)
    can_show = layout.presentable | (not presentable)

    def usable(item: str, left_out: Collection[str]) -> bool:
        return item not in left_out and bool(can_show[layout.item_number[item]])

    def as_written(item: str, about: str, reason: str) -> Task:
        shown = float(layout.difficulty[layout.item_number[item]])
        return Task(item, about, shown, state.chance(item, shown, at), reason)

    def practice(left_out: Collection[str]) -> Task | None:
        if experiment.arms[course.arm].policy != THREE_IN_A_ROW:
            return state.next_task(goal, concept, left_out, presentable, at)
        graph, may_ask = course.graph, partial(usable, left_out=left_out)
        scope = graph.within([concept]) if concept else graph.leading_to(goal or graph.order)
        found = _three_in_a_row(course, events, set(scope), may_ask, even_if_passed=bool(concept))
        return as_written(*found) if found else None

    task = practice(skip)
    finished = task is None and not goal and not (skip and practice(()))
    if finished and course.adaptation.new_per_day is not None:
        # Nothing may be left for today with much still to learn.
        finished = bool(state.beliefs(at).known[layout.askable].all())
    due = finished or progress.quiz or len(progress.questions) >= experiment.after
    if due and concept is None:
        for number, item in enumerate(experiment.quiz, start=1):
            if item not in progress.quiz and usable(item, skip):
                reason = tr(
                    "This is question {number} of {total} in a short quiz that everyone takes. It "
                    "counts only without a hint.",
                    number=number,
                    total=len(experiment.quiz),
                )
                return as_written(item, course.items[item].concepts[0], reason)
    # Said with the task, so that a host application's learners are told too.
    if task and not progress.quiz and sum(not a.placement for a in progress.questions) <= 1:
        return replace(task, reason=sentences(task.reason, notice(course)))
    return task


def _three_in_a_row(
    course: Course,
    events: Sequence[Event],
    concepts: Collection[str],
    usable: Callable[[str], bool],
    *,
    even_if_passed: bool,
) -> tuple[str, str, str] | None:
    """An item, its concept and the reason: each concept in turn, until three right in a row."""
    runs, last_asked = Counter[str](), dict[str, int]()
    for turn, event in enumerate(events):
        if isinstance(event, Answer) and not event.retry and event.item in course.counted_items:
            last_asked[event.item] = turn
            for concept in course.counted_items[event.item].concepts:
                if runs[concept] < IN_A_ROW:
                    runs[concept] = runs[concept] + 1 if event.went_well else 0
    order = [concept for concept in course.graph.order if concept in concepts]
    unpassed = [concept for concept in order if runs[concept] < IN_A_ROW]
    for concept in unpassed + order * even_if_passed:
        if items := [item for item in course.practice_on[concept] if usable(item)]:
            title, run = course.concepts[concept].title, runs[concept]
            reason = tr(
                "Get three in a row on {title} to move on. You have {run} so far.",
                title=title,
                run=run,
            )
            if run == IN_A_ROW:
                reason = tr(
                    "You have passed {title} already, so this is extra practice.", title=title
                )
            return min(items, key=lambda item: last_asked.get(item, -1)), concept, reason
    return None
