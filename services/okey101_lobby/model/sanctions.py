"""The studio's bans and mutes."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.errors import ApiError, sanction_error


class SanctionKind(StrEnum):
    """A ban stops all of a player's calls, and a mute only their chat."""

    BAN = "ban"
    MUTE = "mute"


class Sanction(NamedTuple):
    """Why a player is banned or muted, and until when. None is for good."""

    reason: str
    ends_at: datetime | None


def refusal_for(kind: SanctionKind, sanction: Sanction) -> ApiError:
    """Returns the error that a sanctioned player is given."""
    if kind is SanctionKind.BAN:
        return sanction_error(reasons.ERROR_REASON_PLAYER_BANNED, "banned", sanction.ends_at)
    return sanction_error(reasons.ERROR_REASON_PLAYER_MUTED, "muted", sanction.ends_at)
