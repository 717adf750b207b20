"""A start that has to wait says what it waits for, accepts no connection meanwhile, and stops on a signal."""

import asyncio
import contextlib
import fcntl
import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import asyncpg
import psutil
import pytest

from okey101_cli.local.postgres import Cluster
from okey101_cli.local.postgres_programs import find_programs
from tests.support.databases import fetch_value, running_server
from tests.support.processes import SECRETS
from tests.support.stacks import eventually
from tests.system.databases.servers import socket_folder as socket_folder_of

LOCK_ENGINE_MIGRATIONS = "SELECT pg_advisory_lock(hashtext('okey101 migrations'), hashtext('engine'))"
WAITING_BACKEND = "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


async def waits_for(process, what):
    async def said():
        return any("waiting for" in line and what in line for line in process.stderr.splitlines())

    await process.until(said, timeout=30)


async def stops_promptly(process, status, number=signal.SIGTERM):
    assert [it for it in psutil.Process(process.pid).net_connections() if it.status == psutil.CONN_LISTEN] == []
    process.send(number)
    assert await process.wait(timeout=5) == status
    assert "Traceback" not in process.stderr


@contextlib.contextmanager
def frozen(*pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path / "data", durable=False) as running:
        yield running


@pytest.fixture
async def holder(cluster):
    """A connection for the test to hold locks with."""
    connection = await asyncpg.connect(cluster.url)
    yield connection
    connection.terminate()


@pytest.fixture
async def orphan(cluster, tmp_path):
    """The server that a killed `up` of release 0.1.0 leaves. That release put quotes around the socket's folder."""
    cluster.stop()
    pgdata, socket_folder = tmp_path / "data/pgdata", socket_folder_of(cluster)
    owner = pgdata.stat().st_uid
    Path(socket_folder).mkdir()  # noqa: ASYNC240
    os.chown(socket_folder, owner, -1)
    with (tmp_path / "data/postgres.running").open("ab") as running:
        fcntl.flock(running, fcntl.LOCK_EX)
        folder = os.open(pgdata, os.O_RDONLY)
        options = ["--listen_addresses=", "--port=5432", f'--unix_socket_directories="{socket_folder}"']
        place = f"/proc/self/fd/{folder}" if os.geteuid() == 0 else pgdata
        command = [find_programs() / "postgres", "-D", place, *options]
        server = subprocess.Popen(command, cwd="/", user=owner, pass_fds=[folder, running.fileno()])  # noqa: ASYNC220
        os.close(folder)
    await eventually(lambda: asyncio.to_thread(running_server, pgdata))
    yield server
    server.send_signal(signal.SIGINT)
    server.wait()
    shutil.rmtree(socket_folder, ignore_errors=True)


async def test_up_stops_the_server_that_release_0_1_0_left_and_starts(processes, orphan):
    await processes.start("up", "--port", 0, "--data", "data").says("listening", timeout=30)
    assert orphan.poll() == 0


@pytest.mark.parametrize(("arguments", "status"), [(["up", "--port", 0], 0), (["backup", "saved.zip"], 143)])
async def test_an_orphan_that_does_not_stop(processes, orphan, arguments, status):
    with frozen(orphan.pid):
        process = processes.start(*arguments, "--data", "data")
        await waits_for(process, "PostgreSQL to stop")
        await stops_promptly(process, status)


async def test_a_long_recovery(processes, cluster):
    cluster.stop()
    pgdata = processes.folder / "data/pgdata"
    (pgdata / "recovery.signal").touch()
    (pgdata / "postgresql.auto.conf").write_text("restore_command = 'sleep 60'\n")
    process = processes.start("up", "--port", 0, "--data", "data")
    await waits_for(process, "recover")
    await stops_promptly(process, 0, signal.SIGINT)
    assert not (pgdata / "postmaster.pid").exists()


async def test_a_signal_during_initdb_leaves_no_half_made_database(processes):
    process = processes.start("up", "--port", 0, "--data", "new")
    await process.until(lambda: asyncio.to_thread(lambda: list(processes.folder.glob("new/pgdata*/PG_VERSION"))))
    assert await process.stop() == 0
    assert not list(processes.folder.glob("new/pgdata.new*"))
    await processes.start("up", "--port", 0, "--data", "new").says("listening")


async def test_a_migration_lock_that_another_process_holds(processes, cluster, holder):
    await holder.execute(LOCK_ENGINE_MIGRATIONS)
    settings = SECRETS | {"database_url": cluster.url, "port": 0, "internal_port": 0}
    statuses = {("up",): 0, ("serve", "lobby", "engine", "rating", "bot"): 0, ("migrate",): 143}
    for process, status in [(processes.start(*command, **settings), status) for command, status in statuses.items()]:
        await waits_for(process, "migrating the engine schema")
        await stops_promptly(process, status)
    assert await fetch_value(cluster.url, WAITING_BACKEND) is None
    assert await fetch_value(cluster.url, "SELECT to_regnamespace('engine')") is None


async def test_a_database_that_falls_silent_in_a_migration(processes, cluster, holder):
    await holder.execute(LOCK_ENGINE_MIGRATIONS)
    process = processes.start("migrate", database_url=cluster.url)
    with frozen(cluster.pid, await process.until(lambda: fetch_value(cluster.url, WAITING_BACKEND))):
        await stops_promptly(process, 143)


async def test_a_table_that_is_locked_while_a_service_loads(processes, cluster, holder):
    assert await processes.start("migrate", "rating", database_url=cluster.url).wait() == 0
    await holder.execute("BEGIN; LOCK rating.origin")
    settings = SECRETS | {"database_url": cluster.url, "port": 0, "internal_port": 0, "database_timeout_seconds": 60}
    process = processes.start("serve", "rating", **settings)
    await waits_for(process, "rating service to load")
    await stops_promptly(process, 0)


async def test_a_database_that_does_not_answer(processes, cluster):
    settings = SECRETS | {"database_url": cluster.url, "port": 0, "internal_port": 0, "database_timeout_seconds": 60}
    for command in (["migrate"], ["backup", "saved.zip"]):
        assert await processes.start(*command, **settings).wait() == 0
    statuses = {("serve", "rating"): 0, ("migrate",): 143, ("backup", "new.zip"): 143, ("restore", "saved.zip"): 143}
    with frozen(cluster.pid):
        for process, status in [(processes.start(*it, **settings), status) for it, status in statuses.items()]:
            await waits_for(process, "database to answer")
            await stops_promptly(process, status)


async def test_a_backup_and_a_restore_that_wait_for_a_lock(processes, cluster, holder):
    for command in (["migrate"], ["backup", "saved.zip"]):
        assert await processes.start(*command, database_url=cluster.url).wait() == 0
    await holder.execute("BEGIN; LOCK rating.migrations")
    process = processes.start("backup", "new.zip", database_url=cluster.url)
    await waits_for(process, "pg_dump")
    await stops_promptly(process, 143)
    assert not [*processes.folder.glob("new.zip"), *processes.folder.glob("tmp*")]

    await holder.execute("ROLLBACK; DROP SCHEMA lobby, engine, rating CASCADE")
    await holder.execute("BEGIN; CREATE SCHEMA rating")
    process = processes.start("restore", "saved.zip", database_url=cluster.url)
    await waits_for(process, "restore")
    await stops_promptly(process, 130, signal.SIGINT)
    await holder.execute("ROLLBACK")
    assert await fetch_value(cluster.url, "SELECT to_regnamespace('engine')") is None
    assert not list(processes.folder.glob(".okey101/*"))


@pytest.mark.parametrize(("service", "peer"), [("rating", "lobby"), ("gateway", "engine")])
async def test_a_peer_that_does_not_answer(processes, cluster, service, peer):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        names = ("lobby", "lobby_public", "engine_public", "rating_public")
        addresses = {f"{name}_address": f"127.0.0.1:{silent.getsockname()[1]}" for name in names}
        settings = SECRETS | addresses | {"database_url": cluster.url, "port": 0, "internal_port": 0}
        process = processes.start("serve", service, **settings)
        await waits_for(process, peer)
        process.send(signal.SIGTERM)
        assert await process.wait(timeout=5) == 0
