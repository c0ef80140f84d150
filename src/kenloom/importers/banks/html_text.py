"""HTML from a rich-text editor as Markdown that looks the same, less its fonts and colours."""

import html
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from kenloom.grading.markdown import escape
from kenloom.importers.banks.formulas import maths
from kenloom.importers.banks.question import Unsupported
from kenloom.importers.links import Address
from kenloom.language import tr

_BREAK = "\x01"
_ONE_PARAGRAPH = re.compile(r"(?:<p(?: [^<>]*)?>)?([^<&]*)(?:<br ?/?>)?(?:</p>)?")
_BLOCKS = ("p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "center", "hr")
_MATHS_ATTRIBUTES = ("display", "mathvariant", "stretchy", "linethickness", "accent", "notation")
_Tags = set[str]


def from_html(
    text: str, picture: Address, link: Address, keep: Callable[[str], str], *, inline: bool
) -> str:
    """`keep` gives a stand-in for Markdown that is finished."""
    if simple := _ONE_PARAGRAPH.fullmatch(text):  # Most options are, and parsing is slow.
        return escape(" ".join(simple[1].split()))
    soup = BeautifulSoup(f"<div>{text.replace('<![', '&lt;![')}</div>", "html.parser")
    try:
        markdown = _Converter(picture, link, keep, inline).convert_soup(soup).replace("\xa0", " ")
    except ValueError as error:
        raise Unsupported(tr("Its HTML cannot be read: {error}.", error=str(error))) from None
    markdown = re.sub(rf"(?m)(?<![ {_BREAK}])[ {_BREAK}]+$", "", markdown)
    markdown = re.sub(rf"(?m)^( *){_BREAK}[ {_BREAK}]*", r"\1", markdown)
    markdown = re.sub(rf" ?{_BREAK} ?", "<br>", markdown).strip()
    return re.sub(r" ?\n\s*", "<br>", markdown) if inline else re.sub(r"\n{3,}", "\n\n", markdown)


class _Converter(MarkdownConverter):
    def __init__(
        self, picture: Address, link: Address, keep: Callable[[str], str], inline: bool
    ) -> None:
        super().__init__(heading_style="atx", bullets="-")
        self.picture, self.link, self.keep, self.inline = picture, link, keep, inline

    def escape(self, text: str, parent_tags: _Tags) -> str:
        return escape(re.sub(r"[ \n\xa0]+", " ", text))

    def get_conv_fn(self, tag_name: str) -> Any:
        if self.inline and tag_name in _BLOCKS:
            return lambda el, text, parent_tags: f"\n{text.strip()}\n"
        if tag_name in ("table", "thead", "tbody", "tfoot", "tr", "td", "th", "caption"):
            return self._in_table
        if tag_name in ("b", "strong", "i", "em", "u", "sub", "sup", "s", "del", "mark"):
            return self._styled
        if tag_name in ("audio", "video", "iframe", "object", "embed"):
            return self._embedded
        return super().get_conv_fn(tag_name)  # type: ignore[misc]

    def convert_br(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        return "\n" if "pre" in parent_tags else _BREAK + text

    def convert_span(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        # "The underlined word" must still be underlined.
        underlined = "underline" in str(el.get("style")) and "\n" not in text and text.strip()
        return f"<u>{text}</u>" if underlined and "_noformat" not in parent_tags else text

    def convert_pre(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        code = text.strip("\n").rstrip()
        if self.inline:
            return f"<pre>{escape(code).replace(chr(10), '&#10;')}</pre>"
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
        return f"\n\n{fence}\n{code}\n{fence}\n\n" if code else ""

    def convert_img(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        if "equation_image" in el.get_attribute_list("class"):  # Canvas draws LaTeX as a picture.
            latex = el.get("data-equation-content") or el.get("title") or ""
            return self.keep(maths(str(latex), display=False))
        if not el.get("src") or not (address := self.picture(str(el["src"]))):
            return ""
        alt = " ".join(str(el.get("alt") or "").split())
        if re.fullmatch(r"[0-9]+", width := str(el.get("width"))):
            # Kept from being read as a block of HTML, in which Markdown would stop.
            tag = f'<img src="{_quoted(address)}" alt="{html.escape(alt)}" width="{width}">'
            return f"<span>{tag}</span>"
        return f"![{_label(alt)}]({_quoted(address)})"

    def convert_a(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        address = self.link(str(el.get("href") or ""))
        if not address or not text.strip() or "\n" in text or "_noformat" in parent_tags:
            return text
        return f"[{text}]({_quoted(address)})"

    def convert_math(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        if latex := el.find("annotation", encoding="application/x-tex"):
            return self.keep(maths(latex.get_text(), display=el.get("display") == "block"))
        return self.keep(_mathml(el))

    def _embedded(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        """A course page embeds only pictures, so anything else becomes a link."""
        cited = next((str(t["src"]) for t in (el, *el.find_all("source")) if t.get("src")), "")
        if not (cited := cited or str(el.get("data") or "")):
            return text
        if not (address := self.picture(cited)):
            return ""
        mark = "!" if str(el.get("type")).startswith("image/") else ""
        return f"{mark}[{_label(address.rpartition('/')[2] or address)}]({_quoted(address)})"

    def _styled(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        words = text.strip(f" {_BREAK}")
        if not words.strip() or "\n" in words or "_noformat" in parent_tags:
            return text
        mark = {"b": "**", "strong": "**", "i": "*", "em": "*"}.get(el.name)
        # Markdown's marks are safe only next to a letter, and away from other marks.
        crowded = isinstance(el.previous_sibling, Tag) or isinstance(el.next_sibling, Tag)
        plain = mark and words[0].isalnum() and words[-1].isalnum() and not crowded
        styled = f"{mark}{words}{mark}" if plain else f"<{el.name}>{words}</{el.name}>"
        return text.replace(words, styled, 1)

    def _in_table(self, el: Tag, text: str, parent_tags: _Tags) -> str:
        """Kept as HTML: Markdown's tables need a header, and cannot span or hold paragraphs."""
        spans = (f' {n}="{el[n]}"' for n in ("colspan", "rowspan") if str(el.get(n)).isdigit())
        text = text.strip(f" \n{_BREAK}")
        if not self.inline and el.name in ("td", "th", "caption") and re.search(r"[^\w .,]", text):
            text = f"\n\n{text}\n\n"  # Blank lines let Markdown resume.
        markup = f"<{el.name}{''.join(spans)}>{text}</{el.name}>"
        return f"\n\n{markup}\n\n" if el.name == "table" and not self.inline else markup


def _mathml(el: Any) -> str:
    if not isinstance(el, Tag):
        return escape(html.escape(el.get_text().strip(), quote=False)).replace(r"\&", "&")
    parts = [part for child in el.children if (part := _mathml(child))]
    if el.name.startswith("annotation"):
        return ""
    if el.name == "mfenced":  # Browsers have dropped it.
        marks = (str(el.get("open", "(")), str(el.get("separators", ","))[:1], el.get("close", ")"))
        opening, comma, closing = (f"<mo>{escape(str(mark))}</mo>" for mark in marks)
        return f"<mrow>{opening}{comma.join(parts)}{closing}</mrow>"
    name = "mrow" if el.name == "semantics" else el.name
    kept = (f' {n}="{html.escape(str(el[n]))}"' for n in _MATHS_ATTRIBUTES if el.get(n))
    return f"<{name}{''.join(kept)}>{''.join(parts)}</{name}>"


def _label(text: str) -> str:
    return escape(" ".join(text.split())).replace("]", r"\]")


def _quoted(address: str) -> str:
    return quote(address, safe="%/:?#@!&'*+,;=~")
