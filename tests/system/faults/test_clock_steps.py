"""A step of the system clock, forward or back, neither freezes a game or a table nor costs a player time."""

import pytest

from okey101.v1 import game_pb2
from tests.support.outages import run_clock
from tests.support.raw_api import once_available
from tests.support.raw_games import begin, seconds_left
from tests.support.stacks import eventually

pytestmark = pytest.mark.parametrize("step", [-3600, 3600], ids=["back", "forward"])


async def test_a_turn_keeps_its_time_and_then_times_out(engine, step):
    game = await begin(engine)
    engine.clock.advance(20)
    engine.clock.step(step)
    await game.until(lambda view: seconds_left(view) == 40)
    await run_clock(engine, 39)
    assert (await game.view()).round.turn.number == 1
    await run_clock(engine, 1)
    assert (await game.view()).round.turn.number == 2


async def test_a_move_that_comes_before_the_step_is_noticed_gives_the_next_player_a_whole_turn(engine, step):
    game = await begin(engine)
    player, move = await game.next_move()
    engine.clock.step(step)
    await game.play(player, move)
    await run_clock(engine, 29)
    view = await game.view()
    assert (view.round.turn.number, seconds_left(view)) == (2, 1)


async def test_bots_play_on(new_stack, step):
    stack = await new_stack(bot_pause_seconds=1).start("engine")
    game = await begin(stack, ["p0", "", "", ""], turn_seconds=120)
    stack.clock.step(step)
    await run_clock(stack, 14, step=2)
    view = await game.view()
    assert (view.round.turn.seat, view.seats[0].timeouts, view.status) == (0, 0, game_pb2.GAME_STATUS_PLAYING)


async def test_a_step_while_no_engine_runs(engine, step):
    game = await begin(engine)
    await engine.stop()
    engine.clock.step(step)
    await engine.start("engine")
    assert seconds_left(await game.until(lambda view: True)) == 60


async def test_waiting_tables_keep_their_time_on_two_lobbies(studio_api, step):
    table, players = await studio_api.reserved()
    alone = await studio_api.guest()
    await alone.quick(bot_fill_seconds=20)
    await studio_api.run_jobs()
    studio_api.clock.step(step)
    await studio_api.run_jobs()
    assert (await players[0].look(table)).seats[0].start_deadline.ToSeconds() == studio_api.clock.now() + 120
    assert not any(seat.bot_level for seat in (await alone.table()).seats)
    studio_api.clock.advance(20)
    await alone.table(lambda now: any(seat.bot_level for seat in now.seats))
    await studio_api.start_all(players)


async def test_a_dead_engines_games_and_facts_are_taken_over_after_the_databases_clock_is_stepped(new_stack, sql, step):
    stack = await new_stack(lease_seconds=1).start("engine")
    game = await begin(stack)
    await stack.stop()
    then = f"now() - interval '{step} seconds'"
    await sql.execute(f"INSERT INTO replicas VALUES ('dead', 'nowhere', 0, {then} + interval '1 second', {then})")
    await sql.execute("UPDATE games SET owner = 'dead'")
    await sql.execute(f"INSERT INTO outbox (destination, payload, due_at) VALUES ('rating', '\\x1a0170', {then})")
    await stack.start("rating", "engine")
    await game.until(lambda view: True)
    await eventually(lambda: sql.fetchval("SELECT count(*) = 0 FROM outbox WHERE destination = 'rating'"))


@pytest.mark.parametrize("restart", [False, True], ids=["same engine", "new engine"])
async def test_a_player_who_has_seen_their_hand_may_leave(api, step, restart):
    table, (leaver, *_) = await api.game()
    api.clock.advance(25)
    api.clock.step(step)
    if restart:
        await api.stack.stop("engine")
        await api.stack.start("engine")
    await once_available(lambda: leaver.LeaveTable(table_id=table.id, request_id="leave"))
    assert await leaver.history(1) == [-11]
