"""Admissions, on every way to a seat, and each way in which one ends."""

import asyncio

import pytest

from okey101.v1 import lobby_pb2
from okey101.v1 import studio_pb2 as pb
from okey101_runtime.internal.facts_pb2 import DeliverToLobbyRequest
from tests.support.raw_api import awaits_rematch, next_of, once_available, outcomes, reason
from tests.support.stacks import refusal
from tests.support.stakes import SALONS, STAKES, admit, staked_table
from tests.support.studio_api import USERS, refused


@pytest.fixture
async def api(new_studio_api):
    return await new_studio_api("engine", "rating", salons=SALONS)


async def open_ones(api):
    return {it.reference: it.table_id async for it in api.studio.admissions()}


async def released(api, count):
    events = await api.events("admission_released", count)
    return [(it.admission_released.reference, it.admission_released.state) for it in events]


async def test_every_way_to_a_waiting_seat_needs_an_admission_which_leaving_opens_again(api):
    host, player = await api.guests(2)
    await host.befriend(player)
    await admit(api, host, "host")
    table = await host.create(private=True, **STAKES)
    await host.InviteFriend(table_id=table.id, player_id=player.id)
    ways = [
        lambda: player.join(table),
        lambda: player.join(table, invitation_code=table.invitation_code, seat=1),
        lambda: player.create(**STAKES),
        lambda: player.quick(**STAKES),
        lambda: player.quick(partner_player_id=host.id, **STAKES),
    ]
    for way in ways:
        assert (await refusal(way()))[1:] == ("ADMISSION_REQUIRED", STAKES)
    await admit(api, player, "player")
    for way in ways:
        own = await way()
        assert (await open_ones(api))["player"] == own.id
        await player.LeaveTable(table_id=own.id)
        assert (await open_ones(api))["player"] == ""


async def test_a_partner_needs_their_own_and_a_move_keeps_the_admission(api):
    one, two, *others = await api.guests(4)
    await one.befriend(two)
    for player in (one, *others):
        await admit(api, player, player.id)
    table = await one.quick(partner_player_id=two.id, **STAKES)
    assert await reason(two.join(table)) == "ADMISSION_REQUIRED"
    await admit(api, two, two.id)
    for other in others:
        await other.quick(rules={"partners": True}, **STAKES)
    await two.join(table)
    await api.run_jobs()
    table = await api.start_all([one, two, *others])
    [event] = await api.events("game_started")
    assert {(it.reference, it.player.player_id) for it in event.game_started.admissions} == {
        (it.id, it.id) for it in (one, two, *others)
    }


async def test_a_call_that_names_no_salon_gets_the_one_for_which_the_player_has_bought_in(api):
    player = await api.guest()
    stream = player.WatchMe()
    table = await player.quick()
    assert table.salon_id == "free"
    await player.LeaveTable(table_id=table.id)
    await admit(api, player, "secret reference")
    update = await next_of(stream, "update", lambda it: it.state.admitted_salon_ids == ["stakes"])
    table = await player.quick()
    assert table.salon_id == "stakes" and "secret" not in f"{update}{table}"
    stream.cancel()


async def test_a_game_uses_them_and_a_substitute_and_a_rematch_each_need_another(api):
    table, [leaver, *stayers] = await staked_table(api)
    table = await api.start_all([leaver, *stayers])
    assert not await open_ones(api)
    await leaver.GetGame(game_id=table.game_id)
    await leaver.LeaveTable(table_id=table.id)
    substitute = await api.user("substitute")
    assert await reason(substitute.TakeOverSeat(table_id=table.id)) == "ADMISSION_REQUIRED"
    admission = await admit(api, substitute, "r4")
    await substitute.TakeOverSeat(table_id=table.id)
    error = await refused(api.studio.withdraw(admission.id))
    assert (error.reason, error.figures) == ("ADMISSION_USED", {"game_id": table.game_id})
    await api.end_game(table)

    started, left, seated, ended = [it for it in await api.events() if not it.HasField("rating_changed")]
    assert [(it.reference, it.player.external_id) for it in started.game_started.admissions] == [
        (f"r{index}", user) for index, user in enumerate(USERS)
    ]
    assert (left.player_left.admission_reference, seated.substitute_seated.admission_reference) == ("r0", "r4")
    assert [it.reference for it in ended.game_ended.admissions] == [f"r{index}" for index in range(5)]

    table = await substitute.until(table, awaits_rematch)
    await stayers[2].LeaveTable(table_id=table.id)
    assert await outcomes(substitute.start(table), stayers[0].join(table, seat=3)) == ["ADMISSION_REQUIRED"] * 2
    await admit(api, substitute, "again")
    await substitute.start(table)
    await substitute.join(table, seat=3)
    assert await open_ones(api) == {"again": table.id}


async def test_one_expires_when_no_seat_holds_it_and_the_first_to_expire_is_taken_first(api):
    player = await api.guest()
    for reference, seconds in (("late", 100), ("early", 50)):
        await admit(api, player, reference, until=api.after(seconds))
    table = await player.create(**STAKES)
    api.clock.advance(100)
    assert await released(api, 1) == [("late", pb.ADMISSION_STATE_EXPIRED)]
    assert await open_ones(api) == {"early": table.id}
    await player.LeaveTable(table_id=table.id)
    assert await reason(player.create(**STAKES)) == "ADMISSION_REQUIRED"
    await api.run_jobs()
    assert await released(api, 2) == [(it, pb.ADMISSION_STATE_EXPIRED) for it in ("late", "early")]


async def test_an_expired_admission_keeps_its_ticket_and_takes_no_new_one(api):
    player = await api.guest()
    await admit(api, player, "old", until=api.after(10))
    ticket = await player.quick(**STAKES)
    api.clock.advance(10)
    assert (await player.quick(**STAKES)).id == ticket.id
    assert await reason(player.quick(rules={"partners": True}, **STAKES)) == "ADMISSION_REQUIRED"
    assert await open_ones(api) == {"old": ticket.id}
    await admit(api, player, "new")
    ticket = await player.quick(rules={"partners": True}, **STAKES)
    assert await released(api, 1) == [("old", pb.ADMISSION_STATE_EXPIRED)]
    assert await open_ones(api) == {"new": ticket.id}


@pytest.mark.parametrize("how", ["WITHDRAWN", "PLAYER_BANNED", "PLAYER_DELETED"])
async def test_a_withdrawal_a_ban_and_a_deletion_release_it_once_and_free_its_seat(api, how):
    player = await api.user("ayse")
    held, spare = [await admit(api, player, it, request_id=it) for it in ("held", "spare")]
    assert await admit(api, player, "held", request_id="held") == held
    await player.create(**STAKES)
    if how == "WITHDRAWN":
        for admission in (held, held, spare):
            assert (await api.studio.withdraw(admission.id)).state == pb.ADMISSION_STATE_WITHDRAWN
        [freed] = await api.events("seat_freed")
        assert freed.seat_freed.cause == lobby_pb2.SEAT_LOSS_CAUSE_ADMISSION_WITHDRAWN
    elif how == "PLAYER_BANNED":
        await api.studio.ban("ayse", reason="fraud", until=None)
        assert (await refused(admit(api, player, "more"))).reason == "PLAYER_BANNED"
    else:
        await api.studio.delete_player("ayse")
    assert sorted(await released(api, 0)) == [
        (it, pb.AdmissionState.Value(f"ADMISSION_STATE_{how}")) for it in ("held", "spare")
    ]
    api.clock.advance(3600)
    await api.run_jobs()
    assert len(await released(api, 0)) == 2 and not await api.sql("SELECT count(player_id) FROM lobby.seats")


@pytest.mark.parametrize("game_begins", [True, False])
async def test_one_whose_player_is_banned_as_the_game_starts_ends_as_the_engine_decides(api, game_begins):
    table, players = await staked_table(api)
    await api.stack.stop("engine")
    for player in players:
        await player.start(table)
    await api.studio.ban(USERS[0], reason="fraud", until=None)
    assert await reason(api.raw("WithdrawAdmission", admission_id=2)) == "UNAVAILABLE"
    if not game_begins:
        await api.sql("DELETE FROM engine.games")
    await api.stack.start("engine")
    if game_begins:
        [event] = await api.events("game_started", 1)
        await api.run_jobs()
        assert len(event.game_started.admissions) == 4 and not await released(api, 0)
    else:
        assert await released(api, 1) == [("r0", pb.ADMISSION_STATE_PLAYER_BANNED)]
        assert await open_ones(api) == {f"r{index}": table.id for index in (1, 2, 3)}


async def test_of_a_withdrawal_and_the_last_start_exactly_one_ends_the_admission(api):
    for attempt in range(6):
        table, [last, *others] = await staked_table(api, f"{attempt}/")
        for player in others:
            await player.start(table)
        [admission] = [it async for it in api.studio.admissions(player=USERS[1])]
        await outcomes(last.start(table, replica=0), api.raw("WithdrawAdmission", replica=1, admission_id=admission.id))
        await api.run_jobs()
        used = [it.id for event in await api.events("game_started") for it in event.game_started.admissions]
        freed = [it.admission_released.id for it in await api.events("admission_released")]
        assert [*used, *freed].count(admission.id) == 1
        await asyncio.gather(*(api.studio.delete_player(user) for user in USERS))


async def test_the_studio_needs_none_for_a_reserved_table_and_its_acts_are_recorded(api):
    await api.reserved_game(salon="stakes")
    admission = await api.studio.admit(USERS[0], "stakes", reference="r")
    await api.studio.withdraw(admission.id, reason="changed their mind")
    acts = [(it.kind, it.detail, it.player.external_id) async for it in api.studio.acts()]
    assert acts == [(kind, "stakes r", USERS[0]) for kind in (pb.ACT_KIND_WITHDRAW_ADMISSION, pb.ACT_KIND_ADMIT)]
    assert len([it async for it in api.studio.acts(skip_admissions=True)]) == 1


async def test_nobody_is_told_to_buy_in_who_could_not_sit_anyway(api):
    table, [leaver, *_] = await api.reserved_game(salon="free")
    await leaver.GetGame(game_id=table.game_id)
    await leaver.LeaveTable(table_id=table.id)
    assert await outcomes(leaver.quick(**STAKES), leaver.create(**STAKES)) == ["LEAVER_BANNED"] * 2
    await api.studio.set_maintenance(new_games_paused=True)
    assert await reason((await api.guest()).quick(**STAKES)) == "NEW_GAMES_PAUSED"


async def test_a_game_of_which_news_came_before_the_answer_to_its_start_ends_even_if_the_engine_loses_it(api):
    table, players = await staked_table(api)
    await api.stack.stop("engine")
    for player in players:
        await player.start(table)
    game_id = await api.sql("SELECT game_id FROM lobby.tables")
    event = pb.StudioEvent(table_id=table.id, game_id=game_id, turn_waiting={"seat": 0})
    await api.deliver("lobby", DeliverToLobbyRequest(facts=[{"news": {"key": "turn", "event": event}}]))
    await api.sql("DELETE FROM engine.games")
    await api.stack.start("engine")
    await once_available(lambda: players[0].LeaveTable(table_id=table.id))
    [ended] = await api.events("game_ended", 1)
    assert len(ended.game_ended.admissions) == 4
