"""The search for hands with spare tiles, by branch and bound.

The meld of an owed tile is chosen first, then those that hold okeys, most promising first; what remains is searched
without okeys. A bound counts only the tiles that can still meld without an okey, which cuts nearly every branch.
"""

from collections.abc import Iterable
from operator import itemgetter

from okey101.solver.shapes import (
    ALL_FACES,
    LONGEST_RUN,
    NUMBER_BITS,
    NUMBERS,
    REACH,
    SHAPES,
    THROUGH,
    TOP,
    Shape,
    total,
)
from okey101.solver.without_okeys import KEEP, Found, Memo, least_waste, meldable

_NO_MELDS: Found = (0, None)
_ANY_GAIN = 1 << 20
_GAIN = itemgetter(0)

_Candidate = tuple[int, Shape]  # what a meld could gain over the base, and the meld


class _Hand:
    """Real tiles, and the base: what those that are `live` without an okey add up to."""

    __slots__ = ("base", "contested", "held", "live", "tiles")

    def __init__(self, tiles: int, live: int) -> None:
        self.tiles, self.live, self.base = tiles, live, total(live)
        self.held = held = (tiles | tiles >> 1) & ALL_FACES
        spare = tiles - live
        self.contested = held & ~(spare | spare >> 1)  # faces that a meld would take from the base


def sparse_melds(tiles: int, live: int, okeys: int, owed: int) -> Found:
    """The most points that leave a tile over and hold the `owed` face, if any, and their melds."""
    if not okeys and not owed:
        return _no_okey_meld(tiles, live, True, 0, {}) or _NO_MELDS
    hand = _Hand(tiles, live)
    if owed:
        return _holding(owed, hand, okeys, {})
    return _best(hand, okeys, _ranked(hand, _shapes(hand, 1, 0), 0), hand.base, 0, {}) or _NO_MELDS


def _shapes(hand: _Hand, okeys: int, least: int) -> list[Shape]:
    """The melds with so many okeys, less some that cannot gain more than `least`."""
    table, held = SHAPES[okeys], hand.held
    shapes: list[Shape] = []
    # A meld is worth at most five times its highest real tile, so low faces cannot head a meld that gains enough.
    too_low = NUMBER_BITS * max(0, least // LONGEST_RUN + 1)
    while (length := held.bit_length()) > too_low:
        shapes += table[held & REACH[length]]
        held ^= TOP[length]
    return shapes


def _ranked(hand: _Hand, shapes: Iterable[Shape], least: int) -> list[_Candidate]:
    """Those that could gain more than `least`, most promising first."""
    contested = hand.contested
    melds = [(gain, shape) for shape in shapes if (gain := shape[1] - NUMBERS[shape[0] & contested]) > least]
    melds.sort(key=_GAIN, reverse=True)
    return melds


def _holding(owed: int, hand: _Hand, okeys: int, memo: Memo) -> Found:
    singles = _ranked(hand, _shapes(hand, 1, 0), 0) if okeys else []
    to_come = (0, singles[0][0] if singles else 0, _ANY_GAIN)  # by the okeys left
    missing, contested = ~hand.held, hand.contested
    firsts = [
        (shape[1] - NUMBERS[shape[0] & contested] + to_come[okeys - spent], okeys - spent, shape)
        for spent in range(okeys + 1)
        for shape in THROUGH[spent][owed]
        if not shape[0] & missing
    ]
    firsts.sort(key=_GAIN, reverse=True)
    best = _NO_MELDS
    for gain, left, shape in firsts:
        if hand.base + gain <= best[0]:
            break
        tiles, floor = hand.tiles - shape[0], best[0] - shape[1]
        if left:
            ceiling = hand.base + gain - to_come[left] - shape[1]
            found = _best(_Hand(tiles, meldable(tiles)), left, singles, ceiling, floor, memo)
        else:
            found = _no_okey_meld(tiles, meldable(tiles), True, floor, memo)
        if found:
            best = shape[1] + found[0], (shape, found[1])
    return best


def _best(hand: _Hand, okeys: int, singles: list[_Candidate], ceiling: int, floor: int, memo: Memo) -> Found | None:
    """Tries an okey in each of two melds, both in one, one in use, and none; None if nothing beats `floor`.

    `singles` may have been ranked for a larger hand: their gains add to `ceiling` at most.
    """
    best = None
    if okeys == 2:
        if best := _two_okey_melds(hand, singles, ceiling, floor, memo):
            floor = best[0]
        least = floor - hand.base
        doubles = _ranked(hand, _shapes(hand, 2, least), least)
        if doubles and (found := _one_okey_meld(hand, doubles, True, hand.base, floor, memo)):
            best, floor = found, found[0]
    if found := _one_okey_meld(hand, singles, okeys == 1, ceiling, floor, memo):
        best, floor = found, found[0]
    if hand.base > floor:
        return _no_okey_meld(hand.tiles, hand.live, False, floor, memo) or best
    return best


def _two_okey_melds(hand: _Hand, singles: list[_Candidate], ceiling: int, floor: int, memo: Memo) -> Found | None:
    best = None
    for place, (gain, shape) in enumerate(singles):
        if ceiling + 2 * gain <= floor:
            break
        if shape[0] & ~hand.held:
            continue
        tiles, worth = hand.tiles - shape[0], shape[1]
        # If the meld took only tiles that could not meld without an okey, the meldable ones are unchanged.
        rest = _Hand(tiles, meldable(tiles) if shape[0] & hand.contested else hand.live)
        if found := _one_okey_meld(rest, singles[place:], True, ceiling + gain - worth, floor - worth, memo):
            floor = worth + found[0]
            best = floor, (shape, found[1])
    return best


def _one_okey_meld(
    hand: _Hand, candidates: list[_Candidate], keep: bool, ceiling: int, floor: int, memo: Memo
) -> Found | None:
    """One of `candidates` and melds without okeys, if they beat `floor`. `keep` asks that a real tile is left over."""
    missing, contested, base = ~hand.held, hand.contested, hand.base
    best = None
    for gain, shape in candidates:
        if ceiling + gain <= floor:
            break
        bits = shape[0]
        if bits & missing:
            continue
        taken = bits & contested
        bound = base + shape[1] - NUMBERS[taken]
        if bound <= floor:
            continue
        # The search gets only the tiles that the bound counts.
        rest = hand.live - taken
        if keep and rest + bits == hand.tiles:
            rest += KEEP
        if found := least_waste(rest, bound - floor, memo):
            floor = bound - found[0]
            best = floor, (shape, found[1])
    return best


def _no_okey_meld(tiles: int, live: int, keep: bool, floor: int, memo: Memo) -> Found | None:
    bound = total(live)
    if bound > floor and (found := least_waste(live + KEEP if keep and live == tiles else live, bound - floor, memo)):
        return bound - found[0], found[1]
    return None
