"""Which of a course's items a bank's questions already are, so that importing again updates."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import count

from kenloom.authoring.existing import Existing
from kenloom.authoring.imported import Digests, digest, read_imported
from kenloom.authoring.material import Fields, Lookalike
from kenloom.authoring.names import slug
from kenloom.grading import KEY_FIELDS
from kenloom.importers.banks.question import BankQuestion

_ALIKE, _REWORDED, _RETOUCHED = 0.6, 0.8, 0.9
"""How much of two prompts must be the same, for less and less other evidence to be needed."""
_RIVALS = 20
_NAME_LENGTH = 48
_MARKING = tuple(name for name in KEY_FIELDS if name != "feedback")
_WORD, _NUMBER = re.compile(r"\w+"), re.compile(r"\d+")


class Identities:
    def __init__(self, bank: str, questions: Sequence[BankQuestion], course: Existing) -> None:
        self._questions, self._course = [question.fields for question in questions], course
        self._free = course.retirees.items | course.items
        self._found: dict[int, str] = {}
        self._doubts: dict[int, Lookalike] = {}
        self._last = read_imported(course.folder)["item"] if self._free else {}
        own_names = [f"{bank}.{_name(question)}" for question in questions]
        retired = set(course.retired("item")) - course.items.keys()
        self._names = [_unretired(name, retired) for name in own_names]

        self._pair(("prompt", *_MARKING), None)
        shared = Counter(map(_bank_of, self._found.values()))
        known = {name for name, n in shared.items() if 2 * n >= len(questions)}
        if 2 * shared[bank] >= sum(_bank_of(name) == bank for name in course.items) > 0:
            known.add(bank)
        known |= self._sharing_most_prompts()
        self.banks = {bank} | known
        """The banks that this is a new edition of. Under another name, its questions tell."""
        self._pair(("prompt",), self.banks)
        self._free = {n: item for n, item in self._free.items() if n in course.items}
        uses = Counter(self._names)
        for at, question in enumerate(questions):
            if (question.id or question.name) and uses[self._names[at]] == 1:
                self._pair_by_name(at, known)
        self._pair_by_wording()

        self.ids = self._with_new_ids({*course.items, *retired})
        """For each question, the id of the item that it surely is, or else a new `bank.name`."""
        self.lookalikes = {self.ids[at]: doubt for at, doubt in self._doubts.items()}

    def _waiting(self) -> list[int]:
        places = range(len(self._questions))
        return [at for at in places if at not in self._found and at not in self._doubts]

    def _pair(self, fields: Sequence[str], banks: set[str] | None) -> None:
        """By these fields, as an item has them now or as its source last had them."""

        def as_last_imported(name: str) -> Hashable:
            last: Digests = self._last.get(name, {})
            return tuple(last.get(field, "") for field in fields)

        def as_now(item: Fields) -> Hashable:
            return tuple(digest(item.get(field)) for field in fields)

        ways: tuple[Callable[[str], Hashable], ...]
        ways = (lambda name: as_now(self._free[name]), as_last_imported)
        for way in ways:
            rivals: dict[Hashable, dict[str, None]] = defaultdict(dict)
            # One that is still in the course comes before a deleted one.
            for name in sorted(self._free, key=lambda name: name not in self._course.items):
                if banks is None or _bank_of(name) in banks:
                    rivals[way(name)][name] = None
            for at in self._waiting() if rivals else ():
                if alike := rivals.get(as_now(self._questions[at])):
                    name = self._names[at] if self._names[at] in alike else next(iter(alike))
                    self._found[at] = name
                    del alike[name], self._free[name]

    def _sharing_most_prompts(self) -> set[str]:
        prompts = {_prompt(question) for question in self._questions}
        held = {(_bank_of(name), _prompt(item)) for name, item in self._course.items.items()}
        shared = Counter(bank for bank, prompt in held if prompt in prompts)
        return {bank for bank, n in shared.items() if 2 * n > len(self._questions)}

    def _pair_by_name(self, at: int, known: set[str]) -> None:
        """Many banks number their questions from 1, so a name alone proves little."""
        question, own = self._questions[at], self._names[at].partition(".")[2]
        names = (f"{bank}.{own}" for bank in sorted(self.banks, key=lambda b: b not in known))
        if at not in self._found and (name := next((n for n in names if n in self._free), "")):
            item = self._free.pop(name)
            if _is_rewording(item, question):
                self._found[at] = name
            else:
                self._doubts[at] = Lookalike(name, likely=_bank_of(name) in known)

    def _pair_by_wording(self) -> None:
        using: dict[str, list[str]] = defaultdict(list)
        for name, item in self._free.items():
            for word in set(_words(item)) if _bank_of(name) in self.banks else ():
                using[word].append(name)
        pairs = []
        for at in self._waiting() if using else ():
            question = self._questions[at]
            # A word that many items use tells little, and following it would take long.
            words = (using.get(word, ()) for word in sorted(set(_words(question))))
            rivals = Counter(name for names in words if len(names) <= _RIVALS for name in names)
            for name, _ in rivals.most_common(3):
                if (likeness := _likeness(self._free[name], question)) >= _ALIKE:
                    pairs.append((_is_rewording(self._free[name], question), likeness, -at, name))
        for likely, _, at, name in sorted(pairs, reverse=True):
            if name in self._free and -at not in self._doubts:
                self._doubts[-at] = Lookalike(name, likely)
                del self._free[name]

    def _with_new_ids(self, taken: set[str]) -> list[str]:
        endings = {name: count(2) for name in self._names}
        ids = dict(self._found)
        for at, name in enumerate(self._names):
            if at not in ids:
                ids[at] = name
                while ids[at] in taken:
                    ids[at] = f"{name}-{next(endings[name])}"
                taken.add(ids[at])
        return [ids[at] for at in range(len(self._names))]


def _is_rewording(one: Fields, other: Fields) -> bool:
    """Not where only a number or a name differs and the answer with it: that is a new question."""
    likeness, answers, others = _likeness(one, other), _answers(one), _answers(other)
    same_key = all(one.get(name) == other.get(name) for name in _MARKING)
    if _words(one) == _words(other) and _numbers(one) == _numbers(other) and same_key:
        return True
    words, more = sorted((set(_words(one)), set(_words(other))), key=len)
    if _numbers(one) != _numbers(other) or 2 * len(answers & others) < len(answers | others):
        return False
    return likeness >= (_ALIKE if words <= more else _REWORDED if same_key else _RETOUCHED)


def _answers(item: Fields) -> set[str]:
    def texts(value: object) -> Iterable[str]:
        if isinstance(value, list | dict):
            return (text for part in value for text in texts(part))
        return [str(value).casefold()] if value else []

    return {text for name in _MARKING for text in texts(item.get(name))}


def _name(question: BankQuestion) -> str:
    return slug(question.id or question.name or _prompt(question.fields)[:_NAME_LENGTH])


def _unretired(name: str, retired: set[str]) -> str:
    """The same at each import. No question's own name has a dot, so it is no other's either."""
    later = (f"{name}.{number}" for number in count(2))
    return next(each for each in later if each not in retired) if name in retired else name


def _bank_of(name: str) -> str:
    return name.partition(".")[0]


def _prompt(item: Fields) -> str:
    return str(item.get("prompt"))


def _words(item: Fields) -> list[str]:
    return _WORD.findall(_prompt(item).casefold())


def _numbers(item: Fields) -> list[str]:
    return _NUMBER.findall(_prompt(item))


def _likeness(one: Fields, other: Fields) -> float:
    first, second = (_prompt(item)[:1000].casefold() for item in (one, other))
    return SequenceMatcher(None, first, second, autojunk=len(first) > 300).ratio()
