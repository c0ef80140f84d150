"""What a platform says in a launch, as typed models shaped like the LTI 1.3 claims."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from kenloom.errors import KenloomError
from kenloom.language import tr

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/"
VERSION = "1.3.0"
_MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"

Text = Annotated[str, Field(pattern=r"^[^\x00]*$")]
Id = Annotated[Text, Field(min_length=1, max_length=255)]


class _Claim(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """Platforms send null, or PHP's empty list, for what they mean to leave out."""
        if not isinstance(data, dict):
            return data
        return {
            name: value
            for name, value in data.items()
            if value is not None and (value != [] or name in (CLAIM + "roles", "data"))
        }


class Titled(_Claim):
    id: Id
    title: Text = ""
    label: Text = ""


class Gradebook(_Claim):
    scope: list[Text] = []
    lineitem: Text = ""
    lineitems: Text = ""


class DeepLinking(_Claim):
    deep_link_return_url: Text
    accept_types: list[str] = []
    accept_lineitem: bool = True
    data: Any = None


class Presentation(_Claim):
    locale: Text = ""


class Product(_Claim):
    product_family_code: Text = ""


class Launch(_Claim):
    sub: Id
    name: Text = ""
    given_name: Text = ""
    family_name: Text = ""
    version: Literal["1.3.0"] = Field(validation_alias=CLAIM + "version")
    message_type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        validation_alias=CLAIM + "message_type"
    )
    deployment: Id = Field(validation_alias=CLAIM + "deployment_id")
    roles: list[str] = Field(validation_alias=CLAIM + "roles")
    target: Text = Field("", validation_alias=CLAIM + "target_link_uri")
    link: Titled | None = Field(None, validation_alias=CLAIM + "resource_link")
    context: Titled | None = Field(None, validation_alias=CLAIM + "context")
    presentation: Presentation = Field(
        Presentation(), validation_alias=CLAIM + "launch_presentation"
    )
    product: Product = Field(Product(), validation_alias=CLAIM + "tool_platform")
    custom: dict[str, Any] = Field({}, validation_alias=CLAIM + "custom")
    gradebook: Gradebook = Field(Gradebook(), validation_alias=AGS + "claim/endpoint")
    deep_linking: DeepLinking | None = Field(
        None, validation_alias=DEEP_LINKING + "deep_linking_settings"
    )

    @model_validator(mode="after")
    def _has_what_its_type_needs(self) -> Self:
        if self.asks_for_links:
            needed: dict[str, object] = {"deep_linking_settings": self.deep_linking}
        else:
            needed = {"resource_link": self.link, "target_link_uri": self.target}
        for name, claim in needed.items():
            if not claim:
                raise PydanticCustomError("missing", "{claim} is missing", {"claim": name})
        return self

    @property
    def asks_for_links(self) -> bool:
        return self.message_type == "LtiDeepLinkingRequest"

    @property
    def holds_marks(self) -> bool:
        """Whether a new link should send no mark until the work is finished.

        In a Complete/Incomplete column Canvas takes any score over 0 as complete, and it does not
        tell a tool which columns those are.
        """
        return self.product.product_family_code == "canvas"

    @property
    def teaches(self) -> bool:
        return self._has_role("Instructor") or self._has_role("Administrator")

    @property
    def learns(self) -> bool:
        return self._has_role("Learner") and not self.teaches

    @property
    def previews(self) -> bool:
        return _TEST_USER in self.roles

    def _has_role(self, role: str) -> bool:
        """In the course itself, as a whole URI, a bare name or any of its sub-roles."""
        whole, sub_role = f"{_MEMBERSHIP}#{role}", f"{_MEMBERSHIP}/{role}#"
        return any(each in (role, whole) or each.startswith(sub_role) for each in self.roles)


def read_launch(claims: dict[str, Any]) -> Launch:
    if not claims.get("sub"):
        raise KenloomError(
            tr("The launch is anonymous, and Kenloom must know who is learning (sub).")
        )
    try:
        return Launch.model_validate(claims)
    except ValidationError as error:
        fault = error.errors()[0]
        claim = ".".join(str(step).rpartition("/")[2] for step in fault["loc"])
        claim = claim or fault.get("ctx", {}).get("claim", "")
        if fault["type"] == "missing":
            said = tr("The launch's claim {claim} is missing.", claim=claim)
        else:
            said = tr(
                "The launch's claim {claim} is wrong. {reason}.", claim=claim, reason=fault["msg"]
            )
        raise KenloomError(said) from None
