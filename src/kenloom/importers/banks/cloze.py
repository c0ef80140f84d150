"""Moodle's embedded answers, such as `{2:NUMERICAL:=7:0.5#Yes}`, as an item's blanks."""

import html
import re

from kenloom.authoring.material import Fields
from kenloom.importers.banks.keys import Answer, choice_key, number_key, text_key
from kenloom.importers.banks.moodle import numeric, weighted
from kenloom.importers.banks.question import Unsupported
from kenloom.importers.banks.text import Text, blank
from kenloom.language import tr

OPENING = re.compile(r"\{(\d{0,6}):([A-Z][A-Z_]+):")
_BLANK = re.compile(OPENING.pattern + r"((?:\\.|[^\\}])*+)\}", re.S)
_CHOICE = re.compile(r"MULTICHOICE(_[VH]?S?)?|MC[VH]?S?")
_UNCASED, _CASED = ("SHORTANSWER", "SA", "MW"), ("SHORTANSWER_C", "SAC", "MWC")


def read_cloze(source: str, text: Text) -> Fields:
    blanks: Fields = {}
    prompt, end = "", 0
    while opening := OPENING.search(source, end):
        if not (found := _BLANK.match(source, opening.start())):
            raise Unsupported(tr("Blank {number} has no closing brace.", number=len(blanks) + 1))
        try:
            key = _key(found[2], found[3], text)
        except Unsupported as reason:
            raise Unsupported(
                tr("In blank {number}: {reason}", number=len(blanks) + 1, reason=reason.message)
            ) from None
        weight = int(found[1] or 1) or 1
        blanks[str(len(blanks) + 1)] = key | ({"weight": str(weight)} if weight > 1 else {})
        prompt, end = prompt + source[end : found.start()] + blank(len(blanks)), found.end()
    if not blanks:
        raise Unsupported(tr("It is a cloze question with no blanks."))
    return {"prompt": text.prompt(prompt + source[end:]), "blanks": blanks}


def _key(kind: str, body: str, text: Text) -> Fields:
    answers = [_answer(part, text) for part in re.split(r"(?<!\\)~", body) if part.strip()]
    if _CHOICE.fullmatch(kind):
        return choice_key(a._replace(text=text.as_("auto").option(a.text)) for a in answers)
    answers = [answer._replace(text=html.unescape(answer.text).strip()) for answer in answers]
    if kind in ("NUMERICAL", "NM"):
        return number_key([numeric(*answer[:3]) for answer in answers])
    if kind in _UNCASED + _CASED:
        return text_key(answers, cased=kind in _CASED, stars=True)
    if kind.startswith(("MULTIRESPONSE", "MR")):
        raise Unsupported(tr("It takes several ticks, and a blank takes one answer."))
    raise Unsupported(tr("{kind} is not a kind of blank that can be marked here.", kind=kind))


def _answer(part: str, text: Text) -> Answer:
    part = part.strip()
    credit, rest = (1.0, part[1:]) if part.startswith("=") else weighted(part, 0)
    # The # of an entity such as &#39; starts no feedback.
    pieces = re.split(r"(?<![\\&])(?<!&amp;)#", rest, maxsplit=1)
    answer, feedback = (re.sub(r'\\([}#~/"])', r"\1", piece) for piece in [*pieces, ""][:2])
    answer = re.sub(r"&amp;(?=#\d+;)", "&", answer)  # An editor has escaped it a second time.
    return Answer(answer, credit, text.aside(feedback))
