"""A draft, and its answer as a teacher would write it on a worksheet, as finished items."""

from kenloom.authoring.existing import listed, unlisted
from kenloom.authoring.material import Fields
from kenloom.course.markup import to_text
from kenloom.errors import KenloomError
from kenloom.grading import KEY_FIELDS
from kenloom.importers.banks.numbering import LETTERS, parts_of, places_named
from kenloom.importers.banks.question import Unsupported
from kenloom.importers.banks.typed_answers import typed_key
from kenloom.language import tr


def options_of(draft: Fields) -> list[str]:
    choices = draft.get("choices")
    return [str(option) for option in (choices if isinstance(choices, dict) else listed(choices))]


def with_answer(draft: Fields, answer: str) -> list[Fields]:
    """One item, or one for each lettered part if the answer is written `a) 5x b) 3y`."""
    item = {name: value for name, value in draft.items() if name not in (*KEY_FIELDS, "draft")}
    prompt, options, parts = str(item.get("prompt", "")), options_of(draft), parts_of(answer)
    try:
        if not options:
            return [item | typed_key(answer.split(" | "), prompt)]
        if not parts:
            right = [options[at] for at in places_named(answer, list(map(to_text, options)))]
            return [item | {"choices": options, "answer": unlisted(right)}]
        if len(parts) != len(options):
            raise Unsupported(
                tr(
                    "Give an answer to each part, up to {letter}).",
                    letter=LETTERS[: len(options)][-1],
                )
            )
        prompts = (f"{prompt}\n\n{part}".strip() for part in options)
        return [
            item | {"prompt": own} | typed_key(part.split(" | "), own)
            for own, part in zip(prompts, parts, strict=True)
        ]
    except Unsupported as reason:
        raise KenloomError(reason.message) from None
