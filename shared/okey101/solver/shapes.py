"""Faces as bits, and constant tables of the short melds that they can form.

A face's bit is `4 * (number - 1) + colour`: a group lies within four bits, and a run steps by four. Runs have three to
five tiles here, since a longer one splits into such runs at no loss.
"""

from collections.abc import Iterator
from itertools import combinations

from okey101.rules import Colour, Kind, Meld, Tile
from okey101.rules.tiles import HIGHEST, TILES

COLOURS = len(Colour)
FACE_BITS = COLOURS * HIGHEST
LONGEST_RUN = 5

FACES = tuple(Tile.of(colour, number) for number in range(1, HIGHEST + 1) for colour in Colour)
BIT_OF = tuple(1 << FACES.index(tile) if tile.number else 0 for tile in TILES)

# The bits of a meld's real tiles, its points, the meld in faces, and the places that okeys take in it.
Shape = tuple[int, int, Meld, tuple[int, ...]]


def _plain_melds() -> Iterator[Meld]:
    for size in range(3, LONGEST_RUN + 1):
        for low in range(FACE_BITS - COLOURS * (size - 1)):
            yield Meld(Kind.RUN, FACES[low : low + COLOURS * size : COLOURS])
    for size in (3, 4):
        for low in range(0, FACE_BITS, COLOURS):
            for faces in combinations(FACES[low : low + COLOURS], size):
                yield Meld(Kind.GROUP, faces)


def _shapes(okeys: int) -> Iterator[Shape]:
    for meld in _plain_melds():
        bits, points = [BIT_OF[face] for face in meld.tiles], sum(face.number for face in meld.tiles)
        for wild in combinations(range(len(bits)), okeys):
            yield sum(bits) - sum([bits[place] for place in wild]), points, meld, wild


def _subsets(bits: int) -> Iterator[int]:
    subset = bits
    while subset:
        yield subset
        subset = (subset - 1) & bits
    yield 0


def _run_below(top: int) -> int:
    return sum(1 << bit for bit in range(top, -1, -COLOURS)[:LONGEST_RUN])


def _group_below(top: int) -> int:
    return sum(1 << bit for bit in range(top - top % COLOURS, top + 1))


# By a face's bit length: that face, and the lower ones that can share a meld with it.
REACH = (0, *(_run_below(top) | _group_below(top) for top in range(FACE_BITS)))


def _by_neighbourhood(okeys: int) -> dict[int, list[Shape]]:
    # Of the melds that use the same tiles, only the dearest matters.
    dearest = {shape[0]: shape for shape in sorted(_shapes(okeys), key=lambda shape: shape[1])}
    table: dict[int, list[Shape]] = {
        1 << top | others: [] for top in range(FACE_BITS) for others in _subsets(REACH[top + 1] ^ 1 << top)
    }
    for shape in sorted(dearest.values(), key=lambda shape: -shape[1]):
        for others in _subsets(REACH[shape[0].bit_length()] ^ shape[0]):
            table[shape[0] | others].append(shape)
    return table


# By the number of okeys, then by `held & REACH[held.bit_length()]`: the melds of the highest face held, dearest first.
SHAPES = tuple(_by_neighbourhood(okeys) for okeys in range(3))

# The sum of the numbers, for any part of a shape.
NUMBERS = {
    bits: sum(FACES[bit].number for bit in range(top, -1, -1)[: COLOURS * LONGEST_RUN] if bits >> bit & 1)
    for top in range(FACE_BITS)
    for line in (_run_below(top), _group_below(top))
    for bits in _subsets(line)
    if bits >> top or not bits
}
