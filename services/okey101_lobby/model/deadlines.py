"""The deadlines of a waiting table: idle players lose their seats, holds end, and a forgotten table closes."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from okey101.v1.errors_pb2 import ErrorReason
from okey101.v1.lobby_pb2 import (
    SEAT_LOSS_CAUSE_ABSENT,
    SEAT_LOSS_CAUSE_NO_START,
    SEAT_LOSS_CAUSE_TABLE_IDLE,
    START_UNDONE_TAKEN_BACK,
)
from okey101.v1.studio_pb2 import CANCELLATION_SERVER_FAULT, CANCELLATION_TIMED_OUT
from okey101_lobby.model import kinds, settling
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Table

_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Deadlines:
    """Works out and applies a table's deadlines, from how long each thing may last."""

    start: timedelta
    idle_seat: timedelta
    idle_table: timedelta
    hold: timedelta

    def hold_deadline(self, seat: Seat) -> datetime | None:
        """Returns when a held seat is freed."""
        return seat.since + self.hold if seat.held and seat.since else None

    def start_deadline(self, table: Table, seat: Seat) -> datetime | None:
        """Returns when the seat's player loses it unless they have pressed Start.

        There is no such time while the table has no commitment to press Start on, except at a reserved table.
        """
        if not table.is_open or seat.ready or not seat.player_id or seat.since is None:
            return None
        if table.kind is not kinds.HOSTED or not table.commitment:
            return table.start_by
        deadline = seat.since + (self.start if seat.lingering else self.idle_seat)
        at_latest = table.full_since + self.start if table.full_since else None
        deadline = min(deadline, at_latest or deadline)
        if seat.start_undone and seat.start_changed_at:
            deadline = max(deadline, seat.start_changed_at + self.start)
        # Taking a Start back gains no time at a full table. Otherwise two players could hold it up by turns.
        return min(deadline, at_latest) if at_latest and seat.start_undone == START_UNDONE_TAKEN_BACK else deadline

    def next_at(self, table: Table) -> datetime | None:
        """Returns when the table must next be enforced and settled."""
        times = [settling.next_time(table), self._first_loss(table), table.repeated_until if table.is_open else None]
        return min(filter(None, times), default=None)

    def missed_at(self, table: Table, now: datetime) -> datetime | None:
        """Returns the earliest passed deadline that costs a seat, a hold or the table, if there is one."""
        earliest = self._first_loss(table)
        return earliest if earliest and earliest <= now else None

    def excuse(self, table: Table, now: datetime, why: ErrorReason.ValueType) -> None:
        """Starts the missed deadlines again, because the players could not act.

        A reserved table's time is not extended: the table is cancelled, with no player to blame.
        """
        if table.start_by:
            table.start_failure = why
            return
        for index, seat in enumerate(table.seats):
            if self._seat_deadline(table, seat) <= now:
                table.seats[index] = replace(seat, since=now, start_changed_at=now)
        table.changed_at, table.full_since = now, table.full_since and now

    def enforce(self, table: Table, now: datetime) -> None:
        """Changes the table as its passed deadlines demand."""
        if not table.is_open:
            return
        if table.start_by and table.start_by <= now and not table.cancellation:
            could_start = table.commitment and not table.start_failure
            if not could_start:
                table.cancellation = CANCELLATION_SERVER_FAULT
            elif not (table.no_show_bot_level and any(seat.entropy is not None for seat in table.seats)):
                table.cancellation = CANCELLATION_TIMED_OUT
        forgotten = not table.start_by and table.changed_at + self.idle_table <= now
        for index, seat in enumerate(table.seats):
            if forgotten:
                table.vacate(index, SEAT_LOSS_CAUSE_TABLE_IDLE)
            elif self._seat_deadline(table, seat) <= now:
                table.vacate(index, SEAT_LOSS_CAUSE_ABSENT if seat.is_absent else SEAT_LOSS_CAUSE_NO_START)
        if table.repeated_until and table.repeated_until <= now:
            table.repeated_until = None

    def _first_loss(self, table: Table) -> datetime | None:
        of_table = table.start_by or table.changed_at + self.idle_table
        return min(of_table, *(self._seat_deadline(table, seat) for seat in table.seats)) if table.is_open else None

    def _seat_deadline(self, table: Table, seat: Seat) -> datetime:
        lapse = seat.absent_since + self.start if seat.absent_since and seat.is_absent else None
        return self.hold_deadline(seat) or self.start_deadline(table, seat) or lapse or _NEVER
