"""Facts that come twice, at once, out of order or malformed."""

import asyncio
import random

import asyncpg
import grpc
import pytest

from okey101_runtime.internal.facts_pb2 import GameResult, RatingFact
from tests.support.rating_api import counts, created, deleted, left, result, seat, win
from tests.support.stacks import refusal

NOT_FOUND = (grpc.StatusCode.NOT_FOUND, "PLAYER_NOT_FOUND", {})


async def test_a_fact_delivered_three_times_is_applied_once(ratings):
    facts = [result("a", "b", seat("c", substitute=True), "d"), left("e")]
    await ratings.deliver(*facts, *facts)
    await ratings.deliver(*facts)
    await ratings.stack.stop()
    await ratings.stack.start("rating")
    await ratings.deliver(*facts, created("a"))
    assert [(await ratings.profile(player)).rating for player in "abcde"] == [1411, 1405, 1400, 1389, 1389]
    assert [len(await ratings.history(player)) for player in "abcde"] == [1] * 5


async def test_a_result_delivered_three_times_at_once_is_applied_once(ratings):
    for number in range(10):
        game = result("veteran", *(f"{name}{number}" for name in "bcd"))
        await asyncio.gather(*[ratings.deliver(game) for _ in range(3)])
    assert (await ratings.profile("veteran")).rating == 1510
    assert await ratings.sql("SELECT count(*) FROM ledger") == [(40,)]


async def test_deliveries_that_share_players_and_ratings_never_deadlock(ratings):
    chance = random.Random(1)
    players = [f"p{number}" for number in range(40)]
    deliveries = [[result(*chance.sample(players, 4), rounds=2) for _ in range(2)] for _ in range(60)]
    await asyncio.gather(*[ratings.deliver(*facts) for facts in deliveries])
    assert await ratings.sql("SELECT sum(games), sum(rating) FROM players") == [(480, 40 * 1400)]


async def test_a_player_is_charged_for_a_game_as_leaver_or_as_finisher_never_both(ratings):
    await ratings.deliver(left("a", game_id="g"))
    await ratings.deliver(result(*"abcd", game_id="g"))
    await ratings.deliver(left("b", game_id="g"))
    assert await ratings.last_lines("ab") == ["left loss -11", "result win 5"]
    assert [counts(await ratings.profile(player)) for player in "ab"] == [(1, 0, 1, 1), (1, 1, 0, 0)]


async def test_a_result_or_a_leave_may_come_before_its_player(ratings):
    await ratings.deliver(win("a"), left("b"))
    await ratings.deliver(created("a"), created("b"))
    assert [(await ratings.profile(player)).rating for player in "ab"] == [1411, 1389]


async def test_no_late_fact_brings_a_deleted_player_back(ratings):
    await ratings.deliver(deleted("a"))
    await ratings.deliver(result(*"abcd"), left("a"), created("a"))
    assert await refusal(ratings.call("GetProfile", "b", player_id="a")) == NOT_FOUND
    profile = await ratings.profile("b")
    assert (profile.rating, profile.rank) == (1405, 1)


async def test_a_bad_fact_is_named_and_nothing_of_its_delivery_is_applied(ratings):
    for field, bad in [
        ("", RatingFact()),
        (".created_player_id", created("")),
        (".deleted_player_id", deleted("a\0")),
        (".left.rounds", left("b", rounds=0)),
        (".left.player_id", left("")),
        (".left.game_id", left("b", game_id="g" * 65)),
        (".result.rounds", win("b", rounds=22)),
        (".result.game_id", RatingFact(result=GameResult(rounds=1, seats=[seat("")] * 4))),
        (".result.seats", result("b", penalties=(1, 2, 3))),
        (".result.seats", result("b", "b")),
        (".result.seats.player_id", win("b\n")),
    ]:
        refused = await refusal(ratings.deliver(win("a"), bad))
        assert refused == (grpc.StatusCode.INVALID_ARGUMENT, "INVALID_FIELD", {"field": f"facts[1]{field}"})
    await ratings.deliver()
    assert await ratings.sql("SELECT * FROM players") == []


async def test_the_database_refuses_to_change_the_ledger(ratings):
    await ratings.deliver(win("a"))
    for statement in ("UPDATE ledger SET points = 99", "DELETE FROM ledger", "TRUNCATE players CASCADE"):
        with pytest.raises(asyncpg.RestrictViolationError, match="append-only"):
            await ratings.sql(statement)
    assert await ratings.last_lines("a") == ["result win 11"]
