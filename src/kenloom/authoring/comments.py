"""Comment lines and blank lines, taken out of YAML before an edit and put back after it.

ruamel hangs such a line on the value above it, and loses it when that value is replaced.
"""

import re
from collections import defaultdict
from difflib import SequenceMatcher

import yaml

_SCANNER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_GAP = re.compile(r"[ \t]*(#|$)")

Gaps = dict[int, list[str]]
"""The lines that were taken out, by the number of the line that they came before."""


def take_out(text: str) -> tuple[str, Gaps]:
    kept: list[str] = []
    gaps: Gaps = defaultdict(list)
    within = _within_values(text)
    for number, line in enumerate(text.splitlines(keepends=True)):
        is_gap = number not in within and _GAP.match(line)
        (gaps[len(kept)] if is_gap else kept).append(line)
    return "".join(kept), gaps


def put_back(gaps: Gaps, before: str, after: str) -> str:
    """Each gap goes above the same line as before, or where that line was."""
    old, new = before.splitlines(), after.splitlines(keepends=True)
    places = {len(old): len(new)}
    matcher = SequenceMatcher(None, [s.strip() for s in old], [s.strip() for s in new])
    for _, start, stop, new_start, new_stop in matcher.get_opcodes():
        places |= {at: min(new_start + at - start, new_stop) for at in range(start, stop)}
    within = _within_values(after)
    moved: Gaps = defaultdict(list)
    for at, lines in gaps.items():
        place = places[at]
        while place in within:
            place += 1
        # The blank line above a removed entry and the one below it become one.
        moved[place] += lines[1:] if moved[place][-1:] == ["\n"] == lines[:1] else lines
    woven = []
    for number, line in enumerate([*new, ""]):
        gap = moved[number]
        if number - 1 in within:  # Indented any further, a comment would join the text above it.
            margin = " " * _indent(line)
            gap = [margin + g.lstrip(" ") if _indent(g) > len(margin) else g for g in gap]
        woven += [*gap, line]
    return "".join(woven)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _within_values(text: str) -> set[int]:
    """The lines that carry on a value from the line above."""
    lines, within = text.splitlines(), set[int]()
    for token in yaml.scan(text, _SCANNER):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            first, last = token.start_mark.line, token.end_mark.line
            if token.style in ("|", ">"):
                last -= 1
                while last > first and not (lines[last].strip() or token.value.endswith("\n\n")):
                    last -= 1
            within.update(range(first + 1, last + 1))
    return within
