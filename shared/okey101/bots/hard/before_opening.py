"""The features of a hand that has not opened: how near it is, by melds and by pairs, and what each tile would add."""

from itertools import combinations
from typing import NamedTuple

from okey101.bots.faces import completing, faces_of, members, near, once_and_twice, tile_for
from okey101.bots.hard.table_context import AN_OKEY, TableContext
from okey101.bots.knowledge import Knowledge, fits_on
from okey101.rules import Style, Tile
from okey101.solver import best_melds


class _Out(NamedTuple):
    """An unseen tile that would add to the hand's points."""

    chance: float
    gain: int
    needs: int  # the loose faces that it brings into melds
    alone: int  # its gain without them
    offered: float  # the chance, if the previous seat may discard it: the lower the number, the likelier


class UnopenedHand:
    """A hand that has not opened. A face that is in none of its best melds is loose."""

    def __init__(self, context: TableContext, known: Knowledge) -> None:
        self._context, self._known, unseen = context, known, context.unseen
        best = best_melds(known.view.hand, known.okey)
        self._points = best.points
        once, twice = once_and_twice(faces_of([tile for meld in best.melds for tile in meld.tiles], known.okey))
        self.loose, self._loose_twins = known.held & ~once | known.twins & ~twice, known.twins & ~once
        self._own_fits = fits_on(best.melds, known.okey)
        self._outs: list[_Out] = []
        if context.stock_size:
            for face in members(completing(known.held) & unseen.once):
                alone = face.number if self._own_fits.playable >> face & 1 else 0
                offered = 0 if known.fined >> face & 1 else 1 - face.number / 18
                self._try(tile_for(face, known.okey), context.chance(1 << face), alone, offered)
            if unseen.okeys:
                self._try(known.okey, context.chance(AN_OKEY), 10, 0)
        self._loose_faces = [*members(self.loose), *members(self._loose_twins)]
        self._prospects = {it: it.number * context.ways_to_meld(it) / unseen.total for it in self._loose_faces}
        self._standing = context.standing(known.public)

    def _try(self, tile: Tile, chance: float, alone: int, offered: float) -> None:
        known = self._known
        points, melds = best_melds((*known.view.hand, tile), known.okey)
        if (gain := points - self._points) > 0:
            melded = [tile for meld in melds for tile in meld.tiles]
            if tile in melded:
                melded.remove(tile)
            once, twice = once_and_twice(faces_of(melded, known.okey))
            needs = self.loose & (once & ~known.twins | twice)
            self._outs.append(_Out(chance, gain, needs, min(gain, alone), chance * offered))

    def features(self, discard: Tile | None) -> list[float]:
        """Returns the model's inputs for the hand without `discard`. Its melds are taken to stay as they are."""
        context, known = self._context, self._known
        gone = 0 if discard is None else 1 << discard
        held, twins = known.held & ~gone | known.twins, known.twins & ~gone
        loose = self.loose & ~gone | self._loose_twins
        loose_faces = list(self._loose_faces)
        if discard in loose_faces:
            loose_faces.remove(discard)
        playable = known.fits.playable | self._own_fits.playable
        one_away = known.fits.one_away | self._own_fits.one_away
        stuck = [face for face in loose_faces if not playable >> face & 1]
        return [
            *self._by_melds(gone),
            *self._by_pairs(held, twins),
            known.okeys,
            (held & known.fits.swappable).bit_count(),
            len(loose_faces),
            len(stuck),
            sum([face.number for face in stuck]),
            sum([context.lay_off_odds(face) for face in stuck]),
            (loose & one_away & ~playable).bit_count(),
            context.chance(completing(loose)),
            context.chance(near(loose)),
            sum([self._prospects[face] for face in loose_faces]),
            (loose & known.fined).bit_count(),
            *self._standing,
            *context.features,
        ]

    def _by_melds(self, gone: int) -> list[float]:
        surplus = self._points - self._known.public.threshold(Style.MELDS)
        short, turns = max(0, -surplus), self._context.turns
        in_one = in_two = in_three = mean = useful = offered = 0.0
        partial: list[tuple[float, int, int]] = []
        for chance, gain, needs, alone, chance_offered in self._outs:
            if needs & gone:
                gain, needs = alone, 0
            mean += chance * gain
            if short and gain:
                part = min(1.0, gain / short)
                useful += chance * part
                in_one += chance * (part == 1)
                offered += chance_offered * (part == 1)
                in_two += chance * (part >= 1 / 2)
                in_three += chance * (part >= 1 / 3)
                if part < 1:
                    partial.append((chance, gain, needs))
        # Two tiles that need the same loose one do not add up.
        by_two = sum([a[0] * b[0] for a, b in combinations(partial, 2) if a[1] + b[1] >= short and not a[2] & b[2]])
        return [
            not short,
            short,
            min(short, 25),
            max(0, surplus),
            in_one,
            1 - (1 - in_one) ** (1.8 * turns),
            in_two,
            in_three,
            useful,
            min(2.0, useful * turns),
            mean,
            mean * turns / max(10, short),
            offered,
            by_two,
            min(1.0, by_two * turns * (turns - 0.5)),
        ]

    def _by_pairs(self, held: int, twins: int) -> list[float]:
        context, known = self._context, self._known
        short = known.public.threshold(Style.PAIRS) - twins.bit_count() - known.okeys
        singles = held & ~twins
        chance = context.chance(singles | AN_OKEY)
        return [
            short <= 0,
            short == 1,
            short == 2,
            min(short, 4),
            chance,
            (short == 1) * (1 - (1 - chance) ** (1.8 * context.turns)),
            (short == 2) * chance * context.turns,
            (short == 1) * context.chance(singles & ~known.fined),
            known.pairs_are_open,
            (short <= 1) * sum([face.number for face in members(singles & ~known.fits.playable)]),
        ]
