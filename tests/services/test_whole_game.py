"""One game through the lobby, the engine and the rating service, and one with the bot service too."""

import asyncio

from okey101.v1 import game_pb2
from tests.support.sdk_games import assert_whole, play_out, seat_together, start_all


async def test_four_clients_play_a_rated_game_and_a_rematch(stack, guest):
    clients = [await guest(stack) for _ in range(4)]
    tables = await seat_together(clients, rounds=2)
    games = await start_all(tables)
    for updates, game in zip(await asyncio.gather(*map(play_out, games)), games, strict=True):
        assert_whole(updates)
        assert game.verified_rounds == [1, 2]
        assert [result for update in updates for result in update.results] == await game.results()

    rematch = await start_all(tables)
    assert len({game.id for game in rematch} - {games[0].id}) == 1

    changes = [await client.ratings.wait_for_change(games[0].id) for client in clients]
    profiles = await clients[0].ratings.profiles(client.player.id for client in clients)
    assert [profile.rating for profile in profiles.values()] == [1400 + change.points for change in changes]
    assert (await clients[0].ratings.profile()).games == 1


async def test_a_game_that_a_bot_finishes_for_a_leaver_passes_through_all_four_services(stack, guest):
    leaver, *stayers = clients = [await guest(stack) for _ in range(4)]
    tables = await seat_together(clients)
    games = await start_all(tables)
    await games[0].fetch()
    await tables[0].leave()
    updates, *_ = await asyncio.gather(*map(play_out, games[1:]))

    moves = [event.move_played for update in updates for event in update.events if event.HasField("move_played")]
    assert {move.actor for move in moves if move.seat == 0} == {game_pb2.ACTOR_BOT}
    assert (await leaver.ratings.wait_for_change(games[0].id)).points == -1
    assert all(seat.place == 0 for update in updates[:-1] for seat in update.state.seats)
    seats = updates[-1].state.seats
    assert [seat.place for seat in seats] == [1 + sum(it.penalty < seat.penalty for it in seats) for seat in seats]
    for client in stayers:
        assert (await client.ratings.wait_for_change(games[0].id)).game_id == games[0].id
