"""What a reader is given."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from kenloom.authoring.existing import Existing
from kenloom.authoring.names import source_name
from kenloom.files import as_text, read_bytes
from kenloom.importers.archives import MAX_BYTES, Files, is_bundle, read_bundle
from kenloom.importers.queries import Replies


@dataclass(frozen=True)
class Source:
    path: Path
    existing: Existing
    only: str
    by_tag: bool
    replies: Replies

    @property
    def name(self) -> str:
        return source_name(self.path.resolve().name)

    @cached_property
    def is_bundle(self) -> bool:
        return is_bundle(self.path)

    @cached_property
    def files(self) -> Files:
        if self.is_bundle:
            return read_bundle(self.path)
        return {PurePosixPath(self.path.name): read_bytes(self.path, MAX_BYTES)}

    def text(self, file: PurePosixPath) -> str:
        return as_text(self.files[file], str(file))
