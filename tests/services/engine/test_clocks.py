import pytest

from okey101.rules import Kind, Lay, Meld
from okey101.solver import best_melds
from okey101.v1 import game_pb2
from okey101.wire.views import view_from_wire
from okey101_runtime.errors import ApiError
from tests.support.raw_games import PLAYERS, begin, seconds_left
from tests.support.stacks import refusal


async def time_out_until_away(game, player):
    seat = PLAYERS.index(player)
    timeouts = 0
    while not (view := await game.view()).seats[seat].away:
        if view.status == game_pb2.GAME_STATUS_SCORE_SHEET:
            await game.pass_deadline()
        elif await game.in_turn() == player:
            await game.pass_deadline()
            timeouts += 1
        else:
            await game.play_turn()
    return timeouts


async def test_the_first_turn_lasts_twice_as_long_and_moves_do_not_restart_the_clock(engine):
    game = await begin(engine, turn_seconds=20)
    assert seconds_left(await game.view()) == 40
    await game.play_turn()
    engine.clock.advance(7)
    await game.play(*await game.next_move())
    assert seconds_left(await game.view()) == 13


async def test_a_timeout_collects_returns_draws_and_discards(engine):
    game = await begin(engine, collect_fine=True)
    await game.play_turn()
    player = await game.in_turn()
    pair = Lay((Meld(Kind.PAIR, view_from_wire(await game.view(player)).hand[:2]),))
    sequence = (await game.play(player, "take", pair)).sequence
    view = await game.pass_deadline()

    played = [event.move_played for event in (await game.watch("watcher", after_sequence=sequence).next()).events]
    assert [it.move.WhichOneof("kind") for it in played] == ["collect", "return_tile", "draw", "discard"]
    assert {it.actor for it in played} == {game_pb2.ACTOR_SERVER}
    assert [fine.seat for fine in view.round.fines] == [PLAYERS.index(player)]


async def test_three_timeouts_in_a_row_make_a_player_away_until_they_are_back(engine):
    game = await begin(engine)
    player = await game.in_turn()
    await game.pass_deadline()
    for _ in range(7):  # One turn of their own breaks the row.
        await game.play_turn()
    assert await time_out_until_away(game, player) == 3
    assert (await refusal(game.play(player, "draw", seen_sequence=1)))[1] == "PLAYER_AWAY"
    with pytest.raises(ApiError, match="not a bot's"):
        await game.control("Substitute", player_id="new", intent_id="intent", seat=PLAYERS.index(player))

    for _ in range(3):
        await game.play_turn()
    await game.until(lambda view: view.status == game_pb2.GAME_STATUS_SCORE_SHEET)  # with no time passing
    await game.call("ComeBack", player)
    assert not (await game.view()).seats[PLAYERS.index(player)].away


async def test_ten_minutes_away_is_leaving(engine):
    game = await begin(engine)
    await time_out_until_away(game, "p1")
    engine.clock.advance(599)
    assert (await game.view()).seats[1].player_id == "p1"
    engine.clock.advance(1)
    assert (await game.until(lambda view: not view.seats[1].player_id)).seats[1].bot_level
    history = (await game.control("LeaveGame", player_id="p1")).snapshot.history
    assert [event.change for event in history] == [game_pb2.SEAT_CHANGE_AWAY, game_pb2.SEAT_CHANGE_LEFT]


async def test_the_score_sheet_stands_until_everyone_present_has_dismissed_it(engine):
    game = await begin(engine)
    streams = [game.watch("p0"), game.watch("p1")]
    await game.until(lambda view: view.seats[0].connected and view.seats[1].connected)
    await game.play_round()
    assert seconds_left(await game.view()) == 10

    await game.call("DismissScoreSheet", "p0", round_number=1)
    assert (await refusal(game.play("p0", "draw")))[1] == "ROUND_OVER"
    await game.call("DismissScoreSheet", "p1")
    await streams[0].until(lambda update: update.view.round_number == 2)
    await game.call("DismissScoreSheet", "p2", round_number=1)
    assert not any(seat.dismissed for seat in (await game.view()).seats)


async def test_the_game_ends_with_no_result_when_the_last_player_leaves(engine):
    game = await begin(engine)
    for player in PLAYERS:
        snapshot = (await game.control("LeaveGame", player_id=player)).snapshot
    assert snapshot.status == game_pb2.GAME_STATUS_ABORTED
    assert [event.player_id for event in snapshot.history] == list(PLAYERS)
    assert not (await game.view()).HasField("result")


async def test_saying_back_does_not_stop_the_ten_minutes(engine):
    game = await begin(engine, rounds=21, turn_seconds=120)
    await time_out_until_away(game, "p1")
    leaver_time = (await game.view()).seats[1].leaver_time
    assert leaver_time.ToSeconds() == engine.clock.now() + 600

    while (view := await game.view()).seats[1].player_id:
        assert view.seats[1].leaver_time == leaver_time
        if view.seats[1].away:
            await game.call("ComeBack", "p1")
        elif view.status == game_pb2.GAME_STATUS_SCORE_SHEET:
            await game.pass_deadline()
        elif await game.in_turn() == "p1":
            after = (await game.pass_deadline()).seats[1]
            assert (after.away, after.player_id) == (True, "p1") or engine.clock.now() >= leaver_time.ToSeconds()
        else:
            await game.play_turn()
    assert leaver_time.ToSeconds() <= engine.clock.now() < leaver_time.ToSeconds() + 240


async def test_a_discard_of_ones_own_ends_the_stretch_even_after_the_ten_minutes_and_a_takeover(new_stack):
    stack = await new_stack(away_limit_seconds=5).start("engine")
    game = await begin(stack, rounds=3)
    await time_out_until_away(game, "p1")
    await game.call("ComeBack", "p1")
    await stack.stop("engine")
    await stack.start("engine")
    stack.clock.advance(6)
    while (await game.view()).seats[1].HasField("leaver_time"):
        await game.play_turn()
    assert await time_out_until_away(game, "p1") == 3


async def test_a_timeout_throws_a_loose_tile_while_the_bot_service_is_down(engine):
    for number in range(10):
        game = await begin(engine, game_id=f"game-{number}")
        player = await game.in_turn()
        before = view_from_wire(await game.view(player))
        await game.pass_deadline()
        after, okey = view_from_wire(await game.view(player)), before.public.okey
        assert best_melds(after.hand, okey, keep_one=False).points == best_melds(before.hand, okey).points
        await game.control("AbortGame")
