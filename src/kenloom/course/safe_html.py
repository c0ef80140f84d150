"""The HTML that a course may hold, and where its addresses lead."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from html.parser import HTMLParser
from urllib.parse import unquote

import nh3

from kenloom.language import tr

_MATHS_TAGS = {
    *("math", "menclose", "merror", "mfrac", "mi", "mmultiscripts", "mn", "mo", "mover"),
    *("mpadded", "mphantom", "mprescripts", "mroot", "mrow", "ms", "mspace", "msqrt", "mstyle"),
    *("msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover"),
}
_MATHS_ATTRIBUTES = {
    *("accent", "accentunder", "class", "columnspan", "depth", "display", "displaystyle", "form"),
    *("height", "largeop", "linethickness", "lspace", "mathvariant", "maxsize", "minsize"),
    *("movablelimits", "notation", "rspace", "scriptlevel", "stretchy", "style", "symmetric"),
    *("voffset", "width"),
}
_STYLES = {
    *("border-bottom", "border-left", "border-right", "border-top", "color", "font-size"),
    *("font-style", "font-weight", "justify-items", "margin-left", "math-depth", "math-style"),
    *("padding-bottom", "padding-left", "padding-right", "padding-top", "text-align", "width"),
}
_TAGS = nh3.ALLOWED_TAGS | _MATHS_TAGS | {"tfoot"}
_ATTRIBUTES = {
    **nh3.ALLOWED_ATTRIBUTES,
    **dict.fromkeys(_MATHS_TAGS, _MATHS_ATTRIBUTES),
    **{tag: {"class"} for tag in ("code", "pre", "span")},
    **{tag: {"align", "colspan", "rowspan", "scope", "style"} for tag in ("td", "th")},
    "details": {"class", "id", "open"},
    "*": {"lang", "title", "dir"},
}
_SCHEMES = {"http", "https", "mailto", "tel"}
_SCHEME = re.compile(r"\s*([A-Za-z][A-Za-z0-9+.-]*):")
_FRAGMENT = re.compile(r"fragment-\d+")
_MEDIA = re.compile(r"(?:\.\.?/)?(media/[^#?]+)(.*)", re.S)
_PAGE = re.compile(r"(?:\.\.?/)?(?:pages/)?([^/:#?]+)\.(?:md|markdown)(#.*)?", re.S | re.I)


def sanitise(html: str, base: str) -> str:
    """Strip whatever could run script, and put `base` before the course's own addresses."""
    return _cleaner(base).clean(html)


def linked_page(address: str) -> str | None:
    return unquote(found[1]) if (found := _PAGE.fullmatch(address)) else None


def linked_media(address: str) -> str | None:
    """The file's path within the course folder."""
    return unquote(found[1]) if (found := _MEDIA.fullmatch(address)) else None


def is_relative(address: str) -> bool:
    return not (_SCHEME.match(address) or address.startswith(("/", "#")))


def is_allowed(address: str) -> bool:
    return not (scheme := _SCHEME.match(address)) or scheme[1].lower() in _SCHEMES


def stripped(tag: str, attributes: dict[str, str]) -> Iterator[str]:
    """What sanitising takes from this tag, in words."""
    if tag not in _TAGS:
        yield tr("The HTML tag <{tag}> is stripped.", tag=tag)
        return
    for name in attributes:
        if name not in _ATTRIBUTES.get(tag, ()) and name not in _ATTRIBUTES["*"]:
            yield tr("The attribute `{name}` of <{tag}> is stripped.", name=name, tag=tag)


class Tags(HTMLParser):
    """Each opening tag of some HTML, with its attributes and its line from 0."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.found: list[tuple[str, dict[str, str], int]] = []
        self.feed(html.replace("<![", "<!--["))  # The parser raises on unknown marked sections.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found.append((tag, {name: value or "" for name, value in attrs}, self.getpos()[0] - 1))


@lru_cache(maxsize=256)
def _cleaner(base: str) -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=_TAGS,
        attributes=_ATTRIBUTES,
        attribute_filter=partial(_rebase, base),
        filter_style_properties=_STYLES,
        url_schemes=_SCHEMES,
    )


def _rebase(base: str, tag: str, attribute: str, value: str) -> str | None:
    if attribute == "id":  # Any other could stand in for one of the site's own.
        return value if _FRAGMENT.fullmatch(value) else None
    if attribute in ("href", "src"):
        if media := _MEDIA.fullmatch(value):
            return f"{base}{media[1]}{media[2]}"
        if page := _PAGE.fullmatch(value):
            return f"{base}pages/{page[1]}{page[2] or ''}"
    return value
