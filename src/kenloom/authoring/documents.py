"""Pages and projects: a title, some concepts, and Markdown."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Literal

from kenloom.authoring.drafts import draft_of, expect_version
from kenloom.authoring.existing import Existing, listed
from kenloom.authoring.items import reading_in
from kenloom.authoring.material import Fields
from kenloom.authoring.naming import new_id
from kenloom.authoring.rewriting import rewrite, rewrite_document, set_fields
from kenloom.course import Course
from kenloom.course.content import readable
from kenloom.course.fields import Fields as FieldReader
from kenloom.course.fields import Reading, noun_text
from kenloom.course.proofread import Proofreader
from kenloom.course.source import Node, read_markdown
from kenloom.course.titles import title_and_body
from kenloom.errors import KenloomError, unknown
from kenloom.language import tr

Kind = Literal["page", "project"]


@dataclass(frozen=True)
class Document:
    title: str = ""
    body: str = ""
    teaches: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    weights: Mapping[str, str] = field(default_factory=dict)
    """A project's, as they are written. The other links are a page's."""
    code: Fields = field(default_factory=dict)
    """A project's model answer and tests, as they are written."""


def read_document(course: Existing, kind: Kind, name: str) -> Document:
    if file := course.documents(kind).get(name):
        front, body = read_markdown(file, [])
        fields = written if isinstance(written := front.plain(), dict) else {}
        title, text = title_and_body(FieldReader(Reading(), front, kind, fields), body)
    elif kind == "project" and isinstance(fields := course.inline_projects.get(name, 0), dict):
        title, text = fields.get("title") or "", fields.get("description") or ""
    else:
        raise unknown(noun_text(kind), name, course.documents(kind))
    by_name = kind == "page" and name in course.concepts and fields.get("teaches") is None
    given = fields.get("concepts")
    weights = given if isinstance(given, dict) else dict.fromkeys(listed(given), "1")
    return Document(
        title.strip() or readable(name),
        text.rstrip(),
        (name,) if by_name else tuple(listed(fields.get("teaches"))),
        tuple(listed(fields.get("mentions"))),
        tuple(listed(fields.get("related"))),
        {concept: str(weight).removesuffix("%").strip() for concept, weight in weights.items()},
        code if isinstance(code := fields.get("code"), dict) else {},
    )


def proofread(course: Course, kind: Kind, body: str) -> list[str]:
    reading, node = reading_in(course), Node(body, Path(), 1)
    reading.bodies, reading.page_bodies = [node], [node] if kind == "page" else []
    return [
        tr("Line {line}: {message}", line=p.line, message=p.message)
        for p in Proofreader(course, reading).problems()
    ]


def add_document(folder: Path, kind: Kind, document: Document) -> str:
    """Gives its id."""
    with draft_of(folder) as draft:
        name = new_id(
            document.title, [*draft.documents(kind), *draft.inline_projects, *draft.retired(kind)]
        )
        changes = _changes(Document(), document)
        if kind == "page":  # Or else a page that shares a concept's name would teach it.
            changes["teaches"] = list(document.teaches)
        file = draft.folder / f"{kind}s" / f"{name}.md"
        rewrite_document(file, partial(set_fields, changes=changes), f"{document.body}\n")
    return name


def save_document(folder: Path, kind: Kind, name: str, document: Document, version: str) -> None:
    with draft_of(folder) as draft:
        expect_version(kind, before := read_document(draft, kind, name), version)
        changes = _changes(before, document)
        if (file := draft.documents(kind).get(name)) is None:
            if document.body != before.body:
                changes["description"] = document.body or None
            rewrite(draft.main, lambda course: set_fields(course["projects"][name], changes))
        elif changes or document.body != before.body:
            _rewrite(file, before, document, changes)
            # A heading that gave the title may be gone, or unable to hold the new one.
            saved = read_document(draft, kind, name)
            if (saved.title, saved.body) != (document.title, document.body):
                titled = partial(set_fields, changes={"title": document.title})
                rewrite_document(file, titled, f"{document.body}\n")


def remove_document(folder: Path, kind: Kind, name: str, version: str) -> None:
    """A page also leaves the `related` of other pages."""
    with draft_of(folder) as draft:
        expect_version(kind, read_document(draft, kind, name), version)
        files = draft.documents(kind)
        if name not in files:
            rewrite(draft.main, lambda course: set_fields(course["projects"], {name: None}))
            return
        for other, file in files.items():
            if other != name and name in (page := read_document(draft, kind, other)).related:
                unlinked = replace(page, related=tuple(p for p in page.related if p != name))
                rewrite_document(file, partial(set_fields, changes=_changes(page, unlinked)), None)
        files[name].unlink()


def _rewrite(file: Path, before: Document, now: Document, changes: Fields) -> None:
    """A title is changed where its author put it: in the front matter, a heading, or both."""
    front, body = read_markdown(file, [])
    headed = bool(str(body.value).rstrip().removesuffix(before.body).strip())
    if headed and front.at("title") is front:
        changes = {name: value for name, value in changes.items() if name != "title"}
    text = f"# {now.title}\n\n" * headed + f"{now.body}\n"
    same = (now.title, now.body) == (before.title, before.body)
    rewrite_document(file, partial(set_fields, changes=changes), None if same else text)


def _changes(before: Document, now: Document) -> Fields:
    if not now.title:
        raise KenloomError(tr("Give it a title."))
    changes: Fields = {"title": now.title} if now.title != before.title else {}
    if now.teaches != before.teaches:
        changes["teaches"] = list(now.teaches)
    for link in ("mentions", "related"):
        if getattr(now, link) != getattr(before, link):
            changes[link] = list(getattr(now, link)) or None
    if now.weights != before.weights:
        changes["concepts"] = dict(now.weights)
    if now.code != before.code:
        changes["code"] = now.code or None
    return changes
