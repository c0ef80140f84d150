"""A quiz's questions as pages show them: to be answered, looked over or printed."""

from collections.abc import Sequence
from typing import NamedTuple

from kenloom.course import Course, Item
from kenloom.web.common.choices import option_order
from kenloom.web.common.fingerprints import fingerprint
from kenloom.web.common.kinds import kind_of
from kenloom.web.common.worksheet import MAIN, ShownQuestion
from kenloom.web.store.quizzes import Asked, task_of


class QuizQuestion(NamedTuple):
    number: int
    asked: Asked
    task: Item | None
    shown: ShownQuestion | None
    """It holds no verdict and no key."""

    @property
    def answered(self) -> bool:
        return self.asked.get("score") is not None

    @property
    def earned(self) -> float:
        return float(self.asked["points"] * (self.asked.get("score") or 0.0))

    @property
    def response(self) -> Sequence[str]:
        given = self.asked.get("response", ())
        return [given] if isinstance(given, str) else given


def quiz_question(course: Course, number: int, asked: Asked, shuffle: str) -> QuizQuestion:
    """`shuffle` fixes the order of the options."""
    if (task := task_of(course, asked)) is None or (key := task.key) is None:
        return QuizQuestion(number, asked, None, None)
    kind, seed = kind_of(key), f"{shuffle} {number}"
    work = {"given": asked.get("given", [])}
    widget = kind.widget(
        key, lambda of, name: option_order(task, of, course.language, seed + name), work
    )
    shown = ShownQuestion(
        path=MAIN,
        kind=key.kind,
        prompt=task.prompt,
        shown_as=kind,
        widget=widget,
        work=work,
        closed=False,
        answer="",
        fingerprint=fingerprint(task.prompt, key),
        notice="",
    )
    return QuizQuestion(number, asked, task, shown)


def quiz_questions(course: Course, paper: Sequence[Asked], shuffle: str = "") -> list[QuizQuestion]:
    return [quiz_question(course, n, asked, shuffle) for n, asked in enumerate(paper, start=1)]
