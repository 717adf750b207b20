"""What other services report, checked and in this service's own terms."""

from datetime import UTC, datetime
from typing import NamedTuple

from okey101.rules import SEATS
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101.rules.rating import Role
from okey101.v1.game_pb2 import GameSeat
from okey101.wire.errors import WireError
from okey101_runtime.internal import facts_pb2
from okey101_runtime.rpc.guard import MAX_ID_LENGTH


class Seat(NamedTuple):
    """One seat at the end of a rated game."""

    player_id: str  # empty for a bot
    penalty: int
    role: Role
    away: bool


class Result(NamedTuple):
    """A rated game was played to its end."""

    game_id: str
    rounds: int
    partners: bool
    seats: tuple[Seat, ...]
    public: bool


class Left(NamedTuple):
    """A player left a rated game."""

    game_id: str
    player_id: str
    rounds: int
    public: bool


class Created(NamedTuple):
    """A player was made."""

    player_id: str


class Deleted(NamedTuple):
    """A player was erased."""

    player_id: str


class Revoked(NamedTuple):
    """Some of a player's tokens were revoked, perhaps because a ban began or was lifted."""

    player_id: str
    revocation: facts_pb2.Revocation

    @property
    def changes_ban(self) -> bool:
        """Whether a ban began or was lifted."""
        return self.revocation.cause in (facts_pb2.REVOCATION_CAUSE_BANNED, facts_pb2.REVOCATION_CAUSE_UNBANNED)

    @property
    def banned(self) -> bool:
        """Whether a ban began."""
        return self.revocation.cause == facts_pb2.REVOCATION_CAUSE_BANNED

    @property
    def ban_end(self) -> datetime | None:
        """When the ban ends, or None if it has no end."""
        return self.revocation.ban_end_time.ToDatetime(UTC) if self.revocation.HasField("ban_end_time") else None


Fact = Result | Left | Created | Deleted | Revoked


def players_of(fact: Fact) -> list[str]:
    """Returns the ids of the players whom a fact is about."""
    return [seat.player_id for seat in fact.seats if seat.player_id] if isinstance(fact, Result) else [fact.player_id]


def fact_from_wire(fact: facts_pb2.RatingFact, field: str) -> Fact:
    """Converts and checks a fact. Raises WireError."""
    match fact.WhichOneof("kind"):
        case "result":
            return _result(fact.result, f"{field}.result")
        case "left":
            return Left(
                _id(fact.left.game_id, f"{field}.left.game_id"),
                _id(fact.left.player_id, f"{field}.left.player_id"),
                _rounds(fact.left.rounds, f"{field}.left.rounds"),
                fact.left.public,
            )
        case "created_player_id":
            return Created(_id(fact.created_player_id, f"{field}.created_player_id"))
        case "deleted_player_id":
            return Deleted(_id(fact.deleted_player_id, f"{field}.deleted_player_id"))
        case "revocation":
            return Revoked(_id(fact.revocation.player_id, f"{field}.revocation.player_id"), fact.revocation)
    raise WireError(field, "has no kind of fact that this version knows")


def _result(wire: facts_pb2.GameResult, field: str) -> Result:
    if len(wire.seats) != SEATS:
        raise WireError(f"{field}.seats", f"must hold {SEATS} seats, not {len(wire.seats)}")
    seats = tuple(_seat(seat, f"{field}.seats") for seat in wire.seats)
    result = Result(
        _id(wire.game_id, f"{field}.game_id"),
        _rounds(wire.rounds, f"{field}.rounds"),
        wire.partners,
        seats,
        wire.public,
    )
    players = players_of(result)
    if len(set(players)) != len(players):
        raise WireError(f"{field}.seats", "holds one player twice")
    return result


def _seat(seat: GameSeat, field: str) -> Seat:
    if not seat.player_id:
        return Seat("", seat.penalty, Role.BOT, away=False)
    role = Role.SUBSTITUTE if seat.substitute else Role.PLAYER
    return Seat(_id(seat.player_id, f"{field}.player_id"), seat.penalty, role, seat.away)


def _id(value: str, field: str) -> str:
    if not (0 < len(value) <= MAX_ID_LENGTH and value.isprintable()):
        raise WireError(field, f"must have 1 to {MAX_ID_LENGTH} characters, all printable")
    return value


def _rounds(rounds: int, field: str) -> int:
    if not MIN_ROUNDS <= rounds <= MAX_ROUNDS:
        raise WireError(field, f"must be {MIN_ROUNDS} to {MAX_ROUNDS}, not {rounds}")
    return rounds
