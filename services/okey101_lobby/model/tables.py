"""A table, and what may be done to its seats before a game. No I/O."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from okey101.rules.public import partner_of
from okey101.rules.tiles import SEATS
from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import lobby_pb2 as pb
from okey101.v1 import rules_pb2
from okey101.v1.errors_pb2 import ErrorReason
from okey101.v1.rules_pb2 import BotLevel, TableRules, UnratedReason
from okey101.wire.errors import WireError
from okey101.wire.table_rules import check_turn_time, complete_rules
from okey101_lobby.model import kinds
from okey101_lobby.model.salons import Salon
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.texts import new_code
from okey101_runtime.errors import ApiError
from okey101_runtime.ids import new_id


class Status(StrEnum):
    """Where a table is in its life. It is `starting` from when its Starts are fixed until its game has begun."""

    WAITING = "waiting"
    STARTING = "starting"
    PLAYING = "playing"
    CLOSED = "closed"


@dataclass
class Table(kinds.QueueFields, kinds.ReservedFields):
    """A table or a ticket, as it is stored. Its methods change it in place, or raise ApiError."""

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
    seals: list[bytes] = field(default_factory=list)  # by seat, once the Starts are fixed
    go_on_at: datetime | None = None  # when it goes on without the missing Starts, or the missing reveals
    unrated_reason: UnratedReason.ValueType = rules_pb2.UNRATED_REASON_UNSPECIFIED
    repeated_until: datetime | None = None  # until when the seated players are a repeated line-up
    last_line_id: int = 0
    aborting: bool = False  # The game is to be ended, and the engine has not confirmed it yet.
    aborting_as_fault: bool = False  # because of a restore, and not at the studio's wish
    audience_changed: bool = False  # `blocked_ids` may have changed, and the engine has yet to confirm them
    seats: list[Seat] = field(default_factory=lambda: [Seat()] * SEATS)
    # Read from the blocks: the players whom any of `blocker_ids` had blocked when the table was read.
    blocked_ids: frozenset[str] = field(default=frozenset(), compare=False)
    # Not stored: why players have lost their seats since the table was read.
    losses: dict[str, pb.SeatLossCause.ValueType] = field(default_factory=dict, compare=False)

    @property
    def kind(self) -> kinds.Kind:
        """Which kind of table it is. A table of quick play is a ticket until it is full."""
        if not self.queue:
            return kinds.RESERVED if self.reserved_ids else kinds.HOSTED
        is_ticket = not self.start_failure if self.status is Status.CLOSED else not self.is_full
        return kinds.TICKET if is_ticket else kinds.MATCHMADE

    @property
    def is_full(self) -> bool:
        """Whether every seat has a player or a bot."""
        return all(seat.filled for seat in self.seats)

    @property
    def is_open(self) -> bool:
        """Whether its seats can still change before a game."""
        return self.status is Status.WAITING and not self.kind.is_binding

    @property
    def rated(self) -> bool:
        """Whether its running game is rated, or its next would be."""
        return not self.unrated_reason

    @property
    def counts_for_season(self) -> bool:
        """Whether that game's points also count for the season."""
        return self.rated and bool(self.queue) and self.has_salon_rules

    @property
    def player_ids(self) -> list[str]:
        """The seated players, without any substitute whom the engine has not confirmed yet."""
        return [seat.player_id for seat in self.seats if seat.player_id and not seat.claim_id]

    @property
    def blocker_ids(self) -> list[str]:
        """The players whose blocks hide this table: its host, or everyone at a matchmade table."""
        return self.player_ids if self.queue else [self.host_id]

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
        """Whether lists show it."""
        return self.status is not Status.CLOSED and self.invitation_code is None and self.kind is not kinds.TICKET

    @property
    def in_queue(self) -> bool:
        """Whether it is a ticket that can be matched. A ticket that waits for a partner cannot."""
        return self.kind is kinds.TICKET and bool(self.player_ids) and not any(seat.held for seat in self.seats)

    @property
    def awaits_engine(self) -> bool:
        """Whether something must be asked of the engine."""
        if self.status is Status.WAITING:
            return not self.commitment and self.kind is not kinds.TICKET
        if self.status is Status.STARTING:
            return self.go_on_at is None
        return self.aborting or self.audience_changed or any(seat.has_intent for seat in self.seats)

    def seat(self, player_id: str) -> Seat:
        """Returns the player's seat. Raises NOT_SEATED."""
        return self.seats[self.require_seat(player_id)]

    def change_seat(self, player_id: str, **changes: Any) -> None:
        """Sets fields of the player's seat."""
        self.seats[self.require_seat(player_id)] = replace(self.seat(player_id), **changes)

    def seat_of(self, player_id: str) -> int | None:
        """Returns the index of the player's seat, or None."""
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
        if self.invitation_code is None and (self.kind is not kinds.TICKET or self.status is Status.CLOSED):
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
        """Returns the index of the player's seat. Raises NOT_SEATED."""
        index = self.seat_of(player_id)
        if index is None:
            raise ApiError(reasons.ERROR_REASON_NOT_SEATED, "you have no seat at that table")
        return index

    def require_host(self, player_id: str) -> None:
        """Raises unless the player is the table's host."""
        self.require_seat(player_id)
        if self.kind is kinds.RESERVED:
            raise self.seating_refusal()
        if player_id != self.host_id:
            raise ApiError(reasons.ERROR_REASON_NOT_HOST, "only the table's host may do that")

    def require_hosted(self) -> None:
        """Raises if quick play or the studio gives out its seats."""
        if self.kind.seated_by:
            raise self.seating_refusal()

    def seating_refusal(self) -> ApiError:
        """Returns the error for a player who tries to arrange seats that quick play or the studio gives out."""
        return ApiError(self.kind.seating_refusal, f"only {self.kind.seated_by} gives out the seats of that table")

    def require_open(self) -> None:
        """Raises TABLE_NOT_WAITING unless its seats can still change."""
        if not self.is_open:
            state = "matched" if self.status is Status.WAITING else self.status
            raise ApiError(reasons.ERROR_REASON_TABLE_NOT_WAITING, f"the table is {state}")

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
        self.require_open()
        self.require_not_removed(player_id)
        index = self.seat_held_for(player_id, code)
        self.seats = [Seat() if seat.invited_id == player_id else seat for seat in self.seats]
        if index is None or index in barred or wanted not in (None, index):
            index = self.pick_seat(wanted, with_opposite, barred)
        self.seats[index] = Seat(player_id, since=now)

    def add_bot(self, wanted: int | None, level: BotLevel.ValueType, now: datetime, asked_by: str = "") -> None:
        """Seats a bot, and undoes the Start of everyone who did not ask for one."""
        self.require_open()
        self.seats[self.pick_seat(wanted)] = Seat(bot_level=level)
        for index, seat in self.undoable_starts():
            if seat.player_id != asked_by:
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
            self.require_open()
            if self.queue:
                raise self.seating_refusal()
            holds = {at: it for at, it in enumerate(self.seats) if it.holder_id == player_id}
            for_partner = holds.pop(partner_of(index), None)
            self.vacate(index)
            self.sit(player_id, wanted, seat.since or now, code=code, barred=barred)
            self.change_seat(player_id, admission_id=seat.admission_id)
            index = self.require_seat(player_id)
            if for_partner and self.seats[partner_of(index)].free:
                self.seats[partner_of(index)] = for_partner
            for at, hold in holds.items():
                self.seats[self.pick_seat(at if self.seats[at].free else None)] = hold

    def leave(self, index: int, asked_at: datetime | None) -> None:
        """Frees the seat or, once a game is matched or starting, marks it for the engine to free.

        `asked_at` is None for a player who is banned or deleted. The engine never refuses that, so it replaces the
        player's own request.
        """
        if self.is_open:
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
        self.require_open()
        if player_id == self.host_id:
            raise WireError("player_id", "is your own: call LeaveTable")
        index = self.seat_of(player_id)
        if index is None:
            raise ApiError(reasons.ERROR_REASON_PLAYER_NOT_FOUND, "that player has no seat at the table")
        self.vacate(index, pb.SEAT_LOSS_CAUSE_REMOVED)
        self.removed_ids.append(player_id)

    def remove_bot(self, index: int) -> None:
        """Frees a bot's seat."""
        self.require_open()
        if not self.seats[index].bot_level:
            raise WireError("bot_seat", "is not a bot's seat")
        self.vacate(index)

    def reset_for_next_game(self) -> None:
        """Makes the table wait, under a new game id. A commitment serves one game, or one attempt to start it."""
        self.status = Status.WAITING
        self.game_id, self.commitment, self.snapshot_number = new_id("game"), b"", -1
        self.leaver_ids, self.seals, self.full_since, self.go_on_at = [], [], None, None
        self.aborting = self.aborting_as_fault = self.audience_changed = False

    def undoable_starts(self) -> list[tuple[int, Seat]]:
        """Returns the seats whose Start stands and can still be undone, each with its index."""
        if self.kind.start_is_final or self.status is not Status.WAITING:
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
    rules = check_turn_time(complete_rules(salon.default_rules, rules), private=private)
    return Table(new_id("table"), salon.id, rules, code, now, now)


def table_not_found() -> ApiError:
    """Returns the error for a table that does not exist, or that the caller may not see."""
    return ApiError(reasons.ERROR_REASON_TABLE_NOT_FOUND, "no table has that id or invitation code")
