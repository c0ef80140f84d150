"""Traffic lights for pages: KBS Hyperbook's adaptive navigation."""

from collections.abc import Iterator, Mapping

from kenloom.course.content import Page
from kenloom.knowledge.beliefs import Beliefs
from kenloom.results import Status


def light(beliefs: Beliefs, page: Page, statuses: Mapping[str, Status]) -> Status:
    """Known when all that the page teaches is. A prerequisite that it teaches itself is no bar."""
    unknown = [concept for concept in page.teaches if statuses[concept] != "known"]
    if page.teaches and not unknown:
        return "known"
    barred = (c for c in unknown if statuses[c] == "not-ready")
    if len(page.teaches) > 1:
        barred = (c for c in barred if not set(beliefs.missing(c)) <= set(page.teaches))
    return "not-ready" if any(barred) else "ready"


class Lights(Mapping[str, Status]):
    """Each page's light, worked out when it is asked for."""

    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs, self._pages = beliefs, beliefs.course.pages

    def __getitem__(self, name: str) -> Status:
        beliefs, page = self._beliefs, self._pages[name]
        return light(beliefs, page, {concept: beliefs.status(concept) for concept in page.teaches})

    def __iter__(self) -> Iterator[str]:
        return iter(self._pages)

    def __len__(self) -> int:
        return len(self._pages)


def lights(beliefs: Beliefs) -> dict[str, Status]:
    course, statuses = beliefs.course, beliefs.statuses()
    return {page.id: light(beliefs, page, statuses) for page in course.pages.values()}
