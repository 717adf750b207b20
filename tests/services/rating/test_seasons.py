"""Seasons, and their leaderboards."""

import asyncio
import random
from datetime import UTC, datetime, timedelta, timezone

import pytest

from okey101_rating.seasons import calendar_span
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_BANNED, REVOCATION_CAUSE_UNBANNED, RatingFact
from tests.support.rating_api import counts, deleted, left, loss, result, seat, win
from tests.support.stacks import refusal


def matchmade(ratings, fact, seconds_ago=0):
    getattr(fact, fact.WhichOneof("kind")).season_time.FromSeconds(int(ratings.stack.clock.now()) - seconds_ago)
    return fact


def set_clock(ratings, *date):
    ratings.stack.clock.advance(datetime(*date, tzinfo=UTC).timestamp() - ratings.stack.clock.now())


async def board(ratings, caller="anyone", **fields):
    page = await ratings.call("ListSeasonLeaderboard", caller, **fields)
    return [(it.rank, it.player_id, it.points) for it in page.standings]


def span(season):
    return [f"{it.ToDatetime():%Y-%m-%d %H}" for it in (season.start_time, season.end_time)]


@pytest.mark.parametrize(
    ("length", "start", "end"),
    [
        ("week", "2027-12-27", "2028-01-03"),
        ("month", "2027-12-01", "2028-01-01"),
        ("quarter", "2027-10-01", "2028-01-01"),
        ("year", "2027-01-01", "2028-01-01"),
    ],
)
def test_seasons_follow_the_calendar_of_their_time_zone(length, start, end):
    found = calendar_span(datetime(2027, 12, 31, 20, 59, tzinfo=UTC), length, timezone(timedelta(hours=3)))
    assert [it.isoformat() for it in found] == [f"{day}T00:00:00+03:00" for day in (start, end)]


async def test_only_matchmade_results_count_each_once_and_never_a_substitutes(ratings):
    game = matchmade(ratings, result("ayse", seat("sub", substitute=True), "can", "ece"))
    facts = [game, game, win("hosted"), win("can"), matchmade(ratings, left("ali", rounds=5))]
    await asyncio.gather(*(ratings.deliver(fact) for fact in facts))
    assert sorted(await board(ratings)) == [(1, "ayse", 11), (2, "ali", -5), (2, "can", -5), (4, "ece", -11)]
    assert sorted(bool(line.season_id) for line in await ratings.history("can")) == [False, True]


async def test_a_new_month_begins_empty_past_ones_can_be_read_and_a_late_result_finds_its_own(ratings):
    set_clock(ratings, 2100, 1, 31, 23, 59, 59)
    await ratings.deliver(matchmade(ratings, win("ayse")), matchmade(ratings, loss("can")))
    page = await ratings.call("ListSeasonLeaderboard", "anyone", page_size=1)
    ratings.stack.clock.advance(1)
    assert await asyncio.gather(board(ratings), board(ratings)) == [[], []]
    await ratings.deliver(matchmade(ratings, win("ayse"), seconds_ago=1), matchmade(ratings, win("can")))
    first = await ratings.call("ListSeasons", "anyone", page_size=1)
    last = await ratings.call("ListSeasons", "anyone", page_token=first.next_page_token)
    assert [span(it) for it in (*first.seasons, last.seasons[0])] == [
        ["2100-02-01 00", "2100-03-01 00"],
        ["2100-01-01 00", "2100-02-01 00"],
    ]
    assert await board(ratings) == [(1, "can", 11)]
    assert await board(ratings, season_id=last.seasons[0].id) == [(1, "ayse", 22), (2, "can", -11)]
    assert await board(ratings, page_token=page.next_page_token) == [(2, "can", -11)]
    assert (await refusal(board(ratings, season_id=99)))[1] == "SEASON_NOT_FOUND"


async def test_other_settings_leave_the_running_season_as_it_is_and_make_no_sliver(ratings):
    set_clock(ratings, 2100, 1, 15)
    await board(ratings)
    await ratings.stack.stop("rating")
    await ratings.stack.start("rating", season_utc_offset_hours=-3)
    for date in ((2100, 1, 20), (2100, 2, 1, 1), (2100, 3, 2)):
        set_clock(ratings, *date)
        seasons = (await ratings.call("ListSeasons", "anyone")).seasons
    assert [span(it)[0] for it in seasons[:3]] == ["2100-03-01 03", "2100-02-01 00", "2100-01-01 00"]


async def test_pages_and_around_me_agree_with_counting(ratings):
    chance = random.Random(16)
    points = {f"p{number:02}": chance.choice([-3, -1, 1, 2, 5]) for number in range(30)}
    await ratings.deliver(
        *(matchmade(ratings, (win if it > 0 else loss)(name, abs(it))) for name, it in points.items())
    )
    order = sorted(points, key=lambda name: -points[name])
    expected = [(1 + sum(it > points[name] for it in points.values()), name, points[name]) for name in order]
    for index in (0, 11, 29):
        start = max(0, min(index - 2, 25))
        assert await board(ratings, order[index], around_me=True, page_size=5) == expected[start : start + 5]
    page = await ratings.call("ListSeasonLeaderboard", order[11], around_me=True, page_size=5)
    assert await board(ratings, page_token=page.previous_page_token, page_size=5) == expected[4:9]
    assert await board(ratings, page_token=page.next_page_token, page_size=100) == expected[14:]
    assert [it[2] for it in await board(ratings, "newcomer", around_me=True, page_size=2)] == [1, -1]


async def test_banned_and_deleted_players_are_off_the_board(ratings):
    def revocation(cause, generation):
        return RatingFact(revocation={"player_id": "ayse", "cause": cause, "generation": generation})

    await ratings.deliver(matchmade(ratings, result("ayse", "can", "ece")))
    await ratings.deliver(revocation(REVOCATION_CAUSE_BANNED, 1), deleted("can"))
    await ratings.deliver(matchmade(ratings, left("ayse", rounds=1)))
    assert await board(ratings) == [(1, "ece", -5)]
    await ratings.deliver(revocation(REVOCATION_CAUSE_UNBANNED, 2))
    assert await board(ratings) == [(1, "ayse", 10), (2, "ece", -5)]


async def test_a_struck_win_leaves_the_running_season_but_a_past_one_stands(ratings):
    set_clock(ratings, 2100, 1, 15)
    await ratings.deliver(*(matchmade(ratings, win("ayse", rounds=1)) for _ in range(20)))
    await ratings.sweep()
    page = await ratings.call("ListSeasonLeaderboard", "anyone")
    assert [(it.points, it.games, it.wins) for it in page.standings] == [(15, 20, 15)]
    await ratings.sweep(after_seconds=20 * 86_400)
    await ratings.deliver(*(matchmade(ratings, win("ayse", rounds=1), 20 * 86_400) for _ in range(4)))
    await ratings.sweep()
    assert (await ratings.profile("ayse")).rating == 1418
    assert (await board(ratings, season_id=page.season.id), await board(ratings)) == ([(1, "ayse", 19)], [])


async def test_a_voided_game_is_undone_everywhere_whatever_came_before_or_comes_after(ratings):
    def voided(game_id, *player_ids):
        return RatingFact(voided={"act_id": 1, "game_id": game_id, "player_ids": player_ids})

    set_clock(ratings, 2100, 1, 15)
    await ratings.deliver(*(matchmade(ratings, win("ayse", rounds=1, game_id=f"g{it}")) for it in range(20)))
    await ratings.sweep()
    late, gone = matchmade(ratings, win("can", game_id="late")), matchmade(ratings, left("ece", game_id="gone"))
    await ratings.deliver(voided("g19", "ayse"), voided("g0", "ayse"), voided("g0", "ayse"), voided("late", "can"))
    await ratings.deliver(late, gone, voided("gone", "ece"), voided("g0", "ayse"))
    profiles = [await ratings.profile(it) for it in ("ayse", "can", "ece")]
    assert [(it.rating, counts(it)) for it in profiles] == [(1414, (18, 14, 0, 0)), *[(1400, (0, 0, 0, 0))] * 2]
    assert await board(ratings) == [(1, "ayse", 14)]

    await ratings.deliver(win("ayse", rounds=21, game_id="best"), voided("best", "ayse"))
    await ratings.deliver(*(win("ayse", rounds=2) for _ in range(2)))
    await ratings.sweep()
    assert await ratings.last_lines(["ayse"]) == ["struck none -2"]


async def test_a_closed_account_is_off_the_boards_until_it_is_reopened_but_does_not_escape_the_cap(ratings):
    def closure(generation, closed):
        return RatingFact(closure={"player_id": "ayse", "generation": generation, "closed": closed})

    await ratings.deliver(*(matchmade(ratings, win("ayse", rounds=1)) for _ in range(20)), closure(3, True))
    await ratings.deliver(closure(2, False))
    assert await board(ratings) == [] and not (await ratings.call("ListLeaderboard", "anyone")).profiles
    await ratings.sweep()
    await ratings.deliver(closure(4, False), closure(3, True))
    assert await board(ratings) == [(1, "ayse", 15)]
