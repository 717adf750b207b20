"""What a block hides, and who is sent which chat."""

import asyncio

import grpc
import pytest

from okey101.v1.rules_pb2 import TableRules
from tests.support.raw_api import next_of, once_available, outcomes, reason, seated
from tests.support.stacks import eventually, refusal


async def read_to_end(stream):
    async with asyncio.timeout(15):
        while await stream.read() is not grpc.aio.EOF:
            pass


async def listed(player):
    return [table.id for table in (await player.ListTables()).tables]


def calls_about(player, table_id, game_id):
    calls = [getattr(player, name)(table_id=table_id) for name in ("GetTable", "JoinTable", "TakeOverSeat")]
    calls += [player.WatchTable(table_id=table_id).read(), player.SendChat(table_id=table_id, text="x")]
    calls += [player.ReportChat(table_id=table_id, chat_line_id=1), player.LeaveTable(table_id=table_id)]
    calls += [getattr(player, name)(game_id=game_id) for name in ("GetGame", "GetHints", "ComeBack", "ExportGame")]
    return [*calls, player.WatchGame(game_id=game_id).read()]


async def test_to_a_blocked_player_the_hosts_table_and_game_do_not_exist(api):
    host, guest, pest, stranger = await api.guests(4)
    await host.BlockPlayer(player_id=pest.id)
    table = await host.create()
    await guest.join(table)
    for _ in range(2):
        await host.AddBot(table_id=table.id)
    table = await api.start_all([host, guest])

    assert (await listed(pest), await listed(stranger)) == ([], [table.id])
    await stranger.GetGame(game_id=table.game_id)
    hidden = [await refusal(call) for call in calls_about(pest, table.id, table.game_id)]
    assert hidden == [await refusal(call) for call in calls_about(pest, table.id[:-4] + "0000", "game_none")]

    await host.GetGame(game_id=table.game_id)
    await host.LeaveTable(table_id=table.id)
    assert await listed(pest) == [table.id]
    await pest.GetGame(game_id=table.game_id)
    await pest.TakeOverSeat(table_id=table.id)


async def test_neither_a_code_nor_a_friends_invitation_shows_the_table(lobby):
    host, friend, pest = await lobby.guests(3)
    await friend.befriend(pest)
    await host.BlockPlayer(player_id=pest.id)
    table = await host.create(private=True)
    await friend.join(table, invitation_code=table.invitation_code)
    await friend.InviteFriend(table_id=table.id, player_id=pest.id)
    assert await reason(pest.JoinTable(invitation_code=table.invitation_code)) == "TABLE_NOT_FOUND"
    assert await reason(pest.JoinTable(table_id=table.id)) == "TABLE_NOT_FOUND"
    stream = pest.WatchMe()
    assert not (await next_of(stream, "update")).state.invitations
    stream.cancel()


async def test_a_block_takes_effect_on_open_streams_and_an_unblock_undoes_it(api):
    table, [host, *_] = await api.game()
    pest = await api.guest()
    tables, one_table, game = (
        pest.WatchTables(1),
        pest.WatchTable(1, table_id=table.id),
        pest.WatchGame(game_id=table.game_id),
    )
    await next_of(tables, "page", lambda page: len(page.tables) == 1)
    await asyncio.gather(one_table.read(), game.read())

    await host.BlockPlayer(0, player_id=pest.id)
    await next_of(tables, "page", lambda page: not page.tables)
    assert seated(await next_of(one_table, "table")) == [""] * 4
    await read_to_end(one_table)
    assert await reason(read_to_end(game)) == "GAME_NOT_FOUND"

    await host.UnblockPlayer(0, player_id=pest.id)
    await next_of(tables, "page", lambda page: len(page.tables) == 1)
    await pest.GetGame(game_id=table.game_id)
    tables.cancel()


@pytest.mark.parametrize("blocked", ["before the engine stops", "while the engine is down"])
async def test_a_game_stays_hidden_when_its_engine_restarts(api, blocked):
    table, [host, *_] = await api.game()
    pest = await api.guest()
    if "before" in blocked:
        await host.BlockPlayer(player_id=pest.id)
    await api.stack.stop("engine")
    await host.BlockPlayer(player_id=pest.id)
    await api.stack.start("engine")
    await once_available(lambda: host.GetGame(game_id=table.game_id))

    async def is_hidden():
        api.clock.advance(0.2)
        return await outcomes(pest.GetGame(game_id=table.game_id)) == ["GAME_NOT_FOUND"]

    assert await is_hidden() if "before" in blocked else await eventually(is_hidden)


async def test_a_block_that_races_the_start_on_another_replica_hides_the_game(api):
    pest = await api.guest()
    for _ in range(5):
        table, [host, *others] = await api.full_table()
        for player in (host, *others[1:]):
            await player.start(table)
        await asyncio.gather(others[0].start(table, replica=0), host.BlockPlayer(1, player_id=pest.id))
        assert await reason(pest.GetGame(game_id=table.game_id)) == "GAME_NOT_FOUND"


async def test_a_host_cannot_block_an_opponent_out_of_their_seat_or_their_game(api):
    table, [host, winning, *_] = await api.game()
    await host.BlockPlayer(player_id=winning.id)
    assert (await winning.look(table)).game_id == table.game_id and await listed(winning) == [table.id]
    assert (await winning.GetGame(game_id=table.game_id)).view.hand
    await api.end_game(table)
    await winning.ExportGame(game_id=table.game_id)


async def test_a_blocked_player_cannot_become_the_blockers_partner(api):
    host, blocker, pest, last = await api.guests(4)
    await blocker.BlockPlayer(player_id=pest.id)
    table = await host.create(rules=TableRules(partners=True))
    await blocker.join(table, seat=3)
    assert await reason(pest.JoinTable(table_id=table.id, seat=1)) == "SEAT_TAKEN"
    assert seated(await pest.join(table)).index(pest.id) == 2
    assert await reason(pest.JoinTable(table_id=table.id, seat=1)) == "SEAT_TAKEN"
    await pest.LeaveTable(table_id=table.id)
    await last.join(table, seat=2)
    assert await reason(pest.JoinTable(table_id=table.id)) == "TABLE_FULL"

    await host.AddBot(table_id=table.id)
    await api.start_all([host, blocker, last])
    assert await reason(pest.TakeOverSeat(table_id=table.id)) == "SEAT_TAKEN"


async def test_a_player_is_sent_only_the_chat_since_they_sat_down(lobby):
    host, stranger = await lobby.guests(2)
    table = await host.create()

    async def say(text):
        await host.SendChat(table_id=table.id, text=text)

    async def first_line(player, replica):
        stream = player.WatchTable(replica, table_id=table.id)
        line = await next_of(stream, "chat_line")
        stream.cancel()
        return line.text

    watching = stranger.WatchTable(table_id=table.id)
    await next_of(watching, "table")
    await say("my phone number is 555")
    await stranger.join(table)
    await say("welcome")
    assert (await next_of(watching, "chat_line")).text == "welcome"
    watching.cancel()
    await stranger.join(table, seat=3)
    assert [await first_line(stranger, replica) for replica in (0, 1)] == ["welcome"] * 2
    assert await first_line(host, 0) == "my phone number is 555"

    await stranger.LeaveTable(table_id=table.id)
    await say("good, he has gone")
    await stranger.join(table)
    await say("welcome back")
    assert await first_line(stranger, 0) == "welcome back"


async def test_a_substitute_is_not_sent_the_earlier_chat(api):
    table, [host] = await api.game(bots=3)
    await host.SendChat(table_id=table.id, text="talking to myself")
    substitute = await api.guest()
    await substitute.TakeOverSeat(table_id=table.id)
    await host.SendChat(table_id=table.id, text="hello")
    stream = substitute.WatchTable(table_id=table.id)
    assert (await next_of(stream, "chat_line")).text == "hello"
    stream.cancel()


@pytest.mark.parametrize("how", ["invited", "any seat"])
async def test_a_blocked_player_cannot_become_the_partner_by_sitting_down_first(lobby, how):
    host, blocker, pest = await lobby.guests(3)
    await blocker.BlockPlayer(player_id=pest.id)
    table = await host.create(rules=TableRules(partners=True))
    if how == "invited":
        await host.befriend(blocker)
        await host.InviteFriend(table_id=table.id, player_id=blocker.id)  # This holds seat 1.
    await outcomes(pest.JoinTable(table_id=table.id, seat=3))
    seats = seated(await blocker.join(table))
    assert seats[(seats.index(blocker.id) + 2) % 4] != pest.id
