"""Who may make and edit courses."""

from django.conf import settings

from kenloom.authoring.drafts import why_read_only
from kenloom.course import Course
from kenloom.web.store.accounts import signs_in_by_name
from kenloom.web.store.models import Account

NOT_AN_EDITOR = "Courses are shared, so only a teacher with a Kenloom password can edit them."


def may_edit(account: Account) -> bool:
    """Every class shares the courses, and an LMS can make anyone the instructor of a class."""
    return account.is_teacher and (signs_in_by_name(account) or account.is_demo)


def why_closed(account: Account, course: Course) -> str:
    """Why the account cannot change this course, or else blank."""
    if not may_edit(account):
        return NOT_AN_EDITOR
    assert course.folder is not None
    if account.is_demo and not course.folder.is_relative_to(settings.KENLOOM_DATA.resolve()):
        return "Anyone can be the demo's teacher, so it edits only the demo's own courses."
    return why_read_only(course.folder)
