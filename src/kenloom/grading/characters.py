"""The many characters that keyboards, phones and word processors give for one."""

import re
import unicodedata

_SAME_AS = {
    "-": "−–—‒‐‑﹣―﹘˗⁃➖⎯─",
    "'": "’‘‛‚′´ʼʻʹˈ",
    '"': "“”„‟″«»",
    "/": "⁄∕",
    "×": "✕✖⨯",
    "+": "➕",
    "÷": "➗",
    "μ": "µ",
    "φ": "ϕ",
    "h": "ℎ",
    ".": "٫",
    ",": "،",
    # MathML's unseen operators, which keep 1 and 1/2 from being read as 11/2.
    " ": "\u2061\u2062\u2063\u2064",
    # These choose between a character's text and emoji forms.
    "": "\ufe0e\ufe0f",
}
_PLAIN = {other: plain for plain, others in _SAME_AS.items() for other in others}
# A raised or lowered sign before an ordinary digit, as some textbooks write ⁻8.
_SMALL_SIGN = re.compile(r"(?<![\w)])[⁻₋¯](?=\s?\.?[0-9])")


def plain_characters(text: str) -> str:
    """One character for each that can be seen, so that messages can count characters as typed."""
    if text.isascii():
        return text
    return _SMALL_SIGN.sub("-", re.sub(r"[^\x00-\x7f]", lambda found: _plain(found[0]), text))


def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Cf":  # Unseen: direction marks, joiners, soft hyphens.
        return ""
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>")):
        return unicodedata.normalize("NFKC", character)
    return character
