"""Which games are rated, and what a table says of it beforehand."""

from okey101.v1 import rules_pb2 as pb
from tests.support.raw_api import company, ids, next_of
from tests.support.studio_api import USERS

REPEATED = pb.UNRATED_REASON_REPEATED_LINE_UP
DAY = 86_400


async def play_short_games(api, players, count):
    for _ in range(count):
        await api.end_game(await api.start_all(players))


async def test_a_table_that_is_set_not_to_be_rated_says_so_and_leaving_its_game_costs_nothing(api):
    table, [leaver, stayer, *_] = await api.game(rated=False)
    assert (table.rated, table.unrated_reason) == (False, pb.UNRATED_REASON_RULES)
    assert not (await stayer.GetGame(game_id=table.game_id)).view.rated
    await leaver.LeaveTable(table_id=table.id)
    await leaver.create()
    await api.end_game(table)
    assert not any(seat.bot_level for seat in (await stayer.table()).seats)
    assert not await api.sql("SELECT count(*) FROM engine.outbox WHERE destination = 'rating'")
    assert not await api.sql("SELECT count(*) FROM rating.ledger")


async def test_lists_find_rated_and_unrated_tables(lobby):
    tables = {rated: await (await lobby.guest()).create(rules={"rated": rated}) for rated in (True, False)}
    viewer = await lobby.guest()
    for rated, table in tables.items():
        page = await viewer.ListTables(filter={"rules": {"rated": rated}})
        assert [(it.id, it.rated, it.rules.rated) for it in page.tables] == [(table.id, rated, rated)]


async def test_a_table_is_unrated_while_it_has_a_bot_but_not_once_one_replaces_a_leaver(api):
    host = await api.guest()
    table = await host.create()
    assert (await host.AddBot(table_id=table.id)).table.unrated_reason == pb.UNRATED_REASON_BOT
    assert (await host.RemovePlayer(table_id=table.id, bot_seat=1)).table.rated
    table, [leaver, stayer, *_] = await api.game()
    await leaver.LeaveTable(table_id=table.id)
    assert (await stayer.look(table)).rated


async def test_any_three_who_began_three_rated_games_are_unrated_at_any_table_for_24_hours(new_api):
    api = await new_api("engine", "rating", access_token_seconds=3 * DAY)
    table, [*three, fourth] = await api.full_table()
    for _ in range(3):
        assert (await fourth.table()).rated
        await play_short_games(api, [*three, fourth], 1)
        await fourth.LeaveTable(table_id=table.id)
        await (fourth := await api.guest()).join(table)
        api.clock.advance(10)
    assert (await fourth.table()).unrated_reason == REPEATED
    table = await api.start_all([*three, fourth])
    assert not table.rated and not (await fourth.GetGame(game_id=table.game_id)).view.rated
    await api.end_game(table)

    api.clock.advance(DAY - 31)
    await api.run_jobs()
    table = await three[0].create()
    assert [(await player.join(table)).rated for player in three[1:]] == [True, False]
    stream = three[0].WatchTable(table_id=table.id)
    assert (await next_of(stream, "table")).unrated_reason == REPEATED
    newcomer = await api.guest()
    api.clock.advance(1)
    assert company(await next_of(stream, "table", lambda it: it.rated)) == ids(*three)
    stream.cancel()
    await newcomer.join(table)
    assert (await api.start_all([*three, newcomer])).rated


async def test_games_that_were_unrated_or_a_server_fault_do_not_count_toward_the_limit(new_api):
    api = await new_api("engine", "rating", line_up_games=1)
    table, players = await api.game(bots=1)
    await api.end_game(table)
    await players[0].RemovePlayer(table_id=table.id, bot_seat=3)
    fourth = await api.guest()
    assert (await fourth.join(table)).rated
    table = await api.start_all([*players, fourth])
    await api.engine(table).control("AbortGame", server_fault=True)
    assert (await fourth.until(table, lambda now: now.last_game_id == table.game_id)).rated
    await play_short_games(api, [*players, fourth], 1)
    assert (await fourth.table()).unrated_reason == REPEATED


async def test_reserved_tables_are_exempt_and_the_limit_can_be_turned_off(new_studio_api):
    api = await new_studio_api("engine", "rating", line_up_games=1)
    for _ in range(2):
        table, players = await api.reserved_game()
        assert table.rated
        await api.end_game(table)
    assert [game.rated async for game in api.studio.games(player=USERS[0])] == [True, True]
    table = await players[0].create()
    assert [(await player.join(table)).rated for player in players[1:3]] == [True, False]
    await api.restart_lobby(line_up_games=0)
    assert (await players[3].join(table)).rated
