"""The notice, the pause of new games, and the lowest client version."""

import pytest

from okey101.v1 import studio_pb2 as pb
from tests.support.raw_api import next_of, outcomes, reason
from tests.support.stacks import eventually, refusal
from tests.support.studio_api import USERS, refused

NOTICE = {"tr": "Saat 03.00'te bakım <b>", "en-GB": "Maintenance at 3"}
PAUSED = "NEW_GAMES_PAUSED"


async def test_anyone_reads_the_notice_and_the_counts_on_any_replica_and_watchers_are_told(studio_api):
    _, [player, *_] = await studio_api.game(bots=1)
    await (await studio_api.guest()).create()
    stream = player.WatchMe()
    await next_of(stream, "update")
    await studio_api.studio.set_maintenance(notice=NOTICE, min_client_version="2.1")
    await studio_api.studio.set_maintenance(new_games_paused=True)
    shown = (await next_of(stream, "update", lambda it: it.state.maintenance.new_games_paused)).state.maintenance
    assert (dict(shown.notice), shown.min_client_version) == (NOTICE, "2.1")

    async def counted():
        found = [(await studio_api.nobody.GetServerStatus(replica)).status for replica in (0, 1)]
        assert [it.maintenance for it in found] == [shown] * 2
        return {(it.online_count, it.playing_count, it.running_game_count) for it in found} == {(4, 3, 1)}

    await eventually(counted)
    await studio_api.studio.set_maintenance(notice={})
    await next_of(stream, "update", lambda it: not it.state.maintenance.notice)
    stream.cancel()
    details = [it.detail async for it in studio_api.studio.acts()]
    assert details == ["no notice", "new games paused", "notice in en-GB tr, lowest version 2.1"]


async def test_a_pause_stops_every_way_to_a_new_game_while_the_running_one_goes_on(studio_api):
    studio, (running, [player, *_]) = studio_api.studio, await studio_api.game(bots=1, rounds=1)
    waiting = await (host := await studio_api.guest()).create()
    hasty, newcomer = await studio_api.guest(), await studio_api.user(USERS[0])
    await hasty.quick(bot_fill_seconds=4)
    assert (await studio.set_maintenance(new_games_paused=True)).running_game_count == 1
    calls = newcomer.create(), newcomer.join(waiting), newcomer.quick(), host.start(waiting)
    assert await outcomes(*calls) == [PAUSED] * 4
    assert (await refused(studio.reserve_table(USERS))).reason == PAUSED
    studio_api.clock.advance(4)
    await studio_api.run_jobs()
    assert (await hasty.table()).ticket

    await newcomer.TakeOverSeat(table_id=running.id)
    await studio_api.engine(await player.table()).throw_to(player.id)
    await studio_api.events("game_ended", 1)
    assert (await studio.maintenance()).running_game_count == 0
    assert await reason(player.start(await player.table(lambda it: it.commitment))) == PAUSED
    await studio.set_maintenance(new_games_paused=False)
    await studio_api.start_all([hasty])


async def test_a_game_that_was_matched_before_a_pause_is_counted_and_begins(studio_api):
    players = await studio_api.guests(4)
    for player in players:
        await player.quick()
    assert (await studio_api.studio.set_maintenance(new_games_paused=True)).running_game_count == 1
    await studio_api.start_all(players)


async def test_no_game_starts_that_the_answer_to_a_pause_has_not_counted(studio_api):
    for _ in range(8):
        table, [host] = await studio_api.full_table(bots=3)
        pausing = studio_api.raw("SetMaintenance", replica=1, new_games_paused=True)
        [outcome] = await outcomes(host.start(table, replica=0))
        assert ((await pausing).status.running_game_count, outcome) in ((0, PAUSED), (1, "OK"))
        if outcome == "OK":
            await studio_api.end_game(table)
        await studio_api.studio.set_maintenance(new_games_paused=False)


@pytest.mark.parametrize("seconds", [100, 120])
async def test_a_reserved_table_gets_the_time_of_a_pause_back_or_is_cancelled_with_nobody_to_blame(studio_api, seconds):
    _, players = await studio_api.reserved(no_show_bot="easy")
    await studio_api.studio.set_maintenance(new_games_paused=True)
    studio_api.clock.advance(seconds)
    await studio_api.run_jobs()
    await studio_api.studio.set_maintenance(new_games_paused=False)
    if seconds < 120:
        assert (await players[0].table()).seats[0].start_deadline.ToSeconds() == studio_api.clock.now() + 120
    else:
        [event] = await studio_api.events()
        assert (event.table_cancelled.cause, event.table_cancelled.absent_players) == (pb.CANCELLATION_SERVER_FAULT, [])


async def test_nobody_loses_a_seat_for_not_pressing_start_during_a_pause(studio_api):
    table, players = await studio_api.full_table()
    await studio_api.studio.set_maintenance(new_games_paused=True)
    for _ in range(2):
        studio_api.clock.advance(130)
        await players[0].table(lambda it: it.seats[0].start_deadline.ToSeconds() > studio_api.clock.now())
    await studio_api.studio.set_maintenance(new_games_paused=False)
    assert (await studio_api.start_all(players)).id == table.id and not await studio_api.events("seat_freed")


@pytest.mark.parametrize("how", ["by a code", "for a partner"])
async def test_a_pause_costs_no_held_seat_and_no_table(studio_api, how):
    player, friend = await studio_api.guests(2)
    await player.befriend(friend)
    if how == "by a code":
        table = await player.create(hold_opposite_seat=True)
    else:
        table = await player.quick(partner_player_id=friend.id)
    await studio_api.studio.set_maintenance(new_games_paused=True)
    for seconds in (301, 3600):
        studio_api.clock.advance(seconds)
        await studio_api.run_jobs()
    await studio_api.studio.set_maintenance(new_games_paused=False)
    [held] = [seat for seat in (await player.look(table)).seats if seat.held]
    assert held.hold_end_time.ToSeconds() == studio_api.clock.now() + 300
    assert (await friend.join(table, invitation_code=held.invitation_code)).id == table.id
    assert not await studio_api.events("seat_freed")


async def test_an_old_client_cannot_sign_in_but_may_finish_its_game(studio_api):
    nobody, credentials = studio_api.nobody, {"name": "Ece", "password": "correct horse"}
    idle = await nobody.Register(**credentials)
    _, [playing] = await studio_api.game(bots=3)
    await studio_api.studio.set_maintenance(min_client_version="2.10")
    for version in ("", "2.9.9", "2", "1.99+build"):
        for call in (
            nobody.SignInAsGuest(client_version=version),
            nobody.Register(name="Can", password="correct horse", client_version=version),
            nobody.SignIn(**credentials, client_version=version),
            nobody.RefreshToken(refresh_token=idle.refresh_token, client_version=version),
        ):
            assert (await refusal(call))[1:] == ("CLIENT_TOO_OLD", {"min_version": "2.10"})
    for version in ("2.10", "2.10.0-beta", "10", "*"):
        await nobody.RefreshToken(refresh_token=idle.refresh_token, client_version=version)
    assert (await refusal(nobody.SignInAsGuest(client_version="two")))[2] == {"field": "client_version"}
    await nobody.RefreshToken(refresh_token=playing.session.refresh_token)
    await studio_api.studio.set_maintenance(min_client_version="")
    await nobody.SignIn(**credentials)
