"""The account, class, goal and gradebook column that a launch stands for."""

import time
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction

from kenloom.events import Goal
from kenloom.web.lti.marks import follow_link
from kenloom.web.lti.messages import Launch, Titled
from kenloom.web.lti.models import Context, Grade, Link, Platform
from kenloom.web.lti.services import SCORE
from kenloom.web.lti.targets import Target
from kenloom.web.outside import learner_at
from kenloom.web.store.classes import ASSIGNED, enrol, rename_class
from kenloom.web.store.course_access import set_guest, set_taken
from kenloom.web.store.logs import open_learner, record_event
from kenloom.web.store.models import Account, Classroom, new_id


def admit(platform: Platform, launch: Launch, target: Target | None) -> Account:
    with transaction.atomic():
        account, classroom = _account(platform, launch), None
        if launch.context:
            classroom = _classroom(platform, launch.deployment, launch.context)
            _seat(account, classroom, launch)
            _tell_apart(account, launch.sub)
            if target:
                set_taken(classroom, target.course.id, True)
        if target:
            seated = launch.context and (launch.teaches or (launch.learns and not launch.previews))
            set_guest(account, target.course.id, not seated)
        if launch.link:
            _track(account, platform, launch, launch.link, target, classroom)
    if target:
        _aim(account, target)
    return account


def class_of(platform: Platform, launch: Launch) -> Classroom | None:
    if launch.context is None:
        return None
    return Classroom.objects.filter(
        context__platform=platform,
        context__deployment=launch.deployment,
        context__context_id=launch.context.id,
    ).first()


def _tell_apart(account: Account, user: str) -> None:
    """The later of two classmates with one name has their LMS id after it."""
    classmates = Account.objects.filter(classes__learners=account, pk__lt=account.pk)
    if classmates.filter(name=account.name).exists():
        account.name = f"{account.name[:49]} ({user[-8:]})"
        account.save(update_fields=["name"])


def _account(platform: Platform, launch: Launch) -> Account:
    """It has no password, and a name that two people may share."""
    learner_id = learner_at(platform.issuer, launch.sub)
    name = " ".join((launch.name or f"{launch.given_name} {launch.family_name}").split())[:60]
    named = {"name": name} if name else {}
    new = {"name": f"User {learner_id[:6]}", "username": new_id(), "password": make_password(None)}
    changes = {**named, "is_from_application": False}
    return Account.objects.update_or_create(changes, new | named, learner_id=learner_id)[0]


def _classroom(platform: Platform, deployment: str, context: Titled) -> Classroom:
    name = (context.title or context.label or f"Course {context.id}")[:80]
    # If another launch gets there first, this class is rolled back with its context.
    found, _ = Context.objects.get_or_create(
        platform=platform,
        deployment=deployment,
        context_id=context.id,
        defaults={"classroom": lambda: Classroom.objects.create(name=name)},
    )
    # A teacher's own name for the class stands until the LMS's changes.
    if found.title != name and (context.title or context.label):
        if found.title:
            rename_class(found.classroom, name)
        found.title = name
        found.save(update_fields=["title"])
    return found.classroom


def _seat(account: Account, classroom: Classroom, launch: Launch) -> None:
    """The LMS has the last word on roles, at every launch."""
    if launch.teaches:
        classroom.teachers.add(account)
    else:
        classroom.teachers.remove(account)
    if launch.learns and not launch.previews:
        enrol(classroom, account)
    else:
        classroom.learners.remove(account)
    if account.is_teacher != account.classes_taught.exists():
        account.is_teacher = not account.is_teacher
        account.save(update_fields=["is_teacher"])


def _track(
    account: Account,
    platform: Platform,
    launch: Launch,
    placed: Titled,
    target: Target | None,
    classroom: Classroom | None,
) -> None:
    book = launch.gradebook
    key: dict[str, Any] = {
        "platform": platform,
        "deployment": launch.deployment,
        "link_id": placed.id,
    }
    if not (target and target.graded and SCORE in book.scope and (book.lineitem or book.lineitems)):
        # Platforms may keep the gradebook from those who are not graded, so they prove nothing.
        if launch.learns:
            Link.objects.filter(**key).delete()
        return
    link, _ = Link.objects.select_for_update().get_or_create(**key)
    before, title = (link.course, link.goal, link.line_item), link.title
    link.course, link.goal, link.line_item = (
        target.course.id,
        target.goal,
        book.lineitem or before[2],
    )
    link.title, link.scopes = placed.title or target.title, book.scope
    link.revision += link.when_finished != target.when_finished
    link.line_items, link.when_finished = book.lineitems, target.when_finished
    link.revision += before != (link.course, link.goal, link.line_item)
    moved = before[:2] != (link.course, link.goal)
    assignment = follow_link(link, classroom, retitled=title != link.title, moved=moved)
    link.save()
    if launch.learns:
        if assignment.classroom_id is None:
            assignment.learners.add(account)
        fresh = {"user": launch.sub, "due": 0}
        Grade.objects.update_or_create(fresh, link=link, learner_id=account.learner_id)
    else:
        Grade.objects.filter(link=link, learner_id=account.learner_id).delete()


def _aim(account: Account, target: Target) -> None:
    """A link to the whole course takes away the goal that another link gave."""
    concepts = (target.goal,) if target.goal else ()
    with open_learner(target.course, account.learner_id) as learner:
        latest = next((e for e in reversed(learner.events) if isinstance(e, Goal)), None)
        is_own = latest is not None and not latest.id.startswith(ASSIGNED)
        aimed = learner.goal == concepts or (is_own and not concepts)
    if not aimed:
        goal = Goal(id=ASSIGNED + new_id(), at=time.time(), concepts=concepts)
        record_event(target.course, account.learner_id, goal)
