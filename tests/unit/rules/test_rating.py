import pytest
from hypothesis import given
from hypothesis import strategies as st

from okey101.rules.games import places
from okey101.rules.rating import (
    Change,
    Outcome,
    Role,
    SeatResult,
    Thresholds,
    leaver_change,
    may_substitute,
    rate_game,
    wins_to_strike,
)

WAIVED = Change(0, Outcome.NONE, waived=True)


@pytest.mark.parametrize(
    ("rounds", "partners", "penalties", "points", "outcomes"),
    [
        (11, False, [4, 3, 2, 1], [-11, -5, 5, 11], "loss loss win win"),
        (1, False, [1, 2, 3, 4], [1, 0, 0, -1], "win win loss loss"),
        (10, False, [1, 1, 2, 2], [7, 7, -7, -7], "win win loss loss"),
        (11, False, [1, 2, 2, 3], [11, 0, 0, -11], "win none none loss"),
        (11, False, [1, 2, 2, 2], [11, -3, -3, -3], "win loss loss loss"),
        (11, False, [1, 1, 1, 2], [3, 3, 3, -11], "win win win loss"),
        (11, False, [5, 5, 5, 5], [0, 0, 0, 0], "none none none none"),
        (7, True, [-101, 50, 300, 60], [-7, 7, -7, 7], "loss win loss win"),
        (7, True, [0, 40, 100, 60], [0, 0, 0, 0], "none none none none"),
    ],
)
def test_places_give_points_and_outcomes(rounds, partners, penalties, points, outcomes):
    changes = rate_game(rounds, partners, [SeatResult(1400, penalty) for penalty in penalties])
    assert list(changes) == [Change(*pair, waived=False) for pair in zip(points, outcomes.split(), strict=True)]


@pytest.mark.parametrize(
    ("seat", "change"),
    [
        (SeatResult(1400, 0, Role.BOT), WAIVED),
        (SeatResult(1400, 20, Role.BOT), WAIVED),
        (SeatResult(1400, 99, Role.SUBSTITUTE), WAIVED),
        (SeatResult(3000, 0, Role.SUBSTITUTE), Change(11, Outcome.WIN)),
        (SeatResult(3001, 0, Role.SUBSTITUTE), WAIVED),
        (SeatResult(3001, 20, Role.SUBSTITUTE), Change(0, Outcome.NONE)),
        (SeatResult(1400, 0, Role.SUBSTITUTE, away=True), WAIVED),
        (SeatResult(1400, 0, away=True), WAIVED),
        (SeatResult(1400, 99, away=True), Change(-11, Outcome.LOSS)),
        (SeatResult(7000, 0), Change(11, Outcome.WIN)),
        (SeatResult(7001, 0), Change(7, Outcome.WIN)),
        (SeatResult(7001, 15), Change(3, Outcome.WIN)),
        (SeatResult(7001, 99), Change(-11, Outcome.LOSS)),
    ],
)
def test_a_seats_role_and_rating_adjust_its_result(seat, change):
    others = [SeatResult(1400, penalty) for penalty in (10, 20, 30)]
    assert rate_game(11, False, [seat, *others])[0] == change


def test_a_game_has_four_seats():
    with pytest.raises(ValueError, match="4 seats, not 3"):
        rate_game(1, False, [SeatResult(1400, 0)] * 3)


def test_leaving_is_a_loss_of_a_point_a_round():
    assert leaver_change(11) == Change(-11, Outcome.LOSS, waived=False)


def test_a_player_may_substitute_up_to_the_threshold():
    assert may_substitute(5000, Thresholds())
    assert not may_substitute(5001, Thresholds())
    assert may_substitute(5001, Thresholds(substitution=6000))


def test_the_cap_starts_at_twenty_games():
    assert [wins_to_strike(19, 19), wins_to_strike(20, 20), wins_to_strike(4, 4, min_games=4)] == [0, 5, 1]


@given(st.integers(20, 400), st.integers(0, 120))
def test_the_cap_strikes_as_few_wins_as_will_do(games, losses):
    wins = kept = max(0, games - losses)
    while kept > 0.75 * games:
        kept -= 1
    assert wins_to_strike(wins, games) == wins - kept


@pytest.mark.parametrize(
    ("penalties", "partners", "expected"),
    [
        ([202, -101, 30, 30], False, [4, 1, 2, 2]),
        ([202, -101, 0, 404], True, [1, 2, 1, 2]),
        ([1, 2, 3, 2], True, [1, 1, 1, 1]),
    ],
)
def test_places_go_by_penalty(penalties, partners, expected):
    assert places(penalties, partners) == tuple(expected)
