"""Names from a source, made fit for ids and files, and put in the order that people expect."""

import re
from unicodedata import normalize

_MAX_SLUG = 80


def slug(name: str, *, keep_case: bool = False) -> str:
    words = re.findall(r"[^\W_]+", normalize("NFC", name if keep_case else name.lower()))
    return "-".join(words)[:_MAX_SLUG] or "untitled"


def source_name(file_name: str) -> str:
    """Without its endings, or what a browser adds to a second download."""
    name = re.sub(r"(\.(?:[A-Za-z]{2,8}))+$", "", file_name)
    return " ".join(re.sub(r" ?\(\d+\)$", "", name).split()) or "untitled"


def natural_order(name: object) -> list[str]:
    """A sort key that puts problem2 before problem10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", str(name))]
