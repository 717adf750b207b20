"""Racks and hints."""

from collections.abc import Iterable
from functools import cache, lru_cache

from okey101.rules import Add, Swap, Tile
from okey101.solver.assistance import Arrangement, DiscardFine, Hints
from okey101.solver.racks import Rack
from okey101.v1 import assistance_pb2, round_pb2, tiles_pb2
from okey101.wire.enums import OFFENCES
from okey101.wire.errors import WireError
from okey101.wire.moves import (
    meld_from_wire,
    meld_to_wire,
    move_from_wire,
    move_to_wire,
    moves_from_wire,
    tile_from_wire,
    tile_to_wire,
    tiles_from_wire,
    tiles_to_wire,
)

MAX_RACK_SLOTS = 128
# Building a message in Python costs several times as much as copying one, so the common parts are built once.
_shared_meld = lru_cache(maxsize=4096)(meld_to_wire)


def rack_to_wire(rack: Iterable[Tile | None]) -> assistance_pb2.Rack:
    """Converts a rack, in which None is a gap."""
    return assistance_pb2.Rack(slots=[assistance_pb2.RackSlot(tile=tile_to_wire(it) if it else None) for it in rack])


def rack_from_wire(rack: assistance_pb2.Rack) -> Rack:
    """Converts a rack. Raises WireError."""
    if len(rack.slots) > MAX_RACK_SLOTS:
        raise WireError("rack.slots", f"has {len(rack.slots)} items; the limit is {MAX_RACK_SLOTS}")
    return tuple(tile_from_wire(it.tile, "rack.slots.tile") if it.HasField("tile") else None for it in rack.slots)


def hints_to_wire(hints: Hints) -> assistance_pb2.Hints:
    """Converts hints."""
    return assistance_pb2.Hints(
        by_melds=arrangement_to_wire(hints.by_melds),
        by_pairs=arrangement_to_wire(hints.by_pairs),
        playable=[move_to_wire(add).add for add in hints.playable],
        swaps=[move_to_wire(swap).swap for swap in hints.swaps],
        offer_is_usable=hints.offer_is_usable,
        lay_off=map(move_to_wire, hints.lay_off),
        finish=map(move_to_wire, hints.finish),
        discards=map(_discard_to_wire, hints.discards),
    )


def hints_from_wire(hints: assistance_pb2.Hints) -> Hints:
    """Converts hints. Raises WireError."""
    adds = [move_from_wire(tiles_pb2.Move(add=add)) for add in hints.playable]
    return Hints(
        by_melds=arrangement_from_wire(hints.by_melds),
        by_pairs=arrangement_from_wire(hints.by_pairs),
        playable=tuple(add for add in adds if isinstance(add, Add)),
        swaps=tuple(Swap(swap.meld, tile_from_wire(swap.tile)) for swap in hints.swaps),
        offer_is_usable=hints.offer_is_usable,
        lay_off=tuple(moves_from_wire(hints.lay_off)),
        finish=tuple(moves_from_wire(hints.finish)),
        discards=tuple(map(_discard_from_wire, hints.discards)),
    )


def arrangement_to_wire(arrangement: Arrangement) -> assistance_pb2.Arrangement:
    """Converts an arrangement."""
    melds, size, rest = arrangement
    return assistance_pb2.Arrangement(melds=map(_shared_meld, melds), size=size, rest=tiles_to_wire(rest))


def arrangement_from_wire(arrangement: assistance_pb2.Arrangement) -> Arrangement:
    """Converts an arrangement. Raises WireError."""
    melds = tuple(map(meld_from_wire, arrangement.melds))
    return Arrangement(melds, arrangement.size, tiles_from_wire(arrangement.rest))


@cache
def _discard_to_wire(fine: DiscardFine) -> assistance_pb2.DiscardFine:
    return assistance_pb2.DiscardFine(
        tile=tile_to_wire(fine.tile),
        offence=OFFENCES.to_wire(fine.offence) if fine.offence else round_pb2.OFFENCE_UNSPECIFIED,
        points=fine.points,
        points_if_fed_to_melds=fine.points_if_fed_to_melds,
        points_if_fed_to_pairs=fine.points_if_fed_to_pairs,
    )


def _discard_from_wire(fine: assistance_pb2.DiscardFine) -> DiscardFine:
    offence = OFFENCES.from_wire(fine.offence, "offence") if fine.offence else None
    fed = (fine.points_if_fed_to_melds, fine.points_if_fed_to_pairs)
    return DiscardFine(tile_from_wire(fine.tile), offence, fine.points, *fed)
