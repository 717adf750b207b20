"""Seats that are held for friends."""

import pytest

from okey101.v1 import lobby_pb2 as pb
from tests.support.raw_api import next_of, outcomes, reason, seated


def held(table):
    return [index for index, seat in enumerate(table.seats) if seat.held]


@pytest.fixture
async def circle(lobby):
    """A private table, its host, two friends of the host, and a stranger."""
    host, *friends, stranger = await lobby.guests(4)
    await host.befriend(*friends)
    return await host.create(private=True), host, *friends, stranger


async def test_invited_friends_find_their_seats_held_and_only_they_can_take_them(circle):
    table, host, partner, friend, stranger = circle
    stream, code = partner.WatchMe(), table.invitation_code
    await next_of(stream, "update")
    assert await reason(host.InviteFriend(table_id=table.id, player_id=stranger.id)) == "NOT_FRIENDS"
    for _ in range(2):
        await host.InviteFriend(table_id=table.id, player_id=friend.id)
        await host.InviteFriend(table_id=table.id, player_id=partner.id, as_partner=True)
    update = await next_of(stream, "update", lambda it: it.events)
    [invitation], [event] = update.state.invitations, update.events
    assert event.invited == pb.MyEvent.Invited(table_id=table.id, player_id=host.id)
    assert (invitation.inviter.id, invitation.seat, invitation.as_partner) == (host.id, 2, True)
    assert code not in str(invitation) and friend.id not in str(invitation)

    assert await reason(stranger.join(table, invitation_code=code, seat=2)) == "SEAT_TAKEN"
    assert partner.id not in str(await stranger.join(table, invitation_code=code))
    await partner.join(table)
    assert seated(await friend.join(table)) == [host.id, friend.id, partner.id, stranger.id]
    await next_of(stream, "update", lambda it: it.state.table.id == table.id and not it.state.invitations)
    stream.cancel()


@pytest.mark.parametrize("how", ["declined", "taken back", "lapsed", "unfriended", "blocked", "the inviter leaves"])
async def test_an_invitation_ends_and_with_it_the_sight_of_a_private_table(lobby, circle, how):
    table, host, friend, other, _ = circle
    await other.join(table, invitation_code=table.invitation_code)
    here, stream = {"table_id": table.id}, friend.WatchMe()
    await host.InviteFriend(**here, player_id=friend.id)
    await next_of(stream, "update", lambda it: it.state.invitations)
    await other.CancelInvitation(**here, player_id=friend.id)
    assert held(await friend.look(table)) == [3]
    if how == "lapsed":
        lobby.clock.advance(300)
    else:
        await {
            "declined": lambda: friend.CancelInvitation(**here),
            "taken back": lambda: host.CancelInvitation(**here, player_id=friend.id),
            "unfriended": lambda: host.RemoveFriend(player_id=friend.id),
            "blocked": lambda: friend.BlockPlayer(player_id=host.id),
            "the inviter leaves": lambda: host.LeaveTable(**here),
        }[how]()
    await next_of(stream, "update", lambda it: not it.state.invitations)
    assert (held(await other.look(table)), await reason(friend.join(table))) == ([], "TABLE_NOT_FOUND")
    stream.cancel()


async def test_a_seat_that_is_held_for_a_code_is_freed_after_five_minutes(api):
    host, friend = await api.guests(2)
    table = await host.create(hold_opposite_seat=True)
    assert table.seats[2].hold_end_time.ToSeconds() == api.clock.now() + 300
    api.clock.advance(299)
    await api.run_jobs()
    assert held(await host.look(table)) == [2]
    api.clock.advance(1)
    assert seated(await host.until(table, lambda it: not held(it)))[0] == host.id
    assert await reason(friend.JoinTable(invitation_code=table.seats[2].invitation_code)) == "TABLE_NOT_FOUND"


async def test_of_an_invitation_and_a_stranger_who_race_for_the_last_seat_one_gets_it(lobby):
    for _ in range(6):
        host, friend, stranger = await lobby.guests(3)
        await host.befriend(friend)
        table = await host.create()
        for _ in range(2):
            await host.AddBot(table_id=table.id)
        calls = host.InviteFriend(0, table_id=table.id, player_id=friend.id), stranger.join(table, replica=1)
        assert await outcomes(*calls) == ["OK", "TABLE_FULL"]


async def test_invitations_are_limited_in_rate(new_api):
    lobby = await new_api(invitations_per_hour=2)
    host, friend = await lobby.guests(2)
    await host.befriend(friend)
    table = await host.create()
    for _ in range(2):
        await host.InviteFriend(table_id=table.id, player_id=friend.id)
        await friend.CancelInvitation(table_id=table.id)
    assert await reason(host.InviteFriend(table_id=table.id, player_id=friend.id)) == "RATE_LIMITED"
    await host.LeaveTable(table_id=table.id)
    assert await reason(host.quick(partner_player_id=friend.id)) == "RATE_LIMITED"
