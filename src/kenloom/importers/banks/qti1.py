"""QTI 1.2, as Canvas and Common Cartridges write it."""

import html
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from kenloom.authoring.material import Fields
from kenloom.authoring.media import Media
from kenloom.importers.archives import Files
from kenloom.importers.banks import keys
from kenloom.importers.banks.formula_questions import Variables
from kenloom.importers.banks.keys import Answer
from kenloom.importers.banks.probing import Prober, Slot
from kenloom.importers.banks.qti1_rules import Rules
from kenloom.importers.banks.question import (
    ESSAY,
    NO_QUESTION,
    ON_A_PICTURE,
    BankQuestion,
    Unsupported,
)
from kenloom.importers.banks.text import Text, blank
from kenloom.importers.banks.xml_files import text_at
from kenloom.importers.outline import Heading
from kenloom.language import tr

_RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
_ESSAYS = ("essay_question", "file_upload_question", "cc.essay.v0p1")
_WITH_BLANKS = ("fill_in_multiple_blanks_question", "multiple_dropdowns_question")
_CANVAS_FEEDBACK = ("general_fb", "correct_fb", "general_incorrect_fb")
_NO_TOPIC = ("", "Unfiled Questions", "Imported Questions")


def read_qti1(root: Element, files: Files, folder: str) -> Iterator[BankQuestion]:
    for position, (heading, item) in enumerate(_items(root), 1):
        about = _metadata(item.find("itemmetadata"))
        yield BankQuestion(
            tr("question {number}", number=position),
            Media(files, folder),
            name=" ".join(item.get("title", "").split()),
            # A quiz's copy of a bank's question refers to it.
            id=about.get("assessment_question_identifierref") or item.get("ident", ""),
            category=heading,
        ).fill(partial(_item, item, about.get("question_type") or about.get("cc_profile", "")))


def _items(root: Element) -> Iterator[tuple[Heading, Element]]:
    waiting: list[tuple[Heading, Element]] = [((), root)]
    while waiting:
        heading, element = waiting.pop()
        if element.tag == "item":
            yield heading, element
            continue
        title = element.get("title") or _metadata(element.find("qtimetadata")).get("bank_title", "")
        # A section that draws some of its questions at random is not a topic.
        if title.strip() not in _NO_TOPIC and element.find("selection_ordering") is None:
            heading = (*heading, " ".join(title.split()))[:20]
        waiting += ((heading, child) for child in reversed(element))


def _metadata(holder: Element | None) -> dict[str, str]:
    fields = () if holder is None else holder.iter("qtimetadatafield")
    return {text_at(entry, "fieldlabel"): text_at(entry, "fieldentry") for entry in fields}


def _html(element: Element) -> str:
    """What an element shows, leaving out the responses and options within it."""
    if element.tag in ("mattext", "matemtext", "mat_formattedtext"):
        text = "".join(element.itertext())
        is_html = "html" in element.get("texttype", "") or element.tag == "mat_formattedtext"
        return text if is_html else html.escape(text, quote=False).replace("\n", "<br>")
    if element.tag in ("matimage", "mataudio", "matvideo"):
        inside = f"data:;base64,{(element.text or '').strip()}"
        tag = "img" if element.tag == "matimage" else "audio"
        return f'<{tag} src="{html.escape(element.get("uri") or inside)}"></{tag}>'
    if element.tag == "matbreak":
        return "<br>"
    parts = (_html(child) for child in element if child.tag not in (*_RESPONSES, "response_label"))
    return " ".join(filter(None, parts))


def _item(item: Element, kind: str, question: BankQuestion) -> Fields:
    if kind in _ESSAYS:
        raise Unsupported(ESSAY)
    shown = item.find("presentation")
    responses = [element for element in item.iter() if element.tag in _RESPONSES]
    if shown is None or not responses:
        raise Unsupported(NO_QUESTION)
    if item.find(".//render_hotspot") is not None:
        raise Unsupported(ON_A_PICTURE)
    text = Text(question, "html")
    variables = Variables(item) if kind == "calculated_question" else None
    marked = variables.marked if variables else str
    said = {e.get("ident", ""): text.aside(marked(_html(e))) for e in item.iterfind("itemfeedback")}
    general, right, wrong = (said.pop(name, "") for name in _CANVAS_FEEDBACK)
    hints = [said.pop(e.get("ident", ""), "") for e in item.iterfind("itemfeedback[hint]")]
    worked = [said.pop(e.get("ident", ""), "") for e in item.iterfind("itemfeedback[solution]")]
    kinds = {response.get("ident", ""): _kind(response) for response in responses}
    rules = Rules(item, kinds, said)
    slots = [_slot(response, rules, text) for response in responses]
    if variables:
        fields = {"prompt": text.prompt(marked(_html(shown)))} | variables.key(question)
    elif not any(slot.options or slot.typed for slot in slots):
        raise Unsupported(ESSAY)
    elif kind in _WITH_BLANKS:
        fields = _named_blanks(_html(shown), responses, slots, rules, text, kind)
    elif len(slots) == 1 and kind != "matching_question":
        prompt = text.prompt(f"{_html(shown)} {_html(responses[0])}")
        fields = {"prompt": prompt} | Prober(question, slots, rules.mark).single()
        if kind == "multiple_answers_question":
            fields = _as_canvas_marks(fields)
    elif all(slot.kind == "choice" for slot in slots) and any(slot.label for slot in slots):
        prober = Prober(question, slots, rules.mark)
        fields = {"prompt": text.prompt(_html(shown))} | prober.matching()
    else:
        prompt = text.prompt(_with_gaps(shown, responses))
        fields = {"prompt": prompt} | Prober(question, slots, rules.mark).blanks()
    solution = "\n\n".join(filter(None, (general, *worked, fields.pop("solution", ""))))
    fields = keys.with_outcomes(fields, right=right, partly=wrong, wrong=wrong)
    fields |= {"hints": list(filter(None, hints)), "solution": solution}
    return variables.varied(fields) if variables else fields


def _kind(response: Element) -> str:
    if response.find(".//render_choice") is not None:
        cardinality = response.get("rcardinality", "").lower()
        return {"multiple": "choices", "ordered": "order"}.get(cardinality, "choice")
    box = response.find(".//render_fib")
    numeric = box is not None and box.get("fibtype", "String").lower() != "string"
    return "number" if numeric or response.tag == "response_num" else "text"


def _slot(response: Element, rules: Rules, text: Text) -> Slot:
    name = response.get("ident", "")
    slot = Slot(name, _kind(response), rules.right(name), label=text.option(_html(response)))
    if slot.kind in ("text", "number"):
        slot.typed, slot.cased = list(rules.typed(name)), rules.is_cased(name)
    else:
        labels = response.iter("response_label")
        slot.options = {label.get("ident", ""): text.option(_html(label)) for label in labels}
    return slot


def _with_gaps(element: Element, responses: list[Element]) -> str:
    if element in responses:
        return f"{_html(element)} {blank(responses.index(element) + 1)}"
    if element.tag == "material":
        return _html(element)
    return " ".join(_with_gaps(child, responses) for child in element)


def _named_blanks(
    prompt: str, responses: list[Element], slots: list[Slot], rules: Rules, text: Text, kind: str
) -> Fields:
    """Canvas writes `[name]` for a blank, and lists a typed one's answers as if options."""
    for position, response in enumerate(responses, 1):
        prompt = prompt.replace(f"[{_html(response)}]", blank(position), 1)
    fields = Prober(text.question, slots, rules.mark).blanks()
    if kind == "fill_in_multiple_blanks_question":
        for (name, key), response in zip(fields["blanks"].items(), responses, strict=True):
            said = {remark["answer"]: remark["say"] for remark in key.get("feedback", ())}
            written = (_html(label) for label in response.iter("response_label"))
            answers = [
                Answer(html.unescape(word).strip(), 1, said.get(text.option(word), ""))
                for word in written
            ]
            fields["blanks"][name] = keys.text_key(answers, cased=False, stars=False)
    return {"prompt": text.prompt(prompt)} | fields


def _as_canvas_marks(fields: Fields) -> Fields:
    """Its export says all or nothing, but Canvas gives and takes an equal share for each tick."""
    if not (right := fields.get("answer")):
        return fields
    shares = (Answer(o, (1 if o in right else -1) / len(right)) for o in fields["choices"])
    rest = {name: value for name, value in fields.items() if name not in ("answer", "form")}
    return rest | keys.choice_key(shares, several=True)
