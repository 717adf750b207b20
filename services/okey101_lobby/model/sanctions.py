"""The studio's bans and mutes."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from google.protobuf.timestamp_pb2 import Timestamp

from okey101.wire.errors import WireError


class SanctionKind(StrEnum):
    """A ban stops all of a player's calls, and a mute only their chat."""

    BAN = "ban"
    MUTE = "mute"


class Sanction(NamedTuple):
    """Why a player is banned or muted, and until when. None is for good."""

    reason: str
    ends_at: datetime | None


def read_time(field: str, time: Timestamp) -> datetime:
    """Returns a time that the studio gave. Raises WireError if it is out of range."""
    try:
        return time.ToDatetime(UTC)
    except (ValueError, OverflowError):
        raise WireError(field, "is not a valid time") from None


def future_time(field: str, time: Timestamp, now: datetime) -> datetime:
    """Returns the end that the studio gave for something. Raises WireError unless it is in the future."""
    if not now < (end := read_time(field, time)) < datetime(9999, 1, 1, tzinfo=UTC):
        raise WireError(field, "must be unset, or in the future and before the year 9999")
    return end
