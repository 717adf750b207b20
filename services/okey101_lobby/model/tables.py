"""A table, and what may be done to its seats before a game. No I/O."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum

from okey101.rules.public import partner_of
from okey101.rules.tiles import SEATS
from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import lobby_pb2 as pb
from okey101.v1 import rules_pb2
from okey101.v1.errors_pb2 import ErrorReason
from okey101.v1.rules_pb2 import BotLevel, TableRules, UnratedReason
from okey101.v1.studio_pb2 import CANCELLATION_UNSPECIFIED, Cancellation
from okey101.wire.errors import WireError
from okey101.wire.table_rules import complete_rules
from okey101_lobby.model.salons import Salon
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.texts import new_code
from okey101_runtime.errors import ApiError
from okey101_runtime.ids import new_id


class Status(StrEnum):
    """Where a table is in its life. It is `starting` from the last Start until the engine has begun the game."""

    WAITING = "waiting"
    STARTING = "starting"
    PLAYING = "playing"
    CLOSED = "closed"


@dataclass
class Table:
    """A table, as it is stored. Its methods change it in place, or raise ApiError."""

    id: str
    salon_id: str
    rules: TableRules
    invitation_code: str | None  # only a private table has one
    created_at: datetime
    changed_at: datetime
    number: int = 0
    version: int = 0
    status: Status = Status.WAITING
    host_id: str = ""
    game_id: str = field(default_factory=lambda: new_id("game"))
    commitment: bytes = b""
    last_game_id: str = ""
    last_player_ids: list[str] = field(default_factory=list)  # all who sat in that game
    snapshot_number: int = -1
    start_failure: ErrorReason.ValueType = reasons.ERROR_REASON_UNSPECIFIED
    leaver_ids: list[str] = field(default_factory=list)  # of the running game
    removed_ids: list[str] = field(default_factory=list)
    full_since: datetime | None = None
    bot_fill_at: datetime | None = None  # from then on, bots take any free seat
    unrated_reason: UnratedReason.ValueType = rules_pb2.UNRATED_REASON_UNSPECIFIED
    repeated_until: datetime | None = None  # until when those who sit here are a repeated line-up
    last_line_id: int = 0
    aborting: bool = False  # the game is to be ended, and the engine has yet to confirm it
    aborting_as_fault: bool = False  # because of a restore, and not at the studio's wish
    audience_changed: bool = False  # `blocked_ids` may have changed, and the engine has yet to confirm them
    # Of a matchmade table alone.
    queue: str = ""  # the same for all whose players may meet
    waiting_count: int = 0
    has_salon_rules: bool = False
    # Of a reserved table alone.
    reserved_ids: list[str] = field(default_factory=list)  # the players whom the studio seated
    reference: str = ""
    start_by: datetime | None = None
    no_show_bot_level: BotLevel.ValueType = rules_pb2.BOT_LEVEL_UNSPECIFIED
    cancellation: Cancellation.ValueType = CANCELLATION_UNSPECIFIED
    seats: list[Seat] = field(default_factory=lambda: [Seat()] * SEATS)
    # Read from the blocks: the players whom any of `blocker_ids` had blocked when the table was read.
    blocked_ids: frozenset[str] = field(default=frozenset(), compare=False)
    # Not stored: why players have lost their seats since the table was read.
    losses: dict[str, pb.SeatLossCause.ValueType] = field(default_factory=dict, compare=False)

    @property
    def matchmade(self) -> bool:
        """Whether quick play gives out its seats."""
        return bool(self.queue)

    @property
    def rated(self) -> bool:
        """Whether its running game is rated, or its next would be."""
        return not self.unrated_reason

    @property
    def counts_for_season(self) -> bool:
        """Whether that game's points also count for the season."""
        return self.rated and self.matchmade and self.has_salon_rules

    @property
    def player_ids(self) -> list[str]:
        """Those who sit here, without any whose claim the engine has yet to answer."""
        return [seat.player_id for seat in self.seats if seat.player_id and not seat.claim_id]

    @property
    def blocker_ids(self) -> list[str]:
        """The players whose blocks hide this table: its host, or everyone at a matchmade table."""
        return self.player_ids if self.matchmade else [self.host_id]

    @property
    def reserved(self) -> bool:
        """Whether the studio gave out its seats."""
        return bool(self.reserved_ids)

    @property
    def free_seats(self) -> list[int]:
        """The seats that a player may take now."""
        return [index for index, seat in enumerate(self.seats) if seat.free and self.status is Status.WAITING]

    @property
    def bot_seats(self) -> list[int]:
        """The seats that a substitute may take."""
        playing = self.status is Status.PLAYING
        return [index for index, seat in enumerate(self.seats) if playing and seat.bot_level and not seat.player_id]

    @property
    def listed(self) -> bool:
        """Whether lists show it. One that quick play has yet to fill has no seat to offer."""
        is_public = self.status is not Status.CLOSED and self.invitation_code is None
        return is_public and not (self.matchmade and self.free_seats)

    @property
    def in_queue(self) -> bool:
        """Whether quick play may move its players: it lacks some, or has one who is not ready to play."""
        is_open = self.matchmade and self.status is Status.WAITING and not self.bot_fill_at
        has_room = any(seat.free or seat.idle for seat in self.seats)
        return is_open and has_room and not any(seat.held for seat in self.seats)

    @property
    def awaits_engine(self) -> bool:
        """Whether something must be asked of the engine."""
        if self.status is Status.WAITING:
            return not self.commitment
        has_intent = self.aborting or self.audience_changed or any(seat.has_intent for seat in self.seats)
        return self.status is Status.STARTING or has_intent

    def seat_of(self, player_id: str) -> int | None:
        """Returns the player's seat, or None."""
        return next((index for index, seat in enumerate(self.seats) if seat.player_id == player_id), None)

    def seat_held_by(self, code: str) -> int | None:
        """Returns the seat that is held for that invitation code, or None."""
        return next((index for index, seat in enumerate(self.seats) if seat.hold_code == code), None)

    def seat_held_for(self, player_id: str, code: str = "") -> int | None:
        """Returns the seat to which the player is invited, or else the one that is held for that code, or None."""
        invited = (index for index, seat in enumerate(self.seats) if seat.invited_id == player_id)
        return next(invited, self.seat_held_by(code))

    def visible_to(self, player_id: str, code: str = "") -> bool:
        """Whether the player sits here, or else is not blocked and the table is public or they are invited."""
        if self.seat_of(player_id) is not None or player_id in self.reserved_ids:
            return True
        if player_id in self.blocked_ids:
            return False
        if self.invitation_code is None:
            return True
        invited = code == self.invitation_code or self.seat_held_for(player_id, code) is not None
        return invited and player_id not in self.removed_ids

    def note_blocks_changed(self) -> None:
        """Makes the table's watchers, and the engine if a game is running, check again who may see it."""
        self.version += 1
        self.audience_changed = self.status is not Status.WAITING

    def has_active_seat(self, player_id: str) -> bool:
        """Whether the player has a seat here, and is not merely lingering after a game."""
        return any(seat.player_id == player_id and not seat.lingering for seat in self.seats)

    def require_seat(self, player_id: str) -> int:
        """Returns the player's seat. Raises NOT_SEATED."""
        index = self.seat_of(player_id)
        if index is None:
            raise ApiError(reasons.ERROR_REASON_NOT_SEATED, "you have no seat at that table")
        return index

    def require_host(self, player_id: str) -> None:
        """Raises unless the player is the host of a table that is not reserved."""
        self.require_seat(player_id)
        if self.reserved:
            self.require_hosted()
        if player_id != self.host_id:
            raise ApiError(reasons.ERROR_REASON_NOT_HOST, "only the table's host may do that")

    def require_hosted(self) -> None:
        """Raises if quick play or the studio gives out its seats."""
        if self.matchmade:
            raise ApiError(reasons.ERROR_REASON_QUICK_PLAY_ONLY, "only quick play gives out the seats of that table")
        if self.reserved:
            raise ApiError(reasons.ERROR_REASON_STUDIO_ONLY, "only the studio gives out the seats of that table")

    def require_waiting(self) -> None:
        """Raises TABLE_NOT_WAITING if a game has started."""
        if self.status is not Status.WAITING:
            raise ApiError(reasons.ERROR_REASON_TABLE_NOT_WAITING, f"the table is {self.status}")

    def require_not_removed(self, player_id: str) -> None:
        """Raises REMOVED_FROM_TABLE if the host removed the player."""
        if player_id in self.removed_ids:
            raise ApiError(reasons.ERROR_REASON_REMOVED_FROM_TABLE, "the host removed you from that table")

    def sit(
        self,
        player_id: str,
        wanted: int | None,
        now: datetime,
        *,
        code: str = "",
        with_opposite: bool = False,
        barred: Collection[int] = (),
    ) -> None:
        """Seats a player: where a seat is held for them, else in the wanted one, else as `pick_seat` says."""
        self.require_waiting()
        self.require_not_removed(player_id)
        index = self.seat_held_for(player_id, code)
        self.seats = [Seat() if seat.invited_id == player_id else seat for seat in self.seats]
        if index is None or index in barred or wanted not in (None, index):
            index = self.pick_seat(wanted, with_opposite, barred)
        self.seats[index] = Seat(player_id, since=now)

    def add_bot(self, wanted: int | None, level: BotLevel.ValueType, now: datetime, asked_by: str = "") -> None:
        """Seats a bot, and undoes the Start of everyone who did not ask for one."""
        self.require_waiting()
        self.seats[self.pick_seat(wanted)] = Seat(bot_level=level)
        for index, seat in self.undoable_starts():
            if seat.player_id != asked_by and not seat.accepts_bots:
                self.seats[index] = seat.without_start(pb.START_UNDONE_BOT_SEATED, now)

    def give_up_seat(self, player_id: str) -> None:
        """Frees the player's seat so that they can take another. Raises ALREADY_SEATED if it binds them."""
        if self.has_active_seat(player_id):
            raise ApiError(reasons.ERROR_REASON_ALREADY_SEATED, "you hold a seat: leave it first", table_id=self.id)
        self.vacate(self.require_seat(player_id))

    def move(self, player_id: str, wanted: int | None, now: datetime, *, code: str, barred: Collection[int]) -> None:
        """Moves a seated player to the wanted seat, or to the one that is held for them. Their holds go with them."""
        index, held = self.require_seat(player_id), self.seat_held_for(player_id, code)
        seat = self.seats[index]
        if wanted is None and held is not None and self.seats[held].holder_id != player_id:
            wanted = held
        if wanted not in (None, index):
            self.require_waiting()
            if self.matchmade:
                self.require_hosted()
            holds = {at: it for at, it in enumerate(self.seats) if it.holder_id == player_id}
            for_partner = holds.pop(partner_of(index), None)
            self.vacate(index)
            self.sit(player_id, wanted, seat.since or now, code=code, barred=barred)
            index = self.require_seat(player_id)
            self.seats[index] = replace(self.seats[index], admission_id=seat.admission_id)
            if for_partner and self.seats[partner_of(index)].free:
                self.seats[partner_of(index)] = for_partner
            for at, hold in holds.items():
                self.seats[self.pick_seat(at if self.seats[at].free else None)] = hold

    def leave(self, index: int, asked_at: datetime | None) -> None:
        """Frees the seat or, once a game is starting, marks it for the engine to free.

        `asked_at` is None for a player who is banned or deleted. The engine never refuses that, so it replaces the
        player's own request.
        """
        if self.status is Status.WAITING:
            self.vacate(index, pb.SEAT_LOSS_CAUSE_LEFT if asked_at else pb.SEAT_LOSS_CAUSE_BANNED)
        elif not self.seats[index].leaving or asked_at is None:
            self.seats[index] = replace(self.seats[index], leaving=True, asked_to_leave_at=asked_at)

    def vacate(self, index: int, cause: pb.SeatLossCause.ValueType = pb.SEAT_LOSS_CAUSE_LEFT) -> None:
        """Frees a seat, and those that its player held."""
        player_id, self.seats[index] = self.seats[index].player_id, Seat()
        if player_id:
            self.losses[player_id] = cause
            self.seats = [Seat() if seat.holder_id == player_id else seat for seat in self.seats]

    def remove_player(self, player_id: str) -> None:
        """Frees a player's seat, and keeps them from coming back."""
        self.require_waiting()
        if player_id == self.host_id:
            raise WireError("player_id", "is your own: call LeaveTable")
        index = self.seat_of(player_id)
        if index is None:
            raise ApiError(reasons.ERROR_REASON_PLAYER_NOT_FOUND, "that player has no seat at the table")
        self.vacate(index, pb.SEAT_LOSS_CAUSE_REMOVED)
        self.removed_ids.append(player_id)

    def remove_bot(self, index: int) -> None:
        """Frees a bot's seat."""
        self.require_waiting()
        if not self.seats[index].bot_level:
            raise WireError("bot_seat", "is not a bot's seat")
        self.vacate(index)

    def reset_for_next_game(self) -> None:
        """Makes the table wait, under a new game id. A commitment serves one game, or one attempt to start it."""
        self.status = Status.WAITING
        self.game_id, self.commitment, self.snapshot_number = new_id("game"), b"", -1
        self.leaver_ids, self.full_since = [], None
        self.aborting = self.aborting_as_fault = self.audience_changed = False

    def after_change(self, now: datetime) -> None:
        """Does what follows from any change: the host's role passes on, and the table closes or starts."""
        if self.status is Status.WAITING:
            self._unseat_lone_partners()
        players = [seat for seat in self.seats if seat.player_id and not seat.claim_id]
        if self.seat_of(self.host_id) is None and not self.reserved and not self.matchmade:
            self.host_id = min(players, key=lambda seat: seat.since or now).player_id or "" if players else ""
        if self.status is not Status.WAITING:
            return
        if self.no_show_bot_level and not self.cancellation and not self.last_game_id:
            self.seats = [seat if seat.filled else Seat(bot_level=self.no_show_bot_level) for seat in self.seats]
        self.unrated_reason = self._why_unrated(now)
        full = all(seat.filled for seat in self.seats)
        self.full_since = (self.full_since or now) if full else None
        # A reserved table is for one game, with all of its seats filled.
        if not players or (self.reserved and (self.cancellation or self.last_game_id or not full)):
            for index in range(SEATS):
                self.vacate(index, pb.SEAT_LOSS_CAUSE_GAME_OVER if self.last_game_id else pb.SEAT_LOSS_CAUSE_CANCELLED)
            self.status, self.bot_fill_at = Status.CLOSED, None
        elif all(seat.ready for seat in self.seats):
            self.status, self.bot_fill_at = Status.STARTING, None
            self.start_failure = reasons.ERROR_REASON_UNSPECIFIED

    def _unseat_lone_partners(self) -> None:
        for index, seat in enumerate(self.seats):
            opposite = self.seats[partner_of(index)]
            if seat.paired and not opposite.paired and not opposite.held:
                self.vacate(index, pb.SEAT_LOSS_CAUSE_NO_PARTNER)

    def _why_unrated(self, now: datetime) -> UnratedReason.ValueType:
        if not self.rules.rated:
            return rules_pb2.UNRATED_REASON_RULES
        if any(seat.bot_level for seat in self.seats):
            return rules_pb2.UNRATED_REASON_BOT
        if self.repeated_until and now < self.repeated_until:
            return rules_pb2.UNRATED_REASON_REPEATED_LINE_UP
        return rules_pb2.UNRATED_REASON_UNSPECIFIED

    def undoable_starts(self) -> list[tuple[int, Seat]]:
        """Returns the seats whose Start stands and can still be undone, each with its index."""
        if self.reserved or self.status is not Status.WAITING:
            return []
        return [(index, seat) for index, seat in enumerate(self.seats) if seat.entropy is not None]

    def pick_seat(self, wanted: int | None, with_opposite: bool = False, barred: Collection[int] = ()) -> int:
        """Returns the wanted seat if it is free, else the first, perhaps with a free one opposite. Raises ApiError.

        A seat in `barred` counts as taken.
        """
        free = [index for index in self.free_seats if index not in barred]
        if wanted is not None:
            if wanted not in free:
                raise ApiError(reasons.ERROR_REASON_SEAT_TAKEN, f"seat {wanted} is taken or held")
            return wanted
        for index in free:
            if not with_opposite or partner_of(index) in free:
                return index
        lacking = "two free seats opposite each other" if with_opposite else "free seat"
        raise ApiError(reasons.ERROR_REASON_TABLE_FULL, f"the table has no {lacking}")


def new_table(salon: Salon, rules: TableRules, now: datetime, *, private: bool) -> Table:
    """Returns an empty table, with the salon's rules wherever `rules` leaves one unset."""
    code = new_code() if private else None
    return Table(new_id("table"), salon.id, complete_rules(salon.default_rules, rules), code, now, now)


def table_not_found() -> ApiError:
    """Returns the error for a table that does not exist, or that the caller may not see."""
    return ApiError(reasons.ERROR_REASON_TABLE_NOT_FOUND, "no table has that id or invitation code")
