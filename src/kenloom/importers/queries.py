"""What an import asks its caller, where a source could be read in more than one way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kenloom.errors import KenloomError
from kenloom.language import sentences, tr

ROWS_SHOWN = 5
_CELL_SHOWN = 60

Replies = Mapping[str, str]
"""By each query's name, one of its choices."""


@dataclass(frozen=True)
class Query:
    name: str
    text: str
    choices: Mapping[str, str]
    """Each possible reply, and what it means in words."""
    suggested: str = ""
    """The likeliest reply, if any. It may be preselected, but is never assumed."""


class Unclear(KenloomError):
    """Nothing was imported. Import again with a reply to each query, and any earlier replies."""

    def __init__(self, problem: str, queries: Sequence[Query], rows: Sequence[Sequence[str]]):
        self.problem, self.queries = problem, tuple(queries)
        self.sample = [list(map(_shortened, row)) for row in rows[: ROWS_SHOWN + 1]]
        """The headings, and the first rows that the queries are about."""
        lines = [problem, *("  " + " | ".join(row) for row in self.sample)]
        for at, query in enumerate(queries):
            again = at and query.choices == queries[at - 1].choices
            lines.append(sentences(query.text, "" if again else f"({', '.join(query.choices)})"))
        super().__init__(sentences(*lines, between="\n"))


def reply_to(query: Query, replies: Replies) -> str:
    """Blank if there is none yet."""
    reply = replies.get(query.name, "").strip().lower()
    if reply and reply not in query.choices:
        choices = ", ".join(query.choices)
        raise KenloomError(
            sentences(
                query.text,
                tr("The reply can be {choices}, but not {reply!r}.", choices=choices, reply=reply),
            )
        )
    return reply


def _shortened(cell: str) -> str:
    # A slice of a message is always in English.
    return cell[:_CELL_SHOWN] if len(cell) > _CELL_SHOWN else cell
