"""A Start stands only while its player is there, and for the game that they asked for."""

import asyncio

import grpc
import pytest

from okey101.v1 import game_pb2, lobby_pb2
from okey101.v1.lobby_pb2 import START_UNDONE_ABSENT, START_UNDONE_BOT_SEATED
from tests.support.raw_api import awaits_rematch, next_of, outcomes, reason, seated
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


async def test_leaving_before_the_hand_was_sent_calls_the_game_off_at_no_cost(api):
    table, (leaver, other, *_) = await api.game(seen=False)
    stream = other.WatchGame(game_id=table.game_id)
    await next_of(stream, "update")
    api.clock.advance(10)
    await leaver.LeaveTable(table_id=table.id)

    ended = await next_of(stream, "update", lambda it: it.view.status == game_pb2.GAME_STATUS_ABORTED)
    assert ended.view.abort_cause == game_pb2.ABORT_CAUSE_CALLED_OFF
    assert await stream.read() is grpc.aio.EOF
    assert seated(await other.until(table, awaits_rematch)).count("") == 1
    assert not await api.sql("SELECT count(*) FROM engine.outbox WHERE destination = 'rating'")
    assert not (await leaver.ListHistory()).changes
    await leaver.create()


async def test_a_leaving_that_crosses_the_last_start_never_costs_anything(api):
    for _ in range(6):
        table, players = await api.full_table()
        for player in players[:3]:
            await player.start(table)
        await outcomes(players[3].start(table, replica=0), players[0].LeaveTable(1, table_id=table.id))
        await players[1].until(table, lambda now: now.status == WAITING and not now.seats[0].player.id)
        await players[0].create()
    assert not await api.sql("SELECT count(*) FROM rating.ledger")


async def test_a_leaving_while_the_engine_is_down_at_the_start_is_kept_and_is_free(api):
    table, players = await api.full_table()
    await api.stack.stop("engine")
    for player in players:
        await player.start(table)
    assert await reason(players[0].LeaveTable(table_id=table.id)) == "UNAVAILABLE"
    api.clock.advance(60)
    await api.stack.start("engine")
    await players[1].until(table, awaits_rematch)
    await players[0].create()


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
    await other.until(table, awaits_rematch)
    await leaver.create()
