"""One seat of a table. No I/O."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from okey101.v1.lobby_pb2 import START_UNDONE_ABSENT, START_UNDONE_TAKEN_BACK, START_UNDONE_UNSPECIFIED, StartUndone
from okey101.v1.rules_pb2 import BOT_LEVEL_UNSPECIFIED, BotLevel


@dataclass(frozen=True)
class Seat:
    """One of a table's four seats: free, held, a player's or a bot's."""

    player_id: str | None = None
    bot_level: BotLevel.ValueType = BOT_LEVEL_UNSPECIFIED
    since: datetime | None = None  # when it was taken, or held
    entropy: bytes | None = None  # set by Start
    lingering: bool = False  # still here from the last game, and has not asked for another
    leaving: bool = False  # the engine has yet to confirm it
    claim_id: str | None = None  # the request by which the player asks for this bot's seat, until the engine answers
    start_changed_at: datetime | None = None  # when Start was last pressed or undone
    start_undone: StartUndone.ValueType = START_UNDONE_UNSPECIFIED
    accepts_bots: bool = False  # quick play has given the player the bots that they asked for
    asked_to_leave_at: datetime | None = None  # with `leaving`, unless the player was banned
    admission_id: int | None = None  # which it holds until a game uses it
    # Of a held seat: who holds it, and either for whoever has a code, or for one friend.
    holder_id: str | None = None
    hold_code: str | None = None
    invited_id: str | None = None
    # Of a player whom quick play seated.
    queued_at: datetime | None = None
    rating: int = 0  # as it was then
    bot_fill_at: datetime | None = None  # when they want a game with bots instead
    late: bool = False  # they have not pressed Start, and are silent or have had their time
    paired: bool = False  # they queued with the friend opposite
    former_table_ids: list[str] = field(default_factory=list)  # from which they were moved
    # Read from the player's rows.
    name: str = ""
    guest: bool = False
    avatar_url: str = ""
    seen_at: datetime | None = field(default=None, compare=False)

    @property
    def filled(self) -> bool:
        """Whether a player or a bot sits in it."""
        return bool(self.player_id or self.bot_level)

    @property
    def held(self) -> bool:
        """Whether it is kept for a player's friend."""
        return bool(self.hold_code or self.invited_id)

    @property
    def free(self) -> bool:
        """Whether anyone may take it."""
        return not self.filled and not self.held

    @property
    def ready(self) -> bool:
        """Whether it is a bot's, or its player has pressed Start."""
        return bool(self.bot_level) or self.entropy is not None

    @property
    def idle(self) -> bool:
        """Whether its player is late for Start, fell silent after it, or took it back."""
        return self.late or self.start_undone in (START_UNDONE_ABSENT, START_UNDONE_TAKEN_BACK)

    @property
    def has_intent(self) -> bool:
        """Whether a leaving or a claim waits for the engine's answer."""
        return self.leaving or self.claim_id is not None

    def without_start(self, why: StartUndone.ValueType, now: datetime) -> "Seat":
        """Returns it with its player's Start undone, if one stands."""
        return self if self.entropy is None else replace(self, entropy=None, start_undone=why, start_changed_at=now)
