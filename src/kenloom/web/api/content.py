"""A course's content, for programs that write it: all of it, one item or one concept."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path as Folder
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Body, Path, Query

from kenloom.authoring import concepts, courses, items, loading
from kenloom.authoring.drafts import Busy, ChangedMeanwhile, Unsound, changes_by, without_path
from kenloom.authoring.existing import Existing
from kenloom.authoring.versions import version_numbers
from kenloom.course import CourseError, Problem
from kenloom.errors import unknown
from kenloom.web import catalogue
from kenloom.web.api.access import Where, caller_of
from kenloom.web.api.courses import routes as course_routes
from kenloom.web.api.fields import Id
from kenloom.web.api.refusals import Refusal
from kenloom.web.api.routing import COURSE, Routes
from kenloom.web.store import course_access, keys
from kenloom.web.store.regrading import follow_change
from kenloom.wire import outlines

routes = Routes("Content", COURSE)

ITEM, CONCEPT = "/items/{path:item}", "/concepts/{path:concept}"
Name = Annotated[Id, Path()]
_ADDRESS = re.compile(r"\w(?:[\w.-]{0,58}\w)?")
_ITEM = {"concepts": ["greetings"], "prompt": "“Hello” in Spanish?", "text": "hola"}
_COURSE = {"title": "Words", "concepts": ["greetings"], "items": {"hello": _ITEM}}
Fields = Body[dict[str, Any]]


# One address must be on one router.
@course_routes.add("PUT", COURSE, outlines.Saved, tokens=False, authors=True, example=_COURSE)
def put_course(request: HttpRequest, where: Where, content: Fields) -> object:
    """Make a course, or replace its content

    The body is what course.yaml would hold. Items that it leaves out are retired, and pages stay.
    """
    catalogue.refresh()
    existing = catalogue.folder_of(where.course_id)
    folder = existing or _new_folder(where.course_id)
    saved = _save(request, folder, lambda: courses.put_course(folder, content))
    if not existing:
        course_access.forget_owner(folder.name)
    return saved


@course_routes.add("DELETE", COURSE, None, tokens=False, authors=True)
def delete_course(request: HttpRequest, where: Where) -> None:
    """Delete a course

    A teacher can bring it back, with its learners' history, from New course.
    """
    if not catalogue.is_deletable(folder := _folder(where)):
        raise Refusal(409, "It was named when the server was started, so it stays.", "course")
    courses.delete_course(folder)
    catalogue.refresh()


@routes.add("GET", "/content", dict[str, Any], tokens=False, authors=True)
def read_content(request: HttpRequest, where: Where) -> object:
    """What course.yaml holds, with every item and its key"""
    with without_path(folder := _folder(where)):
        files = Existing(folder)
        return files.course | {"items": files.items}


@routes.get("/problems", list[outlines.Fault], tokens=False)
def list_problems(request: HttpRequest, where: Where) -> object:
    """What `kenloom check` says of the course's files

    While they have an error, the last version that loaded is served.
    """
    folder = _folder(where)
    with without_path(folder):
        found = _faults(loading.problems_of(folder))
    if (error := catalogue.load_error(where.course_id)) and not any(
        each["severity"] == "error" for each in found
    ):
        found += _faults([loading.within(folder, Problem(Folder("course"), 0, "error", error))])
    return found


@routes.add("PUT", ITEM, outlines.Saved, tokens=False, authors=True, example=_ITEM)
def put_item(request: HttpRequest, where: Where, item: Name, fields: Fields) -> object:
    """Add an item, or replace all of its fields"""
    folder = _folder(where)

    def put() -> list[Problem]:
        _, warnings = items.try_item(where.course(), item, plain := courses.as_fields(fields))
        items.put_item(folder, _checked(item, "item"), plain)
        return [Problem(Folder(f"items.{item}"), 0, "warning", each) for each in warnings]

    return _save(request, folder, put)


@routes.add("DELETE", ITEM, outlines.Saved, tokens=False, authors=True)
def retire_item(
    request: HttpRequest, where: Where, item: Name, faulty: Query[bool] = False
) -> object:
    """Retire an item

    It is no longer asked. The answers to it still count, unless it was `faulty`.
    """
    folder = _folder(where)
    if item not in (files := Existing(folder)).items and item not in files.retirees.items:
        raise Refusal(404, str(unknown("item", item, files.items)), "item")
    return _save(request, folder, lambda: items.remove_item(folder, item, None, faulty=faulty))


@routes.add(
    "PUT", CONCEPT, outlines.Saved, tokens=False, authors=True, example={"title": "Greetings"}
)
def put_concept(request: HttpRequest, where: Where, concept: Name, fields: Fields) -> object:
    """Add a concept, or replace all of its fields"""
    folder, name = _folder(where), _checked(concept, "concept")
    plain = courses.as_fields(fields)
    return _save(request, folder, lambda: concepts.put_concept(folder, name, plain))


@routes.add("DELETE", CONCEPT, outlines.Saved, tokens=False, authors=True)
def retire_concept(request: HttpRequest, where: Where, concept: Name) -> object:
    """Delete a concept that no item tests, with its links"""
    folder = _folder(where)
    if concept in (files := Existing(folder)).concepts:
        return _save(request, folder, lambda: concepts.remove_concept(folder, concept))
    if concept in files.retired("concept"):  # A repeat.
        return _save(request, folder, lambda: None)
    raise Refusal(404, str(unknown("concept", concept, files.concepts)), "concept")


def _folder(where: Where) -> Folder:
    served = catalogue.refresh()
    if (folder := catalogue.folder_of(where.course_id)) is None:
        raise Refusal(404, str(unknown("course", where.course_id, served)), "course")
    return folder


def _new_folder(name: str) -> Folder:
    if not _ADDRESS.fullmatch(name):
        raise Refusal(422, "Use up to 60 letters and digits, with - _ or . between.", "course")
    for other in catalogue.served_courses().by_any_name:
        if other.casefold() == name.casefold():
            raise Refusal(409, f"There is a course {other!r} already.", "course")
    return catalogue.own_courses() / name


def _checked(name: str, noun: str) -> str:
    if name != name.strip() or not name.isprintable():
        raise Refusal(422, "An id has no control characters, and no space at its ends.", noun)
    return name


def _save(
    request: HttpRequest, folder: Folder, change: Callable[[], Iterable[Problem] | None]
) -> object:
    key = keys.key_with_id(caller_of(request).grant.key_id)
    before = catalogue.refresh().get(folder.name)
    with changes_by(f"The API key {key.name or key.id}") as author, without_path(folder):
        try:
            warnings = change()
        except (Busy, ChangedMeanwhile) as error:
            raise Refusal(503, str(error)) from None
        except (CourseError, Unsound) as error:
            raise Refusal(422, str(error), "body") from None
    outcome = follow_change(before, catalogue.refresh().get(folder.name), author.versions)
    numbers = [each.number for each in author.versions] or version_numbers(folder)
    return {
        "version": max(numbers, default=0),
        "changed": bool(author.versions),
        **outcome._asdict(),
        "warnings": _faults(warnings or ()),
    }


def _faults(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "file": p.file.as_posix(),
            "line": p.line or None,
            "severity": p.severity,
            "message": str(p.message),
        }
        for p in problems
    ]
