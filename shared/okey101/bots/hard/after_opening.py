"""The features of a hand that has opened, or could: what it costs, and which tiles would shrink it or finish it."""

from collections.abc import Iterator
from itertools import combinations

from okey101.bots.faces import (
    EVERY_FACE,
    OUTS,
    above,
    below,
    completing,
    faces_of,
    members,
    near,
    once_and_twice,
)
from okey101.bots.hard.board_plays import BoardPlay, play_features
from okey101.bots.hard.table_context import AN_OKEY, TableContext
from okey101.bots.knowledge import BoardFits, Knowledge
from okey101.rules import Style, Tile
from okey101.solver import best_melds

_MOST_SHED = 5

# At index n: the draws with which at least n tiles, the drawn one counted, can leave the hand.
_Reach = list[int]


class OpenedHand:
    """A hand as it would be after all its lays and adds. Tiles that still fit are spare, and the others are stuck."""

    def __init__(self, context: TableContext, play: BoardPlay) -> None:
        self._context, self._known = context, (known := play.in_full)
        self._offered = ~play.known.fined & EVERY_FACE  # nobody discards the others
        self._play_features = play_features(context, play)
        self._in_melds = once_and_twice(faces_of([it for meld in play.held_melds for it in meld.tiles], known.okey))[0]
        self._stuck, self._spare, self._fits = _lay_off(known.faces, known.fits)
        self._rearranged: list[tuple[int, list[Tile]]] = []
        if play.held_melds and known.style is Style.MELDS and context.turns and len(self._stuck) <= _MOST_SHED + 1:
            self._rearranged = list(_rearrangements(context, play.known, once_and_twice(self._stuck)[0]))

    def features(self, discard: Tile | None) -> list[float]:
        """Returns the model's inputs for the hand without `discard`."""
        context, known, stuck, spare = self._context, self._known, list(self._stuck), list(self._spare)
        if discard is not None:
            (stuck if discard in stuck else spare).remove(discard)
        held, pairs_opener = once_and_twice(stuck)[0], known.style is Style.PAIRS
        factor = 2 if pairs_opener else 1
        reach = self._reach(held, known.okeys, len(stuck) if not spare and not known.okeys else 0)
        for draw, left in self._rearranged:
            if discard is None or discard in left:
                shed = len(stuck) + 1 - len(left) + (discard is not None)
                for count in range(1, min(shed, _MOST_SHED) + 1):
                    reach[count] |= draw
        finishing = reach[len(stuck)] if len(stuck) <= _MOST_SHED else 0
        finish_chance, numbers = context.chance(finishing), sorted([face.number for face in stuck])
        odds = [context.lay_off_odds(face) for face in stuck]
        offered = self._offered
        return [
            pairs_opener,
            known.pairs_are_open,
            len(stuck),
            len(stuck) <= 1,
            len(stuck) <= 2,
            len(stuck) <= 3,
            factor * sum(numbers),
            factor * sum(numbers[: max(0, len(numbers) - context.turns)]),
            min(len(spare), 1),
            factor * sum([face.number for face in spare]),
            known.okeys,
            known.okeys * context.threat,
            known.okeys * (context.turns == 0),
            finish_chance,
            finish_chance * min(1, context.turns),
            context.chance(finishing & offered),
            context.chance(reach[max(0, len(stuck) - 1)]) if len(stuck) <= _MOST_SHED else 0,
            *[context.chance(draws) for draws in reach[1:4]],
            context.chance(reach[2] & offered),
            factor * sum([face.number * context.chance(self._outs(face, held)) for face in stuck]),
            context.chance(self._fits.bridges(held)),
            sum(odds) * context.unopened,
            min(odds, default=0) * context.unopened,
            max(odds, default=0) * context.unopened,
            context.chance(reach[1] & offered),
            context.chance(reach[len(stuck) + 1]) if len(stuck) < _MOST_SHED else 0,
            context.chance(reach[4]),
            (held & near(self._in_melds)).bit_count(),
            (held & self._fits.one_away).bit_count(),
            sum([context.ways_to_meld(face) for face in stuck]) / context.unseen.total,
            sum([context.copies[face] for face in stuck]),
            len(stuck) - held.bit_count(),
            *self._play_features,
            *context.features,
        ]

    def _outs(self, face: Tile, held: int) -> int:
        outs = self._fits.bridges(1 << face) | self._known.pairs_are_open << face
        if self._known.style is Style.MELDS:
            for other in members(held & near(1 << face)):
                outs |= OUTS[face][other]
        return outs

    def _reach(self, held: int, okeys: int, all_of: int) -> _Reach:
        """An estimate. A meld of `all_of` tiles and the draw is left out: it would leave nothing to discard."""
        fits, melds, pairs = self._fits, self._known.style is Style.MELDS, self._known.pairs_are_open
        wild = fits.swappable | AN_OKEY
        trios = completing(held) if melds else 0
        two = fits.bridges(held) | (held if pairs and all_of != 1 else 0)
        one = fits.playable | wild
        if held & fits.one_away or (pairs and all_of != 1):
            two |= wild
        three = trios | wild if trios and all_of != 2 else 0
        if okeys:
            one |= EVERY_FACE if pairs else fits.one_away
            two |= near(held) if melds else 0
        reach = [EVERY_FACE | AN_OKEY, one | two | three, two | three, three, 0, 0]
        for freed in self._okey_uses(held) if okeys else ():
            shed = freed.bit_count()
            for count, draws in enumerate(self._reach(held ^ freed, okeys - 1, 0)[: len(reach) - shed]):
                for fewer in range(count + shed + 1):
                    reach[fewer] |= draws
        return reach

    def _okey_uses(self, held: int) -> list[int]:
        """The faces that an okey could take out of the hand with it."""
        uses = [1 << face for face in members(held if self._known.pairs_are_open else held & self._fits.one_away)]
        if self._known.style is Style.MELDS:
            uses = [1 << one | 1 << other for one, other in combinations(members(held), 2) if OUTS[one][other]] + uses
        return uses[:3]


def _lay_off(faces: list[Tile], fits: BoardFits) -> tuple[list[Tile], list[Tile], BoardFits]:
    """Returns the faces that cannot be laid off, those that can, and what fits the board after them."""
    stuck, spare = list(faces), list[Tile]()
    high, low, fourth, swappable = fits
    while fitting := once_and_twice(stuck)[0] & (high | low | fourth):
        face = next(members(fitting))
        stuck.remove(face)
        spare.append(face)
        bit = 1 << face
        if high & bit:
            high = high ^ bit | above(bit)
        elif low & bit:
            low = low ^ bit | below(bit)
        else:
            fourth ^= bit
    return stuck, spare, BoardFits(high, low, fourth, swappable)


def _rearrangements(context: TableContext, known: Knowledge, stuck: int) -> Iterator[tuple[int, list[Tile]]]:
    """Yields each draw that could change the melds in the hand, with the faces that would then be stuck."""
    okey = known.okey
    for draw, tile in context.draws(completing(known.held) | (near(stuck) if known.okeys else 0)):
        left = [*known.view.hand, tile]
        for meld in best_melds(left, okey, keep_one=False).melds:
            for melded in meld.tiles:
                left.remove(melded)
        yield draw, _lay_off(faces_of(left, okey), known.fits)[0]
