"""A backup is a zip of every table, as JSON lines, and of the courses.

It is the same for both databases, so restoring one also moves from SQLite to PostgreSQL.
"""

import io
import json
import os
import shutil
import zlib
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from django.apps import apps
from django.apps.registry import Apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from kenloom.authoring.drafts import LOCK_FILE, locked, why_read_only
from kenloom.authoring.existing import IMPORTED_FILE
from kenloom.authoring.verdicts import REJECTED_FILE
from kenloom.course import bundled_courses
from kenloom.course.identity import OWN_FOLDER
from kenloom.course.retired import RETIRED_FILE
from kenloom.errors import KenloomError
from kenloom.files import replacing
from kenloom.web.catalogue import own_courses
from kenloom.web.databases import SQLITE_FILE
from kenloom.web.installation.models import Installation
from kenloom.web.named_courses import named_courses
from kenloom.web.setup import make_data_folder
from kenloom.web.store.ids import skip_used_numbers
from kenloom.web.store.message_json import MessageEncoder

_MANIFEST, _COURSES = "kenloom-backup.json", "courses"
# The first release's backups do not list theirs.
_FIRST_MIGRATIONS = dict.fromkeys(("installation", "store", "lti", "xapi"), "0001_initial")
_ROWS_AT_ONCE = 2000
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, ValidationError)


def write_backup(path: Path) -> Counter[str]:
    """The tables as of one moment, while the server goes on. Gives the rows of each."""
    if path.is_file() and path.stat().st_size and not is_zipfile(path):
        raise KenloomError(f"{path} exists and is not an earlier backup. Choose another name.")
    rows: Counter[str] = Counter()
    with replacing(path) as draft:
        draft.touch(mode=0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(_MANIFEST, json.dumps(_manifest()))
            with _snapshot():
                for model in _models():
                    with archive.open(_member(model), "w", force_zip64=True) as member:
                        rows[model.__name__] = _dump(model, member)
            for place, folder, files in _course_folders():
                _write_course(archive, _COURSES / place, folder, files)
    return rows


def outside_courses() -> dict[str, Path]:
    """Those named to `serve` that neither come with Kenloom nor are in the data folder's own."""
    covered = {each.resolve() for each in (*bundled_courses(), *own_courses().glob("*"))}
    return {name: folder for name, folder in named_courses().items() if folder not in covered}


def restore_backup(path: Path) -> Counter[str]:
    """All of it or none, and only where there is no data to lose."""
    if any(m._base_manager.exists() for m in _models() if m is not Installation) or any(
        own_courses().glob("*")
    ):
        raise KenloomError(
            "There is data here already, and a restore never overwrites any. "
            "Give --data a new folder; on PostgreSQL, also give DATABASE_URL a new database."
        )
    try:
        with (
            ZipFile(path) as archive,
            _tables_as_in(path, manifest := json.loads(archive.read(_MANIFEST))) as models,
            _unpacked_courses(archive),
            transaction.atomic(),
        ):
            Installation.objects.all().delete()
            rows = Counter({model.__name__: _load(model, archive, manifest) for model in models})
            _resume_numbering(models)
    except KenloomError:
        raise
    except (*_DAMAGE, IntegrityError, DataError) as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        raise KenloomError(
            f"{path} is damaged or is not a Kenloom backup, so nothing was restored: {reason}."
        ) from error
    except OSError as error:
        raise KenloomError(f"Cannot restore {path}: {error.strerror}.") from error
    skip_used_numbers()  # After any upgrade, which can restart a table's numbering.
    return rows


def _course_folders() -> Iterator[tuple[Path, Path, Callable[[Path], Iterable[Path]]]]:
    """Where a restore will put each among the data folder's own, and how to list its files."""
    outside = {name: folder for name, folder in outside_courses().items() if folder.is_dir()}
    for own in sorted(own_courses().glob("*")):
        # A named course is served in place of an own one of its name, which is set aside.
        place = Path(".replaced", own.name) if own.name in outside else Path(own.name)
        if not own.name.startswith(".new-"):
            yield place, own, lambda folder: [folder, *folder.rglob("*")]
    for name, folder in outside.items():
        yield Path(name), folder, _files_in


def _write_course(
    archive: ZipFile, place: Path, folder: Path, files: Callable[[Path], Iterable[Path]]
) -> None:
    """Editors wait meanwhile, so that the files and their versions are of one moment."""
    in_use = (folder / OWN_FOLDER).is_dir() and not why_read_only(folder)
    with locked(folder) if in_use else nullcontext():
        for file in sorted(files(folder)):
            if file.is_file() and file.name != LOCK_FILE:
                archive.write(file, place / file.relative_to(folder))


def _files_in(course: Path) -> Iterator[Path]:
    """A named folder may also hold tools, version control, the data folder and backups."""
    yield from (course / name for name in (RETIRED_FILE, IMPORTED_FILE, REJECTED_FILE))
    yield from (course / OWN_FOLDER).rglob("*")
    for parent, folders, names in os.walk(course, followlinks=True):
        here = Path(parent)
        if here != course and (here == settings.KENLOOM_DATA or "pyvenv.cfg" in names):
            folders.clear()
            continue
        folders[:] = [each for each in folders if each[0] != "." and each != "node_modules"]
        is_media = "media" in here.relative_to(course).parts
        for name in names:
            left_out = name.startswith((".", SQLITE_FILE)) or (
                name.endswith(".zip") and not is_media
            )
            if not left_out and (here / name).is_file():
                yield here / name


def _own_apps() -> list[str]:
    """Sessions and failed sign-ins, which are other packages' tables, are not worth keeping."""
    return [app.label for app in apps.get_app_configs() if app.name.startswith("kenloom.")]


def _models(registry: Apps = apps) -> list[type[Model]]:
    found = registry.get_models(include_auto_created=True)
    return [model for model in found if model._meta.app_label in _own_apps()]


def _manifest() -> dict[str, Any]:
    latest = MigrationLoader(None).graph.leaf_nodes()
    return {
        "version": version("kenloom"),
        "migrations": {app: name for app, name in latest if app in _own_apps()},
        "tables": {model._meta.db_table: _columns(model) for model in _models()},
    }


def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.fields]


def _member(model: type[Model]) -> str:
    return f"tables/{model._meta.db_table}.jsonl"


@contextmanager
def _tables_as_in(path: Path, manifest: dict[str, Any]) -> Iterator[list[type[Model]]]:
    """Take the empty tables back to the backup's version, and upgrade them after the block."""
    executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
    made_under = manifest.get("migrations", _FIRST_MIGRATIONS)
    if not set(made_under.items()) <= executor.loader.graph.nodes.keys():
        raise KenloomError(
            f"{path} was made by Kenloom {manifest['version']}, which is newer. Upgrade first."
        )
    try:
        executor.migrate([(app, made_under.get(app)) for app in _own_apps()])
        yield _models(executor.loader.project_state(list(made_under.items())).apps)
    finally:
        MigrationExecutor(executor.connection).migrate(executor.loader.graph.leaf_nodes())


@contextmanager
def _snapshot() -> Iterator[None]:
    connection = connections[DEFAULT_DB_ALIAS]
    # Django's own transactions would hold SQLite's write lock, and see PostgreSQL's later commits.
    begin = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {begin}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _dump(model: type[Model], member: IO[bytes]) -> int:
    has_messages = any(getattr(f, "encoder", None) is MessageEncoder for f in model._meta.fields)
    encode = (MessageEncoder if has_messages else json.JSONEncoder)(default=_as_text).encode
    rows = model._base_manager.order_by("pk").values_list(*_columns(model)).iterator(_ROWS_AT_ONCE)
    count = 0
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        member.write("".join(f"{encode(row)}\n" for row in batch).encode())
        count += len(batch)
    return count


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _load(model: type[Model], archive: ZipFile, manifest: dict[str, Any]) -> int:
    """By SQL, since the ORM would give each timestamp the time of the restore."""
    connection = connections[DEFAULT_DB_ALIAS]
    # A model that is rebuilt from migrations may have its fields in another order.
    by_name = {field.attname: field for field in model._meta.fields}
    fields = [by_name[name] for name in manifest["tables"][model._meta.db_table]]
    quote = connection.ops.quote_name
    insert = (
        f"INSERT INTO {quote(model._meta.db_table)} "
        f"({', '.join(quote(str(field.column)) for field in fields)}) "
        f"VALUES ({', '.join(['%s'] * len(fields))})"
    )
    count = 0
    with (
        io.TextIOWrapper(archive.open(_member(model)), "utf-8") as lines,
        connection.cursor() as cursor,
    ):
        while batch := [
            [
                field.get_db_prep_save(field.to_python(value), connection)
                for field, value in zip(fields, json.loads(line), strict=True)
            ]
            for line in islice(lines, _ROWS_AT_ONCE)
        ]:
            cursor.executemany(insert, batch)
            count += len(batch)
    return count


def _resume_numbering(models: list[type[Model]]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


@contextmanager
def _unpacked_courses(archive: ZipFile) -> Iterator[None]:
    """They are unpacked first, and put in place only if the block succeeds."""
    make_data_folder()
    with TemporaryDirectory(prefix=".", dir=own_courses().parent) as staging:
        archive.extractall(staging, [n for n in archive.namelist() if n.startswith(f"{_COURSES}/")])
        yield
        own_courses().mkdir(exist_ok=True)
        for course in Path(staging).glob(f"{_COURSES}/*"):
            shutil.move(course, own_courses())
