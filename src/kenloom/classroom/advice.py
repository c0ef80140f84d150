"""What would raise a mark. It is stored with the mark, so it is worded only when it is shown."""

import json
from kenloom.language import listed, tr, tr_plural
from collections.abc import Sequence
from typing import Literal


TITLES_SHOWN = 3

Step = Literal["know", "read", "answer", "first-try", "hand-in", "sit"]


def advice_to(step: Step, count: int = 0, titles: Sequence[str] = ()) -> str:
    """As text to store. `count` is of the questions, or of the titles."""
    return json.dumps([step, count, titles[:TITLES_SHOWN]], ensure_ascii=False)


def advice_text(advice: str) -> str:
    if not advice.startswith("["):
        return advice
    step, count, titles = json.loads(advice)
    if more := count - len(titles):
        titles.append(tr_plural("{count:,} more", "{count:,} more", more))
    match step:
        case "know":
            return tr("Show that you know {concepts}.", concepts=listed(titles))
        case "read":
            return tr("Read {pages}.", pages=listed(titles))
        case "answer":
            return tr_plural(
                "Answer {count:,} more question.", "Answer {count:,} more questions.", count
            )
        case "first-try":
            return tr_plural(
                "Get one right at the first try, with no hint. Your best {count:,} counts.",
                "Get more right at the first try, with no hint. Your best {count:,} count.",
                count,
            )
        case "hand-in":
            return tr("Improve your work, and hand it in again.")
    return tr("Try again: your best counts.")
