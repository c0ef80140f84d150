"""AES-CS's guided navigation: where the learner is on their path, and what is on either side."""

from typing import NamedTuple

from kenloom.web.common.learner_request import LearnerRequest, Link

SHOWN_BEFORE, SHOWN = 2, 7


class Waypoint(NamedTuple):
    number: int
    link: Link


class Way(NamedTuple):
    here: Waypoint
    length: int
    near: list[Waypoint]
    previous: Link | None
    next: Link | None

    @property
    def share(self) -> float:
        return self.here.number / self.length


def way(learning: LearnerRequest, page: str | None = None) -> Way | None:
    """Around this page, or the first not known; None off the path, or for one who roams freely."""
    if learning.profile.navigation != "guided":
        return None
    path = learning.learner.path(page)
    if (at := path.position) is None:
        return None
    start = max(0, min(at - SHOWN_BEFORE, len(path.steps) - SHOWN))
    near = {
        number: Waypoint(number + 1, learning.page(step.page or ""))
        for number, step in enumerate(path.steps[start : start + SHOWN], start)
    }
    previous, following = (near[n].link if n in near else None for n in (at - 1, at + 1))
    return Way(near[at], len(path.steps), list(near.values()), previous, following)
