"""The 75% cap."""

import asyncio
import random

from okey101_rating.sweep import sweep
from okey101_runtime.db.pool import Database
from okey101_runtime.settings import DatabaseSettings
from tests.support.rating_api import SWEEP_SECONDS, climb, counts, described, left, loss, result, seat, win
from tests.support.stacks import eventually


def record(player, wins, losses=0):
    return [win(player) for _ in range(wins)] + [loss(player) for _ in range(losses)]


async def struck_games(ratings, player):
    """In the order of striking."""
    return [line.game_id for line in reversed(await ratings.history(player)) if described(line).startswith("struck")]


async def test_20_wins_in_20_games_become_15_and_a_second_sweep_strikes_nothing(ratings):
    await ratings.deliver(*record("a", 20))
    await ratings.sweep()
    profile, history = await ratings.profile("a"), await ratings.history("a")
    assert (profile.rating, profile.win_rate, counts(profile)) == (1400 + 15 * 11, 0.75, (20, 15, 0, 0))
    assert [described(line) for line in history] == ["struck none -11"] * 5 + ["result win 11"] * 20
    await ratings.sweep()
    assert (await ratings.profile("a"), await ratings.history("a")) == (profile, history)


async def test_only_more_than_75_percent_of_at_least_20_games_is_struck(ratings):
    records = {"a": (19, 0), "b": (15, 5), "c": (16, 4), "d": (16, 5), "e": (17, 6), "f": (18, 5)}
    await ratings.deliver(
        *[fact for player, (wins, losses) in records.items() for fact in record(player, wins, losses)]
    )
    await ratings.sweep()
    assert [len(await struck_games(ratings, player)) for player in records] == [0, 0, 1, 1, 0, 1]


async def test_ties_and_left_games_count_as_games_and_waived_results_do_not(ratings):
    await ratings.deliver(*record("a", 19), result("a", penalties=(0, 0, 0, 0)))
    await ratings.deliver(*record("b", 19), left("b"))
    await ratings.deliver(*record("c", 19), result(seat("c", away=True)))
    await ratings.sweep()
    assert [(await ratings.profile(player)).wins for player in "abc"] == [15, 15, 19]


async def test_the_win_with_most_points_is_struck_first_and_the_latest_among_equals(ratings):
    big = [win("a", 9, "old nine"), win("a", 21, "best"), win("a", 9, "middle nine"), win("a", 9, "new nine")]
    await ratings.deliver(*big, *[win("a", 3) for _ in range(14)], loss("a"), loss("a"))
    await ratings.sweep()
    assert await struck_games(ratings, "a") == ["best", "new nine", "middle nine"]
    await ratings.deliver(win("a", 3))
    await ratings.sweep()
    assert await struck_games(ratings, "a") == ["best", "new nine", "middle nine", "old nine"]


async def test_a_strike_takes_back_what_the_win_gave_not_what_it_would_give_now(new_ratings):
    ratings = await new_ratings(reduced_gain_threshold=1400)
    await ratings.deliver(win("a", 15), *[win("a", 21) for _ in range(16)], *record("a", 0, 3))
    await ratings.sweep()
    assert [described(line) for line in (await ratings.history("a"))[:2]] == ["struck none -14", "struck none -15"]


async def test_a_sweep_can_bring_a_player_back_under_7000(ratings):
    await ratings.deliver(*climb("a", 7001))
    await ratings.sweep()
    await ratings.deliver(win("a"))
    assert await ratings.last_lines("a") == ["result win 11"]


async def test_a_struck_result_delivered_again_stays_struck(ratings):
    games = record("a", 20)
    await ratings.deliver(*games)
    await ratings.sweep()
    await ratings.deliver(*games)
    assert counts(await ratings.profile("a")) == (20, 15, 0, 0)


async def test_the_schedule_outlives_a_restart(ratings):
    await ratings.deliver(*record("a", 20))
    ratings.stack.clock.advance(SWEEP_SECONDS - 1)
    await ratings.stack.stop()
    await ratings.stack.start("rating")
    assert (await ratings.profile("a")).wins == 20
    await ratings.sweep(after_seconds=1)
    assert (await ratings.profile("a")).wins == 15


async def test_a_sweep_that_fell_due_while_every_replica_was_down_runs_at_the_start(ratings):
    await ratings.deliver(*record("a", 20))
    await ratings.stack.stop()
    ratings.stack.clock.advance(SWEEP_SECONDS)
    await ratings.stack.start("rating")
    assert len(await eventually(lambda: struck_games(ratings, "a"))) == 5


async def test_with_the_schedule_off_a_sweep_runs_only_on_demand_and_a_dry_run_changes_nothing(new_ratings):
    ratings = await new_ratings(sweep_enabled=False)
    clock, players = ratings.stack.clock, [f"p{number}" for number in range(130)]
    await ratings.deliver(*[fact for player in players for fact in record(player, 16, 4)])
    clock.advance(10 * SWEEP_SECONDS)
    database = Database("rating", DatabaseSettings(database_url=ratings.stack.database_url))
    await database.open()
    try:
        foreseen = [line async for line in sweep(database, clock, dry_run=True)]
        assert [line.player_id for line in foreseen] == sorted(players)
        assert await ratings.sql("SELECT DISTINCT wins FROM players") == [(16,)]
        assert [line async for line in sweep(database, clock)] == foreseen
        assert await ratings.sql("SELECT DISTINCT wins FROM players") == [(15,)]
    finally:
        database.close()
    await ratings.check_books()


async def test_after_results_race_with_sweeps_each_rating_is_1400_plus_its_history(ratings):
    chance = random.Random(2)
    strong, weak = [f"s{number}" for number in range(5)], [f"w{number}" for number in range(5)]
    await ratings.deliver(*[fact for player in strong for fact in record(player, 20)])

    async def play(games):
        for game in games:
            await asyncio.gather(ratings.deliver(game), ratings.deliver(game))
            ratings.stack.clock.advance(SWEEP_SECONDS)

    def game():
        return result(*chance.sample(strong, 2), *chance.sample(weak, 2), rounds=chance.randint(1, 21))

    await asyncio.gather(*[play([game() for _ in range(15)]) for _ in range(4)])
    await ratings.sweep()
    for player in strong + weak:
        rating = 1400
        for line in reversed(await ratings.history(player)):
            rating += line.points
            assert line.rating_after == rating
        profile = await ratings.profile(player)
        assert profile.rating == rating
        assert profile.wins == (3 * profile.games // 4 if player in strong else 0)
    assert await ratings.sql("SELECT sum(games) FROM players") == [(5 * 20 + 4 * 15 * 4,)]
