"""A course's Markdown as safe HTML, or as text for a terminal."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath.index import dollarmath_plugin, math_block_dollar
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from kenloom.course.blocks import STRETCHTEXT, Heading, heading
from kenloom.course.maths import maths_html
from kenloom.course.plain_text import html_to_text
from kenloom.course.safe_html import sanitise
from kenloom.language import current_language

__all__ = ["maths_html", "to_html", "to_text"]

SLOT = "\0"
"""Where a page's block opens or closes. The parser replaces any in an author's text."""

_LONE_TAG = re.compile(r"</?[A-Za-z]\w* ?/?>")
_FENCE = re.compile(r"`{3,}\w*\n")
_TIMES = re.compile(r"(?<=\d)\*\*?(?=[\d(])|(?<=\))\*(?=\d)")
_STARS, _LONGEST_PRODUCT = re.compile(r"\*\*?"), 100
_PRODUCT = re.compile(r"[^*]*?(?:(?<=[\w)])\*\*?(?=[\w(])[^*]+)+", re.ASCII)
_NUMBER_OR_LETTER = re.compile(r"\d|\b[A-Za-z]\b", re.ASCII)


def to_html(markdown: str, *, base: str = "", inline: bool = False) -> str:
    """HTML that cannot run script. `base` goes before the course's pictures and page links.

    With `inline`, there are no paragraphs or other blocks, as suits a choice's label.
    """
    # A message is cached by its translation, and so is the title of a block that has none.
    return _html(str(markdown), base, inline, current_language())


@lru_cache(maxsize=16384)
def _html(markdown: str, base: str, inline: bool, language: str) -> str:
    if _LONE_TAG.fullmatch(markdown):  # It would show nothing, so it is what is asked about.
        markdown = "\\" + markdown
    inline = inline and not _FENCE.match(markdown)  # A program needs its lines.
    render = PARSER.renderInline if inline else PARSER.render
    return sanitise(render(markdown, {"inline": inline}), base)


def to_text(markdown: str) -> str:
    """Plain text, with maths made legible: 3 × 4, 3/4, x²."""
    return html_to_text(to_html(markdown))


def summary(block: Heading) -> str:
    title = block.title or str(STRETCHTEXT.get(block.kind, block.kind))
    return f"<summary>{PARSER.renderInline(title, {'inline': True})}</summary>\n"


def _render_block(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    """With no learner to adapt to, stretchtext is folded and everything else is shown."""
    opens, stack = tokens[index].nesting > 0, env.setdefault("open", [])
    if opens:
        stack.append(heading(tokens[index].info))
    block = stack[-1] if opens else stack.pop()
    if "slots" in env:
        env["slots"].append(block if opens else None)
        return SLOT
    if block.kind in ("when", "otherwise"):
        return ""
    return f'<details class="{escape(block.kind)}">{summary(block)}' if opens else "</details>\n"


def _render_maths(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    display = tokens[index].type != "math_inline" and not env["inline"]
    return maths_html(tokens[index].content.strip(), display=display)


def _highlight(code: str, language: str, _: str) -> str:
    try:
        html = highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
    except ClassNotFound:
        html = escape(code)
    runnable = ' class="language-python"' * (language.lower() in ("python", "py", "python3"))
    return f'<pre class="highlight"><code{runnable}>{html}</code></pre>'


def _times_sign(state: StateInline, silent: bool) -> bool:
    """The stars of 2*3*4 and 2*x*y are no emphasis."""
    if not (found := _STARS.match(state.src, state.pos, state.posMax)):
        return False
    if not (_TIMES.match(state.src, state.pos) or _in_a_product(state.src, state.pos)):
        return False
    state.pending += "" if silent else found[0]
    state.pos = found.end()
    return True


def _in_a_product(text: str, at: int) -> bool:
    """Whether each star of this word is between operands, unlike those of *f*(x) or *n*th."""
    before, after = text[max(0, at - _LONGEST_PRODUCT) : at + 1], text[at : at + _LONGEST_PRODUCT]
    word = before.split()[-1][:-1] + after.split()[0]
    return bool(_PRODUCT.fullmatch(word) and _NUMBER_OR_LETTER.search(word))


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"highlight": _highlight}).enable(["table", "strikethrough"])
    # Pandoc's rule for dollars, under which "$5 and $6" is two prices.
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    parser.use(
        container_plugin, "block", validate=lambda info, _: info.strip(), render=_render_block
    )
    displayed = math_block_dollar(allow_labels=False)

    def one_formula(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        """The plugin alone would take the line `$$a$$ or $$b$$` for a single formula."""
        line = state.src[state.bMarks[start] : state.eMarks[start]]
        return line.count("$$") <= 2 and displayed(state, start, end, silent)

    parser.block.ruler.at("math_block", one_formula)
    parser.inline.ruler.before("emphasis", "times_sign", _times_sign)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(kind, _render_maths)
    return parser


PARSER = _parser()
BLOCK_PARSER = _parser().disable("inline")
"""Quicker, where only the blocks matter."""
