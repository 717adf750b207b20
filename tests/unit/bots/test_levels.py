"""What holds for every level."""

from itertools import islice
from random import Random

import pytest

from okey101.bots import Level, choose_moves
from okey101.bots.faces import tile_for
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import turn_options
from okey101.rules import Discard, Draw, Phase, Round, Style, Tile
from okey101.rules.deals import shuffled_deal
from okey101.rules.scoring import score_seat
from okey101.rules.tiles import TILES
from okey101.solver import best_plan, find_finish
from okey101_cli.arena.rounds import ALL_TABLES
from tests.unit.solver.brute_force import turn_ends
from tests.unit.solver.positions import played, random_position


def check_shape(moves):
    assert len(moves) <= 64
    assert [isinstance(move, Draw | Discard) for move in moves] == [False] * (len(moves) - 1) + [True]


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


@pytest.mark.parametrize("options", ALL_TABLES)
def test_self_play_is_legal_and_free_of_fines(options):
    for number in range(3):
        *turns, (end, _) = self_play(f"{options} {number}", options, [*Level, Level.HARD])
        for _, moves in turns:
            check_shape(moves)
        assert not end.public.fines


@pytest.mark.parametrize("level", Level)
def test_shuffling_the_unseen_tiles_never_changes_a_choice(level):
    random = Random(1)
    for options in ALL_TABLES[::3]:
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
        played(view, moves[:-1]).after(moves[-1], drawn=Tile.parse("F"))


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_fine_is_taken_only_where_no_turn_without_it_scores_as_well(level, seeds=range(400)):
    fined = 0
    for seed in seeds:
        view = random_position(Random(seed), 2 + seed % 5)
        moves = choose_moves(view, level)
        if isinstance(moves[-1], Discard) and (end := played(view, moves)).public.fines:
            fined += 1
            score = score_seat(end.public, 0, end.hand).total
            for other in turn_ends(view):
                if len(other.public.fines) < len(end.public.fines):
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
            assert bool(fits.playable >> face & 1) == public.is_playable(tile)
            assert bool(fits.swappable >> face & 1) == any(it.meld.swapped(tile, public.okey) for it in public.board)


def test_the_seed_varies_easy_play():
    view = Round.start(shuffled_deal(b"seeds", first_seat=0), ALL_TABLES[0]).view(0)
    assert len({choose_moves(view, Level.EASY, seed)[-1] for seed in range(10)}) > 1
