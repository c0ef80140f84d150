"""People and their classes. The demo's people exist only while the demo is what is running."""

import re
import unicodedata

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from filelock import FileLock

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.store.classes import create_class, enrol, list_classes
from kenloom.web.store.models import Account, Classroom, Invitation, new_id

_GENERATED = re.compile("[0-9a-f]{32}")


def fold_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_account(account_id: int) -> Account | None:
    return _accounts().filter(pk=account_id).first()


def find_account_named(name: str) -> Account | None:
    return _accounts().filter(username=fold_name(name)).first()


def set_language(account: Account, code: str) -> None:
    if code != account.language:
        account.language = code
        account.save(update_fields=["language"])


def signs_in_by_name(account: Account) -> bool:
    """Guests, and those who come from a learning platform, have no password to reset.

    Their usernames are generated, and a platform can rename someone to anything, even to that.
    """
    return not _GENERATED.fullmatch(account.username)


def may_edit(account: Account) -> bool:
    """Whether they may make courses. An LMS can make anyone the instructor of a class."""
    return account.is_teacher and (signs_in_by_name(account) or account.is_demo)


def is_teachers_to_manage(learner: Account) -> bool:
    """Whether their teachers may rename and move them. An LMS does that for its own people."""
    own = signs_in_by_name(learner) or learner.is_from_application or learner.is_demo
    return own and not learner.is_teacher


@transaction.atomic
def rename_account(account: Account, name: str) -> None:
    """One who signs in by name does so by the new one. Their password and work stay."""
    if signs_in_by_name(account):
        forget_failed_sign_ins(account)
        account.username = fold_name(name)
    account.name = " ".join(name.split())
    try:
        account.save(update_fields=["name", "username"])
    except IntegrityError as error:
        raise KenloomError(
            tr("Someone is called {name} already. Add an initial.", name=account.name)
        ) from error


def teacher_exists() -> bool:
    """An instructor who only arrives from an LMS has no password, and does not count."""
    teachers = Account.objects.filter(is_teacher=True, is_demo=False)
    return teachers.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


def create_first_teacher(name: str, password: str) -> Account:
    hashed = make_password(password)
    with transaction.atomic():
        if teacher_exists():
            raise KenloomError(tr("The teacher's account has been created already."))
        teacher = create_account(name, hashed, is_teacher=True)
        create_class(teacher)
    return teacher


def join_class(classroom: Classroom, name: str, password: str) -> Account:
    hashed = make_password(password)
    with transaction.atomic():
        learner = create_account(name, hashed, is_demo=classroom.is_demo)
        enrol(classroom, learner)
    return learner


@transaction.atomic
def enrol_from_application(classroom: Classroom, learner_id: str, name: str) -> Account:
    """They get an account to be listed under, which nobody can sign in to."""
    named = {"name": name} if name else {}
    new = {"name": learner_id[:60], "username": new_id(), "password": make_password(None)}
    new_roles = {"is_from_application": True, "is_demo": classroom.is_demo}
    learner, _ = Account.objects.update_or_create(
        named, {**new, **named, **new_roles}, learner_id=learner_id
    )
    if not learner.is_from_application:  # Their new teacher could reset their password.
        raise KenloomError(
            tr("This learner has an account, and joins a class with it or by an LMS.")
        )
    if learner.is_demo != classroom.is_demo:
        raise KenloomError(tr("The demo's learners and real ones cannot share a class."))
    enrol(classroom, learner)
    return learner


def find_from_application(learner_id: str) -> Account | None:
    return _accounts().filter(learner_id=learner_id, is_from_application=True).first()


def set_password(account: Account, password: str) -> None:
    set_hashed_password(account, make_password(password))


@transaction.atomic
def set_hashed_password(account: Account, hashed: str) -> None:
    """This also signs the account out everywhere, and lets it try to sign in at once."""
    account.password = hashed
    account.save(update_fields=["password"])
    cancel_slip(account)
    forget_failed_sign_ins(account)


def counted_as(username: str, browser: str) -> str:
    """What wrong passwords count against: the name, or the name in a browser that has used it."""
    return f"{username}\n{browser}" if browser else username


def forget_failed_sign_ins(account: Account) -> None:
    in_a_browser = Q(username__startswith=f"{account.username}\n")
    AccessAttempt.objects.filter(Q(username=account.username) | in_a_browser).delete()


def cancel_slip(account: Account) -> None:
    Invitation.objects.filter(account=account).delete()


def demo_seeding() -> FileLock:
    """Held while the demo's class gets its simulated history."""
    return FileLock(settings.KENLOOM_DATA / ".seeding")


@transaction.atomic
def demo_class() -> Classroom:
    teachers = Account.objects.filter(is_teacher=True, is_demo=True).order_by("pk")
    teacher = teachers.first() or create_guest("Demo teacher", is_teacher=True)
    taught = list_classes(teacher)
    return taught[0] if taught else create_class(teacher, "Demo class")


@transaction.atomic
def enter_demo(*, as_teacher: bool) -> Account:
    """The demo class's teacher, or a new learner in that class."""
    classroom = demo_class()
    if as_teacher:
        return classroom.teachers.earliest("pk")
    guests = classroom.learners.filter(name__startswith="Guest ").count()
    guest = create_guest(f"Guest {guests + 1}")
    enrol(classroom, guest)
    return guest


def _accounts() -> QuerySet[Account]:
    return Account.objects.all() if settings.KENLOOM_DEMO else Account.objects.filter(is_demo=False)


def create_account(name: str, hashed_password: str, **roles: bool) -> Account:
    try:
        return Account.objects.create(
            name=" ".join(name.split()), username=fold_name(name), password=hashed_password, **roles
        )
    except IntegrityError as error:
        raise KenloomError(
            tr("Someone has that name already. If it is you, sign in; if not, add an initial.")
        ) from error


def create_guest(name: str, *, is_teacher: bool = False) -> Account:
    return Account.objects.create(
        name=name,
        username=new_id(),
        password=make_password(None),
        is_teacher=is_teacher,
        is_demo=True,
    )
