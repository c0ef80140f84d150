"""The one test of whether a course can be served. It reads again only what has changed."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kenloom.authoring.existing import Existing, Files, files_of, named_files
from kenloom.authoring.pieces import parse_whole
from kenloom.course import Course, Problem, load_course
from kenloom.course.check import course_and_problems
from kenloom.course.fields import Reading
from kenloom.course.identity import course_id
from kenloom.course.loader import read_course
from kenloom.course.source import Node, read_text, read_yaml
from kenloom.errors import KenloomError
from kenloom.language import replaced
from kenloom.learner import check_models

_MOST_KEPT = 64


class _Loaded(NamedTuple):
    files: Files
    course: Course
    defined: dict[str, dict[str, Node]]


_latest: dict[Path, _Loaded] = {}


def load(folder: Path, home: Path | None = None) -> Course:
    """The course in `folder`, which may be a changed copy of the one at `home`.

    While the files are the same, so is the object, with all that has been worked out for it.
    """
    home = (home or folder).resolve()
    if course := _load_changes(folder, home):
        return course
    # Afresh, since only this knows the file and line of each fault.
    course = load_course(folder)
    check_models(course)
    return course


def problems_of(folder: Path) -> list[Problem]:
    """What `kenloom check` says, with each file named from the course's folder."""
    return [within(folder, problem) for problem in check_with_model(folder)]


def check_with_model(folder: Path) -> list[Problem]:
    """The course's own problems or, if it loads, why its model refuses it."""
    course, problems = course_and_problems(folder)
    if not any(problem.severity == "error" for problem in problems):
        try:
            check_models(course)
        except KenloomError as error:
            main = Existing(course.folder or folder).main
            problems.append(Problem(main, 0, "error", f"In `model`: {error}"))
    return problems


def within(folder: Path, problem: Problem) -> Problem:
    file = problem.file.relative_to(folder) if problem.file.is_relative_to(folder) else problem.file
    return replace(problem, file=file, message=replaced(problem.message, f"{folder}{os.sep}", ""))


def _load_changes(folder: Path, home: Path) -> Course | None:
    """None where there is a fault, or a model or network that is not yet at `home`."""
    try:
        files, last = files_of(existing := Existing(folder)), _latest.get(home)
        if last and last.files == files and last.course.id == course_id(home):
            return last.course
        for name in (file.relative_to(folder) for file in named_files(existing)):
            if not (home / name).is_file() or (home / name).read_bytes() != files[name.as_posix()]:
                return None
        earlier = (last.course, last.defined) if last else None
        reading = Reading(read_yaml=_read_yaml, home=home, earlier=earlier)
        course = read_course(folder, reading)
    except (KenloomError, OSError):
        return None
    if any(problem.severity == "error" for problem in reading.problems):
        return None
    check_models(course)
    _latest.pop(home, None)
    _latest[home] = _Loaded(files, course, reading.defined)
    for at, kept in enumerate(reversed(list(_latest))):
        if at >= _MOST_KEPT or not kept.is_dir():
            _latest.pop(kept, None)
    return course


def _read_yaml(file: Path, problems: list[Problem]) -> Node:
    parsed = parse_whole(read_text(file))
    return Node(parsed.nodes, file, 1) if parsed else read_yaml(file, problems)
