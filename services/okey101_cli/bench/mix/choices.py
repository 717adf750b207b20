"""What a simulated player does with their tiles. It follows the server's hints, so it needs no solver."""

from collections.abc import Sequence

from okey101.v1.assistance_pb2 import Hints, Rack, RackSlot
from okey101.v1.game_pb2 import GameView
from okey101.v1.tiles_pb2 import MOVE_KIND_DRAW, Move


def choose_moves(view: GameView, hints: Hints) -> Sequence[Move]:
    """Returns the moves of the next request of the seat in turn."""
    if hints.finish:
        return hints.finish
    if MOVE_KIND_DRAW in view.allowed_moves:
        return [Move(draw=Move.Draw())]
    best, has_opened = hints.by_melds, any(opening.seat == view.seat for opening in view.round.openings)
    if best.melds and (has_opened or best.size >= view.round.melds_threshold):
        return [Move(lay=Move.Lay(melds=best.melds))]
    if hints.lay_off:
        return hints.lay_off
    loose = list(best.rest)
    cheapest = min(hints.discards, key=lambda fine: (fine.points, fine.tile not in loose, fine.tile.number))
    return [Move(discard=Move.Discard(tile=cheapest.tile))]


def arrange_rack(hints: Hints) -> Rack:
    """Returns a rack with the hinted melds between gaps, and then the other tiles."""
    rack = Rack()
    for tiles in (*(meld.tiles for meld in hints.by_melds.melds), hints.by_melds.rest):
        rack.slots.extend([*(RackSlot(tile=tile) for tile in tiles), RackSlot()])
    return rack
