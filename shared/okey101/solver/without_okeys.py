"""The search for runs and groups without okeys."""

from typing import TypeAlias

from okey101.solver.shapes import ALL_FACES, REACH, SHAPES, TOP, Shape, highest_number

Chain: TypeAlias = "tuple[Shape, Chain] | None"
Found = tuple[int, Chain]
Memo = dict[int, Found]  # by tiles: the least waste with its melds, or a limit that no melds got under

KEEP = 1  # added to a hand, it asks that some tile is left over
_FIRST_COLOUR = int("01" * 13 + "00", 16)
_ALL_COLOURS = 0b01010101
_WITHOUT_OKEYS = SHAPES[0]
# By a hand's bit length: what the copies of its highest face add up to, and a mask for the hand without them or `KEEP`.
_WASTE_AT = tuple(highest_number(top) * (2 - length % 2) for length, top in enumerate(TOP))
_BELOW = tuple((top - 1) & ~KEEP for top in TOP)


def meldable(tiles: int) -> int:
    """The tiles that might meld without an okey."""
    twins = tiles >> 1 & ALL_FACES
    held = tiles & ALL_FACES | twins
    middles = held & held << 8 & held >> 8
    above, below = middles << 8, middles >> 8
    in_runs = middles | above | below
    # A group needs three colours. Split into two pairs, that is both colours of one pair and either of the other.
    shifted = held >> 2
    both, either = held & shifted, held | shifted
    in_groups = ((both & either >> 4 | either & both >> 4) & _FIRST_COLOUR) * _ALL_COLOURS
    held &= in_runs | in_groups
    twins &= held
    again = in_runs & in_groups
    if twins & again == twins:
        return held + twins
    # Two runs through a face coincide, overlap by two faces, or meet at it.
    again |= above & below
    if inner := twins & middles:
        overlaps = inner & inner >> 8
        inner &= twins << 8 & twins >> 8
        again |= overlaps | inner | (overlaps | inner) << 8 | inner >> 8
    if (grouped := twins & in_groups) & grouped - 1:
        # Two groups take six tiles.
        shifted = twins >> 2
        twin_both, twin_either = twins & shifted, twins | shifted
        two = twin_both | twin_both >> 4 | twin_either & twin_either >> 4
        three = twin_both & twin_either >> 4 | twin_either & twin_both >> 4
        again |= ((three | two & both & both >> 4) & _FIRST_COLOUR) * _ALL_COLOURS
    return held + (twins & again)


def least_waste(tiles: int, limit: int, memo: Memo) -> Found | None:
    """The melds that waste the least, and that waste, if it is under `limit`. Waste is the sum of what is left over."""
    if tiles <= KEEP:
        return None if tiles else (0, None)
    length = tiles.bit_length()
    shapes = _WITHOUT_OKEYS[(tiles | tiles >> 1) & REACH[length]]
    dropped = _WASTE_AT[length]
    if not shapes and dropped >= limit:
        return None
    choice = len(shapes) > 1
    if choice and (known := memo.get(tiles)):
        if known[0] >= limit:
            return None
        if known[1]:
            return known
    best: Found | None = None
    for shape in shapes:
        if found := least_waste(tiles - shape[0], limit, memo):
            limit = found[0]
            best = limit, (shape, found[1])
            if not limit:
                break
    if dropped < limit and (found := least_waste(tiles & _BELOW[length], limit - dropped, memo)):
        best = dropped + found[0], found[1]
    if choice:
        memo[tiles] = best or (limit, None)
    return best
