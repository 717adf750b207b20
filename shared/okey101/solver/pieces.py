"""Everything that a hand could put on the board in one turn, as pieces that compete for tiles and places.

What a turn has to spend is packed in one int, three bits to a count: the free places on the board, the discard, the
okeys, and the faces by number. Taking more than there is sets a count's top bit.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from okey101.rules import FALSE_OKEY, Add, End, Kind, Meld, Public, Style, Tile, Tiles
from okey101.rules.tiles import HIGHEST
from okey101.solver.outlets import outlets_of
from okey101.solver.shapes import BIT_OF, FACES, LONGEST_RUN, NUMBER_BITS, ROWS

COUNT_BITS = 3
_PLACES = 104  # two for each meld of the fullest board
DISCARD_FIELD = _PLACES
LATE_OKEY_FIELD = _PLACES + 1  # okeys won by a swap, which comes too late for an opening
OKEY_FIELD = _PLACES + 2
FIELD_OF = {face: OKEY_FIELD + 1 + place for place, face in enumerate(FACES)}
UNIT = tuple(1 << COUNT_BITS * field for field in range(OKEY_FIELD + 1 + len(FACES)))
ALL_PLACES = sum(UNIT[:_PLACES])
OVERDRAWN = sum(UNIT) << COUNT_BITS - 1

_LINES = [(row[low], row[low:]) for row in ROWS.values() for low in range(HIGHEST - 2)]

# Fields in the order of a meld's tiles.
_Fields = tuple[int, ...]


class Piece(NamedTuple):
    """A new meld, or tiles added to one end of a board meld."""

    spends: int
    tiles: Tiles
    kind: Kind | None = None  # None for a lay-off
    size: int = 0  # what it adds to an opening
    opens: tuple[tuple[int, int], ...] = ()  # the stretches of `tiles` that can be laid before any swap
    target: int = 0
    end: End | None = None

    def adds(self) -> list[Add]:
        """Returns the moves of a lay-off."""
        return [Add(self.target, tile, self.end) for tile in self.tiles]


class Supply:
    """A hand after its swaps, of whose okeys `late_okeys` cannot be part of an opening."""

    def __init__(self, hand: Sequence[Tile], okey: Tile, late_okeys: int = 0) -> None:
        self.okey = okey
        self.faces = {tile.face(okey) for tile in hand if tile != okey}
        self.okeys = (OKEY_FIELD,) * (hand.count(okey) - late_okeys) + (LATE_OKEY_FIELD,) * late_okeys
        fields = [FIELD_OF[tile.face(okey)] for tile in hand if tile != okey] + list(self.okeys)
        self.fields = fields
        self.tile_in = {FIELD_OF[face]: FALSE_OKEY if face == okey else face for face in self.faces}
        self.tile_in |= dict.fromkeys(self.okeys, okey)

    def runs(self) -> Iterator[Piece]:
        """Yields every run that the hand could lay."""
        # A late okey may lengthen a run that was laid for the opening: splitting that one would lose points.
        longest = HIGHEST if LATE_OKEY_FIELD in self.okeys else LONGEST_RUN
        held = sum([BIT_OF[face] for face in self.faces])
        first, second, third = held, held >> NUMBER_BITS, held >> 2 * NUMBER_BITS
        # By the number of okeys: the faces at which three tiles of a run can start.
        starts = (first & second & third, first & (second | third) | second & third, first | second | third)
        for face, line in _LINES if starts[len(self.okeys)] else ():
            if BIT_OF[face] & starts[len(self.okeys)]:
                for fields in self._prefixes(line[:longest]):
                    if len(fields) >= 3 and _adds_little(opens := _stretches(fields), len(fields)):
                        size = sum([face.number + place for start, stop in opens for place in range(start, stop)])
                        yield Piece(*self._spending(fields), Kind.RUN, size, opens)

    def groups(self) -> Iterator[Piece]:
        """Yields every group that the hand could lay."""
        by_number: dict[int, list[int]] = {}
        for face in sorted(self.faces):
            by_number.setdefault(face.number, []).append(FIELD_OF[face])
        for number, real in by_number.items():
            for size in range(3, min(4, len(real) + len(self.okeys)) + 1):
                for fields in dict.fromkeys(combinations((*real, *self.okeys), size)):
                    opens = _stretches(fields)
                    points = number * opens[0][1] if opens else 0
                    yield Piece(*self._spending(fields), Kind.GROUP, points, opens)

    def pairs(self, style: Style) -> Iterator[Piece]:
        """Yields every pair that the hand could lay."""
        real = [FIELD_OF[face] for face in sorted(self.faces)]
        pairs = [(field, field) for field in real if self.fields.count(field) == 2]
        pairs += [(field, okey) for field in real for okey in dict.fromkeys(self.okeys)]
        for fields in [*pairs, *combinations(self.okeys, 2)]:
            piece = Piece(*self._spending(fields), Kind.PAIR)
            counts = style is Style.PAIRS and LATE_OKEY_FIELD not in fields
            yield piece._replace(size=1, opens=((0, 2),)) if counts else piece

    def lay_offs(self, public: Public, board: Sequence[Meld], longest: int) -> Iterator[Piece]:
        """Up to `longest` tiles for each free place, if the table allows so many. Each piece also spends its place."""
        for target, meld in enumerate(board):
            for end, line in outlets_of(meld, self.okey).lines:
                if line and (self.okeys or line[0] in self.faces):
                    place = UNIT[2 * target + (end is End.LOW)]
                    left = public.lay_offs_left(target, end) if end else None
                    for fields in self._prefixes(line[:longest][:left]):
                        spends, tiles = self._spending(fields)
                        yield Piece(spends + place, tiles, target=target, end=end)

    def _prefixes(self, line: Sequence[Tile]) -> Iterator[_Fields]:
        """Every way to cover the start of `line` with the faces held and okeys."""
        ways: list[_Fields] = [()]
        for face in line:
            longer = [(*way, FIELD_OF[face]) for way in ways] if face in self.faces else []
            for okey in dict.fromkeys(self.okeys):
                longer += [(*way, okey) for way in ways if way.count(okey) < self.okeys.count(okey)]
            if not longer:
                return
            yield from longer
            ways = longer

    def _spending(self, fields: _Fields) -> tuple[int, Tiles]:
        return sum([UNIT[field] for field in fields]), tuple([self.tile_in[field] for field in fields])


def _stretches(fields: _Fields) -> tuple[tuple[int, int], ...]:
    """The parts between late okeys that are long enough to be melds."""
    if LATE_OKEY_FIELD not in fields:
        return ((0, len(fields)),)
    cuts = [place for place, field in enumerate(fields) if field == LATE_OKEY_FIELD]
    spans = zip([0, *(cut + 1 for cut in cuts)], [*cuts, len(fields)], strict=True)
    return tuple((start, stop) for start, stop in spans if stop - start >= 3)


def _adds_little(opens: tuple[tuple[int, int], ...], length: int) -> bool:
    """False if three tiles in a row would be added to a run of the opening. They can be a run of their own instead."""
    if opens in ((), ((0, length),)):
        return True
    edges = [0, *chain.from_iterable(opens), length]
    return all(stop - start < 3 for start, stop in zip(edges[::2], edges[1::2], strict=True))
