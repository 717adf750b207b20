"""Friends, quick play and one's own account, through the SDK."""

import asyncio
import contextlib

import pytest

from okey101.client import StartUndoneError, TransportError
from okey101.v1 import friends_pb2
from tests.support.proxies import Proxy
from tests.support.raw_api import RawApi
from tests.support.sdk_games import play_out
from tests.support.stacks import eventually


async def until(updates, check):
    async with asyncio.timeout(15):
        while not check(update := await anext(updates)):
            pass
    return update


async def test_two_become_friends_queue_as_partners_and_find_the_game_in_their_list_and_the_season(new_stack, guest):
    stack = await new_stack(salons=[{"id": "main", "rules": {"partners": True, "rounds": 1}}]).start()
    ayse, can, *strangers = [await guest(stack, name) for name in ("Ayşe", "Can", "", "")]
    async with contextlib.aclosing(can.watch_me()) as updates:
        [found] = await ayse.find_players("CAN")
        await ayse.friends.request(found.id)
        await until(updates, lambda it: ayse.player.id in it.friends)
        await can.friends.accept(ayse.player.id)
        waits = [
            asyncio.create_task(it)
            for it in (ayse.quick_play(partner=found.id), *(it.quick_play() for it in strangers))
        ]
        [invitation] = (await until(updates, lambda it: it.state.invitations)).state.invitations
        game = await (await can.join_table(invitation.table.id)).start()
        games = [game, *await asyncio.gather(*waits)]
        assert abs(games[0].table.seat - games[1].table.seat) == 2
        await asyncio.gather(*map(play_out, games))
        assert all(it.verified_rounds == [1] and it.own_entropy_counts for it in games)
        await until(updates, lambda it: any(event.HasField("rating_changed") for event in it.events))
    assert [(it.game_id, it.counts_for_season) async for it in can.my_games()] == [(game.id, True)]
    assert len((await can.ratings.season_leaderboard(around_me=True)).standings) == 4


async def test_a_ticket_becomes_its_table_after_a_wait_and_the_deal_is_verified(stack, guest):
    *low, high = [await guest(stack) for _ in range(4)]
    await RawApi(stack).rate(high.player, 1800)
    table = await high.quick_seat(rounds=1)
    first_id = table.id
    waits = [asyncio.create_task(it) for it in (table.start(), *(it.quick_play(rounds=1) for it in low))]

    async def all_are_watching():
        return len(stack.hosts["lobby", 0].guard.streams.player_ids()) == 4

    await eventually(all_are_watching)
    stack.clock.advance(15)
    games = await asyncio.gather(*waits)
    assert table.id == games[1].table.id != first_id and await high.my_table() is table
    await asyncio.gather(*map(play_out, games))
    assert games[0].verified_rounds == [1] and games[0].own_entropy_counts


async def test_taking_start_back_ends_the_wait_and_start_can_be_pressed_again(stack, guest):
    table = await (await guest(stack)).create_table()
    waiting = asyncio.create_task(table.start())
    await eventually(lambda: RawApi(stack).sql("SELECT count(entropy) FROM lobby.seats"))
    await table.cancel_start()
    with pytest.raises(StartUndoneError):
        await waiting
    for _ in range(3):
        await table.add_bot()
    assert (await table.start()).id


async def test_the_own_stream_goes_on_through_a_restart_and_forgets_a_friend_who_went_meanwhile(stack, guest):
    player, friend = await guest(stack), await guest(stack)
    await friend.friends.request(player.player.id)
    async with contextlib.aclosing(player.watch_me()) as updates:
        [entry] = (await anext(updates)).friends.values()
        assert entry.friendship == friends_pb2.FRIENDSHIP_REQUEST_RECEIVED
        await stack.stop("lobby")
        await stack.start("lobby")
        await friend.friends.remove(player.player.id)
        await player.create_table()
        update = await anext(updates)
    assert (update.friends, [event.WhichOneof("kind") for event in update.events]) == ({}, ["seated"])


async def test_a_guest_whose_answer_was_lost_gets_the_name_by_asking_again(stack, connect):
    async with Proxy(stack.address("lobby")) as proxy:
        client = connect(stack, lobby=proxy.address, retry_for=0, device_name="Phone")
        await client.sign_in_as_guest()
        proxy.deaf = True
        signing_in = asyncio.create_task(client.sign_in_as_guest("Deniz"))
        made = await eventually(lambda: RawApi(stack).sql("SELECT id FROM lobby.players WHERE name = 'Deniz'"))
        proxy.cut()
        with pytest.raises(TransportError):
            await signing_in

        async def again():
            with contextlib.suppress(TransportError):
                return await client.sign_in_as_guest("Deniz")

        assert (await eventually(again)).id == made
        assert {it.device_name for it in await client.sign_ins()} == {"Phone"}
