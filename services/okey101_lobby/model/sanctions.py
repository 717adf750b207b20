"""The studio's bans and mutes."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple


class SanctionKind(StrEnum):
    """A ban stops all of a player's calls, and a mute only their chat."""

    BAN = "ban"
    MUTE = "mute"


class Sanction(NamedTuple):
    """Why a player is banned or muted, and until when. None is for good."""

    reason: str
    ends_at: datetime | None
