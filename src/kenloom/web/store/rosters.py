"""Adding a list of names to a class, some of whom may have accounts already."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.db import transaction

from kenloom.web.store import classes
from kenloom.web.store.accounts import (
    create_account,
    fold_name,
    is_teachers_to_manage,
    signs_in_by_name,
)
from kenloom.web.store.invitations import Slip, issue_slip
from kenloom.web.store.models import Account, Classroom, Invitation


class Entry(NamedTuple):
    name: str
    namesake: Account | None = None
    """One of the teacher's own learners, who may be this person."""
    is_member: bool = False
    """Whether the namesake is in this class."""
    is_taken: bool = False
    """Whether another account, or an earlier entry, has the name."""


class Enrolment(NamedTuple):
    slips: list[Slip]
    already: list[str]
    """Those who were in the class before."""
    shared: list[str]
    """Those taken from another of the teacher's classes, or brought back."""
    renamed: list[str]
    """Those who were given a number, because someone else has their name."""


def match_names(teacher: Account, classroom: Classroom, names: Sequence[str]) -> list[Entry]:
    """Each learner is matched once at most, and another teacher's never."""
    members = {each.pk: each for each in classroom.learners.order_by("pk")}
    elsewhere = Account.objects.filter(classes__teachers=teacher).order_by("pk")
    others = filter(is_teachers_to_manage, [*elsewhere, *classes.list_former_learners(teacher)])
    by_name: dict[str, list[Account]] = defaultdict(list)
    for each in (members | {each.pk: each for each in others}).values():
        name = fold_name(each.name)
        for key in {name, re.sub(r" \d+$", "", name)}:  # "Sam Lee 2" was added as "Sam Lee".
            by_name[key].append(each)
    taken, matched, entries = _usernames(), set(), []
    for name in names:
        key = fold_name(name)
        namesake = next((each for each in by_name[key] if each.pk not in matched), None)
        matched.add(namesake and namesake.pk)
        entries.append(
            Entry(name, namesake, bool(namesake and namesake.pk in members), key in taken)
        )
        taken.add(key)
    return entries


@transaction.atomic
def enrol_roster(classroom: Classroom, entries: Sequence[Entry]) -> Enrolment:
    """An entry that still has its namesake is that person. The rest get accounts."""
    taken, result = _usernames(), Enrolment([], [], [], [])
    for entry in entries:
        if entry.namesake:
            (result.already if entry.is_member else result.shared).append(entry.namesake.name)
            classes.enrol(classroom, entry.namesake)
            if not entry.is_member and _cannot_sign_in(entry.namesake):
                result.slips.append(issue_slip(entry.namesake))
            continue
        name = next(each for each in _numbered(entry.name) if fold_name(each) not in taken)
        taken.add(fold_name(name))
        learner = create_account(name, make_password(None), is_demo=classroom.is_demo)
        classes.enrol(classroom, learner)
        result.slips.append(issue_slip(learner))
        if name != entry.name:
            result.renamed.append(name)
    return result


def _cannot_sign_in(learner: Account) -> bool:
    """Their first slip lapsed when they were removed."""
    has_slip = Invitation.objects.filter(account=learner).exists()
    return signs_in_by_name(learner) and not (learner.has_usable_password() or has_slip)


def _usernames() -> set[str]:
    return set(Account.objects.values_list("username", flat=True))


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} {number}" for number in count(2))
