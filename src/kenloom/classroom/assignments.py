"""What an assignment asks for, and what to practise next inside one."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from kenloom.course import Course
from kenloom.knowledge import Beliefs
from kenloom.language import listed, tr, tr_plural

TITLES_SHOWN = 4


class Kind(StrEnum):
    REACH = "reach"
    PRACTISE = "practise"
    READ = "read"
    PROJECT = "project"
    QUIZ = "quiz"

    def choices(self, course: Course) -> dict[str, str]:
        """What work of this kind can be about: titles by id."""
        if self is Kind.READ:
            return {page.id: page.title for page in course.pages.values()}
        if self is Kind.PROJECT:
            return {project.id: project.title for project in course.projects.values()}
        return {concept: course.concepts[concept].title for concept in course.graph.order}

    def title_about(self, subject: str) -> str:
        titles = {
            Kind.PRACTISE: tr("Practice: {concepts}", concepts=subject),
            Kind.READ: tr("Reading: {pages}", pages=subject),
            Kind.QUIZ: tr("Quiz: {concepts}", concepts=subject),
        }
        return titles.get(self, subject)


USUAL_QUESTIONS = {Kind.PRACTISE: 10, Kind.QUIZ: 5}


@dataclass(frozen=True)
class Work:
    kind: Kind
    targets: tuple[str, ...]
    """Concepts, pages, a project or questions. No concepts means the whole course."""
    opens: float
    questions: int = 0
    """How many to practise."""
    with_prerequisites: bool = False

    def concepts(self, course: Course) -> list[str]:
        """Those that are marked, from the simple to the advanced.

        One that Kenloom has no question on is left out, or perfect work could not earn full
        marks. If that would leave none, they all count.
        """
        graph, named = course.graph, [c for c in self.targets if c in course.concepts]
        reached = graph.leading_to(named) if self.with_prerequisites else graph.within(named)
        chosen = set(reached if self.targets else graph.order)
        leaves = [c for c in graph.order if c in chosen and not graph.parts[c]]
        return [c for c in leaves if questions_on(course, [c])] or leaves

    def items(self, course: Course) -> list[str]:
        """The questions that count as practice."""
        named = [c for c in self.targets if c in course.concepts]
        return questions_on(course, course.graph.within(named))

    def needed(self, course: Course) -> int:
        """A written question counts once, so there may be fewer to do than were asked for."""
        items = self.items(course)
        endless = any(course.items[item].generated for item in items)
        return self.questions if endless else min(self.questions, len(items))

    def needs_some_of(self, course: Course, kept: Collection[str]) -> bool:
        """Whether it cannot be finished while these written questions are kept out of practice."""
        if self.kind is Kind.REACH:
            return bool(left_without_questions(course, self.concepts(course), kept))
        if self.kind is not Kind.PRACTISE:
            return False
        free = [course.items[item] for item in self.items(course) if item not in kept]
        return not any(item.generated for item in free) and len(free) < self.needed(course)

    def titles(self, course: Course) -> list[str]:
        """Of the concepts, pages or project that the course still has."""
        if self.kind is Kind.READ:
            return [course.pages[t].title for t in self.targets if t in course.pages]
        if self.kind is Kind.PROJECT:
            return [course.all_projects[t].title for t in self.targets if t in course.all_projects]
        if self.kind is Kind.QUIZ:
            items = (course.items[t] for t in self.targets if t in course.items)
            concepts = dict.fromkeys(concept for item in items for concept in item.concepts)
            return [course.concepts[concept].title for concept in concepts]
        return [course.concepts[t].title for t in self.targets if t in course.concepts]

    def describe(self, course: Course) -> str:
        if self.kind is Kind.REACH and not self.targets:
            return tr("Learn the whole course")
        if not (titles := self.titles(course)):
            return tr("What this was about is no longer in the course")
        what = listed(titles, TITLES_SHOWN)
        match self.kind:
            case Kind.REACH if self.with_prerequisites:
                return tr("Learn {concepts}, and what comes before", concepts=what)
            case Kind.REACH:
                return tr("Learn {concepts}", concepts=what)
            case Kind.PRACTISE:
                return tr_plural(
                    "Answer {count:,} question on {concepts}",
                    "Answer {count:,} questions on {concepts}",
                    self.needed(course),
                    concepts=what,
                )
            case Kind.READ:
                return tr("Read {pages}", pages=what)
            case Kind.PROJECT:
                return tr("Hand in {project}", project=what)
        return tr("A quiz on {concepts}", concepts=what)


def questions_on(course: Course, concepts: Sequence[str]) -> list[str]:
    items = dict.fromkeys(item for concept in concepts for item in course.practice_on[concept])
    return [item for item in items if course.items[item].presentable]


def left_without_questions(
    course: Course, concepts: Iterable[str], kept: Collection[str]
) -> list[str]:
    """Those of the concepts whose every question is among the kept ones."""
    pools = ((concept, questions_on(course, [concept])) for concept in concepts)
    return [concept for concept, pool in pools if pool and all(item in kept for item in pool)]


def steps_to_reach(beliefs: Beliefs, left: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Concepts to practise, best first. A prerequisite comes, with a reason, only after trouble."""
    graph, number, struggling = beliefs.course.graph, beliefs.number, beliefs.struggling
    for concept in sorted(left, key=lambda concept: bool(beliefs.stuck[number(concept)])):
        before = graph.prerequisites[concept] if struggling[number(concept)] else ()
        for gap in reversed(graph.leading_to(before)):
            if not (beliefs.known[number(gap)] or struggling[number(gap)] or graph.parts[gap]):
                hard, easier = beliefs.titles([concept]), beliefs.titles([gap])
                reason = tr(
                    "{hard} has been hard going, so step back to {easier}, which it needs.",
                    hard=hard,
                    easier=easier,
                )
                yield gap, reason
        yield concept, ""


def steps_to_practise(beliefs: Beliefs, work: Work) -> Iterator[tuple[str, str]]:
    """Concepts that are not known come first, and of those the one with the fewest answers."""
    course = beliefs.course
    named = course.graph.within(c for c in work.targets if c in course.concepts)
    turns = sorted(named, key=lambda c: (beliefs.status(c) == "known", beliefs.observed(c).answers))
    return ((concept, "") for concept in turns if course.items_on[concept])
