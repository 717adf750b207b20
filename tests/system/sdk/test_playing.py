import asyncio

import pytest

from okey101.client import (
    AuthenticationError,
    ClosedError,
    ConflictError,
    IllegalMoveError,
    InvalidRequestError,
    NotFoundError,
    ServerError,
    TableClosedError,
)
from okey101.rules import Discard, NotationError
from okey101.v1 import rules_pb2
from tests.support.sdk_games import against_bots, play_out, seat_together, start_all, until_my_turn
from tests.support.stacks import eventually


async def test_moves_are_text_or_the_rules_own(okey):
    [game] = (
        await okey.start_game(bots=3, hands=["", "R7 R7", "", "B1"], first_seat=3, setup_moves=["discard B1"])
    ).games
    assert 0 < (await until_my_turn(game)).seconds_left <= 60
    await game.play(" DRAW ")
    hand = (await game.fetch()).view.hand

    with pytest.raises(NotationError):
        await game.play("discard Z9")
    with pytest.raises(IllegalMoveError, match="R7 is not in your hand") as refused:
        await game.play("discard R7")
    assert (refused.value.reason, refused.value.figures) == ("TILE_NOT_IN_HAND", {"tile": "R7", "move": "0"})

    await game.play([Discard(hand[0])])
    assert (await until_my_turn(game)).view.hand == hand[1:]


async def test_an_update_that_the_players_own_move_overtook_is_not_their_turn(stack, guest):
    games = await start_all(await seat_together([await guest(stack) for _ in range(4)]))
    game = games[(await games[0].fetch()).view.public.turn.seat]
    played = await game.play(Discard((await game.fetch()).view.hand[0]))
    first = await anext(game.updates())
    assert (first.sequence < played, first.view.in_turn, first.my_turn) == (True, True, False)


async def test_a_move_meant_for_a_turn_that_timed_out_is_not_played_in_the_next(okey):
    started = await okey.start_game(bots=3)
    [client], [game] = started.clients, started.games
    await okey.advance_clock((await until_my_turn(game)).seconds_left)
    assert (await client.game(game.id).fetch()).my_turn
    with pytest.raises(ConflictError) as refused:
        await game.play("draw")
    assert refused.value.reason == "STALE_SEQUENCE"


async def test_a_player_who_is_away_comes_back(okey):
    game = (await okey.start_game()).games[0]
    await okey.advance_clock(60 + 8 * 30)
    assert (await game.fetch()).away
    await game.come_back()
    assert not (await game.fetch()).away


async def test_a_reopened_app_carries_on_with_its_game(stack, guest, connect):
    client = await guest(stack, "Ayşe")
    _, game = await against_bots(client)
    hand = (await until_my_turn(game)).view.hand
    await client.close()

    reopened = connect(stack)
    assert (await reopened.restore(client.refresh_token)).name == "Ayşe"
    game = await (await reopened.my_table()).start()
    updates = await play_out(game)
    assert (updates[0].reset, updates[0].view.hand, game.verified_rounds) == (True, hand, [1])


async def test_rules_are_plain_words_and_tables_are_listed_past_a_page(new_stack, guest):
    stack = await new_stack(max_page_size=2).start()
    hosts = [await guest(stack) for _ in range(5)]
    tables = [await host.create_table(escalation="every", chat="off", partners=True) for host in hosts]
    listed = [table async for table in hosts[0].tables()]
    assert sorted(table.id for table in listed) == sorted(table.id for table in tables)
    rules = listed[0].rules
    assert (rules.escalation, rules.chat, rules.partners) == (rules_pb2.ESCALATION_EVERY, rules_pb2.CHAT_MODE_OFF, True)
    with pytest.raises(ValueError, match="escalation must be one of none, first, every"):
        await hosts[0].create_table(escalation="all")
    with pytest.raises(TypeError, match="no such rule: round"):
        await hosts[0].create_table(round=3)


async def test_refusals_are_typed(stack, guest, connect):
    with pytest.raises(AuthenticationError, match="sign in first"):
        await connect(stack).create_table()
    with pytest.raises(AuthenticationError):
        await connect(stack).restore("no such token")
    client = await guest(stack, "Taken")
    with pytest.raises(ConflictError) as taken:
        await guest(stack, "TAKEN")
    assert taken.value.reason == "NAME_TAKEN"
    with pytest.raises(InvalidRequestError) as invalid:
        await client.create_table(rounds=22)
    assert invalid.value.figures["field"] == "rules.rounds"
    with pytest.raises(NotFoundError):
        await anext(client.game("unknown").updates())
    with pytest.raises(ServerError, match="does not offer"):
        await guest(stack, lobby=stack.address("rating"))


async def test_waiting_for_a_game_ends_with_the_seat(stack, guest):
    table = await (await guest(stack)).create_table()
    waiting = asyncio.create_task(table.start())

    async def ready():
        return table.state.seats[table.seat].ready

    await eventually(ready)
    await table.leave()
    with pytest.raises(TableClosedError):
        await waiting


async def test_leaving_the_loop_or_closing_the_client_ends_a_stream(stack, guest):
    client = await guest(stack)
    _, game = await against_bots(client)
    streams = stack.hosts["engine", 0].guard.streams

    async def none_open():
        return len(streams) == 0

    async def watch():
        async for _ in game.updates():
            watching.set()

    async for _ in game.updates():
        assert len(streams) == 1
        break
    await eventually(none_open)

    watching = asyncio.Event()
    watcher = asyncio.create_task(watch())
    await watching.wait()
    await client.close()
    with pytest.raises(ClosedError):
        await watcher
    await eventually(none_open)
    with pytest.raises(ClosedError):
        await game.fetch()
