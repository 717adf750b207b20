"""Nobody is left waiting for a seat that could be filled."""

import pytest

from okey101.v1 import lobby_pb2
from tests.support.raw_api import seated


@pytest.mark.parametrize("seat", [None, 2])
async def test_a_friend_who_already_sits_at_the_table_moves_to_the_held_seat_with_its_code(api, seat):
    host, friend = await api.guests(2)
    table = await host.create(hold_opposite_seat=True)
    code = table.seats[2].invitation_code
    await friend.join(table)
    assert seated(await host.join(table, invitation_code=code)) == [host.id, friend.id, "", ""]
    assert seated(await friend.join(table, invitation_code=code, seat=seat)) == [host.id, "", friend.id, ""]


@pytest.mark.parametrize("others", [1, 2])
@pytest.mark.parametrize("how", ["leaves", "is cleared away"])
async def test_a_bot_fills_a_quick_seat_that_is_freed_after_the_wait(api, others, how):
    idle, *keen = await api.guests(1 + others)
    await idle.QuickPlay(bot_fill_seconds=20)
    for player in keen:
        table = await player.start((await player.QuickPlay(bot_fill_seconds=20)).table)
    api.clock.advance(20)
    await idle.until(table, lambda it: all(seat.player.id or seat.bot_level for seat in it.seats))
    own = seated(table).index(idle.id)
    if how == "leaves":
        await idle.LeaveTable(table_id=table.id)
    else:
        cleared_at = (await idle.look(table)).seats[own].start_deadline.ToSeconds()
        while api.clock.now() < cleared_at:
            for player in keen:
                await player.look(table)
                await api.has_heard_from(player)
            api.clock.advance(20)
    table = await keen[0].until(table, lambda it: it.status == lobby_pb2.TABLE_STATUS_PLAYING)
    assert table.seats[own].bot_level
    assert not table.HasField("bot_fill_time")
