"""One step of a problem as an item that makes sense alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from typing import TypeVar

import filetype  # type: ignore[import-untyped]

from kenloom.authoring.material import Fields
from kenloom.authoring.names import slug
from kenloom.course.markup import to_text
from kenloom.errors import KenloomError
from kenloom.importers.archives import Files
from kenloom.importers.oatutor.keys import key_fields
from kenloom.importers.oatutor.records import Passage, Problem, StepOrHint, read
from kenloom.importers.oatutor.text import credit, markdown
from kenloom.importers.oatutor.variants import as_rows
from kenloom.language import sentences, tr

_REFERS_BACK = re.compile(
    r"(?i)\b(previous|preceding|last|earlier|prior) (step|part|question|answer|problem)"
    r"|\b(from|in|of) (part|step) \(?\w\b|\b(from|found|given|calculated) above|\bföregående"
)
_VARIABLE = re.compile(r"@\{(\w+)\}")
_MOST_VARIANTS = 100

P = TypeVar("P", bound=Passage)


@dataclass
class StepReader:
    files: Files
    folder: PurePosixPath
    """The step's own folder, in its problem's steps/."""
    language: str
    media: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """What did not come along."""
    _place: int = 0
    _variants: int = 1

    def item(self, problem: Problem, earlier: Sequence[PurePosixPath]) -> Fields:
        """Raises a KenloomError with the reason if the step cannot be an item."""
        first = self._variant(problem, earlier, 0)
        if self._variants < 2:
            return first
        try:
            others = (self._variant(problem, earlier, n) for n in range(1, self._variants))
            return as_rows([first, *others], self.language)
        except KenloomError as error:
            self.notes.append(
                sentences(tr("Only the first of its variants was imported."), error.message)
            )
            return first

    def _variant(self, problem: Problem, earlier: Sequence[PurePosixPath], place: int) -> Fields:
        """The item with the values at this place in each variable's list."""
        self._place, noted = place, len(self.notes)
        step = self._step(self.folder)
        values = problem.variabilization | step.variabilization
        problem, step = self._filled(problem, values), self._filled(step, values)
        title = self._markdown(problem.title)
        heading = f"**{title}**" if title and "\n" not in title else title
        story, asked = self._markdown(problem.body), self._wording(step)
        if title.rstrip(".:") in (story.rstrip(".:"), asked.rstrip(".:")):
            heading = ""
        own = _paragraphs(heading, story, asked)
        if self.notes[noted:] or not own:
            raise KenloomError(next(iter(self.notes[noted:]), tr("It has no question.")))
        # With nothing to work from, or pointing back, a step needs those that came before it.
        leans = _REFERS_BACK.search(asked) or not (story or re.search(r"[\d$]", own))
        recalled = [self._recalled(folder, values) for folder in earlier if leans]
        prompt = _paragraphs(heading, story, *recalled, asked)
        item = {"prompt": prompt} | key_fields(step, own, prompt, self.language, self._markdown)
        hints = self._pathway()
        if hints:
            item["hints"] = list(self._hints(hints, values, prompt))
        credits = dict.fromkeys(credit(p.oer, p.license) for p in (problem, step, *hints))
        if any(credits):
            item["credit"] = "; ".join(filter(None, credits))
        return item

    def _step(self, folder: PurePosixPath) -> StepOrHint:
        return read(self.files, folder / f"{folder.name}.json", StepOrHint)

    def _recalled(self, folder: PurePosixPath, values: dict[str, list[str]]) -> str:
        step = self._step(folder)
        step = self._filled(step, values | step.variabilization)
        answers = (f"→ {self._markdown(answer)}" for answer in step.answers[:1])
        return "> " + _paragraphs(self._wording(step), *answers).replace("\n", "\n> ")

    def _pathway(self) -> list[StepOrHint]:
        path = self.folder / "tutoring" / f"{self.folder.name}DefaultPathway.json"
        try:
            return read(self.files, path, list[StepOrHint]) if path in self.files else []
        except KenloomError as error:
            self.notes.append(sentences(tr("Its hints were left out."), error.message))
            return []

    def _hints(
        self, hints: Sequence[StepOrHint], values: dict[str, list[str]], context: str
    ) -> Iterator[Fields]:
        for unfilled in hints:
            hint = self._filled(unfilled, values | unfilled.variabilization)
            title, text = self._markdown(hint.title), self._markdown(hint.body)
            if not text:
                title, text = "", title
            key: Fields = {}
            try:
                if hint.answers and text:
                    key = key_fields(hint, text, context, self.language, self._markdown)
            except KenloomError as error:
                self.notes.append(sentences(tr("A scaffold became a plain hint."), error.message))
            fields = {
                "title": to_text(title).strip() if re.search(r"[\\$]", title) else title,
                # A text key takes the name `text`, so its question goes under `prompt`.
                "prompt" if "text" in key else "text": text,
                **key,
                "hints": list(self._hints(hint.sub_hints, values, context)),
            }
            if any(fields.values()):
                yield {name: value for name, value in fields.items() if value}

    def _filled(self, passage: P, values: dict[str, list[str]]) -> P:
        """With each `@{name}` replaced. Values at one place in their lists belong together."""

        def value(found: re.Match[str]) -> str:
            options = values.get(found[1]) or [found[0]]
            self._variants = max(self._variants, min(len(options), _MOST_VARIANTS))
            return options[min(self._place, len(options) - 1)]

        if not values:
            return passage
        fill = partial(_VARIABLE.sub, value)
        texts: Fields = {"title": fill(passage.title), "body": fill(passage.body)}
        if isinstance(passage, StepOrHint):
            texts["answers"] = list(map(fill, passage.answers))
            texts["choices"] = list(map(fill, passage.choices))
        return passage.model_copy(update=texts)

    def _wording(self, step: StepOrHint) -> str:
        return _paragraphs(self._markdown(step.title), self._markdown(step.body))

    def _markdown(self, text: str) -> str:
        return markdown(text, self._figure)

    def _figure(self, name: str) -> str:
        if name.startswith(("http://", "https://")):
            return f"<{name}>"
        problem = self.folder.parent.parent
        content = self.files.get(problem / "figures" / name)
        # The names all end in .gif, whatever the pictures are.
        kind = filetype.image_match(content) if content else None
        if not content or not kind:
            self.notes.append(tr("The figure {name} is missing, or is not a picture.", name=name))
            return ""
        stem = slug(name.rpartition(".")[0])
        path = f"media/{slug(problem.name, keep_case=True)}-{stem}.{kind.extension}"
        self.media[path] = content
        return f"![Figure]({path})"


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
