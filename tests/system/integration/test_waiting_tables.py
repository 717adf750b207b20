"""Nobody is left waiting for a seat that could be filled."""

import pytest

from tests.support.raw_api import seated


@pytest.mark.parametrize("seat", [None, 2])
async def test_a_friend_who_already_sits_at_the_table_moves_to_the_held_seat_with_its_code(api, seat):
    host, friend = await api.guests(2)
    table = await host.create(hold_opposite_seat=True)
    code = table.seats[2].invitation_code
    await friend.join(table)
    assert seated(await host.join(table, invitation_code=code)) == [host.id, friend.id, "", ""]
    assert seated(await friend.join(table, invitation_code=code, seat=seat)) == [host.id, "", friend.id, ""]
