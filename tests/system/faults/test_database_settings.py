"""The services set what they rely on, whatever the database's own defaults are."""

import asyncio
import contextlib
from urllib.parse import urlsplit

import pytest

from okey101_cli.local.postgres import Cluster
from okey101_lobby.api.internal import InternalHandlers
from okey101_runtime.db.connections import Connector
from okey101_runtime.db.pool import Database
from okey101_runtime.settings import DatabaseSettings
from tests.support.databases import fetch_value, query
from tests.support.raw_api import RawApi, seated
from tests.support.raw_games import begin
from tests.support.stacks import Stack, eventually


def set_default(url, setting):
    query(url, f"ALTER DATABASE {urlsplit(url).path[1:]} SET {setting}")


@pytest.mark.parametrize(
    ("name", "inherited", "used"),
    [
        ("synchronous_commit", "off", "on"),
        ("synchronous_commit", "remote_apply", "remote_apply"),
        ("idle_in_transaction_session_timeout", "0", "5s"),
        ("idle_in_transaction_session_timeout", "2s", "2s"),
        ("default_transaction_isolation", "serializable", "read committed"),
    ],
)
async def test_every_kind_of_connection_tightens_a_setting_and_keeps_a_stricter_one(
    database_url, name, inherited, used
):
    set_default(database_url, f"{name} = '{inherited}'")
    settings = DatabaseSettings(database_url=database_url)
    database, migrating = Database("engine", settings), await Connector("engine", settings).connect()
    await database.open()
    with contextlib.closing(database):
        kinds = (database, database.dedicated(), migrating)
        assert [(await it.fetch(f"SHOW {name}"))[0][0] for it in kinds] == [used] * 3
    await migrating.close()


async def test_acknowledged_moves_survive_a_crash_of_a_database_that_commits_lazily(tmp_path):
    with Cluster(tmp_path, durable=False) as cluster:
        for setting in ("synchronous_commit = off", "wal_writer_delay = '10s'"):
            await fetch_value(cluster.url, f"ALTER SYSTEM SET {setting}")
        cluster.restart()
        async with contextlib.AsyncExitStack() as cleanup:
            stack = Stack(cluster.url)
            cleanup.push_async_callback(stack.close)
            game = await begin(await stack.start("engine"))
            for _ in range(5):
                await game.play_turn()
            acknowledged = (await game.get()).sequence
            cluster.restart(immediate=True)
            assert await fetch_value(cluster.url, "SELECT max(sequence) FROM engine.entries") == acknowledged


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
async def test_quick_play_fills_tables_at_any_default_isolation(new_api, database_url, level):
    set_default(database_url, f"default_transaction_isolation = '{level}'")
    api = await new_api()
    players = await api.guests(12)
    tables = {it.table.id: it.table for it in await asyncio.gather(*(player.QuickPlay() for player in players))}
    assert [all(seated(await players[0].look(table))) for table in tables.values()] == [True] * 3


async def test_a_backlog_of_results_reaches_a_lobby_whose_database_is_far_away(new_stack, monkeypatch):
    api = RawApi(await new_stack().start("engine", "lobby"))
    games = [await api.game(bots=3) for _ in range(12)]
    await api.stack.stop("lobby")
    for table, players in games:
        await api.engine(table).control("LeaveGame", player_id=players[0].id)

    # A full batch takes longer than the call's deadline, even when all of it is a repeat.
    copies = "SELECT destination, payload FROM engine.outbox, generate_series(1, 9)"
    await api.sql(f"INSERT INTO engine.outbox (destination, payload) {copies}")
    apply = InternalHandlers._apply

    async def from_afar(self, fact):
        await asyncio.sleep(0.05)
        await apply(self, fact)

    monkeypatch.setattr(InternalHandlers, "_apply", from_afar)
    monkeypatch.setattr("okey101_runtime.rpc.peers.Peer.call.__kwdefaults__", {"timeout": 1, "player_id": ""})
    monkeypatch.setattr("okey101_runtime.db.outbox._BATCH_SECONDS", 0.25)
    await api.stack.start("lobby")

    async def delivered():
        return not await api.sql("SELECT count(*) FROM engine.outbox WHERE destination = 'lobby'")

    await eventually(delivered, timeout=60)
    assert await api.sql("SELECT count(*) FROM lobby.games WHERE ended_at IS NOT NULL") == 12
