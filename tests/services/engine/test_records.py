import json

from okey101.records import Record, verify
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


async def test_an_aborted_games_record_keeps_the_running_rounds_secret(engine):
    game = await begin(engine)
    await game.play_round()
    await game.pass_deadline()
    await game.control("AbortGame")
    text = (await game.call("ExportGame", "p0")).record
    verify(Record.from_json(text))
    assert (json.loads(text)["status"], len(json.loads(text)["rounds"])) == ("aborted", 1)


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
