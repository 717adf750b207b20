"""Deleting an account is no way to escape a sanction or a report."""

import asyncio
import hashlib
from datetime import UTC

import pytest

from okey101.client import Client
from okey101.v1.lobby_pb2 import REPORT_KIND_CHEATING, REPORT_KIND_NAME
from tests.support.raw_api import outcomes, reason
from tests.support.stacks import eventually
from tests.support.studio_api import kinds, refused

DAY = 86_400
PASSWORD = "correct horse"


@pytest.fixture
async def lobby(new_studio_api):
    """The lobby alone, with tokens and events that outlast the tests' months."""
    return await new_studio_api(access_token_seconds=10**8, event_retention_hours=10**4)


async def close(player, **fields):
    return (await player.DeleteAccount(**fields)).erase_time.ToDatetime(UTC)


async def pass_days(api, days):
    api.clock.advance(days * DAY)
    await api.run_jobs()


async def exists(api, player):
    return await outcomes(api.raw("GetPlayer", player={"player_id": player.id})) == ["OK"]


async def report(api, player):
    await (await api.guest()).ReportPlayer(player_id=player.id, kind=REPORT_KIND_NAME)


async def test_a_muted_player_who_deletes_the_account_gets_it_back_with_the_mute_the_reports_and_the_rating(studio_api):
    api, studio = studio_api, studio_api.studio
    rude, friend = api.person(await api.nobody.Register(name="Kemal", password=PASSWORD)), await api.guest()
    await rude.befriend(friend)
    await report(api, rude)
    await studio.mute(rude.session.player, reason="abuse", until=None)
    await studio.correct_rating(rude.session.player, -100, reason="collusion")

    answers = [await close(rude, password=PASSWORD, request_id="once", replica=replica) for replica in (0, 1)]
    assert answers == [api.after(30 * DAY)] * 2
    assert (await studio.player(rude.session.player)).erase_time.ToDatetime(UTC) == answers[0]
    assert await reason(api.nobody.RefreshToken(refresh_token=rude.session.refresh_token)) == "TOKEN_INVALID"
    assert await reason(api.nobody.Register(name="kemal", password=PASSWORD)) == "NAME_TAKEN"
    assert not (await friend.FindPlayers(name="Kemal")).players and not (await friend.ListFriends()).friends
    assert not (await friend.BatchGetPlayers(player_ids=[rude.id])).players
    assert await reason(friend.RequestFriend(player_id=rude.id)) == "PLAYER_NOT_FOUND"

    async def profile_is(outcome):
        return await outcomes(friend.GetProfile(player_id=rude.id)) == [outcome]

    await eventually(lambda: profile_is("PLAYER_NOT_FOUND"))

    back = api.person(await api.nobody.SignIn(name="Kemal", password=PASSWORD))
    await eventually(lambda: profile_is("OK"))
    assert (back.id, (await back.GetProfile()).profile.rating) == (rude.id, 1300)
    assert await reason(back.SendChat(table_id=(await back.create()).id, text="x")) == "PLAYER_MUTED"
    assert len([it async for it in studio.reports()]) == len((await friend.ListFriends()).friends) == 1
    [closed], [reopened] = await api.events("account_closed"), await api.events("account_reopened")
    assert closed.account_closed.erase_time.ToDatetime(UTC) == answers[0]
    assert closed.account_closed.player.player_id == reopened.account_reopened.player_id == rude.id
    # A late repeat of the first request must not close the account again.
    assert await reason(rude.DeleteAccount(password=PASSWORD, request_id="once")) == "TOKEN_INVALID"
    await pass_days(api, 31)
    assert await exists(api, rude)


@pytest.mark.parametrize(
    ("cause", "days"), [("mute", 3), ("ban", 3), ("long ban", 30), ("report", 20), ("rename", 20), ("old report", 0)]
)
async def test_the_erasure_waits_for_the_end_of_sanctions_and_reports_but_30_days_at_most(lobby, cause, days):
    user, studio = await lobby.user("user", name="Kemal"), lobby.studio
    if "report" in cause:
        await report(lobby, user)
    if cause == "rename":
        await studio.rename("user", "Player 1")
    lobby.clock.advance((30 if cause == "old report" else 10) * DAY)
    if sanction := {"mute": studio.mute, "ban": studio.ban, "long ban": studio.ban}.get(cause):
        await sanction("user", reason="abuse", until=lobby.after((90 if "long" in cause else 3) * DAY))

    answer = await user.DeleteAccount()
    assert answer.HasField("erase_time") == bool(days)
    if days:
        assert answer.erase_time.ToDatetime(UTC) == lobby.after(days * DAY)
        await pass_days(lobby, days - 0.5)
        assert await exists(lobby, user) and not await lobby.events("player_deleted")
        await pass_days(lobby, 0.5)
    assert not await exists(lobby, user)
    assert len(await lobby.events("player_deleted")) == 1
    await lobby.guest("Kemal")


async def test_a_moderator_can_still_act_on_a_closed_account_and_the_erasure_follows(lobby):
    user, studio = await lobby.user("user"), lobby.studio
    await studio.mute("user", reason="abuse", until=lobby.after(DAY))
    await close(user)
    await studio.ban("user", reason="worse than we thought", until=None)
    assert (await studio.player("user")).erase_time.ToDatetime(UTC) == lobby.after(30 * DAY)
    await studio.unban("user")
    await studio.unmute("user")
    await lobby.run_jobs()
    events = await lobby.events()
    expected = ["player_muted", "account_closed", "player_banned", "player_unbanned", "player_unmuted"]
    assert kinds(events) == [*expected, "player_deleted"]
    assert events[0].player_muted.end_time.ToDatetime(UTC) == lobby.after(DAY)
    assert not events[2].player_banned.HasField("end_time")


@pytest.mark.parametrize("erased_by", ["the player", "the studio"])
async def test_a_sanction_that_outlasts_the_erasure_stays_on_a_keyed_hash_of_the_external_id(lobby, erased_by):
    user, studio, ban_end = await lobby.user("user-4711"), lobby.studio, lobby.after(40 * DAY)
    await studio.mute("user-4711", reason="abuse", until=None)
    await studio.ban("user-4711", reason="abuse", until=ban_end)
    await (close(user) if erased_by == "the player" else studio.delete_player("user-4711"))
    assert await exists(lobby, user) == (erased_by == "the player")
    await pass_days(lobby, 30)

    stored = await lobby.everything_stored()
    assert not [it for it in ("user-4711", hashlib.sha256(b"user-4711").hexdigest(), "abuse") if it in stored]
    for _ in range(2):
        assert (await refused(studio.sign_in_player("user-4711"))).reason == "PLAYER_BANNED"
    assert "user-4711" not in await lobby.everything_stored()
    lobby.clock.advance(10 * DAY)
    back = await lobby.user("user-4711")
    assert back.id != user.id
    assert await reason(back.SendChat(table_id=(await back.create()).id, text="x")) == "PLAYER_MUTED"


async def test_a_kept_ban_follows_a_link_to_a_guest_and_the_studio_can_lift_it(lobby):
    studio = lobby.studio
    for external_id in ("linked", "pardoned"):
        await lobby.user(external_id)
        await studio.ban(external_id, reason="abuse", until=None)
        await studio.delete_player(external_id)
    guest = await lobby.guest()
    await outcomes(lobby.raw("LinkPlayer", player_id=guest.id, external_id="linked", request_id="link"))
    assert (await refused(studio.sign_in_player("linked"))).reason == "PLAYER_BANNED"
    await studio.unban("pardoned")
    await lobby.user("pardoned")


async def test_a_seated_player_is_refused_and_keeps_the_account(lobby):
    user = await lobby.user("user")
    await lobby.studio.mute("user", reason="abuse", until=None)
    await user.create()
    assert await reason(user.DeleteAccount()) == "ALREADY_SEATED"
    assert not (await lobby.studio.player("user")).HasField("erase_time")


async def test_a_banned_player_can_delete_the_account_through_the_sdk_after_the_access_token_has_expired(
    new_studio_api,
):
    api = await new_studio_api()
    async with Client(api.stack.address("lobby")) as running, Client(api.stack.address("lobby")) as reopened:
        await running.sign_in_as_guest()
        stored = (await api.guest()).session
        for player in (running.player, stored.player):
            await api.studio.ban(player, reason="abuse", until=api.after(3 * DAY))
        api.clock.advance(2 * DAY)
        assert await running.delete_account() == api.after(DAY)
        assert (await refused(reopened.restore(stored.refresh_token))).reason == "PLAYER_BANNED"
        assert await reopened.delete_account(refresh_token=stored.refresh_token) == api.after(DAY)


async def test_a_token_from_an_ended_sign_in_cannot_delete_a_banned_players_account(lobby):
    stolen = await lobby.user("user")
    await lobby.studio.sign_out_player("user")
    await lobby.studio.ban("user", reason="hijacked", until=None)
    assert await reason(stolen.DeleteAccount()) == "TOKEN_INVALID"
    assert await reason(lobby.nobody.DeleteAccount(refresh_token=stolen.session.refresh_token)) == "TOKEN_INVALID"
    assert await reason(lobby.nobody.DeleteAccount()) == "TOKEN_MISSING"


async def test_a_sanction_or_a_report_that_races_a_deletion_is_refused_or_holds_the_account(lobby):
    reporter = await lobby.guest()
    for number in range(12):
        user = await lobby.user(f"user-{number}")
        if number % 2:
            act = lobby.raw("MutePlayer", replica=1, player={"player_id": user.id}, reason="x", request_id=str(number))
        else:
            act = reporter.ReportPlayer(1, player_id=user.id, kind=REPORT_KIND_NAME)
        answer, [outcome] = await asyncio.gather(user.DeleteAccount(0), outcomes(act))
        assert (outcome, answer.HasField("erase_time")) in [("OK", True), ("PLAYER_NOT_FOUND", False)]


async def test_a_sign_in_that_races_the_erasure_gets_a_whole_account_and_the_mute(lobby):
    users = [await lobby.user(f"user-{number}") for number in range(8)]
    for user in users:
        await lobby.studio.mute(user.session.player, reason="abuse", until=None)
        await close(user)
    lobby.clock.advance(30 * DAY)
    _, *signed_in = await asyncio.gather(lobby.run_jobs(), *(lobby.user(f"user-{number}") for number in range(8)))
    for user in signed_in:
        assert await reason(user.SendChat(table_id=(await user.create()).id, text="x")) == "PLAYER_MUTED"
    erased = [event.player_deleted.player_id for event in await lobby.events("player_deleted")]
    assert sorted(erased) == sorted({user.id for user in users} - {user.id for user in signed_in})


async def test_a_player_who_closes_the_account_for_a_moment_can_still_be_blocked_and_reported(studio_api):
    api = studio_api
    table, [pest, victim, *_] = await api.game()
    await pest.UpgradeGuest(name="Kemal", password=PASSWORD)
    await api.end_game(table)
    await report(api, pest)
    await close(pest, password=PASSWORD)
    answers = await outcomes(
        victim.BlockPlayer(player_id=pest.id),
        victim.ReportPlayer(player_id=pest.id, kind=REPORT_KIND_CHEATING, game_id=table.game_id),
    )
    assert (await api.nobody.SignIn(name="Kemal", password=PASSWORD)).player.id == pest.id
    assert answers == ["OK", "OK"]


async def test_a_chat_report_about_a_closed_account_puts_off_the_erasure(lobby):
    rude, victim = await lobby.user("rude"), await lobby.guest()
    table = await victim.create()
    await rude.join(table)
    line_id = (await rude.SendChat(table_id=table.id, text="a threat")).chat_line_id
    await lobby.studio.mute("rude", reason="abuse", until=lobby.after(600))
    await rude.LeaveTable(table_id=table.id)
    assert (await rude.DeleteAccount()).HasField("erase_time")
    await victim.ReportChat(table_id=table.id, chat_line_id=line_id)
    lobby.clock.advance(601)
    await lobby.run_jobs()
    assert len([it async for it in lobby.studio.reports()]) == 1


async def test_a_closed_friend_does_not_cut_the_list_of_friends_short(lobby):
    me, *friends = await lobby.guests(6)
    await me.befriend(*friends)
    await report(lobby, friends[-1])
    await close(friends[-1])
    found, token = [], ""
    while True:
        page = await me.ListFriends(page_size=2, page_token=token)
        found += page.friends
        if not (token := page.next_page_token):
            break
    assert len(found) == 4


async def test_a_closed_account_is_not_shown_and_cannot_be_invited_or_befriended(lobby):
    friend, asked, blocker = await lobby.guests(3)
    closed = await lobby.guest("Kemal")
    await friend.befriend(closed)
    await closed.RequestFriend(player_id=asked.id)
    await blocker.BlockPlayer(player_id=closed.id)
    await report(lobby, closed)
    await close(closed)
    table = await friend.create()
    seen = {
        "invited": await outcomes(friend.InviteFriend(table_id=table.id, player_id=closed.id)) == ["OK"],
        "befriended": await outcomes(asked.AcceptFriend(player_id=closed.id)) == ["OK"],
        "named": "Kemal" in str(await blocker.ListBlockedPlayers()),
    }
    assert [what for what, happened in seen.items() if happened] == []
