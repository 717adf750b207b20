"""What a cup needs of reserved tables."""

import pytest

from okey101.v1 import lobby_pb2
from okey101.v1 import studio_pb2 as pb
from okey101.v1.rules_pb2 import BOT_LEVEL_HARD
from tests.support.raw_api import reason, seated
from tests.support.studio_api import USERS, refused


@pytest.mark.parametrize("how", ["stays away", "leaves"])
async def test_a_bot_plays_for_a_no_show_who_cannot_take_the_seat_back(studio_api, how):
    table, [absent, *present] = await studio_api.reserved(no_show_bot="hard")
    for player in present:
        await player.start(table)
    if how == "leaves":
        await absent.LeaveTable(table_id=table.id)
    else:
        studio_api.clock.advance(120)
    [event] = await studio_api.events(count=1)
    game = event.game_started
    assert ([it.external_id for it in game.no_shows], game.seats[0].bot_level) == ([USERS[0]], BOT_LEVEL_HARD)
    assert await reason(absent.TakeOverSeat(table_id=table.id)) == "STUDIO_ONLY"


async def test_a_table_to_which_nobody_comes_is_still_cancelled(studio_api):
    await studio_api.reserved(no_show_bot="easy")
    studio_api.clock.advance(120)
    [event] = await studio_api.events(count=1)
    assert (event.table_cancelled.cause, len(event.table_cancelled.absent_players)) == (pb.CANCELLATION_TIMED_OUT, 4)


async def test_entrants_are_unseated_from_waiting_tables_all_or_none_but_never_from_a_game(studio_api):
    studio, (idle, queued, busy, _) = studio_api.studio, [await studio_api.user(it) for it in USERS]
    own, _ = await idle.create(), await queued.quick()
    table = await busy.create()
    for _ in range(3):
        await busy.AddBot(table_id=table.id)
    await busy.start(table)
    assert (await refused(studio.reserve_table(USERS, unseat=True))).figures["seat"] == "2"
    assert (await refused(studio.unseat(USERS[2]))).reason == "TABLE_NOT_WAITING"
    assert (await idle.table()).id == own.id
    await studio_api.engine(await busy.table()).control("AbortGame")
    assert (await refused(studio.reserve_table(USERS))).reason == "ALREADY_SEATED"
    await studio.unseat(USERS[0])
    table_id = await studio.reserve_table(USERS, unseat=True)
    assert (await queued.table()).id == table_id and seated(await idle.table())[2] == busy.id
    causes = [it.seat_freed.cause for it in await studio_api.events("seat_freed")]
    assert causes.count(lobby_pb2.SEAT_LOSS_CAUSE_STUDIO) == 1  # The other player had only a ticket.
    assert [(it.kind, it.player.external_id) async for it in studio.acts()] == [
        (pb.ACT_KIND_UNSEAT, user) for user in (USERS[1], USERS[0])
    ]


@pytest.mark.parametrize("only_leaver_ban", [False, True])
async def test_a_leavers_ban_is_shown_and_lifted(studio_api, only_leaver_ban):
    studio, (_, [leaver, *_]) = studio_api.studio, await studio_api.reserved_game()
    await studio.ban(USERS[0], reason="cheat", until=None)
    assert (await studio.player(USERS[0])).leaver_ban_end_time.ToSeconds() == studio_api.clock.now() + 900
    await studio.unban(USERS[0], only_leaver_ban=only_leaver_ban)
    found = await studio.player(USERS[0])
    assert (found.HasField("leaver_ban_end_time"), found.HasField("ban")) == (False, only_leaver_ban)
    if not only_leaver_ban:
        assert (await (await studio_api.user(USERS[0])).create()).host_player_id == leaver.id


async def test_an_unrated_cup_game_moves_no_rating_whatever_the_salon_locks(new_studio_api):
    api = await new_studio_api("engine", "rating", salons=[{"id": "main", "locked": ["rated", "rounds"]}])
    table, players = await api.reserved_game(rated=False)
    await api.engine(table).throw_to(players[0].id)
    [event] = await api.events("game_ended", 1)
    assert not event.game_ended.rated and not await api.sql("SELECT count(*) FROM rating.ledger")


async def test_a_reserved_table_from_which_the_studio_takes_a_player_is_cancelled_with_nobody_to_blame(studio_api):
    await studio_api.reserved()
    await studio_api.studio.unseat(USERS[1])
    [event] = await studio_api.events("table_cancelled", 1)
    assert (event.table_cancelled.cause, event.table_cancelled.absent_players) == (pb.CANCELLATION_STUDIO, [])


async def test_an_unban_waits_for_a_leaving_that_the_engine_has_yet_to_hear_of(studio_api):
    table, [leaver, *_] = await studio_api.reserved_game()
    await leaver.GetGame(game_id=table.game_id)
    await studio_api.stack.stop("engine")
    assert await reason(leaver.LeaveTable(table_id=table.id)) == "UNAVAILABLE"
    assert await reason(studio_api.raw("UnbanPlayer", player={"external_id": USERS[0]})) == "UNAVAILABLE"
    await studio_api.stack.start("engine")
    await studio_api.studio.unban(USERS[0])
    await studio_api.events("player_left", 1)
    assert not (await studio_api.studio.player(USERS[0])).HasField("leaver_ban_end_time")
