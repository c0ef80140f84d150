"""Moodle's GIFT format. What Moodle would misread is read as its author plainly meant."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath

from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media
from kenloom.importers.archives import Files
from kenloom.importers.banks import cloze, keys, moodle
from kenloom.importers.banks.keys import Answer
from kenloom.importers.banks.question import ESSAY, NO_QUESTION, BankQuestion, Unsupported
from kenloom.importers.banks.text import Text
from kenloom.importers.outline import Heading
from kenloom.importers.source import Source
from kenloom.language import tr

# While a question is taken apart, each escaped character is a lone surrogate, which no file has.
_ESCAPED = {"\\": "\\", "n": "\n"} | {mark: mark for mark in ":#={}~"}
_HIDDEN = {mark: chr(0xD800 + at) for at, mark in enumerate(_ESCAPED)}
_SHOWN = {ord(hidden): _ESCAPED[mark] for mark, hidden in _HIDDEN.items()}
_ESCAPE = re.compile(r"\\([\\:#={}~n])")
_ESCAPE_IN_MATHS = re.compile(r"\\([\\:#={}~]|n(?!(?:u|eq?|eg|ot|otin|abla|leq|geq|mid)\b))")
_FORMATS = {"html": "html", "markdown": "markdown", "plain": "plain", "moodle": "auto"}
_FORMAT = re.compile(rf"\s*\[({'|'.join(_FORMATS)})\]")
_TRUTH = re.compile(r"\s*(T|TRUE|F|FALSE)\s*(?:#|$)", re.I)
_CATEGORY = re.compile(r"\$CATEGORY:(.*)", re.I)
_ORDERING = re.compile(r">.*\n(?![^\n]*[=~])")


def read_gift_file(source: Source, file: PurePosixPath) -> Iterator[BankQuestion]:
    return read_gift(source.text(file), source.files, str(file.parent))


def read_gift(source: str, files: Files, folder: str = "") -> Iterator[BankQuestion]:
    heading: Heading = ()
    for line, comments, block in _blocks(source):
        if found := _CATEGORY.match(block):
            heading = moodle.category(found[1])
            continue
        escape = _ESCAPE_IN_MATHS if re.search(r"\$|\\[(\[]", block) else _ESCAPE
        block = escape.sub(lambda found: _HIDDEN[found[1]], block)
        title = re.match(r"::(.*?)::", block, re.S)
        labels = re.findall(r"\[(id|tag):((?:\\.|[^\]\\]){1,255})\]", comments)
        yield BankQuestion(
            tr("line {line}", line=line),
            Media(files, folder),
            name=" ".join(_shown(title[1]).split()) if title else "",
            id=next((value.strip() for kind, value in labels if kind == "id"), ""),
            category=heading,
            tags=[value.replace("\\]", "]").strip() for kind, value in labels if kind == "tag"],
        ).fill(partial(_item, block[title.end() :] if title else block))


def _blocks(source: str) -> Iterator[tuple[int, str, str]]:
    """Each question or category line: where it starts, its comments and its text."""
    lines: list[str] = []
    comments, start, depth, gap = "", 0, 0, False
    for number, written in enumerate([*re.split(r"\r\n?|\n", source), "::"], 1):
        if not (line := written.strip()):
            gap = True
            continue
        # A blank line does not part a question from its answers, or a title from its question.
        goes_on = line[0] in ("=~#}" if depth > 0 else "{") or (
            len(lines) == 1 and re.fullmatch(r"::[^{]*::", lines[0])
        )
        fresh = _CATEGORY.match(line) or line.startswith("::")
        if lines and (fresh or (gap and not goes_on) or _CATEGORY.match(lines[0])):
            yield start, comments, "\n".join(lines).strip()
            lines, comments, depth = [], "", 0
        if line.startswith("//"):
            comments += line
            continue
        start, gap = start if lines else number, False
        lines.append(written.rstrip() if lines else line)
        bare = _ESCAPE.sub("", line)
        depth += bare.count("{") - bare.count("}")


def _shown(text: str) -> str:
    return text.translate(_SHOWN).strip()


def _formatted(source: str, text: Text) -> tuple[str, Text]:
    if found := _FORMAT.match(source):
        return source[found.end() :], text.as_(_FORMATS[found[1]])
    return source, text


def _aside(source: str, text: Text) -> str:
    source, text = _formatted(source, text)
    return text.aside(_shown(source))


def _option(source: str, text: Text) -> str:
    source, text = _formatted(source, text)
    return text.option(_shown(source))


def _item(source: str, question: BankQuestion) -> Fields:
    source, text = _formatted(source, Text(question))
    if cloze.OPENING.search(source):
        return cloze.read_cloze(_shown(source), text)
    start, end = _answers_in(source)
    before, body, after = source[:start], source[start + 1 : end].strip(), source[end + 1 :]
    body, _, solution = body.rpartition("####") if "####" in body else (body, "", "")
    if not body.strip():
        raise Unsupported(ESSAY)
    # Answers in mid-sentence leave a gap. A full stop after a whole sentence does not.
    closed = not after.strip() or (after.strip() == "." and before.rstrip().endswith((".", "?")))
    prompt = text.prompt(_shown(before if closed else f"{before}_____{after}"))
    return {"prompt": prompt, **_key(body.strip(), text), "solution": _aside(solution, text)}


def _answers_in(source: str) -> tuple[int, int]:
    """The braces of the answers, among any that belong to maths or code."""
    groups, depth, start = [], 0, 0
    for brace in re.finditer(r"[{}]", source):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            break
        if brace[0] == "{" and depth == 1:
            start = brace.start()
        elif not depth:
            groups.append((start, brace.start()))
    if depth:
        raise Unsupported(
            tr("Its braces do not pair up. Write \\{{ and \\}} for those in its text.")
        )
    if not groups:
        raise Unsupported(NO_QUESTION)
    marked = [(a, b) for a, b in groups if source[a + 1 : b].lstrip()[:1] in ("=", "~", "#")]
    # As in \frac{T}{2}, a T that is not set apart is maths.
    marked += [
        (a, b)
        for a, b in groups
        if _TRUTH.match(source[a + 1 : b]) and not re.match(r"[\w}^]", source[a - 1 : a])
    ]
    if len(marked) > 1:
        raise Unsupported(tr("It has several sets of answers. Put a blank line between questions."))
    a, b = (marked or groups)[-1]
    if not marked and source[b + 1 :].strip(" .") and re.search(r"[$\\^_]", source[:a]):
        raise Unsupported(NO_QUESTION)
    return a, b


def _key(body: str, text: Text) -> Fields:
    if body.startswith("#"):
        return keys.number_key(list(_numbers(body[1:], text)))
    if truth := _TRUTH.match(body):
        wrong, _, right = body[truth.end() :].partition("#")
        said = _aside(right, text), _aside(wrong, text)
        return keys.true_false_key(truth[1][0] in "Tt", *said)
    if settings := _ORDERING.match(body):
        lines = filter(None, map(str.strip, body[settings.end() :].split("\n")))
        strict = "ALL_OR_NOTHING" in settings[0].upper()
        return moodle.ordering([_option(line, text) for line in lines], strict, text.question)
    entries = _entries(body)
    if any(mark == "~" for mark, _ in entries):
        answers = [_answer(entry, float(mark == "="), text) for mark, entry in entries]
        several = all(mark != "=" for mark, _ in entries)
        options = (answer._replace(text=_option(answer.text, text)) for answer in answers)
        return keys.choice_key(options, several=several)
    if len(entries) > 1 and any("->" in entry for _, entry in entries):
        pairs = [entry.partition("->") for _, entry in entries]
        if not all(arrow for _, arrow, _ in pairs):
            raise Unsupported(tr("One of its pairs has no -> between the halves."))
        halves = ((_option(a, text), _option(b, text.as_("auto"))) for a, _, b in pairs)
        return keys.matching_key(halves)
    answers = [_answer(entry, 1, text) for _, entry in entries]
    typed = [answer._replace(text=_shown(_formatted(answer.text, text)[0])) for answer in answers]
    return keys.text_key(typed, cased=False, stars=True)


def _entries(body: str) -> list[tuple[str, str]]:
    """Each answer's mark and text. Where each has its own line, the = of 2+2=4 is no mark."""
    body = re.sub(r"~=(?=[^\s=~#])", "=", body)  # Moodle takes ~= for a right answer too.
    by_line = len(re.findall(r"(?m)^[ \t]*[=~]", body)) > 1
    marks = r"(?m)(~|^[ \t]*=|(?<=\s)=(?=\S))" if by_line else r"([=~])"
    first, *rest = re.split(marks, body)
    entries = [("", first), *zip(map(str.strip, rest[::2]), rest[1::2], strict=True)]
    return [(mark, entry) for mark, entry in entries if entry.strip()]


def _answer(entry: str, default: float, text: Text) -> Answer:
    credit, rest = moodle.weighted(entry, default)
    answer, *feedback = re.split(r"(?<!&)(?<!&amp;)#", rest, maxsplit=1)
    return Answer(answer, credit, _aside("".join(feedback), text))


def _numbers(body: str, text: Text) -> Iterator[Answer]:
    for mark, entry in _entries(body):
        answer = _answer(entry, float(mark != "~"), text)
        yield moodle.numeric(_shown(answer.text) or keys.ANYTHING, answer.credit, answer.feedback)
