"""A game that nobody plays, and in which nothing is at stake, gives way to a new one."""

import pytest

from okey101.v1 import game_pb2
from okey101_runtime.errors import ApiError
from tests.support.outages import Streams, run_clock
from tests.support.raw_api import reason
from tests.support.raw_games import begin
from tests.support.stakes import SALONS, staked_game, staked_table

SLOW = {"rounds": 11, "turn_seconds": 120}


@pytest.fixture
async def engine(new_stack):
    return await new_stack(max_games=1).start("engine")


async def is_full(engine):
    try:
        await begin(engine)
    except ApiError as error:
        assert "no engine has room" in error.message
        return True
    return False


async def test_a_table_with_stakes_takes_the_place_of_a_bot_game_whose_guest_walked_away(new_studio_api):
    api = await new_studio_api("engine", "rating", max_games=1, salons=SALONS)
    abandoned, _ = await api.game(bots=3, **SLOW)
    table, (*early, last) = await staked_table(api)
    api.clock.advance(59)
    for player in early:
        await player.start(table)
    assert await reason(last.start(table)) == "ENGINE_FULL"
    api.clock.advance(1)
    await api.start_all([*early, last])
    [event] = await api.events("game_ended", 1)
    assert (event.game_id, event.game_ended.abort_cause) == (abandoned.game_id, game_pb2.ABORT_CAUSE_ABANDONED)


async def test_a_game_with_stakes_never_gives_way(new_studio_api):
    api = await new_studio_api("engine", max_games=1, salons=SALONS)
    await staked_game(api, rated=False, **SLOW)
    api.clock.advance(100)
    assert await is_full(api.stack)


async def test_a_rated_game_never_gives_way(engine):
    await begin(engine, **SLOW)
    engine.clock.advance(100)
    assert await is_full(engine)


async def test_a_player_who_is_connected_or_calling_or_cut_off_keeps_the_game(engine):
    streams = Streams(engine)
    game = await streams.game(players=1, **SLOW)
    await run_clock(engine, 70)
    assert await is_full(engine)

    await engine.stop()
    await engine.start("engine")
    await game.until(lambda view: True, "watcher")
    await run_clock(engine, 70)
    assert await is_full(engine)

    await streams.connect(game, "p0")
    await streams.cut("p0")
    await run_clock(engine, 50)
    await game.view("p0")
    await run_clock(engine, 50)
    assert await is_full(engine)
    await game.view("watcher")
    await run_clock(engine, 10)
    assert not await is_full(engine)
    await game.until(lambda view: view.abort_cause == game_pb2.ABORT_CAUSE_ABANDONED)
    assert await is_full(engine)
