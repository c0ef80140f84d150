"""A bank's text as Markdown, whether it was HTML, plain text or Markdown, with its maths kept."""

import html
import re
from dataclasses import dataclass, replace

from kenloom.authoring.media import file_name
from kenloom.grading.markdown import escape
from kenloom.importers.banks.formulas import maths
from kenloom.importers.banks.question import BankQuestion, Unsupported
from kenloom.importers.links import relinked
from kenloom.language import tr

MAX_TEXT = 100_000

# Private characters stand in for what conversion must not touch.
_KEPT, _BLANK = 0x100000, 0xF0000
_STAND_INS = re.compile("[\U000f0000-\U000fffff]")
_NUMBER = re.compile("[\\d\ue000-\ue0ff]")  # A digit, or what stands for a varied number.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\U00100000-\U0010ffff]")
_TAG_NAMES = (
    "a|b|i|u|s|p|em|strong|span|div|sub|sup|pre|code|tt|font|ul|ol|li|table|h[1-6]|math|"
    "blockquote|small|big|center|audio|video|iframe"
)
_SURELY_HTML = re.compile(rf"</(?:{_TAG_NAMES})>|<br\s*/?>|<img\s[^<>]*src", re.I)
_TAG = re.compile(rf"</?(?:{_TAG_NAMES}|br)(?:\s[^<>]*)?/?>", re.I)
_ONLY_TAGS = re.compile(r"<(?!img\s)[^<>]+>|<(?!p>|audio|video|iframe|object)(\w+)></\1>")
_ENTITY = re.compile(r"&#?\w+;")
_MATHS = (
    r"\\\((?P<inline>(?:(?!\\\().){1,4000}?)\\\)"
    r"|(?<!\\)\\\[(?P<display>(?:(?!(?<!\\)\\\[).){1,4000}?)\\\]"
    r"|\$\$(?P<double>.{1,4000}?)\$\$"
    r"|(?<![\\\w])\$(?P<single>[^\s$](?:[^$\n]{0,400}[^\s$\\])?)\$(?!\w)"
    r"|(?P<bare>\\begin\{(?P<name>(?:align|equation|gather)\*?)\}.{1,4000}?\\end\{(?P=name)\})"
)
_IN_TEXT = re.compile(_MATHS, re.S)
_IN_HTML = re.compile(rf"<(pre|code)\b.{{0,9999}}?</\1>|<[A-Za-z][^<>]*>|{_MATHS}", re.S)
_IN_MARKDOWN = re.compile(rf"(`+).+?\1|{_MATHS}", re.S)


def blank(position: int) -> str:
    """What a reader puts in a prompt for its blank of this number, from 1."""
    return chr(_BLANK + min(position, 0xFFFD))


@dataclass(frozen=True)
class Text:
    """Converts the texts of one question. `format` is html, markdown, plain or auto."""

    question: BankQuestion
    format: str = "auto"

    def as_(self, format: str) -> "Text":
        return replace(self, format=format)

    def prompt(self, text: str) -> str:
        converted = self._convert(text, inline=False, needed=True)
        return _STAND_INS.sub(lambda found: f"[[{ord(found[0]) - _BLANK}]]", converted)

    def option(self, text: str) -> str:
        """With no paragraphs, since an option is shown within a line."""
        # Tags alone would show nothing, so they are what is asked about.
        converter = self.as_("plain") if _ONLY_TAGS.fullmatch(text.strip()) else self
        converted = converter._convert(text, inline=True, needed=True)
        return r"\<<" if converted == "<<" else converted  # As a name, YAML would merge it.

    def aside(self, text: str) -> str:
        """Feedback, a hint or a solution, without which the question still stands."""
        return self._convert(text, inline=False, needed=False)

    def _convert(self, text: str, *, inline: bool, needed: bool) -> str:
        if not (text := _INVISIBLE.sub("", text).replace("\xa0", " ").strip()):
            return ""
        if len(text) > MAX_TEXT and len(re.sub(r"data:[^\"')\s]+", "", text)) > MAX_TEXT:
            raise Unsupported(
                tr("It has a text of over {max_text:,} characters.", max_text=MAX_TEXT)
            )

        def picture(cited: str) -> str | None:
            if (address := self.question.media.address(cited)) is None:
                name = file_name(cited)[:60]
                if needed:
                    raise Unsupported(
                        tr("Its picture or recording {name!r} is not in the source.", name=name)
                    )
                self.question.notes.append(
                    tr("The picture {name!r} is not in the source.", name=name)
                )
            return address

        is_html = self.format == "html" or (self.format == "auto" and _SURELY_HTML.search(text))
        formulas: list[str] = []

        def keep(markdown: str) -> str:
            formulas.append(markdown)
            return chr(_KEPT + len(formulas) - 1)

        def formula(found: re.Match[str]) -> str:
            if not (kind := found.lastgroup):
                return found[0]
            latex = _TAG.sub(" ", found[kind]) if is_html else found[kind]
            latex = _unescaped(latex) if self.format in ("html", "auto") else latex
            return keep(maths(latex, display=kind not in ("inline", "single") and not inline))

        if self.format == "markdown":
            text = relinked(_IN_MARKDOWN.sub(formula, text), picture, self.question.media.address)
        elif is_html:
            # Imported here so that a bank of plain text does not wait for an HTML parser.
            from kenloom.importers.banks.html_text import from_html

            text = _IN_HTML.sub(formula, text)
            if self.format == "auto":
                text = re.sub(r"(?<!>)\n(?!\s*<)", "<br>", text)
            text = from_html(text, picture, self.question.media.address, keep, inline=inline)
        else:
            text = _IN_TEXT.sub(formula, text)
            text = _lines(_unescaped(text) if self.format == "auto" else text, inline)
        return _restored(text, formulas).strip()


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda found: _INVISIBLE.sub("", html.unescape(found[0])), text)


def _lines(text: str, inline: bool) -> str:
    paragraphs = (
        [re.sub(r"^=(?==*$)", r"\\=", escape(line.strip())) for line in paragraph.split("\n")]
        for paragraph in re.split(r"\n\s*\n", text)
    )
    line_break, gap = ("<br>", "<br>") if inline else ("<br>\n", "\n\n")
    return gap.join(map(line_break.join, paragraphs))


def _restored(text: str, formulas: list[str]) -> str:
    def restore(found: re.Match[str]) -> str:
        if (at := ord(found[0]) - _KEPT) >= len(formulas):
            return ""
        # Beside a digit or another dollar sign, a dollar sign does not mark maths.
        before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        lead = " " if _NUMBER.match(before) or before in ("$", "\\") or before >= chr(_KEPT) else ""
        return lead + formulas[at] + (" " if _NUMBER.match(after) else "")

    restored = re.sub("[\U00100000-\U0010ffff]", restore, text)
    return restored.replace("$$<br>", "$$ ")  # A displayed formula ends its line already.
