"""LaTeX as MathML, which browsers draw with no script or font to fetch."""

from functools import lru_cache
from html import escape
from itertools import accumulate

from math_core import LatexError, LatexToMathML

from kenloom.language import Message, tr

# The converter recurses natively, so unbounded nesting would end the process.
MAX_LATEX = 2_000
MAX_BRACES = 40

_CONVERTER = LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)


def maths_html(latex: str, *, display: bool = False) -> str:
    """MathML, or the LaTeX itself, escaped, if it cannot be converted."""
    try:
        return _mathml(latex, display)
    except LatexError:
        return f'<code class="maths-error">{escape(latex)}</code>'


def maths_fault(latex: str) -> str | None:
    """Why this will not render, if it will not."""
    try:
        _mathml(latex, False)
    except LatexError as error:
        cause = error.args[0]
        return cause if isinstance(cause, Message) else str(error).split(": ", 1)[-1]
    return None


@lru_cache(maxsize=8192)
def _mathml(latex: str, display: bool) -> str:
    if len(latex) > MAX_LATEX:
        raise LatexError(tr("It is over {max_latex:,} characters long.", max_latex=MAX_LATEX))
    if max(accumulate(((c == "{") - (c == "}") for c in latex), initial=0)) > MAX_BRACES:
        raise LatexError(tr("Its braces are nested over {max_braces} deep.", max_braces=MAX_BRACES))
    # In LaTeX a bare % starts a comment, which would silently cut "50% of 8" short.
    latex = latex.replace(r"\%", "%").replace("%", r"\%")
    return _CONVERTER.convert_with_local_state(latex, displaystyle=display)
