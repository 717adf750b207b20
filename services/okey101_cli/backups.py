"""A backup of `okey101 up`: one zip file, with a dump of the services' schemas and the data folder's keys."""

import asyncio
import contextlib
import os
import re
import signal
import tempfile
import zipfile
import zlib
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from okey101_cli.local.postgres import Cluster
from okey101_cli.local.postgres_programs import find_client_programs
from okey101_cli.local.stacks import stored_secret
from okey101_cli.running import CommandError
from okey101_runtime.db.connections import Connector
from okey101_runtime.db.migrations import TEST_MODE_SCHEMA
from okey101_runtime.db.urls import for_libpq
from okey101_runtime.settings import DatabaseSettings, is_set, load_section, variable_name
from okey101_runtime.waits import interruptible, waiting_for

_SCHEMAS = ("lobby", "engine", "rating", TEST_MODE_SCHEMA)
_KEYS = ("token.key", "service.key", "studio.key")
_DUMP = "database.dump"
_CHUNK_BYTES = 1024 * 1024
_CANCEL_SECONDS = 1.0
# Every table, type and function has a normal dependency on its schema.
_SURVEY = """
    SELECT
        ARRAY(SELECT nspname FROM pg_namespace WHERE nspname = ANY($1)),
        ARRAY(SELECT nspname FROM pg_namespace WHERE nspname = ANY($1) AND oid IN (
            SELECT refobjid FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND deptype = 'n'
        )),
        ARRAY(SELECT name FROM pg_settings)
"""
# A line of `pg_restore --list` that creates a schema or comments on it.
_SCHEMA_ENTRY = re.compile(r"\d+; \d+ \d+ (?:SCHEMA -|COMMENT - SCHEMA) (\S+)")


class _Primary(NamedTuple):
    """What a backup or a restore needs to know of the database."""

    version: int
    url: str  # has no password, because every user of the machine can read a command line
    password: str
    schemas: list[str]  # the services' schemas that exist
    used_schemas: list[str]  # the services' schemas that are not empty
    settings: list[str]  # the names of the settings that the server knows


class _Program(NamedTuple):
    """The pipes to a running PostgreSQL program."""

    input: asyncio.StreamWriter
    output: asyncio.StreamReader


async def back_up(data: Path, file: Path) -> list[str]:
    """Writes the backup, and returns the names of its keys. It replaces `file` only when whole. Raises CommandError."""
    with _naming_file_errors():
        if not is_set("database_url") and not (data / "pgdata").is_dir():
            raise CommandError(f"{data} holds no database: name the data folder with --data")
        if not file.parent.is_dir():
            raise CommandError(f"there is no folder {file.parent}")
        async with _database(data) as primary:
            if not primary.used_schemas:
                raise CommandError("the database has none of okey101's tables, so there is nothing to back up")
            keys = [name for name in _KEYS if (data / name).exists()]
            with _replacing(file) as archive:
                with archive.open(_DUMP, "w", force_zip64=True) as dump:
                    await _dump(primary, dump)
                for name in keys:
                    archive.write(data / name, name)
    return keys


@contextlib.contextmanager
def _replacing(file: Path) -> Iterator[zipfile.ZipFile]:
    """Yields a new archive that only its owner can read. It replaces `file` if the block succeeds."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        with draft.open("wb") as written:
            with zipfile.ZipFile(written, "w", strict_timestamps=False) as archive:
                yield archive
            written.flush()
            os.fsync(written.fileno())
        draft.replace(file)


async def _dump(primary: _Primary, dump: IO[bytes]) -> None:
    program = find_client_programs(primary.version) / "pg_dump"
    options = ["--format=custom", *(f"--schema={name}" for name in primary.used_schemas)]
    with waiting_for("pg_dump, which is copying the data or is blocked by a lock, such as a migration's"):
        async with _running(program, *options, database=primary) as pg_dump:
            while chunk := await pg_dump.output.read(_CHUNK_BYTES):
                dump.write(chunk)


async def restore(data: Path, file: Path) -> list[str]:
    """Restores a backup, all or nothing, into a database whose schemas are missing or empty. Raises CommandError.

    Returns the names of the keys that the data folder already had with another value. Those keys are not replaced.
    """
    with _naming_file_errors():
        async with _unpacked(file, data) as (dump, keys), _database(data) as primary:
            if primary.used_schemas:
                raise CommandError(
                    "the database is not empty, and nothing was changed: restore into a new one, or a new folder"
                )
            with waiting_for("the restore, which is loading the data or is blocked by a lock"):
                async with _restoring(dump, primary):
                    return _store_keys(data, keys)


@contextlib.asynccontextmanager
async def _unpacked(file: Path, data: Path) -> AsyncIterator[tuple[Path, dict[str, str]]]:
    """Yields a temporary copy of the backup's dump, in the data folder, and the backup's keys by name."""
    with contextlib.ExitStack() as cleanup:
        try:
            with zipfile.ZipFile(file) as archive, archive.open(_DUMP) as packed:
                keys = {name: archive.read(name).decode().strip() for name in _KEYS if name in archive.namelist()}
                data.mkdir(mode=0o700, parents=True, exist_ok=True)  # noqa: ASYNC240
                dump = Path(cleanup.enter_context(tempfile.TemporaryDirectory(dir=data)), _DUMP)
                with dump.open("wb") as copy, waiting_for(f"{file} to be unpacked"):  # noqa: ASYNC230
                    while copy.write(packed.read(_CHUNK_BYTES)):  # noqa: ASYNC110
                        await asyncio.sleep(0)  # Lets a signal cancel the command.
        except (zipfile.BadZipFile, zlib.error, KeyError, UnicodeDecodeError):
            raise CommandError(f"{file} is damaged, or was not made by `okey101 backup`") from None
        yield dump, keys


@contextlib.asynccontextmanager
async def _restoring(dump: Path, primary: _Primary) -> AsyncIterator[None]:
    """Loads the dump in one transaction, runs the block, and then commits.

    pg_restore does not connect by itself, because it would send the settings of its own version, which an older
    server refuses. It writes an SQL script instead, and psql runs the script without those settings.
    """
    programs = find_client_programs()
    entries = await _list_entries(programs / "pg_restore", dump, without_schemas=primary.schemas)
    script_options = ["--no-owner", "--no-privileges", f"--use-list={entries}", "--file=-", str(dump)]
    psql_options = ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", f"--output={os.devnull}", "--file=-"]
    async with _running(programs / "psql", *psql_options, database=primary) as psql:
        psql.input.write(b"BEGIN;\n")
        async with _running(programs / "pg_restore", *script_options) as pg_restore:
            # The settings come before the first object, so no row of data is ever filtered.
            while (line := await pg_restore.output.readline()) and not line.startswith(b"-- Name:"):
                setting = re.match(rb"SET (\w+) =", line)
                if not setting or setting[1].decode() in primary.settings:
                    await _send(psql, line)
            while chunk := await pg_restore.output.read(_CHUNK_BYTES):
                await _send(psql, chunk)
        await _send(psql, b"\n\\out\n\\echo loaded\n")  # Without \out, psql does not flush the echo.
        await psql.output.readuntil(b"loaded")
        yield
        await _send(psql, b"COMMIT;\n\\quit\n")


async def _list_entries(pg_restore: Path, dump: Path, without_schemas: list[str]) -> Path:
    """Writes the list of what to restore beside the dump, and returns its path.

    It leaves out the creation of schemas that exist: a role that was given its schemas may not create any.
    """
    try:
        async with _running(pg_restore, "--list", str(dump)) as listing:
            lines = (await listing.output.read()).decode(errors="replace").splitlines(keepends=True)
    except CommandError as error:
        if "unsupported version" not in str(error):
            raise
        raise CommandError(
            f"the backup was written by a newer pg_dump than {pg_restore} can read. Install newer client programs "
            "(apt: postgresql-client-N, conda-forge: postgresql) on the PATH. The server can stay as it is."
        ) from None
    entries = dump.with_name("entries")
    entries.write_text(
        "".join(line for line in lines if not (entry := _SCHEMA_ENTRY.match(line)) or entry[1] not in without_schemas)
    )
    return entries


def _store_keys(data: Path, keys: dict[str, str]) -> list[str]:
    """Stores all the keys that the data folder lacks, or none. Returns the names of the folder's keys that differ."""
    with contextlib.ExitStack() as undo:
        for path in (data / name for name in keys if not (data / name).exists()):
            undo.callback(path.unlink, missing_ok=True)
        kept = [name for name, key in keys.items() if stored_secret(data / name, key) != key]
        undo.pop_all()
    return kept


@contextlib.asynccontextmanager
async def _database(data: Path) -> AsyncIterator[_Primary]:
    for setting in (f"{schema}_database_url" for schema in _SCHEMAS):
        if is_set(setting):
            raise CommandError(f"{variable_name(setting)} is set: with a database for each service, use pg_dump")
    if is_set("database_url"):
        yield await interruptible(_survey(load_section(DatabaseSettings, {}).url))
    else:
        async with Cluster(data).borrowed() as url:
            yield await interruptible(_survey(url))


async def _survey(url: str) -> _Primary:
    connector = Connector("okey101", load_section(DatabaseSettings, {"database_url": url}))
    connection = await connector.connect_at_start()
    with waiting_for("the database to list its schemas"):
        try:
            [(schemas, used_schemas, settings)] = await connector.fetch(connection, _SURVEY, _SCHEMAS)
            url, password = for_libpq(connector.url_of_primary)
            return _Primary(connection.get_server_version().major, url, password, schemas, used_schemas, settings)
        finally:
            await connection.close()


@contextlib.asynccontextmanager
async def _running(program: Path, *arguments: str, database: _Primary | None = None) -> AsyncIterator[_Program]:
    """Runs a program during the block, and waits for its end. Raises CommandError if the program fails.

    If the block fails or is cancelled, the program is stopped.
    """
    login = ["--no-password", f"--dbname={database.url}"] if database else []
    password = {"PGPASSWORD": database.password} if database and database.password else {}
    with tempfile.TemporaryFile() as errors:
        child = await asyncio.create_subprocess_exec(
            program,
            *login,
            *arguments,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=errors,
            env=os.environ | password | {"LC_ALL": "C"},
            start_new_session=True,  # The terminal's Ctrl-C must reach only this process, which then stops the child.
        )
        assert child.stdin and child.stdout
        try:
            yield _Program(child.stdin, child.stdout)
            failed = await child.wait() != 0
        except asyncio.IncompleteReadError:
            if not database:  # Only psql is sent anything, so this is psql's failure.
                raise
            failed = True
        finally:
            await _stop(child)
        if failed:
            errors.seek(0)
            # Only the first line is shown, because later lines can quote a row.
            raise CommandError(errors.readline().decode(errors="replace").strip() or f"{program.name} was stopped")


async def _send(psql: _Program, script: bytes) -> None:
    """Writes to psql. Raises IncompleteReadError if psql has ended, as reading from it would."""
    with contextlib.suppress(ConnectionError):
        if not psql.input.is_closing():
            psql.input.write(script)
            return await psql.input.drain()
    raise asyncio.IncompleteReadError(b"", None)


async def _stop(child: asyncio.subprocess.Process) -> None:
    """Interrupts the program, so that it cancels its statement in the server, and kills it if it does not end."""
    for number in (signal.SIGINT, signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError, TimeoutError):
            child.send_signal(number)
            await asyncio.wait_for(child.wait(), _CANCEL_SECONDS)


@contextlib.contextmanager
def _naming_file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"{error.filename or 'the backup'}: {error.strerror}") from None
