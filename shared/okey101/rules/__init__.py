"""The rules of 101 Okey: pure, with no I/O, protobuf or clock."""

from okey101.rules.deals import Deal
from okey101.rules.errors import IllegalMove, NotationError, Refusal
from okey101.rules.melds import End, Kind, Meld
from okey101.rules.moves import Add, Collect, Discard, Draw, Lay, Move, Return, Swap, Take, parse_move
from okey101.rules.options import Escalation, Options
from okey101.rules.public import Phase, Public, Style
from okey101.rules.rounds import Round
from okey101.rules.tiles import FALSE_OKEY, SEATS, Colour, Tile, Tiles, format_tiles, okey_for, parse_tiles
from okey101.rules.views import View

__all__ = [
    "FALSE_OKEY", "SEATS", "Add", "Collect", "Colour", "Deal", "Discard", "Draw", "End", "Escalation", "IllegalMove",
    "Kind", "Lay", "Meld", "Move", "NotationError", "Options", "Phase", "Public", "Refusal", "Return", "Round", "Style",
    "Swap", "Take", "Tile", "Tiles", "View", "format_tiles", "okey_for", "parse_move", "parse_tiles",
]  # fmt: skip
