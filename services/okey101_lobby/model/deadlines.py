"""The deadlines of a waiting table: idle players lose their seats, holds end, and a forgotten table closes."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from okey101.v1.errors_pb2 import ErrorReason
from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_NO_START, SEAT_LOSS_CAUSE_TABLE_IDLE, START_UNDONE_TAKEN_BACK
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL
from okey101.v1.studio_pb2 import CANCELLATION_SERVER_FAULT, CANCELLATION_TIMED_OUT
from okey101_lobby.model import starts
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Status, Table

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
        """Returns when the seat's player must have pressed Start.

        There is no such time while the table has no commitment to press it on, except at a reserved table.
        """
        if table.start_by and table.status is Status.WAITING:
            return None if seat.ready else table.start_by
        if table.status is not Status.WAITING or not table.commitment or seat.since is None or seat.ready or seat.held:
            return None
        # Quick play moves an idle player on from table to table, which must not keep them in the queue for good.
        since = (seat.start_changed_at or seat.queued_at or seat.since) if table.matchmade and seat.idle else seat.since
        deadline = since + (self.start if seat.lingering else self.idle_seat)
        at_latest = table.full_since + self.start if table.full_since else None
        deadline = min(deadline, at_latest or deadline)
        if seat.start_undone and seat.start_changed_at:
            deadline = max(deadline, seat.start_changed_at + self.start)
        # Taking a Start back gains no time at a full table, or two players could hold it up by turns.
        return min(deadline, at_latest) if at_latest and seat.start_undone == START_UNDONE_TAKEN_BACK else deadline

    def next_at(self, table: Table) -> datetime | None:
        """Returns the table's earliest deadline."""
        if table.status is not Status.WAITING:
            return None
        if table.start_by:
            return table.start_by
        bot_fill_at = table.bot_fill_at if table.free_seats else None
        others = [
            bot_fill_at,
            table.repeated_until,
            *(seat.bot_fill_at for seat in table.seats if table.in_queue and (table.free_seats or not seat.idle)),
            *map(self.hold_deadline, table.seats),
            *starts.absence_times(table).values(),
            *(self.start_deadline(table, seat) for seat in table.seats),
        ]
        return min([table.changed_at + self.idle_table, *filter(None, others)])

    def missed_at(self, table: Table, now: datetime) -> datetime | None:
        """Returns the earliest passed deadline that costs a seat, a hold or the table, if there is one."""
        if table.status is not Status.WAITING:
            return None
        of_table = table.start_by or table.changed_at + self.idle_table
        earliest = min(of_table, *(self._seat_deadline(table, seat) for seat in table.seats))
        return earliest if earliest <= now else None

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
        if table.status is not Status.WAITING:
            return
        if table.start_by and table.start_by <= now and not table.cancellation:
            could_start = table.commitment and not table.start_failure
            if not could_start:
                table.cancellation = CANCELLATION_SERVER_FAULT
            elif not (table.no_show_bot_level and any(seat.entropy is not None for seat in table.seats)):
                table.cancellation = CANCELLATION_TIMED_OUT
        forgotten = not table.reserved and table.changed_at + self.idle_table <= now
        for index, seat in enumerate(table.seats):
            if forgotten or self._seat_deadline(table, seat) <= now:
                table.vacate(index, SEAT_LOSS_CAUSE_TABLE_IDLE if forgotten else SEAT_LOSS_CAUSE_NO_START)
        if table.repeated_until and table.repeated_until <= now:
            table.repeated_until = None
        if table.bot_fill_at and table.bot_fill_at <= now:
            # The time stays set until the start, so that a seat freed later is filled too.
            for index in table.free_seats:
                table.add_bot(index, BOT_LEVEL_NORMAL, now)

    def _seat_deadline(self, table: Table, seat: Seat) -> datetime:
        return self.hold_deadline(seat) or self.start_deadline(table, seat) or _NEVER
