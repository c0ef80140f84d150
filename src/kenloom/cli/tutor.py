"""The practice loop of the terminal."""

import random
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from rich.console import Console

from kenloom.cli.output import for_colour, visible
from kenloom.cli.programs import ProgramEntry, tests_as_text
from kenloom.course.content import Hint, Item
from kenloom.course.markup import to_text
from kenloom.course.pages import page_text
from kenloom.events import Answer
from kenloom.grading import Key, Result, blank_marker, code_in, option_letter
from kenloom.learner import Learner
from kenloom.practice import Question, State, next_question
from kenloom.practice.rounds import ROUND, latest_round, newly_known, summarise, when_to_come_back
from kenloom.practice.struggling import weakest_prerequisite, worked_example

Given = str | tuple[str, ...]
COMMANDS = "Type an answer, or :hint, :read, :solution, :skip or :quit."
_HOW_TO_ANSWER = {
    "choices": "Type the letters of all that apply.",
    "ordering": "Type all the letters in the right order, with spaces between.",
    "matching": "Type the letter that matches each.",
}


class Tutor:
    def __init__(self, learner: Learner, save: Path | None, seed: int | None) -> None:
        self._learner, self._save, self._random = learner, save, random.Random(seed)
        self._console = Console(file=for_colour(), markup=False, highlight=False, emoji=False)
        self._programs: dict[Key, ProgramEntry] = {}
        self._skipped: list[str] = []
        self._asked_for: str | None = None
        """The concept that the learner wants the next question to be on."""
        self._hinted: set[tuple[str, int | None]] = set()
        """The questions that were skipped after a hint, of which no event tells."""

    def run(self) -> None:
        course = self._learner.course
        self._keep()
        self._say(course.title, "bold")
        self._say(COMMANDS, "dim")
        try:
            self._introduce()
            question, waits = self._next(), False
            while question and not waits:
                before = len(latest_round(self._learner.events, time.time()))
                self._practise(question, before % ROUND + 1)
                question = self._next()
                waits = question is not None and not question.counts
                if before < ROUND == len(latest_round(self._learner.events, time.time())):
                    self._sum_up(question)
            self._say("\nThere is nothing left to practise for now.", "bold")
            if when := when_to_come_back(self._learner.beliefs(), question):
                self._say(f"Come back {when}.")
        except (EOFError, KeyboardInterrupt):
            self._say("")
        beliefs = self._learner.beliefs()
        self._say(f"You know {beliefs.known.sum()} of {len(beliefs)} concepts.")

    def _introduce(self) -> None:
        learner, answers = self._learner, {}
        if learner.course.questionnaire and not learner.profile().introduced:
            self._say("\nFirst, a little about you. Enter skips a question.", "dim")
            for question in learner.course.questionnaire.values():
                offered = {option_letter(at): name for at, name in enumerate(question.options)}
                self._say(f"\n{to_text(question.ask)}")
                for letter, name in offered.items():
                    self._say(f"  {letter}) {to_text(question.options[name].text)}")
                while (typed := self._input("> ").lower()) not in (*offered, "", ":skip"):
                    self._say("Type a letter, or Enter to skip.", "dim")
                if typed in offered:
                    answers[question.id] = offered[typed]
            learner.introduce(answers)
            self._keep()
        if (goal := learner.profile().goal) and not goal.chosen:
            self._say(f"\nYour goal seems to be: {goal.title}. {goal.reason}", "cyan")
            self._say(f"To keep to it, add --goal {goal.name}.", "dim")

    def _next(self) -> Question | None:
        now = self._learner.beliefs().at
        ask = partial(next_question, self._learner, now, self._random, skipped=self._skipped)
        concept, self._asked_for = self._asked_for, None
        if concept and (question := ask(concept=concept)) and question.counts:
            return question
        if concept:
            self._say("You have only just had the questions on that, so here is another.", "dim")
        return ask()

    def _sum_up(self, upcoming: Question | None) -> None:
        summary, concepts = summarise(self._learner, upcoming), self._learner.course.concepts
        self._say(f"\nRound done: {summary.right} of {summary.asked} at the first try.", "bold")
        for concept in summary.learned:
            self._say(f"You learned {concepts[concept].title}.", "green")
        if summary.done_for_today and upcoming and upcoming.counts:
            self._say(f"That's it for today. Type :quit, and come back {summary.come_back}.")

    def _practise(self, question: Question, place: int) -> None:
        learner, (task, attempt, _) = self._learner, question
        item = learner.course.task(task.item, task.difficulty, attempt.seed or 0)
        assert item.key is not None
        self._say(f"\n{place} of {ROUND}. {task.reason}", "cyan")
        if example := learner.example_for(item):
            whose = "You wrote this before" if example.item else "Here is an example"
            self._say(f"{whose}, which is like your next task:\n{example.source.rstrip()}\n")
        self._ask(item.prompt, item.key)
        attempt.hinted = (item.id, attempt.seed) in self._hinted
        hints, since = _in_order(item.hints), time.time()
        if attempt.hinted:
            self._say("You have had a hint, so this one is practice only.", "dim")
        page = next(iter(learner.course.pages_teaching[task.concept]), None)
        worked, earlier = self._offer_help(task.concept, item, page)

        def timing() -> tuple[float, float]:
            return time.time(), round(max(0.0, time.time() - since), 1)

        def record(answer: Answer | None) -> None:
            nonlocal since
            if answer:
                learner.record_given(answer)
                self._hinted.discard((item.id, attempt.seed))
                self._skipped.clear()
                self._keep()
            since = time.time()

        while (typed := self._answer(item.key, "> ")) != ":skip":
            if typed == ":hint":
                if self._hint(next(hints, None)):
                    attempt.hinted, attempt.hints = True, attempt.hints + 1
            elif typed == ":read":
                self._read(page)
            elif typed == ":example" and worked:
                self._say(f"\n{to_text(worked.prompt)}\n{to_text(worked.solution)}\n")
                self._say("Now back to the question.", "dim")
            elif typed == ":earlier" and earlier:
                self._asked_for = earlier
                break
            elif typed == ":solution":
                record(attempt.give_up(learner.events, *timing()))
                self._say(
                    f"{to_text(item.solution)}\nThe answer is {to_text(item.key.shown)}".strip()
                )
                return
            elif (score := self._grade(item.key, typed)) is not None:
                before = {found.misconception: found.status for found in learner.misconceptions()}
                held = learner.beliefs()
                record(attempt.answer(learner.events, score, typed, *timing()))
                for concept in newly_known(held, learner.beliefs()):
                    self._say(f"You now know {learner.course.concepts[concept].title}!", "green")
                page = self._diagnose(item, typed, before) or page
                for text in learner.feedback(score):
                    self._say(to_text(text))
                if score == 1.0:
                    self._report(task.concept)
                    return
        self._skipped.append(item.id)
        if attempt.state == State.HINTED:
            self._hinted.add((item.id, attempt.seed))

    def _offer_help(
        self, concept: str, item: Item, page: str | None
    ) -> tuple[Item | None, str | None]:
        """Tell a learner who is struggling what they can do. Gives any example and prerequisite."""
        beliefs = self._learner.beliefs()
        if not beliefs.struggling[beliefs.number(concept)]:
            return None, None
        worked = worked_example(self._learner, concept, item)
        offers = [":read for the page"] if page else []
        offers += [":example for a worked example"] if worked else []
        if earlier := weakest_prerequisite(self._learner, concept):
            offers += [f":earlier to go back to {self._learner.course.concepts[earlier].title}"]
        offers += [":skip for another question"]
        self._say(f"Finding this hard? Type {', or '.join(offers)}.", "yellow")
        return worked, earlier

    def _diagnose(self, item: Item, typed: Given, before: Mapping[str, str]) -> str | None:
        """Say which bug an answer shows, and which has now gone. Gives a remedial page."""
        for found in self._learner.misconceptions():
            if found.status == "gone" != before.get(found.misconception):
                self._say(f"{found.title}: {found.reason}", "green")
        page = None
        for found in self._learner.diagnose(item, typed):
            self._say(to_text(found.feedback))
            if found.status == "diagnosed":
                offer = " Type :read for a page on it." if found.page else ""
                self._say(f"{found.title}: {found.reason}{offer}", "yellow")
            page = page or found.page
        return page

    def _read(self, page: str | None) -> None:
        if page is None:
            self._say("There is no page on this.", "dim")
            return
        self._say(f"\n{page_text(self._learner.render(page))}\n")
        self._learner.read(page)
        self._keep()
        self._say("Now back to the question.", "dim")

    def _hint(self, hint: Hint | None) -> bool:
        if hint is None:
            self._say("There are no more hints. Type :solution to see the answer.", "dim")
            return False
        self._say(to_text(hint.title) or "Hint", "yellow")
        self._ask(hint.text, hint.key)
        if hint.key is not None:
            typed = self._answer(hint.key, "step (Enter shows it)> ")
            if _is_command(typed) or not any(typed) or self._grade(hint.key, typed) != 1.0:
                self._say(f"This step gives {to_text(hint.key.shown)}")
            self._say("Now back to the question.", "dim")
        return True

    def _ask(self, prompt: str, key: Key | None) -> None:
        for number, part in enumerate(key.parts if key else (), 1):
            prompt = prompt.replace(blank_marker(part.label), f"(…{number}…)")
        self._say(to_text(prompt))
        if key and (code := code_in(key)):
            self._programs[key] = ProgramEntry(code, self._line, self._say)
        elif key:
            self._list(key.parts[0].key if key.kind == "matching" else key)
            if key.kind in _HOW_TO_ANSWER:
                self._say(_HOW_TO_ANSWER[key.kind], "dim")

    def _list(self, key: Key) -> None:
        for position, option in enumerate(key.options):
            self._say(f"  {option_letter(position)}) {to_text(option)}")

    def _answer(self, key: Key, cue: str) -> Given:
        """A response, with options by their text, or else a command. Parts are asked in turn."""
        if key.kind == "code":
            return self._programs[key].read()
        if not key.parts:
            return _spelled_out(key, self._input(cue))
        answers = []
        for number, part in enumerate(key.parts, 1):
            if key.kind == "cloze":
                self._list(part.key)
            typed = self._input(f"{number if key.kind == 'cloze' else to_text(part.label)} {cue}")
            if _is_command(typed):
                return typed
            answer = _spelled_out(part.key, typed)
            answers.append(answer if isinstance(answer, str) else typed)
        return tuple(answers)

    def _grade(self, key: Key, typed: Given) -> float | None:
        result = Result(None, COMMANDS) if _is_command(typed) else key.grade(typed)
        verdict = {None: "", 0.0: "Not quite.", 1.0: "Right."}.get(result.score, "Partly right.")
        reading = f"(Read as {to_text(f'${result.reading}$')})" if result.reading else ""
        words = " ".join(filter(None, (verdict, result.message, reading)))
        self._say(words, "green" if result.score == 1.0 else "yellow")
        if result.tests:
            self._say(tests_as_text(result.tests))
        elif missed := [str(n) for n, score in enumerate(result.part_scores, 1) if score < 1]:
            self._say(f"Look again at {', '.join(missed)}.", "yellow")
        if result.feedback:
            self._say(to_text(result.feedback))
        return result.score

    def _report(self, concept: str) -> None:
        belief, title = self._learner.belief(concept), self._learner.course.concepts[concept].title
        known = ", known" if belief.status == "known" else ""
        self._say(f"{title}: mastery {belief.mastery:.0%}{known}", "dim")

    def _input(self, prompt: str) -> str:
        return self._line(prompt).strip()

    def _line(self, prompt: str) -> str:
        typed = self._console.input(visible(prompt), markup=False)
        if typed.strip() in (":quit", ":q"):
            raise EOFError
        return typed

    def _keep(self) -> None:
        if self._save:
            self._learner.save(self._save)

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(visible(text), style=style)


def _is_command(typed: Given) -> bool:
    return isinstance(typed, str) and typed.startswith(":")


def _spelled_out(key: Key, typed: str) -> Given:
    """Options are picked by their letters, or by their text."""
    letters = [letter for letter in re.split(r"[\s,]+", typed.lower()) if letter]
    offered = {option_letter(at): option for at, option in enumerate(key.options)}
    if not letters or not offered.keys() >= set(letters):
        return typed
    picked = tuple(offered[letter] for letter in letters)
    return picked[0] if len(picked) == 1 else picked


def _in_order(hints: Sequence[Hint]) -> Iterator[Hint]:
    for hint in hints:
        yield hint
        yield from _in_order(hint.hints)
