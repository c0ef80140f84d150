"""What an author says of particular answers, and the partial credit that they earn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from kenloom.errors import did_you_mean
from kenloom.grading.choice import ChoiceKey
from kenloom.grading.fields import Fields, Kind, read_amount, read_texts
from kenloom.grading.key import BadKey, Key, Part, Response, Result
from kenloom.grading.numerals import spell
from kenloom.language import tr

_ENTRY_FIELDS = ("answer", "when", "say", "score", "tolerance", "first")
_OUTCOMES = ("right", "partly", "wrong")


@dataclass(frozen=True, slots=True)
class Remark:
    say: str
    when: str = ""
    """The outcome that it is for, if only one."""
    about: Key | int | None = None
    """A key that recognises a typed answer, or an option's position."""
    score: float = 0.0
    first: bool = False
    """Whether it is tried before the key, so that its score stands even for a right answer."""


@dataclass(frozen=True)
class WithFeedback:
    """Any key, with remarks. It shows and grades as that key does, but for a remark's score."""

    key: Key
    remarks: tuple[Remark, ...]

    @property
    def kind(self) -> str:
        return self.key.kind

    @property
    def options(self) -> tuple[str, ...]:
        return self.key.options

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.key.parts

    @property
    def guess(self) -> float:
        return self.key.guess

    @property
    def answer(self) -> Response:
        return self.key.answer

    @property
    def shown(self) -> str:
        return self.key.shown

    def preview(self, response: str) -> Result:
        return self.key.preview(response)

    def grade(self, response: Response) -> Result:
        result = self.key.grade(response)
        if result.score is None:
            return result
        made = self._particular(response, right=result.score == 1)
        scores = [remark.score for remark in made]
        score = scores[0] if made and made[0].first else max([result.score, *scores])
        outcome = "right" if score == 1 else "partly" if score else "wrong"
        if not any(remark.say for remark in made):
            made = [r for r in self.remarks if r.about is None and r.when == outcome]
        said = dict.fromkeys(filter(None, (result.feedback, *(remark.say for remark in made))))
        message = result.message if score == result.score else ""
        return replace(result, score=score, message=message, feedback="\n\n".join(said))

    def _particular(self, response: Response, *, right: bool) -> list[Remark]:
        """The remark on each picked option, or the first that recognises what was typed."""
        if isinstance(self.key, ChoiceKey):
            picked = self.key.places(response)
            return [r for r in self.remarks if isinstance(r.about, int) and r.about in picked]
        for remark in sorted(self.remarks, key=lambda remark: not remark.first):
            if remark.about is None or isinstance(remark.about, int):
                continue
            applies = remark.first or remark.when == "right" or not right
            if applies and remark.about.grade(response).score == 1:
                return [remark]
        return []


def with_feedback(key: Key, kind: Kind, fields: Fields, language: str) -> WithFeedback:
    try:
        remarks = tuple(_remark(entry, key, kind, fields, language) for entry in _entries(fields))
    except BadKey as error:
        raise BadKey("feedback", tr("In `feedback`: {error}", error=error.message)) from None
    return WithFeedback(key, remarks)


def _entries(fields: Fields) -> Iterator[Fields]:
    given = fields["feedback"]
    if isinstance(given, Mapping):
        given = [{"answer": answer, "say": say} for answer, say in given.items()]
    if not isinstance(given, list | tuple) or not all(isinstance(e, Mapping) for e in given):
        raise BadKey("feedback", tr("Write `answer: what to say` pairs, or a list of entries."))
    for entry in given:
        for name in entry:
            if name not in _ENTRY_FIELDS:
                advice = did_you_mean(str(name), _ENTRY_FIELDS)
                raise BadKey(
                    "feedback",
                    tr("An entry has no field {name!r}.{advice}", name=name, advice=advice),
                )
        yield entry


def _remark(entry: Fields, key: Key, kind: Kind, fields: Fields, language: str) -> Remark:
    say = "\n\n".join(read_texts(entry, "say")) if "say" in entry else ""
    if "answer" not in entry:
        if entry.keys() != {"when", "say"} or entry["when"] not in _OUTCOMES:
            raise BadKey(
                "when", tr("Give an `answer`, or `say` and `when`: right, partly or wrong.")
            )
        return Remark(say, str(entry["when"]))
    if "when" in entry or not kind.single:
        raise BadKey("answer", tr("Here an entry takes only `when` and `say`."))
    if isinstance(key, ChoiceKey):
        if entry.keys() != {"answer", "say"}:
            raise BadKey("score", tr("An option takes only `say`. Its credit goes in `choices`."))
        if (place := key.place(option := spell(entry["answer"]))) is None:
            advice = did_you_mean(option, key.options)
            raise BadKey(
                "answer",
                tr("{option!r} is not one of the choices.{advice}", option=option, advice=advice),
            )
        return Remark(say, about=place)
    return _typed_remark(say, entry, key, kind, fields, language)


def _typed_remark(
    say: str, entry: Fields, key: Key, kind: Kind, fields: Fields, language: str
) -> Remark:
    """Its answer is read as the item's own is, but in any form of maths."""
    shared = "form" if key.kind == "text" else "tolerance"
    written = {kind.field: entry["answer"]} | ({shared: fields[shared]} if shared in fields else {})
    if "tolerance" in entry:
        if "tolerance" not in kind.others:
            raise BadKey(
                "tolerance", tr("`tolerance` cannot be used with `{field}`.", field=kind.field)
            )
        written["tolerance"] = entry["tolerance"]
    if "run" in fields:
        written.setdefault("form", "cased")
    about = kind.read(written, "", language)
    score = float(read_amount("score", entry.get("score", 0))[0])
    if not 0 <= score <= 1:
        raise BadKey("score", tr("A `score` is between 0 and 1. For per cent, write 50%."))
    plain = entry.keys().isdisjoint(("score", "tolerance")) and "run" not in fields
    right = score == 1 or (plain and key.grade(about.answer).score == 1)
    if (first := spell(entry.get("first", "false")).lower()) not in ("true", "false"):
        raise BadKey("first", tr("`first` is true or false."))
    return Remark(say, "right" if right else "", about, score, first == "true")
