import pickle
from random import Random

import pytest

from okey101.rules import End, Meld, NotationError, Tile, format_tiles, parse_move
from okey101.rules.melds import places_on
from okey101.rules.tiles import TILES
from tests.unit.solver.positions import random_position

OKEY = Tile.parse("R6")


@pytest.mark.parametrize(
    ("given", "laid", "points"),
    [
        ("run R6 R6 B1", "run B1 R6 R6", 6),
        ("run B13 R6 R6", "run R6 R6 B13", 36),
        ("run R6 B2 R6", "run R6 B2 R6", 6),
        ("run B9 R6 B7", "run B7 R6 B9", 24),
        ("run R6 R6 F", "run R6 R6 F", 15),
        ("run R7 F R5", "run R5 F R7", 18),
        ("group F R6 R6", "group F R6 R6", 18),
        ("group R1 B1 R6 R6", "group R1 B1 R6 R6", 4),
        ("pair F R6", "pair F R6", 0),
    ],
)
def test_okeys_and_false_okeys_take_their_meaning_from_the_meld(given, laid, points):
    meld = Meld.parse(given)
    assert (meld.as_laid(OKEY), meld.points(OKEY)) == (Meld.parse(laid), points)


@pytest.mark.parametrize(
    "text",
    [
        "run R12 R13 B1",
        "run R13 R6 B2",
        "run R6 B1 R6",
        "run R6 B13 R6",
        "run K12 K13 F",
        "run R5 F F",
        "group F F B6",
        "group R1 B1 Y1 K1 R6",
        "group R1 R1 R6",
        "pair F B6",
    ],
)
def test_a_meld_that_only_looks_right_is_not_valid(text):
    assert not Meld.parse(text).is_valid(OKEY)


@pytest.mark.parametrize(
    ("meld", "tile", "end", "result"),
    [
        ("run B11 B12 B13", "R6", None, "run R6 B11 B12 B13"),
        ("run B11 B12 B13", "R6", End.HIGH, None),
        ("run B1 B2 B3", "R6", End.LOW, None),
        ("run B5 B6 B7", "R6", End.LOW, "run R6 B5 B6 B7"),
        ("run B5 B6 B7", "B4", End.HIGH, None),
        ("run R6 R6 B7", "B6", None, None),
        ("run R6 R6 B7", "B4", None, "run B4 R6 R6 B7"),
        ("run R3 R4 R5", "F", None, "run R3 R4 R5 F"),
        ("run B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13", "R6", None, None),
        ("group B6 Y6 R6", "F", End.LOW, "group B6 Y6 R6 F"),
        ("group B6 Y6 R6", "B6", None, None),
        ("group B6 Y6 R6 R6", "K6", None, None),
        ("pair B6 B6", "R6", None, None),
    ],
)
def test_an_added_tile_leaves_every_okey_its_meaning(meld, tile, end, result):
    assert Meld.parse(meld).added(Tile.parse(tile), OKEY, end) == (result and Meld.parse(result))


@pytest.mark.parametrize(
    ("meld", "tile", "result"),
    [
        ("run R6 B7 R6", "B8", "run R6 B7 B8"),
        ("run R6 B7 R6", "B6", "run B6 B7 R6"),
        ("run R6 R6 B7", "B8", None),
        ("run R5 R6 R7", "F", "run R5 F R7"),
        ("run R5 R6 R7", "R6", None),
        ("run R5 F R7", "F", None),
        ("group K9 R6 R6", "Y9", "group K9 Y9 R6"),
        ("group K9 R6 R6", "K9", None),
        ("pair F R6", "F", "pair F F"),
        ("pair R6 R6", "F", None),
    ],
)
def test_only_a_tile_that_an_okey_stands_for_frees_it(meld, tile, result):
    assert Meld.parse(meld).swapped(Tile.parse(tile), OKEY) == (result and Meld.parse(result))


@pytest.mark.parametrize(
    "text", ["draw", "return", "lay run R1 R2 R3, pair F F", "add 0 R1", "add 12 K13 low", "swap 3 F", "discard R1"]
)
def test_a_move_reads_back_as_written_in_any_case_and_spacing(text):
    move = parse_move(f" {text.swapcase().replace(', ', ',').replace(' ', '  ')}\t")
    assert str(move) == text
    assert pickle.loads(pickle.dumps(move)) == move


@pytest.mark.parametrize(
    "text",
    ["", "pass", "draw 2", "lay", "lay R1 R2 R3", "lay pair F F,", "add R1", "add -1 R1", "add 0 R1 up", "discard R14"],
)
def test_text_that_is_no_move_is_a_notation_error(text):
    with pytest.raises(NotationError):
        parse_move(text)


@pytest.mark.parametrize(
    ("meld", "meanings"),
    [
        ("run R1 R2 R3", {}),
        ("run K4 B12 K4", {0: "B11", 2: "B13"}),
        ("run K3 K4 K5", {1: "K4"}),
        ("run F K4 K6", {1: "K5"}),
        ("group R9 K4 Y9", {1: "B9 K9"}),
        ("group R9 B9 Y9 K4", {3: "K9"}),
        ("group K4 F K4", {0: "R4 B4 Y4", 2: "R4 B4 Y4"}),
        ("pair K4 Y7", {0: "Y7"}),
        ("pair K4 K4", {0: "", 1: ""}),
    ],
)
def test_what_each_okey_on_the_board_stands_for(meld, meanings):
    found = Meld.parse(meld).okey_meanings(Tile.parse("K4"))
    assert {place: format_tiles(faces) for place, faces in found.items()} == meanings


def test_the_places_on_a_meld_are_all_that_adding_accepts():
    for seed in range(300):
        public = random_position(Random(seed), 1).public
        for meld, okey in [(laid.meld, public.okey) for laid in public.board]:
            ends = [End.HIGH, End.LOW] if meld.kind == "run" else [None]
            expected = {tile: [end for end in ends if meld.added(tile, okey, end)] for tile in TILES}
            assert {tile: places_on(meld, okey).get(tile, []) for tile in TILES} == expected
