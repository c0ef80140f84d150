"""Wrong answers that many learners share and no bug explains, as in ASSERT."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from kenloom.course.bugs import as_written, signs
from kenloom.course.content import Course, Item
from kenloom.errors import KenloomError
from kenloom.events import Answer, Event
from kenloom.grading import code_in
from kenloom.profile.misconceptions import as_asked


@dataclass(frozen=True, slots=True)
class Candidate:
    item: str
    prompt: str
    response: str
    learners: int
    share: float
    """Of the learners who got this question wrong."""


def candidate_bugs(
    course: Course, histories: Iterable[Iterable[Event]], min_learners: int = 3
) -> list[Candidate]:
    """`histories` has each learner's events. The commonest candidates come first."""
    if not isinstance(min_learners, int) or min_learners < 1:
        raise KenloomError(f"min_learners must be a whole number from 1, not {min_learners!r}.")
    wrong = defaultdict[tuple[str, str], set[int]](set)
    sharing = defaultdict[tuple[str, str, str], dict[int, str]](dict)
    judged: dict[tuple[str, str, object], tuple[str, str] | None] = {}
    for learner, events in enumerate(histories):
        for event in events:
            if not (isinstance(event, Answer) and event.fresh and event.score < 1):
                continue
            for item in as_asked(course, event) if event.response else ():
                if code_in(item.key):
                    continue  # No two programs are alike as text.
                wrong[item.id, item.prompt].add(learner)
                if (case := (item.id, item.prompt, event.response)) not in judged:
                    judged[case] = _unexplained(course, item, event.response or "")
                if found := judged[case]:
                    sharing[item.id, item.prompt, found[0]][learner] = found[1]
    candidates = [
        Candidate(
            item, prompt, min(who.values(), key=len), len(who), len(who) / len(wrong[item, prompt])
        )
        for (item, prompt, _), who in sharing.items()
        if len(who) >= min_learners
    ]
    return sorted(candidates, key=lambda each: (-each.learners, -each.share, each.item))


def _unexplained(
    course: Course, item: Item, response: str | tuple[str, ...]
) -> tuple[str, str] | None:
    """What alike answers have in common, and this one as text."""
    result = item.grade(response)
    if (
        result.score in (None, 1)
        or signs(course.misconceptions, item, response, right=False).explanations
    ):
        return None
    text = as_written(item.key, response)
    return result.reading or text.casefold(), text
