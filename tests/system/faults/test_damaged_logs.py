"""A game whose stored log is damaged ends as a fault of the server, at no cost to anyone."""

import pytest
import structlog.testing

from okey101.v1 import game_pb2
from tests.support.raw_api import awaits_rematch, next_of, reason, seated
from tests.support.raw_games import ALL_ARCHIVED, EARLIER_ENGINE
from tests.support.stacks import eventually

CUT = "UPDATE engine.entries SET entry = substr(entry, 1, length(entry) - {})"
DAMAGE = {
    "rows from the middle": "DELETE FROM engine.entries WHERE sequence BETWEEN 3 AND 10",
    "rows from the end": "DELETE FROM engine.entries WHERE sequence > 8",
    "the deal": "DELETE FROM engine.entries WHERE sequence = 1",
    "every row": "DELETE FROM engine.entries",
    "a row cut short": f"{CUT.format(3)} WHERE sequence = 6",
    "a bit flipped": "UPDATE engine.entries SET entry = set_byte(entry, 14, get_byte(entry, 14)#1) WHERE sequence = 6",
    "a released row cut short": f"{CUT.format(3)}, checksum = NULL WHERE sequence = 6",
    "a released row cut at a field": f"{CUT.format(2)}, checksum = NULL WHERE sequence = 6",
    "a released row emptied": "UPDATE engine.entries SET entry = '', checksum = NULL WHERE sequence = 14",
    "the secret": "UPDATE engine.games SET last_secret = sha256(last_secret) WHERE stage = 'running'",
    "the set-up": "UPDATE engine.games SET setup = substr(setup, 1, 90) WHERE stage = 'running'",
}


async def restart_after(studio_api, statement):
    await studio_api.stack.stop("engine")
    await studio_api.sql(statement)
    await studio_api.stack.start("engine")


@pytest.mark.parametrize("damage", DAMAGE)
async def test_the_game_ends_as_a_server_fault_with_one_log_line(studio_api, damage):
    table, players = await studio_api.game()
    for _ in range(8):
        await studio_api.engine(table).play_turn()
    last_seen = (await studio_api.engine(table).get()).sequence
    with structlog.testing.capture_logs() as lines:
        await restart_after(studio_api, DAMAGE[damage])
        [ended] = await studio_api.events("game_ended", 1)
        assert seated(await players[0].until(table, awaits_rematch)) == seated(table)
        if damage in ("the secret", "the set-up"):
            assert await reason(players[0].GetGame(game_id=table.game_id)) == "GAME_NOT_FOUND"
        else:
            view = (await players[0].GetGame(game_id=table.game_id)).view
            assert (view.abort_cause, view.seat, list(view.hand)) == (game_pb2.ABORT_CAUSE_SERVER_FAULT, 0, [])
            assert await reason(players[0].ExportGame(game_id=table.game_id)) == "RECORD_DAMAGED"
            resumed = await next_of(players[0].WatchGame(game_id=table.game_id, after_sequence=last_seen), "update")
            assert resumed.events[-1].HasField("game_ended")

    game = ended.game_ended
    assert (game.status, game.abort_cause) == (game_pb2.GAME_STATUS_ABORTED, game_pb2.ABORT_CAUSE_SERVER_FAULT)
    [line] = [line for line in lines if line["log_level"] == "error"]
    assert "damaged" in line["event"] and line["game_id"] == table.game_id and line["damage"]
    assert not await studio_api.sql("SELECT count(*) FROM rating.ledger")
    await players[0].create()


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM engine.results",
        "UPDATE engine.results SET result = set_byte(result, 12, get_byte(result, 12)#1)",
        "UPDATE engine.results SET result = substr(result, 1, 40)",
        DAMAGE["a row cut short"],
    ],
)
async def test_damage_to_an_earlier_round_ends_the_game_too(studio_api, damage):
    table, players = await studio_api.game(rounds=2)
    game = studio_api.engine(table)
    await game.play_round()
    await game.pass_deadline()
    await restart_after(studio_api, damage)
    view = await game.until(lambda view: view.status == game_pb2.GAME_STATUS_ABORTED, players[0].id)
    assert view.abort_cause == game_pb2.ABORT_CAUSE_SERVER_FAULT


async def test_a_finished_game_keeps_its_result_and_gives_no_false_record(studio_api):
    table, players = await studio_api.game(rounds=1)
    await studio_api.sql(EARLIER_ENGINE)  # It keeps the game from being archived before the damage.
    await studio_api.engine(table).play_round()
    before = (await players[0].GetGame(game_id=table.game_id)).view
    await studio_api.sql(DAMAGE["rows from the middle"])
    await restart_after(studio_api, "DELETE FROM engine.replicas")
    await eventually(lambda: studio_api.sql(ALL_ARCHIVED))
    after = (await players[0].GetGame(game_id=table.game_id)).view
    assert (after.status, after.result, after.seats) == (before.status, before.result, before.seats)
    assert await reason(players[0].ExportGame(game_id=table.game_id)) == "RECORD_DAMAGED"
    assert await reason(players[0].ReplayRound(game_id=table.game_id, round_number=1)) == "RECORD_DAMAGED"


async def test_a_leaver_stays_one_and_the_studio_is_told_why_each_game_ended(studio_api):
    table, players = await studio_api.game()
    await players[0].LeaveTable(table_id=table.id)
    await restart_after(studio_api, DAMAGE["the deal"])
    await studio_api.events("game_ended", 1)
    assert await players[0].history(1) == [-11]

    await studio_api.studio.end_game((await studio_api.game())[0].game_id)
    games = [event.game_ended for event in await studio_api.events("game_ended", 2)]
    assert [game_pb2.AbortCause.Name(it.abort_cause)[12:] for it in games] == ["SERVER_FAULT", "STUDIO"]
    assert not games[0].seats[0].HasField("player")
