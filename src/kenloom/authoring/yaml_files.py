"""Course files read, edited with their comments and order intact, and written afresh."""

import io
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, SingleQuotedScalarString

from kenloom.authoring.material import Fields
from kenloom.course import CourseError, Problem
from kenloom.course.source import FRONT_MATTER, read_yaml
from kenloom.errors import KenloomError
from kenloom.files import as_text
from kenloom.language import tr

_NEVER_WRAP = 1 << 30
_INLINE_LISTS = ("concepts", "requires", "part_of", "form", "teaches")


def read_plain(file: Path) -> Fields:
    """A file as the course loader sees it, or nothing if there is no such file."""
    problems: list[Problem] = []
    content = read_yaml(file, problems).plain() if file.is_file() else None
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise CourseError(errors)
    if content and not isinstance(content, dict):
        raise KenloomError(tr("{file} does not hold `name: value` pairs.", file=file))
    return content if isinstance(content, dict) else {}


def front_matter(page: str) -> tuple[str, str]:
    """A page's YAML, if it has any, and its body."""
    found = FRONT_MATTER.match(page)
    return (found[1], page[found.end() :]) if found else ("", page)


def edited(file: Path, edit: Callable[[Fields], None]) -> bytes:
    """The file's text after `edit` has changed its content."""
    before = _text(file) if file.is_file() else ""
    return _edited(before, file, edit).encode()


def edited_page(file: Path, edit: Callable[[Fields], None], body: str | None = None) -> bytes:
    """The page after `edit` has changed its front matter, with a new body if one is given."""
    front, before = front_matter(_text(file))
    return f"---\n{_edited(front, file, edit)}---\n{before if body is None else body}".encode()


def _text(file: Path) -> str:
    return as_text(file.read_bytes(), str(file), keep_line_ends=True)


def _edited(before: str, file: Path, edit: Callable[[Fields], None]) -> str:
    editor = YAML()
    editor.Resolver = _AllText
    editor.preserve_quotes = True
    editor.width = _NEVER_WRAP
    editor.indent(mapping=2, sequence=4, offset=2)
    text = before.replace("\r\n", "\n")
    try:
        content = editor.load(text)
    except YAMLError as error:
        raise KenloomError(
            tr("{file} cannot be edited: {error}", file=file, error=error)
        ) from error
    output = io.StringIO(newline="\r\n" if "\r\n" in before else "\n")
    if content is None:  # A file of comments alone has no content to hold them.
        content = CommentedMap()
        output.write(text and text.rstrip("\n") + "\n")
    edit(content)
    editor.dump(content, output)
    return output.getvalue()


def styled(value: Any, name: str = "") -> Any:
    """A value to put into an edited file, quoted where another YAML reader would see no text."""
    if isinstance(value, dict):
        return CommentedMap((styled(key), styled(entry, key)) for key, entry in value.items())
    if isinstance(value, list):
        entries = CommentedSeq(map(styled, value))
        if name in _INLINE_LISTS:
            entries.fa.set_flow_style()
        return entries
    if re.search("[\x85\u2028\u2029]", value):  # YAML takes these for line breaks, unless escaped.
        return DoubleQuotedScalarString(value)
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, value, (True, False))
    # Within [brackets], ruamel leaves bare a ? or : that libyaml does not take as text.
    plain = tag.endswith(":str") and not re.search(r"^:|\?", value)
    return value if plain else SingleQuotedScalarString(value)


def written(content: Fields) -> bytes:
    """A new file. With no comments to keep, libyaml writes it many times faster."""
    return yaml.dump(
        content,
        Dumper=_Writer,
        encoding="utf-8",
        allow_unicode=True,
        sort_keys=False,
        width=_NEVER_WRAP,
    )


class _AllText(VersionedResolver):
    """Keeps `no`, `1.10` and `007` as they were written."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value not in ("", "<<"):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


class _Writer(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> Any:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def represent_mapping(self, tag: str, mapping: Fields, flow_style: bool | None = None) -> Any:
        node = super().represent_mapping(tag, mapping, flow_style)
        for name, entry in node.value:
            if name.value in _INLINE_LISTS and isinstance(entry, yaml.SequenceNode):
                entry.flow_style = True
        return node
