"""What to read: suggested pages, AES-CS's guided sequence, and ADAPTS' index of fragments."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress

from kenloom.adapt.annotation import Lights
from kenloom.course.blocks import STRETCHTEXT
from kenloom.course.content import Page
from kenloom.events import GRADES
from kenloom.knowledge.beliefs import Beliefs
from kenloom.language import sentences, tr
from kenloom.profile.facts import LearnerFacts
from kenloom.profile.interests import NOTICEABLE
from kenloom.results import Fragment, Path, Step


def is_beginner(facts: LearnerFacts, page: Page) -> bool:
    if concepts := page.teaches or page.mentions:
        return not facts.beliefs.familiar[[facts.beliefs.number(c) for c in concepts]].all()
    return facts.level in GRADES[:2]


def path(beliefs: Beliefs, goal: Sequence[str], page: str | None) -> Path:
    steps = tuple(_pages_towards(beliefs, goal))
    here = (s.status != "known" if page is None else s.page == page for s in steps)
    return Path(steps, next((n for n, found in enumerate(here) if found), None))


def suggested_pages(facts: LearnerFacts) -> list[Step]:
    beliefs, interests, goal = facts.beliefs, facts.interests, facts.goal
    on_the_way = set(beliefs.course.graph.leading_to(goal.concepts if goal else ()))

    def interest(step: Step) -> float:
        taught = beliefs.course.pages[step.page or ""].teaches
        return float(max(interests[beliefs.number(concept)] for concept in taught))

    def reason(step: Step) -> str:
        ready = step.status == "ready"
        said = [tr("You are ready for this.") if ready else tr("You are probably ready for this.")]
        if goal and step.concept in on_the_way:
            said.append(tr("It leads to your goal, {goal}.", goal=goal.title))
        if interest(step) >= NOTICEABLE:
            said.append(tr("It fits your interests."))
        return sentences(*said)

    # A claim needs a check before it is known, but no reading.
    course, familiar = beliefs.course, set(compress(beliefs.layout.concepts, beliefs.familiar))

    def is_next(step: Step) -> bool:
        taught = set(course.pages[step.page or ""].teaches)
        needed = {c for new in taught - familiar for c in course.graph.prerequisites[new]}
        return not taught <= familiar and needed <= familiar | taught

    ready = list(filter(is_next, _pages_towards(beliefs, ())))
    ready.sort(key=lambda step: (step.concept not in on_the_way, -interest(step)))
    return [replace(step, reason=reason(step)) for step in ready]


def fragments(facts: LearnerFacts, goal: Sequence[str]) -> Iterator[Fragment]:
    """Each page yet to be learned, and the stretchtext that would be open on it.

    Of what is known, only the goal's own pages have anything left to offer.
    """
    from kenloom.course.pages import open_stretchtext

    beliefs, course = facts.beliefs, facts.beliefs.course
    aims = set(course.graph.within(goal))
    for step in _pages_towards(beliefs, goal) if goal else ():
        page, about = course.pages[step.page or ""], beliefs.titles([step.concept])
        is_aim, known = not aims.isdisjoint(page.teaches), step.status == "known"
        if not known:
            reason = tr("This is part of your goal.") if is_aim else tr("Your goal builds on this.")
            yield Fragment(page.id, "", "page", page.title, reason)
        elif not is_aim:
            continue
        for block in open_stretchtext(page.body, not known, facts.holds):
            kind, title, condition = block.heading
            if condition is not None:
                reason = tr("This was written for learners like you.")
            elif known:
                reason = tr("You know {title}, so this goes further.", title=about)
            else:
                reason = tr("You are still learning {title}.", title=about)
            yield Fragment(page.id, block.anchor, kind, title or STRETCHTEXT[kind], reason)


def _pages_towards(beliefs: Beliefs, goal: Sequence[str]) -> Iterator[Step]:
    """Each page once, in learning order. With no goal, those of the whole course."""
    course, lights, seen = beliefs.course, Lights(beliefs), set[str]()
    for concept in course.graph.leading_to(goal) if goal else course.graph.order:
        for page in course.pages_teaching[concept]:
            if page not in seen:
                seen.add(page)
                reason = tr("It teaches {title}.", title=beliefs.titles([concept]))
                yield Step(concept, page, lights[page], reason)
