"""Who may make and edit courses."""

from pathlib import Path

from django.conf import settings

from kenloom.web.store.accounts import signs_in_by_name
from kenloom.web.store.models import Account


def may_edit(account: Account) -> bool:
    """Every class shares the courses, and an LMS can make anyone the instructor of a class."""
    return account.is_teacher and (signs_in_by_name(account) or account.is_demo)


def why_closed(account: Account, folder: Path) -> str:
    """Why an editor cannot change the course in this folder, or else blank."""
    from kenloom.authoring.drafts import why_read_only

    if account.is_demo and not folder.is_relative_to(settings.KENLOOM_DATA.resolve()):
        return "Anyone can be the demo's teacher, so it edits only the demo's own courses."
    return why_read_only(folder)
