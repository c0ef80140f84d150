"""Setting work, and seeing how a class is getting on with it."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta
from functools import wraps
from random import Random
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from kenloom.classroom.assignments import Kind, left_without_questions, questions_on
from kenloom.classroom.clock import END_OF_DAY, in_words, local, seconds_at
from kenloom.classroom.learner_summary import State
from kenloom.classroom.marks import Adjustment, Mark, Status, average
from kenloom.classroom.quizzes import written_questions
from kenloom.course import Course
from kenloom.language import listed, tr, tr_as, tr_plural
from kenloom.web.common.learner_request import LearnerRequest, NotTheirs, found
from kenloom.web.common.quiz_questions import quiz_questions
from kenloom.web.store import assignments, classes, quizzes
from kenloom.web.store.course_access import classes_taking
from kenloom.web.store.marks import gradebook
from kenloom.web.store.models import Account, Assignment, Classroom
from kenloom.web.teacher.assignment_form import (
    KINDS,
    AdjustmentForm,
    AssignmentForm,
    moment_fields,
    moment_in,
    prompt_of,
    title_for,
)
from kenloom.web.teacher.findings import Findings
from kenloom.web.teacher.teacher_request import TeacherRequest, View, class_view, teacher_view

MOST_VERSIONS = 8
FOLLOW_UP_DAYS = 7
_HEADINGS = {
    "open": tr_as("assignments", "Open"),
    "planned": tr_as("assignments", "Planned"),
    "past": tr_as("assignments", "Past"),
}


def assignment_view(view: View) -> View:
    """Give the view an assignment of one of the teacher's classes, with that class."""

    @teacher_view
    @wraps(view)
    def with_assignment(learning: LearnerRequest, assignment_id: int, **more: Any) -> HttpResponse:
        taught = classes.list_classes(learning.account)
        taking = classes_taking(learning.course.id, taught)
        assignment = assignments.find_assignment(learning.course, assignment_id, taking)
        if assignment is None or assignment.classroom is None:
            raise NotTheirs(tr("That assignment was deleted, or is not for one of your classes."))
        return view(TeacherRequest(learning, assignment.classroom, taught), assignment, **more)

    return with_assignment


@class_view
def listing(teaching: TeacherRequest) -> HttpResponse:
    course, now = teaching.learning.course, time.time()
    set_work = assignments.list_assignments(course, teaching.classroom)
    learners, patient = classes.list_learners(teaching.classroom), is_patient(teaching)
    book = gradebook(course, set_work, learners, patient=patient)
    groups: dict[str, list[Any]] = {when: [] for when in _HEADINGS}
    for number, each in enumerate(set_work):
        when = "planned" if each.opens > now else "past" if (each.due or now) < now else "open"
        groups[when].append((each, _tally([row[number] for row in book.rows])))
    groups["past"].reverse()
    return teaching.render(
        "assignments",
        groups=[(_HEADINGS[when], when == "planned", rows) for when, rows in groups.items()],
        any=set_work,
        behind=book.behind,
        kinds=_kinds(teaching),
    )


@class_view
def new(teaching: TeacherRequest) -> HttpResponse:
    learning = teaching.learning
    kind = found({kind.value: kind for kind in KINDS}, learning.request.GET.get("kind", "reach"))
    about = learning.request.GET.getlist("id") if kind is not Kind.QUIZ else []
    fresh = Assignment(classroom=teaching.classroom, course=learning.course.id, kind=kind)
    fresh.targets, fresh.set_by = about, learning.account
    return _form(teaching, fresh)


@assignment_view
def edit(teaching: TeacherRequest, assignment: Assignment) -> HttpResponse:
    return _form(teaching, assignment)


@assignment_view
def show(teaching: TeacherRequest, assignment: Assignment) -> HttpResponse:
    course, learners = teaching.learning.course, classes.list_learners(teaching.classroom)
    marks = [row[0] for row in gradebook(course, [assignment], learners).rows]
    groups = defaultdict(list)
    for learner, mark in zip(learners, marks, strict=True):
        if mark:
            groups[mark.status].append((learner, mark))
    is_quiz = assignment.kind == Kind.QUIZ
    if is_quiz:
        quizzes.record_answers(course, assignment)  # Of attempts whose time has run out.
    return teaching.render(
        "assignment",
        assignment=assignment,
        planned=assignment.opens > time.time(),
        tally=_tally(marks),
        groups=[(status.word, groups[status]) for status in Status if groups[status]],
        others=_other_classes(teaching),
        questions=_questions(course, assignment) if is_quiz else [],
        is_from_lms=hasattr(assignment, "link"),
        **_kept_questions(teaching, assignment),
        regradable=len(quizzes.changed_marks(course, assignment)) if is_quiz else 0,
    )


@require_POST
@assignment_view
def change(teaching: TeacherRequest, assignment: Assignment, action: str) -> HttpResponse:
    return found(ACTIONS, action)(teaching, assignment)


@assignment_view
def of_learner(teaching: TeacherRequest, assignment: Assignment, account_id: int) -> HttpResponse:
    request, course, zone = teaching.learning.request, teaching.learning.course, assignment.zone
    pupil = teaching.classroom.learners.filter(pk=account_id).first()
    if pupil is None or (mark := gradebook(course, [assignment], [pupil]).rows[0][0]) is None:
        raise Http404
    initial = mark.adjustment._asdict() | moment_fields("due", mark.adjustment.due, zone)
    form = AdjustmentForm(request.POST or None, initial={"due_time": END_OF_DAY} | initial)
    if form.is_valid():
        due, data = moment_in(form, "due", zone, END_OF_DAY), form.cleaned_data
        if due is not None and due <= assignment.opens:
            form.add_error("due_day", tr("It must be due after it opens."))
        if not form.errors:
            decided = Adjustment(due, data["override"], data["excused"], data["comment"])
            assignments.adjust(assignment, pupil, decided)
            messages.success(request, tr("Saved for {name}.", name=pupil.name))
            from_book = "gradebook" in request.GET
            return redirect(teaching.url("/gradebook") if from_book else _url(teaching, assignment))
    sittings = quizzes.list_sittings(assignment, pupil)
    return teaching.render(
        "mark",
        assignment=assignment,
        pupil=pupil,
        mark=mark,
        form=form,
        sittings=[(each, quiz_questions(course, each.questions)) for each in sittings],
    )


@assignment_view
def printed(teaching: TeacherRequest, assignment: Assignment) -> HttpResponse:
    """The same versions each time, so that a key printed later fits the papers."""
    if assignment.kind != Kind.QUIZ:
        raise Http404
    course, counts = teaching.learning.course, range(1, MOST_VERSIONS + 1)
    count = found({str(n): n for n in counts}, teaching.learning.request.GET.get("versions", "2"))
    versions = []
    for letter in map(chr, range(ord("A"), ord("A") + count)):
        rng = Random(seed := f"{assignment.pk} {assignment.targets} {letter}")
        rng.shuffle(paper := quizzes.draw_paper(course, assignment, rng))
        versions.append((letter, quiz_questions(course, paper, seed)))
    return teaching.render("quiz_print", assignment=assignment, versions=versions, counts=counts)


@require_POST
@class_view
def follow_up(teaching: TeacherRequest) -> HttpResponse:
    """For all who are stuck or struggling on a concept: to learn it, within a week."""
    learning, classroom = teaching.learning, teaching.classroom
    concept = found(learning.course.concepts, learning.request.GET.get("id"))
    findings, troubles = Findings(teaching, patient=True), (State.STUCK, State.STRUGGLING)
    places = (
        n for state in troubles for n in findings.class_summary.learners_in(concept.id, state)
    )
    if not (group := [findings.learners[place] for place in places]):
        messages.warning(
            learning.request, tr("Nobody is stuck on {title} now.", title=concept.title)
        )
        return redirect(teaching.url())
    title, now = title_for(classroom, tr("Follow-up: {title}", title=concept.title)), time.time()
    day = local(now, classroom.zone).date() + timedelta(FOLLOW_UP_DAYS)
    due = seconds_at(day, END_OF_DAY, classroom.zone)
    # Pressing again on the same day adds to that day's follow-up. Everyone gets their whole week.
    alike = {"course": learning.course.id, "kind": Kind.REACH, "for_everyone": False}
    open_now = classroom.assignment_set.filter(**alike, opens__lte=now, due__gt=now)
    earlier = [each for each in open_now if each.targets == [concept.id]]
    covered = {learner for each in earlier for learner in each.learners.all()}
    if not (group := [each for each in group if each not in covered]):
        messages.warning(learning.request, tr("They have been set this already."))
        return redirect(_url(teaching, earlier[-1]))
    assignment = next((each for each in earlier if each.due == due), None) or Assignment(
        classroom=classroom,
        title=title,
        targets=[concept.id],
        opens=now,
        due=due,
        set_by=learning.account,
        **alike,
    )
    already = assignment.learners.all() if assignment.pk else ()
    assignments.save_assignment(assignment, [*already, *group])
    names, when = listed([each.name for each in group], 4), in_words(due, classroom.zone, now)
    messages.success(learning.request, tr("Set for {names}, due {due}.", names=names, due=when))
    return redirect(_url(teaching, assignment))


def is_patient(teaching: TeacherRequest) -> bool:
    return "latest" in teaching.learning.request.GET


def _form(teaching: TeacherRequest, assignment: Assignment) -> HttpResponse:
    request, classroom, is_new = teaching.learning.request, teaching.classroom, not assignment.pk
    learners, others = classes.list_learners(classroom), _other_classes(teaching) * is_new
    course = teaching.learning.course
    form = AssignmentForm(request.POST or None, course, assignment, learners, others)
    if "pick" in request.POST:
        form.cleaned_data, form._errors = {}, {}  # type: ignore[attr-defined]  # Not finished yet.
    elif form.is_valid():
        data = form.cleaned_data
        with transaction.atomic():
            assignments.set_time_zone(classroom, data["time_zone"])
            assignments.save_assignment(assignment, _chosen(assignment, learners, data["learners"]))
            for other in (also := [each for each in others if str(each.pk) in data["also"]]):
                assignments.copy_assignment(assignment, other, teaching.learning.account)
        if assignment.kind == Kind.QUIZ:
            quizzes.record_answers(course, assignment)
        whom = listed([each.name for each in (classroom, *also)])
        messages.success(
            request, tr("Set for {classes}.", classes=whom) if is_new else tr("Saved.")
        )
        return redirect(_url(teaching, assignment))
    return teaching.render(
        "assignment_form",
        form=form,
        assignment=assignment,
        kinds=_kinds(teaching),
        about=KINDS[Kind(assignment.kind)][1],
        offered=form.offered() if assignment.kind == Kind.QUIZ else [],
    )


def _copy(teaching: TeacherRequest, assignment: Assignment) -> HttpResponse:
    learning, others = teaching.learning, {str(c.pk): c for c in _other_classes(teaching)}
    other = found(others, learning.request.POST.get("to"))
    twin = assignments.copy_assignment(assignment, other, learning.account)
    messages.success(
        learning.request, tr("Copied to {classroom}. Check its dates.", classroom=other)
    )
    return redirect(_url(teaching, twin))


def _delete(teaching: TeacherRequest, assignment: Assignment) -> HttpResponse:
    if "sure" not in teaching.learning.request.POST:
        messages.warning(teaching.learning.request, tr("Nothing was deleted: tick the box first."))
        return redirect(_url(teaching, assignment))
    assignment.delete()
    messages.success(teaching.learning.request, tr("Deleted {assignment}.", assignment=assignment))
    return redirect(teaching.url("/assignments"))


def _release(teaching: TeacherRequest, assignment: Assignment) -> HttpResponse:
    if assignment.kind != Kind.QUIZ:
        raise Http404
    course, request = teaching.learning.course, teaching.learning.request
    rows = gradebook(course, [assignment], classes.list_learners(teaching.classroom)).rows
    if "sure" not in request.POST and any(mark and mark.to_do for [mark] in rows):
        messages.warning(
            request, tr("Nothing was released: some have not finished, so tick the box first.")
        )
        return redirect(_url(teaching, assignment))
    quizzes.release(course, assignment)
    messages.success(teaching.learning.request, tr("Those who sat it now see marks and answers."))
    return redirect(_url(teaching, assignment))


def _regrade(teaching: TeacherRequest, assignment: Assignment) -> HttpResponse:
    changed = quizzes.changed_marks(teaching.learning.course, assignment)
    quizzes.confirm_marks(assignment, changed)
    messages.success(
        teaching.learning.request,
        tr_plural(
            "Marked {count:,} attempt again.", "Marked {count:,} attempts again.", len(changed)
        ),
    )
    return redirect(_url(teaching, assignment))


ACTIONS = {"copy": _copy, "delete": _delete, "release": _release, "regrade": _regrade}


def _tally(marks: Sequence[Mark | None]) -> dict[str, Any]:
    expected = [mark for mark in marks if mark and mark.status is not Status.EXCUSED]
    counts = Counter(mark.status.name.lower() for mark in expected)
    return {
        **counts,
        "of": len(expected),
        "unfinished": sum(mark.to_do for mark in expected),
        "share": counts["finished"] / (len(expected) or 1),
        "late": sum(mark.late and not mark.overdue for mark in expected),
        "overdue": sum(mark.overdue for mark in expected),
        "average": average(expected),
    }


def _kinds(teaching: TeacherRequest) -> list[tuple[str, str, str]]:
    course = teaching.learning.course
    needs = {Kind.READ: course.pages, Kind.PROJECT: course.projects, Kind.REACH: course.concepts}
    return [
        (kind.value, label, teaching.url("/assignments/new", kind=kind))
        for kind, (label, _) in KINDS.items()
        if needs.get(kind, course.items)
    ]


def _other_classes(teaching: TeacherRequest) -> list[Classroom]:
    taking = classes_taking(teaching.learning.course.id, teaching.taught)
    return [each for each in taking if each != teaching.classroom]


def _chosen(
    assignment: Assignment, learners: Sequence[Account], ticked: Sequence[str]
) -> list[Account]:
    """Those who have left the class cannot be ticked, but keep it in case they come back."""
    before = (
        list(assignment.learners.all()) if assignment.pk and not assignment.for_everyone else []
    )
    absent = [each for each in before if each not in learners]
    present = [each for each in learners if str(each.pk) in ticked]
    return present + absent if present or absent == before else []


def _questions(course: Course, quiz: Assignment) -> list[dict[str, object]]:
    results, rows = quizzes.question_results(quiz), []
    for name, times in Counter(quiz.targets).items():
        item, (learners, share) = course.items.get(name), results.get(name, (0, 0.0))
        shown = {"prompt": prompt_of(course, item), "varies": item.generated} if item else {}
        rows.append({"times": times, "learners": learners, "share": share, **shown})
    return rows


def _kept_questions(teaching: TeacherRequest, assignment: Assignment) -> dict[str, object]:
    """What a quiz keeps out of practice, or which quizzes keep what this work needs."""
    course = teaching.learning.course
    kept = {
        each: written_questions(course, each.targets)
        for each in assignments.list_assignments(course, teaching.classroom)
        if each.kind == Kind.QUIZ and not each.rules.released
    }
    every = set[str]().union(*kept.values())
    if assignment.kind == Kind.QUIZ:
        own = kept.get(assignment, set())
        concepts = dict.fromkeys(c for item in sorted(own) for c in course.items[item].concepts)
        bare = left_without_questions(course, concepts, every)
        return {"kept": len(own), "bare": listed(course.concepts[c].title for c in bare)}
    if not (every and assignment.work.needs_some_of(course, every)):
        return {}
    asked = set(questions_on(course, assignment.work.concepts(course)))
    return {"held_up_by": listed(quiz.title for quiz, items in kept.items() if items & asked)}


def _url(teaching: TeacherRequest, assignment: Assignment) -> str:
    return teaching.learning.url(f"class/assignments/{assignment.pk}")
