"""The demo's class: simulated learners, so that the teacher's side has something to show."""

import time
from itertools import cycle, islice
from random import Random

from django.db import transaction

from kenloom.classroom.assignments import Kind
from kenloom.compiled import compile_first
from kenloom.course import Course
from kenloom.events import DAY
from kenloom.lab.classwork.simulated import Habits, simulated_history
from kenloom.lab.simulation.practice_graph import needs_of
from kenloom.web.catalogue import served_courses
from kenloom.web.store import accounts, classes, submissions
from kenloom.web.store.assignments import list_assignments, save_assignment
from kenloom.web.store.logs import append_events, count_events
from kenloom.web.store.marks import gradebook
from kenloom.web.store.models import Account, Assignment, Classroom, LoggedEvent
from kenloom.web.store.summaries import class_summaries

NAMES = (
    "Amara Okafor", "Ben Carter", "Chen Wei", "Dalia Haddad", "Elif Yılmaz",
    "Felix Braun", "Grace Mensah", "Hiro Tanaka", "Inês Costa", "Jonas Berg",
    "Kavya Nair", "Leo Rossi", "Maya Cohen", "Noah Dubois", "Olga Petrova",
    "Pablo Ruiz", "Quinn Murphy", "Rania Saleh", "Sam Taylor", "Tomasz Nowak",
    "Uma Patel", "Viktor Horvat", "Wanjiru Kamau", "Zoë Jansen",
)  # fmt: skip
_WORK = (
    "(Simulated work, with nothing real to read.)\n\nI did the first parts on paper and checked "
    "them with a partner. I was not sure how to begin the last one."
)


def seed_demo_class() -> Classroom:
    """Give the demo's class its learners, and a history in each served course that lacks one."""
    with accounts.demo_seeding():
        with transaction.atomic():
            classroom = accounts.demo_class()
            if not classroom.is_simulated:
                classes.label_as_simulated(classroom)
                for name in NAMES:
                    classes.enrol(classroom, accounts.create_guest(name))
        learners = [each for each in classes.list_learners(classroom) if each.name in NAMES]
        courses = served_courses().values()
        empty = [
            course
            for course in courses
            if course.items and not any(count_events(course.id, e.learner_id) for e in learners)
        ]
        # Assignments come first, since a visitor may be looking already.
        for course in empty:
            if not list_assignments(course, classroom):
                _set_work(course, classroom, learners)
        for course in empty:
            compile_first()
            _seed_course(course, learners)
        for course in courses:
            class_summaries(course, classroom, patient=True)
            gradebook(course, list_assignments(course, classroom), learners)
    return classroom


def _early_concepts(course: Course) -> list[str]:
    concepts = list(needs_of(course))
    return concepts[: max(3, min(len(concepts) // 2, 8))]


def _set_work(course: Course, classroom: Classroom, learners: list[Account]) -> None:
    """What is past is only for the made-up learners, so that no visitor arrives overdue."""
    early, midnight = _early_concepts(course), time.time() // DAY * DAY
    for title, kind, targets, days in (
        ("First steps", Kind.REACH, early[:2], -3),
        ("Mixed practice", Kind.PRACTISE, early[:4], -1),
        ("This week’s concepts", Kind.REACH, early[2:] or early, 5),
    ):
        assignment = Assignment(classroom=classroom, course=course.id, title=title, kind=kind)
        assignment.targets, assignment.questions = targets, 30 * (kind is Kind.PRACTISE)
        assignment.opens, assignment.due = midnight - 28 * DAY, midnight + days * DAY - 60
        assignment.set_by = classroom.teachers.first()
        save_assignment(assignment, learners if days < 0 else ())


def _seed_course(course: Course, learners: list[Account]) -> None:
    rng, midnight, early = Random(course.id), time.time() // DAY * DAY, _early_concepts(course)
    written = (course.items[item] for concept in early for item in course.items_on[concept])
    quiz = list({item.id: item for item in written if item.key}.values())[:8]
    lures = [item.id for item in quiz if item.key and item.key.kind in ("choice", "number")]
    worksheet = list(islice(cycle(course.items_on[early[-1]]), 5))
    bugs = [bug.id for bug in course.misconceptions.values() if bug.concepts[0] in early][:2]
    histories = {}
    for number, learner in enumerate(learners):
        # A third of the class trips over one concept, and a few over others of their own.
        blocked = (
            [early[-1]] if number % 3 == 0 else rng.sample(early[1:] or early, number % 7 == 1)
        )
        habits = Habits(
            tasks=rng.randint(45, 70) if blocked else rng.randint(60, 130),
            brought=rng.uniform(0.0, 0.1) if blocked else rng.uniform(0.1, 0.6),
            last_day=midnight
            - DAY * (9 if number % 11 == 5 else rng.randrange(3) + rng.uniform(0.3, 0.6)),
            blocked=blocked,
            bug=bugs[number // 16 % len(bugs)] if bugs and number % 4 == 2 else None,
        )
        histories[learner.learner_id] = simulated_history(
            course,
            habits,
            f"{course.id} {learner.name}",
            quiz=[*(item.id for item in quiz), *worksheet],
            miskeyed=lures[1:3] or lures,
        )
    with transaction.atomic():
        for learner_id, events in histories.items():
            append_events(course, learner_id, events)
        # With no time of arrival, each counts from when it is made out to have happened.
        made_up = LoggedEvent.objects.filter(log__course=course.id, log__learner_id__in=histories)
        made_up.update(arrived=None)
        for learner, project in zip(learners[4::5], course.projects, strict=False):
            submissions.hand_in(learner, course, project, _WORK)
