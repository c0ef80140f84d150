"""Why an adapted page looks as it does to one learner."""

from kenloom.adapt.reading import is_beginner
from kenloom.course.content import Page
from kenloom.knowledge.beliefs import GRADE_WORDS
from kenloom.language import listed, sentences, tr
from kenloom.profile.facts import LearnerFacts

_ASPECTS = {
    **dict.fromkeys(("known", "ready", "due", "mastery", "certainty"), tr("what you know")),
    **dict.fromkeys(("level", "progress"), tr("your level")),
    **dict.fromkeys(("goal", "goal_chance"), tr("your goal")),
    **dict.fromkeys(("stereotype", "stereotype_chance", "said"), tr("your background")),
    "device": tr("your device"),
    "language": tr("your language"),
    "place": tr("your place"),
    "interest": tr("your interests"),
    "read": tr("what you have read"),
    "navigation": tr("how you like to find your way"),
    "misconception": tr("a mix-up in your answers"),
}
_ANY_OTHER = tr("what you have done so far")
_FOLDING = {
    "explain": {True: tr("explanations are open"), False: tr("explanations are folded")},
    "detail": {True: tr("details are folded"), False: tr("details are open")},
}
"""By kind of stretchtext, and by whether the learner is a beginner."""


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
    said = [_why_folded(facts, page, plain)] if plain else []
    if held := [condition for condition in met if facts.holds(condition)]:
        said.append(
            tr("Part of this page was chosen for {aspects}.", aspects=_aspects(facts, held))
        )
    elif met and not plain:
        said.append(tr("Parts of this page depend on {aspects}.", aspects=_aspects(facts, [*met])))
    return sentences(*said)


def _why_folded(facts: LearnerFacts, page: Page, kinds: set[str]) -> str:
    beliefs, beginner = facts.beliefs, is_beginner(facts, page)
    concepts = page.teaches or page.mentions
    if not concepts:
        cause = tr("Your level is {grade}", grade=GRADE_WORDS[facts.level])
    elif beginner:
        unknown = [c for c in concepts if not beliefs.familiar[beliefs.number(c)]]
        cause = tr("You are still learning {titles}", titles=beliefs.titles(unknown))
    elif all(beliefs.status(concept) == "known" for concept in concepts):
        cause = tr("You know {titles}", titles=beliefs.titles(concepts))
    else:
        cause = tr("You probably know {titles}", titles=beliefs.titles(concepts))
    effects = listed(words[beginner] for kind, words in _FOLDING.items() if kind in kinds)
    return tr("{cause}, so {effects}.", cause=cause, effects=effects)


def _aspects(facts: LearnerFacts, conditions: list[str]) -> str:
    """What deciding these conditions reads of the learner."""
    parsed = facts.state.course.conditions
    names = [name for text in conditions if text in parsed for name in sorted(parsed[text].names)]
    aspects = dict.fromkeys(_ASPECTS.get(name, _ANY_OTHER) for name in names)
    return listed(aspects) or tr("this course")
