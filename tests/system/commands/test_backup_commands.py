"""`okey101 backup` and `okey101 restore`, on the private cluster and on a named server."""

import asyncio
import contextlib
import stat
import zipfile

import pytest

from okey101.client import Client, Studio
from okey101_cli.local.postgres import Cluster
from tests.support.databases import fetch_value
from tests.support.sdk_games import play_out, seat_together, start_all


async def up(processes, data):
    process = processes.start("up", "--port", 0, "--data", data)
    await process.says("studio.key")
    return process, process.stdout.split("listening on ")[1].split()[0]


async def outcome(processes, *arguments, **settings):
    process = processes.start(*arguments, **settings)
    return await process.wait(), process.stderr


async def test_a_backup_from_mid_game_is_restored_into_an_empty_folder_and_the_game_is_finished(processes):
    async with contextlib.AsyncExitStack() as cleanup:
        server, address = await up(processes, "first")
        clients = [await cleanup.enter_async_context(Client(address)) for _ in range(4)]
        for client in clients:
            await client.sign_in_as_guest()
        games = await start_all(await seat_together(clients))
        hands = [(await game.fetch()).view.hand for game in games]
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
        games = [await (await client.my_table()).start() for client in clients]
        assert [(await game.fetch()).view.hand for game in games] == hands
        await asyncio.gather(*map(play_out, games))
        await clients[0].ratings.wait_for_change(games[0].id)
        async with Studio(address, key=(processes.folder / "first/studio.key").read_text()) as studio:
            assert [it.game_id async for it in studio.games()] == [games[0].id]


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
