"""A game waits for players whom an outage has cut off, and players cannot use that to stall or to escape."""

import pytest

from okey101.v1 import game_pb2
from tests.support.outages import Streams, run_clock, seconds_of_wait
from tests.support.raw_games import PLAYERS, begin, seconds_left


@pytest.fixture
def streams(engine):
    return Streams(engine)


async def game_at_seat_0(streams, prefix="p", **options):
    """The first seat has a whole ordinary turn of 30 s."""
    game = await streams.game(prefix, **options)
    await game.play_turn()
    while (await game.view()).round.turn.seat != 0:
        await game.play_turn()
    return game


def cut_off(view):
    return [number for number, seat in enumerate(view.seats) if seat.cut_off]


def timeouts(view):
    return sum(seat.timeouts for seat in view.seats)


def is_server_fault(view):
    return view.abort_cause == game_pb2.ABORT_CAUSE_SERVER_FAULT


async def test_the_game_waits_and_goes_on_with_the_time_that_the_turn_had(engine, streams):
    game = await game_at_seat_0(streams)
    engine.clock.advance(8)
    await streams.cut(*PLAYERS)
    await run_clock(engine, 2)
    view = await game.view("watcher")
    assert (cut_off(view), seconds_of_wait(view), seconds_left(view)) == ([0, 1, 2, 3], 598, 598 + 22)

    await run_clock(engine, 500)
    await streams.connect(game, *PLAYERS)
    view = await game.view()
    assert (cut_off(view), seconds_of_wait(view), seconds_left(view), timeouts(view)) == ([], None, 22, 0)


async def test_after_ten_minutes_in_all_the_game_is_aborted_and_can_be_exported(engine, streams):
    game = await game_at_seat_0(streams)
    await streams.cut(*PLAYERS)
    await run_clock(engine, 400)
    await streams.connect(game, *PLAYERS)
    await streams.cut(*PLAYERS)
    await run_clock(engine, 199)
    assert seconds_of_wait(await game.view()) == 1
    await run_clock(engine, 1)
    view = await game.view()
    assert is_server_fault(view) and not timeouts(view) and not view.HasField("wait_end_time")
    assert '"aborted"' in (await game.call("ExportGame", "p0")).record


async def test_a_deadline_just_after_the_cut_costs_no_turn(engine, streams):
    game = await game_at_seat_0(streams)
    engine.clock.advance(29)
    await streams.cut(*PLAYERS)
    await run_clock(engine, 1)
    assert not timeouts(await game.view())
    await streams.connect(game, "p0")
    assert seconds_left(await game.view()) == 10


async def test_connections_that_end_up_to_15_seconds_apart_have_ended_together(engine, streams):
    game = await game_at_seat_0(streams)
    await streams.cut("p0")
    await run_clock(engine, 15, step=5)
    assert not cut_off(await game.view())
    await streams.cut("p1", "p2")
    await run_clock(engine, 2)
    view = await game.view()
    assert (cut_off(view), seconds_left(view) - seconds_of_wait(view)) == ([0, 1, 2], 30)


async def test_the_others_have_30_seconds_once_one_has_returned(engine, streams):
    game = await game_at_seat_0(streams)
    await streams.cut(*PLAYERS)
    await run_clock(engine, 100)
    await streams.connect(game, "p3")
    assert seconds_of_wait(await game.view()) == 30
    await run_clock(engine, 30)
    view = await game.view()
    assert (cut_off(view), seconds_of_wait(view), seconds_left(view)) == ([], None, 30)
    await run_clock(engine, 30)
    assert (await game.view()).seats[0].timeouts == 1


async def test_a_player_who_resumed_before_the_outage_does_not_end_it(engine, streams):
    game = await game_at_seat_0(streams)
    await streams.cut("p3")
    await streams.connect(game, "p3")
    await run_clock(engine, 5)
    await streams.cut("p0", "p1", "p2")
    await run_clock(engine, 100)
    assert seconds_of_wait(await game.view()) == 500


async def test_time_away_does_not_run_in_an_outage(engine, streams):
    game = await game_at_seat_0(streams)
    while not (view := await game.view()).seats[1].away:
        await (game.pass_deadline() if view.round.turn.seat == 1 else game.play_turn())
    await streams.cut(*PLAYERS)
    await run_clock(engine, 590)
    await streams.connect(game, *PLAYERS)
    assert (await game.view()).seats[1].leaver_time.ToSeconds() == engine.clock.now() + 600


async def test_when_most_of_an_engines_players_go_three_of_a_game_are_enough_for_an_abort(engine, streams):
    """A gateway dies, and some players are on gRPC."""
    three, two = await game_at_seat_0(streams, "a"), await game_at_seat_0(streams, "b")
    whole, one = await game_at_seat_0(streams, "c"), await game_at_seat_0(streams, "d")
    await streams.cut("a0", "a1", "a2", "b0", "b1", *whole.players, "d0")
    await run_clock(engine, 2)
    assert [seconds_of_wait(await game.view()) for game in (three, two, whole, one)] == [598, 118, 598, 118]

    await run_clock(engine, 598)
    assert [is_server_fault(await game.view()) for game in (three, two, whole, one)] == [True, False, True, False]
    # Their game waits no longer, but they are still cut off, so they never become leavers.
    view = await two.view()
    assert cut_off(view) == [0, 1] and view.seats[0].away and not view.HasField("wait_end_time")
    assert view.seats[0].leaver_time.ToSeconds() - engine.clock.now() > 500


async def test_a_game_that_begins_while_most_players_are_cut_off_waits_for_its_own(engine, streams):
    earlier = [await streams.game(prefix) for prefix in "abc"]
    await streams.cut(*(player for game in earlier for player in game.players))
    await run_clock(engine, 25)
    game = await begin(engine)
    await streams.connect(game, PLAYERS[((await game.view()).round.turn.seat + 1) % 4])
    await run_clock(engine, 599)
    assert seconds_of_wait(await game.view()) == 1
    await run_clock(engine, 1)
    assert is_server_fault(await game.view())


@pytest.mark.parametrize(("games", "going"), [(3, 9), (5, 10)], ids=["fewer than ten", "no more than half"])
async def test_a_group_that_is_too_small_is_not_most_of_an_engines_players(engine, streams, games, going):
    begun = [await streams.game(prefix) for prefix in "abcde"[:games]]
    await streams.cut(*[game.players[seat] for seat in range(4) for game in begun][:going])
    await run_clock(engine, 600, step=100)
    assert not any([is_server_fault(await game.view()) for game in begun])


async def test_players_who_do_not_find_a_restarted_engine_are_waited_for_and_a_wait_outlasts_a_restart(engine, streams):
    game = await game_at_seat_0(streams)
    await engine.stop()
    engine.clock.advance(3600)
    await engine.start("engine")
    await game.until(lambda view: True)
    await run_clock(engine, 100, step=10)
    view = await game.view()
    assert (cut_off(view), seconds_of_wait(view), seconds_left(view)) == ([0, 1, 2, 3], 500, 530)

    await engine.stop()
    engine.clock.advance(3600)
    await engine.start("engine")
    assert seconds_left(await game.until(seconds_of_wait)) <= 630
    await streams.connect(game, "p1")
    await run_clock(engine, 30)
    assert seconds_left(await game.view()) == 30


async def test_two_friends_who_drop_their_connections_are_simply_absent(engine, streams):
    game = await game_at_seat_0(streams)
    await streams.cut("p0", "p2")
    await run_clock(engine, 30, step=10)
    view = await game.view()
    assert not cut_off(view) and view.seats[0].timeouts == 1


async def test_two_friends_cannot_bring_a_third_in_as_a_substitute(engine, streams):
    game = await game_at_seat_0(streams)
    await game.control("LeaveGame", player_id="p1")
    await game.control("Substitute", player_id="friend", intent_id="in", seat=1)
    game.players[1] = "friend"
    await streams.connect(game, "friend")
    await streams.cut("p0", "p2", "friend")
    await run_clock(engine, 30, step=10)
    assert (await game.view("p3")).seats[0].timeouts == 1


async def test_two_friends_gain_30_seconds_by_dropping_with_a_stranger_who_comes_back(engine, streams):
    game = await game_at_seat_0(streams)
    await streams.cut("p1", "p0", "p2")
    await streams.connect(game, "p1")
    await run_clock(engine, 60, step=10)
    assert (await game.view()).seats[0].timeouts == 1


async def test_three_friends_can_make_the_fourth_wait_but_cannot_escape_their_loss(engine, streams):
    game = await game_at_seat_0(streams)
    await streams.cut("p0", "p1", "p2")
    await run_clock(engine, 600)
    view = await game.view()
    assert (view.status, cut_off(view), seconds_left(view)) == (game_pb2.GAME_STATUS_PLAYING, [], 30)

    # Nor can they use a moment in which the fourth is gone.
    await streams.connect(game, "p0", "p1", "p2")
    await streams.cut("p3", "p0", "p1", "p2")
    await run_clock(engine, 30, step=10)
    assert (await game.view()).seats[0].timeouts == 1

    # A real outage still costs nobody anything.
    await streams.connect(game, *PLAYERS)
    await engine.stop()
    await engine.start("engine")
    await game.until(lambda view: True)
    await run_clock(engine, 10)
    assert is_server_fault(await game.view())


async def test_a_player_who_moves_in_a_later_turn_without_a_stream_has_returned(engine, streams):
    game = await game_at_seat_0(streams)
    await streams.cut("p1", "p2", "p3")
    await run_clock(engine, 2)
    await game.play_turn()
    await run_clock(engine, 20)
    await game.play("p1", "draw")
    view = await game.until(lambda view: not view.seats[1].cut_off)
    assert (seconds_of_wait(view), seconds_left(view)) == (None, 30)


@pytest.mark.parametrize("seconds_after", [0, 20])
async def test_a_move_that_gets_through_while_streams_are_down_does_not_end_the_wait(engine, streams, seconds_after):
    game = await game_at_seat_0(streams)
    await streams.cut("p0", "p1", "p2")
    await run_clock(engine, seconds_after)
    await game.play("p0", "draw")
    await run_clock(engine, 100)
    player, discard = await game.next_move()
    for _ in range(2):  # The first answer is lost.
        await game.play(player, discard, request_id="discard")
    await run_clock(engine, 100)
    view = await game.view("p3")
    assert (cut_off(view), view.round.turn.seat, timeouts(view)) == ([0, 1, 2], 1, 0)
