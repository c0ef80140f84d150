"""Plain text as Markdown that shows exactly that text, and the code blocks in Markdown."""

import re
from textwrap import dedent

_MARKUP = re.compile(
    r"[\\`*_\[$~]|<(?=[A-Za-z/!?])|&(?=#?\w+;)|^(?:>|[-+](?=[-\s]|$)|#(?=[#\s]|$)|:(?=::))",
    re.MULTILINE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)", re.MULTILINE)


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def fenced(code: str, language: str) -> str:
    ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{ticks}{language}\n{code.rstrip()}\n{ticks}"


def fences(markdown: str, language: str) -> list[str]:
    """The code of each block in this language."""
    block = rf"^ *(`{{3,}}+|~{{3,}}+) *{language} *\n(.*?)^ *\1"
    return [dedent(code) for _, code in re.findall(block, markdown, re.S | re.M | re.I)]
