"""Why an adapted page looks as it does to one learner."""

from kenloom.adapt.reading import is_beginner
from kenloom.course.content import Page
from kenloom.profile.facts import LearnerFacts

_KNOWLEDGE = "what you know"
_ASPECTS = {
    **dict.fromkeys(("known", "ready", "due", "mastery", "certainty"), _KNOWLEDGE),
    **dict.fromkeys(("level", "progress"), "your level"),
    **dict.fromkeys(("goal", "goal_chance"), "your goal"),
    **dict.fromkeys(("stereotype", "stereotype_chance", "said"), "your background"),
    **{name: f"your {name}" for name in ("device", "language", "place")},
    "interest": "your interests",
    "read": "what you have read",
    "navigation": "how you like to find your way",
    "misconception": "a mix-up in your answers",
}


def page_reason(facts: LearnerFacts, page: Page) -> str:
    """Empty for a page that is the same for everyone."""
    from kenloom.course.pages import open_stretchtext

    met: dict[str, None] = {}

    def holds(condition: str) -> bool:
        met[condition] = None
        return facts.holds(condition)

    plain = {
        block.heading.kind
        for beginner in (True, False)
        for block in open_stretchtext(page.body, beginner, holds)
        if block.heading.condition is None
    }
    sentences = [_why_folded(facts, page, plain)] if plain else []
    if held := [condition for condition in met if facts.holds(condition)]:
        sentences.append(f"Part of this page was chosen for {_aspects(facts, held)}.")
    elif met and not plain:
        sentences.append(f"Parts of this page depend on {_aspects(facts, list(met))}.")
    return " ".join(sentences)


def _why_folded(facts: LearnerFacts, page: Page, kinds: set[str]) -> str:
    beliefs, beginner = facts.beliefs, is_beginner(facts, page)
    concepts = page.teaches or page.mentions
    if not concepts:
        cause = f"Your level is {facts.level}"
    elif beginner:
        unknown = [c for c in concepts if not beliefs.familiar[beliefs.number(c)]]
        cause = f"You are still learning {beliefs.titles(unknown)}"
    else:
        sure = all(beliefs.status(concept) == "known" for concept in concepts)
        cause = f"You {'know' if sure else 'probably know'} {beliefs.titles(concepts)}"
    effects = {
        "explain": f"explanations are {'open' if beginner else 'folded'}",
        "detail": f"details are {'folded' if beginner else 'open'}",
    }
    return f"{cause}, so {' and '.join(effects[kind] for kind in effects if kind in kinds)}."


def _aspects(facts: LearnerFacts, conditions: list[str]) -> str:
    """What deciding these conditions reads of the learner."""
    parsed = facts.state.course.conditions
    names = [name for text in conditions if text in parsed for name in sorted(parsed[text].names)]
    aspects = dict.fromkeys(_ASPECTS.get(name, "what you have done so far") for name in names)
    return " and ".join(aspects) or "this course"
