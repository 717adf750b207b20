"""The search for runs and groups without okeys, on the bits of the faces held and of those held twice."""

from typing import TypeAlias

from okey101.solver.shapes import BIT_OF, FACE_BITS, FACES, REACH, SHAPES, Shape

_ONES = int("1" * 13, 16)
# The faces whose number has each binary digit set, for both copies: four bit counts then sum a hand.
_DIGIT_1, _DIGIT_2, _DIGIT_4, _DIGIT_8 = (
    sum(BIT_OF[face] for face in FACES if face.number & digit) * (1 + (1 << FACE_BITS)) for digit in (1, 2, 4, 8)
)
_WITHOUT_OKEYS = SHAPES[0]
# By bit length, over both copies.
BIT_AT = (0, *(1 << bit for bit in range(2 * FACE_BITS)))
_NUMBER_AT = (0, *(face.number for face in FACES * 2))

Chain: TypeAlias = "tuple[Shape, Chain] | None"
Found = tuple[int, Chain]
Memo = dict[tuple[int, int, int, bool], Found]
_FEW_FACES = 7
_NOTHING: Found = (0, None)


def meldable(held: int, twins: int) -> tuple[int, int]:
    """The faces that might meld without an okey, and those that might do so twice."""
    middles = held & held << 4 & held >> 4
    in_runs = middles | middles << 4 | middles >> 4
    # Three of a number's four colours are both of one half and at least one of the other.
    shifted = held >> 1
    both, either = held & shifted, held | shifted
    in_groups = ((both & either >> 2 | either & both >> 2) & _ONES) * 15
    held &= in_runs | in_groups
    twins &= held
    if twins & in_runs & in_groups == twins:
        return held, twins
    # Two runs through a face coincide, overlap by two faces, or meet at it.
    inner = twins & middles
    overlaps = inner & inner >> 4
    inner &= twins << 4 & twins >> 4
    again = in_runs & in_groups | overlaps | (overlaps | inner) << 4 | inner | inner >> 4 | middles << 4 & middles >> 4
    if grouped := twins & (in_groups ^ in_groups & in_runs):
        # Two groups take six tiles.
        shifted = twins >> 1
        twin_both, twin_either = twins & shifted, twins | shifted
        two = twin_both | twin_both >> 2 | twin_either & twin_either >> 2
        three = twin_both & twin_either >> 2 | twin_either & twin_both >> 2
        again |= grouped & ((three | two & both & both >> 2) & _ONES) * 15
    return held, twins & again


def total(held: int, twins: int) -> int:
    both = twins << FACE_BITS | held
    return (
        (both & _DIGIT_1).bit_count()
        + 2 * (both & _DIGIT_2).bit_count()
        + 4 * (both & _DIGIT_4).bit_count()
        + 8 * (both & _DIGIT_8).bit_count()
    )


def lowest_number(faces: int) -> int:
    return (faces & -faces).bit_length() + 3 >> 2


def least_waste(held: int, twins: int, owed: int, keep: bool, limit: int, memo: Memo) -> Found | None:
    """The melds without okeys that waste the least, and that waste, if it is under `limit`.

    Waste is the sum of the numbers left over. `keep` asks that some tile is.
    """
    if not held:
        return None if keep else _NOTHING
    length = held.bit_length()
    shapes = _WITHOUT_OKEYS[held & REACH[length]]
    number = _NUMBER_AT[length]
    if not shapes and number >= limit:
        return None
    lost, key = 0, None
    # Looking ahead costs more than it saves where there is next to no choice.
    if len(shapes) != 1 and (number < limit or len(shapes) > 2) and held.bit_count() > _FEW_FACES:
        once, twice = meldable(held, twins)
        if once != held or twice != twins:
            dead = (twins ^ twice) << FACE_BITS | held ^ once
            lost = _NUMBER_AT[dead.bit_length()]
            if lost < limit and dead & dead - 1:
                lost = total(held ^ once, twins ^ twice)
            if lost >= limit or (owed and not owed & once):
                return None
            if not once:
                return lost, None
            held, twins, keep, limit = once, twice, False, limit - lost
            length = held.bit_length()
            shapes, number = _WITHOUT_OKEYS[held & REACH[length]], _NUMBER_AT[length]
        key = (held, twins, owed, keep)
        # An entry is the least waste with its melds, or a limit that no melds got under.
        if known := memo.get(key):
            if known[0] >= limit:
                return None
            if known[1]:
                return known[0] + lost, known[1]
    least = (held & -held).bit_length() + 3 >> 2 if keep else 0
    if least >= limit:
        return None
    best: Chain = None
    for shape in shapes:
        bits = shape[0]
        doubled = twins & bits
        if found := least_waste(held ^ bits ^ doubled, twins ^ doubled, owed and owed & ~bits, keep, limit, memo):
            limit, best = found[0], (shape, found[1])
            if limit == least:
                break
    if number < limit and (top := BIT_AT[length]) != owed:
        doubled = twins & top
        dropped = 2 * number if doubled else number
        if dropped < limit and (found := least_waste(held ^ top, twins ^ doubled, owed, False, limit - dropped, memo)):
            if found[1] is None:
                return lost + dropped + found[0], None
            limit, best = dropped + found[0], found[1]
    if key:
        memo[key] = limit, best
    return best and (limit + lost, best)
