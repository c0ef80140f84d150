"""The account, class, goal and gradebook column that a launch stands for."""

import time
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction

from kenloom.classroom.assignments import Kind, Work
from kenloom.errors import KenloomError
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
    work = target and _work_set_by(target)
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
            _track(account, platform, launch, launch.link, target, work, classroom)
    if target and target.kind is Kind.REACH:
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
    work: Work | KenloomError | None,
    classroom: Classroom | None,
) -> None:
    book = launch.gradebook
    key: dict[str, Any] = {
        "platform": platform,
        "deployment": launch.deployment,
        "link_id": placed.id,
    }
    graded = target and target.graded and SCORE in book.scope and (book.lineitem or book.lineitems)
    # Platforms may keep the gradebook from those who are not graded, so they prove nothing.
    if target is None or work is None or (target.kind is Kind.REACH and not graded):
        if launch.learns:
            Link.objects.filter(**key).delete()
        return
    held = {"when_finished": launch.holds_marks}
    link, _ = Link.objects.select_for_update().get_or_create(held, **key)
    title, asked, sent = link.title, _asked(link), (link.line_item, link.when_finished)
    link.course, link.goal = target.course.id, target.goal
    link.kind, link.questions = target.kind, target.questions
    if target.when_finished is not None or not launch.holds_marks:
        link.when_finished = bool(target.when_finished)
    if graded:
        link.line_item, link.line_items = book.lineitem or link.line_item, book.lineitems
        link.scopes = book.scope
    moved = asked != _asked(link)
    link.title = placed.title or (str(target.title) if moved else title)
    link.revision += moved or sent != (link.line_item, link.when_finished)
    assignment = follow_link(link, work, classroom, retitled=title != link.title, moved=moved)
    link.save()
    if not launch.learns:
        Grade.objects.filter(link=link, learner_id=account.learner_id).delete()
        return
    if assignment.classroom_id is None:
        assignment.learners.add(account)
    if graded:
        fresh = {"user": launch.sub, "due": 0}
        Grade.objects.update_or_create(fresh, link=link, learner_id=account.learner_id)
    else:
        Grade.objects.filter(link=link).delete()


def _work_set_by(target: Target) -> Work | KenloomError:
    """Too slow for the transaction. An error matters only if the link has no assignment yet."""
    try:
        return target.work(time.time())
    except KenloomError as error:
        return error


def _asked(link: Link) -> tuple[object, ...]:
    return link.course, link.goal, link.kind, link.questions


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
