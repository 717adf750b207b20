import json
from collections import Counter
from random import Random

import pytest

from benchmarks.solver import HANDS, Hand, build_program, read_hands, solve_program
from okey101.rules import Kind, Tile, parse_tiles
from okey101.solver import best_melds, best_pairs
from okey101.solver.crowded import crowded_melds
from okey101.solver.shapes import BITS_UNDER
from okey101.solver.sparse import sparse_melds
from okey101.solver.without_okeys import KEEP, meldable
from tests.unit.solver.brute_force import most
from tests.unit.solver.positions import random_hand


def solved(hand, okey, using):
    """The points and the number of pairs, once the melds behind them have been checked."""
    points, melds = best_melds(hand, okey, using)
    pairs = best_pairs(hand, okey, using)
    assert points == sum(meld.points(okey) for meld in melds)
    for found, kinds in ((melds, {Kind.RUN, Kind.GROUP}), (pairs, {Kind.PAIR})):
        laid = Counter(tile for meld in found for tile in meld.tiles)
        assert all(meld.kind in kinds and meld.is_valid(okey) for meld in found)
        assert not found or (laid < Counter(hand) and using in (None, *laid))
    return points, len(pairs)


@pytest.mark.parametrize(
    ("hand", "using", "points", "pairs"),
    [
        ("", None, 0, 0),
        ("K2 K2", None, 0, 0),
        ("R1 R2 R3", None, 0, 0),
        ("R1 R2 R3 R4", None, 9, 0),
        ("R1 R2 R3 R4", "R1", 6, 0),
        ("R1 R2 R3 R4", "B1", 0, 0),
        ("R12 R13 R1 B5", None, 0, 0),
        ("R13 K2 K2 B1", None, 39, 1),
        ("R11 K2 K2 B1", None, 36, 1),
        ("R12 R13 K2 B1", None, 36, 1),
        ("K1 F K3 B9", "F", 6, 0),
        ("K1 F K3 B9", "K2", 0, 0),
        ("R11 R12 R13 K2", "K2", 36, 1),
        ("R5 R5 K2", "K2", 0, 1),
        ("R3 R4 R5 R5 R6 R7 B1", None, 30, 1),
    ],
)
def test_hands_at_the_edges(hand, using, points, pairs):
    assert solved(parse_tiles(hand), Tile.parse("K2"), using and Tile.parse(using)) == (points, pairs)


def test_the_recorded_hands():
    for hand, line in zip(read_hands(HANDS), HANDS.read_text().splitlines(), strict=True):
        found = {"points": solved(*hand)[0], "pairs": len(best_pairs(hand.tiles, hand.okey))}
        assert found == json.loads(line)["expect"], hand


def test_small_hands_agree_with_brute_force(seeds=range(600)):
    for seed in seeds:
        hand = random_hand(Random(seed), seed % 11)
        assert solved(*hand) == (most(*hand, pairs=False), most(*hand, pairs=True)), hand


def test_full_hands_agree_with_an_integer_program(seeds=range(150)):
    for seed in seeds:
        hand = Hand(*random_hand(Random(seed), (22, 22, 21, 18, 14)[seed % 5]))
        assert solved(*hand)[0] == solve_program(build_program(hand)), hand


def test_the_two_searches_agree_on_hands_of_any_kind(seeds=range(600)):
    for seed in seeds:
        random = Random(seed)
        hand, okey, _ = random_hand(random, 3 + seed % 20)
        faces = [BITS_UNDER[okey][tile] for tile in hand]
        tiles, okeys, owed = sum(faces), faces.count(0), random.choice([0, random.choice(faces)])
        for keep_one in (True, False):
            sparse = sparse_melds(tiles if keep_one else tiles | KEEP, meldable(tiles), okeys, owed)
            assert crowded_melds(tiles, okeys, owed, keep_one)[0] == sparse[0], hand


@pytest.mark.parametrize("using", ["R5", "B5", "Y5", "K5", "R7", "K7"])
def test_a_crowded_hand_holds_the_tile_to_use_whichever_it_is(using):
    hand = parse_tiles("R5 B5 Y5 K5 R7 B7 Y7 K7 R9 B9 Y9")
    assert solved(hand, Tile.parse("K2"), Tile.parse(using)) == (70, 0)
