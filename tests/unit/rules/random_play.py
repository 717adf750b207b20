"""A player that mixes nonsense with moves good enough to open, lay off, swap and finish."""

import itertools

from hypothesis import strategies as st

from okey101.rules import Add, Collect, Discard, Draw, End, Kind, Lay, Meld, Return, Swap, Take
from okey101.rules.tiles import TILES
from okey101.solver import timeout_move
from okey101_cli.arena.rounds import all_option_sets

OPTIONS = st.sampled_from(all_option_sets())
_RUNS = [TILES[13 * colour + start :][:size] for size in (3, 4) for colour in range(4) for start in range(14 - size)]
_GROUPS = [
    faces for size in (3, 4) for first in range(13) for faces in itertools.combinations(TILES[first:52:13], size)
]
_SHAPES = [(kind, faces, set(faces)) for kind, shapes in ((Kind.RUN, _RUNS), (Kind.GROUP, _GROUPS)) for faces in shapes]


def random_move(view, rng):
    if rng.random() < 0.25 or view.public.is_over:
        return _any_move(view, rng)
    return _promising_move(view, rng) or timeout_move(view)


def _any_move(view, rng):
    tiles = view.hand if view.hand and rng.random() < 0.8 else TILES
    tile, number = rng.choice(tiles), rng.randrange(len(view.public.board) + 2)
    meld = Meld(rng.choice(list(Kind)), tuple(rng.choices(tiles, k=rng.randint(1, 5))))
    add = Add(number, tile, rng.choice([None, *End]))
    return rng.choice([Draw(), Take(), Return(), Collect(), Lay((meld,)), add, Swap(number, tile), Discard(tile)])


def _promising_move(view, rng):
    public, hand, okey = view.public, view.hand, view.public.okey
    if Draw in view.allowed:
        return Take() if rng.random() < 0.3 else Draw()
    # Most hands cannot open: after a try or two, move on.
    if public.turn.staged or rng.random() < (0.1 if public.opening_of(view.seat) else 0.4):
        return None
    moves = [Discard(tile) for tile in hand if public.discard_offence(tile)] if rng.random() < 0.1 else []
    if public.opening_of(view.seat):
        for (number, laid), tile in itertools.product(enumerate(public.board), rng.sample(hand, min(4, len(hand)))):
            if laid.meld.swapped(tile, okey):
                moves.append(Swap(number, tile))
            if laid.meld.added(tile, okey):
                moves.append(Add(number, tile))
    for candidates in (_runs_and_groups(hand, okey), _pairs(hand, okey)):
        if melds := _disjoint(candidates, hand):
            moves.append(Lay(melds))
    return rng.choice(moves) if moves else None


def _runs_and_groups(hand, okey):
    """Melds of three and four, the most valuable first, with an okey for a missing tile."""
    held = {tile.face(okey): tile for tile in hand if tile != okey}
    okeys = hand.count(okey)
    melds = [
        Meld(kind, tuple(held.get(face, okey) for face in faces))
        for kind, faces, wanted in _SHAPES
        if len(wanted.difference(held)) <= okeys
    ]
    return sorted(melds, key=lambda meld: (meld.tiles.count(okey), -meld.points(okey)))


def _pairs(hand, okey):
    twins = [Meld(Kind.PAIR, (tile, tile)) for tile in hand if hand.count(tile) == 2]
    return twins + [Meld(Kind.PAIR, (tile, okey)) for tile in hand if okey in hand]


def _disjoint(melds, hand):
    left, chosen = list(hand), []
    for meld in melds:
        if len(left) > len(meld.tiles) and all(left.count(tile) >= meld.tiles.count(tile) for tile in meld.tiles):
            chosen.append(meld)
            for tile in meld.tiles:
                left.remove(tile)
    return tuple(chosen)
