"""The kinds of table, and the fields that only one kind has. `settling.py` has what each kind does by itself."""

from dataclasses import dataclass, field
from datetime import datetime

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.errors_pb2 import ErrorReason
from okey101.v1.rules_pb2 import BOT_LEVEL_UNSPECIFIED, BotLevel
from okey101.v1.studio_pb2 import CANCELLATION_UNSPECIFIED, Cancellation


@dataclass(frozen=True, eq=False)
class Kind:
    """How one kind of table differs from a hosted table."""

    seated_by: str = ""  # who gives out the seats, if players do not choose them
    seating_refusal: ErrorReason.ValueType = reasons.ERROR_REASON_UNSPECIFIED
    start_is_final: bool = False  # A Start cannot be taken back, and is never undone.
    is_binding: bool = False  # Nobody can leave or be unseated before the game.


# A player made it, and is its host. A matchmade table becomes one after its game.
HOSTED = Kind()
# A place in quick play's queue, for one player or two partners. It is stored like a table, so that bans, admissions,
# invitations and streams need no second mechanism. It never has a game, and nobody else can see it.
TICKET = Kind("quick play", reasons.ERROR_REASON_QUICK_PLAY_ONLY)
# The matcher made it from tickets. It is full from the start.
MATCHMADE = Kind("quick play", reasons.ERROR_REASON_QUICK_PLAY_ONLY, start_is_final=True, is_binding=True)
# The studio made it, for one game.
RESERVED = Kind("the studio", reasons.ERROR_REASON_STUDIO_ONLY, start_is_final=True)


@dataclass(kw_only=True)
class QueueFields:
    """The fields of a ticket or a matchmade table."""

    queue: str = ""  # the same for all tickets that can be matched with each other
    has_salon_rules: bool = False
    waiting_count: int = 0
    matched_table_id: str | None = None  # set when the ticket is matched, which closes it


@dataclass(kw_only=True)
class ReservedFields:
    """The fields of a reserved table."""

    reserved_ids: list[str] = field(default_factory=list)  # the players whom the studio seated
    reference: str = ""
    start_by: datetime | None = None
    no_show_bot_level: BotLevel.ValueType = BOT_LEVEL_UNSPECIFIED
    cancellation: Cancellation.ValueType = CANCELLATION_UNSPECIFIED


@dataclass(frozen=True, kw_only=True)
class TicketSeatFields:
    """The fields of a player's seat on a ticket."""

    queued_at: datetime | None = None
    rating: int = 0  # when they queued
    address_hash: int = 0
    bot_fill_at: datetime | None = None  # when they want a game with bots instead
    paired: bool = False  # They queued with the friend opposite.
    absent_since: datetime | None = None
