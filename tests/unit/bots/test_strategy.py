import pytest

from okey101.bots import choose_moves
from okey101.rules import Escalation
from tests.unit.solver.positions import played, position

OPENER = [("melds", 101)]
OPENING = "R11 B11 Y11 R10 B10 Y10 R12 B12 Y12 K12"
FIVE_PAIRS = "R1 R1 B2 B2 Y3 Y3 K4 K4 R6 R6"


def said(view):
    return [str(move) for move in choose_moves(view)]


def after_turn(view):
    return played(view, choose_moves(view))


def test_it_takes_a_discard_only_to_use_it():
    hand = "R11 B11 Y11 R10 B10 Y10 R12 B12 Y12 B1 R4 K7"
    assert said(position(hand, offer="K12"))[0] == "take"
    assert said(position(hand, offer="K5")) == ["draw"]


def test_it_leaves_a_playable_discard_when_any_draw_would_finish():
    view = position("B4 B4", "run R4 R5 R6", opened="melds", others=[("pairs", 5)], offer="R7")
    assert said(view) == ["draw"]


def test_it_returns_a_tile_that_it_cannot_use():
    assert said(position("R1 R5 B9", offer="K5", moves=["take"])) == ["return", "draw"]
    assert said(position("R1 R5 B9", offer="K5", moves=["take", "return"])) == ["draw"]


def test_it_opens_lays_off_and_swaps_in_one_turn():
    view = position(f"{OPENING} R5 R7 B3 B4 Y1 K6 K8", "run R4 K2 R6", others=OPENER)
    assert len(after_turn(view).hand) <= 2


def test_it_waits_for_a_raised_threshold():
    view = position(f"{OPENING} B1 R4 K7", others=[("melds", 120)], escalation=Escalation.EVERY)
    assert len(said(view)) == 1


def test_it_opens_with_pairs():
    assert after_turn(position(f"{FIVE_PAIRS} B9 K11 Y13")).public.opening_of(0).style == "pairs"


def test_it_does_not_end_on_pairs_that_cost_more_than_not_opening():
    view = position(f"{FIVE_PAIRS} R13 B13 Y12 K12 R11 B11 Y10 K10 R9 B9 Y8 K8", stock=0)
    assert after_turn(view).public.opening_of(0) is None


def test_it_goes_okey_out():
    assert after_turn(position("R4 R5 R6 K2", opened="melds")).public.finish.okey_out


def test_it_discards_after_a_short_opening():
    assert said(position("R1 R2 R3 B9", moves=["lay run R1 R2 R3"])) == ["discard B9"]


def test_it_builds_on_staged_melds_to_avoid_the_fine():
    view = position(f"{OPENING} B1 R4 K7", moves=["lay group R10 B10 Y10"], collect_fine=True)
    public = after_turn(view).public
    assert public.opening_of(0)
    assert not public.fines


def test_it_collects_what_cannot_open():
    assert said(position("R1 R2 B3 K9 Y13", moves=["lay run R1 R2 B3"]))[0] == "collect"


def test_it_discards_neither_an_okey_nor_a_playable_tile():
    assert said(position("R3 R7 K2 B13", "run R4 R5 R6", others=OPENER)) == ["discard B13"]


def test_it_keeps_tiles_that_may_meld_until_its_last_turn():
    assert said(position("R10 R11 B9 K4", opened="melds", stock=12)) == ["discard B9"]
    assert said(position("R10 R11 B9 K4", opened="melds", stock=0)) == ["discard R11"]


def test_it_refuses_to_move_out_of_turn():
    with pytest.raises(ValueError, match="turn"):
        choose_moves(position("R1 R2")._replace(seat=1))


def test_it_voids_the_round_rather_than_not_open():
    table = {"others": [("pairs", 5)] * 3, "four_pairs_void": True}
    assert after_turn(position(f"{FIVE_PAIRS} B9 K11 Y13", **table)).public.is_void
    assert (
        after_turn(position(f"{OPENING} R1 R1 B2 B2 Y3 Y3 K4 K4 R6 R6", **table)).public.opening_of(0).style == "melds"
    )


def test_it_keeps_a_tile_that_frees_an_okey_where_its_discard_is_fined():
    table = {"hand": "R12 B1 B2", "board": "run R11 K2 R13", "others": OPENER, "stock": 0}
    assert said(position(**table, swap_tile_fine=True)) != ["discard R12"]


def test_it_discards_low_where_a_feed_is_fined():
    table = {"hand": "R13 B9 Y1", "opened": "melds"}
    assert (said(position(**table)), said(position(**table, feed_fine=True))) == (["discard R13"], ["discard Y1"])
