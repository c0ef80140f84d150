"""Who may make and edit courses."""

from django.conf import settings

from kenloom.authoring.drafts import why_read_only
from kenloom.course import Course
from kenloom.language import tr
from kenloom.web.store.accounts import may_edit as may_edit
from kenloom.web.store.course_access import list_editors, owner_of
from kenloom.web.store.models import Account

NOT_AN_EDITOR = tr("Only a teacher with a Kenloom password can make and edit courses.")


def why_closed(account: Account, course: Course) -> str:
    """Why the account cannot change this course, or else blank."""
    if not may_edit(account):
        return NOT_AN_EDITOR
    owner = owner_of(course.id)
    if owner not in (None, account) and account not in list_editors(course.id):
        return tr("This course is a colleague's. Ask them to let you edit it, or take a copy.")
    assert course.folder is not None
    if account.is_demo and not course.folder.is_relative_to(settings.KENLOOM_DATA.resolve()):
        return tr("Anyone can be the demo's teacher, so it edits only the demo's own courses.")
    return why_read_only(course.folder)
