"""The events for push and missions, and reading only some kinds."""

import asyncio

import pytest

from okey101.v1 import lobby_pb2
from tests.support.stacks import eventually
from tests.support.studio_api import USERS, kinds


async def settled(api):
    """Waits until the lobby has all that the engine has to tell."""
    await asyncio.gather(*api.stack.hosts["engine", 0].jobs.unfinished())
    await eventually(lambda: api.sql("SELECT count(*) = 0 FROM engine.outbox"))


async def test_only_the_turn_of_a_player_with_no_stream_is_told_and_once(studio_api):
    table, players = await studio_api.reserved_game()
    game = studio_api.engine(table)
    first = (await game.view(players[0].id)).round.turn.seat
    absent = (first + 2) % 4
    streams = [game.watch(player.id) for index, player in enumerate(players) if index != absent]
    await game.until(lambda view: sum(seat.connected for seat in view.seats) == 3)
    studio_api.clock.advance(5)
    await game.play_turn()
    await settled(studio_api)
    assert not await studio_api.sql("SELECT count(*) FROM lobby.events WHERE once_key IS NOT NULL")

    await game.play_turn()
    [event] = await studio_api.events("turn_waiting", 1)
    turn = event.turn_waiting
    assert (turn.seat, turn.player.external_id, event.reference) == (absent, USERS[absent], "match-7")
    assert turn.deadline == (await game.view()).deadline
    for stream in streams:
        stream.call.cancel()
    await studio_api.stack.stop("engine")
    await studio_api.stack.start("engine")
    await game.until(lambda view: True)
    await game.play(*await game.next_move())
    await settled(studio_api)
    assert len(await studio_api.events("turn_waiting")) == 1


async def test_a_connection_that_is_lost_for_more_than_the_grace_is_told_and_so_is_its_return(studio_api):
    table, players = await studio_api.reserved_game()
    game = studio_api.engine(table)
    seat = (await game.view()).round.turn.seat
    host = studio_api.stack.hosts["engine", 0]

    async def connect_and_hang_up(seconds_away):
        stream = game.watch(players[seat].id)
        await stream.until(lambda update: update.view.seats[seat].connected)
        stream.call.cancel()

        async def has_hung_up():
            return not len(host.guard.streams)

        await eventually(has_hung_up)
        studio_api.clock.advance(seconds_away)

    await connect_and_hang_up(1)
    await connect_and_hang_up(2)
    await studio_api.events("turn_waiting", 1)
    await connect_and_hang_up(0)
    await studio_api.events("player_reconnected", 1)
    wanted = ["player_disconnected", "turn_waiting", "player_reconnected"]
    events = [it async for it in studio_api.studio.events(kinds=wanted)]
    assert kinds(events) == wanted and events[0].player_disconnected.player.external_id == USERS[seat]


@pytest.mark.parametrize("is_late", [False, True])
async def test_each_round_is_told_once_without_tiles_and_before_the_end_even_if_its_fact_is_late(
    new_studio_api, is_late
):
    api = await new_studio_api("engine", "rating")
    if is_late:
        await api.stack.stop("engine")
        await api.stack.start("engine", lobby_address=api.stack.address("bot", internal=True))
    table, players = await api.reserved_game(rounds=2)
    await api.engine(table).throw_to(players[0].id)
    await players[0].create()
    await api.stack.stop("engine")
    await api.stack.start("engine")
    await settled(api)
    results = (await players[0].ListRoundResults(game_id=table.game_id)).results
    *rounds, ended = [it async for it in api.studio.events(kinds=["round_ended", "game_ended"])]
    assert ended.HasField("game_ended") and len(rounds) == 2
    for event, result in zip(rounds, results, strict=True):
        for hidden in ("deal", "final_hands", "secret"):
            result.ClearField(hidden)
        assert event.round_ended.result == result
        assert [it.external_id for it in event.round_ended.players] == list(USERS)


async def test_seats_and_invitations_are_told_with_their_causes(studio_api):
    host, friend = [await studio_api.user(it) for it in USERS[:2]]
    await host.befriend(friend)
    table = await host.create()
    await host.InviteFriend(table_id=table.id, player_id=friend.id, as_partner=True)
    await friend.join(table)
    await host.RemovePlayer(table_id=table.id, player_id=friend.id)
    events = [it async for it in studio_api.studio.events()]
    assert kinds(events) == ["seat_taken", "player_invited", "seat_taken", "seat_freed"]
    invited, freed = events[1].player_invited, events[3].seat_freed
    assert (invited.inviter.external_id, invited.player.external_id, invited.seat) == (*USERS[:2], 2)
    assert (freed.seat, freed.cause, events[3].table_id) == (2, lobby_pb2.SEAT_LOSS_CAUSE_REMOVED, table.id)


async def test_a_change_of_seats_frees_one_and_takes_another(lobby):
    player = await lobby.guest()
    await player.join(await player.create(seat=0), seat=2)
    [freed] = [it.seat_freed for it in await lobby.events("seat_freed", 1)]
    assert (freed.seat, freed.cause) == (0, lobby_pb2.SEAT_LOSS_CAUSE_MOVED)
    assert [it.seat_taken.seat for it in await lobby.events("seat_taken")] == [0, 2]


async def test_a_repeated_line_up_is_told_and_its_unrated_game_can_be_voided(new_studio_api):
    api = await new_studio_api("engine", "rating", line_up_games=1, salons=[{"id": "main", "rules": {"rounds": 1}}])
    players = [await api.user(it) for it in USERS]
    for player in players:
        await player.quick()
    await api.engine(await api.start_all(players)).throw_to(players[0].id)
    await api.events("rating_changed", 4)
    await api.events("game_ended", 1)
    table = await api.start_all(players)
    [event] = await api.events("line_up_repeated")
    assert (event.game_id, {it.external_id for it in event.line_up_repeated.players}) == (table.game_id, set(USERS))

    await api.end_game(table)
    voids = [
        api.raw("VoidGame", replica=it, game_id=table.game_id, reason="arranged", request_id=str(it)) for it in (0, 1)
    ]
    assert [answer.game.voided for answer in await asyncio.gather(*voids)] == [True, True]
    [event] = await api.events("game_voided")
    assert (event.game_id, event.game_voided.voided, event.game_voided.rated) == (table.game_id, True, False)
    assert len((await players[0].ListHistory()).changes) == 1
