"""Tiles, melds and moves. Whatever comes from the wire is checked, and a WireError names the field."""

from collections.abc import Iterable
from typing import assert_never

from okey101.rules import Add, Collect, Discard, Draw, Lay, Meld, Move, Return, Swap, Take, Tile, Tiles
from okey101.rules.tiles import HIGHEST, TILES
from okey101.v1 import tiles_pb2
from okey101.wire.enums import COLOURS, ENDS, KINDS
from okey101.wire.errors import WireError

MOVE_KINDS: dict[type[Move], tiles_pb2.MoveKind.ValueType] = {
    Draw: tiles_pb2.MOVE_KIND_DRAW,
    Take: tiles_pb2.MOVE_KIND_TAKE,
    Return: tiles_pb2.MOVE_KIND_RETURN_TILE,
    Lay: tiles_pb2.MOVE_KIND_LAY,
    Collect: tiles_pb2.MOVE_KIND_COLLECT,
    Add: tiles_pb2.MOVE_KIND_ADD,
    Swap: tiles_pb2.MOVE_KIND_SWAP,
    Discard: tiles_pb2.MOVE_KIND_DISCARD,
}


def tile_to_wire(tile: Tile) -> tiles_pb2.Tile:
    """Converts a tile."""
    if tile.colour is None:
        return tiles_pb2.Tile(false_okey=True)
    return tiles_pb2.Tile(colour=COLOURS.to_wire(tile.colour), number=tile.number)


_WIRE_TILES = tuple(map(tile_to_wire, TILES))
_TILES_BY_FIELDS = {
    (wire.colour, wire.number, wire.false_okey): tile for tile, wire in zip(TILES, _WIRE_TILES, strict=True)
}


def tiles_to_wire(tiles: Iterable[Tile]) -> list[tiles_pb2.Tile]:
    """Converts tiles. The messages are shared, to be copied into another by its constructor: do not change them."""
    return [_WIRE_TILES[tile] for tile in tiles]


def tile_from_wire(tile: tiles_pb2.Tile, field: str = "tile") -> Tile:
    """Converts a tile. Raises WireError."""
    if (found := _TILES_BY_FIELDS.get((tile.colour, tile.number, tile.false_okey))) is not None:
        return found
    if tile.false_okey:
        raise WireError(field, "is a false okey, which has no colour or number")
    COLOURS.from_wire(tile.colour, field + ".colour")
    raise WireError(field + ".number", f"must be 1 to {HIGHEST}, not {tile.number}")


def tiles_from_wire(tiles: Iterable[tiles_pb2.Tile], field: str = "tiles") -> Tiles:
    """Converts tiles. Raises WireError."""
    return tuple(tile_from_wire(tile, field) for tile in tiles)


def meld_to_wire(meld: Meld) -> tiles_pb2.Meld:
    """Converts a meld."""
    return tiles_pb2.Meld(kind=KINDS.to_wire(meld.kind), tiles=tiles_to_wire(meld.tiles))


def meld_from_wire(meld: tiles_pb2.Meld, field: str = "meld") -> Meld:
    """Converts a meld, which need not be valid. Raises WireError."""
    return Meld(KINDS.from_wire(meld.kind, field + ".kind"), tiles_from_wire(meld.tiles, field + ".tiles"))


def move_to_wire(move: Move) -> tiles_pb2.Move:
    """Converts a move to the message that `Play` and `ChooseMoves` take."""
    wire = tiles_pb2.Move
    match move:
        case Draw():
            return wire(draw=wire.Draw())
        case Discard():
            return wire(discard=wire.Discard(tile=_WIRE_TILES[move.tile]))
        case Take():
            return wire(take=wire.Take())
        case Return():
            return wire(return_tile=wire.ReturnTile())
        case Lay():
            return wire(lay=wire.Lay(melds=map(meld_to_wire, move.melds)))
        case Collect():
            return wire(collect=wire.Collect())
        case Add():
            end = ENDS.to_wire(move.end) if move.end else tiles_pb2.RUN_END_UNSPECIFIED
            return wire(add=wire.Add(meld=_meld_number(move.meld, "add"), tile=_WIRE_TILES[move.tile], end=end))
        case Swap():
            return wire(swap=wire.Swap(meld=_meld_number(move.meld, "swap"), tile=_WIRE_TILES[move.tile]))
        case _:
            assert_never(move)


def _meld_number(number: int, kind: str) -> int:
    if abs(number) >= 2**31:
        raise WireError(f"move.{kind}.meld", "is larger than any meld's number")
    return number


def move_from_wire(move: tiles_pb2.Move, field: str = "move") -> Move:
    """Converts a move. Raises WireError."""
    match move.WhichOneof("kind"):
        case "draw":
            return Draw()
        case "discard":
            return Discard(tile_from_wire(move.discard.tile, field + ".discard.tile"))
        case "take":
            return Take()
        case "return_tile":
            return Return()
        case "lay":
            if not move.lay.melds:
                raise WireError(field + ".lay.melds", "is empty")
            return Lay(tuple(meld_from_wire(meld, field + ".lay.melds") for meld in move.lay.melds))
        case "collect":
            return Collect()
        case "add":
            end = ENDS.from_wire(move.add.end, field + ".add.end") if move.add.end else None
            return Add(move.add.meld, tile_from_wire(move.add.tile, field + ".add.tile"), end)
        case "swap":
            return Swap(move.swap.meld, tile_from_wire(move.swap.tile, field + ".swap.tile"))
    raise WireError(field, "has no kind of move set")


def moves_from_wire(moves: Iterable[tiles_pb2.Move]) -> list[Move]:
    """Converts a list of moves. Raises WireError, with the index of the bad one."""
    return [move_from_wire(move, f"moves[{index}]") for index, move in enumerate(moves)]
