"""Classes: who teaches each, and who learns in it."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction

from kenloom.errors import KenloomError
from kenloom.events import Goal, to_data
from kenloom.language import tr
from kenloom.web.store.appending import Entry, append
from kenloom.web.store.models import Account, Classroom, Invitation, JoinTime, new_code, new_id

ASSIGNED = "assigned:"
"""How the id of a goal that a teacher set begins."""


@transaction.atomic
def create_class(teacher: Account, name: str = "") -> Classroom:
    name = name or str(tr("My class"))
    classroom = Classroom.objects.create(name=name, is_demo=teacher.is_demo)
    classroom.teachers.add(teacher)
    return classroom


def code_letters(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed).upper()


def class_language(learner: Account, spoken: Iterable[str]) -> str | None:
    """The language of their newest class that has one of these."""
    chosen = learner.classes.filter(language__in=spoken).order_by("-pk")
    return chosen.values_list("language", flat=True).first()


def find_class(code: str) -> Classroom | None:
    found = Classroom.objects.filter(code=code_letters(code)).first()
    return found if found and (settings.KENLOOM_DEMO or not found.is_demo) else None


def list_classes(teacher: Account) -> list[Classroom]:
    return list(teacher.classes_taught.order_by("pk"))


def list_learners(classroom: Classroom) -> list[Account]:
    return sorted(classroom.learners.all(), key=lambda each: (each.name.casefold(), each.pk))


def list_teachers(classroom: Classroom) -> list[Account]:
    return list(classroom.teachers.order_by("pk"))


def find_learner_of(teacher: Account, account_id: int) -> Account | None:
    """They may teach another class, as an LMS's assistants do. Nobody is their own learner."""
    taught = Account.objects.filter(classes__teachers=teacher).exclude(pk=teacher.pk)
    return taught.filter(pk=account_id).first()


def list_classes_of(learner: Account) -> list[Classroom]:
    return list(learner.classes.order_by("pk"))


def list_former_learners(teacher: Account) -> list[Account]:
    """Those who were removed, and are in none of the teacher's classes now."""
    return list(teacher.former_learners.exclude(classes__teachers=teacher).order_by("name", "pk"))


def comes_from_lms(classroom: Classroom) -> bool:
    return hasattr(classroom, "context")


def rename_class(classroom: Classroom, name: str) -> None:
    classroom.name = name
    classroom.save(update_fields=["name"])


def change_settings(classroom: Classroom, name: str, language: str) -> None:
    classroom.name, classroom.language = name, language
    classroom.save(update_fields=["name", "language"])


def label_as_simulated(classroom: Classroom) -> None:
    classroom.is_simulated = True
    classroom.save(update_fields=["is_simulated"])


def renew_code(classroom: Classroom) -> None:
    """The old code stops working. Those who have joined stay."""
    classroom.code = new_code()
    classroom.save(update_fields=["code"])


@transaction.atomic
def enrol(classroom: Classroom, learner: Account) -> None:
    """Enrolling again changes nothing."""
    if classroom.learners.contains(learner):
        return
    classroom.learners.add(learner)
    # An LMS's learner may have been in its class long before their first launch.
    if not comes_from_lms(classroom):
        JoinTime.objects.get_or_create({"at": time.time()}, classroom=classroom, account=learner)


def remove_learner(classroom: Classroom, learner: Account) -> None:
    with _lapsing_slips(classroom):
        _note_former(classroom, list(classroom.learners.filter(pk=learner.pk)))
        classroom.learners.remove(learner)


@transaction.atomic
def move_learner(learner: Account, source: Classroom, target: Classroom) -> None:
    enrol(target, learner)
    remove_learner(source, learner)


@transaction.atomic
def remove_teacher(classroom: Classroom, account_id: int) -> None:
    """Open invitations to the class lapse too, since that teacher may hold one."""
    if not classroom.teachers.exclude(pk=account_id).exists():
        raise KenloomError(
            tr("A class needs a teacher. Invite another first, or delete the class.")
        )
    with _lapsing_slips(classroom):
        classroom.teachers.remove(account_id)
    classroom.invitation_set.all().delete()
    colleagues = Account.former_learners.through.objects.filter(
        from_account__in=classroom.teachers.all()
    )
    theirs = Account.objects.filter(pk__in=colleagues.values("to_account"))
    Account.objects.get(pk=account_id).former_learners.remove(*theirs)


@transaction.atomic
def retire_teacher(teacher: Account) -> None:
    """Take them out of every class, and cancel whatever invitations they may hold."""
    for classroom in list_classes(teacher):
        if classroom.teachers.count() > 1:
            remove_teacher(classroom, teacher.pk)
        elif classroom.learners.exists():
            raise KenloomError(
                tr(
                    "{name} is the only teacher of {classroom}, so nothing was erased. First give "
                    "that class another teacher.",
                    name=teacher.name,
                    classroom=classroom,
                )
            )
        else:
            delete_class(classroom)
    Invitation.objects.filter(account=None, classroom=None, is_demo=teacher.is_demo).delete()


def delete_class(classroom: Classroom) -> None:
    """Its learners keep their accounts and their answers."""
    with _lapsing_slips(classroom):
        _note_former(classroom, list(classroom.learners.all()))
        classroom.delete()


@transaction.atomic
def assign_goal(learners: Iterable[Account], course_id: str, concepts: Sequence[str]) -> None:
    goal = Goal(id=ASSIGNED + new_id(), at=time.time(), concepts=tuple(concepts))
    # In the order in which every other writer locks logs.
    for learner_id in sorted(learner.learner_id for learner in learners):
        append(course_id, learner_id, [Entry(goal.id, to_data(goal))])


def _note_former(classroom: Classroom, learners: Sequence[Account]) -> None:
    for teacher in classroom.teachers.all():
        teacher.former_learners.add(*learners)


@contextmanager
def _lapsing_slips(classroom: Classroom) -> Iterator[None]:
    """A slip opens an account, so it lapses once a teacher who may hold it loses that learner."""
    with transaction.atomic():
        slips = Invitation.objects.filter(account__classes=classroom).values_list("pk", flat=True)
        open_slips = Invitation.objects.filter(pk__in=list(slips))
        holders = open_slips.values_list("pk", "account__classes__teachers")
        before = set(holders.all())
        yield
        open_slips.filter(pk__in={slip for slip, _ in before - set(holders.all())}).delete()
