import pytest

from okey101.rules import End, Meld, Options, Phase, Public, Style, Tile, View, parse_tiles
from okey101.rules.public import BoardMeld, Discarded, Opening, Turn
from okey101.solver.assistance import hints_for
from okey101.solver.racks import melds_on_rack, parse_rack

OKEY = Tile.parse("R6")


def position(hand, *board, offer="K1", phase=Phase.PLAY, opened=True, owed=None):
    tiles = tuple(sorted(parse_tiles(hand)))
    public = Public(
        Options(),
        Tile.parse("R5"),
        OKEY,
        (len(tiles), 9, 9, 9),
        5,
        Turn(0, 9, phase, owed and Tile.parse(owed)),
        board=tuple(BoardMeld(Meld.parse(meld), 1) for meld in board),
        discards=(Discarded(3, Tile.parse(offer)),),
        openings=(Opening(0, Style.MELDS, 101),) * opened,
    )
    return View(public, 0, tiles)


def words(items):
    return sorted(map(str, items))


@pytest.mark.parametrize(
    ("rack", "style", "melds"),
    [
        ("| R1 R2 R3 || B9 K9 Y9 | K4", Style.MELDS, ["group B9 K9 Y9", "run R1 R2 R3"]),
        ("R1 R2 R3 B9 K9 Y9", Style.MELDS, []),
        ("R6 R6 Y8 | K13 K12 K11", Style.MELDS, ["group R6 R6 Y8", "run K13 K12 K11"]),
        ("Y8 R6 R6", Style.MELDS, ["run Y8 R6 R6"]),
        ("F F | B1 B1 K2 R6 | Y1 Y1 Y2", Style.PAIRS, ["pair B1 B1", "pair F F", "pair K2 R6"]),
    ],
)
def test_a_rack_is_read_between_its_gaps(rack, style, melds):
    assert words(melds_on_rack(parse_rack(rack), OKEY, style)) == melds


def test_laying_off_picks_the_places_that_let_chains_go_on():
    view = position("B3 B4 B5 K9 K8 R6 Y1", "run B1 B2 B3", "run B6 B7 B8", "group R9 B9 Y9", "run K10 K11 K12")
    for move in hints_for(view).lay_off:
        view = view.after(move)
    assert words(view.hand) == ["R6", "Y1"]


def test_laying_off_keeps_a_tile_and_pays_the_owed_one_first():
    assert words(hints_for(position("B4 B9", "run B5 B6 B7 B8", owed="B4")).lay_off) == ["add 0 B4 low"]


def test_playable_tiles_and_swaps_are_shown_before_opening_too():
    hints = hints_for(position("K11 K9 R6 Y1", "run K10 R6 K12", opened=False))
    assert words(hints.playable) == ["add 0 K9 low", "add 0 R6 high", "add 0 R6 low"]
    assert (words(hints.swaps), hints.lay_off) == (["swap 0 K11"], ())


@pytest.mark.parametrize(
    ("hand", "offer", "opened", "usable"),
    [
        ("Y1 Y5 B2", "K9", True, True),
        ("Y1 Y5 K9", "K8", True, True),
        ("Y1 Y5 B2", "K11", True, True),
        ("Y1 Y2 B2 B7", "Y3", True, True),
        ("Y1 Y5 B2", "K8", True, False),
        ("Y1 Y5 B2", "K9", False, False),
        ("B1 B1 B3 B3 B5 B5 B7 B7 Y1 Y9 K2", "Y1", False, True),
    ],
)
def test_whether_the_offer_can_be_used(hand, offer, opened, usable):
    view = position(hand, "run K10 R6 K12", offer=offer, phase=Phase.GET, opened=opened)
    assert hints_for(view).offer_is_usable == usable


def test_hints_say_what_each_discard_would_be_fined():
    view = position("K9 K11 R6 Y7", "run K10 R6 K12")
    view = view._replace(public=view.public._replace(options=Options(feed_fine=True, swap_tile_fine=True)))
    assert {str(tile): rest for tile, *rest in hints_for(view).discards} == {
        "K9": ["playable_discard", 101, 90, 180],
        "K11": ["swappable_discard", 101, 110, 220],
        "R6": ["okey_discard", 101, 60, 120],
        "Y7": [None, 0, 70, 140],
    }


def test_an_end_that_another_seat_has_used_up_is_free_in_ones_own_turn():
    view = position("K13 Y1", "run K10 K11 K12")
    turn = view.public.turn._replace(laid_off=((0, End.HIGH),) * 2)
    view = view._replace(public=view.public._replace(options=Options(lay_off_limit=True), turn=turn))
    own, other = hints_for(view), hints_for(view._replace(seat=1))
    assert (words(own.playable), own.discards[-1].points) == ([], 0)
    assert (words(other.playable), other.discards[-1].points) == (["add 0 K13 high"], 101)
