"""Headings are compared in one spelling, whatever the table."""

import re
from collections.abc import Sequence
from unicodedata import normalize


def fold(heading: str) -> str:
    """Without letter case, spaces and punctuation: `Skill ID` and `skill_id` are `skillid`."""
    return re.sub(r"[\W_]+", "", normalize("NFKC", heading).casefold())


def find(header: Sequence[str], names: str) -> list[int]:
    """The places of the columns with any of these comma-separated names, best first."""
    folded = list(map(fold, header))
    wanted = dict.fromkeys(map(fold, names.split(",")))
    return [place for name in wanted for place, found in enumerate(folded) if found == name]
