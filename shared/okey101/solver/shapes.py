"""Hands as ints, and constant tables of the short melds that they can form.

A hand counts each face in two bits. Byte `n` holds the four colours of the number `n`, so a group lies within a byte, a
run steps by bytes, and laying a meld is a subtraction. Runs have three to five tiles here, since a longer one splits
into such runs at no loss.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from okey101.rules import FALSE_OKEY, Colour, Kind, Meld, Tile
from okey101.rules.tiles import HIGHEST, TILES

LONGEST_RUN = 5
NUMBER_BITS = 8
HAND_BITS = NUMBER_BITS * (HIGHEST + 1)

ROWS = {colour: [Tile.of(colour, number) for number in range(1, HIGHEST + 1)] for colour in Colour}
FACES = tuple(Tile.of(colour, number) for number in range(1, HIGHEST + 1) for colour in Colour)
BIT_OF = tuple(0 if tile.colour is None else 1 << NUMBER_BITS * tile.number + 2 * tile.colour for tile in TILES)
ALL_FACES = sum(BIT_OF)
# By okey, then by tile: the bit of the face that the tile plays as, or 0 if it is wild.
BITS_UNDER = tuple((*BIT_OF[:okey], 0, *BIT_OF[okey + 1 : FALSE_OKEY], BIT_OF[okey]) for okey in range(FALSE_OKEY))

# A meld's real tiles, its points, the meld in faces, and the places that okeys take in it.
Shape = tuple[int, int, Meld, tuple[int, ...]]


def highest_number(tiles: int) -> int:
    """Returns the highest number in a hand."""
    return (tiles.bit_length() - 1) // NUMBER_BITS


def lowest_number(tiles: int) -> int:
    """Returns the lowest number in a hand."""
    return highest_number(tiles & -tiles)


def _plain_melds() -> Iterator[Meld]:
    colours = len(Colour)
    for size in range(3, LONGEST_RUN + 1):
        for low in range(len(FACES) - colours * (size - 1)):
            yield Meld(Kind.RUN, FACES[low : low + colours * size : colours])
    for size in (3, 4):
        for low in range(0, len(FACES), colours):
            for faces in combinations(FACES[low : low + colours], size):
                yield Meld(Kind.GROUP, faces)


def _shapes(okeys: int) -> list[Shape]:
    """Dearest first. Of the melds that use the same tiles, only the dearest matters."""
    shapes = []
    for meld in _plain_melds():
        bits, points = [BIT_OF[face] for face in meld.tiles], sum(face.number for face in meld.tiles)
        for wild in combinations(range(len(bits)), okeys):
            shapes.append((sum(bits) - sum([bits[place] for place in wild]), points, meld, wild))
    dearest = {shape[0]: shape for shape in sorted(shapes, key=lambda shape: shape[1])}
    return sorted(dearest.values(), key=lambda shape: -shape[1])


def _subsets(bits: int) -> Iterator[int]:
    subset = bits
    while subset:
        yield subset
        subset = (subset - 1) & bits
    yield 0


def _run_below(top: int) -> int:
    return sum(top >> NUMBER_BITS * step for step in range(LONGEST_RUN)) & ALL_FACES


def _group_below(top: int) -> int:
    return (2 * top - (1 << NUMBER_BITS * highest_number(top))) & ALL_FACES


# By a hand's bit length: its highest face, and with it the lower ones that can share a meld with it.
TOP = (0, *(1 << (bit & ~1) & ALL_FACES for bit in range(HAND_BITS)))
REACH = tuple(top and _run_below(top) | _group_below(top) for top in TOP)


def _by_neighbourhood(shapes: Iterable[Shape]) -> dict[int, tuple[Shape, ...]]:
    table: dict[int, tuple[Shape, ...]] = {
        top | others: () for top in set(TOP) for others in _subsets(REACH[top.bit_length()] ^ top)
    }
    for shape in shapes:
        for others in _subsets(REACH[shape[0].bit_length()] ^ shape[0]):
            table[shape[0] | others] += (shape,)
    return table


_SHAPES = [_shapes(okeys) for okeys in range(3)]
# By the number of okeys, then by `held & REACH[held.bit_length()]`: the melds of the highest face held, dearest first.
SHAPES = tuple(map(_by_neighbourhood, _SHAPES))
# By the number of okeys, then by a face's bit: the melds that hold that face.
THROUGH = tuple({bit: [shape for shape in shapes if shape[0] & bit] for bit in BIT_OF} for shapes in _SHAPES)

_COPIES = sum(1 << HAND_BITS * copy for copy in range(HIGHEST))
_STAIRS = sum((1 << HAND_BITS) - (1 << NUMBER_BITS * (copy + 1)) << HAND_BITS * copy for copy in range(HIGHEST))


def total(tiles: int) -> int:
    """The sum of the numbers: of thirteen copies of the hand, the mask keeps a tile in as many as its number."""
    return ((tiles | tiles >> 1 & ALL_FACES) * _COPIES & _STAIRS).bit_count()


# The same sum, ready for any part of a shape.
NUMBERS = {
    bits: total(bits) for top in BIT_OF[:-1] for line in (_run_below(top), _group_below(top)) for bits in _subsets(line)
}
