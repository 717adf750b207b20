"""Checks the facts that other services report."""

from datetime import UTC, datetime

from okey101.rules import SEATS
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101.wire.errors import WireError
from okey101_runtime.internal import facts_pb2
from okey101_runtime.rpc.guard import MAX_ID_LENGTH

_YEAR_9000 = datetime(9000, 1, 1, tzinfo=UTC).timestamp()


def players_of(fact: facts_pb2.RatingFact) -> list[str]:
    """Returns the ids of the players whom a fact is about."""
    if fact.HasField("result"):
        return [seat.player_id for seat in fact.result.seats if seat.player_id]
    if fact.HasField("voided"):
        return list(fact.voided.player_ids)
    named = fact.left.player_id or fact.revocation.player_id or fact.corrected.player_id or fact.closure.player_id
    return [named or fact.created_player_id or fact.deleted_player_id]


def check_fact(fact: facts_pb2.RatingFact, field: str) -> None:
    """Raises WireError unless the fact is of a known kind, and makes sense."""
    kind, player_ids = fact.WhichOneof("kind"), players_of(fact)
    if kind is None:
        raise WireError(field, "has no kind of fact that this version knows")
    field = f"{field}.{kind}"
    player_field = {"result": ".seats.player_id", "left": ".player_id", "revocation": ".player_id"}.get(kind, "")
    for player_id in player_ids:
        _check_id(player_id, field + player_field)
    if kind == "voided":
        _check_id(fact.voided.game_id, f"{field}.game_id")
    if kind in ("result", "left"):
        game = fact.result if kind == "result" else fact.left
        _check_id(game.game_id, f"{field}.game_id")
        if not MIN_ROUNDS <= game.rounds <= MAX_ROUNDS:
            raise WireError(f"{field}.rounds", f"must be {MIN_ROUNDS} to {MAX_ROUNDS}, not {game.rounds}")
        if not (0 <= game.season_time.seconds < _YEAR_9000 and 0 <= game.season_time.nanos < 10**9):
            raise WireError(f"{field}.season_time", "is not a time from 1970 to 9000")
    if kind == "result" and len(fact.result.seats) != SEATS:
        raise WireError(f"{field}.seats", f"must hold {SEATS} seats, not {len(fact.result.seats)}")
    if len(set(player_ids)) != len(player_ids):
        raise WireError(f"{field}.seats", "holds one player twice")


def _check_id(value: str, field: str) -> None:
    if not (0 < len(value) <= MAX_ID_LENGTH and value.isprintable()):
        raise WireError(field, f"must have 1 to {MAX_ID_LENGTH} characters, all printable")
