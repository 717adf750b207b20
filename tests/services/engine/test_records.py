import pytest

from okey101.records import Mismatch, Record, verify
from okey101.v1.game_pb2 import ACTOR_BOT, ACTOR_PLAYER, ACTOR_SERVER
from tests.support.raw_games import PLAYERS, begin
from tests.support.stacks import refusal


async def test_a_finished_game_is_exported_and_verifies_until_it_expires(engine):
    game = await begin(engine, partners=True)
    await game.pass_deadline()
    await game.play_round()
    assert (await refusal(game.call("ExportGame", "p0")))[1] == "GAME_RUNNING"
    await game.pass_deadline()
    await game.play_round()

    record, view = Record.from_json((await game.call("ExportGame", "anyone")).record), await game.view()
    verify(record)
    assert (record.commitment, record.players) == (view.commitment.hex(), list(PLAYERS))
    assert [recorded.scores for recorded in record.rounds] == [line.scores for line in view.past_rounds]

    await engine.stop()
    engine.clock.advance(30 * 86_400)
    await engine.start("engine")
    await game.until(lambda view: not view.HasField("round"))
    assert (await refusal(game.call("ExportGame", "p0")))[1] == "RECORD_EXPIRED"
    assert len((await game.call("ListRoundResults", "p0")).results) == 2


@pytest.mark.parametrize("rounds_played", [0, 1])
async def test_an_aborted_game_replays_and_verifies_to_where_it_stopped(engine, rounds_played):
    game = await begin(engine, rounds=3)
    for _ in range(rounds_played):
        await game.play_round()
        await game.pass_deadline()
    for _ in range(3):
        await game.play_turn()
    await game.control("AbortGame")

    number, view = rounds_played + 1, await game.view()
    positions = (await game.call("ReplayRound", "p0", round_number=number)).positions
    assert (len(positions), positions[-1].round, positions[-1].hands[0].tiles) == (6, view.round, view.hand)
    assert (await refusal(game.call("ReplayRound", "p0", round_number=number + 1)))[2] == {"field": "round_number"}
    record = Record.from_json((await game.call("ExportGame", "p0")).record)
    verify(record)
    assert (record.status, len(record.rounds), len(record.unfinished_round.moves)) == ("aborted", rounds_played, 5)

    swapped = record.unfinished_round.model_copy(update={"hands": record.unfinished_round.hands[::-1]})
    with pytest.raises(Mismatch, match=f"round {number}, hand of seat 0"):
        verify(record.model_copy(update={"unfinished_round": swapped}))


async def test_a_game_that_was_aborted_between_rounds_has_no_unfinished_one(engine):
    game = await begin(engine)
    await game.play_round()
    await game.control("AbortGame")
    record = Record.from_json((await game.call("ExportGame", "p0")).record)
    assert (len(record.rounds), record.unfinished_round) == (1, None)


async def test_each_move_is_credited_to_whoever_made_it_and_when(new_stack):
    stack = await new_stack().start("engine", "bot")
    game, began = await begin(stack), stack.clock.now()
    first = (await game.view()).round.turn.seat
    seats = [(first + step) % 4 for step in range(4)]
    stack.clock.advance(5)
    await game.play_turn()
    await game.control("LeaveGame", player_id=PLAYERS[first])
    await game.control("Substitute", player_id="late", intent_id="1", seat=first)
    await game.control("LeaveGame", player_id=PLAYERS[seats[2]])
    await game.pass_deadline()
    await game.until(lambda view: view.round.turn.seat == seats[3] or view.HasField("result"))
    await game.control("AbortGame")

    record = Record.from_json((await game.call("ExportGame", "late")).record)
    origins = (record.unfinished_round or record.rounds[0]).move_origins
    told = [(it.seat, it.by, it.player, it.time.timestamp() - began) for it in origins]
    assert list(dict.fromkeys(told)) == [
        (first, "player", PLAYERS[first], 5),
        (seats[1], "clock", PLAYERS[seats[1]], 35),
        (seats[2], "bot", None, 35),
    ]
    deal, *moves = (await game.call("ReplayRound", "late", round_number=1, page_size=100)).positions
    assert (deal.time.seconds, [it.player_id for it in deal.holders]) == (began, list(PLAYERS))
    actors = {ACTOR_PLAYER: "player", ACTOR_SERVER: "clock", ACTOR_BOT: "bot"}
    replayed = [
        (it.seat, actors[it.actor], it.holders[it.seat].player_id or None, it.time.seconds - began) for it in moves
    ]
    assert replayed == told
    assert moves[-1].holders[first].player_id == "late"


async def test_an_ended_round_is_stepped_through_with_all_hands_open(engine):
    game = await begin(engine, rounds=1)
    assert (await refusal(game.call("ReplayRound", "p0", round_number=1)))[1] == "GAME_RUNNING"
    await game.play_round()
    first = await game.call("ReplayRound", "p0", round_number=1, page_size=40)
    last = await game.call("ReplayRound", "p0", round_number=1, page_token=first.next_page_token)

    view = await game.view()
    assert (len(first.positions), len(last.positions), last.next_page_token) == (40, 2, "")
    assert not first.positions[0].HasField("move")
    assert sorted(len(hand.tiles) for hand in first.positions[0].hands) == [21, 21, 21, 22]
    assert (last.positions[-1].round, last.positions[-1].hands) == (view.round, view.result.final_hands)
    assert (await refusal(game.call("ReplayRound", "p0", round_number=2)))[2] == {"field": "round_number"}
