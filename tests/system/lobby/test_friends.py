"""Friends, what they see of each other, and blocking."""

import asyncio

from okey101.v1 import friends_pb2 as pb
from tests.support.raw_api import next_of, outcomes, reason
from tests.support.stacks import eventually, refusal

SENT, RECEIVED, FRIENDS = pb.FRIENDSHIP_REQUEST_SENT, pb.FRIENDSHIP_REQUEST_RECEIVED, pb.FRIENDSHIP_FRIENDS


async def friends_of(player):
    return {it.player.id: it.friendship for it in (await player.ListFriends()).friends}


async def test_a_player_is_found_by_their_whole_name_in_any_case(studio_api):
    isil, viewer = await studio_api.guest("Işıl Su"), await studio_api.guest()
    namesakes = [await studio_api.user(f"user-{it}", name=name) for it, name in enumerate(["Kemal", "kemal", "Kernal"])]

    async def found(name):
        return {it.id for it in (await viewer.FindPlayers(name=name)).players}

    assert await found(" IŞIL  SU") == await found("ışıl su") == {isil.id}
    assert await found("Işıl") == await found("%") == set()
    assert await found("KEMAL") == {it.id for it in namesakes[:2]}


async def test_a_request_is_accepted_declined_or_taken_back_and_a_friend_is_removed(lobby):
    ayse, can, ece, ali = await lobby.guests(4)
    for other in (can, ece, ali):
        asked = (await ayse.RequestFriend(player_id=other.id)).friend
        assert asked == pb.Friend(player=other.session.player, friendship=SENT)
    assert await friends_of(can) == {ayse.id: RECEIVED}
    assert await reason(ayse.AcceptFriend(player_id=can.id)) == "FRIEND_REQUEST_NOT_FOUND"
    assert (await can.AcceptFriend(player_id=ayse.id)).friend.friendship == FRIENDS
    first = await ayse.ListFriends(page_size=2)
    last = await ayse.ListFriends(page_size=2, page_token=first.next_page_token)
    assert [it.player.id for it in (*first.friends, *last.friends)] == [ali.id, ece.id, can.id]
    await ece.RemoveFriend(player_id=ayse.id)
    await ayse.RemoveFriend(player_id=ali.id)
    assert await reason(ali.AcceptFriend(player_id=ayse.id)) == "FRIEND_REQUEST_NOT_FOUND"
    assert await friends_of(ayse) == {can.id: FRIENDS}
    await can.RemoveFriend(player_id=ayse.id)
    assert await friends_of(ayse) == await friends_of(can) == {}


async def test_races_between_two_players_leave_both_sides_agreeing(lobby):
    for _ in range(8):
        one, two = await lobby.guests(2)
        await asyncio.gather(one.RequestFriend(0, player_id=two.id), two.RequestFriend(1, player_id=one.id))
        assert (await friends_of(one), await friends_of(two)) == ({two.id: FRIENDS}, {one.id: FRIENDS})
        await one.RemoveFriend(player_id=two.id)
        await one.RequestFriend(player_id=two.id)
        found = await outcomes(two.AcceptFriend(0, player_id=one.id), one.BlockPlayer(1, player_id=two.id))
        assert set(found) <= {"OK", "FRIEND_REQUEST_NOT_FOUND"}
        assert await friends_of(one) == await friends_of(two) == {}
        await one.UnblockPlayer(player_id=two.id)
        found = await outcomes(one.RequestFriend(0, player_id=two.id), two.DeleteAccount(1))
        assert set(found) <= {"OK", "PLAYER_NOT_FOUND"} and await friends_of(one) == {}


async def test_friends_who_delete_their_accounts_at_once_do_not_deadlock(lobby):
    players = await lobby.guests(12)
    for index, player in enumerate(players):
        await player.befriend(*players[:index])
    assert set(await outcomes(*(player.DeleteAccount() for player in players))) == {"OK"}


async def test_requests_are_limited_in_rate_and_friends_and_blocks_in_number(new_api):
    lobby = await new_api(friend_requests_per_hour=3, max_friends=4, max_blocks=1)
    eager, *others = await lobby.guests(7)
    found = await outcomes(*(eager.RequestFriend(player_id=it.id) for it in others[:5]))
    assert found == ["OK"] * 3 + ["RATE_LIMITED"] * 2
    lobby.clock.advance(3600)
    await eager.RequestFriend(player_id=others[5].id)
    await (late := await lobby.guest()).RequestFriend(player_id=eager.id)
    assert (await refusal(eager.AcceptFriend(player_id=late.id)))[1:] == ("TOO_MANY_FRIENDS", {"limit": "4"})
    assert await outcomes(*(late.BlockPlayer(player_id=it.id) for it in others[:2])) == ["OK", "TOO_MANY_BLOCKS"]


async def test_a_request_lapses_but_a_friendship_does_not(new_api):
    lobby = await new_api(access_token_seconds=10**7)
    ayse, friend, silent = await lobby.guests(3)
    await ayse.befriend(friend)
    await ayse.RequestFriend(player_id=silent.id)
    lobby.clock.advance(30 * 86_400 + 1)
    await lobby.run_jobs()
    assert (await friends_of(ayse), await friends_of(silent)) == ({friend.id: FRIENDS}, {})


async def test_a_friend_is_seen_online_waiting_playing_and_offline_unless_invisible(api):
    viewer, friend = await api.guests(2)
    await viewer.befriend(friend)
    stream = viewer.WatchMe()

    async def sees(activity):
        await next_of(stream, "update", lambda it: [each.activity for each in it.friends] == [activity])
        assert (await viewer.ListFriends()).friends[0].activity == activity

    await sees(pb.ACTIVITY_ONLINE)
    table = await friend.create()
    await sees(pb.ACTIVITY_WAITING)
    for _ in range(3):
        await friend.AddBot(table_id=table.id)
    await friend.start(table)
    await sees(pb.ACTIVITY_PLAYING)
    await friend.SetInvisible(invisible=True)
    await sees(pb.ACTIVITY_OFFLINE)
    await friend.SetInvisible(invisible=False)
    await sees(pb.ACTIVITY_PLAYING)
    await api.end_game(table)
    await sees(pb.ACTIVITY_ONLINE)
    await api.run_jobs()  # Both replicas report their callers, or a late report would show the friend again.
    api.clock.advance(30)
    await sees(pb.ACTIVITY_OFFLINE)
    await friend.GetProfile()
    await sees(pb.ACTIVITY_ONLINE)
    stream.cancel()


async def test_a_request_shows_nothing_of_what_either_is_doing(lobby):
    asker, asked = await lobby.guests(2)
    await asked.create()
    await asker.RequestFriend(player_id=asked.id)
    await eventually(lambda: lobby.sql("SELECT count(*) = 2 FROM lobby.presence"))
    for player in (asker, asked):
        assert (await player.ListFriends()).friends[0].activity == pb.ACTIVITY_UNSPECIFIED


async def test_nothing_comes_from_a_blocked_player(lobby):
    table, [host, pest, other, _] = await lobby.full_table()
    await host.befriend(pest)
    await pest.SendChat(table_id=table.id, text="before")
    await host.BlockPlayer(player_id=pest.id)
    assert [it.id for it in (await host.ListBlockedPlayers()).players] == [pest.id]
    streams = [player.WatchTable(table_id=table.id) for player in (host, other)]
    await asyncio.gather(*(next_of(stream, "table") for stream in streams))
    await pest.SendChat(table_id=table.id, text="after")
    await other.SendChat(table_id=table.id, text="polite")
    assert [(await next_of(stream, "chat_line")).text for stream in streams] == ["polite", "before"]

    assert await reason(pest.InviteFriend(table_id=table.id, player_id=host.id)) == "NOT_FRIENDS"
    assert (await pest.RequestFriend(player_id=host.id)).friend.friendship == SENT
    assert await friends_of(host) == {}
    assert not await lobby.sql(
        f"SELECT count(*) FROM lobby.player_events WHERE player_id = '{host.id}' AND kind LIKE 'friend%'"
    )
    assert await reason(host.RequestFriend(player_id=pest.id)) == "PLAYER_BLOCKED"
    await host.UnblockPlayer(player_id=pest.id)
    await pest.RequestFriend(player_id=host.id)
    assert await friends_of(host) == {pest.id: RECEIVED}
    await pest.SendChat(table_id=table.id, text="sorry")
    assert (await next_of(streams[0], "chat_line")).text == "sorry"
    for stream in streams:
        stream.cancel()


async def requests_heard_by(lobby, player):
    query = f"SELECT count(*) FROM lobby.player_events WHERE player_id = '{player.id}' AND kind LIKE 'friend_request%'"
    return await lobby.sql(query)


async def test_after_a_decline_further_requests_are_dropped_silently_for_a_week(new_api):
    lobby = await new_api(access_token_seconds=10**7)
    pest, tired = await lobby.guests(2)
    first = await pest.RequestFriend(player_id=tired.id)
    await tired.RemoveFriend(player_id=pest.id)
    lobby.clock.advance(7 * 86_400 - 1)
    # Nothing that the sender can do on their own side ends the pause.
    for call in (pest.RemoveFriend, pest.BlockPlayer, pest.UnblockPlayer):
        await call(player_id=tired.id)
    assert await asyncio.gather(*(pest.RequestFriend(it, player_id=tired.id) for it in (0, 1))) == [first] * 2
    assert (await friends_of(tired), await requests_heard_by(lobby, tired)) == ({}, 1)
    lobby.clock.advance(1)
    await pest.RequestFriend(player_id=tired.id)
    assert await friends_of(tired) == {pest.id: RECEIVED}


async def test_a_player_who_declined_can_change_their_mind(lobby):
    asker, unsure = await lobby.guests(2)
    await asker.RequestFriend(player_id=unsure.id)
    await unsure.RemoveFriend(player_id=asker.id)
    await unsure.befriend(asker)
    await asker.RemoveFriend(player_id=unsure.id)
    await asker.RequestFriend(player_id=unsure.id)
    assert await friends_of(unsure) == {asker.id: RECEIVED}


async def test_withdrawing_a_request_and_sending_it_again_notifies_once_a_day(lobby):
    pest, tired = await lobby.guests(2)
    for _ in range(3):
        await pest.RequestFriend(player_id=tired.id)
        assert await friends_of(tired) == {pest.id: RECEIVED}
        await pest.RemoveFriend(player_id=tired.id)
    assert await requests_heard_by(lobby, tired) == 1
