"""With the indicator K1, the okey is K2."""

import pytest

from okey101.bots import Level, choose_moves
from okey101.bots.hard.models import fitted_models
from okey101.bots.hard.table_context import TableContext
from okey101.bots.knowledge import Knowledge
from okey101.review import FactKind, review_turn
from okey101.review.turns import plays_to_try
from okey101.rules import Draw, Tile, format_tiles, parse_move
from okey101.rules.public import Offence
from tests.unit.solver.positions import played, position

OPENER = [("melds", 101)]
OPENS_WITH_B12 = "R10 R11 R12 R13 B9 Y9 K9 B10 B11 Y1 B2 R4 K5 Y7 B6 K13 R6 Y4 K7 K3 Y12"
COULD_OPEN = "R10 R11 R12 R13 B9 Y9 K9 R1 Y10 K10 B10 Y1 B2 R4 K5 Y7 B6 K13 R2 Y4 K7 B4"


def judged(view, *moves, drawn=None):
    return review_turn(view, [*map(parse_move, moves)], drawn and Tile.parse(drawn))


def facts(turn):
    return {fact.kind: fact for fact in turn.facts}


def opened(hand, board="run R4 R5 R6", **fields):
    return position(hand, board, opened="melds", others=OPENER, **fields)


def test_a_missed_finish_is_a_mistake_and_names_its_tiles():
    view = opened("R7 B1 B2 B3 Y9")
    turn = judged(view, "add 0 R7", "discard Y9")
    fact = facts(turn)[FactKind.COULD_FINISH]
    assert (fact.size, [*map(str, fact.melds)], format_tiles(fact.tiles)) == (1, ["run B1 B2 B3"], "R7 Y9")
    assert turn.is_mistake and played(view, turn.best).public.finish


def test_a_finish_that_could_have_been_doubled_is_a_mistake():
    turn = judged(opened("R7 K2"), "add 0 K2 low", "discard R7")
    assert (facts(turn)[FactKind.COULD_FINISH].size, turn.is_mistake, str(turn.best[-1])) == (2, True, "discard K2")


def test_not_opening_in_the_last_turn_loses_exactly_the_difference_in_scores():
    turn = judged(position(COULD_OPEN, stock=0), "discard K13")
    assert facts(turn)[FactKind.COULD_OPEN_WITH_MELDS].size == 115
    assert turn.loss == 202 - (1 + 1 + 2 + 5 + 7 + 6 + 2 + 7)


def test_waiting_with_a_hand_that_could_open_is_a_fact_and_no_mistake():
    hand = "R11 B11 Y11 R10 B10 Y10 R12 B12 Y12 K12 K5 K6 K7 K8 Y3 Y4 Y5 R1 R4 B7 B2 Y8"
    view = position(hand, stock=19)
    turn = review_turn(view, choose_moves(view, Level.HARD))
    assert (turn.loss, turn.is_mistake, list(facts(turn))) == (0, False, [FactKind.COULD_OPEN_WITH_MELDS])


def test_passing_the_tile_that_opens_is_a_mistake_whatever_is_drawn():
    view = position(OPENS_WITH_B12, offer="B12", stock=2)
    unlucky, lucky = judged(view, "draw", "discard R1", drawn="R1"), judged(view, "draw", "discard Y1", drawn="B12")
    opening = facts(unlucky)[FactKind.COULD_OPEN_WITH_MELDS]
    assert (opening.size, str(opening.taken), str(unlucky.best[0])) == (106, "B12", "take")
    assert format_tiles(facts(unlucky)[FactKind.OFFER_WAS_USABLE].tiles) == "B12"
    assert unlucky.is_mistake and lucky.is_mistake and lucky.luck > unlucky.luck + 100


def test_luck_averages_out_over_the_tiles_that_could_be_drawn():
    view = position(OPENS_WITH_B12, offer="Y13", stock=17)
    context, lucks = TableContext(Knowledge(view), draws_next=True), []
    for draw, tile in context.draws(context.unseen.once):
        turn = review_turn(view, [Draw(), *choose_moves(view.after(Draw(), tile))], tile)
        lucks.append((context.chance(draw), turn.luck))
    assert abs(sum(chance * luck for chance, luck in lucks)) < 4 and max(luck for _, luck in lucks) > 30


@pytest.mark.parametrize("partners", [False, True])
def test_a_fine_costs_about_its_points(partners):
    turn = judged(position(OPENS_WITH_B12 + " R3", "run R4 R5 R6", others=OPENER, partners=partners), "discard R3")
    fine = facts(turn)[FactKind.FINED]
    assert (fine.size, fine.offence, format_tiles(fine.tiles)) == (101, Offence.PLAYABLE_DISCARD, "R3")
    assert turn.is_mistake and 70 < turn.loss < 150


def test_a_collect_is_a_mistake_only_where_it_is_fined():
    def loss(collect_fine):
        view = position(OPENS_WITH_B12 + " R1", collect_fine=collect_fine)
        return judged(view, "lay run R10 R11 R12", "collect", str(choose_moves(view, Level.HARD)[-1])).loss

    assert loss(False) == 0 and 90 < loss(True) < 112


def test_a_discard_out_of_a_meld_names_the_meld():
    turn = judged(position(OPENS_WITH_B12 + " R1", stock=8), "discard R11")
    fact = facts(turn)[FactKind.DISCARD_WAS_USEFUL]
    assert (str(fact.melds[0]), turn.is_mistake) == ("run R10 R11 R12 R13", True)


def test_an_okey_that_was_left_on_the_board_is_named():
    turn = judged(opened("R5 B1 B9 Y12 Y3", "run R4 K2 R6"), "discard B9")
    assert format_tiles(facts(turn)[FactKind.COULD_WIN_OKEY].tiles) == "R5"


def test_a_fine_that_cannot_be_avoided_is_no_mistake():
    view = position("R3 R7", "run R4 R5 R6", others=OPENER)
    turn = review_turn(view, choose_moves(view))
    assert (turn.loss, list(facts(turn))) == (0, [FactKind.FINED])


def test_the_order_of_the_moves_does_not_matter():
    view = opened("R7 R3 B1 B2 B3 Y9 Y12 K6", stock=2)
    one = judged(view, "lay run B1 B2 B3", "add 0 R7", "add 0 R3", "discard Y12")
    other = judged(view, "add 0 R3", "lay run B3 B2 B1", "add 0 R7", "discard Y12")
    assert one.loss == other.loss


def test_choices_that_the_model_cannot_tell_apart_are_no_mistakes():
    view = position(OPENS_WITH_B12 + " R1", stock=20)
    assert not any(judged(view, f"discard {tile}").is_mistake for tile in ("Y1", "B2", "R1"))


def test_the_plays_to_try_are_legal_and_come_largest_first():
    view = opened("R7 B1 B2 B3 Y9 Y12 K6")
    assert [len(played(view, play).hand) for play in plays_to_try(view)] == [3, 4, 6]


def test_a_finish_is_not_the_only_play_to_try():
    assert len(plays_to_try(opened("R7 B1 B2 B3 Y9"))) > 1


@pytest.mark.parametrize("hand", ["B1 B1", "B1 B2 B3"])
def test_a_draw_that_is_sure_to_finish_is_best_and_no_luck(hand):
    view = position(hand, "run R4 R5 R6", opened="melds", others=[("pairs", 5)], offer="R3")
    turn = judged(view, "draw", f"lay {'pair' if hand == 'B1 B1' else 'run'} {hand}", "discard Y9", drawn="Y9")
    assert turn.loss == 0 and -15 < turn.luck < 0  # An okey would have doubled the finish.
    assert [*map(str, choose_moves(view, Level.HARD))] == ["draw"]


@pytest.mark.parametrize("partners", [False, True])
def test_a_finish_by_taking_beats_a_draw_that_may_not_finish(partners):
    turn = judged(opened("R2 Y9", offer="R3", partners=partners), "take", "add 0 R3", "add 0 R2", "discard Y9")
    assert (turn.loss, turn.facts) == (0, ())


def test_a_missed_finish_names_the_tile_that_had_to_be_taken():
    turn = judged(opened("R2 Y9", offer="R3"), "take", "return", "draw", "discard Y9", drawn="B8")
    assert str(facts(turn)[FactKind.COULD_FINISH].taken) == "R3" and turn.is_mistake


def test_a_play_that_needs_a_swap_shows_it():
    fact = facts(judged(opened("R5 B1 B2 Y12 Y3", "run R4 K2 R6"), "discard Y12"))[FactKind.COULD_PLAY_MORE]
    assert ([*map(str, fact.melds)], format_tiles(fact.tiles)) == (["run B1 B2 K2"], "R5")


def test_discarding_an_okey_costs_more_than_its_fine():
    turn = judged(position(OPENS_WITH_B12 + " K2"), "discard K2")
    assert facts(turn)[FactKind.FINED].offence is Offence.OKEY_DISCARD and turn.loss > 130


def test_voiding_a_lost_round_is_best():
    hand = "R1 R1 B3 B3 Y5 Y5 K7 K7 R9 R9 B12 Y13 K11 R4 B6 Y8 K4 R12 B10 Y2 K13 B1"
    view = position(hand, others=[("pairs", 5)] * 3, four_pairs_void=True, stock=2)
    turn = judged(view, "lay pair R1 R1, pair B3 B3, pair Y5 Y5, pair K7 K7, pair R9 R9")
    assert (turn.loss, turn.expected_score) == (0, 0) and judged(view, "discard B12").is_mistake


def test_the_judge_has_several_networks_to_disagree():
    assert len(fitted_models().opened.first) == len(fitted_models().unopened.first) == 4
