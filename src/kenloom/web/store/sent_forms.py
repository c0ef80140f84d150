"""The forms that were sent, each with its reply. Only the sender's secret finds or decrypts one.

A reply can hold slips' codes or a session's cookie, and the secret is never stored.
"""

import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable, Sequence
from datetime import timedelta

from cryptography.fernet import Fernet
from django.db.models import QuerySet
from django.utils import timezone

from kenloom.web.store.commits import commit
from kenloom.web.store.digests import digest_of
from kenloom.web.store.models import SentForm

# As long as a slip works, so that reloading its page never replaces it.
KEPT = timedelta(days=30)
# A form with no reply after this long was lost along with its worker.
ABANDONED = timedelta(minutes=10)


def claim_form(secret: bytes) -> bool:
    """True for one caller only, in whichever process. It must keep a reply or release the form."""
    digest, now = digest_of(secret.hex()), timezone.now()

    def claim() -> bool:
        _, created = SentForm.objects.get_or_create(digest=digest, defaults={"sent": now})
        abandoned = _row(secret).filter(reply=None, sent__lt=now - ABANDONED)
        return created or bool(abandoned.update(sent=now))

    return bool(_commit(secret, claim))


def keep_reply(secret: bytes, reply: bytes) -> None:
    encrypted = _cipher(secret).encrypt(zlib.compress(reply)).decode()
    _commit(secret, lambda: _row(secret).update(reply=encrypted))


def release_form(secret: bytes) -> None:
    _commit(secret, _row(secret).delete)


def find_reply(secret: bytes) -> bytes | None:
    encrypted = _row(secret).values_list("reply", flat=True).first()
    return zlib.decompress(_cipher(secret).decrypt(encrypted)) if encrypted else None


def prune_forms() -> None:
    SentForm.objects.filter(sent__lt=timezone.now() - KEPT).delete()


def _commit(secret: bytes, change: Callable[[], object]) -> object:
    return commit(("form", digest_of(secret.hex())), change, _make_each)


def _make_each(changes: Sequence[Callable[[], object]]) -> list[object]:
    return [change() for change in changes]


def _row(secret: bytes) -> QuerySet[SentForm]:
    return SentForm.objects.filter(digest=digest_of(secret.hex()))


def _cipher(secret: bytes) -> Fernet:
    return Fernet(urlsafe_b64encode(secret))
