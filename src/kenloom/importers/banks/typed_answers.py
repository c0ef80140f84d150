"""The key for an answer that a teacher wrote with no word of its kind: 12, 4x+12, x=5 or Paris."""

import re
from collections.abc import Sequence

from kenloom.authoring.existing import unlisted
from kenloom.authoring.material import Fields
from kenloom.grading import BadKey, read_key
from kenloom.importers.banks.question import Unsupported
from kenloom.language import tr

_ENGLISH = ("true", "false", "yes", "no")
_TRUTHS = [
    pair.split("/")
    for pair in ("verdadero/falso", "verdadeiro/falso", "vero/falso", "vrai/faux", "wahr/falsch")
]
_NUMBER = re.compile(r"[-+−]?(\d+([.,]\d+)*|\.\d+)([eE][-+]?\d+|%|( \d+)?/\d+)?")
_PRICE = re.compile(r"(-?)(?:[$€£¥₹] ?(\d+(?:\.\d\d)?)|(\d+(?:\.\d\d)?) ?[$€£])")
_FUNCTIONS = re.compile(r"\\[a-zA-Z]+|(?:sqrt|sin|cos|tan|log|ln|exp)(?=\()|\bpi\b")
_ALGEBRA = re.compile(r"[a-z\d\s.,+\-−*×·/^²³√π(){}=<>≤≥]+")
# Lower-case letters that touch a digit or a sign, as in 2xy or x + 1, but not 3rd or 1990s.
_UNKNOWNS = re.compile(
    r"(?<=\d)(?!(?:st|nd|rd|th|(?<=\d0)s)\b)[a-z]{1,3}\b"
    r"|\b[a-z](?= ?[+=^²³<>]| - |-\d)|(?<=[+=(])[a-z]\b|(?<=[+=] )[a-z]\b"
)
_FACTORED = re.compile(r"[-−\w^ ]*(?:\([^()]+\)(?:\^\d|[²³])? ?)+")


def typed_key(answers: Sequence[str], prompt: str, kind: str = "", tolerance: str = "") -> Fields:
    """`kind` is the field of the key, where the teacher has said."""
    if not kind and len(answers) == 1 and (truth := _truth_key(answers[0].lower())):
        return truth
    dollars = kind != "text" and all(re.fullmatch(r"\$[^$]+\$", answer) for answer in answers)
    answers = [answer[1:-1] if dollars else answer for answer in answers]
    if kind != "text":
        prices = ((_PRICE.fullmatch(answer), answer) for answer in answers)
        answers = [price.expand(r"\1\2\3") if price else answer for price, answer in prices]
    if not kind and all(map(_NUMBER.fullmatch, answers)):
        kind = "number"
    if not kind and (dollars or all(_is_algebra(answer, prompt) for answer in answers)):
        key = _algebra_key(answers, prompt)
        if dollars or _is_sound(key):
            return key | ({"tolerance": _with_point(tolerance)} if tolerance else {})
    if (kind := kind or "text") == "number":
        answers = list(map(_with_point, answers))
    within = {"tolerance": _with_point(tolerance)} if tolerance and kind != "text" else {}
    return {kind: unlisted(list(answers))} | within


def _truth_key(word: str) -> Fields:
    if word in _ENGLISH:
        return {"answer": word}
    # "Falso" alone does not say what its language calls true.
    pairs = [pair for pair in _TRUTHS if word in pair]
    options = [name.capitalize() for name in pairs[0]] if len(pairs) == 1 else []
    return {"choices": options, "answer": word.capitalize()} if options else {}


def _is_algebra(answer: str, prompt: str) -> bool:
    """Not H2O, 3rd, 10 km or x-ray: its letters are the prompt's unknowns, or stand in a sum."""
    bare = _FUNCTIONS.sub(" ", answer).replace(" or ", ",")
    letters = set(re.findall("[a-z]", bare))
    if not _ALGEBRA.fullmatch(bare) or not letters or not re.search(r"[\d+=^²³]", bare):
        return False
    formulas = _FUNCTIONS.sub(" ", " ".join(re.findall(r"\$([^$]+)\$", prompt)))
    if letters <= {*formulas, *"".join(_UNKNOWNS.findall(prompt))}:
        return not re.search(r"[a-z]{4}|\d [a-z]{2}", bare)
    return not re.search("[a-z]{2}", bare) and bool(re.search(r"[+=^<>]|[a-z] ?[-−] ?\d", bare))


def _algebra_key(answers: Sequence[str], prompt: str) -> Fields:
    """The answer's own form is asked for, or else the question would pass as its answer."""
    first = answers[0]
    if re.search(r"[=<>≤≥]|\\[lg]eq?\b", first):
        kind, form = "equation", "solved" if re.match(r" ?[a-z] ?[=<>≤≥\\]", first) else ""
    elif not re.search("[a-zA-Z]", _FUNCTIONS.sub("", first)):
        kind, form = "expression", ""
    else:
        kind, form = "expression", "factored" if _FACTORED.fullmatch(first) else "simplified"
    key: Fields = {kind: unlisted(list(answers))}
    has_maths = "$" in prompt or _UNKNOWNS.search(prompt)
    return key | {"form": form} if form and has_maths and _is_sound(key | {"form": form}) else key


def _is_sound(fields: Fields) -> bool:
    try:
        return (key := read_key(fields)) is not None and key.grade(key.answer).score == 1
    except BadKey:
        return False


def _with_point(cell: str) -> str:
    if re.fullmatch(r"[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", cell):
        raise Unsupported(
            tr("The comma in {cell!r} could mean two things. Write 1500 or 1.5.", cell=cell)
        )
    return re.sub(r"^([-+−]?\d+),(\d+%?)$", r"\1.\2", cell)
