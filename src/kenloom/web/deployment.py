"""What one run of the server was asked for. Workers inherit it through the environment."""

import json
import os
import socket
from dataclasses import asdict, dataclass, field
from ipaddress import ip_address
from secrets import token_urlsafe

_VARIABLE = "KENLOOM_DEPLOYMENT"


@dataclass(frozen=True, kw_only=True)
class Deployment:
    courses: list[str] = field(default_factory=list)
    data: str = "kenloom-data"
    database_url: str = field(default_factory=lambda: os.getenv("DATABASE_URL", ""), repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    url: str = ""
    """The public address, with no slash at its end, where a proxy stands in front."""
    proxies: list[str] = field(default_factory=list)
    """The networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    trust_network: bool = False
    """Whether teachers may sign in from other computers over plain HTTP."""
    log_requests: bool = False
    demo: bool = False
    secret: str = field(default_factory=token_urlsafe, repr=False)
    setup_token: str = field(default_factory=lambda: token_urlsafe(16), repr=False)
    """Whoever holds it may create the first teacher's account."""

    @property
    def on_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def address(self) -> str:
        """Where a browser on this machine finds the server."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def network_address(self) -> str:
        """Where other computers find a server that listens to them all, or else blank."""
        listens = not self.url and self.host in ("0.0.0.0", "::")
        return f"http://{socket.gethostname()}:{self.port}" if listens else ""

    def export(self) -> None:
        os.environ[_VARIABLE] = json.dumps(asdict(self))
        os.environ["DJANGO_SETTINGS_MODULE"] = "kenloom.web.settings"

    @classmethod
    def inherited(cls) -> "Deployment":
        return cls(**json.loads(os.environ.get(_VARIABLE, "{}")))
