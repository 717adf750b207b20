import random

import pytest

from okey101.rules import Discard, Options, Round, Tile
from okey101.rules.games import deal_round
from okey101.rules.tiles import TILES
from okey101.solver import best_melds, timeout_move
from tests.unit.solver.brute_force import most, without
from tests.unit.solver.positions import position


@pytest.mark.parametrize(
    ("hand", "discard"),
    [
        ("R11 R12 R13 B2 Y6", "Y6"),  # not the highest, which is in a run
        ("R11 R12 R13 R13 B2", "B2"),  # not the spare twin, which makes a pair
        ("B12 B12 Y9 Y9 R2", "R2"),
        ("R11 R12 R13 B1 B2 B3 B4", "B1"),  # the fewest points
        ("R5 R6 R7 B9 B9", "B9"),  # a pair goes before points
    ],
)
def test_a_timeout_spares_melds_and_pairs(hand, discard):
    assert timeout_move(position(hand)) == Discard(Tile.parse(discard))


def test_the_discard_loses_no_more_than_any_other_by_brute_force():
    rng, view = random.Random(11), position("R1 R2")
    okey = view.public.okey
    pool = [tile for tile in TILES if tile.number <= 5] * 2
    checked = 0
    for _ in range(150):
        hand = tuple(sorted(rng.sample(pool, rng.randint(2, 9))))
        choices = {tile: without(hand, [tile]) for tile in hand if tile != okey}
        worth = {tile: [most(rest, okey, None, it, keep=0) for it in (False, True)] for tile, rest in choices.items()}
        if worth:
            assert worth[timeout_move(view._replace(hand=hand)).tile] == max(worth.values()), hand
            checked += min(worth.values()) != max(worth.values())
    assert checked > 50


def test_a_dealt_hand_never_loses_a_meld_to_a_timeout():
    for number in range(100):
        dealt = Round.start(deal_round(bytes(32), f"game-{number}", 1, [b""] * 4, None), Options())
        view = dealt.view(dealt.public.turn.seat)
        rest, okey = without(view.hand, [timeout_move(view).tile]), view.public.okey
        assert best_melds(rest, okey).points == best_melds(view.hand, okey).points
