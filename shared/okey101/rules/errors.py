"""Text that is no move, and moves that the rules refuse, are different errors."""

from enum import Enum


class NotationError(ValueError):
    """Something is not a tile, a meld, a move, a deal or an option at all."""


class Refusal(Enum):
    """Why a move is refused. The names are stable; the values say it in English."""

    ROUND_OVER = "the round is over"
    MUST_GET_TILE = "draw or take a tile first"
    ALREADY_GOT_TILE = "you already have this turn's tile"
    MUST_DRAW = "after returning a tile you must draw"
    NOTHING_OWED = "there is no taken tile to return"
    TILE_OWED = "the taken {tile} must reach the table, or be returned, before you discard"
    MELDS_STAGED = "while melds are staged you can only lay or collect"
    NOTHING_STAGED = "nothing is staged"
    MUST_DISCARD = "after an opening below the threshold you can only discard"
    TILE_NOT_IN_HAND = "{tile} is not in your hand"
    MUST_KEEP_TILE = "one tile must stay in hand for the discard"
    MELD_SIZE = "a {kind} cannot have {have} tiles"
    MIXED_OPENING = "an opening is pairs, or runs and groups, never both"
    INVALID_MELD = "{meld} is not valid"
    NOT_OPENED = "you have not opened"
    PAIRS_ONLY = "a player who opened with pairs lays only pairs"
    NO_PAIRS_OPENER = "you may lay pairs only once someone has opened with pairs"
    NO_SUCH_MELD = "there is no meld {meld} on the table"
    TILE_DOES_NOT_FIT = "{tile} does not fit meld {meld}"
    NO_OKEY_TO_SWAP = "{tile} frees no okey in meld {meld}"
    LAY_OFF_LIMIT = "that end of meld {meld} has had its {limit} tiles in this turn"
    GROUP_NOT_FULL = "an okey leaves meld {meld} only once the group has four tiles"


class IllegalMove(Exception):
    """A well-formed move that the rules refuse. It names only what the player already knows."""

    def __init__(self, refusal: Refusal, **figures: object) -> None:
        self.refusal = refusal
        self.figures = {name: str(value) for name, value in figures.items()}
        super().__init__(refusal.value.format_map(self.figures))


def quoted(text: str, limit: int = 40) -> str:
    """Someone's text, safe and short enough for an error message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
