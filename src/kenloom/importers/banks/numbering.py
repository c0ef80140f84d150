"""A worksheet's lines, sorted into questions by their numbers, letters and answers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from kenloom.importers.banks.question import Unsupported
from kenloom.language import tr

LETTERS = "abcdefghij"
_LONGEST_GAP = 20  # between the numbers of two questions

_NUMBER = re.compile(
    r"(?:q(?:uestion)? ?(\d{1,4})\b[.):]?|\(?(\d{1,4})(?:\)|\.(?!\d)|:(?= )))\s*", re.I
)
_OPTION = re.compile(r"(\*? ?)\(?([a-j])(?:\)\s*|\.\s+)", re.I)
_TICK = re.compile(
    r"^(?:\*(?=[^*]+$)|[✓✔]) ?|(?<=.) ?(?:[✓✔]|\((?:correct|right)\))$|(?<=\w) ?\*$", re.I
)
_ANSWER = re.compile(r"(?:^|(?<=[\s>]))(?:correct answer|answer|ans|antwort|respuesta) ?:\s*", re.I)
_SOLUTION = re.compile(r"(?:explanation|solution|feedback) ?:\s*", re.I)
_ANSWER_KEY = re.compile(
    r"(?:answers|answer key|key|mark scheme|solutions) ?(?::\s*(?=1\b)|:?$)", re.I
)
# In a list of answers, a number may lack its full stop.
_KEY_NUMBER = re.compile(rf"{_NUMBER.pattern}|(\d{{1,4}})\s+(?:[-–]\s+)?", re.I)
_FORMALITY = re.compile(r"answer (?:all|the|each)|you have \d|time allowed|good luck", re.I)
_LETTERED = re.compile(r"\(?([a-j])(?:[.)]|[.)] .*)?", re.I)
_RULED = re.compile(r"[_.…\-\s]*")


class Line(NamedTuple):
    text: str
    place: str = ""
    depth: int = 0
    """How far it is indented."""
    is_heading: bool = False


@dataclass
class Entry:
    """One question, with its texts as the worksheet has them."""

    place: str
    number: str
    depth: int
    heading: str
    instruction: list[str]
    prompt: list[str]
    options: list[str] = field(default_factory=list)
    ticked: list[int] = field(default_factory=list)
    answer: str = ""
    solution: list[str] = field(default_factory=list)
    closed: bool = False
    """Whether its answer line has come, even an empty one."""


class Numbering:
    def __init__(self, lines: Iterable[Line]) -> None:
        self.entries: list[Entry] = []
        self.unused: list[str] = []
        """Text that belongs to no question."""
        self._open: Entry | None = None
        self._heading = ""
        self._instruction: list[str] = []
        self._waiting: list[Line] = []
        """Lines that may yet prove to be an instruction, or a question with no number."""
        rest = (line for line in lines if not _RULED.fullmatch(line.text))
        for line in rest:
            if self.entries and (title := _ANSWER_KEY.match(line.text)):
                self._read_key(chain([Line(line.text[title.end() :])], rest))
            else:
                self._take(line)
        self.unused += (line.text for line in self._waiting)

    def _take(self, line: Line) -> None:
        entry, number = self._open, _NUMBER.match(line.text)
        if number and not (entry and _is_within(entry, line, int(number[1] or number[2]))):
            self._start(line, number[1] or number[2], line.text[number.end() :])
        elif line.is_heading:
            self.unused += (each.text for each in self._waiting)
            self._open, self._heading, self._instruction, self._waiting = None, line.text, [], []
        elif self._waiting and (_is_option(line.text, 0) or _ANSWER.match(line.text)):
            self._start_unnumbered(line)
        elif entry and not self._waiting and self._continues(entry, line.text):
            pass
        else:
            self._waiting.append(line)

    def _start(self, line: Line, number: str, text: str) -> None:
        last = self._open
        # What ends in a colon after a whole question, as in "Now factorise:", is for the next.
        if last and not last.options and len(last.prompt) > 1 and last.prompt[-1].endswith(":"):
            self._waiting.insert(0, Line(last.prompt.pop()))
        if texts := [each.text for each in self._waiting if "___" not in each.text]:
            # Above the first question stand a title and such. Only an instruction is asked with it.
            wanted = list(filter(_is_instruction, texts))
            self.unused += (t for t in texts if t not in wanted)
            self._instruction = wanted
        self._waiting = []
        self._open = Entry(line.place, number, line.depth, self._heading, self._instruction, [])
        self.entries.append(self._open)
        if number and _is_option(text, 0) and ")" in text[:3]:  # As in "2. a) y+y".
            self._add_options(self._open, text)
        else:
            self._add_to_prompt(self._open, text)

    def _start_unnumbered(self, line: Line) -> None:
        first, *more = self._waiting
        self._waiting, self._instruction = [], []
        self._start(first, "", first.text)
        self.entries[-1].prompt += (each.text for each in more)
        self._continues(self.entries[-1], line.text)

    def _continues(self, entry: Entry, text: str) -> bool:
        if found := _SOLUTION.match(text):
            entry.solution.append(text[found.end() :])
        elif entry.closed:
            return False
        elif _is_option(text, len(entry.options)):
            self._add_options(entry, text)
        elif entry.options and text[0].islower() and not _ANSWER.match(text):
            entry.options[-1] += f" {text}"  # A long option, wrapped.
        elif entry.options and not _ANSWER.match(text):
            return False
        else:
            self._add_to_prompt(entry, text)
        return True

    def _add_to_prompt(self, entry: Entry, text: str) -> None:
        found = _ANSWER.search(text)
        # In "Explain your answer:" the word is part of the sentence.
        if found and (not found.start() or found[0][0].isupper()):
            answer = text[found.end() :]
            entry.answer, entry.closed = (
                "" if _RULED.fullmatch(answer) or "___" in answer else answer,
                True,
            )
            text = text[: found.start()].rstrip()
        first = re.search(r"(?:^|(?<=\s))\(?[aA]\)\s", text)
        if first and len(_side_by_side(text[first.start() :], 0)) > 1 and not entry.options:
            self._add_options(entry, text[first.start() :])
            text = text[: first.start()].rstrip()
        if text:
            entry.prompt.append(text)

    def _add_options(self, entry: Entry, text: str) -> None:
        for starred, option in _side_by_side(text, len(entry.options)):
            bare = option if option.count("*") > 1 else _TICK.sub("", option)
            if starred or bare != option:
                entry.ticked.append(len(entry.options))
            entry.options.append(bare)

    def _read_key(self, lines: Iterator[Line]) -> None:
        """Where numbers start again in each section, answers are taken in the same order."""
        waiting: dict[str, list[Entry]] = defaultdict(list)
        for entry in reversed(self.entries):
            waiting[entry.number].append(entry)
        last = None
        for line in lines:
            text = line.text
            if not (found := _KEY_NUMBER.match(text)):
                if last and _OPTION.match(text):
                    last.answer = f"{last.answer} {text}".strip()
                elif text and not line.is_heading:
                    self.unused.append(text)
            while found:
                number, text = found[1] or found[2] or found[3], text[found.end() :]
                following = re.search(rf"[,;]?\s{int(number) + 1}[.)]\s", text)
                answer, text = (
                    (text[: following.start()], text[following.start() :].lstrip(",; \t"))
                    if following
                    else (text, "")
                )
                if last := waiting[number].pop() if waiting[number] else None:
                    last.answer = answer.strip()
                else:
                    self.unused.append(f"{number}. {answer}")
                found = _NUMBER.match(text)


def _is_instruction(text: str) -> bool:
    if "<img" in text or "<table" in text:
        return True
    return text.endswith((":", ".")) and not _FORMALITY.match(text)


def _is_within(entry: Entry, line: Line, number: int) -> bool:
    """A list that is indented under a question is part of it, as is a line that starts 1990."""
    if not entry.number or entry.options or entry.closed:
        return False
    return line.depth > entry.depth + 1 or number > int(entry.number) + _LONGEST_GAP


def parts_of(answer: str) -> list[str]:
    """The answers in `a) 5x b) 3y`, or none if it is one answer."""
    parts = [text for _, text in _side_by_side(answer, 0)] if _is_option(answer, 0) else []
    return [part.rstrip(",;") for part in parts] if len(parts) > 1 else []


def places_named(answer: str, options: list[str]) -> list[int]:
    """The options that an answer gives by their letters, or else by its text."""
    for pieces in (re.split(r" ?[,;&] ?| and |(?<=\b\w) (?=\w\b)", answer), [answer]):
        found = [_LETTERED.fullmatch(piece) for piece in pieces]
        places = [LETTERS.index(each[1].lower()) for each in found if each]
        if all(found) and max(places) < len(options):
            return list(dict.fromkeys(places))
    if answer.casefold() in (folded := [option.casefold() for option in options]):
        return [folded.index(answer.casefold())]
    raise Unsupported(tr("Its answer, {answer!r}, is not one of its options.", answer=answer[:40]))


def _is_option(text: str, place: int) -> bool:
    found = _OPTION.match(text)
    return found is not None and found[2].lower() == LETTERS[place : place + 1]


def _side_by_side(text: str, place: int) -> list[tuple[bool, str]]:
    """A line's options, from the one at `place`, and whether each has a star before its letter."""
    options = []
    while found := _OPTION.match(text):
        place, text = place + 1, text[found.end() :]
        # The next is marked as this one is, so that "vitamin B. " is not taken for it.
        letter = LETTERS[place : place + 1]
        label = re.escape(
            found[0]
            .strip("* \t")
            .replace(found[2], letter.upper() if found[2].isupper() else letter)
        )
        gap = r"\s" if ")" in found[0] else r"(?:\s\s|\t)"
        following = re.search(rf"{gap}(?=\*?{label}\s)", text) if letter else None
        options.append(("*" in found[1], text[: following.start()].strip() if following else text))
        text = text[following.end() :] if following else ""
    return options
