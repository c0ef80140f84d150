"""A wrong answer that learners share, made one of the course's misconceptions."""

from pathlib import Path

from kenloom.authoring.drafts import draft_of
from kenloom.authoring.existing import listed
from kenloom.authoring.items import item_fields, put_in_draft
from kenloom.authoring.material import Fields
from kenloom.authoring.naming import new_id
from kenloom.authoring.rewriting import rewrite, set_fields
from kenloom.course.content import readable
from kenloom.errors import KenloomError
from kenloom.language import tr


def adopt_bug(folder: Path, item: str, answer: str, title: str, feedback: str) -> None:
    """`answer` is written as in an item's `bugs`.

    A misconception that has this title already gains the answer, and keeps its own feedback. So
    one bug can gather the answers of many questions.
    """
    title, feedback = " ".join(title.split()), feedback.strip()
    if not title:
        raise KenloomError(tr("Give the misconception a name."))
    with draft_of(folder) as draft:
        fields, known = item_fields(draft, item), draft.course.get("misconceptions") or {}
        titles = {str(each.get("title") or readable(n)).casefold(): n for n, each in known.items()}
        if (name := titles.get(title.casefold())) is None:
            if not feedback:
                raise KenloomError(
                    tr("Write what a learner with this misconception should be told.")
                )
            name, concepts = new_id(title, known), listed(fields.get("concepts"))
            entry = {"title": title, "concepts": concepts, "feedback": feedback}
            rewrite(draft.main, lambda course: _add(course, name, entry))
        bugs = fields.get("bugs") or {}
        answers = list(dict.fromkeys([*map(str, listed(bugs.get(name))), answer]))
        written = answers if len(answers) > 1 else answer
        put_in_draft(draft, item, {**fields, "bugs": {**bugs, name: written}})


def _add(course: Fields, name: str, entry: Fields) -> None:
    if course.get("misconceptions"):
        set_fields(course["misconceptions"], {name: entry})
    else:
        set_fields(course, {"misconceptions": {name: entry}})
