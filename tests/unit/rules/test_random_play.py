"""What holds through any round, whatever is played."""

import itertools
import json
import random
from collections import Counter

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from okey101.rules import Deal, Draw, IllegalMove, Refusal, Round, Tile, parse_move, parse_tiles
from okey101.rules.deals import shuffled_deal
from okey101.rules.public import Fate, Offence
from okey101.rules.tiles import FULL_SET
from tests.support.paths import CASES
from tests.unit.rules.random_play import OPTIONS, random_move


def finished_cases():
    """Chance alone seldom finishes a round, so play also sets out from late in the rounds of the case files."""
    for name in ("rounds", "scenarios", "house-rules"):
        for line in (CASES / f"{name}.jsonl").read_bytes().splitlines():
            case = json.loads(line)
            if min(case["expect"]["scores"] or [0]) < 0:
                hands, stock = tuple(map(parse_tiles, case["hands"])), parse_tiles(case["stock"])
                yield Deal(Tile.parse(case["indicator"]), hands, stock), tuple(map(parse_move, case["moves"]))


FRESH = st.binary(max_size=4).map(lambda key: (shuffled_deal(key), ()))
STARTS = st.sampled_from(list(finished_cases())) | FRESH
SEEDS = st.integers(0, 2**32)
NO_SHRINKING = [Phase.generate]  # a smaller seed is no simpler a round


def random_round(deal, script, options, seed):
    """Yields (before, move, after or the refusal) up to one move past the round's end."""
    state, rng = Round.start(deal, options), random.Random(seed)
    scripted = iter(script[: -rng.choice([1, 2, 3, 5, 20])])
    while True:
        move = next(scripted, None) or random_move(state.view(state.public.turn.seat), rng)
        fingerprint = hash(state)  # which also shows that no part of a round is mutable
        try:
            after = state.play(move)
        except IllegalMove as refused:
            assert hash(state) == fingerprint
            yield state, move, refused.refusal
            if state.public.is_over:
                return
        else:
            assert not state.public.is_over
            yield state, move, after
            state = after


def check_invariants(state):
    public = state.public
    board = [laid.meld for laid in public.board]
    tiles = itertools.chain(
        [public.indicator],
        state.stock,
        *state.hands,
        *(meld.tiles for meld in (*board, *public.turn.staged)),
        (discard.tile for discard in public.discards if discard.fate is not Fate.TAKEN),
    )
    assert tuple(sorted(tiles)) == FULL_SET
    assert (public.hand_sizes, public.stock_size) == (tuple(map(len, state.hands)), len(state.stock))
    assert all(meld.as_laid(public.okey) == meld for meld in board)
    assert all(len(laid.okey_owners(public.okey)) == laid.meld.tiles.count(public.okey) for laid in public.board)
    assert {laid.seat for laid in public.board} == {opening.seat for opening in public.openings}


def test_there_are_always_106_tiles_and_a_refused_move_changes_nothing():
    reached = Counter()

    @settings(max_examples=150, phases=NO_SHRINKING)
    @given(STARTS, OPTIONS, SEEDS)
    def play(start, options, seed):
        deal, script = start
        accepted = Round.start(deal, options)
        for before, move, after in random_round(deal, script, options, seed):
            if isinstance(after, Refusal):
                reached[after] += 1
                continue
            accepted = accepted.play(move)  # a round that never saw the refused moves
            assert after == accepted
            assert type(move) in before.view(before.public.turn.seat).allowed
            check_invariants(after)
            reached[type(move).__name__] += 1
        public = accepted.public
        reached.update([opening.style for opening in public.openings] + [fine.offence for fine in public.fines])
        reached["finish" if public.finish else "empty stock"] += 1

    play()
    moves = ["Draw", "Take", "Return", "Lay", "Collect", "Add", "Swap", "Discard"]
    wanted = [*moves, "melds", "pairs", "finish", "empty stock", *Offence]
    assert [event for event in wanted if reached[event] < 2] == []
    too_rare = {Refusal.MUST_DISCARD, Refusal.MUST_KEEP_TILE, Refusal.LAY_OFF_LIMIT, Refusal.GROUP_NOT_FULL}
    assert set(Refusal) - set(reached) <= too_rare


def with_unseen_tiles_shuffled(deal, steps, viewer, rng):
    """A deal that differs only in tiles that `viewer` neither held nor saw played during `steps`."""
    piles = [*map(list, deal.hands), list(deal.stock)]
    unseen = [[(seat, place) for place in range(len(hand))] for seat, hand in enumerate(deal.hands)]
    known = [Counter() for _ in deal.hands]  # tiles that everyone saw go into a hand
    drawn = 0
    for before, move, after in steps:
        seat = before.public.turn.seat
        if isinstance(move, Draw):
            unseen[seat].append((4, drawn))
            drawn += 1
            continue
        held, holds = Counter(before.hands[seat]), Counter(after.hands[seat])
        for tile in ((held - holds) - known[seat]).elements():
            unseen[seat].remove(next((pile, place) for pile, place in unseen[seat] if piles[pile][place] == tile))
        known[seat] = known[seat] - (held - holds) + (holds - held)
    places = [place for seat in range(4) if seat != viewer for place in unseen[seat]]
    places += [(4, place) for place in range(drawn, len(deal.stock))]
    tiles = rng.sample([piles[pile][place] for pile, place in places], len(places))
    for (pile, place), tile in zip(places, tiles, strict=True):
        piles[pile][place] = tile
    return Deal(deal.indicator, tuple(map(tuple, piles[:4])), tuple(piles[4]))


@settings(max_examples=50, phases=NO_SHRINKING)
@given(STARTS, OPTIONS, SEEDS, st.sampled_from([0, 1, 2, 3, None]), st.floats(0.1, 1))
def test_a_view_is_the_same_wherever_the_hidden_tiles_lie(start, options, seed, viewer, share):
    deal, script = start
    steps = [step for step in random_round(deal, script, options, seed) if isinstance(step[2], Round)]
    steps = steps[: round(share * len(steps))]
    other_deal = with_unseen_tiles_shuffled(deal, steps, viewer, random.Random(seed))
    assert other_deal != deal
    other = Round.start(other_deal, options)
    assert repr(other) == repr(Round.start(deal, options))
    assert other.view(viewer) == Round.start(deal, options).view(viewer)
    for _, move, after in steps:
        other = other.play(move)
        assert other.view(viewer) == after.view(viewer)
