"""The runs and groups worth the most points, by branch and bound on bit sets.

The melds that hold okeys are chosen first, most promising first; what remains is searched without okeys. A bound counts
only the tiles that can still meld without an okey, which cuts nearly every branch. Nothing is kept between calls.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from okey101.rules import FALSE_OKEY, Meld, Tile
from okey101.solver.shapes import BIT_OF, FACE_BITS, FACES, NUMBERS, REACH, SHAPES, Shape

_ONES = int("1" * 13, 16)
_THREES, _FOURS, _FIVES = 3 * _ONES, 4 * _ONES, 5 * _ONES
# The faces whose number has each binary digit set, for both copies: four bit counts then sum a hand.
_DIGIT_1, _DIGIT_2, _DIGIT_4, _DIGIT_8 = (
    sum(BIT_OF[face] for face in FACES if face.number & digit) * (1 + (1 << FACE_BITS)) for digit in (1, 2, 4, 8)
)
_WITHOUT_OKEYS = SHAPES[0]
_HOPELESS = -1000

_Chain: TypeAlias = "tuple[Shape, _Chain] | None"
_Found = tuple[int, _Chain]
_Memo = dict[tuple[int, int, int, bool], _Found]
_NOTHING: _Found = (0, None)
_FAILED: _Found = (_HOPELESS, None)


class BestMelds(NamedTuple):
    points: int
    melds: tuple[Meld, ...]


def best_melds(hand: Iterable[Tile], okey: Tile, using: Tile | None = None) -> BestMelds:
    """The runs and groups worth the most that leave a tile over and hold `using`; no melds if none qualify."""
    held = twins = okeys = 0
    for tile in hand:
        if tile == okey:
            okeys += 1
        else:
            bit = BIT_OF[tile] or BIT_OF[okey]
            twins |= held & bit
            held |= bit
    owed = 0 if using is None or using == okey else BIT_OF[using] or BIT_OF[okey]
    if owed & ~held:
        return BestMelds(0, ())
    points, chain = _search(held, twins, okeys, owed, using == okey)
    melds = []
    while chain:
        (_, _, kind, faces), chain = chain
        melds.append(Meld(kind, tuple([okey if f is None else FALSE_OKEY if f == okey else f for f in faces])))
    return BestMelds(points, tuple(melds))


def _meldable(held: int, twins: int) -> tuple[int, int, int]:
    """The faces that might meld without an okey, those that might do so twice, and the sum of their numbers."""
    middles = held & held << 4 & held >> 4
    in_runs = middles | middles << 4 | middles >> 4
    colours = held - (held >> 1 & _FIVES)
    colours = (colours & _THREES) + (colours >> 2 & _THREES)
    in_groups = ((colours + _ONES & _FOURS) >> 2) * 15
    held &= in_runs | in_groups
    twins &= held
    if twins:
        # Two runs through a face share a neighbour of it or meet at it; two groups need two faces twice.
        in_two_runs = in_runs & (twins << 4 | twins >> 4 | middles << 4 & middles >> 4)
        in_two_groups = 0
        if (grouped := twins & in_groups) & grouped - 1:
            doubles = grouped - (grouped >> 1 & _FIVES)
            in_two_groups = (((doubles & _THREES) + (doubles >> 2 & _THREES) + 2 * _ONES & _FOURS) >> 2) * 15
        twins &= in_runs & in_groups | in_two_runs | in_two_groups
    both = twins << FACE_BITS | held
    total = (
        (both & _DIGIT_1).bit_count()
        + 2 * (both & _DIGIT_2).bit_count()
        + 4 * (both & _DIGIT_4).bit_count()
        + 8 * (both & _DIGIT_8).bit_count()
    )
    return held, twins, total


def _lowest_number(faces: int) -> int:
    return (faces & -faces).bit_length() + 3 >> 2


def _plain(held: int, twins: int, owed: int, keep: bool, floor: int, memo: _Memo) -> _Found:
    """The best melds without okeys if they beat `floor`, else at most `floor` points. `keep`: a tile must be left."""
    once, twice, bound = _meldable(held, twins)
    if keep:
        if once != held or twice != twins:
            keep = False
        elif held:
            bound -= _lowest_number(held)
        else:
            return _FAILED
    if bound <= floor or owed & ~once:
        return _FAILED
    if not once:
        return _NOTHING
    key = (once, twice, owed, keep)
    known = memo.get(key)
    # With no melds, an entry is a floor that could not be beaten.
    if known and (known[1] or known[0] <= floor):
        return known
    best: _Chain = None
    length = once.bit_length()
    for shape in _WITHOUT_OKEYS[once & REACH[length]]:
        bits, points, _, _ = shape
        doubled = twice & bits
        more, chain = _plain(once ^ bits ^ doubled, twice ^ doubled, owed & ~bits, keep, floor - points, memo)
        if points + more > floor:
            floor, best = points + more, (shape, chain)
            if floor == bound:
                break
    top = 1 << length - 1
    if top != owed and (keep or bound - (length + 3 >> 2) > floor):
        more, chain = _plain(once ^ top, twice & ~top, owed, False, floor, memo)
        if more > floor:
            if chain is None:
                return _NOTHING
            floor, best = more, chain
    memo[key] = found = (floor, best)
    return found


def _with_okeys(held: int, okeys: int, contested: int, least: int) -> list[tuple[int, int, Shape]]:
    """The melds with so many okeys that could add more than `least` to the bound: that gain, their bits, themselves."""
    table = SHAPES[okeys]
    shapes: list[Shape] = []
    while held:
        length = held.bit_length()
        shapes += table[held & REACH[length]]
        held ^= 1 << length - 1
    melds = [(gain, shape[0], shape) for shape in shapes if (gain := shape[1] - NUMBERS[shape[0] & contested]) > least]
    melds.sort(key=itemgetter(0), reverse=True)
    return melds


def _search(held: int, twins: int, okeys: int, owed: int, okey_owed: bool) -> _Found:
    memo: _Memo = {}
    if not okeys:
        found = _FAILED if okey_owed else _plain(held, twins, owed, True, 0, memo)
        return found if found[1] else _NOTHING
    once, twice, base = _meldable(held, twins)
    spare = held ^ once | twins ^ twice
    contested = held ^ spare
    # With no spare tile, using every okey means leaving out a tile that the bound counts.
    full_base = base if spare else base - _lowest_number(held)
    stranded = owed & ~once
    best = 0
    melds: _Chain = None
    singles = _with_okeys(held, 1, contested, 0)

    if okeys == 2 and singles:
        firsts = [meld for meld in singles if meld[1] & stranded] if stranded else singles
        for place, (gain, bits, first) in enumerate(firsts):
            seconds = singles if stranded else singles[place:]
            if full_base + gain + seconds[0][0] <= best:
                break
            doubled = twins & bits
            held_now, twins_now, owed_now = held ^ bits ^ doubled, twins ^ doubled, owed & ~bits
            once_now, twice_now, base_now = _meldable(held_now, twins_now)
            contested_now = held_now ^ (held_now ^ once_now | twins_now ^ twice_now)
            base_now += first[1] - (_lowest_number(held_now) if contested_now == held_now else 0)
            for second_gain, bits, second in seconds:
                if full_base + gain + second_gain <= best:
                    break
                if bits & held_now == bits and base_now + second[1] - NUMBERS[bits & contested_now] > best:
                    doubled, points = twins_now & bits, first[1] + second[1]
                    more, chain = _plain(
                        held_now ^ bits ^ doubled, twins_now ^ doubled, owed_now & ~bits, True, best - points, memo
                    )
                    if points + more > best:
                        best, melds = points + more, (first, (second, chain))

    for used in range(okeys, 0, -1):
        keep = used == okeys
        bound = full_base if keep else base
        for gain, bits, shape in singles if used == 1 else _with_okeys(held, 2, contested, best - bound):
            if bound + gain <= best:
                break
            if bits & stranded == stranded:
                doubled, points = twins & bits, shape[1]
                more, chain = _plain(held ^ bits ^ doubled, twins ^ doubled, owed & ~bits, keep, best - points, memo)
                if points + more > best:
                    best, melds = points + more, (shape, chain)

    if base > best and not okey_owed:
        more, chain = _plain(held, twins, owed, False, best, memo)
        if more > best:
            return more, chain
    return best, melds
