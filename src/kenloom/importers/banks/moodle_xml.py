"""Moodle's XML export."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import sha256
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media, decoded
from kenloom.importers.banks import keys, moodle
from kenloom.importers.banks.calculated import Wildcards, rounding
from kenloom.importers.banks.cloze import read_cloze
from kenloom.importers.banks.keys import Answer
from kenloom.importers.banks.question import (
    ESSAY,
    NO_KEY,
    NO_QUESTION,
    ON_A_PICTURE,
    BankQuestion,
    Unsupported,
)
from kenloom.importers.banks.text import Text, blank
from kenloom.importers.banks.xml_files import text_at
from kenloom.importers.outline import Heading
from kenloom.language import tr

_FORMATS = {"html": "html", "markdown": "markdown", "plain_text": "plain"}
_REASONS = {
    "essay": ESSAY,
    "description": NO_QUESTION,
    "ddmarker": ON_A_PICTURE,
    "ddimageortext": ON_A_PICTURE,
    "random": tr("It only draws one of the bank's other questions."),
    "randomsamatch": tr("It only draws on the bank's short-answer questions."),
    "stack": tr("A STACK question needs the Maxima algebra system."),
    "coderunner": tr("It is marked by running the learner's code."),
}
_OUTCOMES = {"right": "correct", "partly": "partiallycorrect", "wrong": "incorrect"}
# Moodle fills these in unasked, and Kenloom says as much itself.
_STOCK = re.compile(
    r"(Your answer is|Die Antwort ist|Votre réponse est|Respuesta) "
    r"(partially |teilweise |partiellement |parcialmente )?((in)?correct[ea]?|richtig|falsch)\.?"
)


def read_moodle_xml(quiz: Element) -> Iterator[BankQuestion]:
    heading: Heading = ()
    position = 0
    for element in quiz.iterfind("question"):
        if element.get("type") == "category":
            heading = moodle.category(text_at(element, "category/text"))
            continue
        position += 1
        name = " ".join(html.unescape(text_at(element, "name/text")).split())
        yield BankQuestion(
            tr("question {number}", number=position),
            Media({}),
            name=name,
            id=text_at(element, "idnumber"),
            category=_category(heading, name),
            tags=[text_at(tag, "text") for tag in element.iterfind("tags/tag")],
        ).fill(partial(_item, element))


def _category(heading: Heading, name: str) -> Heading:
    """R/exams files every quiz as moodlequiz/Exercise 1, and keeps the real name elsewhere."""
    exercise = re.fullmatch(r"(?:R\d+ )?Q\d+ : (.+)", name)
    if not exercise or not heading or not re.fullmatch(r"Exercise \d+", heading[-1]):
        return heading
    return (*(whole for whole in heading[:-1] if whole != "moodlequiz"), exercise[1])


def _item(element: Element, question: BankQuestion) -> Fields:
    kind = element.get("type", "")
    if kind not in _READERS:
        raise Unsupported(
            _REASONS.get(kind, tr("Moodle's {kind!r} type cannot be marked here.", kind=kind))
        )
    source = _Source(element, question)
    item = _READERS[kind](source)
    if "prompt" not in item:
        item = {"prompt": source.prompt()} | item
    said = {when: source.aside(element.find(f"{name}feedback")) for when, name in _OUTCOMES.items()}
    own = {when: say for when, say in said.items() if not _STOCK.fullmatch(say)}
    item = keys.with_outcomes(item, **own) | {
        "hints": list(filter(None, map(source.aside, element.iterfind("hint")))),
        "solution": source.aside(element.find("generalfeedback")),
    }
    return source.wildcards.varied(item) if source.wildcards else item


class _Source:
    def __init__(self, element: Element, question: BankQuestion) -> None:
        self.element, self.question = element, question
        calculated = element.get("type", "").startswith("calculated")
        self.wildcards = Wildcards(element) if calculated else None

    def text(self, holder: Element | None, default: str = "html") -> tuple[str, Text]:
        """An element's text, and how to convert it. Its files are its own, whatever their names."""
        if holder is None:
            return "", Text(self.question)
        self.question.media.files = {
            PurePosixPath(f"{f.get('path', '')}{f.get('name')}".lstrip("/")): decoded(f.text or "")
            for f in holder.iterfind("file")
        }
        written = holder.get("format")
        text = Text(self.question, _FORMATS.get(written, "auto") if written else default)
        source = text_at(holder, "text")
        return self.wildcards.marked(source, rounding(holder)) if self.wildcards else source, text

    def prompt(self) -> str:
        source, text = self.text(self.element.find("questiontext"))
        prompt = text.prompt(source)
        if picture := text_at(self.element, "image_base64"):  # As Moodle 1.9 attached one.
            prompt += "\n\n" + text.as_("html").prompt(f'<img src="data:;base64,{picture}">')
        return prompt

    def option(self, holder: Element | None) -> str:
        source, text = self.text(holder, "auto")
        return text.option(source)

    def aside(self, holder: Element | None) -> str:
        source, text = self.text(holder)
        return text.aside(source)

    def flag(self, name: str, default: str) -> bool:
        return text_at(self.element, name, default).lower() in ("1", "true")

    def as_shown(self, options: Iterable[Answer]) -> list[Answer]:
        """Authors who count on shuffling put the right option first."""
        if not self.flag("shuffleanswers", "0"):
            return list(options)
        return sorted(options, key=lambda option: sha256(option.text.encode()).digest())

    def answers(self) -> Iterator[tuple[Element, Answer]]:
        for answer in self.element.iterfind("answer"):
            credit = float(keys.number(answer.get("fraction") or "0")) / 100
            said = self.aside(answer.find("feedback"))
            yield answer, Answer(text_at(answer, "text"), credit, said)


def _choice(source: _Source) -> Fields:
    options = [answer._replace(text=source.option(holder)) for holder, answer in source.answers()]
    options = source.as_shown(options)
    if source.element.get("type") == "multichoiceset":
        return keys.choice_key(options, several=True, strict=True)
    return keys.choice_key(options, several=not source.flag("single", "true"))


def _true_false(source: _Source) -> Fields:
    answers = [answer for _, answer in source.answers()]
    if len(right := [answer for answer in answers if answer.credit >= 1]) != 1:
        raise Unsupported(NO_KEY)
    # Old exports name the two in their own language, with true first.
    word = right[0].text.lower()
    truth = word == "true" if word in ("true", "false") else right[0] is answers[0]
    wrong = next((answer.feedback for answer in answers if answer.credit < 1), "")
    return keys.true_false_key(truth, right[0].feedback, wrong)


def _short_answer(source: _Source) -> Fields:
    answers = [answer for _, answer in source.answers()]
    return keys.text_key(answers, cased=source.flag("usecase", "0"), stars=True)


def _numerical(source: _Source) -> Fields:
    answers = []
    for holder, answer in source.answers():
        answer = answer._replace(tolerance=keys.number(text_at(holder, "tolerance", "0")))
        if source.wildcards and answer.text != keys.ANYTHING:
            answer = source.wildcards.worked_out(answer, text_at(holder, "tolerancetype", "1"))
        answers.append(answer)
    prompt = source.prompt()
    if unit := text_at(source.element, "units/unit/unit_name"):
        prompt += f"\n\n({Text(source.question, 'plain').option(unit)})"
        source.question.notes.append(tr("The prompt names the unit, and only the number is typed."))
    return {"prompt": prompt} | keys.number_key(answers, varied=bool(source.wildcards))


def _matching(source: _Source) -> Fields:
    pairs = source.element.iterfind("subquestion")
    return keys.matching_key((source.option(p), source.option(p.find("answer"))) for p in pairs)


def _cloze(source: _Source) -> Fields:
    return read_cloze(*source.text(source.element.find("questiontext")))


def _missing_words(source: _Source) -> Fields:
    """`[[2]]` is a gap whose answer is the second choice, offered with the rest of its group."""
    holders = [e for e in source.element if e.tag in ("selectoption", "dragbox")]
    choices = [(source.option(holder), text_at(holder, "group", "1")) for holder in holders]
    blanks: Fields = {}

    def gap(found: re.Match[str]) -> str:
        if not 1 <= int(found[1]) <= len(choices):
            raise Unsupported(tr("The gap {found} has no choice of that number.", found=found[0]))
        right, group = choices[int(found[1]) - 1]
        offered = (Answer(word, word == right) for word, among in choices if among == group)
        blanks[str(len(blanks) + 1)] = keys.choice_key(source.as_shown(offered))
        return blank(len(blanks))

    written, text = source.text(source.element.find("questiontext"))
    return {"prompt": text.prompt(re.sub(r"\[\[([0-9]{1,4})\]\]", gap, written)), "blanks": blanks}


def _ordering(source: _Source) -> Fields:
    ranked = sorted(source.answers(), key=lambda entry: entry[1].credit)
    entries = [source.option(holder) for holder, _ in ranked]
    strict = text_at(source.element, "gradingtype") == "ALL_OR_NOTHING"
    return moodle.ordering(entries, strict, source.question)


_READERS: dict[str, Callable[[_Source], Fields]] = {
    **dict.fromkeys(("multichoice", "multichoiceset", "calculatedmulti"), _choice),
    **dict.fromkeys(("numerical", "calculated", "calculatedsimple"), _numerical),
    **dict.fromkeys(("matching", "match", "ddmatch"), _matching),
    **dict.fromkeys(("cloze", "multianswer"), _cloze),
    **dict.fromkeys(("gapselect", "ddwtos"), _missing_words),
    "truefalse": _true_false,
    "shortanswer": _short_answer,
    "ordering": _ordering,
}
