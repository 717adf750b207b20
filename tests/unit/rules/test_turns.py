"""Corners of a turn that the case files leave out. The indicator is R5, so R6 is wild."""

import pytest

from okey101.rules import (
    Escalation,
    IllegalMove,
    Meld,
    Options,
    Phase,
    Public,
    Refusal,
    Round,
    Style,
    Tile,
    parse_move,
    parse_tiles,
)
from okey101.rules.public import BoardMeld, Discarded, Opening, Turn
from okey101.solver import timeout_move

OPENED = [Opening(0, Style.MELDS, 101)]
LAY_105 = "lay group R13 B13 Y13, group R12 B12 Y12, group R10 B10 Y10"
HAND_105 = "R13 B13 Y13 R12 B12 Y12 R10 B10 Y10"


def position(hand, *, board=(), openings=(), offer=None, stock="K2 K4", **options):
    """Seat 0's turn: before it gets a tile if one is on offer, otherwise after."""
    hands = tuple(map(parse_tiles, (hand, "Y1 R6", "Y2 F", "Y3")))
    public = Public(
        options=Options(**options),
        indicator=Tile.parse("R5"),
        okey=Tile.parse("R6"),
        hand_sizes=tuple(map(len, hands)),
        stock_size=len(stock.split()),
        turn=Turn(0, 5, Phase.GET if offer else Phase.PLAY),
        board=tuple(BoardMeld(Meld.parse(meld), 1) for meld in board),
        discards=(Discarded(3, Tile.parse(offer)),) if offer else (),
        openings=tuple(openings),
    )
    return Round(public, hands, parse_tiles(stock))


def play(state, *moves):
    for move in moves:
        state = state.play(parse_move(move))
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as refused:
        play(state, move)
    return refused.value.refusal


def totals(state):
    return [score.total for score in state.scores()]


def time_out(state):
    moves = []
    while state.view(0).in_turn:
        moves.append(str(timeout_move(state.view(0))))
        state = play(state, moves[-1])
    return moves, state.public.fine_totals()[0]


def test_a_red_1_is_owed_like_any_other_tile():
    assert refusal(play(position("K9 K1", offer="R1"), "take"), "discard K9") is Refusal.TILE_OWED


def test_a_swap_pays_for_the_taken_tile():
    state = play(position("K9 K1", board=["run B1 R6 B3"], openings=OPENED, offer="B2"), "take", "swap 0 B2")
    assert (state.public.turn.owed, state.hands[0]) == (None, parse_tiles("R6 K1 K9"))
    assert refusal(state, "return") is Refusal.NOTHING_OWED


def test_a_false_okey_does_not_pay_for_a_taken_okey():
    state = play(position("F K1", board=["run R3 R4 R5"], openings=OPENED, offer="R6"), "take", "add 0 F")
    assert refusal(state, "discard K1") is Refusal.TILE_OWED


def test_what_was_played_before_a_return_stays_and_only_a_draw_follows():
    state = position("B4 B5 K9", board=["run B1 B2 B3"], openings=OPENED, offer="Y9")
    state = play(state, "take", "add 0 B4", "return")
    assert str(state.public.board[0].meld) == "run B1 B2 B3 B4"
    assert {refusal(state, move) for move in ("take", "add 0 B5", "discard K9")} == {Refusal.MUST_DRAW}


def test_a_lay_with_one_bad_meld_lays_none():
    state = position("B1 B2 B3 K1 K2 K4 K9", openings=OPENED)
    assert refusal(state, "lay run B1 B2 B3, run K1 K2 K4") is Refusal.INVALID_MELD


def test_an_invalid_staged_meld_holds_back_an_opening_that_is_large_enough():
    state = play(position(f"{HAND_105} K1 K2 K4 K9"), "lay run K1 K2 K4", LAY_105)
    assert (state.public.openings, len(state.public.turn.staged)) == ((), 4)


def test_a_short_opening_must_hold_the_owed_tile():
    state = play(position("B1 B2 B3", offer="K9"), "take", "lay run B1 B2 B3")
    assert refusal(state, "discard K9") is Refusal.MELDS_STAGED


def test_an_opening_that_reaches_the_threshold_may_swap_its_last_tile():
    state = position(f"{HAND_105} B2", board=["run B1 R6 B3"], openings=[Opening(1, Style.MELDS, 101)])
    assert totals(play(state, LAY_105, "swap 0 B2", "discard R6")) == [-202, 1 * 2 + 101, 404, 404]


def test_the_same_opening_is_short_under_a_raised_threshold():
    raised = {"openings": [Opening(2, Style.MELDS, 105)], "escalation": Escalation.FIRST, "partners": True}
    state = play(position(f"{HAND_105} B2", board=["run B1 R6 B3"], **raised), LAY_105)
    assert refusal(state, "swap 0 B2") is Refusal.MUST_DISCARD
    assert totals(play(state, "discard B2")) == [-101, 202, 0, 202]


def test_pairs_laid_by_a_melds_opener_raise_neither_threshold():
    state = position(
        f"{HAND_105} K1 K1 B1 B2 B3 K9", openings=[Opening(1, Style.PAIRS, 5)], escalation=Escalation.EVERY
    )
    public = play(state, LAY_105, "lay pair K1 K1, run B1 B2 B3").public
    assert (public.threshold(Style.MELDS), public.threshold(Style.PAIRS)) == (105 + 6 + 1, 6)


def test_melds_of_a_later_turn_do_not_raise_the_threshold():
    state = position("B1 B2 B3 K9", openings=OPENED, escalation=Escalation.EVERY)
    assert play(state, "lay run B1 B2 B3").public.threshold(Style.MELDS) == 102


def test_a_melds_opener_who_lays_pairs_does_not_finish_with_pairs():
    state = position("K1 K1 K9", openings=[*OPENED, Opening(1, Style.PAIRS, 5), Opening(2, Style.PAIRS, 5)])
    assert totals(play(state, "lay pair K1 K1", "discard K9")) == [-101, 1 * 2 + 101, (2 + 6) * 2, 202]


def test_a_finisher_still_pays_earlier_fines():
    state = play(position("B1 B2 B3 K9", collect_fine=True), "lay run B1 B3 B2", "collect", "lay run B1 B2 B3")
    assert totals(play(state, "discard K9")) == [-202 + 101, 404, 404, 404]


def test_a_false_okey_is_fined_where_its_face_is_playable():
    assert play(position("F K9", board=["group B6 Y6 K6"]), "discard F").public.fine_totals() == (101, 0, 0, 0)


def test_taking_does_not_end_the_round_but_drawing_the_last_tile_does():
    state = position("K9 K1", board=["run B1 B2 B3"], openings=OPENED, offer="B4", stock="K2")
    assert play(state, "take", "add 0 B4", "discard K9").scores() is None
    assert totals(play(state, "take", "return", "draw", "discard K9")) == [1 + 2, 202, 202, 202]


def test_a_timeout_collects_returns_draws_and_discards():
    state = play(position("B1 B2 K1 K9", offer="B3", collect_fine=True), "take", "lay run B1 B2 B3")
    assert time_out(state) == (["collect", "return", "draw", "discard K9"], 101)


@pytest.mark.parametrize(
    ("hand", "discard", "fine"),
    [("R6 B10 K1", "K1", 0), ("K1 F K5", "F", 0), ("R6 B10", "B10", 101), ("R6 R6", "R6", 101), ("R6", "R6", 0)],
)
def test_a_timeout_avoids_a_fine_and_parts_with_an_okey_last(hand, discard, fine):
    assert time_out(position(hand, board=["run B7 B8 B9"], openings=OPENED)) == ([f"discard {discard}"], fine)


def test_a_timeout_after_a_short_opening_finishes():
    state = play(position("B1 B2 B3 B4"), "lay run B1 B2 B3")
    assert state.play(timeout_move(state.view(0))).public.finish.seat == 0


def test_only_the_seat_in_turn_can_time_out():
    with pytest.raises(ValueError, match="in turn"):
        timeout_move(position("B1 B2").view(1))
