"""Checks on the addresses that a server is given, and on those that it is reached from."""

import errno
import re
import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from ipaddress import ip_address, ip_network

from kenloom.errors import KenloomError

_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
_USUAL_PORTS = {"http": 80, "https": 443}


@contextmanager
def claimed_address(host: str, port: int) -> Iterator[tuple[str, int]]:
    """A free address, which no other Kenloom can claim until the block ends.

    Granian would silently share a TCP port with another Granian, so the UDP port of the same
    number is held as a lock. Nothing is read from it.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with ExitStack() as held:
        try:
            port = port or _try_listening(host, 0, family)[1]
            held.enter_context(socket.socket(family, socket.SOCK_DGRAM)).bind((host, port))
            address = _try_listening(host, port, family)
        except OSError as error:
            message = f"Cannot listen on {host}, port {port}: {error.strerror}."
            if error.errno == errno.EADDRINUSE:
                message = (
                    f"Port {port} is in use. Stop what is using it, or pick another with --port."
                )
            raise KenloomError(message) from error
        yield address


def _try_listening(host: str, port: int, family: socket.AddressFamily) -> tuple[str, int]:
    with socket.create_server((host, port), family=family) as trial:
        return trial.getsockname()[0], trial.getsockname()[1]


def is_this_computer(address: str) -> bool:
    """Whether it is one of this computer's own addresses, which alone can be bound to."""
    try:
        parsed = ip_address(address.removeprefix("::ffff:"))
        if not parsed.is_loopback:
            family = socket.AF_INET6 if parsed.version == 6 else socket.AF_INET
            with socket.socket(family) as trial:
                trial.bind((str(parsed), 0))
    except (ValueError, OSError):
        return False
    return not parsed.is_unspecified


def public_origin(url: str) -> str:
    """The address as a browser writes it in its Origin header."""
    parts = _ORIGIN.fullmatch(url.strip().lower())
    if parts is None or int(parts[3] or 0) > 65535:
        raise KenloomError(
            "--url must be like https://learn.example.org, with no path: "
            "Kenloom needs a host name or a port of its own."
        )
    scheme, host, port = parts.groups()
    usual = port is None or int(port) == _USUAL_PORTS[scheme]
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{int(port)}"


def proxy_networks(proxies: Sequence[str]) -> list[str]:
    try:
        return [str(ip_network(proxy.strip(), strict=False)) for proxy in proxies]
    except ValueError as error:
        raise KenloomError(
            f"--proxy takes an address like 10.0.0.5 or 10.0.0.0/24: {error}."
        ) from error
