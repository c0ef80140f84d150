"""Which of a course's items a bank's questions already are, so that importing again updates."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import count, islice

from kenloom.authoring.existing import Existing
from kenloom.authoring.material import Fields
from kenloom.authoring.names import slug
from kenloom.grading import KEY_FIELDS
from kenloom.importers.banks.question import BankQuestion

_REWORDED = 0.8
_RIVALS = 20
_NAME_LENGTH = 48


def item_ids(bank: str, questions: Sequence[BankQuestion], course: Existing) -> list[str]:
    """An id for each question: that of the item that it was, or else a new `bank.name`."""
    retired = set(course.retired("item")) - course.items.keys()
    names = [_unretired(f"{bank}.{_name(question)}", retired) for question in questions]
    ids: dict[int, str] = {}
    free = dict(course.items)

    def claim(at: int, name: str) -> None:
        ids[at] = name
        del free[name]

    def pair(by: Callable[[Fields], str], banks: set[str] | None, likeness: float = 0) -> None:
        waiting: dict[str, dict[str, None]] = defaultdict(dict)
        for name, item in free.items():
            if banks is None or name.partition(".")[0] in banks:
                waiting[by(item)][name] = None
        for at, question in enumerate(questions):
            if at not in ids and waiting and (rivals := waiting.get(by(question.fields))):
                for name in [names[at]] if names[at] in rivals else list(islice(rivals, _RIVALS)):
                    if not likeness or _likeness(free[name], question.fields) >= likeness:
                        claim(at, name)
                        del rivals[name]
                        break

    pair(lambda item: _prompt(item) + _key(item), None)
    # Under another file name, a bank is still known by most of its questions.
    sources = Counter(name.partition(".")[0] for name in ids.values())
    banks = {bank} | {source for source, n in sources.items() if 2 * n >= len(questions)}
    uses = Counter(names)
    for at, (question, name) in enumerate(zip(questions, names, strict=True)):
        if at not in ids and name in free and uses[name] == 1 and (question.id or question.name):
            claim(at, name)
    pair(_prompt, banks)
    pair(_key, banks & sources.keys(), _REWORDED)

    taken = {*course.items, *retired}
    endings = {name: count(2) for name in uses}
    for at, name in enumerate(names):
        if at not in ids:
            ids[at] = name
            while ids[at] in taken:
                ids[at] = f"{name}-{next(endings[name])}"
            taken.add(ids[at])
    return [ids[at] for at in range(len(questions))]


def _name(question: BankQuestion) -> str:
    return slug(question.id or question.name or _prompt(question.fields)[:_NAME_LENGTH])


def _unretired(name: str, retired: set[str]) -> str:
    """The same at each import. No question's own name has a dot, so it is no other's either."""
    later = (f"{name}.{number}" for number in count(2))
    return next(each for each in later if each not in retired) if name in retired else name


def _prompt(item: Fields) -> str:
    return str(item.get("prompt"))


def _key(item: Fields) -> str:
    return repr([item.get(name) for name in KEY_FIELDS if name != "feedback"])


def _likeness(one: Fields, other: Fields) -> float:
    return SequenceMatcher(None, _prompt(one)[:1000], _prompt(other)[:1000]).ratio()
