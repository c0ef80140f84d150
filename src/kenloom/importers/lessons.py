"""Markdown files as pages, each teaching the concept of its tags or of its heading."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from kenloom.authoring.existing import IMPORTED_FROM, Existing, listed
from kenloom.authoring.material import Fields, Material
from kenloom.authoring.media import Media
from kenloom.authoring.names import natural_order, slug
from kenloom.authoring.yaml_files import front_matter
from kenloom.course.content import readable
from kenloom.course.source import MAX_BYTES, parse_yaml
from kenloom.errors import KenloomError
from kenloom.files import as_text
from kenloom.importers.fenced_divs import code_marked, without_divs
from kenloom.importers.links import relinked
from kenloom.importers.outline import Heading, Outline
from kenloom.importers.source import Source
from kenloom.language import tr

_HOUSEKEEPING = re.compile(r"licen[cs]e|contributing|code.of.conduct|changelog|authors|citation")
_COVERS = ("readme", "index")
_HEADING = re.compile(r"(#{1,6})[ \t]+(.+)")


@dataclass
class _Lesson:
    path: PurePosixPath
    stem: str
    title: str
    body: str
    tags: list[str]
    wholes: Heading | None
    """None for a page that teaches no concept of its own."""
    id: str = ""


def lessons_in(files: Iterable[PurePosixPath]) -> list[PurePosixPath]:
    paths = (path for path in files if path.suffix.lower() in (".md", ".markdown"))
    own = (path for path in paths if not _HOUSEKEEPING.fullmatch(path.stem.lower()))
    return sorted(own, key=natural_order)


def read_lessons(source: Source) -> Material:
    name, files, existing = source.name, source.files, source.existing
    material = Material(about={"title": readable(name)})
    paths = lessons_in(files)
    # A Carpentries lesson keeps what it teaches in episodes/, beside setup notes and a glossary.
    taught = [path for path in paths if path.parent.name in ("episodes", "_episodes")]
    taught = taught or [path for path in paths if path.stem.lower() not in _COVERS] or paths
    top = len(PurePosixPath(posixpath.commonpath([path.parent for path in taught])).parts)
    lessons = []
    for path in paths:
        wholes = tuple(readable(_unnumbered(folder)) for folder in path.parent.parts[top:])
        lesson = _lesson(path, files[path], wholes if path in taught else None)
        if not lesson.body:
            material.skipped[str(path)] = tr("It has no text.")
        else:
            lessons += _sections(lesson) if len(paths) == 1 else [lesson]
    _give_ids(lessons, name, existing)
    pages = {lesson.path: lesson.id for lesson in reversed(lessons)}
    outline = Outline(existing)
    for lesson in lessons:
        media = Media(files, str(lesson.path.parent))
        find = partial(_address, lesson, pages, media, material.notes)
        if file := existing.page_files.get(lesson.id):  # What it teaches is now the author's.
            teaches = _lesson(lesson.path, file.read_bytes(), None).tags
        elif lesson.tags or lesson.wholes is None:
            teaches = [outline.concept((tag,)) for tag in lesson.tags]
        else:
            teaches = [outline.concept((*lesson.wholes, lesson.title))]
        front: Fields = {"title": lesson.title, "teaches": teaches, "source": name}
        material.pages[lesson.id] = front, relinked(without_divs(lesson.body), find, find)
        material.media |= media.used
    material.concepts = outline.concepts
    return material


def _lesson(path: PurePosixPath, content: bytes, wholes: Heading | None) -> _Lesson:
    if len(content) > MAX_BYTES:
        raise KenloomError(
            tr(
                "{path} is over the limit of {max_bytes} MB. Split it up.",
                path=path,
                max_bytes=MAX_BYTES // 10**6,
            )
        )
    header, body = front_matter(as_text(content, str(path)))
    front = parse_yaml(header, Path(path), 2, []).plain()
    front = front if isinstance(front, dict) else {}
    body = re.sub(r"\A\s*(.+)\n=+[ \t]*(?=\n)", r"# \1", body).strip("\n").rstrip()
    title = front.get("title") if isinstance(front.get("title"), str) else ""
    first = next((text for _, _, text in _headings(body)), "")
    given = listed(front.get("teaches") or front.get("concepts") or front.get("tags"))
    tags = (tag.strip() for entry in given if isinstance(entry, str) for tag in entry.split(","))
    stem = path.parent.name if path.stem.lower() in _COVERS and wholes else path.stem
    title = _plain(title or (first if body.startswith("#") else "")) or readable(_unnumbered(stem))
    return _Lesson(path, stem, title, body, list(dict.fromkeys(filter(None, tags))), wholes)


def _headings(body: str) -> Iterator[tuple[int, int, str]]:
    """Each heading's line, level and text."""
    for at, (line, is_code) in enumerate(code_marked(body)):
        if not is_code and (found := _HEADING.fullmatch(line)):
            yield at, len(found[1]), found[2]


def _sections(lesson: _Lesson) -> list[_Lesson]:
    """A file that comes alone is split at its highest heading that repeats."""
    body = without_divs(lesson.body)
    headings = list(_headings(body))
    uses = Counter(level for _, level, _ in headings)
    top = min((level for level, n in uses.items() if n > 1), default=0)
    starts = [(at, _plain(text)) for at, level, text in headings if level == top]
    if not starts or lesson.tags:
        return [lesson]
    lines, ends = body.split("\n"), [at for at, _ in starts[1:]]
    opening = "\n".join(lines[: starts[0][0]]).strip()
    parts = [_Lesson(lesson.path, lesson.stem, lesson.title, opening, [], None)]
    for (at, title), end in zip(starts, [*ends, len(lines)], strict=True):
        text = "\n".join(lines[at + 1 : end]).strip("\n")
        parts.append(_Lesson(lesson.path, title, title or "Untitled", text, [], ()))
    return [part for part in parts if part.body and not _HEADING.fullmatch(part.body)] or [lesson]


def _give_ids(lessons: list[_Lesson], source: str, existing: Existing) -> None:
    """A page is replaced only by the source that it came from."""
    taken = {name.lower() for name in existing.retired("page") if name not in existing.page_files}
    for name, file in existing.page_files.items():
        if f"\n{IMPORTED_FROM}{source}\n" not in as_text(file.read_bytes(), str(file)):
            taken.add(name.lower())
    for lesson in lessons:
        lesson.id = slug(lesson.stem)
        if lesson.id in taken:
            lesson.id = slug(f"{lesson.path.parent.name or source} {lesson.stem}")
        while lesson.id in taken:
            lesson.id += "-2"
        taken.add(lesson.id)


def _address(
    lesson: _Lesson, pages: dict[PurePosixPath, str], media: Media, notes: list[str], cited: str
) -> str | None:
    target, mark, anchor = cited.partition("#")
    if not target:
        return cited
    # Site builders also take links from the site's root, and to the built page.
    for folder in lesson.path.parents:
        path = PurePosixPath(posixpath.normpath(folder / unquote(target).lstrip("/")))
        built = path.parent / f"{path.name.removesuffix('.html')}.md"
        if page := pages.get(path) or pages.get(built):
            return f"{page}.md{mark}{anchor}"
    if not (address := media.address(cited)):
        notes.append(
            tr(
                "{path}: {cited!r} is not a page or picture of the source.",
                path=lesson.path,
                cited=cited[:80],
            )
        )
    return address


def _plain(heading: str) -> str:
    return " ".join(re.sub(r"\s#+$|`|\*\*|\{#[^{}]*\}", "", heading.strip()).split())


def _unnumbered(name: str) -> str:
    return re.sub(r"^\d+[-_. ]+(?=\D)", "", name)
