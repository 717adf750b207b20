import asyncio
import csv
import io
from datetime import timedelta

from tests.support.simulated_games import seat_all
from tests.support.stacks import eventually

DAY = 86_400


async def short_game(api, players, **table_fields):
    await seat_all(players, **table_fields)
    await api.end_game(table := await api.start_all(players))
    for player in players:
        await player.LeaveTable(table_id=table.id)


async def days(api):
    await api.run_jobs()
    return [day async for day in api.studio.figures()]


async def test_players_are_counted_once_a_day_in_the_studios_time_zone_and_the_totals_outlive_them(new_studio_api):
    api = await new_studio_api("engine", figures_utc_offset_hours=3, access_token_seconds=200 * DAY)
    api.clock.advance(DAY - api.clock.now() % DAY + 22 * 3600)  # 01:00 in Türkiye
    first_date = api.clock.datetime().date() + timedelta(1)
    players = await api.guests(6)
    for _ in range(2):
        await short_game(api, players[:4], rules={"rated": False})
    for wait, newcomers in [(1, 1), (6, 2), (23, 3)]:
        api.clock.advance(wait * DAY)
        await short_game(api, [*players[newcomers + 2 :], *players[:2], *await api.guests(3)][:4], private=True)
        await api.run_jobs()
    api.clock.advance(DAY)
    *_, second, first = counted = await days(api)
    assert (len(counted), first.date) == (32, first_date.isoformat())
    assert (first.new_players, first.active_players, second.new_players, second.active_players) == (6, 4, 3, 4)
    assert (first.active_after_one_day, first.active_after_seven_days, first.active_after_thirty_days) == (4, 4, 3)
    assert (first.total.games, first.total.public_table_games, first.total.rated_games) == (2, 2, 0)
    assert (second.salons[0].salon_id, second.salons[0].figures.private_table_games, second.total.rated_games) == (
        "main",
        1,
        1,
    )

    for player in players:
        await api.studio.delete_player(player.session.player)
    api.clock.advance(100 * DAY)
    assert (await days(api))[-1] == first
    assert not [game async for game in api.studio.games()]
    rows = list(csv.DictReader(io.StringIO((await api.studio.figures_csv(366)).removeprefix("\ufeff"))))
    assert [(row["salon_name"], row["new_players"], row["games"]) for row in rows[:2]] == [
        ("", "6", "2"),
        ("Main", "", "2"),
    ]


async def test_waits_and_games_that_someone_left_are_counted(studio_api):
    *early, last = players = await studio_api.guests(4)
    for player in early:
        await player.quick()
    studio_api.clock.advance(3)
    await asyncio.gather(*(player.GetMySeat() for player in early))
    await last.quick()

    async def is_matched():
        studio_api.clock.advance(0.5)
        tables = [await player.table() for player in players]
        return all(table.commitment for table in tables)

    await eventually(is_matched)
    table = await studio_api.start_all(players)
    await last.GetGame(game_id=table.game_id)
    await last.LeaveTable(table_id=table.id)
    await studio_api.end_game(table)
    totals = [day.total for day in await days(studio_api)]
    assert [(total.games, total.quick_play_games, total.left_games) for total in totals if total.games] == [(1, 1, 1)]
    [matched] = [total for total in totals if total.matched_players]
    assert matched.matched_players == 4 and matched.p90_wait_seconds == matched.median_wait_seconds >= 3
