"""Lays off all that fits, and nothing else."""

from okey101.rules import Add, Tile, View
from okey101.rules.tiles import HIGHEST
from okey101.solver.packing import Packer
from okey101.solver.pieces import Supply

_ABOVE_ANY_HAND = 1000


def lay_off_everything(view: View) -> tuple[Add, ...]:
    """The adds that shed the most points, the owed tile before all. Okeys are the player's own to spend."""
    if Add not in view.allowed:
        return ()
    okey, owed = view.public.okey, view.public.turn.owed
    supply = Supply(view.hand, okey)
    board = [laid.meld for laid in view.public.board]
    pieces = [piece for piece in supply.lay_offs(view.public, board, HIGHEST) if okey not in piece.tiles]

    def cost_of(tile: Tile) -> int:
        return tile.face(okey).number

    packer = Packer(supply, pieces, cost_of, lambda _: True)
    packing = (owed and packer.pack(0, _ABOVE_ANY_HAND, lambda piece: owed in piece.tiles)) or packer.pack(
        0, _ABOVE_ANY_HAND
    )
    return tuple(add for piece in packing.pieces for add in piece.adds()) if packing else ()
