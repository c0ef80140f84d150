"""Who owns each course, which classes take it, and so who may open it."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, Q, QuerySet

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.store.accounts import may_edit
from kenloom.web.store.models import Account, ClassCourse, Classroom, CourseGuest, OwnedCourse


def open_to(account: Account, course_ids: Collection[str]) -> list[str]:
    """Those of the courses that the account may open, in the same order."""
    owned = _owned(course_ids)
    if account.is_teacher:
        return [c for c in course_ids if c not in owned or _teacher_sees(account, owned[c])]
    # Someone in no class has made no choices, and so has the server's courses.
    choices: dict[int, dict[str, bool]] = {}
    for classroom, course, is_taken in account.classes.values_list(
        "pk", "course_choices__course", "course_choices__is_taken"
    ):
        choices.setdefault(classroom, {})[course] = is_taken
    published = [c for c in course_ids if not (c in owned and owned[c].is_draft)]
    taken = {c for each in [*choices.values()] or [{}] for c in _taken(published, each, owned)}
    if len(taken) < len(published):
        taken.update(CourseGuest.objects.filter(account=account).values_list("course", flat=True))
    return [c for c in published if c in taken]


def draft_ids() -> set[str]:
    return set(OwnedCourse.objects.filter(is_draft=True).values_list("course", flat=True))


def courses_of(classroom: Classroom, course_ids: Collection[str]) -> list[str]:
    """Those of the courses that the class takes, drafts included."""
    choices = dict(classroom.course_choices.values_list("course", "is_taken"))
    return _taken(course_ids, choices, _owned(course_ids))


def classes_taking(course_id: str, among: Collection[Classroom]) -> list[Classroom]:
    taking = set(all_classes_taking(course_id).filter(pk__in=[each.pk for each in among]))
    return [each for each in among if each in taking]


def all_classes_taking(course_id: str) -> QuerySet[Classroom]:
    choices = ClassCourse.objects.filter(course=course_id).values("classroom")
    is_owned = Exists(OwnedCourse.objects.filter(course=course_id))
    by_default = ~is_owned & ~Q(pk__in=choices)
    return Classroom.objects.filter(by_default | Q(pk__in=choices.filter(is_taken=True)))


def set_taken(classroom: Classroom, course_id: str, is_taken: bool) -> None:
    """Dropping a course deletes nothing, so taking it again brings everyone's work back."""
    classroom.course_choices.update_or_create(course=course_id, defaults={"is_taken": is_taken})


def set_guest(account: Account, course_id: str, is_guest: bool) -> None:
    if is_guest:
        CourseGuest.objects.get_or_create(account=account, course=course_id)
    else:
        CourseGuest.objects.filter(account=account, course=course_id).delete()


def find_owned(course_id: str) -> OwnedCourse | None:
    return _owned([course_id]).get(course_id)


def owner_of(course_id: str) -> Account | None:
    """None for the server's courses, and once the owner is erased or was only the demo's."""
    owned = find_owned(course_id)
    return _owner(owned) if owned else None


def may_manage(account: Account, course_id: str) -> bool:
    """Whether they may delete the course, bring it back, and choose its editors."""
    return may_edit(account) and owner_of(course_id) in (None, account)


def list_editors(course_id: str) -> list[Account]:
    """Besides the owner."""
    owned = find_owned(course_id)
    return list(owned.editors.all()) if owned else []


def list_colleagues(teacher: Account) -> list[Account]:
    """The others who could be chosen to edit."""
    others = Account.objects.filter(is_teacher=True, is_demo=teacher.is_demo).exclude(pk=teacher.pk)
    return list(filter(may_edit, others.order_by("username")))


@contextmanager
def new_draft(owner: Account, course_id: str) -> Iterator[None]:
    """Make the course's folder in this block, so that no learner can see it even for a moment."""
    owned, is_new = OwnedCourse.objects.get_or_create(course=course_id, defaults={"owner": owner})
    if not is_new:
        raise KenloomError(tr("Someone is making a course of that name just now. Try again."))
    try:
        yield
    except BaseException:
        owned.delete()
        raise


def set_draft(course_id: str, is_draft: bool) -> None:
    OwnedCourse.objects.filter(course=course_id).update(is_draft=is_draft)


@transaction.atomic
def set_editors(course_id: str, owner: Account, editors: Iterable[Account]) -> None:
    owned = OwnedCourse.objects.select_for_update().get(course=course_id)
    owned.owner = owner
    owned.save(update_fields=["owner"])
    owned.editors.set(each for each in editors if each != owner)


def forget_owner(course_id: str) -> None:
    """For a new course of the server's, at the address of a deleted one."""
    OwnedCourse.objects.filter(course=course_id).delete()


def _owned(course_ids: Collection[str]) -> dict[str, OwnedCourse]:
    rows = OwnedCourse.objects.filter(course__in=list(course_ids))
    return {each.course: each for each in rows}


def _owner(owned: OwnedCourse) -> Account | None:
    owner = owned.owner
    return owner if owner and (settings.KENLOOM_DEMO or not owner.is_demo) else None


def _taken(
    course_ids: Iterable[str], choices: dict[str, bool], owned: Collection[str]
) -> list[str]:
    return [each for each in course_ids if choices.get(each, each not in owned)]


def _teacher_sees(teacher: Account, owned: OwnedCourse) -> bool:
    """A draft is its owner's and editors'. With no owner, any real teacher may take it over."""
    if not owned.is_draft:
        return True
    if not may_edit(teacher):
        return False
    if (owner := _owner(owned)) is None:
        return not teacher.is_demo
    return teacher == owner or owned.editors.filter(pk=teacher.pk).exists()
