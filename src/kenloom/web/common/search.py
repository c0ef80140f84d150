"""Finding concepts by their words."""

import unicodedata

from kenloom.course import Course
from kenloom.models.layout import once_each


def search_concepts(course: Course, query: str) -> list[str]:
    """Concepts with every word in their title or id, whatever the case or accents; best first."""
    wanted = _plain(query.strip())
    words, texts = wanted.split(), _texts(course)
    hits = [concept for concept, text in texts.items() if all(word in text for word in words)]
    return sorted(hits, key=lambda concept: not texts[concept].startswith(wanted))


@once_each
def _texts(course: Course) -> dict[str, str]:
    return {c: _plain(f"{course.concepts[c].title} {c}") for c in course.graph.order}


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
