"""Numbered questions and Aiken, from text or from Word. One with no answer becomes a draft."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from pathlib import PurePosixPath

from kenloom.authoring.existing import unlisted
from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media
from kenloom.errors import KenloomError
from kenloom.importers.banks.bank import MAX_QUESTIONS
from kenloom.importers.banks.numbering import Entry, Line, Numbering, parts_of, places_named
from kenloom.importers.banks.question import DRAFT, BankQuestion, Unsupported
from kenloom.importers.banks.text import Text
from kenloom.importers.banks.typed_answers import typed_key
from kenloom.importers.queries import Query, Replies, Unclear, reply_to
from kenloom.importers.source import Source
from kenloom.language import sentences, tr, tr_plural

MOST_REPEATED = 20_000_000  # characters

_EMPHASISED = re.compile(r"<(strong|u|mark)>((?:(?!</\1>).)*)</\1>")
_NO_TOPIC = re.compile(
    r"^(?:section|part|exercise|task|question)s?(?: (?:\d+|[a-z]|[ivx]+)\b|$)[-–.:) ]*", re.I
)
_EMPHASIS = Query(
    "emphasis",
    tr("Do the bold, underlined or highlighted options mark the right answers?"),
    {"right": tr("Yes, they are the right answers"), "nothing": tr("No, I will give the answers")},
    suggested="right",
)


def read_text_worksheet(source: Source, file: PurePosixPath) -> list[BankQuestion]:
    return questions_in(text_lines(source.text(file)), "plain", partial(Media, {}), {})


def text_lines(text: str) -> Iterator[Line]:
    for number, line in enumerate(text.replace("\xa0", " ").split("\n"), 1):
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        yield Line(line.strip(), tr("line {line}", line=number), indent)


def questions_in(
    lines: Iterable[Line], form: str, media: Callable[[], Media], replies: Replies
) -> list[BankQuestion]:
    """`form` says what the lines are: plain or html."""
    sheet = Numbering(lines)
    if len(sheet.entries) > MAX_QUESTIONS:
        raise KenloomError(
            tr(
                "This holds more than the limit of {max_questions:,} questions.",
                max_questions=MAX_QUESTIONS,
            )
        )
    repeated = accumulate(len(text) for entry in sheet.entries for text in entry.instruction)
    if any(total > MOST_REPEATED for total in repeated):
        raise KenloomError(
            tr(
                "The instructions, repeated for each question, pass the limit of "
                "{most_repeated:,} characters. Shorten them, or split the worksheet.",
                most_repeated=MOST_REPEATED,
            )
        )
    if form == "html":
        _read_emphasis(sheet.entries, replies)
    topics = {e.heading: _NO_TOPIC.sub("", _plain(e.heading)) for e in sheet.entries}
    questions = [
        BankQuestion(
            entry.place or tr("question {number}", number=entry.number or at),
            media(),
            # A lone heading is the worksheet's title.
            category=(topic,) if len(topics) > 1 and (topic := topics[entry.heading]) else (),
        ).fill(partial(_item, part, form))
        for at, entry in enumerate(sheet.entries, 1)
        for part in _parts(entry)
    ]
    if questions and (unused := [text for line in sheet.unused if (text := _plain(line))]):
        quoted = ", ".join(f"“{text[:40]}”" for text in unused[:5])
        if more := len(unused[5:]):
            quoted = tr_plural(
                "{lines} and {count:,} more line",
                "{lines} and {count:,} more lines",
                more,
                lines=quoted,
            )
        questions[0].notes.append(
            tr("Text outside the questions is left out: {quoted}.", quoted=quoted)
        )
    return questions


def _read_emphasis(entries: list[Entry], replies: Replies) -> None:
    """An option that stands out would give the answer away, or seem to."""
    unanswered = [e for e in entries if e.options and not e.answer and not e.ticked]
    marked = []
    for entry in entries:
        found = list(map(_EMPHASISED.fullmatch, entry.options))
        entry.options = [f[2] if f else o for f, o in zip(found, entry.options, strict=True)]
        if any(found) and not all(found) and not entry.answer and not entry.ticked:
            marked.append((entry, [at for at, each in enumerate(found) if each]))
    reply = reply_to(_EMPHASIS, replies)
    if not reply and len(marked) > max(1, len(unanswered) / 2):
        rows = [[_plain(" ".join(e.prompt)), _plain(e.options[at[0]])] for e, at in marked]
        problem = tr("The worksheet gives no answers, but some options stand out.")
        raise Unclear(problem, [_EMPHASIS], [[tr("question"), tr("stands out")], *rows])
    for entry, places in marked if reply == "right" else ():
        entry.ticked = places


def _parts(entry: Entry) -> list[Entry]:
    """Letters mark parts and not options where each has its own answer."""
    answers = parts_of(entry.answer)
    if not answers or len(answers) != len(entry.options):
        return [entry]
    return [
        replace(entry, prompt=[*entry.prompt, part], options=[], answer=answer)
        for part, answer in zip(entry.options, answers, strict=True)
    ]


def _item(entry: Entry, form: str, question: BankQuestion) -> Fields:
    text = Text(question, form)
    if form == "html":
        prompt = text.prompt("".join(f"<div>{p}</div>" for p in entry.instruction + entry.prompt))
    else:
        prompt = text.prompt("\n\n".join([*entry.instruction, "\n".join(entry.prompt)]))
    item: Fields = {"prompt": prompt, "solution": "\n\n".join(map(text.aside, entry.solution))}
    answer = _plain(entry.answer) if form == "html" else entry.answer
    options = [text.option(option) for option in entry.options]
    if len(options) == 1 or not all(options):
        raise Unsupported(tr("It has only one option, or an empty one."))
    try:
        if options:
            written = list(map(_plain, entry.options)) if form == "html" else entry.options
            places = places_named(answer, written) if answer else entry.ticked
            right = list(dict.fromkeys(options[at] for at in places))
            item |= {"choices": list(dict.fromkeys(options))}
            return item | ({"answer": unlisted(right)} if right else DRAFT)
        return item | (typed_key(answer.split(" | "), prompt) if answer else DRAFT)
    except Unsupported as reason:
        question.notes.append(sentences(tr("It is a draft."), reason.message))
        return item | DRAFT


def _plain(markup: str) -> str:
    """As a teacher would type it, with maths in dollars."""
    text = re.sub(
        r"<sup>([^<]*)</sup>", lambda f: f"^{f[1]}" if len(f[1]) == 1 else f"^({f[1]})", markup
    )
    text = html.unescape(re.sub(r"</?[a-z][^<>]*>", "", text))
    return " ".join(re.sub(r"\\[()[\]]", "$", text).split())
