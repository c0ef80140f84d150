"""A network's `evidence`: which events set a node, and how."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from kenloom import bayes
from kenloom.course.bugs import Misconceptions
from kenloom.course.fields import Fields
from kenloom.course.settings import Names, Settings, Share
from kenloom.errors import KenloomError
from kenloom.language import tr

SOURCES = {"items": "item", "pages": "page", "concepts": "concept"}
MEASURES = {
    "score": ("items",),
    "response": ("items",),
    "hinted": ("items",),
    "seconds": ("pages",),
    "grade": ("concepts",),
    "count": tuple(SOURCES),
    "mean": ("items", "pages"),
    "constraint": ("items",),
}
"""What can be read from an event, and from which events."""
OUTCOMES = ("satisfied", "violated", "violated-with-feedback", "not-relevant")
EVERY = "all"
LONGEST_WINDOW = 1000
Grade = Literal["novice", "beginner", "advanced", "expert"]


class Binding(Settings):
    """Which events set a node, and the value of their measure that stands for each state."""

    items: Names = ()
    pages: Names = ()
    concepts: Names = ()
    score: dict[str, Share] = Field(default_factory=dict)
    response: dict[str, Names] = Field(default_factory=dict)
    hinted: dict[str, bool] = Field(default_factory=dict)
    seconds: dict[str, float] = Field(default_factory=dict)
    grade: dict[str, Grade] = Field(default_factory=dict)
    count: dict[str, int] = Field(default_factory=dict)
    mean: Literal["score", "hinted", "hints", "tries", "seconds", "gap"] | None = None
    thresholds: dict[str, float] = Field(default_factory=dict)
    constraint: str = ""
    after_hints: bool = False
    """Whether a `score` or `response` is read from a first try that followed a hint, too."""
    each: bool = False
    """Whether a finding adds to the earlier ones, and does not replace them."""
    window: Annotated[int, Field(ge=1, le=LONGEST_WINDOW)] | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for names in (SOURCES, MEASURES):
            if sum(bool(getattr(self, name)) for name in names) != 1:
                raise ValueError(tr("give exactly one of {names}", names=", ".join(names)))
        if self.source not in MEASURES[self.measure]:
            raise ValueError(
                tr(
                    "`{measure}` goes with `{measures}`",
                    measure=self.measure,
                    measures=MEASURES[self.measure][0],
                )
            )
        if bool(self.mean) != bool(self.thresholds):
            raise ValueError(tr("`mean` and `thresholds` go together"))
        if self.pages and self.mean not in (None, "seconds"):
            raise ValueError(tr("the only `mean` of pages is `seconds`"))
        if self.each and self.measure in ("count", "mean", "constraint"):
            raise ValueError(tr("`each` does not go with `{measure}`", measure=self.measure))
        if self.after_hints and not (self.score or self.response):
            raise ValueError(tr("`after_hints` goes with `score` or `response`"))
        if self.window and not (self.each or self.mean):
            raise ValueError(tr("`window` goes with `each` or `mean`"))
        return self

    @property
    def source(self) -> str:
        return next(name for name in SOURCES if getattr(self, name))

    @property
    def measure(self) -> str:
        return next(name for name in MEASURES if getattr(self, name))

    @property
    def states(self) -> tuple[str, ...]:
        """Those that the node must have."""
        if self.constraint:
            return OUTCOMES
        return tuple(self.thresholds or getattr(self, self.measure))

    def subjects(self, defined: Collection[str]) -> tuple[str, ...]:
        """The ids that it names, given all those of its source."""
        ids: tuple[str, ...] = getattr(self, self.source)
        return tuple(defined) if ids == (EVERY,) and EVERY not in defined else ids


def read_bindings(
    fields: Fields, network: bayes.Network, bugs: Misconceptions
) -> dict[str, Binding]:
    reading, bindings = fields.reading, {}
    for name, place in reading.mapping(fields.given.get("evidence"), "`evidence`").items():
        if not (binding := Binding.read(reading, place, tr("the evidence on {name!r}", name=name))):
            continue
        noun, ids = SOURCES[binding.source], getattr(binding, binding.source)
        for each in () if ids == (EVERY,) else ids:
            reading.exists(noun, each, place.at(binding.source))
        bug = binding.constraint
        if bug and reading.exists("misconception", bug, place) and not bugs[bug].satisfied:
            reading.error(place, tr("{bug!r} is not a constraint: it has no `satisfied`.", bug=bug))
        try:
            network.likelihoods({name: dict.fromkeys(binding.states, 1.0)})
        except KenloomError as error:
            reading.error(place, error.message)
            continue
        bindings[name] = binding
    return bindings
