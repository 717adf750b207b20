"""Which tile the greedy player gives up: never a fined one if there is another, and the one with the least future."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from okey101.bots.faces import NEAR, OUTS, TRIOS, faces_of, members, once_and_twice, tile_for
from okey101.bots.knowledge import Knowledge
from okey101.rules import Style, Tile
from okey101.solver import best_melds


class DiscardWeights(NamedTuple):
    """The greedy player's weights. scripts/tune_greedy.py compares others with them."""

    last_pair: float = 200  # what a pair is worth to a hand that is one pair short of opening
    last_but_one_pair: float = 70
    twin_share: float = 0.125  # of that, for each unseen twin of a single tile
    borrowed: float = 0.3  # a partner tile that is already in a meld is worth this share of a loose one
    number: float = 1  # before opening, the worth of each point of a tile's own number
    near_board: float = 25  # before opening, the worth of a tile that is one away from a run on the board
    swap: float = 80  # before opening, the worth of a tile that would win an okey
    looks: float = 1.7  # how many tiles a seat gets to look at in a turn: its draw, and the discard on offer
    hands: float = 6  # how many hands may bring a tile to the board in a turn
    feed_before: float = 10  # before opening, the worth of each point of a tile's number where a feed is fined
    feed_after: float = 3  # likewise after opening
    stuck: float = 10  # after opening, what any tile costs beyond its number by standing in the way of a finish


DEFAULT_WEIGHTS = DiscardWeights()
_IN_A_MELD = 1000
# For each face: a partner, and the face that would complete the two.
_COMPLETIONS = [[way for trio in trios for way in (trio, trio[::-1])] for trios in TRIOS]


def choose_discard(known: Knowledge, weights: DiscardWeights = DEFAULT_WEIGHTS) -> Tile:
    """Returns the tile to discard."""
    choices = list(members(known.free_discards or known.held))
    if len(choices) > 1:
        worth = _worth_after_opening(known, weights) if known.style else _worth_before_opening(known, weights)
        feed = (weights.feed_after if known.style else weights.feed_before) * bool(known.feed_fine)
        choices = [min(reversed(choices), key=lambda face: worth(face) + feed * face.number)]
    return tile_for(choices[0], known.okey) if choices else known.okey


def _worth_before_opening(known: Knowledge, weights: DiscardWeights) -> Callable[[Tile], float]:
    """A tile is worth the points that it holds up, or that one more tile would let it bring."""
    held, twins, unseen, fits = known.held, known.twins, known.unseen, known.fits
    melded = [tile for meld in best_melds(known.view.hand, known.okey).melds for tile in meld.tiles]
    once, twice = once_and_twice(faces_of(melded, known.okey))
    loose = held & ~once | twins & ~twice
    short = known.public.threshold(Style.PAIRS) - twins.bit_count() - known.okeys
    pair_worth = weights.last_pair if short <= 1 else weights.last_but_one_pair if short == 2 else 0

    def worth(face: Tile) -> float:
        if not loose >> face & 1 and loose & known.free_discards:
            return _IN_A_MELD
        outs: dict[Tile, float] = {}
        for partner, missing in _COMPLETIONS[face]:
            if held >> partner & 1 and not loose >> missing & 1:
                points = face.number + partner.number + missing.number
                outs[missing] = max(outs.get(missing, 0), points * (1 if loose >> partner & 1 else weights.borrowed))
        future = sum([unseen.copies(missing) * points for missing, points in outs.items()])
        future += weights.number * face.number + weights.near_board * (fits.one_away >> face & 1)
        if (twins & ~once) >> face & 1:
            future *= weights.borrowed
        future += weights.swap * (fits.swappable >> face & 1)
        return future + pair_worth * (1 if twins >> face & 1 else weights.twin_share * unseen.copies(face))

    return worth


def _worth_after_opening(known: Knowledge, weights: DiscardWeights) -> Callable[[Tile], float]:
    """A tile is worth what the hand is expected to cost without it, given each tile's chance to reach the board."""
    unseen, turns, hidden = known.unseen, known.turns_left, known.unseen.total
    stuck = weights.stuck if turns else 0

    @cache
    def expected_cost(face: Tile, partners: int) -> float:
        bit, outs = 1 << face, 0
        if known.style is Style.MELDS:
            for partner in members(partners):
                outs |= OUTS[face][partner]
        if known.pairs_are_open:
            outs |= bit
        chances = weights.looks * unseen.count(outs) + weights.hands * unseen.count(known.fits.bridges(bit))
        return (face.number + stuck) * max(0.0, 1 - chances / hidden) ** turns

    def worth(face: Tile) -> float:
        faces = list(known.faces)
        faces.remove(face)
        kept = known.held & ~(1 << face) | known.twins
        # Each later turn discards the dearest tile that is left, so the dearer ones count for less.
        costs = sorted([expected_cost(other, kept & NEAR[other]) for other in faces], reverse=True)
        return sum(costs) - sum(costs[:turns]) / 2

    return worth
