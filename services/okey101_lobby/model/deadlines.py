"""The deadlines of a waiting table: idle players lose their seats, bots come, and a forgotten table closes."""

from datetime import datetime, timedelta

from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL
from okey101.v1.studio_pb2 import CANCELLATION_SERVER_FAULT, CANCELLATION_TIMED_OUT
from okey101_lobby.model.tables import Seat, Status, Table


class Deadlines:
    """Works out and applies a table's deadlines."""

    def __init__(self, start_seconds: int, idle_seat_seconds: int, idle_table_seconds: int) -> None:
        self._start = timedelta(seconds=start_seconds)
        self._idle_seat = timedelta(seconds=idle_seat_seconds)
        self._idle_table = timedelta(seconds=idle_table_seconds)

    def start_deadline(self, table: Table, seat: Seat) -> datetime | None:
        """Returns when the seat's player must have pressed Start.

        There is no such time while the table has no commitment to press it on, except at a reserved table.
        """
        if table.start_by and table.status is Status.WAITING:
            return None if seat.ready else table.start_by
        if table.status is not Status.WAITING or not table.commitment or seat.since is None or seat.ready:
            return None
        deadline = seat.since + (self._start if seat.lingering else self._idle_seat)
        if table.full_since:
            deadline = min(deadline, table.full_since + self._start)
        if seat.start_undone and seat.start_changed_at:
            deadline = max(deadline, seat.start_changed_at + self._start)
        return deadline

    def next_at(self, table: Table) -> datetime | None:
        """Returns the table's earliest deadline."""
        if table.status is not Status.WAITING:
            return None
        if table.start_by:
            return table.start_by
        bot_fill_at = table.bot_fill_at if table.free_seats else None
        others = [
            bot_fill_at,
            *table.start_expiries().values(),
            *(self.start_deadline(table, seat) for seat in table.seats),
        ]
        return min([table.changed_at + self._idle_table, *filter(None, others)])

    def enforce(self, table: Table, now: datetime) -> None:
        """Changes the table as its passed deadlines demand."""
        if table.status is not Status.WAITING:
            return
        if table.start_by and table.start_by <= now and not table.cancellation:
            could_start = table.commitment and not table.start_failure
            table.cancellation = CANCELLATION_TIMED_OUT if could_start else CANCELLATION_SERVER_FAULT
        forgotten = not table.reserved and table.changed_at + self._idle_table <= now
        for index, seat in enumerate(table.seats):
            deadline = self.start_deadline(table, seat)
            if forgotten or (deadline and deadline <= now):
                table.vacate(index)
        if table.bot_fill_at and table.bot_fill_at <= now:
            # The time stays set until the start, so that a seat freed later is filled too.
            for index in table.free_seats:
                table.add_bot(index, BOT_LEVEL_NORMAL, now)
