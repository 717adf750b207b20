import asyncio

import pytest

from okey101.client import StartUndoneError, Studio
from tests.support.sdk_games import play_out
from tests.support.stacks import eventually
from tests.support.studio_api import KEY


async def is_ready(table):
    return (await table.fetch()).seats[table.seat].ready


async def test_start_raises_when_a_bot_would_make_the_game_unrated_and_may_be_called_again(stack, guest):
    host, friend, easy_going = [await guest(stack) for _ in range(3)]
    hosted = await host.create_table()
    tables = [hosted, await friend.join_table(hosted.id), await easy_going.join_table(hosted.id)]
    waits = [asyncio.create_task(it.start(accept_bots=it is tables[2])) for it in tables]
    for table in tables:
        await eventually(lambda table=table: is_ready(table))
    await hosted.add_bot()

    with pytest.raises(StartUndoneError):
        await waits[1]
    game = await tables[1].start()
    assert {it.id for it in await asyncio.gather(waits[0], waits[2])} == {game.id}


async def test_a_device_whose_start_came_second_finds_no_mismatch_and_says_that_its_bytes_do_not_count(
    stack, guest, connect
):
    phone, friend, laptop = await guest(stack), await guest(stack), connect(stack)
    await laptop.restore(phone.refresh_token)
    table = await phone.create_table(rounds=1)
    friends = await friend.join_table(table.id)
    await table.add_bot()
    await table.add_bot()
    second = await laptop.my_table()
    first_wait = asyncio.create_task(table.start())
    await eventually(lambda: is_ready(table))
    await second._press_start(second.state, accept_bots=True)  # as when the two cross
    games = await asyncio.gather(first_wait, second.start(), friends.start())

    await asyncio.gather(play_out(games[1]), play_out(games[2]))
    assert [game.own_entropy_counts for game in games] == [True, False, True]
    assert games[1].verified_rounds == [1]


async def test_a_studio_that_only_streams_rides_through_an_outage_longer_than_connect_for(new_stack, guest):
    stack = await new_stack(studio_keys=KEY).start("lobby", "engine")
    client = await guest(stack)

    async def play_and_leave():
        table = await client.create_table()
        for _ in range(3):
            await table.add_bot()
        await table.start()
        await table.leave()

    async with Studio(stack.address("lobby"), key=KEY, connect_for=0.5) as studio:
        events = studio.watch_events(after=0, kinds=["game_started", "game_ended"])
        await play_and_leave()
        first, second = [await anext(events) for _ in range(2)]
        assert first.HasField("game_started") and second.HasField("game_ended")
        await stack.stop("lobby")
        third = asyncio.ensure_future(anext(events))
        assert not (await asyncio.wait([third], timeout=1.5))[0]
        await stack.start("lobby")
        await play_and_leave()
        assert (await third).HasField("game_started") and third.result().id > second.id
        await events.aclose()
