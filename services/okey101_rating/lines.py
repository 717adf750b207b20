"""A line of the ledger as it travels: to players, and to the lobby."""

from okey101.rules.rating import Outcome
from okey101.v1 import rating_pb2 as pb
from okey101.wire.enums import EnumMap
from okey101.wire.times import time_to_wire
from okey101_rating.standings import LedgerEntry, Reason

_REASONS = EnumMap(Reason, pb.RatingReason.items(), "RATING_REASON_")
_OUTCOMES = EnumMap(Outcome, pb.Outcome.items(), "OUTCOME_")


def line_to_wire(line: LedgerEntry) -> pb.RatingChange:
    """Converts an entry of the ledger."""
    return pb.RatingChange(
        player_id=line.player_id,
        game_id="" if line.reason is Reason.ADJUSTED else line.game_id,
        reason=_REASONS.to_wire(line.reason),
        outcome=_OUTCOMES.to_wire(line.outcome),
        points=line.points,
        rating_after=line.rating_after,
        create_time=time_to_wire(line.created_at.timestamp()),
        season_id=line.season_id or 0,
        act_id=line.act_id or 0,
    )
