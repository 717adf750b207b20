"""A database that the first release left, with names that look alike, a ban and a running game, opens whole."""

import hashlib
import json
from pathlib import Path

import asyncpg
import pytest

from okey101.client import Studio
from okey101.records import Record, verify
from okey101.v1 import accounts_pb2, game_pb2
from tests.support.clocks import ManualClock
from tests.support.raw_api import RawPlayer, reason
from tests.support.raw_games import ALL_ARCHIVED
from tests.support.stacks import eventually
from tests.support.studio_api import KEY, StudioApi

HERE = Path(__file__).parent
STORED = json.loads((HERE / "version-1.json").read_text())


@pytest.fixture
def database_url(empty_database_url):
    """The release's dump goes into it."""
    return empty_database_url


@pytest.fixture
async def studio_api(new_stack, database_url):
    connection = await asyncpg.connect(database_url)
    await connection.execute((HERE / "version-1.sql").read_text(encoding="utf-8"))
    await connection.close()
    clock = ManualClock()
    clock.advance(STORED["time"] - clock.now())
    stack = await new_stack(replicas={"lobby": 2}, clock=clock, studio_keys=KEY).start("engine", "rating", "lobby")
    async with Studio(stack.address("lobby"), key=KEY) as studio:
        yield StudioApi(stack, studio)


async def test_accounts_whose_names_look_alike_all_sign_in_and_no_new_one_joins_them(studio_api):
    for name, player_id in zip(STORED["names"], STORED["player_ids"], strict=True):
        session = await studio_api.nobody.SignIn(name=name, password=f"password of {name}")
        assert session.player == accounts_pb2.Player(id=player_id, name=name)
    guest = studio_api.person(await studio_api.nobody.RefreshToken(refresh_token=STORED["guest_refresh_token"]))
    assert (await guest.UpgradeGuest(password="correct horse")).player.name == "KemaI"
    assert (await studio_api.nobody.SignIn(name="KemaI", password="correct horse")).player.id == guest.id
    assert await reason(studio_api.guest("Kernal")) == "NAME_TAKEN"


async def test_the_running_game_goes_on_and_its_tokens_and_request_ids_still_work(studio_api):
    player = RawPlayer(studio_api, STORED["access_token"])
    table = (await player.GetMySeat()).table
    game, last = studio_api.engine(table), STORED["last_move"]
    assert (await game.play(last["player_id"], last["move"], request_id="kept")).sequence == last["sequence"]
    assert (await player.SendChat(request_id="kept", table_id=table.id, text="hi")).chat_line_id == 1
    await game.play_round()
    assert (await game.view()).status == game_pb2.GAME_STATUS_FINISHED
    assert len(await player.history(2)) == 2
    await studio_api.events("game_ended", 2)
    ids = [event.id async for event in studio_api.studio.events()]
    assert ids == list(range(1, len(ids) + 1)) and len(ids) > STORED["last_event_id"]


async def test_the_record_is_the_same_and_its_id_and_the_banned_player_are_no_longer_shown(studio_api):
    player, stranger = RawPlayer(studio_api, STORED["access_token"]), await studio_api.guest()
    await eventually(lambda: studio_api.sql(ALL_ARCHIVED))
    record = Record.from_json((await player.ExportGame(game_id=STORED["ended_game_id"])).record)
    verify(record)
    assert {origin.player for origin in record.rounds[0].move_origins} == set(record.players)
    later_keys = {"chosen_deals": True, "unfinished_round": True, "rounds": {"__all__": {"move_origins"}}}
    as_released = record.model_dump_json(indent=1, exclude=later_keys) + "\n"
    assert hashlib.sha256(as_released.encode()).hexdigest() == STORED["record_sha256"]
    assert (await player.GetTable(table_id=STORED["table_id"])).table.last_game_id == STORED["ended_game_id"]
    for viewer, shown in ((player, STORED["ended_game_id"]), (stranger, "")):
        assert (await viewer.ListHistory(player_id=STORED["player_ids"][1])).changes[0].game_id == shown

    async def is_unranked():
        return {it.player_id for it in (await stranger.ListLeaderboard()).profiles} == set(STORED["player_ids"])

    await eventually(is_unranked)


async def test_stored_games_and_sign_ins_are_listed_and_the_running_game_is_still_rated(studio_api):
    player = RawPlayer(studio_api, STORED["access_token"])
    table = (await player.GetMySeat()).table
    assert table.rated and table.rules.rated and not table.matchmade
    games = (await player.ListMyGames()).games
    assert [(it.game_id, it.rated, it.rules.rated) for it in games] == [
        (game_id, True, True) for game_id in (table.game_id, STORED["ended_game_id"])
    ]
    assert (await player.ListSignIns()).sign_ins
    before = await studio_api.sql("SELECT count(*) FROM lobby.players")
    await studio_api.run_jobs()
    assert await studio_api.sql("SELECT count(*) FROM lobby.players") == before
