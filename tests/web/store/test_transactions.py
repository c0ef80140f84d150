"""What keeps write transactions short. tests/web/slow_work.py watches those of every other test."""

import gc
from io import BytesIO
from zipfile import ZipFile

from kenloom.web.store import accounts, attempts, invitations
from kenloom.web.store.models import Attempt
from tests.web.visitors import PASSWORD


def test_slow_work_in_a_transaction_is_noticed(classroom, slow_work, monkeypatch):
    monkeypatch.setattr(accounts, "enrol", lambda _, learner: learner.set_password(PASSWORD))
    accounts.join_class(classroom, "Bo", PASSWORD)
    assert slow_work.pop().endswith("hashers.py:encode")


def test_a_file_that_the_collector_closes_is_not_blamed(classroom, slow_work, monkeypatch):
    def enrol(*_):
        cycles.clear()
        gc.collect()

    cycles = [ZipFile(BytesIO(), "w")]
    cycles[0].close()
    cycles[0].itself = cycles[0]
    monkeypatch.setattr(accounts, "enrol", enrol)
    accounts.join_class(classroom, "Bo", PASSWORD)
    assert not cycles
    assert not slow_work


def test_passwords_are_hashed_before_an_invitation_is_spent(teacher, ada, slow_work):
    slip = invitations.find_invitation(invitations.issue_slip(ada.account).code)
    invitations.claim_account(slip, ada.account, "her own password")
    invitation = invitations.find_invitation(invitations.invite_colleague(teacher.account, None))
    invitations.create_colleague(invitation, "Gauss", PASSWORD)
    assert accounts.find_account_named("Ada").check_password("her own password")
    assert not slow_work


def test_a_move_that_is_overtaken_is_made_again_and_records_once(ada, course):
    ada.practise("adding")
    attempt, seen = Attempt.objects.get(), []

    def answer(current):
        seen.append(dict(current.hints))
        if len(seen) == 1:  # Another tab takes a hint while this answer is being graded.
            attempts.change_attempt(attempt, lambda other: other.hints.update({"0": {}}))
        attempts.record_try(current, course, 1.0, "4321")

    changed, _ = attempts.change_attempt(attempt, answer)
    assert (seen, changed.tries) == ([{}, {"0": {}}], 1)
    assert ada.answers == [(1.0, "4321", False, True)]
