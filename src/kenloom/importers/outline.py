"""A source's nested categories or folders, as concepts that are part of one another."""

from unicodedata import normalize

from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.material import Fields

Heading = tuple[str, ...]
"""Names from the outermost whole inwards."""


class Outline:
    def __init__(self, existing: Existing) -> None:
        self.existing = existing
        self.concepts: dict[str, Fields] = {}
        self._ids: dict[Heading, str] = {}
        self._spellings: dict[str, str] = {}

    def concept(self, heading: Heading) -> str:
        """The id for a heading: its own name, unless that is taken within another whole."""
        if heading not in self._ids:
            whole = self.concept(heading[:-1]) if len(heading) > 1 else ""
            name = normalize("NFC", heading[-1])
            name = self._spellings.setdefault(name.casefold(), name)
            concept, fields = self.existing.concept_for(name)
            if whole and self._is_elsewhere(concept, whole):
                concept, fields = self.existing.concept_for(f"{concept} ({whole})")
            self._ids[heading] = concept
            self.concepts.setdefault(concept, fields | ({"part_of": [whole]} if whole else {}))
        return self._ids[heading]

    def _is_elsewhere(self, name: str, whole: str) -> bool:
        if name in self.concepts:
            return self.concepts[name].get("part_of") != [whole]
        known = self.existing.concepts.get(name)
        wholes = listed(known.get("part_of")) if isinstance(known, dict) else []
        return bool(wholes) and whole not in wholes

    def holding(self, used: set[str]) -> dict[str, Fields]:
        """These concepts and their wholes, leaving out headings with nothing under them."""
        needed = set(used)
        for name, fields in reversed(self.concepts.items()):
            if name in needed:
                needed.update(fields.get("part_of", ()))
        return {name: fields for name, fields in self.concepts.items() if name in needed}
