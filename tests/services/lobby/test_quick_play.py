"""Matchmade tables, on two replicas."""

import asyncio
from collections import Counter

import pytest

from okey101.v1 import lobby_pb2 as pb
from tests.support.raw_api import awaits_rematch, company, ids, is_full, next_of, outcomes, reason, seated
from tests.support.stacks import eventually


async def queue(*players, **fields):
    return [await player.quick(**fields) for player in players]


async def rated_guests(api, *ratings):
    players = await api.guests(len(ratings))
    await asyncio.gather(
        *(api.rate(player, rating) for player, rating in zip(players, ratings, strict=True) if rating != 1400)
    )
    return players


async def test_200_quick_plays_at_once_fill_exactly_50_tables_and_the_seats_are_drawn(new_api):
    api = await new_api("engine")
    players = await api.guests(200)
    answers = await asyncio.gather(*(player.quick() for player in players))
    assert list(Counter(table.id for table in answers).values()) == [4] * 50
    assert all(table.commitment for table in answers)
    tables = (await players[0].ListTables(page_size=1000)).tables
    assert sorted(player for table in tables for player in seated(table)) == sorted(ids(*players))
    first_seats = "SELECT count(DISTINCT seat) FROM (SELECT DISTINCT ON (table_id) seat FROM lobby.seats"
    first_seats += " JOIN lobby.player_events USING (player_id) ORDER BY table_id, id) AS firsts"
    assert await api.sql(first_seats) == 4


async def test_quick_play_has_tables_of_its_own_with_no_host_and_no_choice_of_seat(lobby):
    host, first, second, stranger = await lobby.guests(4)
    await first.befriend(stranger)
    hosted = await host.create()
    _, table = await queue(first, second)
    assert (table.matchmade, table.host_player_id, company(table)) == (True, "", ids(first, second))
    assert [it.id for it in (await stranger.ListTables()).tables] == [hosted.id]
    free, here = seated(table).index(""), {"table_id": table.id}
    calls = [
        stranger.join(table),
        first.join(table, seat=free),
        first.HoldSeat(**here),
        first.InviteFriend(**here, player_id=stranger.id),
    ]
    assert await outcomes(*calls) == ["QUICK_PLAY_ONLY"] * 4
    assert await outcomes(first.AddBot(**here), first.RemovePlayer(**here, player_id=second.id)) == ["NOT_HOST"] * 2
    assert seated(await first.join(table)) == seated(table)


async def test_there_is_one_queue_for_each_salon_and_set_of_rules(new_api):
    lobby = await new_api(salons=[{"id": "short", "rules": {"rounds": 5}}, {"id": "other", "rules": {"rounds": 5}}])
    wishes = [{}, {"rules": {"rounds": 5}}, {"bot_fill_seconds": 60}, {"rules": {"rounds": 21}}, {"salon_id": "other"}]
    tables = [await (await lobby.guest()).quick(**wish) for wish in wishes]
    assert [len(company(table)) for table in tables] == [1, 2, 3, 1, 1]
    assert [(it.rules.rounds, it.counts_for_season) for it in tables[2:]] == [(5, True), (21, False), (5, True)]


async def test_near_ratings_meet_first_and_the_gap_widens_with_the_wait(api):
    *low, high, other_high, last = await rated_guests(api, 1400, 1450, 1500, 2150, 2200, 1420)
    await queue(*low, high, other_high)
    assert company(await last.quick()) == ids(*low, last)
    late = await api.guests(2)
    await queue(*late)
    api.clock.advance(29)
    await api.run_jobs()
    assert company(await high.table()) == ids(high, other_high)
    api.clock.advance(1)
    assert company(await high.table(is_full)) == ids(high, other_high, *late)


async def test_a_moved_player_is_followed_by_their_stream_and_the_old_id_and_presses_start_again(api):
    *low, high = await rated_guests(api, 1400, 1400, 1400, 1800)
    *_, theirs, old = await queue(*low, high)
    await high.SendChat(table_id=old.id, text="anyone?")
    stream = high.WatchTable(table_id=old.id)
    old = await high.start(old, request_id="start")
    await low[0].start(theirs)
    api.clock.advance(15)

    new = await next_of(stream, "table", lambda it: it.id != old.id)
    own = new.seats[seated(new).index(high.id)]
    assert (new.id, own.ready, own.start_undone) == (theirs.id, False, pb.START_UNDONE_MOVED)
    assert new.version > old.version and new.seats[seated(new).index(low[0].id)].ready
    assert (await low[0].look(old)).status == pb.TABLE_STATUS_CLOSED
    assert (await high.start(old, request_id="start")).id == (await high.look(old)).id == new.id
    assert await reason(high.start(old)) == "COMMITMENT_CHANGED"
    await low[0].SendChat(table_id=new.id, text="hello")
    assert (await next_of(stream, "chat_line")).text == "hello"

    await high.start(old, commitment=new.commitment)
    await api.end_game(await api.start_all(low[1:]))
    await high.LeaveTable(table_id=old.id)
    assert company(await low[0].table()) == ids(*low)
    stream.cancel()


async def test_calls_that_race_with_a_move_reach_the_players_seat(api):
    for _ in range(8):
        *low, high = await rated_guests(api, 1400, 1400, 1400, 1800)
        *_, old = await queue(*low[:2], high)
        api.clock.advance(15)
        await api.run_jobs()
        # The fourth's arrival moves `high` to the others' table.
        calls = low[2].quick(replica=0), high.create(replica=1), high.SendChat(1, table_id=old.id, text="hi")
        assert await outcomes(*calls) == ["ALREADY_SEATED", "OK", "OK"]
        await low[2].LeaveTable(table_id=(await low[2].table()).id)
        assert await outcomes(low[2].quick(replica=0), high.LeaveTable(1, table_id=old.id)) == ["OK"] * 2
        assert not (await high.GetMySeat()).HasField("table")
        for player in low:
            await player.LeaveTable(table_id=(await player.table()).id)


@pytest.mark.parametrize("when", ["before", "while they wait"])
async def test_those_who_blocked_each_other_never_share_a_game(lobby, when):
    blocker, blocked, *others = await lobby.guests(5)
    if when != "before":
        await queue(blocked, blocker)
    await blocker.BlockPlayer(player_id=blocked.id)
    await queue(blocked, blocker, *others[:2])
    lobby.clock.advance(600)
    await lobby.run_jobs()
    assert not is_full(await blocker.table()) and not is_full(await blocked.table())
    table = await others[2].quick()
    assert is_full(table) and len(company(table) & ids(blocker, blocked)) == 1


async def test_those_who_just_played_together_are_kept_apart_where_there_is_a_choice(api):
    table, (one, two, *rest) = await api.game()
    await api.end_game(table)
    first, second = await api.guests(2)
    await first.BlockPlayer(player_id=second.id)
    await queue(first, one, second)
    assert company(await two.quick()) == ids(second, two)
    for player in (one, two, first, second):
        await player.LeaveTable(table_id=(await player.table()).id)
    assert is_full((await queue(one, two, *rest))[-1])


async def test_in_a_busy_queue_those_who_just_played_together_wait_a_little_for_other_company(api):
    table, players = await api.game()
    await api.end_game(table)
    await queue(*await api.guests(12))
    assert len({table.id for table in await queue(*players)}) == 4
    api.clock.advance(10)
    assert company(await players[0].table(is_full)) == ids(*players)


async def test_who_accepts_bots_gets_their_game_and_the_others_keep_waiting(api):
    hasty, willing, unhurried, patient, *later = await api.guests(6)
    await api.rate(unhurried, 3000)
    table = await hasty.start(await hasty.quick(bot_fill_seconds=20))
    await willing.start(await willing.quick(bot_fill_seconds=40))
    await unhurried.quick(bot_fill_seconds=41)
    assert (await patient.start(await patient.quick())).id == table.id
    assert (await hasty.look(table)).bot_fill_time.ToSeconds() == api.clock.now() + 20
    assert not (await patient.look(table)).HasField("bot_fill_time")
    api.clock.advance(20)
    table = await hasty.until(table, lambda it: it.status == pb.TABLE_STATUS_PLAYING)
    assert (company(table), table.rated) == (ids(hasty, willing), False)
    for player in (patient, unhurried):
        assert not any(seat.bot_level for seat in (await player.table()).seats)
    await queue(*later, await api.guest())
    assert (await patient.table(is_full)).rated


async def test_one_who_closed_the_app_gives_way_to_one_who_is_there_and_is_then_cleared_away(api):
    ghost, *others, late = await api.guests(5)
    await ghost.start(await ghost.quick())
    api.clock.advance(30)
    for player in others:
        table = await player.start(await player.quick())
    assert table.status == pb.TABLE_STATUS_WAITING
    assert (await late.start(await late.quick())).status == pb.TABLE_STATUS_PLAYING
    assert company(await ghost.table(lambda it: it.commitment)) == ids(ghost)
    api.clock.advance(900)
    await eventually(lambda: api.sql(f"SELECT count(*) = 0 FROM lobby.seats WHERE player_id = '{ghost.id}'"))


@pytest.mark.parametrize("who", ["never starts and is silent", "is moved and silent", "is there but never starts"])
async def test_one_who_does_not_press_start_holds_nobody_up_for_more_than_30_seconds(api, who):
    slow, *keen = await rated_guests(api, 1800 if "moved" in who else 1400, 1400, 1400, 1400, 1400)
    table = await slow.quick()
    streams = [it.WatchMe() for it in (keen if "silent" in who else [slow, *keen])]
    await asyncio.gather(*(next_of(stream, "update") for stream in streams))
    if "moved" in who:
        await slow.start(table)
    for player in keen[:3]:
        await player.start(await player.quick())
    api.clock.advance(15)
    await keen[0].table(is_full)
    assert company(await keen[3].quick()) == ids(keen[3])
    for _ in range(3):
        api.clock.advance(10)
        await api.run_jobs()
    await keen[3].table(is_full)
    assert company(await api.start_all(keen)) == ids(*keen)
    for stream in streams:
        stream.cancel()


@pytest.mark.parametrize("absent", [1, 3])
async def test_absent_players_do_not_put_off_a_game_with_bots(api, absent):
    for ghost in await api.guests(absent):
        await ghost.start(await ghost.quick(bot_fill_seconds=60))
    api.clock.advance(30)
    await api.run_jobs()
    player = await api.guest()
    await player.start(await player.quick(bot_fill_seconds=5))
    api.clock.advance(5)
    assert company(await player.table(lambda it: it.status == pb.TABLE_STATUS_PLAYING)) == ids(player)


async def test_partners_get_a_salon_that_admits_both_and_bots_only_if_both_ask(new_api):
    api = await new_api("engine", "rating", salons=[{"id": "masters", "min_rating": 3000}, {"id": "main"}])
    master, novice = await rated_guests(api, 3100, 1400)
    await master.befriend(novice)
    assert await reason(master.quick(salon_id="masters", partner_player_id=novice.id)) == "RATING_OUT_OF_BAND"
    await master.quick(partner_player_id=novice.id, bot_fill_seconds=10)
    table = await novice.quick(partner_player_id=master.id)
    assert (table.salon_id, company(table)) == ("main", ids(master, novice))
    assert not (await master.table()).HasField("bot_fill_time")


async def test_a_matchmade_game_is_hidden_from_anyone_whom_one_of_its_players_has_blocked(api):
    pest, stranger, leaver, *others = await api.guests(6)
    await others[1].BlockPlayer(player_id=pest.id)
    await queue(leaver, *others)
    table = await api.start_all([leaver, *others])
    await leaver.GetGame(game_id=table.game_id)
    await leaver.LeaveTable(table_id=table.id)
    assert [len((await player.ListTables()).tables) for player in (pest, stranger)] == [0, 1]
    assert await reason(pest.TakeOverSeat(table_id=table.id)) == "TABLE_NOT_FOUND"
    assert await reason(pest.GetGame(game_id=table.game_id)) == "GAME_NOT_FOUND"
    await stranger.TakeOverSeat(table_id=table.id)


async def test_a_waiting_player_is_told_how_many_wait_at_all_of_the_queues_tables(api):
    first, far, third = await rated_guests(api, 1400, 4000, 1400)
    table = await first.quick()
    stream = first.WatchTable(table_id=table.id)
    assert [table.waiting_count, (await far.quick()).waiting_count] == [1, 2]
    await next_of(stream, "table", lambda it: it.waiting_count == 2)
    assert (await third.quick()).waiting_count == 3
    await next_of(stream, "table", lambda it: it.waiting_count == 3)
    await far.LeaveTable(table_id=(await far.table()).id)
    await next_of(stream, "table", lambda it: it.waiting_count == 2)
    stream.cancel()


async def test_two_friends_who_name_each_other_at_once_sit_opposite_and_two_strangers_complete_them(lobby):
    for _ in range(6):
        one, two, *strangers = await lobby.guests(4)
        await one.befriend(two)
        await queue(*strangers, rules={"partners": True})
        await asyncio.gather(
            one.quick(replica=0, partner_player_id=two.id), two.quick(replica=1, partner_player_id=one.id)
        )
        await lobby.run_jobs()
        seats = seated(await one.table(is_full))
        assert set(seats) == ids(one, two, *strangers) and abs(seats.index(one.id) - seats.index(two.id)) == 2


async def test_a_partner_accepts_by_joining_and_the_two_wait_only_from_then(api):
    one, two, stranger = await api.guests(3)
    await one.befriend(two)
    table = await one.quick(partner_player_id=two.id, bot_fill_seconds=10)
    assert table.rules.partners and (await stranger.quick(rules={"partners": True})).id != table.id
    api.clock.advance(20)
    await api.run_jobs()
    assert (await two.join(table)).bot_fill_time.ToSeconds() == api.clock.now() + 10
    api.clock.advance(10)
    assert company(await one.table(is_full)) == ids(one, two)


@pytest.mark.parametrize("how", ["declines", "never comes", "leaves", "is deleted"])
async def test_one_whose_partner_drops_out_loses_the_seat_and_is_told_why(lobby, how):
    one, two = await lobby.guests(2)
    await one.befriend(two)
    table = await one.quick(partner_player_id=two.id)
    if how == "declines":
        await two.CancelInvitation(table_id=table.id)
    elif how == "is deleted":
        await two.DeleteAccount()
    elif how == "leaves":
        await two.LeaveTable(table_id=(await two.join(table)).id)
    else:
        lobby.clock.advance(300)
    stream = one.WatchMe()
    update = await next_of(stream, "update", lambda it: it.state.HasField("seat_lost"))
    assert update.state.seat_lost.cause == pb.SEAT_LOSS_CAUSE_NO_PARTNER
    stream.cancel()


async def test_a_matchmade_game_counts_for_the_season_and_its_rematch_is_a_hosted_tables(new_api):
    api = await new_api("engine", "rating", salons=[{"id": "main", "rules": {"rounds": 1}}])
    players = await api.guests(4)
    await queue(*players)
    table = await api.start_all(players)
    await api.engine(table).throw_to(players[0].id)
    [points] = await players[0].history(1)
    after = await players[0].until(table, awaits_rematch)
    assert (after.matchmade, after.rated, after.counts_for_season) == (False, True, False)
    assert after.host_player_id in ids(*players)
    await api.engine(await api.start_all(players)).throw_to(players[0].id)
    await players[0].history(2)
    board = {it.player_id: (it.points, it.games) for it in (await players[0].ListSeasonLeaderboard()).standings}
    assert (len(board), board[players[0].id]) == (4, (points, 1))


async def test_leaving_a_matchmade_game_costs_season_points_but_not_a_substitutes_or_at_odd_rules(api):
    async def leave(player, table):
        await player.GetGame(game_id=table.game_id)
        await player.LeaveTable(table_id=table.id)
        await player.history(1)

    for rules in ({"rounds": 5}, {}):
        substitute, *players = await api.guests(5)
        await queue(*players, rules=rules)
        await leave(players[0], table := await api.start_all(players))
        await substitute.TakeOverSeat(table_id=table.id)
        await leave(substitute, table)
    standings = (await substitute.ListSeasonLeaderboard()).standings
    assert [(it.player_id, it.points, it.name) for it in standings] == [
        (players[0].id, -11, players[0].session.player.name)
    ]
