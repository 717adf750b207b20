"""The checker passes an honest engine, and fails one that a patch has broken, on the same schedule."""

import asyncio
import copy

import asyncpg
import pytest

from okey101.client import Client
from okey101.v1.game_pb2 import ACTOR_SERVER
from okey101_engine.live.game import Game
from okey101_engine.storage import commits
from tests.support.stacks import eventually
from tests.system.chaos.checker import judge
from tests.system.chaos.witnesses import play_game, read_ledger


class ScriptedTable:
    """Four players on the first engine, who move only when they are let."""

    def __init__(self, stack, sql):
        self.stack, self.sql, self.accounts = stack, sql, []
        addresses = {"engine": stack.address("engine", 0), "rating": stack.address("rating")}
        self.clients = [Client(stack.address("lobby"), **addresses) for _ in range(4)]
        self._moves = asyncio.Semaphore(0)
        self.playing = None

    async def begin(self):
        await self.stack.start("lobby", "rating")
        for client in self.clients:
            await client.sign_in_as_guest()
        self.playing = asyncio.create_task(play_game(self.clients, self.accounts, self._moves.acquire, rounds=1))
        await eventually(self._all_are_present)

    async def _all_are_present(self):
        views = [it.last_view for account in self.accounts for it in account.testimonies]
        return views and all(view and all(seat.connected for seat in view.seats) for view in views)

    def allow(self, moves):
        for _ in range(moves):
            self._moves.release()

    async def taken_over(self, by):
        """Waits for the update with which a new owner begins."""
        before = await self.sql.fetchval("SELECT count(*) FROM entries")
        await by()
        await eventually(lambda: self.sql.fetchval("SELECT count(*) > $1 FROM entries", before))

    async def finish(self):
        self.allow(1000)
        await asyncio.wait([self.playing], timeout=60)
        return {it.player.id: await read_ledger(it, self.accounts, patience=15) for it in self.clients}


@pytest.fixture
async def table(new_stack, database_url):
    sql = await asyncpg.connect(database_url, server_settings={"search_path": "engine"})
    table = ScriptedTable(new_stack(replicas={"engine": 2}), sql)
    yield table
    if table.playing:
        table.playing.cancel()
    for closable in (*table.clients, sql):
        await closable.close()


def kinds(accounts, ledgers):
    return {violation.kind for violation in judge(accounts, ledgers)}


def switch_off_fencing(monkeypatch):
    """And the log's primary key, which is a second line of defence."""
    fence = " AND fence = ($1::bigint[])[array_position($2::text[], id)]"
    lease, logged = "EXISTS (SELECT FROM replicas WHERE id = $1 FOR KEY SHARE) RETURNING game_id", "    ), scored AS ("
    assert fence in commits.COMMIT and lease in commits.APPEND
    unfenced = commits.COMMIT.replace(fence, " AND $1::bigint[] IS NOT NULL")
    monkeypatch.setattr(commits, "COMMIT", unfenced.replace(logged, f"ON CONFLICT DO NOTHING {logged}"))
    unleased = commits.APPEND.replace(lease, "$1::text IS NOT NULL ON CONFLICT DO NOTHING")
    monkeypatch.setattr(commits, "APPEND", f"WITH logged AS ({unleased}) SELECT unnest($2::text[])")


def switch_off_commit_before_answer(monkeypatch):
    commit, queues = Game.commit, {}

    async def commit_later(game, earlier, *write):
        if earlier:
            await earlier
        await commit(game, *write)

    async def answer_at_once(game, step, *stored):
        if step.after.is_over:  # Or the export could overtake it, and that is not what this schedule is about.
            await commit_later(game, queues.get(game), step, *stored)
        else:
            queues[game] = asyncio.create_task(commit_later(game, queues.get(game), step, *stored))
        return True

    monkeypatch.setattr(Game, "commit", answer_at_once)


@pytest.mark.parametrize("broken", [False, True])
async def test_a_deposed_owner_loses_a_move_only_without_fencing(table, monkeypatch, broken):
    """The first engine's lease is ended early, as by a jump of the database's clock, and it does not notice."""
    if broken:
        switch_off_fencing(monkeypatch)
    await table.stack.start("engine", replica=0, lease_seconds=3600)
    await table.begin()
    await table.stack.start("engine", replica=1)
    await table.taken_over(lambda: table.sql.execute("DELETE FROM replicas WHERE id IN (SELECT owner FROM games)"))

    found = kinds(table.accounts, await table.finish())
    # The lost move leaves a log that cannot be replayed, so the engine refuses to export the record.
    assert "record" in found if broken else not found


@pytest.mark.parametrize("broken", [False, True])
async def test_a_crash_in_mid_commit_loses_a_move_only_if_it_was_answered_first(table, monkeypatch, broken):
    stack, sql = table.stack, table.sql
    await stack.start("engine", replica=0)
    await table.begin()
    if broken:
        switch_off_commit_before_answer(monkeypatch)
    async with sql.transaction():
        await sql.execute("LOCK TABLE entries IN EXCLUSIVE MODE")
        table.allow(1)
        waiting = "FROM pg_locks WHERE NOT granted AND relation = 'entries'::regclass"
        await eventually(lambda: sql.fetchval(f"SELECT count(*) {waiting}"))
        await stack.stop("engine")
        await sql.execute(f"SELECT pg_terminate_backend(pid, 10000) {waiting}")
    await sql.execute("DELETE FROM replicas")
    await table.taken_over(lambda: stack.start("engine", replica=0))
    # A second takeover shows the game to clients that believe they are one update ahead of it.
    await stack.stop("engine")
    await table.taken_over(lambda: stack.start("engine", replica=0))

    found = kinds(table.accounts, await table.finish())
    assert "lost move" in found if broken else not found


async def test_each_kind_of_wrong_is_named(table):
    await table.stack.start("engine", replica=0)
    await table.begin()
    ledgers = await table.finish()
    assert not kinds(table.accounts, ledgers)

    def after(change):
        account, books = copy.deepcopy((table.accounts[0], ledgers))
        seat = account.testimonies[0]
        index = next(index for index, seen in enumerate(seat.sightings) if seen.moves and seen.moves[0].seat == 0)
        change(account, seat, index, books[seat.player_id])
        return kinds([account], books)

    def time_out(account, seat, index, ledger):
        for it in account.testimonies:
            moves = tuple(move._replace(actor=ACTOR_SERVER) for move in it.sightings[index].moves)
            it.sightings[index] = it.sightings[index]._replace(moves=moves)

    def show_another_view(account, seat, index, ledger):
        seat.sightings[index] = seat.sightings[index]._replace(view_hash=0)

    def change_a_secret(account, seat, index, ledger):
        account.record = account.record.replace('"secret": "', '"secret": "00')

    assert "timed out" in after(time_out)
    assert after(show_another_view) == {"histories differ"}
    assert after(change_a_secret) == {"record"}
    assert after(lambda account, seat, index, ledger: seat.sightings.pop(index)) == {"gap"}
    assert after(lambda account, seat, index, ledger: seat.receipts.pop()) == {"doubled move"}
    assert after(lambda account, seat, index, ledger: seat.last_view.ClearField("status")) == {"unfinished"}
    assert after(lambda account, seat, index, ledger: ledger.lines.append(ledger.lines[0])) == {"rating"}
    assert after(lambda account, seat, index, ledger: ledger.profile.ClearField("rating")) == {"rating"}
