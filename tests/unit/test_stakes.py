"""The rule that settles stakes, and the sharing of a pot."""

import pytest

from okey101.client import Settlements
from okey101.v1 import game_pb2
from okey101.v1 import studio_pb2 as pb
from okey101_lobby.model.stakes import settle
from tests.support.stakes import settlements


def settled(seats, status=game_pb2.GAME_STATUS_FINISHED):
    """Each seat is its place and any flags. A `left` seat's player is gone, and `substitute` has replaced them."""
    game = pb.GameSummary(status=status, end_time={"seconds": 1})
    for number, text in enumerate(seats.split(", ")):
        place, *flags = text.split()
        seat = game.seats.add(place=int(place), **{flag: True for flag in flags if flag != "left"})
        game.admissions.add(reference=str(number), player={"player_id": f"p{number}"})
        if "left" not in flags:
            seat.player.player_id = f"p{number}"
        elif seat.substitute:
            seat.player.player_id = f"s{number}"
            game.admissions.add(reference=f"s{number}", player=seat.player)
    settle(game)
    return " ".join(settlements(game.admissions).values())


@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        ("2, 1, 3, 4", "LOST WON LOST LOST"),
        ("1, 1, 3, 4", "WON WON LOST LOST"),
        ("1 unattended, 2, 3, 4", "LOST WON LOST LOST"),
        ("1 away, 2 left, 3, 3", "LOST LOST WON WON"),
        ("1 left substitute, 4, 2, 3", "LOST REFUND LOST WON LOST"),
        ("1 away, 2 unattended, 3 left, 4 left substitute", "REFUND REFUND LOST LOST REFUND"),
        # Partners share their side's place.
        ("1, 2, 1, 2", "WON LOST WON LOST"),
        ("1 left, 2, 1, 2", "LOST LOST WON LOST"),
        ("1 left, 2, 1 away, 2", "LOST WON LOST WON"),
    ],
)
def test_the_best_placed_of_those_who_played_win(seats, expected):
    assert settled(seats) == expected


def test_in_an_aborted_game_only_leavers_lose():
    assert settled("0 left, 0 away, 0, 0 left substitute", game_pb2.GAME_STATUS_ABORTED) == (
        "LOST REFUND REFUND LOST REFUND"
    )


def test_a_running_game_settles_nothing():
    game = pb.GameSummary(status=game_pb2.GAME_STATUS_PLAYING, admissions=[{"player": {"player_id": "left"}}])
    settle(game)
    assert not game.admissions[0].settlement


def payouts(stakes, **outcomes):
    admissions = [pb.Admission(reference=name, settlement=f"SETTLEMENT_{how}") for name, how in outcomes.items()]
    return Settlements(admissions, None).payouts(stakes)


def test_winners_share_the_pot_and_no_chip_is_lost_or_paid_twice():
    stakes = dict.fromkeys("abcde", 100)
    assert payouts(stakes, a="WON", b="WON", c="WON", d="LOST", e="REFUND") == {
        "a": 134, "b": 133, "c": 133, "d": 0, "e": 100,
    }  # fmt: skip
    assert payouts(stakes, a="LOST", b="REFUND") == {"a": 0, "b": 100}
    assert payouts({"b": 100}, a="REFUND", b="REFUND") == {"b": 100}
