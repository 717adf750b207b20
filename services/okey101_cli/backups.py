"""A backup of `okey101 up`: one zip file, with a dump of the services' schemas and the data folder's keys."""

import asyncio
import contextlib
import os
import shutil
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from okey101_cli.local.postgres import Cluster
from okey101_cli.local.postgres_programs import find_programs
from okey101_cli.local.stacks import stored_secret
from okey101_cli.running import CommandError
from okey101_runtime.db.connections import Connector
from okey101_runtime.db.migrations import TEST_MODE_SCHEMA
from okey101_runtime.db.urls import for_libpq
from okey101_runtime.settings import DatabaseSettings, is_set, load_section, variable_name

_SCHEMAS = ("lobby", "engine", "rating", TEST_MODE_SCHEMA)
_KEYS = ("token.key", "service.key", "studio.key")
_DUMP = "database.dump"


class _Primary(NamedTuple):
    url: str
    version: int
    schemas: list[str]  # those of ours that it has


def back_up(data: Path, file: Path) -> list[str]:
    """Writes the backup, and returns the names of its keys. It replaces `file` only when whole. Raises CommandError."""
    with _naming_file_errors():
        if not is_set("database_url") and not (data / "pgdata").is_dir():
            raise CommandError(f"{data} holds no database: name the data folder with --data")
        if not file.parent.is_dir():
            raise CommandError(f"there is no folder {file.parent}")
    with _naming_file_errors(), _database(data) as url, tempfile.TemporaryDirectory(dir=file.parent) as folder:
        primary, keys = asyncio.run(_look(url)), [name for name in _KEYS if (data / name).exists()]
        if not primary.schemas:
            raise CommandError("the database has none of okey101's schemas, so there is nothing to back up")
        dump, draft = Path(folder, _DUMP), Path(folder, "backup")
        _run("pg_dump", primary, "--format=custom", f"--file={dump}", *(f"--schema={it}" for it in primary.schemas))
        draft.touch(mode=0o600)
        with draft.open("wb") as written:
            with zipfile.ZipFile(written, "w", strict_timestamps=False) as archive:
                for path in (dump, *(data / name for name in keys)):
                    archive.write(path, path.name)
            written.flush()
            os.fsync(written.fileno())
        draft.replace(file)
    return keys


def restore(data: Path, file: Path) -> list[str]:
    """Restores a backup, all or nothing, into an empty database. Raises CommandError.

    Returns the names of the keys that the data folder already had with another value, and keeps.
    """
    with _naming_file_errors(), contextlib.ExitStack() as cleanup:
        try:
            with zipfile.ZipFile(file) as archive:
                keys = {name: archive.read(name).decode().strip() for name in _KEYS if name in archive.namelist()}
                data.mkdir(mode=0o700, parents=True, exist_ok=True)
                dump = archive.extract(_DUMP, cleanup.enter_context(tempfile.TemporaryDirectory(dir=data)))
        except (zipfile.BadZipFile, zlib.error, KeyError, UnicodeDecodeError):
            raise CommandError(f"{file} is damaged, or was not made by `okey101 backup`") from None
        url = cleanup.enter_context(_database(data))
        if (primary := asyncio.run(_look(url))).schemas:
            raise CommandError(
                "the database is not empty, and nothing was changed: restore into a new one, or a new folder"
            )
        with contextlib.ExitStack() as undo:
            for path in (data / name for name in keys if not (data / name).exists()):
                undo.callback(path.unlink, missing_ok=True)
            kept = [name for name, key in keys.items() if stored_secret(data / name, key) != key]
            _run("pg_restore", primary, "--single-transaction", "--no-owner", "--no-privileges", dump)
            undo.pop_all()
        return kept


@contextlib.contextmanager
def _database(data: Path) -> Iterator[str]:
    for setting in (f"{schema}_database_url" for schema in _SCHEMAS):
        if is_set(setting):
            raise CommandError(f"{variable_name(setting)} is set: with a database for each service, use pg_dump")
    if is_set("database_url"):
        yield load_section(DatabaseSettings, {}).url
    else:
        with Cluster(data).borrowed() as url:
            yield url


async def _look(url: str) -> _Primary:
    connector = Connector("okey101", load_section(DatabaseSettings, {"database_url": url}))
    connection = await connector.connect_at_start()
    try:
        rows = await connector.fetch(connection, "SELECT nspname FROM pg_namespace WHERE nspname = ANY($1)", _SCHEMAS)
        return _Primary(connector.url_of_primary, connection.get_server_version().major, [name for (name,) in rows])
    finally:
        await connection.close()


def _run(name: str, primary: _Primary, *arguments: str) -> None:
    # The private cluster's own programs fit it. For another server, the client programs alone may be installed.
    program = shutil.which(name) if is_set("database_url") else None
    url, password = for_libpq(primary.url)
    environment = os.environ | ({"PGPASSWORD": password} if password else {})  # Every user can read a command line.
    command = [program or find_programs(primary.version) / name, "--no-password", f"--dbname={url}", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        # Later lines can quote a row.
        raise CommandError(done.stderr.partition("\n")[0] or f"{name} was stopped")


@contextlib.contextmanager
def _naming_file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"{error.filename or 'the backup'}: {error.strerror}") from None
