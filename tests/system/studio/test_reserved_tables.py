import asyncio

from okey101.client import Bot
from okey101.v1 import game_pb2, lobby_pb2
from okey101.v1 import studio_pb2 as pb
from okey101_lobby.events.engine_client import EngineClient
from tests.support.raw_api import reason, seated
from tests.support.studio_api import USERS, kinds, refused


async def test_a_reserved_table_hosts_one_game_whose_end_says_who_won(studio_api):
    table, players = await studio_api.reserved_game()
    assert (seated(table), table.reserved, table.invitation_code) == ([it.id for it in players], True, "")
    game = studio_api.engine(table)
    assert b"match-7" not in table.SerializeToString() + (await game.view(players[0].id)).SerializeToString()
    game.view = lambda player=players[0].id, view=game.view: view(player)
    await game.play_round()
    [ended] = await studio_api.events("game_ended", 1)
    summary, penalties = ended.game_ended, [seat.penalty for seat in (await game.view()).seats]
    assert (ended.reference, ended.game_id, summary.status) == ("match-7", table.game_id, game_pb2.GAME_STATUS_FINISHED)
    assert [(seat.player.external_id, seat.penalty) for seat in summary.seats] == list(
        zip(USERS, penalties, strict=True)
    )
    assert [seat.place == 1 for seat in summary.seats] == [penalty == min(penalties) for penalty in penalties]
    rated = await studio_api.events("rating_changed", 4)
    assert {(it.reference, it.rating_changed.player.external_id) for it in rated} == {("match-7", it) for it in USERS}
    assert (await players[0].look(table)).status == lobby_pb2.TABLE_STATUS_CLOSED
    await players[0].LeaveTable(table_id=table.id)
    assert [it for it in kinds(await studio_api.events()) if it != "rating_changed"] == ["game_started", "game_ended"]
    assert [it async for it in studio_api.studio.games(reference="match-7", player=USERS[1])] == [summary]
    assert not [it async for it in studio_api.studio.games(running=True)]
    assert (await refused(studio_api.studio.cancel_table(table.id))).reason == "TABLE_NOT_WAITING"


async def test_a_table_that_never_starts_is_cancelled_once_with_its_cause(studio_api):
    table, players = await studio_api.reserved(reference="late", start_seconds=7200)
    for player in players[:3]:
        await player.start(table)
    studio_api.clock.advance(7199)
    assert (await players[3].look(table)).seats[3].start_deadline.ToSeconds() == studio_api.clock.now() + 1
    studio_api.clock.advance(1)
    await studio_api.events(count=1)
    table, _ = await studio_api.reserved(reference="left")
    await players[1].LeaveTable(table_id=table.id)
    table, _ = await studio_api.reserved(reference="called off")
    for _ in range(2):
        await studio_api.studio.cancel_table(table.id)
    await studio_api.reserved(reference="banned")
    await studio_api.studio.ban(USERS[2], reason="cheating", until=None)
    events = await studio_api.events("table_cancelled")
    assert [
        (it.reference, it.table_cancelled.cause, [who.external_id for who in it.table_cancelled.absent_players])
        for it in events
    ] == [
        ("late", pb.CANCELLATION_TIMED_OUT, [USERS[3]]),
        ("left", pb.CANCELLATION_PLAYER_LEFT, [USERS[1]]),
        ("called off", pb.CANCELLATION_STUDIO, []),
        ("banned", pb.CANCELLATION_PLAYER_LEFT, [USERS[2]]),
    ]
    assert {tuple(who.external_id for who in it.table_cancelled.players) for it in events} == {USERS}
    assert not (await players[0].GetMySeat()).HasField("table")


async def test_a_table_is_cancelled_in_time_while_the_engine_is_down(lobby):
    await lobby.reserved()
    lobby.clock.advance(120)
    assert kinds(await lobby.events(count=1)) == ["table_cancelled"]


async def test_all_are_seated_or_none_and_a_repeat_opens_no_second_table(studio_api):
    players = [await studio_api.user(it) for it in USERS]
    own = await players[2].create()
    refusal = await refused(studio_api.studio.reserve_table(USERS, request_id="r1"))
    assert (refusal.reason, refusal.figures) == ("ALREADY_SEATED", {"table_id": own.id, "seat": "2"})
    assert not (await players[0].GetMySeat()).HasField("table")
    await players[2].LeaveTable(table_id=own.id)
    ids = await asyncio.gather(*(studio_api.studio.reserve_table(USERS, request_id="r1") for _ in range(4)))
    assert set(ids) == {(await players[0].GetMySeat()).table.id}
    await studio_api.studio.cancel_table(ids[0])
    await studio_api.sql("DELETE FROM lobby.tables")
    assert await studio_api.studio.reserve_table(USERS, request_id="r1") == ids[0]
    rivals = [studio_api.studio.reserve_table(order) for order in (USERS, USERS[::-1]) * 2]
    results = await asyncio.gather(*rivals, return_exceptions=True)
    assert sorted(getattr(it, "reason", "OK") for it in results) == ["ALREADY_SEATED"] * 3 + ["OK"]


async def test_only_the_studio_gives_out_seats_at_its_tables_and_in_its_salons(new_studio_api):
    studio_api = await new_studio_api("engine", "rating", salons=[{"id": "cup", "studio_only": True}, {"id": "main"}])
    ayse, stranger = await studio_api.user("ayse"), await studio_api.guest()
    assert [salon.studio_only for salon in (await ayse.ListSalons()).salons] == [True, False]
    for call in (stranger.CreateTable(salon_id="cup"), stranger.QuickPlay(salon_id="cup")):
        assert await reason(call) == "STUDIO_ONLY"
    here = {"table_id": await studio_api.studio.reserve_table([Bot(), "ayse", Bot("easy"), Bot()], salon="cup")}
    assert await reason(ayse.RemovePlayer(**here, bot_seat=0)) == "STUDIO_ONLY"
    assert await reason(ayse.JoinTable(**here, seat=0)) == "SEAT_TAKEN"
    await ayse.start((await ayse.GetTable(**here)).table)
    for call in (stranger.JoinTable(**here), stranger.TakeOverSeat(**here)):
        assert await reason(call) == "TABLE_NOT_FOUND"
    assert not (await stranger.ListTables()).tables
    assert (await stranger.create()).salon_id == "main"
    [started] = await studio_api.events()
    assert (started.game_started.salon_id, started.game_started.rated) == ("cup", False)


async def test_nobody_is_blamed_for_a_table_that_could_not_start_without_the_engine(lobby):
    await lobby.reserved(start_seconds=60)
    lobby.clock.advance(60)
    [event] = await lobby.events(count=1)
    assert (event.table_cancelled.cause, list(event.table_cancelled.absent_players)) == (
        pb.CANCELLATION_SERVER_FAULT,
        [],
    )


async def test_a_repeat_is_answered_without_asking_an_engine_that_hangs(studio_api, monkeypatch):
    table, players = await studio_api.reserved(request_id="reserve")
    for player in players:
        await player.start(table, request_id="start")

    async def hang(*arguments):
        await asyncio.Event().wait()

    monkeypatch.setattr(EngineClient, "snapshot", hang)
    async with asyncio.timeout(15):
        assert (await players[0].start(table, request_id="start")).id == table.id
        assert (
            await studio_api.studio.reserve_table(USERS, reference="match-7", rounds=1, request_id="reserve")
            == table.id
        )
