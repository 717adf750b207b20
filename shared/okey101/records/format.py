"""The record's format. A released version must stay readable: add keys, or raise the version and keep this reader."""

import hashlib
import json
from collections.abc import Container, Iterable, Iterator
from typing import Annotated, Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, ValidationError

from okey101.rules import SEATS, Move, Options

FORMAT = "okey101-game"
VERSION = 1
_CHECK_BYTES = 4

Mover = Literal["player", "clock", "bot"]
_Item = TypeVar("_Item")
_BySeat = Annotated[list[_Item], Field(min_length=SEATS, max_length=SEATS)]


class RecordError(ValueError):
    """The text is not a record at all."""


class _Part(BaseModel):
    """Any object in a record."""

    model_config = ConfigDict(strict=True, frozen=True)


def _read_options(value: object) -> Options:
    return value if isinstance(value, Options) else Options.parse(value)


class MoveOrigin(_Part):
    """When a move was made, and by whom. `player` held the seat then, and is None for a bot's seat."""

    time: AwareDatetime
    seat: int
    by: Mover
    player: str | None

    def is_own(self, bot_seats: Container[int]) -> bool:
        """Whether the seat's person made the move or, in a seat where no person ever played, its bot."""
        return self.by == ("bot" if self.seat in bot_seats else "player")


def seats_of_bots(origins: Iterable[MoveOrigin]) -> set[int]:
    """Returns the seats that no person held at any of those moves."""
    return set(range(SEATS)) - {origin.seat for origin in origins if origin.player or origin.by == "player"}


class RecordedPlay(_Part):
    """A round's deal and moves.

    Tiles and moves stay text, so that a wrong one is a mismatch with a place, not an unreadable file.
    """

    number: int
    secret: str
    indicator: str
    hands: _BySeat[str]
    stock: str
    moves: list[str]
    move_checks: list[str]
    move_origins: list[MoveOrigin] | None = None  # Records that 0.1.0 exported have none.


class RecordedRound(RecordedPlay):
    """A round that was played out."""

    final_hands: _BySeat[str]
    scores: _BySeat[int]


class Record(_Part):
    """An ended game, with all that is needed to verify it."""

    format: str = FORMAT
    version: int = VERSION
    game_id: str
    status: Literal["finished", "aborted"]
    chosen_deals: bool = False
    round_count: int
    options: Annotated[Options, PlainValidator(_read_options), PlainSerializer(Options.named)]
    players: _BySeat[str | None]
    commitment: str
    entropy: _BySeat[str]
    rounds: list[RecordedRound]
    unfinished_round: RecordedPlay | None = None  # the one in which the game was aborted
    penalties: _BySeat[int]

    def to_json(self) -> str:
        """Returns the record as a file's text."""
        return self.model_dump_json(indent=1) + "\n"

    @staticmethod
    def from_json(text: str | bytes) -> "Record":
        """Reads a record. Bytes may be UTF-8, -16 or -32, with or without a BOM. Raises RecordError."""
        try:
            document = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
        except (ValueError, RecursionError) as error:
            raise RecordError(f"not JSON: {error}") from None
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise RecordError(f'not a game record: it lacks "format": "{FORMAT}"')
        if document.get("version") != VERSION:
            raise RecordError(f"this okey101 reads records of version {VERSION}, not {document.get('version')!r:.20}")
        try:
            return Record.model_validate_json(json.dumps(document))
        except ValidationError as error:
            problem = error.errors()[0]
            cause = problem["msg"].removeprefix("Value error, ")
            raise RecordError(f"{'.'.join(map(str, problem['loc'])) or 'record'}: {cause}") from None


def move_checks(secret: bytes, options: Options, moves: Iterable[Move]) -> Iterator[str]:
    """Yields a running checksum after each move.

    Many changed moves are still legal and score alike, and this says which one it was.
    """
    named = f"{options.partners:d} {options.escalation} {options.collect_fine:d}"
    named += "".join(f" {name}" for name in sorted(options.house_rules))
    digest = hashlib.sha256(secret + named.encode()).digest()
    for move in moves:
        digest = hashlib.sha256(digest + str(move).encode()).digest()
        yield digest[:_CHECK_BYTES].hex()
