"""A Start stands only while its player is there, and for the game that they asked for."""

import asyncio

import pytest

from okey101.v1 import game_pb2, lobby_pb2
from okey101.v1.lobby_pb2 import START_UNDONE_ABSENT, START_UNDONE_BOT_SEATED
from tests.support.raw_api import next_of, outcomes, reason, seated
from tests.support.stacks import eventually

WAITING, PLAYING = lobby_pb2.TABLE_STATUS_WAITING, lobby_pb2.TABLE_STATUS_PLAYING


async def test_three_who_come_later_do_not_start_a_game_with_one_who_closed_the_app(api):
    ghost, *others = await api.guests(4)
    table = await ghost.start(await ghost.create())
    api.clock.advance(30)
    for player in others:
        await player.join(table)
    await asyncio.gather(*(player.start(table) for player in others))

    waiting = await others[0].look(table)
    assert (waiting.status, seated(waiting)[0]) == (WAITING, ghost.id)
    assert (waiting.seats[0].ready, waiting.seats[0].start_undone) == (False, START_UNDONE_ABSENT)
    started = await ghost.start(table, entropy=b"again")
    assert (started.status, started.seats[0].start_undone, started.own_entropy) == (PLAYING, 0, b"again")


@pytest.mark.parametrize("way", ["WatchTable", "WatchGame", "GetProfile"])
async def test_a_stream_or_a_call_at_any_service_keeps_a_start(api, way):
    elsewhere, _ = await api.game(turn_seconds=120)
    player, onlooker = await api.guests(2)
    table = await player.start(await player.create())
    about = {"WatchTable": {"table_id": table.id}, "WatchGame": {"game_id": elsewhere.game_id}}.get(way)
    stream = about and getattr(player, way)(**about)
    if stream:
        await stream.read()
    for _ in range(2):
        api.clock.advance(20)
        if not stream:
            await player.GetProfile()
        await api.has_heard_from(player)
    assert (await onlooker.join(table)).seats[0].ready

    async def streams_are_closed():
        return not any(len(host.guard.streams) for host in api.stack.hosts.values())

    if stream:
        stream.cancel()
    await eventually(streams_are_closed)
    api.clock.advance(30)
    await onlooker.until(table, lambda now: now.seats[0].start_undone == START_UNDONE_ABSENT)


async def test_one_whose_start_was_undone_has_the_usual_time_to_press_it_again(api):
    table, players = await api.full_table()
    api.clock.advance(100)
    await players[0].start(table)
    api.clock.advance(19)
    for player in players[1:3]:
        await player.start(table)
    await players[3].LeaveTable(table_id=table.id)
    undone = (await players[0].AddBot(table_id=table.id)).table
    assert undone.seats[1].start_deadline.ToSeconds() == api.clock.now() + 120


async def test_a_bot_undoes_the_start_of_all_but_the_host_who_asked_for_it(api):
    host, *others = await api.guests(3)
    table = await host.start(await host.create())
    for player in others:
        await player.join(table)
        await player.start(table)
    table = (await host.AddBot(table_id=table.id)).table

    assert table.status == WAITING
    assert [(it.ready, it.start_undone) for it in table.seats[:3]] == [
        (True, 0),
        *[(False, START_UNDONE_BOT_SEATED)] * 2,
    ]
    assert await reason(others[0].start(table, seen_bot_count=0)) == "BOT_SEATED"
    for player in others:
        table = await player.start(table, seen_bot_count=1)
    assert table.status == PLAYING


async def test_a_start_that_races_a_bot_never_stands(api):
    for _ in range(5):
        host, friend = await api.guests(2)
        table = await friend.join(await host.create())
        await outcomes(friend.start(table, replica=0, seen_bot_count=0), host.AddBot(1, table_id=table.id))
        assert not (await host.look(table)).seats[1].ready


async def test_a_second_start_is_told_that_the_first_bytes_count_and_nobody_else_sees_them(api):
    table, players = await api.full_table()
    assert not table.HasField("own_entropy")
    await players[0].start(table, entropy=b"phone")
    assert (await players[0].start(table, entropy=b"laptop")).own_entropy == b"phone"
    assert b"phone" not in (await players[1].look(table)).SerializeToString()
    for player in players[1:]:
        await player.start(table)
    assert (await api.engine(table).view(players[1].id)).entropy[0] == b"phone"


async def test_leaving_before_the_hand_was_sent_is_refused_and_never_goes_through_later(api):
    table, (leaver, other, *_) = await api.game(seen=False)
    await other.GetGame(game_id=table.game_id)
    api.clock.advance(10)
    assert await reason(leaver.LeaveTable(table_id=table.id, request_id="leave")) == "GAME_JUST_BEGAN"

    await leaver.GetGame(game_id=table.game_id)
    api.clock.advance(5)
    await api.run_jobs()
    assert await reason(leaver.LeaveTable(table_id=table.id, request_id="leave")) == "GAME_JUST_BEGAN"
    view = (await leaver.GetGame(game_id=table.game_id)).view
    assert (view.status, view.seats[0].player_id) == (game_pb2.GAME_STATUS_PLAYING, leaver.id)
    assert not (await leaver.ListHistory()).changes
    await leaver.LeaveTable(table_id=table.id)
    assert await leaver.history(1) == [-11]


async def test_an_unrated_game_with_no_stakes_may_be_left_at_once_and_goes_on(api):
    table, (leaver, other, *_) = await api.game(seen=False, bots=1)
    await leaver.LeaveTable(table_id=table.id)
    view = (await other.GetGame(game_id=table.game_id)).view
    assert (view.status, view.seats[0].player_id) == (game_pb2.GAME_STATUS_PLAYING, "")


async def test_a_leaving_that_crosses_the_last_start_never_costs_anything(api):
    for _ in range(6):
        table, players = await api.full_table()
        for player in players[:3]:
            await player.start(table)
        _, left = await asyncio.gather(
            outcomes(players[3].start(table, replica=0)), outcomes(players[0].LeaveTable(1, table_id=table.id))
        )
        now = await players[1].until(table, lambda now: now.status in (WAITING, PLAYING))
        found = (left, now.status, now.seats[0].player.id)
        assert found in ((["OK"], WAITING, ""), (["GAME_JUST_BEGAN"], PLAYING, players[0].id))
    assert not await api.sql("SELECT count(*) FROM rating.ledger")


async def until_nobody_is_leaving(api):
    async def is_answered():
        return not await api.sql("SELECT bool_or(leaving) FROM lobby.seats")

    await eventually(is_answered)


async def test_a_leaving_while_the_engine_is_down_at_the_start_is_refused_when_it_is_back(api):
    table, players = await api.full_table()
    await api.stack.stop("engine")
    for player in players:
        await player.start(table)
    assert await reason(players[0].LeaveTable(table_id=table.id, request_id="leave")) == "UNAVAILABLE"
    api.clock.advance(60)
    await api.stack.start("engine")
    await until_nobody_is_leaving(api)
    api.clock.advance(30)
    assert await reason(players[0].LeaveTable(table_id=table.id, request_id="leave")) == "GAME_JUST_BEGAN"
    assert seated(await players[1].look(table)) == seated(table)


@pytest.mark.parametrize("how", ["ban", "deletion"])
async def test_a_ban_or_a_deletion_is_never_refused_even_behind_a_leaving_that_would_be(studio_api, how):
    table, (player, other, *_) = await studio_api.game(seen=False)
    await studio_api.stack.stop("engine")
    assert await reason(player.LeaveTable(table_id=table.id)) == "UNAVAILABLE"
    if how == "ban":
        await studio_api.studio.ban(player.session.player, reason="fraud", until=None)
    else:
        await studio_api.studio.delete_player(player.session.player)
    await studio_api.stack.start("engine")
    await other.until(table, lambda now: now.seats[0].bot_level)


async def test_any_sight_of_the_hand_or_ten_seconds_make_it_an_ordinary_leaving(api):
    async def watch(player, table):
        await next_of(player.WatchGame(game_id=table.game_id), "update")

    async def probe(player, table):
        await outcomes(player.Play(game_id=table.game_id, moves=api.engine(table).wire("discard R1")))

    async def score(player, table):
        await outcomes(player.ScoreRack(game_id=table.game_id))

    async def wait(player, table):
        api.clock.advance(10.5)

    async def look_before_a_restart(player, table):
        await player.GetGame(game_id=table.game_id)
        await api.stack.stop("engine")
        await api.stack.start("engine")

    for before in (watch, probe, score, wait, look_before_a_restart):
        table, (leaver, *_) = await api.game(seen=False)
        await before(leaver, table)
        await outcomes(leaver.LeaveTable(table_id=table.id))
        assert await leaver.history(1) == [-11], before.__name__


async def test_a_hand_that_is_sent_after_the_leaving_was_asked_for_does_not_count(api):
    table, (leaver, other, *_) = await api.game(seen=False)
    await api.stack.stop("engine")
    assert await reason(leaver.LeaveTable(table_id=table.id)) == "UNAVAILABLE"
    await api.stack.stop("lobby")
    api.clock.advance(1)
    await api.stack.start("engine")
    assert (await api.engine(table).until(lambda view: True, leaver.id)).hand
    await api.stack.start("lobby")
    await until_nobody_is_leaving(api)
    assert seated(await other.look(table)) == seated(table)
