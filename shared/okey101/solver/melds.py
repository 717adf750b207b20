"""The runs and groups worth the most points, by branch and bound on bit sets.

The melds that hold okeys are chosen first, most promising first; what remains is searched without okeys. A bound counts
only the tiles that can still meld without an okey, which cuts nearly every branch. Nothing is kept between calls.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from okey101.rules import FALSE_OKEY, Meld, Tile
from okey101.solver.plain import BIT_AT, Chain, Found, Memo, least_waste, lowest_number, meldable, total
from okey101.solver.shapes import BIT_OF, COLOURS, LONGEST_RUN, NUMBERS, REACH, SHAPES, Shape

# By okey, then by tile: the bit of the face that the tile plays as, or 0 if it is wild.
_BITS_UNDER = tuple((*BIT_OF[:okey], 0, *BIT_OF[okey + 1 : FALSE_OKEY], BIT_OF[okey]) for okey in range(FALSE_OKEY))
_ANY_WASTE = 1 << 20
_GAIN = itemgetter(0)
_FEW_SPARE = 4  # faces
_CLOSE = 4  # points

_Candidate = tuple[int, int, Shape]  # what a meld could gain over the base, its bits, and the meld


class BestMelds(NamedTuple):
    points: int
    melds: tuple[Meld, ...]


_NO_MELDS = BestMelds(0, ())


def best_melds(hand: Iterable[Tile], okey: Tile, using: Tile | None = None) -> BestMelds:
    """The runs and groups worth the most that leave a tile over and hold `using`; no melds if none qualify."""
    bits = _BITS_UNDER[okey]
    faces = [bits[tile] for tile in hand]
    held, okeys = sum(set(faces)), faces.count(0)
    twins = sum(faces) - held
    owed = 0 if using is None else bits[using]
    if owed & ~held or (using == okey and not okeys):
        return _NO_MELDS
    if okeys:
        chain = _search(_Hand(held, twins, owed), okeys, using == okey)[1]
    else:
        chain = (least_waste(held, twins, owed, True, _ANY_WASTE, {}) or (0, None))[1]
    points, melds, false_okey = 0, [], BIT_OF[okey]
    while chain:
        (real, worth, meld, wild), chain = chain
        if wild or real & false_okey:
            tiles = [FALSE_OKEY if face == okey else face for face in meld.tiles]
            for place in wild:
                tiles[place] = okey
            meld = Meld(meld.kind, tuple(tiles))
        points += worth
        melds.append(meld)
    return BestMelds(points, tuple(melds))


class _Hand:
    """Real tiles as bits, and what they could be worth without okeys."""

    __slots__ = ("base", "bound", "contested", "held", "once", "owed", "stranded", "twice", "twins")

    def __init__(self, held: int, twins: int, owed: int) -> None:
        self.held, self.twins, self.owed = held, twins, owed
        self.once, self.twice = once, twice = meldable(held, twins)
        self.base = total(once, twice)
        spare = held ^ once | twins ^ twice
        self.contested = held ^ spare  # faces that an okey's meld would take from the base
        self.stranded = owed & ~once  # the owed face, if only an okey's meld can hold it
        # With no spare tile, using every okey means leaving out a tile that the base counts.
        self.bound = self.base if spare else self.base - lowest_number(held)


def _with_okeys(hand: _Hand, okeys: int, least: int) -> list[_Candidate]:
    """The melds with so many okeys that could gain more than `least`, most promising first."""
    table, held, contested = SHAPES[okeys], hand.held, hand.contested
    shapes: list[Shape] = []
    # A meld is worth at most five times its highest real tile, so low faces cannot head a meld that gains enough.
    too_low = COLOURS * max(0, least // LONGEST_RUN)
    while (length := held.bit_length()) > too_low:
        shapes += table[held & REACH[length]]
        held ^= BIT_AT[length]
    melds = [(gain, shape[0], shape) for shape in shapes if (gain := shape[1] - NUMBERS[shape[0] & contested]) > least]
    melds.sort(key=_GAIN, reverse=True)
    return melds


def _search(hand: _Hand, okeys: int, okey_owed: bool) -> Found:
    memo: Memo = {}
    singles = _with_okeys(hand, 1, 0)
    # A hand that nearly all melds mostly comes close to its bound, and aiming there first saves the climb.
    if singles and (hand.held ^ hand.contested).bit_count() <= _FEW_SPARE:
        aim = hand.bound + okeys * singles[0][0] - _CLOSE
        if aim > 0 and (found := _best_above(aim, hand, okeys, okey_owed, singles, memo))[1]:
            return found
    return _best_above(0, hand, okeys, okey_owed, singles, memo)


def _best_above(floor: int, hand: _Hand, okeys: int, okey_owed: bool, singles: list[_Candidate], memo: Memo) -> Found:
    """Tries an okey in each of two melds, both in one, one in use, and none. No melds if nothing beats `floor`."""
    best: Found = (floor, None)
    if okeys == 2:
        best = _two_okey_melds(hand, singles, floor, memo)
        best = _one_okey_meld(hand, _with_okeys(hand, 2, best[0] - hand.bound), True, best[0], memo) or best
    best = _one_okey_meld(hand, singles, okeys == 1, best[0], memo) or best
    if hand.base > best[0] and not okey_owed and not hand.stranded:
        found = least_waste(hand.once, hand.twice, hand.owed, False, hand.base - best[0], memo)
        return (hand.base - found[0], found[1]) if found else best
    return best


def _two_okey_melds(hand: _Hand, singles: list[_Candidate], floor: int, memo: Memo) -> Found:
    best = floor
    melds: Chain = None
    stranded = hand.stranded
    firsts = [meld for meld in singles if meld[1] & stranded] if stranded else singles
    for place, (gain, bits, shape) in enumerate(firsts):
        if hand.bound + gain + (singles[0][0] if stranded else gain) <= best:
            break
        seconds = singles if stranded else singles[place:]
        doubled = hand.twins & bits
        rest = _Hand(hand.held ^ bits ^ doubled, hand.twins ^ doubled, hand.owed & ~bits)
        if found := _one_okey_meld(rest, seconds, True, best - shape[1], memo, hand.bound + gain - shape[1]):
            best, melds = shape[1] + found[0], (shape, found[1])
    return best, melds


def _one_okey_meld(
    hand: _Hand, candidates: list[_Candidate], keep: bool, floor: int, memo: Memo, ceiling: int | None = None
) -> Found | None:
    """One of `candidates` and melds without okeys, if they beat `floor`. A gain adds to `ceiling` at most."""
    held, twins, once, contested, stranded = hand.held, hand.twins, hand.once, hand.contested, hand.stranded
    base = hand.base
    bound = hand.bound if keep else base
    ceiling = bound if ceiling is None else ceiling
    best = None
    for gain, bits, shape in candidates:
        if ceiling + gain <= floor:
            break
        if (stranded and not bits & stranded) or bits & held != bits:
            continue
        gain = shape[1] - NUMBERS[bits & contested]
        if bound + gain <= floor:
            continue
        # The search gets only the tiles that the bound counts, with those of this meld taken out.
        rest, rest_twins = once | bits, hand.twice | bits & twins & once
        doubled, all_in = rest_twins & bits, keep and rest == held and rest_twins == twins
        found = least_waste(
            rest ^ bits ^ doubled, rest_twins ^ doubled, hand.owed & ~bits, all_in, base + gain - floor, memo
        )
        if found:
            floor = base + gain - found[0]
            best = floor, (shape, found[1])
    return best
