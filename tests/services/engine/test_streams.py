from grpc import StatusCode

from okey101.v1 import game_pb2
from okey101_engine.cluster import ownership
from tests.support.raw_games import PLAYERS, begin, kinds
from tests.support.stacks import refusal


async def test_a_resumed_stream_repeats_the_live_one_with_no_gap(engine):
    game = await begin(engine, rounds=1)
    live = game.watch("p1", after_sequence=0)
    await live.until(lambda update: update.view.seats[1].connected)
    await game.play_round()
    seen = await live.rest()

    assert [update.sequence for update in seen] == list(range(1, len(seen) + 1))
    assert kinds(seen[0]) == ["round_started"]
    assert kinds(seen[-1]) == ["move_played", "round_ended", "game_ended"]
    # The game has left memory by now, so these come from the database.
    assert await game.watch("p1", after_sequence=0).rest() == seen
    assert await game.watch("p1", after_sequence=7).rest() == seen[7:]
    assert await game.watch("p1", after_sequence=len(seen)).rest() == []


async def test_a_stream_from_an_earlier_round_starts_with_a_reset_and_the_missed_results(engine):
    game = await begin(engine)
    await game.play_round()
    ended_at = (await game.get()).sequence
    await game.pass_deadline()

    late = await game.watch("watcher", after_sequence=5).next()
    assert (late.reset, kinds(late), late.view.round_number) == (True, ["round_ended"], 2)
    prompt = await game.watch("watcher", after_sequence=ended_at).next()
    assert (prompt.reset, kinds(prompt)) == (False, ["round_started"])
    found = await refusal(game.watch("p0", after_sequence=999).next())
    assert found == (StatusCode.INVALID_ARGUMENT, "INVALID_FIELD", {"field": "after_sequence"})


async def test_only_the_mover_sees_the_drawn_tile_and_the_request_id(engine):
    game = await begin(engine)
    await game.play_turn()
    mover = await game.in_turn()
    sequence = (await game.play(mover, "draw", request_id="mine")).sequence
    for viewer in (*PLAYERS, "watcher"):
        update = await game.watch(viewer, after_sequence=sequence - 1).next()
        shown = (update.events[0].move_played.HasField("drawn"), update.request_id, bool(update.view.allowed_moves))
        assert shown == ((True, "mine", True) if viewer == mover else (False, "", False))
    assert not update.view.hand
    assert not update.view.HasField("seat")


async def test_the_host_can_forbid_spectators(engine):
    game = await begin(engine, spectators=False)
    for call in (game.get("watcher"), game.watch("watcher").next(), game.call("ListRoundResults", "watcher")):
        assert (await refusal(call))[:2] == (StatusCode.PERMISSION_DENIED, "SPECTATORS_FORBIDDEN")


async def test_the_late_end_of_an_old_stream_does_not_mark_a_player_absent(engine):
    game = await begin(engine)
    old, new, other = game.watch("p0"), game.watch("p0"), game.watch("p1")
    for stream in (old, new, other):
        await stream.next()
    await game.until(lambda view: view.seats[0].connected and view.seats[1].connected)
    old.call.cancel()
    other.call.cancel()

    def other_is_gone(view):
        engine.clock.advance(0.5)
        return not view.seats[1].connected

    assert (await game.until(other_is_gone)).seats[0].connected


async def test_a_leavers_stream_ends_and_never_shows_the_seats_hand_again(engine):
    game = await begin(engine)
    stream = game.watch("p2")
    await stream.next()
    await game.control("LeaveGame", player_id="p2")
    await game.control("Substitute", player_id="new", intent_id="intent", seat=2)

    last = (await stream.rest())[-1]
    assert last.events[0].seat_changed.change == game_pb2.SEAT_CHANGE_LEFT
    assert not last.view.hand
    assert not (await game.watch("p2", after_sequence=last.sequence).next()).view.hand
    assert not (await game.watch("new", after_sequence=0).next()).view.hand
    assert len((await game.view("new")).hand) >= 21


async def test_an_idle_stream_carries_heartbeats(new_stack, monkeypatch):
    monkeypatch.setattr(ownership, "HEARTBEAT_SECONDS", 1)
    engine = await new_stack().start("engine")
    call = (await begin(engine)).watch("watcher").call
    assert [(await call.read()).WhichOneof("kind") for _ in range(2)] == ["update", "heartbeat"]


async def test_a_leaver_hears_of_it_however_late_and_may_check_the_ended_game(engine):
    game = await begin(engine, spectators=False)
    await game.play_round()
    await game.control("LeaveGame", player_id="p2")
    await game.pass_deadline()
    (only,) = await game.watch("p2", after_sequence=3).rest()
    assert (only.reset, kinds(only), list(only.view.hand)) == (True, ["round_ended", "seat_changed"], [])
    assert (await refusal(game.get("p2")))[1] == "SPECTATORS_FORBIDDEN"

    await game.control("AbortGame")
    assert (await game.call("ExportGame", "p2")).record
    assert (await refusal(game.call("ExportGame", "stranger")))[1] == "SPECTATORS_FORBIDDEN"


async def test_a_stream_resumed_anywhere_in_a_round_gets_what_a_live_one_got(engine):
    game = await begin(engine, rounds=1)
    live = game.watch("p1", after_sequence=0)
    await live.next()
    await game.play_round()
    updates = await live.rest()
    assert len(updates) > 33
    for after in (0, 1, 15, 16, 17, 32, len(updates) - 1):
        assert await game.watch("p1", after_sequence=after).rest() == updates[after:]
