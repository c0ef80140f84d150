"""Signing in by name, whatever its case and spacing."""

import logging
import re
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any

from axes.signals import user_locked_out
from django.contrib.auth.backends import BaseBackend
from django.contrib.auth.hashers import make_password
from django.dispatch import receiver
from django.http import HttpRequest

from kenloom.web.accounts.browsers import known_browser
from kenloom.web.store.accounts import counted_as, find_account, find_account_named, fold_name
from kenloom.web.store.models import Account

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")

_log = logging.getLogger(__name__)


class NameBackend(BaseBackend):
    def authenticate(
        self, request: HttpRequest | None, username: str = "", password: str = "", **_: Any
    ) -> Account | None:
        account = find_account_named(username)
        if account is None:
            make_password(password)  # so that the delay does not tell which names exist
            return None
        return account if account.check_password(password) else None

    def get_user(self, user_id: int) -> Account | None:
        return find_account(user_id)


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that sign-in failures are counted against."""
    username = fold_name((credentials or request.POST).get("username", ""))
    return counted_as(username, known_browser(request, username))


def client_network(request: HttpRequest) -> str:
    """The address that they are counted against. One IPv6 computer may use a whole /64."""
    text = request.META.get("REMOTE_ADDR", "")
    if parts := _WITH_PORT.fullmatch(text):  # as some proxies write it
        text = parts[1] or parts[2] or ""
    try:
        address = ip_address(text)
    except ValueError:
        return "0.0.0.0"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0])
    return str(address)


@receiver(user_locked_out)
def _report_lock(ip_address: str, **_: Any) -> None:
    # Not the name, since people type their passwords there by mistake.
    _log.warning("Sign-in is locked for a name at %s, after too many wrong passwords.", ip_address)
