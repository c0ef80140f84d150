"""QTI 2.0 to 2.2 items."""

import html
from functools import partial
from xml.etree.ElementTree import Element

from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media
from kenloom.importers.archives import Files
from kenloom.importers.banks.keys import number
from kenloom.importers.banks.probing import Marking, Prober, Responses, Slot, Values
from kenloom.importers.banks.qti2_numbers import printed
from kenloom.importers.banks.qti2_rules import Rules
from kenloom.importers.banks.question import (
    ESSAY,
    FIRST_VALUES,
    NO_QUESTION,
    ON_A_PICTURE,
    WHOLE_FILE,
    BankQuestion,
    Unsupported,
)
from kenloom.importers.banks.text import Text, blank
from kenloom.language import tr

_FEEDBACK = ("modalFeedback", "feedbackInline", "feedbackBlock")
_NOT_SHOWN = (*_FEEDBACK, "simpleChoice", "simpleMatchSet", "gapText", "gapImg", "stylesheet")
_IN_LINE = ("textEntryInteraction", "inlineChoiceInteraction", "sliderInteraction", "gap")
_PICKED = {
    "choiceInteraction": "simpleChoice",
    "orderInteraction": "simpleChoice",
    "inlineChoiceInteraction": "inlineChoice",
    "hottextInteraction": "hottext",
}
_KINDS = {"multiple": "choices", "ordered": "order"}
_ESSAYS = ("extendedTextInteraction", "uploadInteraction", "drawingInteraction")


def read_qti2(item: Element, files: Files, folder: str) -> BankQuestion:
    name = " ".join(item.get("title", "").split())
    question = BankQuestion(WHOLE_FILE, Media(files, folder), name, item.get("identifier", ""))
    return question.fill(lambda question: _Item(item, question).fields())


class _Item:
    def __init__(self, item: Element, question: BankQuestion) -> None:
        self.item, self.question = item, question
        self.text, self.rules = Text(question, "html"), Rules(item)
        self.gaps: list[Element] = []
        self.said: dict[str, str] = {}

    def fields(self) -> Fields:
        body = self.item.find("itemBody")
        asked = [e for e in self.item.iter() if e.tag.endswith("Interaction")]
        asked = [e for e in asked if e.tag != "endAttemptInteraction"]
        if body is None or not asked:
            raise Unsupported(NO_QUESTION)
        if self.item.get("adaptive") == "true":
            raise Unsupported(tr("It unfolds over several attempts, by rules of its own."))
        if self.rules.draw_numbers():
            self.question.notes.append(FIRST_VALUES)
        slots = [slot for interaction in asked for slot in self._slots(interaction)]
        if not slots:
            raise Unsupported(NO_QUESTION)
        prober = Prober(self.question, slots, self._mark)
        if len(asked) == 1 and asked[0].tag == "matchInteraction":
            key = prober.matching()
        elif len(asked) == 1 and asked[0].tag not in (*_IN_LINE, "gapMatchInteraction"):
            key = prober.single()
        elif any(s.kind in ("choices", "order") or s.label for s in slots):
            raise Unsupported(tr("It holds several questions that cannot be asked as one."))
        else:
            holders = (list(e.iter("gap")) or [e] for e in asked)
            self.gaps = [gap for holder in holders for gap in holder]
            key = prober.blanks()
        return {"prompt": self.text.prompt(self._inside(body, {}))} | key

    def _slots(self, interaction: Element) -> list[Slot]:
        tag, name = interaction.tag, interaction.get("responseIdentifier", "")
        if tag in _ESSAYS:
            raise Unsupported(ESSAY)
        if tag.startswith(("graphic", "hotspot", "selectPoint", "positionObject")):
            raise Unsupported(ON_A_PICTURE)
        right = self.rules.right(name)
        if tag in _PICKED:
            options = self._options(interaction, _PICKED[tag])
            return [Slot(name, _KINDS.get(self.rules.cardinality(name), "choice"), right, options)]
        if tag in ("textEntryInteraction", "sliderInteraction"):
            if interaction.get("base", "10") != "10":
                raise Unsupported(tr("Its answer is typed in another number base."))
            kind = "number" if self.rules.is_numeric(name) else "text"
            typed = list(self.rules.typed(name))
            return [Slot(name, kind, right, typed=typed, cased=self.rules.is_cased(name))]
        if tag == "matchInteraction" and len(sets := interaction.findall("simpleMatchSet")) == 2:
            labels, matches = (self._options(each, "simpleAssociableChoice") for each in sets)
            return [_paired(name, right, f"{at} {{}}", matches, labels[at]) for at in labels]
        if tag == "gapMatchInteraction":
            words = self._options(interaction, "gapText") | self._options(interaction, "gapImg")
            gaps = (gap.get("identifier") for gap in interaction.iter("gap"))
            return [_paired(name, right, f"{{}} {gap}", words) for gap in gaps]
        raise Unsupported(tr("Its <{tag}> cannot be asked here.", tag=tag))

    def _options(self, holder: Element, tag: str) -> dict[str, str]:
        return {
            option.get("identifier", ""): self.text.option(self._inside(option, {}))
            for option in holder.iter(tag)
            if not (name := option.get("templateIdentifier"))
            or _is_shown(option, self.rules.drawn.get(name))
        }

    def _mark(self, responses: Responses) -> Marking:
        outcomes = self.rules.outcomes(responses)
        said = []
        for element in (e for tag in _FEEDBACK for e in self.item.iter(tag)):
            if _is_shown(element, outcomes.get(element.get("outcomeIdentifier", ""))):
                if (source := self._inside(element, outcomes)) not in self.said:
                    self.said[source] = self.text.aside(source)
                said.append(self.said[source])
        score = float(number((outcomes.get("SCORE") or ("0",))[0]))
        return Marking(score, list(dict.fromkeys(filter(None, said))))

    def _inside(self, element: Element, outcomes: Responses) -> str:
        """An element's content as HTML."""
        escaped = partial(html.escape, quote=False)
        children = (self._html(child, outcomes) + escaped(child.tail or "") for child in element)
        return escaped(element.text or "") + "".join(children)

    def _html(self, element: Element, outcomes: Responses) -> str:
        tag = element.tag
        if tag in _NOT_SHOWN or (
            tag == "rubricBlock" and "candidate" not in element.get("view", "")
        ):
            return ""
        if tag == "printedVariable":
            name = element.get("identifier", "")
            values = outcomes.get(name, self.rules.drawn.get(name, ()))
            return html.escape(", ".join(printed(value, element) for value in values))
        if tag in ("templateBlock", "templateInline"):
            if not _is_shown(element, self.rules.drawn.get(element.get("templateIdentifier", ""))):
                return ""
        elif tag in ("mi", "ci") and (value := self.rules.in_maths(element.text or "")):
            return f"<mn>{html.escape(value)}</mn>"
        if element in self.gaps:
            lead = element.find("prompt")
            before = "" if lead is None else self._html(lead, outcomes)
            words = self._inside(element, outcomes) if tag == "hottextInteraction" else before
            return words + blank(self.gaps.index(element) + 1)
        tag = {"prompt": "p", "hottext": "u"}.get(
            tag, "div" if tag.endswith("Interaction") else tag
        )
        attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in element.items())
        end = "" if tag in ("br", "hr", "img") else f"{self._inside(element, outcomes)}</{tag}>"
        return f"<{tag}{attributes}>{end}"


def _is_shown(element: Element, value: Values | None) -> bool:
    return (element.get("identifier") in (value or ())) == (element.get("showHide") != "hide")


def _paired(name: str, right: Values, pair: str, choices: dict[str, str], label: str = "") -> Slot:
    """The slot for one half of some pairs. `pair` has `{}` where the choice goes."""
    options = {pair.replace("{}", choice): text for choice, text in choices.items()}
    if len(own := tuple(value for value in right if value in options)) > 1:
        raise Unsupported(tr("One of its entries takes several matches at once."))
    return Slot(name, "choice", own, options, label=label)
