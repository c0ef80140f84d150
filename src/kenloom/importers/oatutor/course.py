"""Lessons become wholes, skills their parts, and steps items."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from statistics import mode

from kenloom.authoring.material import Fields, Material
from kenloom.authoring.names import natural_order, slug
from kenloom.errors import KenloomError
from kenloom.importers.archives import Files
from kenloom.importers.oatutor.records import Lesson, Plan, Problem, read
from kenloom.importers.oatutor.steps import StepReader
from kenloom.importers.oatutor.text import credit
from kenloom.importers.source import Source
from kenloom.language import sentences, tr


def read_oatutor(given: Source) -> Material:
    files, source, only = given.files, given.path, given.only
    root = _root(files, source)
    try:
        every_plan = read(files, root / "coursePlans.json", list[Plan])
        skills = read(files, root / "skillModel.json", dict[str, list[str]])
    except KenloomError as error:
        raise KenloomError(sentences(str(source), error.message, between=": ")) from None
    plans = _picked(every_plan, only, source) if only else every_plan
    languages = {plan.course_name: _language(plan) for plan in plans}
    language = mode(languages.values()) if languages else "en"

    material = Material()
    items: dict[str, Fields] = {}
    lesson_of: dict[str, tuple[str, str]] = {}
    pool = _pool(files, root)
    for folder, steps in pool.items():
        try:
            problem = read(files, folder / f"{folder.name}.json", Problem)
        except KenloomError as error:
            material.skipped |= dict.fromkeys((step.name for step in steps), error.message)
            continue
        for place, step in enumerate(steps):
            tags = _skills_of(skills.get(step.name, []), problem, every_plan)
            if only and not _belongs(problem, tags, plans[0]):
                continue
            reader = StepReader(files, step, languages.get(problem.course_name, language))
            try:
                if not tags:
                    raise KenloomError(tr("It has no skill, and its problem is in no lesson."))
                if step.name in items:
                    raise KenloomError(
                        tr("Its id is used again in {name}, which is left out.", name=folder.name)
                    )
                items[step.name] = {"concepts": tags} | reader.item(problem, steps[:place])
            except KenloomError as error:
                material.skipped[step.name] = error.message
                continue
            lesson_of[step.name] = problem.course_name, problem.lesson_id
            material.media |= reader.media
            material.notes += (
                sentences(step.name, note, between=": ") for note in dict.fromkeys(reader.notes)
            )
    if not items:
        reasons = (sentences(*pair, between=": ") for pair in list(material.skipped.items())[:3])
        raise KenloomError(
            sentences(tr("{source} has no step that can be imported.", source=source), *reasons)
        )
    if not only:
        present = {step.name for steps in pool.values() for step in steps}
        missing = (name for name in skills if name not in present)
        material.skipped |= dict.fromkeys(
            missing, tr("It is in the skill model but has no folder.")
        )
    if len(plans) > 1:
        material.notes.append(
            tr("This holds {count} courses. --only NAME imports just one.", count=len(plans))
        )

    # Lessons may share a skill, and the earlier lesson's problems must then come first.
    taught = ((plan.course_name, lesson.id) for plan in plans for lesson in plan.lessons)
    places = {lesson: place for place, lesson in enumerate(dict.fromkeys(taught))}
    in_order = sorted(items, key=lambda name: places.get(lesson_of[name], len(places)))
    items = {name: items[name] for name in in_order}
    material.concepts = _concepts(plans, [tag for i in items.values() for tag in i["concepts"]])
    for name, item in items.items():
        lessons = material.concepts[item["concepts"][0]].get("part_of", ["oatutor"])
        material.items.setdefault(lessons[0], {})[name] = item
    material.about = _about(plans, language)
    return material


def _language(plan: Plan) -> str:
    # OATutor files Swedish under its country's code.
    return "sv" if plan.language == "se" else plan.language or "en"


def _root(files: Files, source: Path) -> PurePosixPath:
    roots = sorted(path.parent for path in files if path.name == "coursePlans.json")
    if not roots:
        raise KenloomError(
            tr("{source} is not an OATutor course: it has no coursePlans.json.", source=source)
        )
    if len(roots) > 1:
        listed = ", ".join(map(str, roots))
        raise KenloomError(
            tr(
                "{source} holds several OATutor sources. Import one of: {listed}.",
                source=source,
                listed=listed,
            )
        )
    return roots[0]


def _picked(plans: Sequence[Plan], only: str, source: Path) -> list[Plan]:
    alike = [plan for plan in plans if only.casefold() in plan.course_name.casefold()]
    found = [plan for plan in alike if len(plan.course_name) == len(only)] or alike
    if len(found) != 1:
        names = "; ".join(plan.course_name for plan in found or plans)
        raise KenloomError(
            tr(
                "{only!r} does not name one course of {source}. Pick from: {names}.",
                only=only,
                source=source,
                names=names,
            )
        )
    return found


def _pool(files: Files, root: PurePosixPath) -> dict[PurePosixPath, list[PurePosixPath]]:
    """Each problem's folder, with its steps' folders in order."""
    start = (*root.parts, "content-pool")
    depth = len(start)
    steps = {
        path.parts[: depth + 3]
        for path in files
        if path.parts[:depth] == start and len(path.parts) > depth + 3
        if path.parts[depth + 1] == "steps"
    }
    pool: dict[PurePosixPath, list[PurePosixPath]] = {}
    # Steps run from a to z and then from aa.
    for parts in sorted(steps, key=lambda p: (natural_order(p[depth]), len(p[-1]), p[-1])):
        pool.setdefault(PurePosixPath(*parts[:-2]), []).append(PurePosixPath(*parts))
    return pool


def _skills_of(tagged: Sequence[str], problem: Problem, plans: Sequence[Plan]) -> list[str]:
    """A step that the skill model forgot is on all the skills of its lesson."""
    in_lesson = (
        skill
        for plan in plans
        if plan.course_name == problem.course_name
        for lesson in plan.lessons
        if lesson.id == problem.lesson_id
        for skill in lesson.learning_objectives
    )
    return _ids(tagged) or _ids(list(in_lesson))


def _ids(skills: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, skills))))


def _belongs(problem: Problem, tags: Sequence[str], plan: Plan) -> bool:
    if problem.course_name:
        return problem.course_name == plan.course_name
    return any(tag in lesson.learning_objectives for lesson in plan.lessons for tag in tags)


def _concepts(plans: Sequence[Plan], tested: Sequence[str]) -> dict[str, Fields]:
    """In lesson order. A plan lists a lesson's skills by name, so its problems order them."""
    rank = {skill: place for place, skill in enumerate(dict.fromkeys(tested))}
    concepts: dict[str, Fields] = {}
    for plan in plans:
        course = slug(plan.course_name)
        for name, lesson in _lessons(plan):
            skills = [s for s in _ids(list(lesson.learning_objectives)) if s in rank]
            if not skills:
                continue
            title = ": ".join(dict.fromkeys(filter(None, (lesson.name, lesson.topics))))
            whole: Fields = {"title": re.sub(r"^Lesson (\d[\d.]*):", r"\1", title) or name}
            if len(plans) > 1:
                concepts.setdefault(course, {"title": plan.course_name})
                whole["part_of"] = [course]
            concepts[name] = whole
            for skill in sorted(skills, key=rank.__getitem__):
                part = concepts.setdefault(skill, {"title": _title(skill)})
                part.setdefault("part_of", []).append(name)
    return concepts | {skill: {"title": _title(skill)} for skill in rank if skill not in concepts}


def _lessons(plan: Plan) -> Iterator[tuple[str, Lesson]]:
    """Each with an id of its own, since OATutor's are unreadable and repeat across courses."""
    taken = set()
    for place, lesson in enumerate(plan.lessons, 1):
        name = f"{slug(plan.course_name)}-{slug(lesson.name)}"
        yield (f"{name}-{place}" if name in taken else name), lesson
        taken.add(name)


def _title(skill: str) -> str:
    words = skill.replace("_", " ").strip()
    words = re.sub(r"\b(?:[a-z]\.){2,}", lambda initials: initials[0].upper(), words)
    words = re.sub(r"(?<=[a-z]{2})\.$", "", words)
    return words[:1].upper() + words[1:] or skill


def _about(plans: Sequence[Plan], language: str) -> dict[str, str]:
    sources = dict.fromkeys(filter(None, (credit(plan.oer, plan.license) for plan in plans)))
    return {
        "title": plans[0].course_name if len(plans) == 1 else "OATutor",
        "language": language,
        "credit": "; ".join([*sources, "adapted from [OATutor](https://www.oatutor.io)"]),
    }
