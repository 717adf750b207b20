"""Tickets and matchmade tables, on two replicas."""

import asyncio

import pytest

from okey101.v1 import errors_pb2
from okey101.v1 import lobby_pb2 as pb
from tests.support.raw_api import awaits_rematch, company, ids, is_full, next_of, outcomes, reason, seated
from tests.support.stacks import eventually


async def queue(*players, **fields):
    return [await player.quick(**fields) for player in players]


async def wait(api, seconds, *present):
    """Lets time pass. The players named are there at its end, and all others have fallen silent."""
    api.clock.advance(seconds)
    await asyncio.gather(*(player.GetMySeat() for player in present))
    for _ in range(2):  # Each replica reports its callers, and then matches.
        await api.run_jobs()


async def is_waiting(player):
    return (await player.table()).ticket


async def loss_cause(player):
    stream = player.WatchMe()
    update = await next_of(stream, "update", lambda update: update.state.HasField("seat_lost"))
    stream.cancel()
    return update.state.seat_lost.cause


async def rated_guests(api, *ratings):
    players = await api.guests(len(ratings))
    await asyncio.gather(
        *(api.rate(player, rating) for player, rating in zip(players, ratings, strict=True) if rating != 1400)
    )
    return players


async def test_200_quick_plays_at_once_fill_exactly_50_tables(new_api):
    api = await new_api("engine")
    players = await api.guests(200)
    await asyncio.gather(*(player.quick() for player in players))
    await api.run_jobs()
    tables = (await players[0].ListTables(page_size=1000)).tables
    assert sorted(player for table in tables for player in seated(table)) == sorted(ids(*players))


async def test_a_ticket_shows_only_its_own_party_and_is_no_table_to_anyone_else(studio_api):
    api = studio_api
    first, second, stranger = await api.guests(3)
    await first.befriend(stranger)
    _, ticket = await queue(second, first)
    assert (ticket.ticket, ticket.matchmade, ticket.waiting_count, company(ticket)) == (True, True, 2, ids(first))
    assert not (ticket.commitment or ticket.game_id or ticket.host_player_id or (await stranger.ListTables()).tables)
    assert await outcomes(stranger.look(ticket), stranger.join(ticket)) == ["TABLE_NOT_FOUND"] * 2
    here = {"table_id": ticket.id}
    calls = [first.join(ticket, seat=1), first.HoldSeat(**here), first.InviteFriend(**here, player_id=stranger.id)]
    assert await outcomes(*calls) == ["QUICK_PLAY_ONLY"] * 3
    assert await reason(first.AddBot(**here)) == "NOT_HOST"
    [salon] = (await first.ListSalons()).salons
    assert (salon.player_count, salon.waiting_table_count) == (2, 0)
    assert not await api.events("seat_taken") and not await api.sql("SELECT count(*) FROM engine.games")


async def test_there_is_one_queue_for_each_salon_and_set_of_rules(new_api):
    lobby = await new_api(salons=[{"id": "short", "rules": {"rounds": 5}}, {"id": "other", "rules": {"rounds": 5}}])
    wishes = [{}, {"rules": {"rounds": 5}}, {"bot_fill_seconds": 60}, {"rules": {"rounds": 21}}, {"salon_id": "other"}]
    tables = [await (await lobby.guest()).quick(**wish) for wish in wishes]
    assert [table.waiting_count for table in tables] == [1, 2, 3, 1, 1]
    assert [(it.rules.rounds, it.counts_for_season) for it in tables[2:]] == [(5, True), (21, False), (5, True)]


async def test_asking_for_something_else_replaces_the_ticket_and_asking_again_keeps_it(new_api):
    lobby = await new_api(salons=[{"id": "main"}, {"id": "other"}])
    player, friend = await lobby.guests(2)
    await player.befriend(friend)
    seen = []
    for wish in (
        {},
        {"salon_id": "other"},
        {"bot_fill_seconds": 20},
        {"bot_fill_seconds": 30},
        {"partner_player_id": friend.id},
    ):
        ticket = await player.quick(**wish)
        lobby.clock.advance(1)
        assert (await player.quick(**wish)).id == ticket.id not in seen
        assert ticket.salon_id == wish.get("salon_id", "main") and ticket.waiting_count <= 1
        seen.append(ticket.id)
    await friend.join(ticket)
    assert company(await friend.quick(partner_player_id=player.id, bot_fill_seconds=9)) == ids(player, friend)
    assert company(await player.quick()) == ids(player)
    assert await loss_cause(friend) == pb.SEAT_LOSS_CAUSE_NO_PARTNER


async def test_near_ratings_meet_first_and_the_gap_widens_with_the_wait(api):
    *low, high, other_high, last = await rated_guests(api, 1400, 1450, 1500, 2150, 2200, 1420)
    await queue(*low, high, other_high)
    assert company(await last.quick()) == ids(*low, last)
    rest = [high, other_high, *await api.guests(2)]
    await queue(*rest)
    await wait(api, 29, *rest)
    assert await is_waiting(high)
    await wait(api, 1, *rest)
    assert company(await high.table()) == ids(*rest)


async def test_after_the_match_the_tickets_id_and_streams_go_on_with_the_table(api):
    first, *others = await api.guests(4)
    ticket = await first.quick(request_id="queue")
    await first.SendChat(table_id=ticket.id, text="anyone?")
    stream, mine = first.WatchTable(table_id=ticket.id), first.WatchMe()
    await asyncio.gather(next_of(stream, "chat_line"), next_of(mine, "update"))
    await queue(*others[:2])
    ticket = await next_of(stream, "table", lambda table: table.waiting_count == 3)
    await others[2].quick()

    table = await next_of(stream, "table", lambda table: table.commitment)
    assert (table.ticket, company(table)) == (False, ids(first, *others)) and table.version > ticket.version
    events = (await next_of(mine, "update", lambda update: update.events)).events
    assert [event.seated.table_id for event in events] == [table.id]
    assert (await first.quick(request_id="queue")).id == (await first.look(ticket)).id == table.id != ticket.id
    await others[0].SendChat(table_id=table.id, text="hello")
    assert (await next_of(stream, "chat_line")).text == "hello"
    await first.start(ticket, commitment=table.commitment)
    await api.end_game(await api.start_all(others))
    await first.LeaveTable(table_id=ticket.id)
    assert company(await others[0].table()) == ids(*others)
    stream.cancel(), mine.cancel()


async def test_a_match_binds_and_its_game_begins_after_5_seconds_with_no_start(studio_api):
    api = studio_api
    dodger, keen, *others = await api.guests(4)
    ticket, *_ = await queue(dodger, keen, *others)
    table = await keen.start(await keen.table(lambda table: table.commitment))
    await dodger.BlockPlayer(player_id=keen.id)
    assert await reason(dodger.LeaveTable(table_id=ticket.id, request_id="dodge")) == "GAME_JUST_BEGAN"
    assert await reason(dodger.LeaveTable(table_id=table.id, only_while_waiting=True)) == "TABLE_NOT_WAITING"
    assert await reason(keen.CancelStart(table_id=table.id)) == "START_IS_FINAL"
    assert await reason(dodger.create()) == "ALREADY_SEATED"
    assert await reason(api.raw("UnseatPlayer", player={"player_id": dodger.id})) == "TABLE_NOT_WAITING"
    assert (await dodger.quick(bot_fill_seconds=0)).id == table.id
    await wait(api, 4)
    assert (await keen.look(table)).status == pb.TABLE_STATUS_WAITING

    await wait(api, 1)
    table = await dodger.table(lambda table: table.status == pb.TABLE_STATUS_PLAYING)
    assert table.rated and table.HasField("own_entropy") and not table.own_entropy
    assert set((await dodger.GetGame(game_id=table.game_id)).view.entropy) == {b"", keen.id.encode()}
    assert await reason(dodger.LeaveTable(table_id=ticket.id, request_id="dodge")) == "GAME_JUST_BEGAN"


async def test_a_cancellation_that_races_the_match_on_another_replica_wins_or_binds(api):
    for _ in range(8):
        leaver, *others, last = await api.guests(4)
        ticket, *_ = await queue(leaver, *others)
        _, [outcome] = await asyncio.gather(last.quick(replica=0), outcomes(leaver.LeaveTable(1, table_id=ticket.id)))
        has_seat = (await leaver.GetMySeat()).HasField("table")
        assert (outcome, has_seat, await is_waiting(last)) in [("OK", False, True), ("GAME_JUST_BEGAN", True, False)]
        for player in (*others, last) if outcome == "OK" else ():
            await player.LeaveTable(table_id=(await player.table()).id)


@pytest.mark.parametrize("engine", ["gets room", "stays full", "is down"])
async def test_a_match_that_the_engine_cannot_begin_tries_for_30_seconds_and_then_closes_with_the_cause(
    new_api, engine
):
    api = await new_api(*["engine"] * (engine != "is down"), max_games=1)
    running = None if engine == "is down" else (await api.game())[0]
    players = await api.guests(4)
    table = (await queue(*players))[-1]
    for player in players if running else ():
        table = await player.start(await player.table(lambda table: table.commitment))
    if engine == "gets room":
        assert table.start_failure == errors_pb2.ERROR_REASON_ENGINE_FULL
        await api.end_game(running)
    for _ in range(6):
        await wait(api, 5)
    if engine == "gets room":
        await players[0].table(lambda table: table.status == pb.TABLE_STATUS_PLAYING)
    else:
        table = await players[0].until(table, lambda table: table.status == pb.TABLE_STATUS_CLOSED)
        assert table.start_failure == (
            errors_pb2.ERROR_REASON_ENGINE_FULL if running else errors_pb2.ERROR_REASON_UNAVAILABLE
        )
        assert await loss_cause(players[0]) == pb.SEAT_LOSS_CAUSE_START_FAILED


@pytest.mark.parametrize("when", ["before", "while they wait"])
async def test_those_who_blocked_each_other_never_share_a_game(lobby, when):
    blocker, blocked, *others = await lobby.guests(5)
    if when != "before":
        await queue(blocked, blocker)
    await blocker.BlockPlayer(player_id=blocked.id)
    assert (await queue(blocked, blocker, *others[:2]))[-1].ticket
    table = await others[2].quick()
    assert is_full(table) and len(company(table) & ids(blocker, blocked)) == 1


async def test_partners_who_block_each_other_while_they_wait_lose_their_ticket(lobby):
    one, two = await lobby.guests(2)
    await one.befriend(two)
    await two.join(await one.quick(partner_player_id=two.id))
    await two.BlockPlayer(player_id=one.id)
    assert [await loss_cause(player) for player in (one, two)] == [pb.SEAT_LOSS_CAUSE_NO_PARTNER] * 2


async def test_in_a_busy_queue_four_who_come_at_once_are_mixed_with_strangers(new_api):
    api = await new_api(match_busy_wait_seconds=4)
    await queue(*await api.guests(8))
    farm, strangers = await api.guests(4), await api.guests(3)
    assert (await queue(*farm))[-1].ticket
    for stranger in strangers:
        api.clock.advance(1)
        await stranger.quick()
    await wait(api, 1, *farm, *strangers)
    assert len(company(await strangers[0].table()) & ids(*farm)) == 1


async def test_in_a_busy_queue_those_who_just_played_together_wait_a_little_for_other_company(api):
    table, players = await api.game()
    await api.end_game(table)
    await queue(*await api.guests(12))
    assert (await queue(*players))[-1].ticket
    await wait(api, 10, *players)
    assert company(await players[0].table()) == ids(*players)


async def test_who_accepts_bots_gets_their_game_and_the_others_keep_waiting(api):
    everyone = hasty, willing, unhurried, patient = await api.guests(4)
    await api.rate(unhurried, 3000)
    assert (await hasty.quick(bot_fill_seconds=20)).bot_fill_time.ToSeconds() == api.clock.now() + 20
    await willing.quick(bot_fill_seconds=40)
    await unhurried.quick(bot_fill_seconds=41)
    assert not (await patient.quick()).HasField("bot_fill_time")
    for seconds in (19, 1):
        await wait(api, seconds, *everyone)
    table = await api.start_all([hasty, willing])
    assert (company(table), table.rated) == (ids(hasty, willing), False)
    assert await is_waiting(patient) and await is_waiting(unhurried)


@pytest.mark.parametrize("how", ["is silent", "closed the stream", "has a stream open"])
async def test_a_ticket_is_matched_only_while_its_player_is_present_and_lapses_after_a_long_absence(api, how):
    first, *others = await api.guests(4)
    await first.quick()
    if how != "is silent":
        await next_of(stream := first.WatchMe(0), "update")
    await wait(api, 1 if how == "closed the stream" else 6)
    if how == "closed the stream":
        stream.cancel()
        await eventually(lambda: api.sql("SELECT count(*) FROM lobby.disconnections"))
    assert (await queue(*others))[-1].ticket == (how != "has a stream open")
    if how == "has a stream open":
        stream.cancel()
    elif how == "is silent":
        await wait(api, 0, first)
        assert company(await first.table()) == ids(first, *others)
    else:
        for seconds in (30, 119):
            await wait(api, seconds, others[0])
        assert await api.sql("SELECT count(player_id) FROM lobby.seats") == 4
        await wait(api, 1)
        assert await loss_cause(first) == pb.SEAT_LOSS_CAUSE_ABSENT and await is_waiting(others[0])


async def test_an_absent_player_who_calls_once_gets_the_whole_time_again_before_the_ticket_lapses(api):
    player = await api.guest()
    await player.quick()
    await wait(api, 30)
    await wait(api, 60, player)
    for seconds in (30, 119):
        await wait(api, seconds)
        assert await api.sql("SELECT count(player_id) FROM lobby.seats") == 1
    await wait(api, 1)
    assert await loss_cause(player) == pb.SEAT_LOSS_CAUSE_ABSENT


async def test_a_partners_arrival_does_not_make_an_absent_inviter_count_as_present(lobby):
    one, two, *strangers = await lobby.guests(4)
    await one.befriend(two)
    ticket = await one.quick(partner_player_id=two.id)
    await wait(lobby, 20)
    await two.join(ticket)
    assert (await queue(*strangers, rules={"partners": True}))[-1].ticket
    await wait(lobby, 0, one)
    assert is_full(await one.table())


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


async def test_a_waiting_player_is_told_how_many_wait(api):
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
    await wait(api, 10, one, two)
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
    assert await loss_cause(one) == pb.SEAT_LOSS_CAUSE_NO_PARTNER
    stream = one.WatchMe(after_event_id=0)
    events = (await next_of(stream, "update")).events
    assert (two.id in [event.declining_player_id for event in events]) == (how == "declines")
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
