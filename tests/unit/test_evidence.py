"""The tests of cheating, on made-up games. benchmarks/cheating.py runs them on played ones."""

import itertools
import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from okey101.v1 import evidence_pb2 as pb
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED
from okey101.v1.studio_pb2 import GameSummary
from okey101_lobby.model.encounters import played_game
from okey101_lobby.model.evidence import Acquaintance, Dossier, surprise, weigh

NOW = datetime(2027, 1, 31, tzinfo=UTC)
STRANGERS = (f"stranger{number}" for number in itertools.count())


def game(*seated, places=(1, 2, 3, 4), taken=(3, 3, 3, 3), dropouts=(), losing=True, staked=False, **fields):
    """The players sit in that order, and strangers fill the table. Each made 30 discards."""
    ids = [*seated, *itertools.islice(STRANGERS, 4 - len(seated))]
    seats = [
        {"player": {"player_id": id_}, "starting_player": {"player_id": id_}, "place": place}
        | {"discards": 30, "taken_discards": count}
        | ({"dropout_time": NOW, "dropped_out_losing": losing} if id_ in dropouts else {})
        for id_, place, count in zip(ids, places, taken, strict=True)
    ]
    defaults = {"rated": True, "status": GAME_STATUS_FINISHED, "end_time": NOW, "admissions": [{}] * staked}
    return GameSummary(seats=seats, **defaults | fields)


def weighed(games, *, new=False, addresses=(), others_games=0, salon_games=5000):
    played = [found for summary in games if (found := played_game(summary, "me"))]
    met = Counter(other for found in played for other in found.others)
    first_game_at = NOW - timedelta(days=1 if new else 20)
    known = {
        other: Acquaintance(count + (20 if other.startswith("stranger") else others_games), first_game_at)
        for other, count in met.items()
    }
    return weigh(Dossier("me", played, known, salon_games, addresses), 5)


def kinds(suspicion):
    return {pb.EvidenceKind.Name(found.kind).removeprefix("EVIDENCE_KIND_") for found in suspicion.evidence}


def shuffled(chance):
    return chance.sample([1, 2, 3, 4], 4)


def test_the_score_is_zero_up_to_the_honest_rate_and_grows_with_the_count():
    assert [surprise(count, 10, 0.5) for count in (0, 5)] == [0, 0]
    assert surprise(10, 10, 0.1) == pytest.approx(10)
    assert surprise(0, 0, 0) == surprise(3, 3, 1.8) == 0


@pytest.mark.parametrize("new", [False, True])
def test_a_farm_is_listed_with_its_accounts_however_old_they_are(new):
    chance, helpers = random.Random(1), [f"helper{number}" for number in range(9)]
    found = weighed([game("me", *chance.sample(helpers, 3)) for _ in range(30)], new=new)
    assert found.listed and found.group_player_ids == ["me", *helpers]
    assert kinds(found) == {"ONE_WAY_RESULTS", "FREQUENT_MEETINGS", *["NEW_ACCOUNTS_LOSE"] * new}


def test_a_farm_that_uses_each_account_once_is_listed():
    found = weighed([game("me", *(f"once{number}-{seat}" for seat in range(3))) for number in range(25)], new=True)
    assert found.listed and kinds(found) == {"NEW_ACCOUNTS_LOSE"}
    assert (found.evidence[0].count, found.evidence[0].total, len(found.evidence[0].other_player_ids)) == (25, 25, 75)


def test_a_farm_cannot_hide_behind_other_games_of_its_accounts_or_behind_a_few_thrown_games():
    chance, helpers = random.Random(2), [f"helper{number}" for number in range(9)]
    games = [game("me", *chance.sample(helpers, 3), matchmade=True) for _ in range(50)]
    games += [game("me", *chance.sample(helpers, 3), places=(4, 1, 2, 3), matchmade=True) for _ in range(5)]
    assert weighed(games, others_games=100).listed


def test_the_best_of_four_friends_who_share_a_home_and_always_wins_is_not_listed():
    friends = ["a", "b", "c"]
    found = weighed([game("me", *friends) for _ in range(90)], new=True, addresses=[{"me", *friends}])
    assert not found.listed and "SHARED_ADDRESS" in kinds(found)


def test_stakes_that_always_flow_one_way_among_friends_are_listed():
    assert weighed([game("me", "a", "b", "c", staked=True, rated=False) for _ in range(30)]).listed


def test_a_very_strong_player_is_not_listed_for_beating_regulars_as_they_beat_strangers():
    games = [game("me", matchmade=True) for _ in range(60)] + [game("me", "regular", matchmade=True) for _ in range(30)]
    assert not weighed(games).listed


def test_a_pair_that_feeds_is_listed_and_one_that_only_sits_together_is_not():
    chance = random.Random(3)

    def together(taken):
        games = [game("friend", "me", places=shuffled(chance), taken=(taken, 3, 3, 3), staked=True) for _ in range(8)]
        return weighed(games, addresses=[{"me", "friend"}])

    found = together(11)
    assert found.listed and found.group_player_ids == ["me", "friend"]
    assert (
        found.evidence[0].text == "They took 88 of the 240 tiles that one player discarded to them. About 24 is usual."
    )
    assert not together(5).listed and kinds(together(5)) == {"FREQUENT_MEETINGS", "SHARED_ADDRESS"}


def test_feeding_is_measured_against_the_rate_at_the_same_tables():
    games = [game("friend", "me", places=(1, 2, 3, 4), taken=(11, 11, 11, 11), staked=True) for _ in range(8)]
    assert "FEEDING" not in kinds(weighed(games))


def test_games_without_points_or_stakes_and_void_games_are_no_evidence():
    for fields in ({"rated": False}, {"voided": True, "staked": True}):
        assert not weighed(
            [game("friend", "me", taken=(20, 3, 3, 3), places=(4, 1, 2, 3), **fields) for _ in range(40)]
        ).listed


@pytest.mark.parametrize("rated", [False, True])
def test_a_farm_cannot_hide_behind_arranged_wins_against_strangers(rated):
    chance, helpers = random.Random(4), [f"helper{number}" for number in range(20)]
    games = [game("me", *chance.sample(helpers, 3), matchmade=True) for _ in range(42)]
    assert weighed(games + [game("me", rated=rated) for _ in range(20)]).listed


def test_two_at_one_address_may_give_up_games_that_cost_nothing():
    games = [game("me", "spouse", dropouts=("me", "spouse"), places=(3, 4, 1, 2), rated=False) for _ in range(9)]
    assert not weighed(games, addresses=[{"me", "spouse"}]).evidence


def test_a_regular_is_not_listed_because_newcomers_lose_one_game_and_never_return():
    results = itertools.cycle([(1, 4, 2, 3), (3, 4, 1, 2)])
    games = [game("me", f"newcomer{number}", places=next(results), matchmade=True) for number in range(300)]
    assert not weighed(games, new=True).evidence


def test_an_acquaintance_who_often_beats_a_farms_winner_is_not_counted_among_the_farm():
    chance, helpers = random.Random(5), [f"helper{number}" for number in range(9)]
    games = [game("me", *chance.sample(helpers, 3), matchmade=True) for _ in range(60)]
    games += [game("me", "rival", places=places, matchmade=True) for places in [(1, 2, 3, 4), *[(2, 1, 3, 4)] * 2]]
    assert weighed(games).group_player_ids == ["me", *helpers]


def test_partners_are_not_compared_with_each_other():
    games = [game("me", "x", "partner", places=(1, 2, 1, 2), rules={"partners": True}) for _ in range(3)]
    assert {played_game(summary, "me").others["partner"].is_ahead for summary in games} == {None}


def test_two_who_drop_out_together_are_listed_only_if_they_do_so_when_losing():
    def dropping(losing, winning):
        games = [game("me", "friend", dropouts=("me", "friend"), places=(3, 4, 1, 2)) for _ in range(losing)]
        games += [game("friend", "me", dropouts=("me", "friend"), losing=False) for _ in range(winning)]
        return weighed(games + [game("friend", "me") for _ in range(6)])

    assert dropping(6, 0).listed and "JOINT_DROPOUTS" in kinds(dropping(6, 0))
    assert "JOINT_DROPOUTS" not in kinds(dropping(6, 6))


def test_an_address_of_many_strangers_is_no_evidence():
    games = [game("me", "neighbour", places=(3, 1, 2, 4)) for _ in range(2)]
    assert "SHARED_ADDRESS" in kinds(weighed(games, addresses=[{"me", "neighbour"}]))
    assert not weighed(games, addresses=[{"me", "neighbour", *map(str, range(50))}]).evidence
