"""The eight moves, and their text notation."""

from dataclasses import dataclass

from okey101.rules.errors import NotationError, quoted
from okey101.rules.melds import End, Meld
from okey101.rules.tiles import Tile


@dataclass(frozen=True, slots=True)
class Draw:
    """Takes the top tile of the stock."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take:
    """Takes the last discard, which is then owed: it must reach the board in this turn, or be returned."""

    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Return:
    """Puts the taken discard back. The seat must then draw."""

    def __str__(self) -> str:
        return "return"


@dataclass(frozen=True, slots=True)
class Lay:
    """Lays melds. Before the seat has opened, they are only staged until they make an opening."""

    melds: tuple[Meld, ...]

    def __post_init__(self) -> None:
        if not self.melds:
            raise NotationError("a lay needs at least one meld")

    def __str__(self) -> str:
        return "lay " + ", ".join(map(str, self.melds))


@dataclass(frozen=True, slots=True)
class Collect:
    """Takes the staged melds back into the hand."""

    def __str__(self) -> str:
        return "collect"


@dataclass(frozen=True, slots=True)
class Add:
    """Lays a tile off on the board's meld with that number, from 0."""

    meld: int
    tile: Tile
    end: End | None = None

    def __str__(self) -> str:
        return f"add {self.meld} {self.tile}" + (f" {self.end}" if self.end else "")


@dataclass(frozen=True, slots=True)
class Swap:
    """Gives a tile for the okey that stands for it in the board's meld with that number."""

    meld: int
    tile: Tile

    def __str__(self) -> str:
        return f"swap {self.meld} {self.tile}"


@dataclass(frozen=True, slots=True)
class Discard:
    """Ends the turn. Discarding the last tile finishes the round."""

    tile: Tile

    def __str__(self) -> str:
        return f"discard {self.tile}"


Move = Draw | Take | Return | Lay | Collect | Add | Swap | Discard

_BARE_MOVES: dict[str, Move] = {str(move): move for move in (Draw(), Take(), Return(), Collect())}
_USAGE = {
    "lay": "lay KIND TILES[, KIND TILES]...",
    "add": "add MELD TILE [low|high]",
    "swap": "swap MELD TILE",
    "discard": "discard TILE",
} | {verb: f"{verb} alone" for verb in _BARE_MOVES}


def parse_move(text: str) -> Move:
    """Reads a move in any case and spacing."""
    match text.lower().split():
        case [verb] if verb in _BARE_MOVES:
            return _BARE_MOVES[verb]
        case ["lay", *words] if words:
            return Lay(tuple(Meld.parse(part) for part in " ".join(words).split(",")))
        case ["add", meld, tile]:
            return Add(_meld_number(meld), Tile.parse(tile))
        case ["add", meld, tile, "low" | "high" as end]:
            return Add(_meld_number(meld), Tile.parse(tile), End(end))
        case ["swap", meld, tile]:
            return Swap(_meld_number(meld), Tile.parse(tile))
        case ["discard", tile]:
            return Discard(Tile.parse(tile))
        case [verb, *_] if verb in _USAGE:
            raise NotationError(f"cannot read {quoted(text)}: write {_USAGE[verb]}")
    raise NotationError(f"unknown move {quoted(text)}: a move starts with one of {', '.join(sorted(_USAGE))}")


def _meld_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 18):
        raise NotationError(f"{quoted(word)} is no meld number: melds count from 0")
    return int(word)
