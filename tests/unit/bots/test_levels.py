"""What holds for every level."""

from itertools import islice
from random import Random

import pytest

from okey101.bots import Level, choose_moves
from okey101.bots.faces import tile_for
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import turn_options
from okey101.rules import Discard, Draw, Lay, Options, Phase, Round, Style, Tile
from okey101.rules.deals import shuffled_deal
from okey101.rules.public import Offence
from okey101.rules.scoring import score_seat
from okey101.rules.tiles import TILES
from okey101.solver import best_plan, find_finish
from okey101_cli.arena.rounds import all_option_sets
from tests.unit.solver.brute_force import is_fined, turn_ends
from tests.unit.solver.positions import played, random_position


def check_shape(moves):
    assert len(moves) <= 64
    assert not any(isinstance(move, Draw | Discard) for move in moves[:-1])
    assert isinstance(moves[-1], Draw | Discard | Lay)


def self_play(key, options, levels):
    """Each state in which a bot is asked, with its answer; last, the round's end."""
    state = Round.start(shuffled_deal(key.encode()), options)
    while not state.public.is_over:
        seat = state.public.turn.seat
        moves = choose_moves(state.view(seat), levels[seat], seed=7)
        yield state, moves
        for move in moves:
            state = state.play(move)
    yield state, None


def with_unseen_tiles_shuffled(state, random):
    seat = state.public.turn.seat
    unseen = [*state.stock, *(tile for other, hand in enumerate(state.hands) if other != seat for tile in hand)]
    tiles = iter(random.sample(unseen, len(unseen)))
    hands = [hand if at == seat else tuple(sorted(islice(tiles, len(hand)))) for at, hand in enumerate(state.hands)]
    return Round(state.public, tuple(hands), tuple(tiles))


@pytest.mark.parametrize("first", range(0, 36, 6))
def test_self_play_is_legal_and_no_own_move_is_fined(first):
    for options in all_option_sets()[first : first + 6]:
        *turns, (end, _) = self_play(str(options), options, [*Level, Level.HARD])
        for _, moves in turns:
            check_shape(moves)
        assert {fine.offence for fine in end.public.fines} <= {Offence.FED_OPENING, Offence.OKEY_SWAPPED}


@pytest.mark.parametrize("level", Level)
def test_shuffling_the_unseen_tiles_never_changes_a_choice(level):
    random = Random(1)
    for options in all_option_sets()[:4]:
        for state, moves in list(self_play(f"peek {options}", options, [level] * 4))[:-1]:
            other = with_unseen_tiles_shuffled(state, random)
            assert other.hands != state.hands
            assert choose_moves(other.view(state.public.turn.seat), level, seed=7) == moves


@pytest.mark.parametrize("level", Level)
def test_it_plays_on_from_any_state_of_a_turn(level):
    for seed in range(100):
        view = random_position(Random(seed), 1 + seed % 22)
        moves = choose_moves(view, level)
        check_shape(moves)
        end = played(view, moves[:-1]).after(moves[-1], drawn=Tile.parse("F"))
        assert end.public.is_void == isinstance(moves[-1], Lay)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_fine_is_taken_only_where_no_turn_without_it_scores_as_well(level, seeds=range(400)):
    fined = 0
    for seed in seeds:
        view = random_position(Random(seed), 2 + seed % 5)
        moves = choose_moves(view, level)
        if isinstance(moves[-1], Discard) and is_fined((end := played(view, moves)).public):
            fined += 1
            score = score_seat(end.public, 0, end.hand).total
            for other in turn_ends(view):
                if other.public.fine_totals()[0] < end.public.fine_totals()[0] and not other.public.is_void:
                    assert score_seat(other.public, 0, other.hand).total > score, view
    assert fined


def test_the_shortcuts_around_the_solver_miss_no_plan_and_no_finish(seeds=range(800)):
    for seed in seeds:
        view = random_position(Random(seed), 1 + seed % 10)
        if view.public.turn.phase is not Phase.PLAY:
            continue
        finish, plans = turn_options(Knowledge(view))
        expected = find_finish(view)
        assert (finish and played(view, finish).public.finish) == (expected and played(view, expected).public.finish)
        if not finish:
            assert set(plans) == {plan.moves for style in Style if (plan := best_plan(view, style))}


def test_a_sight_agrees_with_the_rules_on_what_fits_the_board():
    for seed in range(200):
        view = random_position(Random(seed), 3)
        fits, public = Knowledge(view).fits, view.public
        for face in TILES[:-1]:
            tile = tile_for(face, public.okey)
            assert bool(fits.playable >> face & 1) == any(it.meld.added(tile, public.okey) for it in public.board)
            is_free = Knowledge(view._replace(hand=(tile,))).free_discards
            assert bool(is_free) == (public.discard_offence(tile) is None)
            assert bool(fits.swappable >> face & 1) == any(it.meld.swapped(tile, public.okey) for it in public.board)


def test_the_seed_varies_easy_play():
    view = Round.start(shuffled_deal(b"seeds", first_seat=0), Options()).view(0)
    assert len({choose_moves(view, Level.EASY, seed)[-1] for seed in range(10)}) > 1
