"""Canvas's formula questions, as varied questions."""

import re
from xml.etree.ElementTree import Element

from kenloom.authoring.material import Fields
from kenloom.importers.banks import keys
from kenloom.importers.banks.keys import Answer
from kenloom.importers.banks.question import BankQuestion, Unsupported
from kenloom.importers.banks.xml_files import text_at
from kenloom.importers.varied import Placeholders, usable_name
from kenloom.language import tr


class Variables:
    """Canvas asks only the sets of values that it made, each with its answer: those are `rows`."""

    def __init__(self, item: Element) -> None:
        self._item, self._placeholders = item, Placeholders()
        self._names: dict[str, str] = {}
        for written in dict.fromkeys(v.get("name", "") for v in item.iterfind(".//var_set/var")):
            self._names[written] = usable_name(written, self._names.values())
        self._answer = usable_name("answer", self._names.values())
        self._rows = [self._row(values) for values in item.iterfind(".//var_set")]
        if not self._rows:
            raise Unsupported(tr("The export has no values for its formula."))

    def marked(self, text: str) -> str:
        """The text, ready to be converted."""
        mark, names = self._placeholders.mark, self._names
        return re.sub(r"\[([^][]+)\]", lambda f: mark(names[f[1]]) if f[1] in names else f[0], text)

    def key(self, question: BankQuestion) -> Fields:
        margin = text_at(self._item, ".//answer_tolerance", "0")
        relative = margin.endswith("%")
        tolerance = keys.number(margin.removesuffix("%")) / (100 if relative else 1)
        answer = Answer(self._placeholders.mark(self._answer), 1, "", tolerance, relative)
        return keys.number_key([answer], varied=True)

    def varied(self, item: Fields) -> Fields:
        return {"rows": self._rows} | dict(self._placeholders.restored(item))

    def _row(self, values: Element) -> dict[str, str]:
        row = {self._names[v.get("name", "")]: text_at(v, ".") for v in values.iterfind("var")}
        row[self._answer] = text_at(values, "answer")
        return {name: keys.numeral(keys.number(text)) for name, text in row.items()}
