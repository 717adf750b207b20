"""Which tile the greedy player gives up: never a fined one if there is another, and the one with the least future."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from okey101.bots.faces import NEAR, OUTS, TRIOS, faces_of, members, once_and_twice, tile_for
from okey101.bots.knowledge import Sight
from okey101.rules import Style, Tile
from okey101.solver import best_melds


class Tastes(NamedTuple):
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
    stuck: float = 10  # after opening, what any tile costs beyond its number by standing in the way of a finish


TASTES = Tastes()
_IN_A_MELD = 1000
# For each face: a partner, and the face that would complete the two.
_COMPLETIONS = [[way for trio in trios for way in (trio, trio[::-1])] for trios in TRIOS]


def choose_discard(sight: Sight, tastes: Tastes = TASTES) -> Tile:
    choices = list(members(sight.free_discards or sight.held))
    if len(choices) > 1:
        worth = _worth_after_opening(sight, tastes) if sight.style else _worth_before_opening(sight, tastes)
        choices = [min(reversed(choices), key=worth)]
    return tile_for(choices[0], sight.okey) if choices else sight.okey


def _worth_before_opening(sight: Sight, tastes: Tastes) -> Callable[[Tile], float]:
    """A tile is worth the points that it holds up, or that one more tile would let it bring."""
    held, twins, unseen, places = sight.held, sight.twins, sight.unseen, sight.places
    melded = [tile for meld in best_melds(sight.view.hand, sight.okey).melds for tile in meld.tiles]
    once, twice = once_and_twice(faces_of(melded, sight.okey))
    loose = held & ~once | twins & ~twice
    short = sight.public.threshold(Style.PAIRS) - twins.bit_count() - sight.okeys
    pair_worth = tastes.last_pair if short <= 1 else tastes.last_but_one_pair if short == 2 else 0

    def worth(face: Tile) -> float:
        if not loose >> face & 1 and loose & sight.free_discards:
            return _IN_A_MELD
        outs: dict[Tile, float] = {}
        for partner, missing in _COMPLETIONS[face]:
            if held >> partner & 1 and not loose >> missing & 1:
                points = face.number + partner.number + missing.number
                outs[missing] = max(outs.get(missing, 0), points * (1 if loose >> partner & 1 else tastes.borrowed))
        future = sum([unseen.copies(missing) * points for missing, points in outs.items()])
        future += tastes.number * face.number + tastes.near_board * (places.one_away >> face & 1)
        if (twins & ~once) >> face & 1:
            future *= tastes.borrowed
        future += tastes.swap * (places.swappable >> face & 1)
        return future + pair_worth * (1 if twins >> face & 1 else tastes.twin_share * unseen.copies(face))

    return worth


def _worth_after_opening(sight: Sight, tastes: Tastes) -> Callable[[Tile], float]:
    """A tile is worth what the hand is expected to cost without it, given each tile's chance to reach the board."""
    unseen, turns, hidden = sight.unseen, sight.turns_left, sight.unseen.total
    stuck = tastes.stuck if turns else 0

    @cache
    def expected_cost(face: Tile, partners: int) -> float:
        bit, outs = 1 << face, 0
        if sight.style is Style.MELDS:
            for partner in members(partners):
                outs |= OUTS[face][partner]
        if sight.pairs_are_open:
            outs |= bit
        chances = tastes.looks * unseen.count(outs) + tastes.hands * unseen.count(sight.places.bridges(bit))
        return (face.number + stuck) * max(0.0, 1 - chances / hidden) ** turns

    def worth(face: Tile) -> float:
        faces = list(sight.faces)
        faces.remove(face)
        kept = sight.held & ~(1 << face) | sight.twins
        # Each later turn discards the dearest tile that is left, so the dearer ones count for less.
        costs = sorted([expected_cost(other, kept & NEAR[other]) for other in faces], reverse=True)
        return sum(costs) - sum(costs[:turns]) / 2

    return worth
