"""An attempt joined to its item: what may be shown, and what each move does.

Every move names what it acts on, so making one twice is the same as making it once.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from kenloom.course import Course, Hint
from kenloom.grading import Key, Result, grade_or_ask
from kenloom.web.common.choices import option_order
from kenloom.web.common.fingerprints import (
    CHANGED,
    fingerprint,
    same_kind,
)
from kenloom.web.common.kinds import kind_of
from kenloom.web.common.kinds.kind import QuestionKind
from kenloom.web.common.slots import Order
from kenloom.web.store.attempts import Outcome, record_try
from kenloom.web.store.models import Attempt

MAIN = ""
"""The path of the question itself. A hint's is its position at each depth, such as "1.0"."""


@dataclass(frozen=True)
class ShownQuestion:
    """What a template may know of a question, which is never its key until that is earned."""

    path: str
    kind: str
    prompt: str
    shown_as: QuestionKind
    widget: Any
    work: dict[str, Any]
    closed: bool
    answer: str
    fingerprint: str
    notice: str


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
        which = attempt.item, attempt.difficulty, attempt.seed or 0
        self.item = course.as_asked(*which, attempt.work.get("values")) or course.task(*which)
        if self.item.values is not None or "values" in attempt.work:
            attempt.work["values"] = self.item.values  # An edit may have forced a new draw.

    @property
    def is_open(self) -> bool:
        return self.attempt.outcome == Outcome.OPEN

    @property
    def revealed(self) -> bool:
        return self.attempt.outcome in (Outcome.SOLVED, Outcome.GIVEN_UP)

    def question(self, path: str = MAIN) -> ShownQuestion | None:
        if (key := self.key(path)) is None:
            return None
        work, current = self._work(path), self._fingerprint(path, key)
        if self.is_open and work.get("fingerprint", current) != current:
            work = {}  # Its verdict was on the question as it used to be.
        answer = key.shown if work.get("shown") else ""
        closed = not self.is_open or bool(answer) or work.get("score") == 1
        notice = CHANGED if work.get("changed") and not closed else ""
        return ShownQuestion(
            path,
            key.kind,
            self._prompt(path),
            kind_of(key),
            kind_of(key).widget(key, self._order(path), work),
            work,
            closed,
            answer,
            current,
            notice,
        )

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

    def notice_change(self, path: str, given: list[str], shown: str) -> bool:
        """Whether the form was for the question as it used to be. If so, make no move with it.

        `shown` is the form's fingerprint. The learner is told, and keeps what they entered.
        """
        question, key = self.question(path), self.key(path)
        if key is None or question is None or question.closed:
            return False
        shown = shown or question.fingerprint
        if shown == question.fingerprint and question.shown_as.offers(key, given):
            return False
        kept = given if same_kind(shown, question.fingerprint) else []
        self._note(path, key, kept, Result(None), changed=True)
        return True

    def answer(self, path: str, given: list[str], turn: str) -> None:
        question, key = self.question(path), self.key(path)
        if key is None or question is None or question.closed:
            return
        if path == MAIN and turn != str(self.attempt.tries):
            return  # The form is from before an earlier answer: a double click, or a second tab.
        response = question.shown_as.response(key, given)
        result = grade_or_ask(key, response)
        self._note(path, key, given, result)
        if path == MAIN and result.score is not None:
            record_try(self.attempt, self.course, result.score, response)
            self.attempt.work["response"] = response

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
            self._note(path, key, given, key.preview(typed) if typed else Result(None))

    def open_hint(self, path: str) -> None:
        parent = path.rpartition(".")[0]
        if (parent == MAIN or parent in self.attempt.hints) and self.help(parent).next_path == path:
            self.attempt.hints[path] = {}

    def reveal(self, path: str) -> None:
        question = self.question(path)
        if question is None or question.closed:
            return
        self._work(path).update(shown=True, fingerprint=question.fingerprint)
        if path == MAIN:
            record_try(self.attempt, self.course, 0.0, None)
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

    def _note(
        self, path: str, key: Key, given: Sequence[str], result: Result, *, changed: bool = False
    ) -> None:
        work, current = self._work(path), self._fingerprint(path, key)
        work.update(asdict(result), given=given, fingerprint=current, changed=changed, shown=False)

    def _prompt(self, path: str) -> str:
        return hint.text if (hint := self._hint(path)) else self.item.prompt

    def _fingerprint(self, path: str, key: Key) -> str:
        return fingerprint(self._prompt(path), key)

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
