"""A teacher picks some work, and the platform is told to link to it."""

from typing import Any, NamedTuple

from django.core import signing

from kenloom.classroom.marks import FULL_MARKS
from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.lti.messages import CLAIM, DEEP_LINKING, VERSION, Launch
from kenloom.web.lti.models import Platform
from kenloom.web.lti.signing import sign
from kenloom.web.lti.targets import Target
from kenloom.web.outside import secure_url
from kenloom.web.store.models import new_id

LIFETIME = 3600
_SALT = "lti deep link"


class Request(NamedTuple):
    """It travels in the form, signed, so choosing needs neither a cookie nor a session."""

    deployment: str
    return_url: str
    takes_links: bool
    takes_grades: bool
    data: Any
    holds_marks: bool = False
    locale: str = ""

    @classmethod
    def of(cls, launch: Launch) -> "Request":
        asked = launch.deep_linking
        if asked is None or launch.learns:
            raise KenloomError(tr("Only a course's staff can add Kenloom's activities to it."))
        return cls(
            launch.deployment,
            secure_url(asked.deep_link_return_url),
            "ltiResourceLink" in asked.accept_types,
            asked.accept_lineitem,
            asked.data,
            launch.holds_marks,
            launch.presentation.locale[:35],
        )

    @classmethod
    def from_ticket(cls, platform: Platform, ticket: str) -> "Request":
        try:
            signed = ticket.partition(".")[2]
            return cls(*signing.loads(signed, salt=f"{_SALT} {platform.pk}", max_age=LIFETIME))
        except signing.BadSignature:
            raise KenloomError(tr("This choice was left open for too long.")) from None

    def ticket(self, platform: Platform) -> str:
        return f"{platform.pk}.{signing.dumps(self, salt=f'{_SALT} {platform.pk}')}"

    def response(self, platform: Platform, target: Target | None, launch_url: str) -> str:
        """With no target, it tells the platform that the teacher has cancelled."""
        items = [self._item(target, launch_url)] if target and self.takes_links else []
        claims = {
            "aud": platform.issuer,
            "nonce": new_id(),
            CLAIM + "deployment_id": self.deployment,
            CLAIM + "version": VERSION,
            CLAIM + "message_type": "LtiDeepLinkingResponse",
            DEEP_LINKING + "content_items": items,
        }
        if self.data is not None:
            claims[DEEP_LINKING + "data"] = self.data
        return sign(platform, claims)

    def _item(self, target: Target, launch_url: str) -> dict[str, Any]:
        title = str(target.title)
        item = {"type": "ltiResourceLink", "title": title, "url": target.url(launch_url)}
        column = {"label": title, "scoreMaximum": FULL_MARKS}
        return {**item, "lineItem": column} if target.graded and self.takes_grades else item
