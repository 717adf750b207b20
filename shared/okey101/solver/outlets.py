"""What the melds on the board can take, and a quick way to rule out a finish."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from okey101.rules import FALSE_OKEY, End, Kind, Meld, Style, Tile
from okey101.solver.shapes import ALL_FACES, BIT_OF, BITS_UNDER, ROWS
from okey101.solver.without_okeys import meldable

# An okey joins at most two tiles on either side that form no meld without it.
_RESCUED = 4


class Outlets(NamedTuple):
    """What one meld of the board can take: tiles to lay off, and tiles to swap for its okeys."""

    lines: tuple[tuple[End | None, list[Tile]], ...] = ()  # faces that can be added, in the order in which they fit
    swaps: tuple[tuple[Tile, Meld], ...] = ()  # each tile that wins an okey, with the meld that it leaves


@lru_cache(maxsize=4096)
def outlets_of(meld: Meld, okey: Tile) -> Outlets:
    """Returns what a meld of the board can take."""
    real = [(place, tile.face(okey)) for place, tile in enumerate(meld.tiles) if tile != okey]
    if not real:
        return Outlets()
    place, face = real[0]
    lines: tuple[tuple[End | None, list[Tile]], ...] = ()
    wanted = [face]
    if meld.kind is Kind.RUN:
        assert face.colour is not None
        row, low = ROWS[face.colour], face.number - 1 - place
        lines = ((End.HIGH, row[low + len(meld.tiles) :]), (End.LOW, row[:low][::-1]))
        wanted = [row[low + place] for place, tile in enumerate(meld.tiles) if tile == okey]
    elif meld.kind is Kind.GROUP:
        present = {face for _, face in real}
        wanted = [row[face.number - 1] for row in ROWS.values() if row[face.number - 1] not in present]
        lines = tuple((None, [face]) for face in wanted if len(meld.tiles) == 3)
    tiles = [FALSE_OKEY if face == okey else face for face in wanted if okey in meld.tiles]
    return Outlets(lines, tuple((tile, swapped) for tile in tiles if (swapped := meld.swapped(tile, okey))))


def might_finish(hand: Sequence[Tile], okey: Tile, board: Sequence[Meld], style: Style, lays_pairs: bool) -> bool:
    """False only if more tiles have nowhere to go than the discard and the okeys within reach could rid the hand of."""
    bits = BITS_UNDER[okey]
    tiles = sum([bits[tile] for tile in hand])
    twins = tiles >> 1 & ALL_FACES
    held = tiles & ALL_FACES | twins
    placed = meldable(held) if style is Style.MELDS else 0
    if lays_pairs:
        placed |= twins
    okeys = hand.count(okey)
    for meld in board:
        lines, swaps = outlets_of(meld, okey)
        for _, line in lines:
            for face in line:
                if not held & BIT_OF[face]:
                    break
                placed |= BIT_OF[face]
        if swaps and (swappable := sum([bits[tile] for tile, _ in swaps]) & held):
            placed |= swappable
            okeys += meld.tiles.count(okey)
    stuck = held & ~placed
    if okeys and style is Style.PAIRS:
        # Behind an okey, a pairs opener can lay off a run of any length.
        stuck &= ~meldable(held)
    return stuck.bit_count() + (stuck & twins).bit_count() <= 1 + _RESCUED * okeys
