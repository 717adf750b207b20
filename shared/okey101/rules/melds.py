"""Runs, groups and pairs: when they are valid, what they are worth, and what fits them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from okey101.rules.errors import NotationError, quoted
from okey101.rules.tiles import FALSE_OKEY, HIGHEST, TILES, Colour, Tile, Tiles, format_tiles, parse_tiles


class Kind(StrEnum):
    """A run is consecutive numbers in one colour, a group one number in different colours, and a pair two twins."""

    RUN = "run"
    GROUP = "group"
    PAIR = "pair"


class End(StrEnum):
    """The end of a run at which a tile is laid off."""

    LOW = "low"
    HIGH = "high"


_SIZES = {Kind.RUN: range(3, HIGHEST + 1), Kind.GROUP: range(3, 5), Kind.PAIR: range(2, 3)}


class Meld(NamedTuple):
    """Tiles under the kind that a player named. It need not be valid."""

    kind: Kind
    tiles: Tiles

    @staticmethod
    def parse(text: str) -> "Meld":
        """Reads text such as `run R1 R2 R3`. Raises NotationError."""
        words = text.split(maxsplit=1)
        if len(words) < 2 or words[0].lower() not in _SIZES:
            raise NotationError(f"{quoted(text.strip())} is no meld: write run, group or pair, then its tiles")
        return Meld(Kind(words[0].lower()), parse_tiles(words[1]))

    def __str__(self) -> str:
        return f"{self.kind} {format_tiles(self.tiles)}"

    def has_possible_size(self) -> bool:
        """Whether a meld of its kind can have that many tiles."""
        return len(self.tiles) in _SIZES[self.kind]

    def is_valid(self, okey: Tile) -> bool:
        """Whether the tiles form a meld of its kind, with `okey` wild."""
        return self.as_laid(okey) is not None

    def as_laid(self, okey: Tile) -> "Meld | None":
        """This meld as it lies on the board, where runs ascend; None if it is not valid."""
        if not self.has_possible_size():
            return None
        if self.kind is Kind.RUN:
            for tiles in (self.tiles, self.tiles[::-1]):
                if _run_start(tiles, okey) is not None:
                    return Meld(Kind.RUN, tiles)
            return None
        faces = _faces(self.tiles, okey)
        if self.kind is Kind.PAIR:
            return self if len(set(faces)) <= 1 else None
        return self if len({face.number for face in faces}) == 1 and len(set(faces)) == len(faces) else None

    def points(self, okey: Tile) -> int:
        """What a run or group is worth; 0 for a pair, or a meld that is not valid."""
        laid = self.as_laid(okey)
        if laid is None or self.kind is Kind.PAIR:
            return 0
        size = len(self.tiles)
        if self.kind is Kind.GROUP:
            return size * _faces(self.tiles, okey)[0].number
        start = _run_start(laid.tiles, okey)
        assert start is not None
        return size * start.number + size * (size - 1) // 2

    def okey_meanings(self, okey: Tile) -> dict[int, Tiles]:
        """By place in this board meld, the faces that each okey stands for. In a group, any missing colour will do."""
        places, faces = [place for place, tile in enumerate(self.tiles) if tile == okey], _faces(self.tiles, okey)
        if self.kind is Kind.RUN:
            start = _run_start(self.tiles, okey)
            return {} if start is None else {place: (TILES[start + place],) for place in places}
        if self.kind is Kind.GROUP and faces:
            faces = [tile for colour in Colour if (tile := Tile.of(colour, faces[0].number)) not in faces]
        return dict.fromkeys(places, tuple(faces))

    def added(self, tile: Tile, okey: Tile, end: End | None = None) -> "Meld | None":
        """This board meld with `tile` laid off on it; None if it does not fit."""
        if self.kind is Kind.PAIR:
            return None
        if self.kind is Kind.GROUP:
            return Meld(Kind.GROUP, (*self.tiles, tile)).as_laid(okey)
        # A run holds a real tile, which pins every okey's meaning as long as the order is kept.
        if end is not End.LOW and _run_start(high := (*self.tiles, tile), okey) is not None:
            return Meld(Kind.RUN, high)
        if end is not End.HIGH and _run_start(low := (tile, *self.tiles), okey) is not None:
            return Meld(Kind.RUN, low)
        return None

    def swapped(self, tile: Tile, okey: Tile) -> "Meld | None":
        """This board meld with `tile` in the place of an okey; None if it frees none."""
        if tile == okey or not _faces(self.tiles, okey):
            return None
        for place, held in enumerate(self.tiles):
            if held == okey:
                candidate = Meld(self.kind, (*self.tiles[:place], tile, *self.tiles[place + 1 :]))
                if candidate.as_laid(okey) == candidate:
                    return candidate
        return None


@lru_cache(maxsize=16384)
def places_on(meld: Meld, okey: Tile) -> dict[Tile, list[End | None]]:
    """Each tile that fits a board meld, and where: the ends of a run, high first, or None. The result is shared."""
    ends: tuple[End | None, ...] = (None,)
    faces = [TILES[face % HIGHEST + HIGHEST * colour] for face in _faces(meld.tiles, okey)[:1] for colour in Colour]
    if meld.kind is Kind.RUN and (start := _run_start(meld.tiles, okey)):
        ends, faces = (End.HIGH, End.LOW), [TILES[start - 1], TILES[start + len(meld.tiles)]]
    places = {tile: [end for end in ends if meld.added(tile, okey, end)] for tile in {*faces, okey, FALSE_OKEY}}
    return {tile: fitting for tile, fitting in places.items() if fitting}


def _faces(tiles: Tiles, okey: Tile) -> list[Tile]:
    """The faces of the tiles that are not wild."""
    return [tile.face(okey) for tile in tiles if tile != okey]


def _run_start(tiles: Tiles, okey: Tile) -> Tile | None:
    """The face in the first place, if the tiles ascend in one colour as given."""
    start: Tile | None = None
    for place, tile in enumerate(tiles):
        if tile == okey:
            continue
        face = tile.face(okey)
        if start is None:
            first = face.number - place
            if face.colour is None or first < 1 or first + len(tiles) - 1 > HIGHEST:
                return None
            start = Tile.of(face.colour, first)
        elif face != start + place:
            return None
    return start
