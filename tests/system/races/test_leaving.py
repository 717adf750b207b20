import asyncio
from datetime import datetime, timedelta

import grpc
import pytest

from okey101.v1 import game_pb2
from okey101.v1 import lobby_pb2 as pb
from tests.support.rating_api import counts
from tests.support.raw_api import awaits_rematch, next_of, once_available, outcomes, reason, seated
from tests.support.stacks import eventually, refusal


async def test_leaving_costs_the_rounds_and_bars_every_way_to_a_seat_for_15_minutes(api):
    table, [leaver, *others] = await api.game(rounds=7)
    unrated, _ = await api.game(bots=3)
    waiting, _ = await api.full_table(bots=2)
    await leaver.LeaveTable(table_id=table.id)
    until = api.clock.datetime() + timedelta(minutes=15)

    after = await others[0].look(table)
    assert after.seats[0].bot_level and not after.seats[0].HasField("player")
    assert after.host_player_id == others[0].id
    assert await leaver.history(1) == [-7]
    assert counts((await leaver.GetProfile()).profile) == (1, 0, 1, 1)
    assert (await leaver.GetMySeat()).ban_end_time.ToSeconds() == until.timestamp()
    api.clock.advance(899)
    for call in (leaver.create(), leaver.join(waiting), leaver.QuickPlay(), leaver.TakeOverSeat(table_id=unrated.id)):
        code, why, figures = await refusal(call)
        assert (code, why) == (grpc.StatusCode.FAILED_PRECONDITION, "LEAVER_BANNED")
        assert datetime.fromisoformat(figures["until"]) == until
    api.clock.advance(1)
    assert (await leaver.QuickPlay()).table.id


async def test_leaving_is_free_before_the_start_and_in_a_game_that_began_with_a_bot(api):
    table, [early, *_] = await api.full_table()
    await early.start(table)
    unrated, [late, stayer] = await api.game(bots=2)
    for player, left in ((early, table), (late, unrated)):
        await player.LeaveTable(table_id=left.id)
        assert await player.GetMySeat() == pb.GetMySeatResponse()
        await player.create()
        assert (await player.GetProfile()).profile.rating == 1400
    await api.engine(unrated).control("AbortGame")
    assert all(seat.bot_level for seat in (await stayer.until(unrated, awaits_rematch)).seats[2:])


async def test_leaving_only_while_waiting_is_refused_once_the_game_has_begun(api):
    table, [player, *_] = await api.game()
    assert await reason(player.LeaveTable(table_id=table.id, only_while_waiting=True)) == "TABLE_NOT_WAITING"
    assert (await api.engine(table).view()).seats[0].player_id == player.id
    await api.engine(table).control("AbortGame")
    await player.LeaveTable(table_id=table.id, only_while_waiting=True)
    assert await player.GetMySeat() == pb.GetMySeatResponse()


async def test_the_last_to_leave_pays_too_and_the_game_ends_with_no_result(api):
    table, players = await api.game(rounds=3)
    await asyncio.gather(*(player.LeaveTable(table_id=table.id, request_id="bye") for player in players * 2))
    assert (await players[0].look(table)).status == pb.TABLE_STATUS_CLOSED
    assert (await api.engine(table).view()).status == game_pb2.GAME_STATUS_ABORTED
    for player in players:
        assert await player.history(1) == [-3]
        assert await reason(player.create()) == "LEAVER_BANNED"


@pytest.mark.parametrize("first", ["leave", "end", "neither"])
async def test_leaving_as_the_game_ends_is_charged_once_as_leaver_or_as_finisher(api, first):
    table, players = await api.game(rounds=1)
    game = api.engine(table)
    while (await game.view()).round.stock_size:
        last, move = await game.next_move()
        await game.play(last, move)
    last, move = await game.next_move()
    leaver = next(player for player in players if player.id != last)
    steps = [lambda: leaver.LeaveTable(table_id=table.id), lambda: game.play(last, move)]
    if first == "neither":
        await asyncio.gather(*(step() for step in steps))
    else:
        for step in steps[:: 1 if first == "leave" else -1]:
            await step()
    finisher = next(player for player in players if player.id == last)
    await finisher.history(1)
    assert len(await leaver.history(1)) == 1
    abandoned = (await leaver.GetProfile()).profile.abandoned
    assert abandoned == {"leave": 1, "end": 0}.get(first, abandoned)
    assert await outcomes(leaver.create()) == ["LEAVER_BANNED" if abandoned else "OK"]
    assert (await finisher.until(table, awaits_rematch)).seats[players.index(leaver)] == pb.TableSeat()


async def test_a_leave_that_the_engine_has_not_heard_is_finished_by_another_replica(api):
    table, [leaver, other, *_] = await api.game()
    await api.stack.stop("engine")
    assert await reason(leaver.LeaveTable(table_id=table.id, request_id="bye", replica=0)) == "UNAVAILABLE"
    await api.stack.stop("lobby", replica=0)
    assert await outcomes(leaver.create(), leaver.QuickPlay()) == ["ALREADY_SEATED", "UNAVAILABLE"]
    await api.stack.start("engine")
    await other.until(table, lambda it: it.seats[0].bot_level)
    await leaver.LeaveTable(table_id=table.id, request_id="bye")
    assert await reason(leaver.create()) == "LEAVER_BANNED"


async def test_a_player_who_stays_away_too_long_is_a_leaver(new_api):
    api = await new_api("engine", away_limit_seconds=5)
    table, players = await api.game()
    game, absent = api.engine(table), players[0]
    while not (await game.view()).seats[0].away:
        await (game.pass_deadline() if await game.in_turn() == absent.id else game.play_turn())
    assert seated(await absent.look(table))[0] == absent.id
    assert await reason((await api.guest()).TakeOverSeat(table_id=table.id, seat=0)) == "SEAT_TAKEN"
    api.clock.advance(5)
    await absent.until(table, lambda it: it.seats[0].bot_level)
    assert await reason(absent.create()) == "LEAVER_BANNED"


async def test_a_substitute_gets_the_hand_which_the_leavers_open_stream_never_shows(api):
    table, players = await api.game(rounds=5)
    game = api.engine(table)
    seat = ((await game.view()).round.turn.seat + 2) % 4
    leaver, substitute = players[seat], await api.guest()
    stream = leaver.WatchGame(game_id=table.game_id)
    hand = (await next_of(stream, "update")).view.hand
    bot_seats = pb.TableFilter(bot_seat=True)
    assert not (await substitute.ListTables(filter=bot_seats)).tables
    await leaver.LeaveTable(table_id=table.id)
    assert [it.id for it in (await substitute.ListTables(filter=bot_seats)).tables] == [table.id]

    after = (await substitute.TakeOverSeat(table_id=table.id)).table
    assert (after.seats[seat].player.id, after.seats[seat].bot_level) == (substitute.id, 0)
    assert not (await substitute.ListTables(filter=bot_seats)).tables
    view = await game.view(substitute.id)
    assert (view.hand, view.seats[seat].substitute) == (hand, True)
    while (message := await stream.read()) is not grpc.aio.EOF:
        assert substitute.id not in [it.player_id for it in message.update.view.seats]
    assert not (await game.view(leaver.id)).hand

    await substitute.LeaveTable(table_id=table.id)
    assert await substitute.history(1) == [-5]
    assert await reason(substitute.create()) == "LEAVER_BANNED"


async def test_nobody_above_5000_or_who_has_sat_in_the_game_may_substitute(api):
    table, [leaver, stayer] = await api.game(bots=2)
    above, at = await api.guests(2)
    await asyncio.gather(api.rate(above, 5001), api.rate(at, 5000))
    await leaver.LeaveTable(table_id=table.id)
    assert await reason(leaver.TakeOverSeat(table_id=table.id, seat=3)) == "ALREADY_PLAYED"
    assert await reason(stayer.TakeOverSeat(table_id=table.id)) == "ALREADY_SEATED"
    assert (await refusal(above.TakeOverSeat(table_id=table.id)))[1:] == (
        "RATING_TOO_HIGH",
        {"have": "5001", "limit": "5000"},
    )
    assert await reason(at.join(table)) == "TABLE_NOT_WAITING"
    assert seated((await at.TakeOverSeat(table_id=table.id, seat=3)).table) == ["", stayer.id, "", at.id]
    assert await reason(leaver.TakeOverSeat(table_id=(await above.create()).id)) == "TABLE_NOT_PLAYING"


async def test_of_several_who_race_for_a_bots_seat_exactly_one_gets_it(api):
    table, _ = await api.game(bots=1)
    rivals = await api.guests(8)
    assert await outcomes(*(it.TakeOverSeat(table_id=table.id) for it in rivals)) == ["OK"] + ["SEAT_TAKEN"] * 7
    winner = seated(await rivals[0].look(table))[3]
    assert (await api.engine(table).view()).seats[3].player_id == winner
    assert [it.id for it in rivals if (await it.GetMySeat()).HasField("table")] == [winner]


async def test_a_claim_on_a_game_that_has_ended_is_refused_and_leaves_no_seat_behind(api_without_snapshots):
    api = api_without_snapshots
    table, _ = await api.game(bots=3)
    await api.engine(table).control("AbortGame")
    late = await api.guest()
    for _ in range(2):
        assert await reason(late.TakeOverSeat(table_id=table.id, request_id="same")) == "GAME_OVER"
    assert await late.GetMySeat() == pb.GetMySeatResponse()


async def test_with_the_rating_service_down_only_bands_and_substitution_are_refused(new_api):
    api = await new_api("engine", salons=[{"id": "strong", "min_rating": 1400}, {"id": "open"}])
    table, players = await api.game(rounds=1)
    assert table.salon_id == "open"
    unrated, _ = await api.game(bots=3)
    visitor = await api.guest()
    calls = visitor.create(salon_id="strong"), visitor.TakeOverSeat(table_id=unrated.id)
    assert await outcomes(*calls) == ["UNAVAILABLE"] * 2
    await api.engine(table).play_round()
    await players[0].until(table, awaits_rematch)

    await api.stack.start("rating")
    assert (await once_available(lambda: visitor.create(salon_id="strong"))).salon_id == "strong"
    for player in players:
        await eventually(lambda player=player: has_profile(player))
        assert len(await player.history(1)) == 1


async def has_profile(player):
    return await outcomes(player.GetProfile()) == ["OK"]
