import asyncio
import contextlib
from datetime import UTC, datetime

import pytest

from okey101.client import AuthenticationError, ConflictError, ForbiddenError, NotFoundError
from okey101.v1 import lobby_pb2
from tests.support.proxies import Proxy
from tests.support.sdk_games import play_out, seat_together, start_all
from tests.support.stacks import eventually

PASSWORD = "correct horse"


async def test_an_account_from_guest_to_erasure(stack, guest, connect):
    client = await guest(stack)
    upgraded = await client.upgrade_guest(PASSWORD, name="Işıl")
    assert (client.player.name, client.player.guest) == ("Işıl", False)

    token = client.refresh_token
    await client.sign_out()
    for call in (client.salons(), client.restore(token), client.sign_in("Işıl", "wrong horse")):
        with pytest.raises(AuthenticationError):
            await call
    with pytest.raises(ConflictError):  # Although the password is right.
        await connect(stack).register("Işıl", PASSWORD)

    assert await client.sign_in("Işıl", PASSWORD) == upgraded
    await client.delete_account(PASSWORD)
    assert (await client.register("Işıl", PASSWORD)).id != upgraded.id


async def test_a_registration_whose_answer_was_lost_succeeds(stack, guest, connect):
    async with Proxy(stack.address("lobby")) as proxy:
        client = await guest(stack, lobby=proxy.address)
        proxy.deaf = True
        registering = asyncio.create_task(client.register("Deniz", PASSWORD))

        async def registered():
            with contextlib.suppress(AuthenticationError):
                return await connect(stack).sign_in("Deniz", PASSWORD)

        player = await eventually(registered)
        proxy.cut()
        assert await registering == player


async def test_quick_play_begins_a_game_even_after_a_double_tap(stack, guest):
    clients = [await guest(stack) for _ in range(4)]
    games = await asyncio.gather(*(client.quick_play(rounds=1) for client in [*clients, clients[0]]))
    assert len({game.id for game in games}) == 1
    assert games[4] is games[0]
    await asyncio.gather(*map(play_out, games[:4]))

    change = await clients[0].ratings.wait_for_change(games[0].id)
    board = await clients[0].ratings.leaderboard(around_me=True)
    assert {it.player_id: it.rating for it in board.profiles}[clients[0].player.id] == change.rating_after


async def test_quick_play_fills_with_bots_if_asked(stack, guest):
    game = await (await guest(stack)).quick_play(bots_after=0)
    assert sum(bool(seat.bot_level) for seat in game.table.state.seats) == 3


async def test_cancelling_quick_play_gives_the_seat_up(stack, guest):
    client = await guest(stack)
    waiting = asyncio.create_task(client.quick_play())
    await eventually(client.my_table)
    waiting.cancel()
    with pytest.raises(asyncio.CancelledError):
        await waiting
    assert await client.my_table() is None


async def test_friends_meet_by_code_and_the_host_decides_who_stays(stack, guest):
    host, friend, other = [await guest(stack) for _ in range(3)]
    table = await host.create_table(private=True, seat=1)
    with pytest.raises(NotFoundError):
        await other.table(table.id)
    seen = await other.table(table.id, invitation_code=table.state.invitation_code)
    assert (await seen.fetch()).id == (await anext(seen.updates())).id == table.id

    await table.hold_opposite_seat()
    await table.release_opposite_seat()
    assert not table.state.seats[3].held
    assert (await friend.join_table(invitation_code=await table.hold_opposite_seat())).seat == 3
    await table.add_bot(seat=0)
    await table.remove_bot(0)
    await table.remove_player(friend.player.id)
    assert [bool(seat.player.id or seat.bot_level) for seat in table.state.seats] == [False, True, False, False]
    assert await friend.my_table() is None


async def test_lists_are_filtered_and_watched(stack, guest):
    client = await guest(stack)
    (salon,) = await client.salons()
    watched = client.watch_tables(salon=salon.id, partners=True, status="waiting", free_seat=True)
    assert await anext(watched) == []
    await (await guest(stack)).create_table(partners=False)
    table = await client.create_table(partners=True)
    stack.clock.advance(5)
    assert [it.id for it in await anext(watched)] == [table.id]
    assert [it.id async for it in client.tables(partners=True)] == [table.id]
    assert [it async for it in client.tables(bot_seat=True)] == []


async def test_chat_comes_once_and_in_order_across_a_cut(stack, guest):
    async with Proxy(stack.address("lobby")) as proxy:
        speaker, listener = await seat_together([await guest(stack), await guest(stack, lobby=proxy.address)])
        await speaker.say("merhaba <b>%s</b>")
        chat = listener.chat()
        assert (await anext(chat)).text == "merhaba <b>%s</b>"
        proxy.cut()
        await speaker.say_phrase("good_luck")
        assert (await anext(chat)).phrase == lobby_pb2.PHRASE_GOOD_LUCK
    with pytest.raises(ForbiddenError):
        await (await (await guest(stack)).create_table(chat="off")).say("hello")


async def test_a_leaver_is_banned_and_a_substitute_plays_on(stack, guest):
    clients = [await guest(stack) for _ in range(4)]
    games = await start_all(await seat_together(clients))
    assert await clients[2].banned_until() is None
    await games[2].fetch()
    await games[2].table.leave()
    assert await clients[2].banned_until() == datetime.fromtimestamp(stack.clock.now() + 900, UTC)

    substitute = await guest(stack)
    (listed,) = [table async for table in substitute.tables(bot_seat=True)]
    games[2] = await substitute.take_over_seat(listed.id)
    updates = (await asyncio.gather(*map(play_out, games)))[2]
    assert (updates[-1].state.seat, updates[-1].game_over, games[2].verified_rounds) == (2, True, [1])
