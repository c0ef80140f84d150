"""A text key that is found by running the code in the question."""

from dataclasses import dataclass, replace

from kenloom import sandbox
from kenloom.errors import KenloomError
from kenloom.grading.fields import Fields, Kind, read_forms, read_texts
from kenloom.grading.key import BadKey, Key, Response, Result
from kenloom.grading.markdown import escape, fenced, fences
from kenloom.grading.numerals import spell
from kenloom.grading.text import TEXT as WRITTEN_TEXT
from kenloom.grading.text import TextKey
from kenloom.grading.tracebacks import explanation, last_line
from kenloom.language import tr
from kenloom.sandbox import Program

ASKED_FOR = ("output", "error")


@dataclass(frozen=True, slots=True)
class OutputKey:
    """The code is run only when the answer is needed, so loading a course runs nothing."""

    program: Program
    asks_for: str
    text: TextKey
    """How answers are compared."""

    kind = "text"
    options = ()
    parts = ()
    guess = 0.0

    @property
    def answer(self) -> str:
        return self._key().answer

    @property
    def shown(self) -> str:
        return fenced(self.answer, "output") if "\n" in self.answer else escape(self.answer)

    def preview(self, response: str) -> Result:
        return self.text.preview(response)

    def grade(self, response: Response) -> Result:
        try:
            sandbox.run_or_queue(self.program)
            return self._key().grade(response)
        except KenloomError as error:
            return Result(None, error.message)

    def fault(self) -> str:
        """Why the code makes no fair question, if so."""
        run = sandbox.run(self.program)
        if run.stopped:
            return explanation(run)
        if self.asks_for == "error":
            return "" if run.failure else tr("The code raises no error.")
        if run.failure:
            return tr("The code fails with {error}.", error=last_line(run.failure))
        return self.preview(run.printed).message and tr(
            "The code prints nothing, or too much to type."
        )

    def _key(self) -> TextKey:
        run = sandbox.run(self.program)
        printed = run.printed.rstrip().lstrip("\n")
        if run.failure and (self.asks_for == "error" or not printed):
            return replace(self.text, accepted=(run.failure.name, last_line(run.failure)))
        return replace(self.text, accepted=(printed,))


def _read(fields: Fields, prompt: str, language: str) -> Key:
    if "run" not in fields:
        if "input" in fields:
            raise BadKey("input", tr("`input` needs `run`."))
        return WRITTEN_TEXT.read(fields, prompt, language)
    if "text" in fields:
        raise BadKey("text", tr("Remove `text` or `run`: each gives the answer."))
    if (asked := read_texts(fields, "run")[0]) not in ASKED_FOR:
        raise BadKey("run", tr("`run` is output, for what the code prints, or error."))
    if not (code := fences(prompt, "python")):
        raise BadKey("run", tr("`run` needs code in the prompt, between ```python and ```."))
    punctuated = "punctuated" in read_forms(fields, "run", ("cased", "punctuated"))
    program = Program("\n".join(code), spell(fields.get("input", "")))
    return OutputKey(program, asked, TextKey((), asked == "output", punctuated=punctuated))


TEXT = Kind("text", ("form", "run", "input"), _read, single=True, alone="run")
"""An item's text key, which is either written or found by running."""
