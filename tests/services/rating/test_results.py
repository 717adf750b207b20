"""What a game does to its players' ratings."""

import json

import pytest

from okey101_runtime.internal.ratings_pb2 import GetRatingsRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from tests.support.paths import CASES
from tests.support.rating_api import climb, counts, created, described, left, loss, result, seat, win

RESULTS = CASES / "results.jsonl"


async def test_everyone_starts_at_1400_and_there_is_no_floor(ratings):
    await ratings.deliver(created("a"))
    newcomer = await ratings.profile("a")
    assert (newcomer.rating, newcomer.rank, newcomer.win_rate, counts(newcomer)) == (1400, 0, 0, (0, 0, 0, 0))
    await ratings.deliver(*[loss("a", 21) for _ in range(70)])
    assert (await ratings.profile("a")).rating == -70


async def test_solo_places_get_n_and_half_of_n(ratings):
    await ratings.deliver(result(*"abcd", penalties=(300, -101, 900, 20)))
    assert await ratings.last_lines("bdac") == ["result win 11", "result win 5", "result loss -5", "result loss -11"]
    profiles = [await ratings.profile(player) for player in "bdac"]
    assert [profile.rating for profile in profiles] == [1411, 1405, 1395, 1389]
    assert [counts(profile) for profile in profiles] == [(1, 1, 0, 0)] * 2 + [(1, 0, 1, 0)] * 2


async def test_tied_seats_share_their_places_rounded_toward_zero(ratings):
    for penalties, expected in {
        (1, 1, 2, 2): ["win 8", "win 8", "loss -8", "loss -8"],
        (1, 2, 2, 3): ["win 11", "none 0", "none 0", "loss -11"],
        (1, 1, 1, 2): ["win 3", "win 3", "win 3", "loss -11"],
        (1, 2, 2, 2): ["win 11", "loss -3", "loss -3", "loss -3"],
        (1, 1, 1, 1): ["none 0"] * 4,
    }.items():
        await ratings.deliver(result(*"abcd", penalties=penalties))
        assert await ratings.last_lines("abcd") == [f"result {line}" for line in expected]
    assert counts(await ratings.profile("b")) == (5, 2, 1, 0)


async def test_partners_win_lose_and_tie_by_their_sum(ratings):
    await ratings.deliver(result(*"abcd", penalties=(0, 200, 500, 200), partners=True))
    assert await ratings.last_lines("abcd") == ["result loss -11", "result win 11"] * 2
    await ratings.deliver(result(*"abcd", penalties=(0, 200, 400, 200), partners=True))
    assert await ratings.last_lines("abcd") == ["result none 0"] * 4


async def test_a_win_of_no_points_is_still_a_win(ratings):
    await ratings.deliver(result(*"abcd", rounds=1))
    assert await ratings.last_lines("bc") == ["result win 0", "result loss 0"]


async def test_a_bots_seat_keeps_its_place_and_gets_no_line(ratings):
    await ratings.deliver(result("", "b", "", "d"))
    assert await ratings.sql("SELECT player_id, points FROM ledger ORDER BY id") == [("b", 5), ("d", -11)]


async def test_a_substitutes_loss_is_waived_and_is_no_game(ratings):
    await ratings.deliver(result("a", "b", "c", seat("d", substitute=True)))
    assert await ratings.last_lines("d") == ["waived none 0"]
    profile = await ratings.profile("d")
    assert (profile.rating, profile.rank, counts(profile)) == (1400, 0, (0, 0, 0, 0))


async def test_a_substitutes_win_is_waived_only_above_3000(ratings):
    await ratings.deliver(*climb("a", 2999), *climb("b", 3000), *climb("c", 3001), *climb("d", 3001))
    await ratings.deliver(*[result(seat(player, substitute=player != "d")) for player in "abcd"])
    assert await ratings.last_lines("abcd") == ["result win 11", "result win 11", "waived none 0", "result win 11"]


@pytest.mark.parametrize("absence", ["away", "unattended"])
async def test_being_away_at_the_end_or_for_most_discards_waives_a_win_but_not_a_loss(ratings, absence):
    await ratings.deliver(result(seat("a", **{absence: True}), "b", "c", seat("d", **{absence: True})))
    assert await ratings.last_lines("abd") == ["waived none 0", "result win 5", "result loss -11"]


async def test_above_7000_gains_are_cut_and_losses_are_not(ratings):
    await ratings.deliver(*climb("x", 6999), *climb("y", 7000), *[fact for it in "abcd" for fact in climb(it, 7001)])
    await ratings.deliver(win("x"), win("y"), result(*"abcd"))
    assert await ratings.last_lines("xy") == ["result win 11"] * 2
    assert await ratings.last_lines("abcd") == ["result win 7", "result win 3", "result loss -5", "result loss -11"]


async def test_each_game_of_a_delivery_sees_the_rating_left_by_the_one_before(ratings):
    await ratings.deliver(*climb("a", 7000), win("a"), win("a"), loss("a", 21), win("a"))
    assert [line.points for line in (await ratings.history("a"))[:4]] == [11, -21, 7, 11]


async def test_the_thresholds_are_settings(new_ratings):
    ratings = await new_ratings(substitute_win_threshold=1399, reduced_gain_threshold=1399)
    await ratings.deliver(result("a", seat("b", substitute=True)))
    assert await ratings.last_lines("ab") == ["result win 7", "waived none 0"]


async def test_leaving_costs_n_and_is_a_lost_and_abandoned_game(ratings):
    await ratings.deliver(win("a", 5), left("a", 7, game_id="g"))
    profile, (line, _) = await ratings.profile("a"), await ratings.history("a")
    assert (profile.rating, profile.win_rate, counts(profile)) == (1398, 0.5, (2, 1, 1, 1))
    assert (described(line), line.player_id, line.game_id, line.rating_after) == ("left loss -7", "a", "g", 1398)
    assert line.create_time.seconds == ratings.stack.clock.now()


async def test_the_lobby_gets_ratings_in_the_order_asked_for(ratings):
    await ratings.deliver(win("a"), loss("b"))
    peer = ratings.stack.peer("rating")
    request = GetRatingsRequest(player_ids=["b", "unknown", "a", "b"])
    answer = await peer.call(RatingControlServiceStub(peer.channel).GetRatings, request)
    assert answer.ratings == [1389, 1400, 1411, 1389]


async def test_the_service_agrees_with_every_case(ratings):
    cases = [json.loads(line) for line in RESULTS.read_text().splitlines()]
    games, expected, starts = [], {}, []
    for case in cases:
        seats = []
        for index, holder in enumerate(case["seats"]):
            player = "" if holder["role"] == "bot" else f"{case['id']}-{index}"
            seats.append(seat(player, substitute=holder["role"] == "substitute", away=holder.get("away", False)))
            if player:
                starts.append(f"('{player}', {holder['rating']})")
                expected[player] = (case["expect"]["changes"][index], case["expect"]["outcomes"][index])
        penalties = [holder["penalty"] for holder in case["seats"]]
        games.append(result(*seats, penalties=penalties, rounds=case["rounds"], partners=case["partners"]))
    # Playing up to each of these ratings would take tens of thousands of games: one line stands in for them.
    await ratings.sql(
        f"WITH made AS (INSERT INTO players (id, rating) VALUES {', '.join(starts)} RETURNING id, rating)"
        " INSERT INTO ledger (player_id, game_id, reason, outcome, points, rating_after, created_at)"
        " SELECT id, 'earlier', 'waived', 'none', rating - 1400, rating, now() FROM made"
    )
    await ratings.deliver(*games)
    lines = await ratings.sql("SELECT player_id, points, outcome FROM ledger WHERE game_id <> 'earlier'")
    assert {player: (points, outcome) for player, points, outcome in lines} == expected
