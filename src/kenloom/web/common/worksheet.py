"""An attempt joined to its item: what may be shown, and what each move does.

Every move names what it acts on, so making one twice is the same as making it once.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from kenloom.course import Course, Hint
from kenloom.grading.key import Key, Result
from kenloom.web.common.choices import option_order
from kenloom.web.common.slots import Order, Slot, response_in, slots_of
from kenloom.web.store.attempts import Outcome, record_try
from kenloom.web.store.models import Attempt

MAIN = ""
"""The path of the question itself. A hint's is its position at each depth, such as "1.0"."""


class Option(NamedTuple):
    text: str
    picked: bool


@dataclass(frozen=True)
class ShownQuestion:
    """What a template may know of a question, which is never its key until that is earned."""

    path: str
    kind: str
    prompt: str
    options: list[Option]
    slots: list[Slot]
    work: dict[str, Any]
    closed: bool
    answer: str


@dataclass(frozen=True)
class Help:
    """The opened hints at one depth, and the path of the next, if there is one."""

    opened: list["OpenHint"]
    next_path: str | None
    left: int


class OpenHint(NamedTuple):
    path: str
    title: str
    text: str
    question: ShownQuestion | None
    help: Help


class Worksheet:
    def __init__(self, course: Course, attempt: Attempt) -> None:
        self.course, self.attempt = course, attempt
        self.item = course.task(attempt.item, attempt.difficulty, attempt.seed or 0)

    @property
    def is_open(self) -> bool:
        return self.attempt.outcome == Outcome.OPEN

    @property
    def revealed(self) -> bool:
        return self.attempt.outcome in (Outcome.SOLVED, Outcome.GIVEN_UP)

    def question(self, path: str = MAIN) -> ShownQuestion | None:
        if (key := self.key(path)) is None:
            return None
        work = self._work(path)
        given = work.get("given", ())
        order = self._order(path)
        slots = slots_of(key, order, given, work.get("part_scores", ()))
        options = [
            Option(key.options[position], str(shown) in given)
            for shown, position in enumerate([] if slots else order(key, ""))
        ]
        prompt = hint.text if (hint := self._hint(path)) else self.item.prompt
        answer = key.shown if work.get("shown") else ""
        closed = not self.is_open or bool(answer) or work.get("score") == 1
        return ShownQuestion(path, key.kind, prompt, options, slots, work, closed, answer)

    def help(self, path: str = MAIN) -> Help:
        hints = self._hints_under(path)
        opened = [
            OpenHint(at, hint.title, hint.text, self.question(at), self.help(at))
            for at, hint in hints.items()
            if at in self.attempt.hints
        ]
        unopened = [at for at in hints if at not in self.attempt.hints] if self.is_open else []
        return Help(opened, next(iter(unopened), None), len(unopened))

    def key(self, path: str) -> Key | None:
        """The key of the question, or of a scaffold that has been opened."""
        if path == MAIN:
            return self.item.key
        hint = self._hint(path) if path in self.attempt.hints else None
        return hint.key if hint else None

    def answer(self, path: str, given: list[str], turn: str) -> None:
        question, key = self.question(path), self.key(path)
        if key is None or question is None or question.closed:
            return
        if path == MAIN and turn != str(self.attempt.tries):
            return  # The form is from before an earlier answer: a double click, or a second tab.
        result, response = self._grade(path, key, given)
        self._note(path, given, result)
        if path == MAIN and result.score is not None:
            record_try(self.attempt, self.course, result.score, response)
            self.attempt.work["response"] = response
            if result.score == 1:
                self.attempt.outcome = Outcome.SOLVED

    def answer_once(self, given: list[str] | None) -> None:
        """A test's only try, of which nothing is told. None stands for "I don't know"."""
        if not self.is_open:
            return
        if given is None:
            record_try(self.attempt, self.course, 0.0, None)
        else:
            self.answer(MAIN, given, "0")
        if self.attempt.tries and self.is_open:
            self.attempt.outcome = Outcome.GIVEN_UP

    def draft(self, path: str, given: list[str]) -> None:
        """Keep what was typed, with how it reads, and grade nothing."""
        question, key = self.question(path), self.key(path)
        if key and question and not question.closed and given != question.work.get("given", []):
            typed = "" if key.options else "".join(given).strip()
            self._note(path, given, key.preview(typed) if typed else Result(None))

    def open_hint(self, path: str) -> None:
        parent = path.rpartition(".")[0]
        if (parent == MAIN or parent in self.attempt.hints) and self.help(parent).next_path == path:
            self.attempt.hints[path] = {}

    def reveal(self, path: str) -> None:
        question = self.question(path)
        if question is None or question.closed:
            return
        self._work(path)["shown"] = True
        if path == MAIN:
            if not self.attempt.tries:
                record_try(self.attempt, self.course, 0.0, None)
            self.attempt.outcome = Outcome.GIVEN_UP
            if not self.item.solution:
                self._work_through(MAIN)

    def skip(self) -> None:
        if self.is_open:
            self.attempt.outcome = Outcome.SKIPPED

    def _work_through(self, path: str) -> None:
        """Open every hint and answer every scaffold, which together make a worked solution."""
        for below in self._hints_under(path):
            self.attempt.hints.setdefault(below, {})["shown"] = True
            self._work_through(below)

    def _grade(self, path: str, key: Key, given: list[str]) -> tuple[Result, str | tuple[str, ...]]:
        order = self._order(path)
        if key.parts or key.kind == "ordering":
            response = response_in(key, order, given)
            return key.grade(response), response
        if not key.options:
            typed = "".join(given)
            return key.grade(typed), typed
        # The form holds places on screen, since authors tend to write the right option first.
        picked = sorted(at for shown, at in enumerate(order(key, "")) if str(shown) in given)
        if not picked:
            return Result(None, "Pick an answer first."), ()
        texts = tuple(key.options[at] for at in picked)
        return key.grade(picked), texts if key.kind == "choices" else texts[0]

    def _note(self, path: str, given: Sequence[str], result: Result) -> None:
        self._work(path).update(asdict(result), given=given)

    def _work(self, path: str) -> dict[str, Any]:
        work: dict[str, Any] = self.attempt.work if path == MAIN else self.attempt.hints[path]
        return work

    def _order(self, path: str) -> Order:
        seed, language = f"{self.attempt.pk}{path}", self.course.language
        return lambda key, name: option_order(self.item, key, language, seed + name)

    def _hint(self, path: str) -> Hint | None:
        return self._hints_under(path.rpartition(".")[0]).get(path)

    def _hints_under(self, path: str) -> dict[str, Hint]:
        if path == MAIN:
            return {str(n): hint for n, hint in enumerate(self.item.hints)}
        parent = self._hint(path)
        return {f"{path}.{n}": hint for n, hint in enumerate(parent.hints if parent else ())}
