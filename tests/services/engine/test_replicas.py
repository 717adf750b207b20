import asyncio
import math
import time

import pytest
from grpc import StatusCode

from okey101.v1 import errors_pb2, game_pb2
from okey101_engine.cluster.replicas import Replicas
from okey101_engine.storage.leases import Lease
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.log_pb2 import LogEntry
from tests.support.raw_games import begin, kinds, seconds_left
from tests.support.stacks import SERVICE_TOKEN, eventually, refusal


async def test_any_replica_serves_a_game_by_forwarding_to_its_owner(pair, sql):
    game = await begin(pair, rounds=1)
    elsewhere = game.via(1)
    direct, forwarded = game.watch("p0", after_sequence=0), elsewhere.watch("p0", after_sequence=0)
    assert (await refusal(elsewhere.play("stranger", "draw")))[:2] == (StatusCode.PERMISSION_DENIED, "NOT_SEATED")
    await elsewhere.play_round()
    assert await forwarded.rest() == await direct.rest()
    assert await sql.fetchval("SELECT fence FROM games") == 1


async def test_a_drain_hands_over_moves_request_ids_and_streams(pair):
    game = await begin(pair)
    await game.play_turn()
    player, move = await game.next_move()
    sequence = (await game.play(player, move, request_id="before")).sequence
    before, stream = await game.view(player), game.via(1).watch("watcher")
    await stream.next()

    await pair.stop("engine", replica=0)
    assert (await refusal(stream.next()))[0] is StatusCode.UNAVAILABLE
    game = game.via(1)
    assert await game.until(lambda view: True, player) == before
    assert (await game.play(player, move, request_id="before")).sequence == sequence
    assert kinds(await game.watch("watcher", after_sequence=sequence).next()) == ["clock_extended"]
    await game.play_turn()


async def test_a_game_that_nobody_calls_is_taken_over_and_its_clock_runs(pair, sql):
    await begin(pair)
    await pair.stop("engine", replica=0)

    async def logged(count):
        return await sql.fetchval("SELECT count(*) FROM entries") == count

    await eventually(lambda: logged(2))
    pair.clock.advance(60)
    await eventually(lambda: logged(3))


async def test_time_without_a_server_is_not_charged(engine):
    game = await begin(engine)
    await game.play_turn()
    engine.clock.advance(12)
    await game.play(*await game.next_move())
    await engine.stop()
    engine.clock.advance(3600)
    await engine.start("engine")
    view = await game.until(lambda view: True)
    assert (view.round.turn.number, seconds_left(view)) == (2, 18)


@pytest.mark.parametrize("ends_the_round", [False, True])
async def test_a_write_after_the_lease_is_gone_is_neither_stored_nor_shown(engine, sql, ends_the_round):
    game = await begin(engine)
    while ends_the_round and (await game.view()).round.stock_size > 1:
        await game.play_turn()
    if ends_the_round:
        await game.play(*await game.next_move())
    stream = game.watch("watcher")
    discards = len((await stream.next()).view.round.discards)
    player, move = await game.next_move()
    # What another replica does when it takes the game over, and then dies.
    await sql.execute("DELETE FROM replicas; UPDATE games SET fence = fence + 1")

    assert (await refusal(game.play(player, move, request_id="fenced")))[0] is StatusCode.UNAVAILABLE
    assert (await refusal(stream.next()))[0] is StatusCode.UNAVAILABLE
    await engine.stop()
    await engine.start("engine")
    assert len((await game.until(lambda view: True)).round.discards) == discards
    await game.play(player, move, request_id="fenced")
    view = await game.view()
    assert (len(view.round.discards), view.HasField("result")) == (discards + 1, ends_the_round)


async def test_a_copy_whose_log_has_moved_on_is_loaded_again_and_other_games_go_on(engine, sql):
    game, other = await begin(engine), await begin(engine)
    (player, move), others = await game.next_move(), await other.next_move()
    late = LogEntry.FromString(await sql.fetchval("SELECT entry FROM entries WHERE game_id = $1", game.id))
    late = LogEntry(sequence=2, round_number=1, status=late.status, deadline=late.deadline, clock_extended=True)
    insert = "INSERT INTO entries (game_id, sequence, round_number, entry) VALUES ($1, 2, 1, $2)"
    await sql.execute(insert, game.id, late.SerializeToString())

    refused, played = await asyncio.gather(refusal(game.play(player, move)), other.play(*others))
    assert (refused[0], played.sequence) == (StatusCode.UNAVAILABLE, 2)
    assert not (await game.until(lambda view: True)).round.discards
    assert (await game.play(player, move)).sequence == 4


async def test_a_move_is_neither_answered_nor_shown_before_it_is_committed(engine, sql):
    game = await begin(engine)
    player, move = await game.next_move()
    async with sql.transaction():
        await sql.execute("LOCK entries IN SHARE MODE")
        call = game.play(player, move)
        await eventually(lambda: sql.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted"))
        assert (await game.get()).sequence == 1
        assert not call.done()
    assert (await call).sequence == 2


async def test_a_replica_that_was_given_up_for_dead_drops_its_games_and_goes_on(new_stack, sql):
    engine = await new_stack(lease_seconds=3).start("engine")
    game = await begin(engine)
    stream = game.watch("watcher")
    await stream.next()
    await sql.execute("DELETE FROM replicas")
    assert (await refusal(stream.until(lambda update: False)))[0] is StatusCode.UNAVAILABLE
    await game.until(lambda view: True)
    await game.play_turn()


async def test_past_the_cap_games_go_elsewhere_and_then_are_refused(new_stack, sql):
    stack = new_stack(replicas={"engine": 2}, max_games=2)
    await stack.start("engine", replica=1)
    await stack.start("engine", replica=0)
    games = await asyncio.gather(begin(stack), begin(stack))

    async def try_another():
        try:
            return await begin(stack)
        except ApiError:  # Replica 0 has yet to hear of replica 1.
            return None

    games += [await eventually(try_another), await eventually(try_another)]
    with pytest.raises(ApiError) as refused:
        await begin(stack)
    assert refused.value.reason == errors_pb2.ERROR_REASON_ENGINE_FULL
    assert [row[0] for row in await sql.fetch("SELECT count(*) FROM games GROUP BY owner")] == [2, 2]
    for game in games:
        await game.play_turn()


async def test_moves_are_pruned_after_the_retention_time_and_results_stay(engine, sql):
    game, running = await begin(engine, rounds=1), await begin(engine)
    await game.play_round()
    before = await game.view()
    await engine.stop()
    engine.clock.advance(31 * 86_400)
    await engine.start("engine")
    await eventually(lambda: sql.fetchval("SELECT stage = 'expired' FROM games WHERE id = $1", game.id))

    after = await game.until(lambda view: True)
    assert (after.status, after.result, after.seats) == (game_pb2.GAME_STATUS_FINISHED, before.result, before.seats)
    assert not after.HasField("round")
    assert [kinds(it) for it in await game.watch("p0", after_sequence=0).rest()] == [["round_ended", "game_ended"]]
    await running.until(lambda view: True)
    await running.play_turn()


async def test_nobody_times_out_while_a_replica_may_have_just_frozen(pair, sql, monkeypatch):
    game = await begin(pair, replica=0)
    before, renew = await game.view(), Lease.renew
    other = await sql.fetchval("SELECT id FROM replicas WHERE address = $1", pair.address("engine", 1, internal=True))
    knows_of_it = asyncio.Event()

    async def freeze_the_other(lease, *report):
        if lease.replica_id == other:
            await asyncio.Event().wait()
        renewal = await renew(lease, *report)
        knows_of_it.set()
        return renewal

    monkeypatch.setattr(Lease, "renew", freeze_the_other)
    await knows_of_it.wait()
    after = await game.pass_deadline()
    assert after.round == before.round and seconds_left(after) > 0


async def test_probes_go_first_to_a_replica_in_doubt_and_their_number_does_not_grow(pair):
    replicas = Replicas(SERVICE_TOKEN, pair.hosts["engine", 0].jobs, 3)
    busy, quiet, idle = [replicas.remember(it, it, pair.address("engine", 1, internal=True)) for it in "abc"]
    busy.forwards = quiet.forwards = 1
    busy.has_failed, busy.heard_at, reached_at = True, time.monotonic(), replicas.reached_at
    await replicas.probe()
    assert not busy.has_failed and quiet.heard_at == idle.heard_at == -math.inf
    await replicas.probe()
    assert quiet.heard_at > reached_at and idle.heard_at == -math.inf
    assert replicas.reached_at > reached_at
    await replicas.close()


async def test_a_poll_reads_no_large_table_whole(engine, sql):
    await sql.execute(
        "INSERT INTO outbox (destination, payload) SELECT 'x', '' FROM generate_series(1, 20000); ANALYZE"
    )
    [poller] = engine.hosts["engine", 0].pollers.values()
    query, arguments = poller.statement()
    await sql.execute(f"SET plan_cache_mode = force_generic_plan; PREPARE poll AS {query}")
    plan = str(await sql.fetch(f"EXPLAIN EXECUTE poll({', '.join(['NULL'] * len(arguments))})"))
    assert "on outbox" in plan and "Seq Scan on outbox" not in plan
