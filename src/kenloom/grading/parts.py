"""What the keys that take several answers at once have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from kenloom.grading.key import Part, Response, Result
from kenloom.grading.numerals import spell
from kenloom.language import sentences, tr


@dataclass(frozen=True)
class PartsKey:
    """Matching or cloze: an answer for each part. The score is the parts' weighted mean."""

    kind: str
    parts: tuple[Part, ...]
    all_or_nothing: bool = False

    options = ()

    @property
    def guess(self) -> float:
        chances = [part.key.guess for part in self.parts]
        return prod(chances) if self.all_or_nothing else self._mean(chances)

    @property
    def answer(self) -> tuple[str, ...]:
        return tuple(spell(part.key.answer) for part in self.parts)

    @property
    def shown(self) -> str:
        if self.kind == "cloze":
            return sentences(*(part.key.shown for part in self.parts), between="; ")
        return "; ".join(f"{part.label} → {part.key.shown}" for part in self.parts)

    def preview(self, response: str) -> Result:
        return Result(None)

    def grade(self, response: Response) -> Result:
        answers = as_list(response)
        if all(map(_is_blank, answers)):
            return Result(None, tr("Give an answer first."))
        if len(answers) != len(self.parts):
            return Result(
                None, tr("Give one answer for each of the {count} parts.", count=len(self.parts))
            )
        results = [
            Result(0.0) if _is_blank(answer) else part.key.grade(answer)
            for part, answer in zip(self.parts, answers, strict=True)
        ]
        # One unreadable part would otherwise cost marks for a slip of the keyboard.
        unread = [result for result in results if result.score is None]
        told = [
            tr("Part {number}: {message}", number=number, message=result.message)
            for number, result in enumerate(results, 1)
            if result.message and (not unread or result in unread)
        ]
        message = sentences(*told)
        if unread:
            return Result(None, message)
        scores = tuple(result.score or 0.0 for result in results)
        feedback = "\n\n".join(dict.fromkeys(r.feedback for r in results if r.feedback))
        score = float(min(scores) == 1) if self.all_or_nothing else self._mean(scores)
        return Result(score, message, feedback=feedback, part_scores=scores)

    def _mean(self, scores: Sequence[float]) -> float:
        earned = sum(part.weight * score for part, score in zip(self.parts, scores, strict=True))
        return earned / sum(part.weight for part in self.parts)


def neutral_order(options: Sequence[str]) -> tuple[str, ...]:
    """Each option once, in an order that depends on their text alone and so gives nothing away."""
    return tuple(sorted(set(options), key=lambda option: (option.casefold(), option)))


def as_list(response: Response) -> Sequence[Response]:
    return response if isinstance(response, list | tuple) else [response]


def _is_blank(answer: Response) -> bool:
    return answer is None or not spell(answer).strip()
