"""A course folder into a Course, with every error noted on the way."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from kenloom.course.adaptation import read_adaptation
from kenloom.course.background import read_goals, read_questionnaire, read_stereotypes
from kenloom.course.bundled import bundled_courses
from kenloom.course.content import Concept, Course, Page, Project, readable
from kenloom.course.cycles import find_cycles
from kenloom.course.experiment import read_experiment
from kenloom.course.feedback import with_feedback
from kenloom.course.fields import Fields, Reading
from kenloom.course.generators import generator_names
from kenloom.course.identity import course_id
from kenloom.course.item import Item
from kenloom.course.item_fields import is_draft, read_draft, read_item
from kenloom.course.mappings import place_of, read_mapping
from kenloom.course.misconceptions import read_misconceptions
from kenloom.course.model_choice import read_model
from kenloom.course.page_conditions import with_conditions
from kenloom.course.problems import CourseError, Problem
from kenloom.course.project_fields import PROJECT_FIELDS, read_project
from kenloom.course.retired import with_retired
from kenloom.course.rules import with_rules
from kenloom.course.source import Node, read_markdown
from kenloom.course.titles import title_and_body
from kenloom.errors import KenloomError, did_you_mean
from kenloom.language import sentences, tr

_YAML = (".yaml", ".yml")
_MARKDOWN = (".md", ".markdown")
_ABOUT = ("title", "description", "language", "credit")
_SECTIONS = (
    *("concepts", "items", "projects", "adaptation", "model", "networks", "goals", "stereotypes"),
    *("questionnaire", "misconceptions", "attributes", "relations", "rules", "feedback"),
    "experiment",
)
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")

T = TypeVar("T")


def load_course(path: str | PathLike[str] | Mapping[str, Any]) -> Course:
    """Load a course folder, its course.yaml, that file's content, or a bundled course by name.

    Raises a KenloomError that lists every error. Warnings are left to `check_course`.
    """
    reading = Reading()
    course = read_course(path, reading)
    if errors := {problem for problem in reading.problems if problem.severity == "error"}:
        raise CourseError(sorted(errors))
    return course


def read_course(path: str | PathLike[str] | Mapping[str, Any], reading: Reading) -> Course:
    """As much of the course as makes sense. What does not is in `reading.problems`."""
    if isinstance(path, Mapping):
        root = read_mapping(path, reading.problems)
        course = _read(Course("course", "", {}), root, None, reading)
        reading.problems = [
            replace(p, file=Path(place_of(root, p.line) or p.file), line=0)
            for p in reading.problems
        ]
        return course
    file = _course_file(Path(path).expanduser())
    folder, home = file.parent, (reading.home or file.parent).resolve()
    root = _attempt(reading, reading.read_yaml, file) or Node(None, file, 1)
    course = _read(Course(course_id(home), "", {}, folder=home), root, folder, reading)
    return with_retired(course, reading, folder)


def _read(course: Course, root: Node, folder: Path | None, reading: Reading) -> Course:
    top = Fields(reading, root, tr("the course"), _ABOUT + _SECTIONS)
    concepts_lost = not reading.complete or not (top.understood or "concepts" in top.given)
    reading.language = _language(top)
    reading.defined["generator"] = dict.fromkeys(generator_names(), root)
    concepts = _concepts(top)
    nodes = list(_item_nodes(top, folder))
    drafts = {name: read_draft(reading, name, n) for name, n in nodes if is_draft(n)}
    for name in drafts:
        del reading.defined["item"][name]  # So that no setting can name a draft.
    course = replace(
        course,
        title=top.text("title") or readable(course.id),
        description=top.markdown("description"),
        language=reading.language,
        credit=top.markdown("credit"),
        concepts=concepts,
        items={name: _item(reading, name, node) for name, node in nodes if name not in drafts},
        drafts=drafts,
        pages=_pages(reading, folder),
        projects=_projects(top, folder),
    )
    course = _with_audience(top, _with_settings(top, course))
    if not concepts and not concepts_lost:
        reading.warn(root, tr("The course has no `concepts`, so there is nothing to learn."))
    if concepts_lost:
        # Every concept would seem to be unknown, and bury the one real problem.
        reading.problems = [p for p in reading.problems if "is no concept" not in p.message]
    return course


def _with_settings(top: Fields, course: Course) -> Course:
    """Read last, since settings name concepts, items and pages."""
    reading = top.reading
    if node := top.given.get("adaptation"):
        course = replace(course, adaptation=read_adaptation(reading, node))
    if node := top.given.get("model"):
        course = replace(course, model=read_model(reading, node, course))
    if "experiment" in top.given:
        course = replace(course, experiment=read_experiment(top, course))
    return course


def _with_networks(top: Fields, course: Course) -> Course:
    if (node := top.given.get("networks")) is None:
        return course
    # Imported here so that a course without networks does not wait for numba.
    from kenloom.course.attachments import read_attachments

    wholes = {whole for concept in course.concepts.values() for whole in concept.part_of}
    networks = read_attachments(top.reading, node, course.folder, course.misconceptions, wholes)
    return replace(course, networks=networks)


def _with_audience(top: Fields, course: Course) -> Course:
    """Conditions come last, since they can name anything."""
    course = replace(
        course,
        goals=read_goals(top),
        stereotypes=read_stereotypes(top),
        questionnaire=read_questionnaire(top),
        misconceptions=read_misconceptions(top, course),
    )
    course = with_rules(top, _with_networks(top, course))
    return with_conditions(top.reading, with_feedback(top, course))


def _course_file(path: Path) -> Path:
    if path.suffix.lower() in _YAML and path.is_file():
        return path
    for suffix in _YAML:
        if (file := path / f"course{suffix}").is_file():
            return file
    if path.is_dir():
        raise KenloomError(
            tr("{path} has no course.yaml. Start a course with `kenloom new FOLDER`.", path=path)
        )
    bundled = {folder.name: folder for folder in bundled_courses()}
    if str(path) in bundled:
        return _course_file(bundled[str(path)])
    nearby = [str(file.parent) for file in path.parent.glob("*/course.y*ml")]
    advice = did_you_mean(str(path), [*nearby, *bundled])
    raise KenloomError(tr("There is no course folder at {path}.{advice}", path=path, advice=advice))


def _attempt(reading: Reading, read: Callable[[Path, list[Problem]], T], file: Path) -> T | None:
    try:
        return read(file, reading.problems)
    except CourseError as error:
        reading.problems += error.problems
        reading.complete = False
        return None


def _files(reading: Reading, folder: Path | None, suffixes: tuple[str, ...]) -> Iterator[Path]:
    for file in sorted(folder.glob("*")) if folder else ():
        if file.name.startswith((".", "#", "~")) or file.name.endswith("~"):
            continue  # An editor's or the system's own file.
        if file.suffix.lower() in suffixes:
            yield file
        else:
            message = tr(
                "This is not read: {name}/ holds only *{suffixes} files.",
                name=file.parent.name,
                suffixes=suffixes[0],
            )
            reading.problems.append(Problem(file, 1, "warning", message))


def _language(top: Fields) -> str:
    language = top.text("language") or "en"
    if _LANGUAGE.fullmatch(language):
        return language.replace("_", "-")
    message = tr(
        "Expected a language code such as en or pt-BR, but found {language!r}.", language=language
    )
    top.reading.error(top.given["language"], message)
    return "en"


def _concepts(top: Fields) -> dict[str, Concept]:
    reading = top.reading
    for entry in top.entries("concepts"):
        if isinstance(entry.value, dict):
            for name, node in entry.value.items():
                reading.define("concept", name, node)
        elif name := reading.text(entry, tr("a concept's id")):
            reading.define("concept", name, replace(entry, value=None))
    concepts, defined = {}, reading.defined.setdefault("concept", {})
    for name, node in defined.items():
        same = reading.unchanged("concept", name, node)
        if same and all(map(defined.__contains__, same.requires + same.part_of)):
            concepts[name] = same
            continue
        fields = Fields(
            reading,
            node,
            tr("concept {name!r}", name=name),
            ("title", "description", "requires", "part_of"),
        )
        concepts[name] = Concept(
            id=name,
            title=fields.text("title") or readable(name),
            description=fields.markdown("description"),
            requires=fields.ids("requires"),
            part_of=fields.ids("part_of"),
        )
    for cycle, links in find_cycles(concepts):
        reading.error(
            defined[links[0].concept].at(links[0].field),
            tr(
                "There is a cycle, {cycle}: {links}.",
                cycle=" -> ".join(cycle),
                links=sentences(*(link.text for link in links), between="; "),
            ),
        )
    return concepts


def _item(reading: Reading, name: str, node: Node) -> Item:
    same: Item | None = reading.unchanged("item", name, node)
    # Bugs and activities are checked against the rest of the course, so they are always read.
    apart = isinstance(given := node.value, dict) and not ("bugs" in given or "activities" in given)
    if same and apart and all(map(reading.defined["concept"].__contains__, same.concepts)):
        return same
    return read_item(reading, name, node)


def _item_nodes(top: Fields, folder: Path | None) -> Iterator[tuple[str, Node]]:
    reading = top.reading
    files = _files(reading, folder and folder / "items", _YAML)
    for section in [
        top.given.get("items"),
        *(_attempt(reading, reading.read_yaml, f) for f in files),
    ]:
        for name, node in reading.mapping(section, tr("the items")).items():
            reading.define("item", name, node)
            yield name, node


def _documents(reading: Reading, noun: str, folder: Path | None) -> list[tuple[str, Node, Node]]:
    """Each Markdown file's id, front matter and body."""
    documents = []
    for file in _files(reading, folder, _MARKDOWN):
        reading.define(noun, file.stem, Node(None, file, 1))
        if document := _attempt(reading, read_markdown, file):
            reading.bodies.append(document[1])
            documents.append((file.stem, *document))
    return documents


def _pages(reading: Reading, folder: Path | None) -> dict[str, Page]:
    pages = {}
    for name, front, body in _documents(reading, "page", folder and folder / "pages"):
        fields = Fields(
            reading,
            front,
            tr("page {name!r}", name=name),
            ("title", "teaches", "mentions", "related"),
        )
        title, text = title_and_body(fields, body)
        reading.page_bodies.append(body)
        by_name = name in reading.defined["concept"] and "teaches" not in fields.given
        pages[name] = Page(
            id=name,
            title=title or readable(name),
            body=text,
            teaches=(name,) if by_name else fields.ids("teaches"),
            mentions=fields.ids("mentions"),
            related=fields.ids("related", "page"),
        )
    return pages


def _projects(top: Fields, folder: Path | None) -> dict[str, Project]:
    reading, projects = top.reading, {}
    for name, node in reading.mapping(top.given.get("projects"), tr("the projects")).items():
        reading.define("project", name, node)
        fields = Fields(
            reading, node, tr("project {name!r}", name=name), ("description", *PROJECT_FIELDS)
        )
        title, text = fields.text("title"), fields.markdown("description")
        projects[name] = read_project(name, title, text, fields)
    for name, front, body in _documents(reading, "project", folder and folder / "projects"):
        fields = Fields(reading, front, tr("project {name!r}", name=name), PROJECT_FIELDS)
        title, text = title_and_body(fields, body)
        projects[name] = read_project(name, title, text, fields)
    return projects
