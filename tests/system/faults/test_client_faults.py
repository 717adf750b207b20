"""The real services, behind a bad network and on their way down."""

import asyncio

import pytest

from okey101.bots import choose_moves
from okey101.client import Client, TransportError
from okey101.solver import timeout_move
from tests.support.proxies import Proxy
from tests.support.sdk_games import against_bots, assert_whole, play_out, seat_together, start_all
from tests.support.stacks import eventually


async def test_cut_connections_lose_and_repeat_nothing(stack, guest):
    async with Proxy(stack.address("engine")) as proxy:
        _, game = await against_bots(await guest(stack, engine=proxy.address))

        async def cut():
            proxy.cut()

        assert_whole(await play_out(game, before_move=cut))
    assert game.verified_rounds == [1]


async def test_a_move_whose_answer_was_lost_is_played_once(stack, guest):
    async with Proxy(stack.address("engine")) as proxy:
        games = await start_all(await seat_together([await guest(stack, engine=proxy.address) for _ in range(4)]))
        game = games[(await games[0].fetch()).view.public.turn.seat]
        before = await game.fetch()
        spectator = (await guest(stack)).game(game.id)

        async def committed():
            return (await spectator.fetch()).view.public.discards

        proxy.deaf = True
        move = asyncio.create_task(game.play(choose_moves(before.view)))
        await eventually(committed)
        assert not move.done()
        proxy.cut()
        assert await move == before.sequence + 1
        assert len(await committed()) == 1


async def test_a_game_rides_through_restarts(stack, guest):
    _, game = await against_bots(await guest(stack))
    restarts = []

    async def restart_once():
        if not restarts:
            await stack.stop("engine")
            restarts.append(asyncio.create_task(stack.start("engine")))

    assert_whole(await play_out(game, before_move=restart_once))
    await restarts[0]


async def test_a_second_address_takes_over(new_stack, guest):
    stack = await new_stack(replicas={"lobby": 2}).start()
    client = await guest(stack)
    await stack.stop("lobby", replica=0)
    for _ in range(3):
        assert await client.players([client.player.id]) == {client.player.id: client.player}


def test_a_list_of_names_is_refused_at_once():
    with pytest.raises(ValueError, match="IPv4:PORT with commas"):
        Client("localhost:1,localhost:2")


async def test_expired_tokens_are_replaced_for_calls_and_streams(new_stack, guest):
    stack = await new_stack(access_token_seconds=60).start()
    table = await (await guest(stack)).create_table()
    updates = table.updates()
    await anext(updates)
    stack.clock.advance(61)
    await table.add_bot("hard", seat=3)
    assert (await anext(updates)).seats[3].bot_level


async def test_a_token_whose_key_was_retired_is_replaced(stack, guest):
    client = await guest(stack)
    await stack.stop("lobby")
    await stack.start("lobby", token_keys="next:" + "k" * 32)
    assert await client.players([client.player.id])


async def test_patience_runs_out(new_stack, guest):
    stack = new_stack()
    with pytest.raises(TransportError, match=f"no answer from {stack.address('lobby')}"):
        await guest(stack, connect_for=0.2)
    await stack.start()
    client = await guest(stack, retry_for=0.2)
    await stack.stop("rating")
    with pytest.raises(TransportError):
        await client.ratings.profile()


async def test_hints_give_up_soon_without_the_bot_service_and_the_player_can_still_move(new_stack, long_searches):
    stack = await new_stack().start("lobby", "engine")
    async with Client(stack.address("lobby"), engine=stack.address("engine"), retry_for=3600) as client:
        await client.sign_in_as_guest()
        table = await client.create_table(rounds=1)
        for _ in range(3):
            await table.add_bot()
        game = await table.start()
        async for update in game.updates():
            if update.my_turn:
                break
        with pytest.raises(TransportError):
            await game.hints()
        assert await game.play(timeout_move(update.view)) > update.sequence
