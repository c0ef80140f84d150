"""What a teacher has said to suggestions. A rejection is kept with the course, for good."""

from collections.abc import Iterable
from pathlib import Path

from kenloom.authoring.drafts import locked, without_path
from kenloom.course import Course
from kenloom.files import read_document, write_document

REJECTED_FILE, _KIND, _FORMAT = ".rejected.json", "list of rejected suggestions", 1

Proposal = tuple[str, ...]
"""`item` or `page`, its id and a concept; or `requires`, a concept and its prerequisite."""


def rejections(folder: Path) -> set[Proposal]:
    if not (folder / REJECTED_FILE).exists():
        return set()
    with without_path(folder):
        return set(map(tuple, read_document(folder / REJECTED_FILE, _KIND, _FORMAT)["rejected"]))


def reject(folder: Path, proposals: Iterable[Proposal]) -> None:
    with locked(folder), without_path(folder):
        rejected = sorted(rejections(folder).union(proposals))
        write_document(folder / REJECTED_FILE, _KIND, _FORMAT, {"rejected": rejected})


def is_news(course: Course, concept: str, prerequisite: str) -> bool:
    """Whether the course puts the two in no order yet, so the link adds one and no cycle."""
    graph = course.graph
    return prerequisite not in graph.leading_to([concept]) and set(
        graph.within([concept])
    ).isdisjoint(graph.leading_to([prerequisite]))
