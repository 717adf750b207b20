"""Ways to get a game to where a test needs it."""

import asyncio
import contextlib

import pytest

from okey101.bots import choose_moves
from okey101.client import Client
from okey101.rules import games
from tests.support.stacks import eventually


async def against_bots(client, **rules):
    table = await client.create_table(**{"rounds": 1} | rules)
    for _ in range(3):
        await table.add_bot()
    return table, await table.start()


async def seat_together(clients, **rules):
    first = await clients[0].create_table(seat=0, **{"rounds": 1} | rules)
    return [first, *[await client.join_table(first.id, seat=seat) for seat, client in enumerate(clients[1:], 1)]]


async def start_all(tables):
    return await asyncio.gather(*(table.start() for table in tables))


async def until_my_turn(game):
    async for update in game.updates():
        if update.my_turn:
            return update
    raise AssertionError("the game ended first")


async def play_out(game, before_move=None):
    """Plays to the end, and returns every update."""
    seen = []
    async for update in game.updates():
        seen.append(update)
        if update.my_turn:
            if before_move:
                await before_move()
            await game.play(choose_moves(update.view))
        elif update.awaits_dismissal:
            await game.dismiss_score_sheet()
    return seen


async def cut_off(game, player_ids):
    """Has three players of a RawGame lose their streams together, and returns once the engine has cut them off."""
    streams = [game.watch(player_id) for player_id in player_ids]
    for stream in streams:
        await stream.next()
    for stream in streams:
        stream.call.cancel()

    async def are_cut_off():
        # In small steps, so that the engine sees all three streams close within the same 15 s of its clock.
        game.stack.clock.advance(0.05)
        return sum(seat.cut_off for seat in (await game.view("spectator")).seats) == len(player_ids)

    await eventually(are_cut_off)


def assert_whole(updates):
    assert [update.sequence for update in updates] == list(range(1, len(updates) + 1))
    assert updates[-1].game_over


def fix_deals(monkeypatch):
    """For services in the test's own process. A random round can end before a test has had the turns that it needs."""
    monkeypatch.setattr(games, "deal_key", lambda secret, game_id, number, entropy: bytes([number]))


@pytest.fixture
async def connect(monkeypatch):
    """`connect(stack)` makes a client that is closed after the test; `engine=` or `lobby=` sends it another way."""
    fix_deals(monkeypatch)
    async with contextlib.AsyncExitStack() as cleanup:

        def make(stack, lobby=None, **options):
            addresses = {"engine": stack.address("engine"), "rating": stack.address("rating")}
            client = Client(lobby or stack.address("lobby"), **addresses | options)
            cleanup.push_async_callback(client.close)
            return client

        yield make


@pytest.fixture
def guest(connect):
    """`await guest(stack)` is such a client, signed in."""

    async def make(stack, name="", **options):
        client = connect(stack, **options)
        await client.sign_in_as_guest(name)
        return client

    return make
