import pytest

from okey101.rules import Meld, Tile
from okey101.solver.racks import keeping_a_tile


@pytest.mark.parametrize(
    ("melds", "owed", "laid"),
    [
        ("run R1 R2 R3, run B10 B11 B12 B13", None, "run R1 R2 R3, run B11 B12 B13"),
        ("run R1 R2 R3, run B10 B11 B12 B13", "B10", "run R1 R2 R3, run B10 B11 B12"),
        ("run R1 R2 R3 R4, group B9 K2 Y9 K9", None, "run R1 R2 R3 R4, group B9 Y9 K9"),
        ("run R1 R2 R3, run B1 K2 B3 B4", None, "run R1 R2 R3, run K2 B3 B4"),
        ("run R4 R5 R6, run B1 B2 B3", None, "run R4 R5 R6"),
        ("pair R4 R4, pair B1 B1, pair Y9 Y9", "B1", "pair B1 B1, pair Y9 Y9"),
        ("run R4 R5 R6", None, ""),
        ("run R4 R5 R6", "R5", ""),
    ],
)
def test_melds_that_use_the_whole_hand_keep_a_tile_back(melds, owed, laid):
    kept = keeping_a_tile(tuple(map(Meld.parse, melds.split(","))), Tile.parse("K2"), owed and Tile.parse(owed))
    assert ", ".join(map(str, kept)) == laid
