import asyncio

from okey101.v1 import lobby_pb2 as pb
from tests.lobby.people import seated


async def test_a_game_starts_once_all_four_seats_are_filled_and_every_player_has_pressed_start(town):
    players = await town.guests(4)
    table = await players[0].create()
    for player in players[:3]:
        await player.join(table)
        assert (await player.start(table)).status == pb.TABLE_STATUS_WAITING
    assert (await players[3].join(table)).status == pb.TABLE_STATUS_WAITING
    assert (await players[3].start(table)).status == pb.TABLE_STATUS_PLAYING
    view = (await players[2].GetGame(game_id=table.game_id)).view
    assert (view.rated, view.seat, view.commitment) == (True, 2, table.commitment)
    assert list(view.entropy) == [player.id.encode() for player in players]


async def test_four_starts_at_once_begin_exactly_one_game(town):
    table, players = await town.full_table()
    answers = await asyncio.gather(*(player.start(table) for player in players * 2))
    assert {answer.game_id for answer in answers} == {table.game_id}
    assert (await players[0].look(table)).status == pb.TABLE_STATUS_PLAYING
    view = (await players[0].GetGame(game_id=table.game_id)).view
    assert [seat.player_id for seat in view.seats] == seated(table)
