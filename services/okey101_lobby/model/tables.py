"""A table and its seats, and what may be done to them before a game. No I/O."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum

from okey101.rules.public import partner_of
from okey101.rules.tiles import SEATS
from okey101.v1 import errors_pb2 as reasons
from okey101.v1.errors_pb2 import ErrorReason
from okey101.v1.lobby_pb2 import START_UNDONE_ABSENT, START_UNDONE_BOT_SEATED, START_UNDONE_UNSPECIFIED, StartUndone
from okey101.v1.rules_pb2 import BOT_LEVEL_UNSPECIFIED, BotLevel, TableRules
from okey101.v1.studio_pb2 import CANCELLATION_UNSPECIFIED, Cancellation
from okey101.wire.errors import WireError
from okey101.wire.table_rules import complete_rules
from okey101_lobby.model.salons import Salon
from okey101_lobby.model.texts import new_invitation_code
from okey101_runtime.errors import ApiError
from okey101_runtime.ids import new_id

# A Start is undone when its player has had no stream open and made no call for this long.
_ABSENCE = timedelta(seconds=30)


class Status(StrEnum):
    """Where a table is in its life. It is `starting` from the last Start until the engine has begun the game."""

    WAITING = "waiting"
    STARTING = "starting"
    PLAYING = "playing"
    CLOSED = "closed"


@dataclass(frozen=True)
class Seat:
    """One of a table's four seats: free, held, a player's or a bot's."""

    player_id: str | None = None
    bot_level: BotLevel.ValueType = BOT_LEVEL_UNSPECIFIED
    since: datetime | None = None
    entropy: bytes | None = None  # set by Start
    lingering: bool = False  # still here from the last game, and has not asked for another
    hold_code: str | None = None  # held for a friend of the player opposite
    leaving: bool = False  # the engine has yet to confirm it
    claim_id: str | None = None  # the request by which the player asks for this bot's seat, until the engine answers
    start_changed_at: datetime | None = None  # when Start was last pressed or undone
    start_undone: StartUndone.ValueType = START_UNDONE_UNSPECIFIED
    accepts_bots: bool = False  # the player asked quick play for them
    asked_to_leave_at: datetime | None = None  # with `leaving`, unless the player was banned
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
    def free(self) -> bool:
        """Whether anyone may take it."""
        return not self.filled and not self.hold_code

    @property
    def ready(self) -> bool:
        """Whether it is a bot's, or its player has pressed Start."""
        return bool(self.bot_level) or self.entropy is not None

    @property
    def has_intent(self) -> bool:
        """Whether a leaving or a claim waits for the engine's answer."""
        return self.leaving or self.claim_id is not None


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
    bot_fill_at: datetime | None = None
    last_line_id: int = 0
    aborting: bool = False  # the studio ended the game, and the engine has yet to confirm it
    # Of a reserved table alone.
    reserved_ids: list[str] = field(default_factory=list)  # the players whom the studio seated
    reference: str = ""
    start_by: datetime | None = None
    cancellation: Cancellation.ValueType = CANCELLATION_UNSPECIFIED
    seats: list[Seat] = field(default_factory=lambda: [Seat()] * SEATS)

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
    def open_to_quick_play(self) -> bool:
        """Whether quick play may seat players here.

        Bots would make the game unrated, and players who are left from the last game may have closed the app.
        """
        unfit = any(seat.bot_level or seat.lingering for seat in self.seats)
        return bool(self.free_seats) and not self.invitation_code and not unfit

    @property
    def awaits_engine(self) -> bool:
        """Whether something must be asked of the engine."""
        if self.status is Status.WAITING:
            return not self.commitment
        return self.status is Status.STARTING or self.aborting or any(seat.has_intent for seat in self.seats)

    def seat_of(self, player_id: str) -> int | None:
        """Returns the player's seat, or None."""
        return next((index for index, seat in enumerate(self.seats) if seat.player_id == player_id), None)

    def seat_held_by(self, code: str) -> int | None:
        """Returns the seat that is held for that invitation code, or None."""
        return next((index for index, seat in enumerate(self.seats) if seat.hold_code == code), None)

    def visible_to(self, player_id: str, code: str = "") -> bool:
        """Whether the table is public, or the player has a seat or an invitation."""
        if self.invitation_code is None or self.seat_of(player_id) is not None or player_id in self.reserved_ids:
            return True
        invited = code == self.invitation_code or self.seat_held_by(code) is not None
        return invited and player_id not in self.removed_ids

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
            raise ApiError(reasons.ERROR_REASON_STUDIO_ONLY, "only the studio gives out the seats of that table")
        if player_id != self.host_id:
            raise ApiError(reasons.ERROR_REASON_NOT_HOST, "only the table's host may do that")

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
        hold: bool = False,
        accepts_bots: bool = False,
    ) -> None:
        """Seats a player: where `code` holds a seat, else in the wanted one, else in the first that is free."""
        self.require_waiting()
        self.require_not_removed(player_id)
        index = self.seat_held_by(code)
        if index is None or wanted not in (None, index):
            index = self._pick(wanted, with_opposite=hold)
        self.seats[index] = Seat(player_id, since=now, accepts_bots=accepts_bots)
        if hold:
            self.hold_opposite(index)

    def add_bot(self, wanted: int | None, level: BotLevel.ValueType, now: datetime, asked_by: str = "") -> None:
        """Seats a bot, and undoes the Start of everyone who did not ask for one."""
        self.require_waiting()
        self.seats[self._pick(wanted)] = Seat(bot_level=level)
        for index, seat in self._undoable_starts():
            if seat.player_id != asked_by and not seat.accepts_bots:
                self._undo_start(index, START_UNDONE_BOT_SEATED, now)

    def press_start(self, player_id: str, entropy: bytes, seen_bots: int | None, now: datetime) -> None:
        """Marks the player as ready, with their random bytes. It changes nothing if they already are."""
        index = self.require_seat(player_id)
        seat, bots = self.seats[index], sum(bool(it.bot_level) for it in self.seats)
        if seat.ready:
            return
        asked_for_them = seat.accepts_bots or self.reserved or (player_id == self.host_id and not self.bot_fill_at)
        if seen_bots is not None and bots > seen_bots and not asked_for_them:
            message = "a bot has been seated, so the game would be unrated: press Start again to play it"
            raise ApiError(reasons.ERROR_REASON_BOT_SEATED, message, have=bots)
        self.seats[index] = replace(
            seat, entropy=entropy, lingering=False, start_changed_at=now, start_undone=START_UNDONE_UNSPECIFIED
        )

    def start_expiries(self) -> dict[int, datetime]:
        """By seat, when each Start is undone unless its player is heard from."""
        return {
            index: max(filter(None, (seat.since, seat.start_changed_at, seat.seen_at))) + _ABSENCE
            for index, seat in self._undoable_starts()
        }

    def undo_absent_starts(self, now: datetime) -> None:
        """Undoes the Start of each player who has not been heard from for too long."""
        for index, expiry in self.start_expiries().items():
            if expiry <= now:
                self._undo_start(index, START_UNDONE_ABSENT, now)

    def give_up_seat(self, player_id: str) -> None:
        """Frees the player's seat so that they can take another. Raises ALREADY_SEATED if it binds them."""
        if self.has_active_seat(player_id):
            raise ApiError(reasons.ERROR_REASON_ALREADY_SEATED, "you hold a seat: leave it first", table_id=self.id)
        self.vacate(self.require_seat(player_id))

    def move(self, player_id: str, wanted: int | None, now: datetime, *, code: str, hold: bool) -> None:
        """Moves a seated player to the wanted seat, or to the one that `code` holds for them."""
        index = self.require_seat(player_id)
        seat = self.seats[index]
        if wanted is None and self.seat_held_by(code) != partner_of(index):  # A holder's own code moves nobody.
            wanted = self.seat_held_by(code)
        if wanted not in (None, index):
            self.require_waiting()
            self.vacate(index)
            self.sit(player_id, wanted, seat.since or now, code=code, hold=hold, accepts_bots=seat.accepts_bots)
        elif hold:
            self.hold_opposite(index)

    def leave(self, index: int, asked_at: datetime | None) -> None:
        """Frees the seat or, once a game is starting, marks it for the engine to free.

        `asked_at` is None for a player who is banned.
        """
        if self.status is Status.WAITING:
            self.vacate(index)
        elif not self.seats[index].leaving:
            self.seats[index] = replace(self.seats[index], leaving=True, asked_to_leave_at=asked_at)

    def hold_opposite(self, index: int) -> None:
        """Holds the seat opposite for a friend, under a new invitation code."""
        self.require_waiting()
        if not self.seats[partner_of(index)].hold_code:
            self.seats[self._pick(partner_of(index))] = Seat(hold_code=new_invitation_code())

    def release_opposite(self, index: int) -> None:
        """Frees the seat opposite, if it is held."""
        if self.seats[partner_of(index)].hold_code:
            self.seats[partner_of(index)] = Seat()

    def vacate(self, index: int) -> None:
        """Frees a seat, and the one that its player held."""
        self.seats[index] = Seat()
        self.release_opposite(index)

    def remove_player(self, player_id: str) -> None:
        """Frees a player's seat, and keeps them from coming back."""
        self.require_waiting()
        if player_id == self.host_id:
            raise WireError("player_id", "is your own: call LeaveTable")
        index = self.seat_of(player_id)
        if index is None:
            raise ApiError(reasons.ERROR_REASON_PLAYER_NOT_FOUND, "that player has no seat at the table")
        self.vacate(index)
        self.removed_ids.append(player_id)

    def remove_bot(self, index: int) -> None:
        """Frees a bot's seat."""
        self.require_waiting()
        if not self.seats[index].bot_level:
            raise WireError("bot_seat", "is not a bot's seat")
        self.vacate(index)
        self.bot_fill_at = None  # Otherwise a bot would fill the seat again at once.

    def reset_for_next_game(self) -> None:
        """Makes the table wait, under a new game id. A commitment serves one game, or one attempt to start it."""
        self.status = Status.WAITING
        self.game_id, self.commitment, self.snapshot_number = new_id("game"), b"", -1
        self.leaver_ids, self.full_since, self.aborting = [], None, False

    def after_change(self, now: datetime) -> None:
        """Does what follows from any change: the host's role passes on, and the table closes or starts."""
        players = [seat for seat in self.seats if seat.player_id and not seat.claim_id]
        if self.seat_of(self.host_id) is None and not self.reserved:
            self.host_id = min(players, key=lambda seat: seat.since or now).player_id or "" if players else ""
        if self.status is not Status.WAITING:
            return
        full = all(seat.filled for seat in self.seats)
        self.full_since = (self.full_since or now) if full else None
        # A reserved table is for one game, with all of its players.
        if not players or (self.reserved and (self.cancellation or self.last_game_id or not full)):
            self.status, self.seats, self.bot_fill_at = Status.CLOSED, [Seat()] * SEATS, None
        elif all(seat.ready for seat in self.seats):
            self.status, self.bot_fill_at = Status.STARTING, None
            self.start_failure = reasons.ERROR_REASON_UNSPECIFIED

    def _undoable_starts(self) -> list[tuple[int, Seat]]:
        if self.reserved or self.status is not Status.WAITING:
            return []
        return [(index, seat) for index, seat in enumerate(self.seats) if seat.entropy is not None]

    def _undo_start(self, index: int, why: StartUndone.ValueType, now: datetime) -> None:
        self.seats[index] = replace(self.seats[index], entropy=None, start_undone=why, start_changed_at=now)

    def _pick(self, wanted: int | None, with_opposite: bool = False) -> int:
        free = self.free_seats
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
    code = new_invitation_code() if private else None
    return Table(new_id("table"), salon.id, complete_rules(salon.default_rules, rules), code, now, now)


def table_not_found() -> ApiError:
    """Returns the error for a table that does not exist, or that the caller may not see."""
    return ApiError(reasons.ERROR_REASON_TABLE_NOT_FOUND, "no table has that id or invitation code")
