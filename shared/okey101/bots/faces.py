"""Sets of faces as ints, with bit `tile` for each face, so that a question about all 52 takes a few operations."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from okey101.rules import FALSE_OKEY, Colour, Tile
from okey101.rules.tiles import HIGHEST, TILES

FACES = TILES[:FALSE_OKEY]
EVERY_FACE = (1 << len(FACES)) - 1
_NOT_LOWEST = sum(1 << face for face in FACES if face.number > 1)
_NOT_HIGHEST = _NOT_LOWEST >> 1


def tile_for(face: Tile, okey: Tile) -> Tile:
    """The tile that plays as `face` without being wild."""
    return FALSE_OKEY if face == okey else face


def faces_of(tiles: Iterable[Tile], okey: Tile) -> list[Tile]:
    """What the tiles that are not wild play as."""
    return [okey if tile == FALSE_OKEY else tile for tile in tiles if tile != okey]


def once_and_twice(faces: Iterable[Tile]) -> tuple[int, int]:
    """Returns the set of the faces that occur, and the set of those that occur twice."""
    once = twice = 0
    for face in faces:
        twice |= once & 1 << face
        once |= 1 << face
    return once, twice


def members(faces: int) -> Iterator[Tile]:
    """Yields the faces in a set, highest first."""
    while faces:
        face = faces.bit_length() - 1
        faces ^= 1 << face
        yield TILES[face]


def above(faces: int) -> int:
    """Returns the faces that are one higher, in the same colour."""
    return (faces & _NOT_HIGHEST) << 1


def below(faces: int) -> int:
    """Returns the faces that are one lower, in the same colour."""
    return (faces & _NOT_LOWEST) >> 1


def _recoloured(faces: int) -> tuple[int, int, int]:
    both = faces << len(FACES) | faces
    return both >> HIGHEST & EVERY_FACE, both >> 2 * HIGHEST & EVERY_FACE, both >> 3 * HIGHEST & EVERY_FACE


def other_colours(faces: int) -> int:
    """Returns the faces with the same numbers in the other colours."""
    first, second, third = _recoloured(faces)
    return first | second | third


def completing(faces: int) -> int:
    """The faces that make a run or a group with two of `faces`."""
    up, down = above(faces), below(faces)
    first, second, third = _recoloured(faces)
    return above(faces & up) | below(faces & down) | up & down | first & second | third & (first | second)


def near(faces: int) -> int:
    """The faces that can share a meld of three with one of `faces`."""
    up, down = above(faces), below(faces)
    return up | down | above(up) | below(down) | other_colours(faces)


def _trios(face: Tile) -> Iterator[tuple[Tile, Tile]]:
    for low, high in ((-2, -1), (-1, 1), (1, 2)):
        if face.number + low >= 1 and face.number + high <= HIGHEST:
            yield TILES[face + low], TILES[face + high]
    yield from combinations([Tile.of(colour, face.number) for colour in Colour if colour != face.colour], 2)


# By face: each two faces that make a run or a group with it.
TRIOS = tuple(tuple(_trios(face)) for face in FACES)
NEAR = tuple(near(1 << face) for face in FACES)
# By two faces: those that complete them.
OUTS = tuple(tuple(completing(1 << face | 1 << other) for other in FACES) for face in FACES)
