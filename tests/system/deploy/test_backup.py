"""The manual's own commands carry a live system from one PostgreSQL server to another."""

import asyncio
import contextlib
import os
import re
import shutil
import tempfile
import time
from pathlib import Path

import pytest

from okey101.client import Client, Studio
from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT
from okey101_cli.local.postgres import Cluster
from okey101_cli.local.postgres_programs import find_programs
from tests.support.paths import ROOT
from tests.support.sdk_games import fix_deals, play_out, seat_together, start_all
from tests.support.stacks import Stack, eventually, refusal
from tests.support.studio_api import KEY, StudioApi


async def run_as_documented(program, url, folder):
    [command] = re.findall(rf"^{program} .*", (ROOT / "docs/operating.md").read_text(), re.MULTILINE)
    environment = {"PATH": f"{find_programs()}{os.pathsep}{os.environ['PATH']}", "OKEY101_DATABASE_URL": url}
    child = await asyncio.create_subprocess_shell(command, cwd=folder, env=environment)
    assert await child.wait() == 0


@contextlib.contextmanager
def server():
    """A private one, since pg_dump must be no older than the server."""
    with tempfile.TemporaryDirectory(prefix="okey101-tests-") as folder, Cluster(Path(folder), durable=False) as own:
        yield own.url


@contextlib.asynccontextmanager
async def four_clients_of(database_url):
    async with contextlib.AsyncExitStack() as cleanup:
        stack = Stack(database_url, lease_seconds=3)
        cleanup.push_async_callback(stack.close)
        await stack.start()
        addresses = {"engine": stack.address("engine"), "rating": stack.address("rating")}
        yield [await cleanup.enter_async_context(Client(stack.address("lobby"), **addresses)) for _ in range(4)]


async def play_rated(clients, games):
    await asyncio.gather(*map(play_out, games))
    return [(await client.ratings.wait_for_change(games[0].id)).rating_after for client in clients]


async def test_a_dump_taken_in_play_brings_back_accounts_ratings_and_records_and_aborts_the_game(tmp_path, monkeypatch):
    fix_deals(monkeypatch)
    with server() as lost:
        async with four_clients_of(lost) as clients:
            players = [await client.sign_in_as_guest() for client in clients]
            tables = await seat_together(clients)
            ended = await start_all(tables)
            ratings = await play_rated(clients, ended)
            record = await ended[0].export()
            running = await start_all(tables)
            await run_as_documented("pg_dump", lost, tmp_path)
            refresh_tokens = [client.refresh_token for client in clients]

    with server() as new:
        await run_as_documented("pg_restore", new, tmp_path)
        async with four_clients_of(new) as clients:
            assert [await client.restore(it) for client, it in zip(clients, refresh_tokens, strict=True)] == players
            assert [(await client.ratings.profile()).rating for client in clients] == ratings != [1400] * 4
            assert await clients[0].game(ended[0].id).export() == record
            assert (await clients[0].game(running[0].id).fetch()).state.abort_cause == ABORT_CAUSE_SERVER_FAULT

            async def awaits_rematch():
                return (await clients[0].my_table()).state.last_game_id == running[0].id

            await eventually(awaits_rematch)
            assert await play_rated(clients, await start_all([await it.my_table() for it in clients])) != ratings


@contextlib.asynccontextmanager
async def office_on(database_url):
    async with contextlib.AsyncExitStack() as cleanup:
        stack = Stack(database_url, replicas={"lobby": 2}, studio_keys=KEY)
        cleanup.push_async_callback(stack.close)
        await stack.start("engine", "rating", "lobby")
        yield StudioApi(stack, await cleanup.enter_async_context(Studio(stack.address("lobby"), key=KEY)))


async def new_ids(studio_api):
    """Has a player leave a game and be muted. Returns the ids of its events, of the rating's line and of the act."""
    table, (leaver, *_) = await studio_api.game()
    await leaver.LeaveTable(table_id=table.id)
    await studio_api.studio.mute(leaver.session.player, reason="rude", until=None)

    async def told():
        events = [event for event in await studio_api.events() if event.game_id == table.game_id]
        return len(events) == 3 and events

    events, act = await eventually(told), await anext(studio_api.studio.acts())
    return [event.id for event in events], max(event.rating_changed.version for event in events), act.id


@pytest.mark.parametrize("backup", ["a dump", "a copy of the folder"])
async def test_a_restored_feed_gives_no_id_twice_and_refuses_a_cursor_from_the_lost_time(tmp_path, backup):
    with tempfile.TemporaryDirectory(prefix="okey101-tests-") as name:
        folder = Path(name)
        folder.chmod(0o755)  # noqa: ASYNC240
        with Cluster(folder / "first", durable=False) as first:
            async with office_on(first.url) as studio_api:
                kept_events, _, _ = await new_ids(studio_api)
            await run_as_documented("pg_dump", first.url, tmp_path)
        await asyncio.sleep(1.01 - time.time() % 1)  # PostgreSQL gives a file's time in whole seconds.
        if backup == "a copy of the folder":
            shutil.copytree(folder / "first", folder / "second")
        with Cluster(folder / "first", durable=False) as first:
            async with office_on(first.url) as studio_api:
                lost_events, lost_version, lost_act = await new_ids(studio_api)
                used = [event.id async for event in studio_api.studio.events()]
        assert used == list(range(1, len(used) + 1))  # A clean restart leaves no gap.

        with Cluster(folder / "second", durable=False) as second:
            if backup == "a dump":
                await run_as_documented("pg_restore", second.url, tmp_path)
            async with office_on(second.url) as studio_api:
                events, version, act = await new_ids(studio_api)
                assert min(events) > max(used) and version > lost_version and act > lost_act
                _, reason, figures = await refusal(studio_api.raw("ListEvents", cursor=max(lost_events)))
                last_id = int(figures["last_id"])
                assert reason == "CURSOR_UNKNOWN" and max(kept_events) <= last_id < min(lost_events)
                later = [event.id async for event in studio_api.studio.events(after=last_id)]
                assert set(events) <= set(later) and min(later) > max(used)
