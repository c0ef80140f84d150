"""A key for a step or a scaffold. OATutor marks by value alone, so the wording decides the form."""

import re
from collections.abc import Callable
from contextlib import suppress
from random import Random

from kenloom.authoring.existing import unlisted
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.grading import BadKey, lacks_form, read_key
from kenloom.grading.numerals import Numerals
from kenloom.importers.oatutor.records import StepOrHint
from kenloom.importers.oatutor.text import repaired
from kenloom.language import tr

_TYPED = ("TextBox", "MatrixInput", "GridInput")
_WORDS = re.compile(r"(?i:true|false|yes|no|dne|none)|[^\W\d_]{5,}|[^\W\d_]{2,}( [^\W\d_]{2,})+")
_PROSE = re.compile(r"(?<![\\{a-zA-Z])(?!sqrt|sin|cos|tan|log|inf|and)[A-Za-z]{3}")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(, ?\d{3})+(\.\d+)?")
_PLACED = re.compile(r"(?i)\b(above|below|both|neither|none|all of)\b")

# What the wording of a question asks for.
_IN_ORDER = re.compile(
    r"(?i)\bas \(?\w+( \w+)?, ?\w|largest|smallest|greatest|order|respectively|and how m|format"
    r"|first \w+ terms|sequence|coordinates|ordning"
)
_PERCENTAGE = re.compile(
    r"(?i)\\qquad\}\$ ?%|(what|find the|as a|to a) percent|percent (in|de)crease|procent"
)
_FORMS = {
    "number": {
        "fraction": r"(as|to) an? (\w+ )?fraction|ratio of two integers|bråkform",
        "decimal": r"(as|to) a decimal|decimalform",
        "scientific": r"(in|to) scientific notation|grundpotensform",
        "simplified": r"simpl[ie]|lowest terms|reduce|förenkla|förkorta",
    },
    "expression": {
        "factored": r"\bfactor(ed|ize|ise|ization)?\b(?! of)|faktorisera",
        "expanded": r"\bexpand|utveckla",
        "simplified": r"simpl[ie]|förenkla",
    },
    "equation": {"solved": r"\bsolve|slope.intercept|lös ut", "simplified": r"simpl[ie]|förenkla"},
}


def key_fields(
    question: StepOrHint, prompt: str, context: str, language: str, markdown: Callable[[str], str]
) -> Fields:
    """`prompt` is the question as Markdown, and `context` whatever is on show beside it."""
    if question.problem_type not in ("MultipleChoice", *_TYPED):
        raise KenloomError(
            tr(
                "Questions of type {problem_type} are not supported.",
                problem_type=question.problem_type,
            )
        )
    answers = [answer.strip() for answer in question.answers if answer.strip("$ ")]
    if not answers:
        raise KenloomError(tr("It has no answer."))
    if question.problem_type == "MultipleChoice":
        fields = _choice(question, list(map(markdown, answers)), markdown, prompt)
    else:
        fields = _maths(question, answers, prompt, context, language) or {
            "text": unlisted([answer.replace("$$", "") for answer in answers])
        }
    read_key(fields, language=language)
    return fields


def _choice(
    question: StepOrHint, answers: list[str], markdown: Callable[[str], str], seed: str
) -> Fields:
    def bare(option: str) -> str:
        return re.sub(r"[\s$]|\\left|\\right", "", option)

    by_wording = {bare(option): option for option in map(markdown, question.choices) if option}
    options = list(by_wording.values())
    right = list(dict.fromkeys(by_wording.get(bare(answer), answer) for answer in answers))
    if not set(right) <= set(options):
        raise KenloomError(tr("Its answer, {right}, is not among its choices.", right=right[0]))
    # OATutor shuffles as it shows them, so its authors often leave the right one first.
    if len(options) > 2:
        Random(seed).shuffle(options)
        options.sort(key=lambda option: bool(_PLACED.search(option)))
    if question.answer_type == "MultipleSelect":
        return {"choices": options, "answer": right}
    if len(right) > 1:
        return {"choices": {option: "1" if option in right else "0" for option in options}}
    return {"choices": options, "answer": right[0]}


def _maths(
    question: StepOrHint, answers: list[str], prompt: str, context: str, language: str
) -> Fields | None:
    literal = question.answer_type == "string"
    sources = [_source(answer, literal, prompt, language) for answer in answers]
    if any(_WORDS.fullmatch(source) for source in sources):
        return None
    if literal and any(_PROSE.search(s) or not re.search(r"[\d\\=<>]", s) for s in sources):
        return None
    kind = next((kind for kind in _FORMS if _is_key({kind: sources}, language)), None)
    if kind is None:
        return None
    if kind == "number" and _PERCENTAGE.search(prompt) and "decimal" not in prompt.split("\n")[-1]:
        # A key below 1 may be the proportion itself, which 51% already equals.
        sources = [f"{s}%" if re.fullmatch(r"[1-9][\d.]*", s) else s for s in sources]
    fields: Fields = {kind: unlisted(sources)}
    if kind == "number" and question.precision is not None:
        fields["tolerance"] = f"5e-{question.precision + 1}"
    if any(", " in source for source in sources) and _IN_ORDER.search(prompt):
        fields["ordered"] = "true"
    if form := _form(fields, kind, question, prompt, f"{context}\n\n{prompt}", language):
        fields["form"] = form
    return fields


def _source(answer: str, literal: bool, prompt: str, language: str) -> str:
    """An answer as a key writes it: a decimal point, and a comma and a space within a list."""
    source = repaired(answer.replace("$$", "")).replace(r"\$", "").replace("{,}", ",")
    listed = literal and not answer.startswith("$") and _IN_ORDER.search(prompt)
    if Numerals.of(language).decimal_comma:
        if not listed and not re.fullmatch(r"[(\[].*[)\]]", source):
            source = re.sub(r"(?<=\d),(?=\d)", ".", source)
    elif _THOUSANDS.fullmatch(source) and not listed:
        source = re.sub(", ?", "", source)
    return re.sub(r"(?<!\\),\s*", ", ", source)


def _form(
    fields: Fields, kind: str, question: StepOrHint, prompt: str, shown: str, language: str
) -> str | None:
    has_constant = kind == "expression" and re.search(r"\+ ?C[$ ]*$", question.answers[0])
    if has_constant and re.search(r"(?i)\\int|integra|antideriv|primitiv", shown):
        return "antiderivative"
    for form, wording in _FORMS[kind].items():
        if re.search(wording, prompt, re.IGNORECASE) and _suits(fields, kind, form, language):
            return form
    key = read_key(fields, prompt=prompt, language=language)
    gives_itself_away = key and lacks_form(key, shown)
    return "simplified" if gives_itself_away or question.answer_validator == "simplified" else None


def _suits(fields: Fields, kind: str, form: str, language: str) -> bool:
    if form == "factored" and not re.search(r"[)^]|\\times", str(fields[kind])):
        return False
    return _is_key(fields | {"form": form}, language)


def _is_key(fields: Fields, language: str) -> bool:
    with suppress(BadKey):
        return read_key(fields, language=language) is not None
    return False
