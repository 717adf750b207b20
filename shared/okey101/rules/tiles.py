"""The 106 tiles, and how they are written."""

from collections.abc import Iterable
from enum import IntEnum

from okey101.rules.errors import NotationError, quoted

SEATS = 4
HIGHEST = 13


class Colour(IntEnum):
    """A tile's colour. The notation writes them R, B, Y and K."""

    RED = 0
    BLUE = 1
    YELLOW = 2
    BLACK = 3


_LETTERS = "RBYK"
_FALSE_OKEY_CODE = len(Colour) * HIGHEST


class Tile(int):
    """A tile's name; twins are the same object. As an int it is `13 * colour + number - 1`, or 52 for a false okey.

    A false okey has no colour and the number 0: ask `face` what it plays as.
    """

    colour: Colour | None
    number: int

    @staticmethod
    def of(colour: Colour, number: int) -> "Tile":
        """Returns the tile with that colour and number. Raises NotationError."""
        if not 1 <= number <= HIGHEST:
            raise NotationError(f"a tile's number is 1 to {HIGHEST}, not {number}")
        return TILES[colour * HIGHEST + number - 1]

    @staticmethod
    def parse(text: str) -> "Tile":
        """Reads text such as `R7`, or `F` for a false okey, in any case. Raises NotationError."""
        tile = _BY_NAME.get(text.strip().upper())
        if tile is None:
            raise NotationError(f"unknown tile {quoted(text)}: write R, B, Y or K with 1 to 13, or F")
        return tile

    def face(self, okey: "Tile") -> "Tile":
        """What this tile plays and counts as when it is not wild."""
        return okey if self == _FALSE_OKEY_CODE else self

    def __repr__(self) -> str:
        return "F" if self.colour is None else f"{_LETTERS[self.colour]}{self.number}"

    __str__ = __repr__

    def __bool__(self) -> bool:
        return True  # R1 is 0 as an int, but is a tile like any other.

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Tile.parse, (str(self),)


def _make_tile(code: int) -> Tile:
    tile = Tile(code)
    numbered = code != _FALSE_OKEY_CODE
    tile.colour = Colour(code // HIGHEST) if numbered else None
    tile.number = code % HIGHEST + 1 if numbered else 0
    return tile


TILES = tuple(_make_tile(code) for code in range(_FALSE_OKEY_CODE + 1))
FALSE_OKEY = TILES[_FALSE_OKEY_CODE]
FULL_SET = tuple(sorted(TILES * 2))
_BY_NAME = {str(tile): tile for tile in TILES}

Tiles = tuple[Tile, ...]


def okey_for(indicator: Tile) -> Tile:
    """The wild tile: one above the indicator, and 1 after 13."""
    if indicator.colour is None:
        raise NotationError("the indicator must be a numbered tile, not F")
    return Tile.of(indicator.colour, indicator.number % HIGHEST + 1)


def parse_tiles(text: str) -> Tiles:
    """Reads tiles that are separated by spaces. Raises NotationError."""
    return tuple(Tile.parse(word) for word in text.split())


def format_tiles(tiles: Iterable[Tile]) -> str:
    """Writes tiles as `parse_tiles` reads them."""
    return " ".join(map(str, tiles))


def without(tiles: Tiles, tile: Tile) -> Tiles:
    """Returns the tiles with one copy of `tile` removed. Raises ValueError if there is none."""
    index = tiles.index(tile)
    return tiles[:index] + tiles[index + 1 :]
