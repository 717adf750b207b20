"""What a seat can work out from its view: what fits the board, and the tiles that it has not seen."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from okey101.bots.faces import (
    EVERY_FACE,
    FACES,
    above,
    below,
    faces_of,
    members,
    once_and_twice,
    other_colours,
    tile_for,
)
from okey101.rules import SEATS, Kind, Meld, Style, Tile, View
from okey101.rules.public import Fate


class BoardFits(NamedTuple):
    """Sets of faces, by what they can do on some melds."""

    high: int = 0  # extend a run upwards
    low: int = 0
    fourth: int = 0  # complete a group
    swappable: int = 0

    @property
    def playable(self) -> int:
        """The faces that can be laid off now."""
        return self.high | self.low | self.fourth

    @property
    def one_away(self) -> int:
        """Playable once the face in between is added."""
        return above(self.high) | below(self.low)

    def bridges(self, faces: int) -> int:
        """The playable faces that would make room for one of `faces`."""
        return below(faces) & self.high | above(faces) & self.low


def fits_on(melds: Iterable[Meld], okey: Tile) -> BoardFits:
    """Returns the faces that can be laid off on, or swapped into, those melds."""
    high = low = fourth = swappable = 0
    for meld in melds:
        fits = _fits_on(meld, okey)
        high |= fits[0]
        low |= fits[1]
        fourth |= fits[2]
        swappable |= fits[3]
    return BoardFits(high, low, fourth, swappable)


@lru_cache(maxsize=8192)
def _fits_on(meld: Meld, okey: Tile) -> BoardFits:
    real, wild = once_and_twice(faces_of(meld.tiles, okey))[0], okey in meld.tiles
    if meld.kind is Kind.PAIR or not real:
        return BoardFits(swappable=real if wild else 0)
    if meld.kind is Kind.GROUP:
        lacking = other_colours(real) & ~real
        return BoardFits(fourth=lacking if len(meld.tiles) == 3 else 0, swappable=lacking if wild else 0)
    lowest = (real & -real) >> next(place for place, tile in enumerate(meld.tiles) if tile != okey)
    highest = lowest << len(meld.tiles) - 1
    return BoardFits(above(highest), below(lowest), 0, (2 * highest - lowest) & ~real)


class Unseen(NamedTuple):
    """The tiles that are in the stock or in other hands."""

    once: int
    twice: int
    okeys: int

    def count(self, faces: int) -> int:
        """Returns how many unseen tiles have one of those faces."""
        return (faces & self.once).bit_count() + (faces & self.twice).bit_count()

    def copies(self, face: Tile) -> int:
        """Returns how many copies of the face are unseen."""
        return (self.once >> face & 1) + (self.twice >> face & 1)

    @property
    def total(self) -> int:
        """How many tiles are unseen; at least 1, so that it can divide."""
        return max(1, self.count(EVERY_FACE) + self.okeys)


class Knowledge:
    """A view, with the sets of faces that the strategies ask about. `style` is None until the seat has opened."""

    def __init__(self, view: View) -> None:
        public = view.public
        self.view, self.public, self.okey = view, public, public.okey
        self.faces = faces_of(view.hand, public.okey)
        self.okeys = len(view.hand) - len(self.faces)
        self.held, self.twins = once_and_twice(self.faces)
        self.fits = fits_on([laid.meld for laid in public.board], public.okey)
        opening = public.opening_of(public.turn.seat)
        self.style = opening.style if opening else None
        self.pairs_are_open = any(opening.style is Style.PAIRS for opening in public.openings)
        self.turns_left = public.stock_size // SEATS  # after this one, if everyone draws

    @cached_property
    def unseen(self) -> Unseen:
        """The tiles that this seat has not seen."""
        public = self.public
        seen = [public.indicator, *self.view.hand]
        for laid in public.board:
            seen += laid.meld.tiles
        seen += [discard.tile for discard in public.discards if discard.fate is not Fate.TAKEN]
        once, twice = once_and_twice(faces_of(seen, self.okey))
        return Unseen(EVERY_FACE ^ twice, EVERY_FACE ^ once, max(0, 2 - seen.count(self.okey)))

    @property
    def fined(self) -> int:
        """The faces whose discard is fined at the start of a turn."""
        return self.fits.playable | (self.fits.swappable if self.public.options.swap_tile_fine else 0)

    @cached_property
    def free_discards(self) -> int:
        """The faces held whose discard is not fined."""
        free, public = self.held & ~self.fined, self.public
        for face in members(self.held & self.fined) if public.turn.laid_off else ():  # An end may be used up.
            free |= (public.discard_offence(tile_for(face, self.okey)) is None) << face
        return free

    @property
    def feed_fine(self) -> int:
        """What each point of a discard's number costs if the next seat opens with it, in melds."""
        public = self.public
        return public.feed_fine(FACES[0], Style.MELDS) if public.may_feed(public.turn.seat) else 0
