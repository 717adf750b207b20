import itertools
import time

from okey101.bots import Level, choose_moves
from okey101.bots.hard.models import fitted_models
from okey101.bots.hard.next_seat import NextSeat
from okey101.bots.hard.player import weigh
from okey101.bots.hard.table_context import TableContext
from okey101.bots.knowledge import Knowledge
from okey101.rules import Add, Options, Round
from okey101.rules.deals import shuffled_deal
from tests.unit.bots.turns import first_turn_that_differs
from tests.unit.solver.positions import played, position

OPENER = [("melds", 101)]
PAIRS_NEAR_MELDS = "R11 B11 Y11 R10 B10 Y10 K7 K8 K9 R13 R13 B13 B13 Y1 Y1 K4 K4 B7 B7 Y5 R2 B3"


def after_turn(view):
    return played(view, choose_moves(view, Level.HARD))


def endings_of(view):
    return [choice for ranking in weigh(view, fitted_models().expected_scores) for _, choice in ranking]


def test_it_waits_for_melds_with_pairs_in_reserve_until_the_stock_runs_out():
    view = position(PAIRS_NEAR_MELDS, stock=16)
    assert played(view, choose_moves(view)).public.opening_of(0)
    assert after_turn(view).public.opening_of(0) is None
    assert after_turn(position(PAIRS_NEAR_MELDS, stock=2)).public.opening_of(0).style == "pairs"


def test_it_waits_to_open_only_while_nobody_is_near_a_finish():
    hand = "R11 B11 Y11 R10 B10 Y10 R12 B12 Y12 K12 K5 K6 K7 K8 Y3 Y4 Y5 R1 R4 B7 B2 Y8"
    assert after_turn(position(hand, stock=19)).public.opening_of(0) is None
    assert after_turn(position(hand, stock=3)).public.opening_of(0)
    threatened = position(hand, "run B3 B4 B5", others=OPENER * 3, stock=12)
    threatened = threatened._replace(public=threatened.public._replace(hand_sizes=(22, 1, 1, 2)))
    assert after_turn(threatened).public.opening_of(0)


def test_it_discards_lower_where_a_feed_is_fined():
    def total(feed_fine):
        deals = [shuffled_deal(bytes([key]), first_seat=0) for key in range(30)]
        views = [Round.start(deal, Options(feed_fine=feed_fine)).view(0) for deal in deals]
        return sum(choose_moves(view, Level.HARD)[-1].tile.number for view in views)

    assert total(feed_fine=True) < total(feed_fine=False)


def test_it_considers_holding_an_okey_but_not_on_its_last_turn():
    def okeys_kept(stock):
        view = position("K2 B9 Y4 R12", "run R4 R5 R6", opened="melds", others=OPENER, stock=stock)
        return {played(view, choice.moves).hand.count(view.public.okey) for choice in endings_of(view)}

    assert (okeys_kept(12), okeys_kept(3)) == ({0, 1}, {0})


def test_it_always_pays_for_a_taken_tile():
    view = position("B9 Y4 R12 R3", "run R4 R5 R6", opened="melds", others=OPENER, offer="R7", moves=["take"])
    added = [{str(move.tile) for move in choice.moves if isinstance(move, Add)} for choice in endings_of(view)]
    assert added and all("R7" in tiles for tiles in added)


def test_it_expects_a_tile_that_wins_an_okey_to_be_taken():
    view = position("R5 B5 Y9", "run R4 K2 R6", opened="melds", others=OPENER)
    known = Knowledge(view)
    context = TableContext(known)
    [[swapping, other]] = fitted_models().taken([NextSeat(context).features(known, tile) for tile in view.hand[:2]])
    assert swapping > other + 1


def test_it_plays_as_normal_when_time_is_up():
    view = first_turn_that_differs()
    assert choose_moves(view, Level.HARD, hurry_at=time.monotonic()) == choose_moves(view)


def test_it_gives_up_in_the_middle_of_its_thinking(monkeypatch):
    view = first_turn_that_differs()
    monkeypatch.setattr("okey101.bots.hard.player.time", type("Clock", (), {"monotonic": itertools.count().__next__}))
    assert choose_moves(view, Level.HARD, hurry_at=1) == choose_moves(view)
