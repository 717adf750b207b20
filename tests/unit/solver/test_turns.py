from collections import Counter
from random import Random

import pytest

from okey101.rules import Add, Discard, Escalation, Phase, Style, Swap, Take, public
from okey101.rules.scoring import multiplier, score_seat
from okey101.solver import best_plan, find_finish
from okey101.solver.assistance import hints_for
from tests.unit.solver.brute_force import after_any_lay_offs, is_fined, one_move_on, turn_ends, without
from tests.unit.solver.positions import played, position, random_position

OPENER = [("melds", 101)]
NINETY_NINE = "R11 B11 Y11 R10 B10 Y10 R12 B12 Y12"


def finished(view):
    moves = find_finish(view)
    if moves is None:
        return None
    end = played(view, moves).public
    assert end.finish is not None
    return end


def test_a_swapped_okey_completes_a_meld():
    view = position("R5 B8 B9 Y1", "run R4 K2 R6", opened="melds")
    assert list(map(str, find_finish(view))) == ["swap 0 R5", "lay run B8 B9 K2", "discard Y1"]


def test_the_last_tile_is_swapped_to_go_okey_out():
    assert finished(position("R5", "run R4 K2 R6", opened="melds")).finish.okey_out


@pytest.mark.parametrize(
    ("hand", "opened"), [("R3", "melds"), ("B1 B2 B3", "melds"), ("B1 B1", "pairs"), (f"{NINETY_NINE} K12 R3", None)]
)
def test_a_taken_okey_is_played_and_won_back_to_go_okey_out(hand, opened):
    assert finished(position(hand, "run R4 R5 R6", opened=opened, others=OPENER, offer="K2")).finish.okey_out


def test_a_taken_okey_is_won_back_from_the_opening_and_laid_off():
    assert finished(position("R1 R1 B2 B2 Y3 Y3 K4 K4 R6 R6 Y9 B8", "run B4 B5 B6", others=OPENER, offer="K2"))


def test_an_okey_from_a_swap_does_not_count_toward_the_opening():
    assert not finished(position(f"{NINETY_NINE} R5 B3 B4 Y1", "run R4 K2 R6", others=OPENER))
    assert finished(position(f"{NINETY_NINE} K12 R5 B3 B4 Y1", "run R4 K2 R6", others=OPENER))


def test_an_okey_from_a_swap_may_lengthen_a_run_of_the_opening():
    hand = "B9 B10 B11 B12 B13 Y9 Y10 Y11 Y12 Y13 B7 R5 K5"
    assert finished(position(hand, "run R4 K2 R6", others=OPENER))


def test_a_short_opening_finishes_but_allows_no_lay_off():
    assert finished(position("R1 R2 R3 B9", "run Y4 Y5 Y6", others=OPENER))
    assert not finished(position("R1 R2 R3 B9 Y7", "run Y4 Y5 Y6", others=OPENER))


def test_the_taken_tile_must_be_in_the_opening():
    hand = f"{NINETY_NINE} K12 B1"
    assert not finished(position(hand, "run R4 R5 R6", others=OPENER, offer="R3"))
    assert finished(position(f"{hand} R3", "run R4 R5 R6", others=OPENER, offer="K11"))


def test_escalation_can_put_a_finish_out_of_reach():
    table = {"hand": f"{NINETY_NINE} K12 R3 B1", "board": "run R4 R5 R6", "others": [("melds", 111)]}
    assert finished(position(**table))
    assert not finished(position(**table, escalation=Escalation.FIRST))


def test_a_pairs_opener_lays_off_a_whole_run():
    assert finished(position("R7 R8 R9 R10 B1", "run R4 R5 R6", opened="pairs", others=OPENER))


def test_staged_melds_are_kept_where_collecting_is_fined():
    view = position("R1 R2 R3 B5 B6 B7 Y9", moves=["lay run R1 R2 R3"], collect_fine=True)
    assert finished(view).fines == ()


def test_only_the_seat_in_turn_has_a_finish():
    view = position("R5", opened="melds")
    assert find_finish(view._replace(seat=1)) is None
    assert find_finish(view._replace(seat=None, hand=())) is None


def test_a_plan_opens_with_the_melds_that_leave_the_least_after_lay_offs():
    view = position(f"{NINETY_NINE} K12 R5 B5 Y5 R6 B6 K9", "run R2 R3 R4, run B2 B3 B4, run Y2 Y3 Y4", others=OPENER)
    assert best_plan(view, Style.MELDS).cost == 0


def test_a_plan_follows_the_given_prices():
    view = position("R3 R4 R5 B5 Y5 K13", opened="melds")
    assert best_plan(view, Style.MELDS).cost == 7
    plan = best_plan(view, Style.MELDS, lambda tile: 14 - tile.number)
    assert (list(map(str, plan.moves)), plan.cost) == (["lay run R3 R4 R5"], 10)


@pytest.fixture
def low_thresholds(monkeypatch):
    """Lets a hand that is small enough for brute force open and then go on playing."""

    def lower(random):
        sizes = {Style.MELDS: random.randint(5, 60), Style.PAIRS: random.randint(1, 3)}
        monkeypatch.setattr(public.Public, "threshold", lambda _, style, seat=None: sizes[style])

    return lower


def check_against_brute_force(view):
    ends, found = list(turn_ends(view)), finished(view)
    finishes = [end.public for end in ends if end.public.finish]
    assert bool(found) == bool(finishes), view
    if found:
        best = min((is_fined(end), -multiplier(end.finish)) for end in finishes)
        assert (is_fined(found), -multiplier(found.finish)) == best, view
    elif view.public.turn.phase is Phase.PLAY and not view.public.turn.staged:
        for style in Style:
            kept = [
                end
                for end in ends
                if (opening := end.public.opening_of(0))
                and opening.style is style
                and not end.public.is_void
                and end.public.discards[-1].tile != view.public.okey
            ]
            scores = [score_seat(end.public._replace(fines=()), 0, end.hand).total for end in kept]
            plan = best_plan(view, style)
            assert (plan and plan.cost) == min(scores, default=None), view
            assert plan is None or plan.discard in played(view, plan.moves).hand
    check_hints(view, ends)
    return bool(found)


def check_hints(view, ends):
    hints, okey = hints_for(view), view.public.okey
    if Take in view.allowed:
        assert hints.offer_is_usable == bool(ends), view
    for fine in hints.discards if Discard in view.allowed else ():
        incurred = view.after(Discard(fine.tile)).public.fines[len(view.public.fines) :]
        assert [(it.offence, it.points) for it in incurred] == [(fine.offence, fine.points)] * bool(fine.points), view
    if Add in view.allowed and len(view.hand) > 1:
        assert {view.after(move) for move in (*hints.playable, *hints.swaps)} == set(one_move_on(view, Add, Swap)), view

        def worth(end):
            return end.public.turn.owed is not None, sum(tile.face(okey).number for tile in end.hand)

        # The player keeps one tile for the discard, whose points the hint does not count.
        def kept(end):
            return min(worth(end._replace(hand=without(end.hand, [tile]))) for tile in end.hand)

        assert kept(played(view, hints.lay_off)) == min(map(kept, after_any_lay_offs(view))), view


def test_small_positions_agree_with_brute_force(low_thresholds, seeds=range(300)):
    outcomes = Counter()
    for seed in seeds:
        random = Random(seed)
        low_thresholds(random)
        outcomes[check_against_brute_force(random_position(random, 1 + seed % 7))] += 1
    assert min(outcomes[True], outcomes[False]) > len(seeds) / 5


def test_they_agree_where_lay_offs_and_swaps_are_limited(low_thresholds, seeds=range(300, 500)):
    for seed in seeds:
        low_thresholds(random := Random(seed))
        check_against_brute_force(random_position(random, 2 + seed % 5, lay_off_limit=True, full_group_swap=True))


def test_a_group_is_filled_to_win_its_okey():
    view = position("Y9 K9 B4 B5 Y1", "group R9 B9 K2", opened="melds", full_group_swap=True)
    assert [type(move).__name__ for move in find_finish(view)] == ["Add", "Swap", "Lay", "Discard"]
    assert not finished(position("Y9 B4 B5 Y1", "group R9 B9 K2", opened="melds", full_group_swap=True))


def test_a_taken_okey_cannot_be_won_back_from_a_group_of_three_that_must_be_full():
    assert finished(position("R7 B7 Y7", opened="melds", offer="K2")).finish.okey_out
    assert not finished(position("R7 B7 Y7", opened="melds", offer="K2", full_group_swap=True)).finish.okey_out


def test_the_limit_on_lay_offs_stops_a_pairs_opener_but_not_a_run_of_ones_own():
    table = {"hand": "R7 R8 R9 B1", "board": "run R4 R5 R6", "others": OPENER, "lay_off_limit": True}
    assert finished(position(**table, opened="melds"))
    assert not finished(position(**table, opened="pairs"))


def test_finishes_from_full_hands_are_legal():
    finishes = [finished(random_position(Random(seed), 22, melds=5)) for seed in range(100)]
    assert sum(map(bool, finishes)) > 10


def test_one_okey_rids_a_hand_of_four_tiles_that_fit_nowhere_else():
    assert finished(position("B4 B5 K2 B7 B8 Y1", opened="melds"))
    assert finished(position("B4 B5 R5 B7 B8 Y1", "run R4 K2 R6", opened="melds"))


def test_a_pairs_opener_lays_off_a_whole_run_behind_an_okey():
    assert finished(position("K2 R5 R6 R7 R8 R9 R10 B1", "run R1 R2 R3", opened="pairs", others=OPENER))
