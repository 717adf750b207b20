"""Which tile the greedy player gives up: never a fined one if there is another, and the one with the least future."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations

from okey101.rules import FALSE_OKEY, SEATS, Colour, Kind, Style, Tile, View
from okey101.rules.public import Fate
from okey101.rules.tiles import HIGHEST, TILES
from okey101.solver import best_melds, best_pairs

# How many tiles a seat gets to look at in a turn: its draw, and the discard on offer.
_LOOKS_A_TURN = 1.7
# How many hands may bring a tile to the board in a turn.
_HANDS_A_TURN = 6.0
_PAIR_WORTH = {1: 120.0, 2: 30.0}  # by how many pairs the hand is short of opening
_BORROWED = 0.3  # a partner tile that is already in a meld is worth this share of a loose one


def is_last_turn(view: View) -> bool:
    """Whether the stock runs out before this seat's next turn, if everyone draws."""
    return view.public.stock_size < SEATS


def choose_discard(view: View) -> Tile:
    public = view.public
    tiles = list(dict.fromkeys(view.hand))
    choices = [tile for tile in tiles if public.discard_offence(tile) is None]
    choices = choices or [tile for tile in tiles if tile != public.okey] or tiles
    if len(choices) == 1:
        return choices[0]
    opened = public.opening_of(public.turn.seat)
    worth = _worth_after_opening(view, opened.style) if opened else _worth_before_opening(view)
    return min(choices, key=worth)


def unseen_faces(view: View) -> Counter[Tile]:
    """The faces that may still be in the stock or in other hands; okeys are left out."""
    public, okey = view.public, view.public.okey
    seen = [public.indicator, *view.hand, *(tile for laid in public.board for tile in laid.meld.tiles)]
    seen += [discard.tile for discard in public.discards if discard.fate is not Fate.TAKEN]
    unseen = Counter(dict.fromkeys(TILES[:-1], 2))
    unseen.subtract(tile.face(okey) for tile in seen if tile != okey)
    return unseen


def tile_for(face: Tile, okey: Tile) -> Tile:
    """The tile that plays as `face` without being wild."""
    return FALSE_OKEY if face == okey else face


def _trios(face: Tile) -> Iterator[tuple[Tile, Tile]]:
    """Each two faces that make a run or a group with `face`."""
    for low, high in ((-2, -1), (-1, 1), (1, 2)):
        if face.number + low >= 1 and face.number + high <= HIGHEST:
            yield TILES[face + low], TILES[face + high]
    yield from combinations([Tile.of(colour, face.number) for colour in Colour if colour != face.colour], 2)


# For each face: a partner, and the face that would complete the two.
_COMPLETIONS = {face: [way for trio in _trios(face) for way in (trio, trio[::-1])] for face in TILES[:-1]}


def _worth_before_opening(view: View) -> Callable[[Tile], float]:
    """A tile is worth the points that it holds up, or that one more tile would let it bring."""
    public, okey, unseen = view.public, view.public.okey, unseen_faces(view)
    best = best_melds(view.hand, okey)
    held = Counter(tile.face(okey) for tile in view.hand if tile != okey)
    loose = held - Counter(tile.face(okey) for meld in best.melds for tile in meld.tiles if tile != okey)
    pairs_short = public.threshold(Style.PAIRS) - len(best_pairs(view.hand, okey))
    pair_worth = _PAIR_WORTH.get(pairs_short, 0.0) if pairs_short > 0 else max(_PAIR_WORTH.values())

    def worth(tile: Tile) -> float:
        face = tile.face(okey)
        outs: dict[Tile, float] = {}
        for partner, missing in _COMPLETIONS[face]:
            if held[partner] and not loose[missing]:
                points = face.number + partner.number + missing.number
                outs[missing] = max(outs.get(missing, 0), points * (1 if loose[partner] else _BORROWED))
        future = sum(unseen[missing] * points for missing, points in outs.items()) + face.number
        if not loose[face]:
            return 1000 + future
        if loose[face] == 2:
            future *= _BORROWED
        return future + (pair_worth if held[face] == 2 else pair_worth * unseen[face] / 8)

    return worth


def _worth_after_opening(view: View, style: Style) -> Callable[[Tile], float]:
    """A tile is worth what the hand is expected to cost without it, given each tile's chance to reach the board."""
    public, okey, unseen = view.public, view.public.okey, unseen_faces(view)
    turns = public.stock_size // SEATS
    hidden = max(1, sum(unseen.values()))
    lays_pairs = any(opening.style is Style.PAIRS for opening in public.openings)
    faces = [tile.face(okey) for tile in view.hand if tile != okey]
    looks = {face: _looks_from_board(view, face, unseen) for face in faces}

    def expected_cost(face: Tile, others: list[Tile]) -> float:
        outs = {missing for partner, missing in _COMPLETIONS[face] if partner in others and style is Style.MELDS}
        if lays_pairs:
            outs.add(face)
        chances = _LOOKS_A_TURN * sum(unseen[missing] for missing in outs) + looks[face]
        return face.number * max(0.0, 1 - chances / hidden) ** turns

    def worth(tile: Tile) -> float:
        kept = list(faces)
        kept.remove(tile.face(okey))
        # Each later turn discards the dearest tile that is left, so the dearer ones count for less.
        costs = sorted((expected_cost(face, kept) for face in kept), reverse=True)
        return sum(cost * (0.5 if place < turns else 1) for place, cost in enumerate(costs))

    return worth


def _looks_from_board(view: View, face: Tile, unseen: Counter[Tile]) -> float:
    """The chances in a turn that a neighbour reaches the board and makes room for `face`."""
    okey = view.public.okey
    runs = [
        meld
        for meld, _ in view.public.board
        if meld.kind is Kind.RUN and any(tile.face(okey).colour is face.colour for tile in meld.tiles)
    ]
    bridges = [TILES[face + step] for step in (-1, 1) if 1 <= face.number + step <= HIGHEST]
    return _HANDS_A_TURN * sum(
        unseen[bridge]
        for bridge in bridges
        if any(
            (grown := run.added(tile_for(bridge, okey), okey)) and grown.added(tile_for(face, okey), okey)
            for run in runs
        )
    )
