"""An ended game is compressed into its own row, and reads the same from there."""

import pytest
from grpc import StatusCode

from okey101.v1 import game_pb2
from tests.support.raw_games import ALL_ARCHIVED, EARLIER_ENGINE, begin
from tests.support.stacks import eventually, refusal

DAY = 86_400


async def restart(engine):
    await engine.stop()
    await engine.start("engine")


async def wait_until_archived(sql):
    await eventually(lambda: sql.fetchval(ALL_ARCHIVED))


async def all_answers(game):
    calls = [game.call(method, "p0") for method in ("GetGame", "ListRoundResults", "ExportGame")]
    calls += [game.call("ReplayRound", "p1", round_number=number) for number in (1, 2)]
    return [await call for call in calls], await game.watch("p2", after_sequence=0).rest()


@pytest.mark.parametrize("is_aborted", [False, True])
async def test_every_answer_is_the_same_after_archiving_which_waits_for_an_earlier_release(engine, sql, is_aborted):
    game = await begin(engine)
    await game.play_round()
    await game.pass_deadline()
    player, move = await game.next_move()
    sequence = (await game.play(player, move, request_id="kept")).sequence
    await sql.execute(EARLIER_ENGINE)
    await (game.control("AbortGame") if is_aborted else game.play_round())
    await restart(engine)
    await engine.hosts["engine", 0].jobs.run_periodic_now()
    before, resumed = await all_answers(game), await game.watch(player, after_sequence=sequence - 1).rest()
    assert await sql.fetchval("SELECT outcome IS NULL FROM games")

    await sql.execute("DELETE FROM replicas WHERE id = 'old'")
    await wait_until_archived(sql)
    assert await sql.fetchval("SELECT (SELECT count(*) FROM entries) + (SELECT count(*) FROM results)") == 0
    await restart(engine)
    assert await all_answers(game) == before
    assert await game.watch(player, after_sequence=sequence - 1).rest() == resumed
    assert (await game.play(player, move, request_id="kept")).sequence == sequence


async def test_damaged_moves_cost_the_record_but_not_the_result(engine, sql):
    game = await begin(engine, rounds=1)
    await game.play_round()
    before = await game.view()
    await wait_until_archived(sql)
    await sql.execute("UPDATE games SET moves = set_byte(moves, 40, get_byte(moves, 40)#1)")
    await restart(engine)
    after = await game.view()
    assert (after.status, after.result, after.seats) == (game_pb2.GAME_STATUS_FINISHED, before.result, before.seats)
    assert (await refusal(game.call("ExportGame", "p0")))[1] == "RECORD_DAMAGED"


async def test_moves_and_results_each_have_their_retention_time(new_stack, sql):
    engine = await new_stack(move_retention_days=1, result_retention_days=3, access_token_seconds=9 * DAY).start(
        "engine"
    )
    game, running = await begin(engine, rounds=1), await begin(engine)
    await game.play_round()
    await wait_until_archived(sql)

    async def after_days(days):
        await engine.stop()
        engine.clock.advance(days * DAY)
        await engine.start("engine")
        await engine.hosts["engine", 0].jobs.run_periodic_now()
        return await sql.fetchrow("SELECT moves IS NOT NULL FROM games WHERE id = $1", game.id)

    assert tuple(await after_days(0.9)) == (True,)
    assert tuple(await after_days(2)) == (False,)
    assert len((await game.call("ListRoundResults", "p0")).results) == 1
    assert await after_days(0.2) is None
    assert (await refusal(game.get()))[:2] == (StatusCode.NOT_FOUND, "GAME_NOT_FOUND")
    await running.until(lambda view: True)
    await running.play_turn()
