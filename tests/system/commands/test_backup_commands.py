"""`okey101 backup` and `okey101 restore`, on the private cluster and on a named server."""

import contextlib
import stat
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest

from okey101.client import Client, Studio
from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT
from okey101_cli.local.postgres import Cluster
from okey101_cli.local.postgres_programs import find_programs
from okey101_runtime.db.urls import with_database
from tests.support.databases import fetch_value, query
from tests.support.programs import require
from tests.support.sdk_games import against_bots, seat_together, start_all

NOTE = "SET şu = 1;"  # A row that looks like a line of a dump's own settings.


async def up(processes, data):
    process = processes.start("up", "--port", 0, "--data", data)
    await process.says("studio.key")
    return process, process.stdout.split("listening on ")[1].split()[0]


async def outcome(processes, *arguments, **settings):
    process = processes.start(*arguments, **settings)
    return await process.wait(), process.stderr


async def test_a_backup_from_mid_game_is_restored_into_an_empty_folder_and_the_game_is_aborted(processes):
    async with contextlib.AsyncExitStack() as cleanup:
        server, address = await up(processes, "first")
        clients = [await cleanup.enter_async_context(Client(address)) for _ in range(4)]
        for client in clients:
            await client.sign_in_as_guest()
        games = await start_all(await seat_together(clients))
        assert await outcome(processes, "backup", "saved.zip", "--data", "first") == (0, "")
        tokens = [client.refresh_token for client in clients]
        assert "not empty" in (await outcome(processes, "restore", "saved.zip", "--data", "first"))[1]
    assert await server.stop() == 0
    assert stat.S_IMODE((processes.folder / "saved.zip").stat().st_mode) == 0o600

    assert await outcome(processes, "restore", "saved.zip", "--data", "second") == (0, "")
    assert await outcome(processes, "backup", "of-a-stopped-server.zip", "--data", "second") == (0, "")
    _, address = await up(processes, "second")
    async with contextlib.AsyncExitStack() as cleanup:
        clients = [await cleanup.enter_async_context(Client(address)) for _ in range(4)]
        for client, token in zip(clients, tokens, strict=True):
            await client.restore(token)
        assert (await clients[0].game(games[0].id).fetch()).state.abort_cause == ABORT_CAUSE_SERVER_FAULT
        async with Studio(address, key=(processes.folder / "first/studio.key").read_text()) as studio:
            assert [it.game_id async for it in studio.games()] == [games[0].id]


@pytest.mark.parametrize("marked", [False, True], ids=["a crash", "a snapshot that is marked as restored"])
async def test_a_game_goes_on_from_a_copy_of_the_disk_unless_that_is_marked_as_a_restore(processes, marked):
    assert "holds no database" in (await outcome(processes, "mark-restored", "--data", "data"))[1]
    server, address = await up(processes, "data")
    async with Client(address) as client:
        await client.sign_in_as_guest()
        _, game = await against_bots(client, turn_seconds=120)
        token = client.refresh_token
    await server.kill()
    with Cluster(processes.folder / "data") as cluster:
        await fetch_value(cluster.url, "VACUUM FULL lobby.origin, engine.origin")
        cluster.restart(immediate=True)
    if marked:
        assert await outcome(processes, "mark-restored", "--data", "data") == (0, "")

    _, address = await up(processes, "data")
    key = (processes.folder / "data/studio.key").read_text()
    async with Client(address) as client, Studio(address, key=key) as studio:
        await client.restore(token)
        assert (await client.game(game.id).fetch()).state.abort_cause == marked * ABORT_CAUSE_SERVER_FAULT
        assert len([it async for it in studio.events(kinds=["database_restored"])]) == marked


async def test_a_named_server_is_backed_up_without_the_tables_of_others(processes, tmp_path):
    with Cluster(tmp_path / "server", durable=False) as cluster:
        await fetch_value(cluster.url, "CREATE DATABASE copy")
        await fetch_value(cluster.url, "CREATE TABLE theirs ()")
        url, copy = cluster.url.replace("@", ":pass%40word@"), cluster.url.removesuffix("postgres") + "copy"
        assert "nothing to back up" in (await outcome(processes, "backup", "saved.zip", database_url=url))[1]
        for command, where in ((["migrate"], url), (["backup", "saved.zip"], url), (["restore", "saved.zip"], copy)):
            assert await outcome(processes, *command, database_url=where) == (0, "")
        assert await fetch_value(copy, "SELECT count(*) > 0 AND to_regclass('theirs') IS NULL FROM lobby.migrations")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["backup", "saved.zip"], "--data"),
        (["restore", "missing.zip"], "missing.zip: No such file"),
        (["restore", "notes.txt"], "was not made by"),
    ],
)
async def test_a_mistake_is_named_and_makes_no_data_folder(processes, arguments, said):
    (processes.folder / "notes.txt").write_text("no backup")
    status, error = await outcome(processes, *arguments)
    assert (status, error.count("\n")) == (1, 1) and said in error and not (processes.folder / ".okey101").exists()


async def test_a_restore_that_fails_leaves_no_key(processes):
    with zipfile.ZipFile(processes.folder / "bad.zip", "w") as archive:
        archive.writestr("database.dump", "no dump")
        archive.writestr("token.key", "k" * 43)
    status, error = await outcome(processes, "restore", "bad.zip")
    assert status == 1 and "pg_restore" in error and not list(processes.folder.glob(".okey101/*.key"))


@pytest.fixture
def old():
    """The programs of PostgreSQL 15."""
    return Path(require("postgres-15")).resolve().parent


@pytest.fixture
def new():
    """The programs of PostgreSQL 17, whose dumps 15 cannot read, and whose restores use a setting that 15 lacks."""
    return Path(require("postgres-17")).resolve().parent


@pytest.fixture
def server_of(tmp_path, monkeypatch):
    """Starts a server from a folder of programs. Returns the URLs of a database with a row, and of an empty one."""
    with contextlib.ExitStack() as cleanup:

        def start(programs):
            monkeypatch.setenv("OKEY101_POSTGRES_BIN", str(programs))
            url = cleanup.enter_context(Cluster(Path(tempfile.mkdtemp(dir=tmp_path)), durable=False)).url
            query(url, "CREATE DATABASE copy")
            for name in ("lobby", "engine", "rating"):
                query(url, f"CREATE SCHEMA {name}")
                query(url, f"CREATE TABLE {name}.notes AS SELECT '{NOTE}' AS note")
            return url, with_database(url, "copy")

        yield start


def only(programs):
    """The options for a command that must find no PostgreSQL programs but these."""
    return {"postgres_bin": programs, "environment": {"PATH": ""}}


async def is_restored(url):
    return await fetch_value(url, "SELECT note FROM rating.notes") == NOTE


async def test_a_backup_by_a_newer_client_restores_into_the_same_server_and_a_newer_one(processes, server_of, old, new):
    url, same_server = server_of(old)
    assert await outcome(processes, "migrate", database_url=url) == (0, "")
    clients = processes.folder / "clients"  # A client-only install has no initdb or postgres.
    clients.mkdir()
    for name in ("pg_dump", "pg_restore", "psql"):
        (clients / name).write_text(f'#!/bin/sh\nexec {new / name} "$@"\n')
        (clients / name).chmod(0o755)
    machine = {"postgres_bin": clients, "environment": {"PATH": str(clients)}}
    assert await outcome(processes, "backup", "saved.zip", database_url=url, **machine) == (0, "")
    for copy in (same_server, server_of(new)[1]):
        assert await outcome(processes, "restore", "saved.zip", database_url=copy, **machine) == (0, "")
        assert await is_restored(copy)


async def test_the_servers_own_version_of_pg_dump_is_preferred_to_the_first_on_the_path(processes, server_of, old, new):
    url, copy = server_of(old)
    both = {"PATH": f"{new}:{old}"}
    assert await outcome(processes, "backup", "saved.zip", database_url=url, environment=both) == (0, "")
    assert await outcome(processes, "restore", "saved.zip", database_url=copy, **only(old)) == (0, "")


async def test_a_backup_with_only_an_older_pg_dump_is_refused_with_the_cure(processes, server_of, old, new):
    status, error = await outcome(processes, "backup", "saved.zip", database_url=server_of(new)[0], **only(old))
    assert status == 1 and "only version 15" in error and "postgresql-client-17" in error
    assert not (processes.folder / "saved.zip").exists()


async def test_a_file_that_release_0_2_0_wrote_with_a_newer_pg_dump_is_restored(processes, server_of, old, new):
    dump = subprocess.check_output([new / "pg_dump", "--format=custom", "--schema=rating", server_of(old)[0]])  # noqa: ASYNC221
    with zipfile.ZipFile(processes.folder / "saved.zip", "w") as archive:
        archive.writestr("database.dump", dump)
    status, error = await outcome(processes, "restore", "saved.zip", **only(old))
    assert status == 1 and "newer pg_dump" in error and "postgresql-client" in error
    assert await outcome(processes, "restore", "saved.zip", postgres_bin=old, environment={"PATH": str(new)}) == (0, "")
    with Cluster(processes.folder / ".okey101") as cluster:
        assert await is_restored(cluster.url)


@pytest.mark.parametrize("gift", ["ALTER SCHEMA {} OWNER TO app", "GRANT USAGE, CREATE ON SCHEMA {} TO app"])
async def test_a_role_that_was_given_its_schemas_restores_all_or_nothing(processes, server_of, gift):
    url, copy = server_of(find_programs())
    as_app = copy.replace("okey101@", "app@")
    await fetch_value(url, "COMMENT ON SCHEMA lobby IS 'Only its owner may say this'")
    await fetch_value(url, "CREATE ROLE app LOGIN")
    await fetch_value(url, "INSERT INTO lobby.notes SELECT 'more than a pipe holds' FROM generate_series(1, 100000)")
    await fetch_value(url, "CREATE TABLE rating.big AS TABLE lobby.notes")
    assert await outcome(processes, "migrate", database_url=url) == (0, "")
    assert await outcome(processes, "backup", "saved.zip", database_url=url) == (0, "")
    for name in ("lobby", "engine", "rating"):
        await fetch_value(copy, f"CREATE SCHEMA {name}")
    for name in ("lobby", "engine"):
        await fetch_value(copy, gift.format(name))
    status, error = await outcome(processes, "restore", "saved.zip", database_url=as_app)
    assert status == 1 and "permission denied for schema rating" in error
    assert "nothing to back up" in (await outcome(processes, "backup", "empty.zip", database_url=copy))[1]

    await fetch_value(copy, gift.format("rating"))
    assert await outcome(processes, "restore", "saved.zip", database_url=as_app) == (0, "")
    assert await is_restored(as_app)
    assert await outcome(processes, "backup", "again.zip", database_url=as_app) == (0, "")
    assert "not empty" in (await outcome(processes, "restore", "saved.zip", database_url=as_app))[1]


async def test_a_dump_that_is_cut_short_restores_nothing(processes, server_of):
    url, copy = server_of(find_programs())
    assert await outcome(processes, "backup", "saved.zip", database_url=url) == (0, "")
    with zipfile.ZipFile(processes.folder / "saved.zip") as whole:
        dump = whole.read("database.dump")
    with zipfile.ZipFile(processes.folder / "cut.zip", "w") as cut:
        cut.writestr("database.dump", dump[:-20])
    status, error = await outcome(processes, "restore", "cut.zip", database_url=copy)
    assert status == 1 and "pg_restore" in error
    assert await fetch_value(copy, "SELECT to_regnamespace('lobby')") is None
