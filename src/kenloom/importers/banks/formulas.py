"""A bank's LaTeX as a course's Markdown writes it."""

import re


def maths(latex: str, *, display: bool) -> str:
    latex = re.sub(r"(?<!\\)(?:\\ ?)+$(?<!\\\\)", "", " ".join(latex.split())).strip()
    # A formula's own dollars would end it early.
    latex = re.sub(r"(?<!\\)\$", "", latex)
    mark = "$$" if display else "$"
    return f"{mark}{latex}{mark}" if latex else ""
