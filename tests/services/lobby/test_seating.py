import asyncio

from okey101.v1 import lobby_pb2 as pb
from okey101.v1.rules_pb2 import BOT_LEVEL_HARD, TableRules
from tests.support.raw_api import outcomes, reason, seated
from tests.support.stacks import eventually, refusal


async def test_a_double_tap_gives_one_seat_and_a_repeated_request_does_nothing_twice(api):
    tapper, host = await api.guests(2)
    answers = await asyncio.gather(*(tapper.QuickPlay(request_id=it) for it in ("a", "a", "b", "")))
    [seats] = {tuple(seated(answer.table)) for answer in answers}
    assert sorted(seats) == ["", "", "", tapper.id]
    [table_id] = {table.id for table in await asyncio.gather(*(host.create(request_id="c") for _ in range(4)))}
    await asyncio.gather(*(host.AddBot(table_id=table_id, request_id="d", level=BOT_LEVEL_HARD) for _ in range(4)))
    table = (await host.GetMySeat()).table
    assert [seat.bot_level for seat in table.seats] == [0, BOT_LEVEL_HARD, 0, 0]
    assert await api.sql("SELECT count(*) FROM lobby.tables") == 2
    assert await reason(host.LeaveTable(table_id=table_id, request_id="d")) == "INVALID_FIELD"

    assert await reason(tapper.join(table, request_id="e")) == "ALREADY_SEATED"
    await tapper.LeaveTable(table_id=answers[0].table.id)
    await tapper.QuickPlay(request_id="a")
    assert not (await tapper.GetMySeat()).HasField("table")
    assert tapper.id in seated(await tapper.join(table, request_id="e"))


async def test_of_several_who_race_for_a_seat_one_gets_it_and_nobody_gets_two(lobby):
    host, greedy, *rivals = await lobby.guests(10)
    table = await host.create()
    assert await outcomes(*(it.join(table, seat=2) for it in rivals)) == ["OK"] + ["SEAT_TAKEN"] * 7
    assert await outcomes(greedy.join(table), greedy.create(), greedy.create()) == ["ALREADY_SEATED"] * 2 + ["OK"]


async def test_players_who_swap_tables_after_their_games_do_not_deadlock(api):
    games = [await api.game() for _ in range(2)]
    for table, players in games:
        await api.engine(table).control("AbortGame")
        await players[0].LeaveTable(table_id=table.id)
    (first, ours), (second, theirs) = games
    assert await outcomes(ours[1].join(second, replica=0), theirs[1].join(first, replica=1)) == ["OK", "OK"]
    assert set(seated(await ours[0].look(first))) == {"", theirs[1].id, ours[2].id, ours[3].id}


async def test_a_held_seat_is_for_the_friend_and_strangers_fill_only_the_other_two(lobby):
    host, friend, *strangers = await lobby.guests(5)
    table = await host.create(seat=1, hold_opposite_seat=True)
    code = table.seats[3].invitation_code
    assert await reason(strangers[0].join(table, seat=3)) == "SEAT_TAKEN"
    for stranger in strangers[:2]:
        seen = await stranger.join(table)
        assert seen.seats[3].held and code not in str(seen)
    assert await outcomes(strangers[2].join(table), host.AddBot(table_id=table.id)) == ["TABLE_FULL"] * 2
    joined = (await friend.JoinTable(invitation_code=f" {code.lower()} ")).table
    assert seated(joined) == [strangers[0].id, host.id, strangers[1].id, friend.id]
    assert await reason(strangers[2].JoinTable(invitation_code=code)) == "TABLE_NOT_FOUND"


async def test_a_hold_ends_when_released_or_when_its_holder_leaves_or_faces_a_taken_seat(lobby):
    def held(table):
        return [index for index, seat in enumerate(table.seats) if seat.held]

    host, holder = await lobby.guests(2)
    table = await host.create()
    assert held(await holder.join(table, hold_opposite_seat=True)) == [3]
    assert held((await holder.HoldSeat(table_id=table.id, release=True)).table) == []
    assert held((await holder.HoldSeat(table_id=table.id)).table) == [3]
    moved = await holder.join(table, seat=2)
    assert (held(moved), seated(moved)) == ([], [host.id, "", holder.id, ""])
    assert await reason(holder.HoldSeat(table_id=table.id)) == "SEAT_TAKEN"
    assert held(await holder.join(table, seat=3, hold_opposite_seat=True)) == [1]
    await holder.LeaveTable(table_id=table.id)
    assert held(await host.look(table)) == []


async def test_a_hold_follows_its_holder_to_another_chair_with_its_code(lobby):
    host, friend = await lobby.guests(2)
    table = await host.create(private=True, hold_opposite_seat=True)
    code = table.seats[2].invitation_code
    for seat in (2, 1):
        moved = await host.join(table, seat=seat)
        assert [it.invitation_code for it in moved.seats] == [code * (at == (seat + 2) % 4) for at in range(4)]
    assert seated((await friend.JoinTable(invitation_code=code)).table) == ["", host.id, "", friend.id]


async def test_a_private_table_does_not_exist_for_strangers(lobby):
    host, friend, stranger = await lobby.guests(3)
    table = await host.create(private=True)
    calls = [
        stranger.look(table),
        stranger.look(table, invitation_code="WRONG"),
        stranger.join(table),
        stranger.start(table),
        stranger.WatchTable(table_id=table.id).read(),
        stranger.SendChat(table_id=table.id, text="hi"),
        *(getattr(stranger, it)(table_id=table.id) for it in ("TakeOverSeat", "LeaveTable", "AddBot", "HoldSeat")),
    ]
    assert set(await outcomes(*calls)) == {"TABLE_NOT_FOUND"}
    assert not (await stranger.ListTables()).tables
    assert not (await friend.look(table, invitation_code=table.invitation_code)).invitation_code
    join = {"invitation_code": table.invitation_code, "request_id": "join"}
    assert (await friend.JoinTable(**join)).table.invitation_code == table.invitation_code
    await host.RemovePlayer(table_id=table.id, player_id=friend.id)
    repeated = str((await friend.JoinTable(**join)).table)
    assert not any(secret in repeated for secret in (table.invitation_code, table.game_id, host.id))
    assert await reason(friend.JoinTable(invitation_code=table.invitation_code)) == "TABLE_NOT_FOUND"


async def test_the_host_removes_players_and_bots_and_the_role_passes_to_whoever_sat_longest(lobby):
    host, second, third, removed = await lobby.guests(4)
    table = await host.create()
    for seat, player in ((3, second), (1, third), (2, removed)):
        lobby.clock.advance(1)
        await player.join(table, seat=seat)
    calls = second.RemovePlayer(table_id=table.id, player_id=third.id), second.AddBot(table_id=table.id)
    assert await outcomes(*calls) == ["NOT_HOST"] * 2
    await host.RemovePlayer(table_id=table.id, player_id=removed.id)
    assert await reason(removed.join(table)) == "REMOVED_FROM_TABLE"
    await host.AddBot(table_id=table.id)
    assert (await host.RemovePlayer(table_id=table.id, bot_seat=2)).table.seats[2] == pb.TableSeat()
    await host.AddBot(table_id=table.id)
    for leaver, heir in ((host, second.id), (second, third.id), (third, "")):
        await leaver.LeaveTable(table_id=table.id)
        assert (await host.look(table)).host_player_id == heir
    assert (await host.look(table)).status == pb.TABLE_STATUS_CLOSED
    assert await reason(host.join(table)) == "TABLE_NOT_WAITING"


async def test_players_who_never_press_start_and_forgotten_tables_are_cleared_away(api):
    table, [idle, *keen] = await api.full_table()
    for player in keen:
        table = await player.start(table)
    assert table.seats[0].start_deadline.ToSeconds() == api.clock.now() + 120
    loner = await api.guest()
    lonely = await loner.create()
    api.clock.advance(120)
    table = await idle.until(table, lambda it: idle.id not in seated(it))
    assert seated(table) == ["", *(player.id for player in keen)]
    assert (await loner.look(lonely)).status == pb.TABLE_STATUS_WAITING
    api.clock.advance(900)
    await loner.until(lonely, lambda it: it.status == pb.TABLE_STATUS_CLOSED)
    await idle.until(table, lambda it: it.status == pb.TABLE_STATUS_CLOSED)
    assert not (await keen[0].GetMySeat()).HasField("table")


async def test_request_ids_are_pruned_after_a_day(lobby):
    old, young = await lobby.guests(2)
    await old.create(request_id="old")
    lobby.clock.advance(80_000)
    await young.create(request_id="young")
    lobby.clock.advance(6_401)
    await lobby.stack.stop("lobby", replica=0)
    await lobby.stack.start("lobby", replica=0)

    async def pruned():
        return await lobby.sql("SELECT array_agg(request_id) FROM lobby.requests") == ["young"]

    await eventually(pruned)


async def test_salons_have_default_rules_a_band_and_live_counts(new_api):
    masters = {"id": "masters", "name": "Ustalar", "min_rating": 3000, "max_rating": 7000, "rules": {"rounds": 5}}
    api = await new_api("engine", "rating", salons=[masters, {"id": "open"}])
    below, lowest, highest, above = players = await api.guests(4)
    await asyncio.gather(*map(api.rate, players, (2999, 3000, 7000, 7001)))
    table = await lowest.create(rules=TableRules(partners=True))
    assert (table.salon_id, table.rules.rounds, table.rules.partners) == ("masters", 5, True)
    assert (await highest.QuickPlay()).table.salon_id == "masters"
    band = {"have": "2999", "min": "3000", "max": "7000"}
    assert (await refusal(below.join(table)))[1:] == ("RATING_OUT_OF_BAND", band)
    calls = above.create(salon_id="masters"), above.QuickPlay(salon_id="masters")
    assert await outcomes(*calls) == ["RATING_OUT_OF_BAND"] * 2
    assert (await above.QuickPlay()).table.salon_id == "open"
    await api.game(bots=2)
    salons = (await below.ListSalons()).salons
    assert [(it.name, it.player_count, it.waiting_table_count, it.playing_table_count) for it in salons] == [
        ("Ustalar", 2, 1, 0),
        ("open", 3, 0, 1),
    ]


async def test_tables_are_listed_by_page_with_filters(api):
    playing, [viewer] = await api.game(bots=3)
    full, _ = await api.full_table(bots=3, partners=True)
    free = [await host.create() for host in await api.guests(3)]

    async def listed(**wanted):
        found, token = [], ""
        while True:
            page = await viewer.ListTables(page_size=2, page_token=token, filter=pb.TableFilter(**wanted))
            found += [table.id for table in page.tables]
            if not (token := page.next_page_token):
                return found[::-1]

    assert await listed(salon_id="main") == [it.id for it in (playing, full, *free)]
    assert await listed(free_seat=True) == [it.id for it in free]
    assert await listed(status=pb.TABLE_STATUS_PLAYING) == [playing.id]
    assert await listed(rules=TableRules(partners=True)) == [full.id]
