"""An outage costs a player no time, and shows them nothing stale."""

import asyncio
import time
from types import SimpleNamespace

import pytest
from grpc import StatusCode

from okey101.v1 import game_pb2
from okey101_engine.cluster.ownership import Ownership
from okey101_engine.live.game import Game
from okey101_engine.storage import leases
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.leases import LATE_SECONDS, Lease
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.settings import DatabaseSettings
from tests.support.raw_games import begin, seconds_left
from tests.support.stacks import eventually, refusal

SILENT_REPLICA = """
    INSERT INTO replicas (id, address, room, renewed_at, expires_at)
    VALUES ('silent', 'nowhere', 0, now() - interval '2 hours', now() + $1::text::interval)
"""


async def renewals(sql, count=2):
    """Waits until the engine has renewed its lease, and so has seen the other replicas."""
    for _ in range(count):
        now = await sql.fetchval("SELECT now()")
        await eventually(lambda now=now: sql.fetchval("SELECT max(renewed_at) > $1 FROM replicas", now))


async def blocked(sql):
    here = "SELECT count(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    await eventually(lambda: sql.fetchval(here))


@pytest.mark.parametrize("lease_left", ["1 hour", "-1 hour"], ids=["silent", "dead"])
async def test_nobody_is_timed_out_while_clients_may_hang_on_a_frozen_replica(engine, sql, lease_left):
    game = await begin(engine, turn_seconds=10)
    await sql.execute(SILENT_REPLICA, lease_left)
    await renewals(sql)
    await sql.execute("DELETE FROM replicas WHERE id = 'silent'")
    await renewals(sql)

    held = await game.pass_deadline()
    assert (held.round.turn.number, seconds_left(held)) == (1, 5)  # 25 s from the fault
    assert (await game.pass_deadline()).round.turn.number == 2


async def test_a_replica_that_stays_silent_holds_a_turn_for_two_minutes_at_most(new_stack, sql):
    stack = await new_stack(lease_seconds=1).start("engine")
    game = await begin(stack, turn_seconds=10)
    await sql.execute(SILENT_REPLICA, "1 hour")
    view, began = await game.view(), stack.clock.now()
    while view.round.turn.number == 1:
        stack.clock.advance(seconds_left(view) - 1)
        await renewals(sql)
        view = await game.pass_deadline()
        assert stack.clock.now() - began <= 20 + 120 + 25
    assert stack.clock.now() - began >= 20 + 120


async def test_an_away_player_keeps_their_seat_through_a_replicas_fault(new_stack, sql):
    stack = await new_stack(lease_seconds=3, away_limit_seconds=5, bot_pause_seconds=0).start("engine")
    game = await begin(stack, turn_seconds=10)
    for _ in range(9):
        view = await game.pass_deadline()
    away = next(number for number, seat in enumerate(view.seats) if seat.away)
    await sql.execute(SILENT_REPLICA, "-1 hour")
    await renewals(sql)
    held = await game.pass_deadline()
    assert held.seats[away].player_id
    stack.clock.advance(30)
    await game.until(lambda view: not view.seats[away].player_id, "watcher")


async def test_nobody_is_timed_out_while_another_replica_cannot_reach_the_games_owner(new_stack, sql):
    stack = new_stack(replicas={"engine": 2}, lease_seconds=1)
    await stack.start("engine", replica=0, advertised_host="127.0.0.3")  # where nothing listens
    game = await begin(stack, turn_seconds=10, replica=0)
    await stack.start("engine", replica=1)
    await eventually(lambda: sql.fetchval("SELECT max(renewed_at - reached_others_at) > '1 s' FROM replicas"))
    await renewals(sql, 4)
    held = await game.pass_deadline()
    assert (held.round.turn.number, seconds_left(held)) == (1, 25)


async def test_a_drained_replica_holds_no_clock(pair):
    game = await begin(pair, turn_seconds=10)
    await pair.stop("engine", replica=1)
    assert (await game.pass_deadline()).round.turn.number == 2


async def test_the_time_that_a_commit_hangs_is_given_back(engine, sql):
    game = await begin(engine)
    player, move = await game.next_move()
    async with sql.transaction():
        await sql.execute("LOCK TABLE entries")
        call = game.play(player, move)
        await blocked(sql)
        await asyncio.sleep(1.2 * LATE_SECONDS)  # An outage must show on both clocks.
        engine.clock.advance(1.125)
    await call
    await game.until(lambda view: seconds_left(view) == 30)


async def test_a_database_that_hangs_past_the_turn_times_nobody_out(new_stack, sql):
    stack = await new_stack(lease_seconds=1).start("engine")
    game = await begin(stack)
    await game.play_turn()
    stream = game.watch("watcher")
    await stream.next()
    async with sql.transaction():
        await sql.execute("LOCK TABLE replicas, games")
        assert (await refusal(stream.until(lambda update: False)))[0] is StatusCode.UNAVAILABLE
        stack.clock.advance(3600)
    view = await game.until(lambda view: True)
    assert (view.round.turn.number, seconds_left(view)) == (2, 30)


@pytest.fixture
def lease_time(monkeypatch):
    """The monotonic clock as leases see it, ahead by `skipped` seconds."""
    clock = SimpleNamespace(skipped=0, monotonic=lambda: time.monotonic() + clock.skipped)
    monkeypatch.setattr(leases, "time", clock)
    return clock


async def test_after_a_hang_of_the_database_other_replicas_get_time_to_renew(engine, sql, lease_time):
    await engine.hosts["engine", 0].jobs.stop()
    database = Database("engine", DatabaseSettings(database_url=engine.database_url))
    await database.open()
    lease = Lease(database, "nowhere", 3, Clock())
    await lease.register(0)
    await sql.execute("UPDATE replicas SET expires_at = now() - interval '1 minute'")
    lease_time.skipped = 60
    assert (await lease.renew(0, time.monotonic())).kept
    await lease.delete_expired()
    database.close()
    assert await sql.fetchval("SELECT count(*) FROM replicas") == 2


async def test_a_call_does_not_share_a_look_up_that_is_older_than_itself(engine, monkeypatch):
    """Or the lobby would be told that a game is unknown, just as it begins."""
    locate, begin_game, looked, begun = GameStore.locate, Ownership.begin, asyncio.Event(), asyncio.Event()

    async def slow_locate(store, game_id):
        found = await locate(store, game_id)
        looked.set()
        await begun.wait()
        return found

    async def noted_begin(*arguments, **options):
        begun.set()
        return await begin_game(*arguments, **options)

    other = await begin(engine)
    monkeypatch.setattr(GameStore, "locate", slow_locate)
    monkeypatch.setattr(Ownership, "begin", noted_begin)
    early = other.call("GetGame", "p0", game_id="soon")
    await looked.wait()
    game = await begin(engine, game_id="soon")
    assert (await refusal(early))[1] == "GAME_NOT_FOUND"
    assert (await game.view()).status == game_pb2.GAME_STATUS_PLAYING


async def test_a_copy_that_was_loaded_as_the_lease_ran_out_is_never_shown(engine, monkeypatch, lease_time):
    game = await begin(engine)
    await engine.stop()
    start = Game.start

    async def start_and_lose_the_lease(*arguments):
        await start(*arguments)
        lease_time.skipped = 60

    async def not_yet(store, limit):
        return []

    with monkeypatch.context() as patch:
        patch.setattr(GameStore, "unowned_games", not_yet)
        patch.setattr(Game, "start", start_and_lose_the_lease)
        await engine.start("engine")
        assert (await refusal(game.get()))[0] is StatusCode.UNAVAILABLE
    await game.until(lambda view: True)
    await game.play_turn()
