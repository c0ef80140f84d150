"""Codes that work once: a learner's first password, and a colleague's invitation."""

from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.store.accounts import (
    cancel_slip,
    create_account,
    set_hashed_password,
)
from kenloom.web.store.classes import code_letters, create_class
from kenloom.web.store.digests import digest_of
from kenloom.web.store.models import Account, Classroom, Invitation, in_groups, new_code

# 59 bits are too many to guess, so a quick digest is safe, and a roster needs no slow hashing.
LETTERS = 12
LIFETIME = timedelta(days=30)


class Slip(NamedTuple):
    name: str
    code: str


@transaction.atomic
def issue_slip(learner: Account) -> Slip:
    """Any earlier slip stops working. The password, if there is one, works until this is used."""
    cancel_slip(learner)
    return Slip(learner.name, _invite(account=learner, is_demo=learner.is_demo))


def invite_colleague(teacher: Account, classroom: Classroom | None) -> str:
    return _invite(classroom=classroom, is_demo=teacher.is_demo)


def find_invitation(code: str) -> Invitation | None:
    live = Invitation.objects.filter(pk=_digest(code), expires__gt=timezone.now())
    found = live.select_related("account", "classroom").first()
    return found if found and (settings.KENLOOM_DEMO or not found.is_demo) else None


def claim_account(invitation: Invitation, account: Account, password: str) -> None:
    hashed = make_password(password)
    with transaction.atomic():
        _spend(invitation)
        set_hashed_password(account, hashed)


def create_colleague(invitation: Invitation, name: str, password: str) -> Account:
    hashed = make_password(password)
    with transaction.atomic():
        teacher = create_account(name, hashed, is_teacher=True, is_demo=invitation.is_demo)
        accept_invitation(invitation, teacher)
    return teacher


@transaction.atomic
def accept_invitation(invitation: Invitation, teacher: Account) -> None:
    _spend(invitation)
    if invitation.classroom:
        invitation.classroom.teachers.add(teacher)
    elif not teacher.classes_taught.exists():
        create_class(teacher)


def _invite(**fields: object) -> str:
    code = new_code(LETTERS)
    Invitation.objects.create(digest=_digest(code), expires=timezone.now() + LIFETIME, **fields)
    return in_groups(code)


def _spend(invitation: Invitation) -> None:
    deleted, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise KenloomError(tr("This link has just been used."))


def _digest(code: str) -> str:
    return digest_of(code_letters(code))
