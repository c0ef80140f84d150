"""The kinds of question, as pages show and edit them. Each has one module and one template."""

from kenloom.grading import Key
from kenloom.web.common.kinds.choice import Choice
from kenloom.web.common.kinds.cloze import Cloze
from kenloom.web.common.kinds.code import Code
from kenloom.web.common.kinds.kind import QuestionKind
from kenloom.web.common.kinds.matching import Matching
from kenloom.web.common.kinds.ordering import Ordering
from kenloom.web.common.kinds.typed import TYPED

_IN_THE_EDITORS_ORDER = (Choice(), *TYPED, Matching(), Ordering(), Cloze(), Code())
KINDS: dict[str, QuestionKind] = {kind.field: kind for kind in _IN_THE_EDITORS_ORDER}


def kind_of(key: Key) -> QuestionKind:
    return next(kind for kind in KINDS.values() if key.kind in kind.key_kinds)
