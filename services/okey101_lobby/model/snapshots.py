"""What the engine's answers do to a table. No I/O."""

from dataclasses import replace
from datetime import datetime

from okey101.v1 import game_pb2, lobby_pb2
from okey101.v1.errors_pb2 import ErrorReason
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Status, Table
from okey101_runtime.internal.facts_pb2 import GameSnapshot, SeatEvent


def is_over(snapshot: GameSnapshot) -> bool:
    """Whether the snapshot's game has finished or was aborted."""
    return snapshot.status in (game_pb2.GAME_STATUS_FINISHED, game_pb2.GAME_STATUS_ABORTED)


def is_newer(table: Table, snapshot: GameSnapshot) -> bool:
    """Whether the snapshot is of the table's game, and later than any that was applied."""
    begun = table.status in (Status.STARTING, Status.PLAYING)
    # The end of a game whose log was damaged can have a lower number than an earlier snapshot.
    is_later = snapshot.number > table.snapshot_number or is_over(snapshot)
    return begun and snapshot.game_id == table.game_id and is_later


def apply_seats(table: Table, snapshot: GameSnapshot, now: datetime) -> list[SeatEvent]:
    """Brings the seats up to date, and returns the leavings that were not known."""
    table.status, table.snapshot_number = Status.PLAYING, snapshot.number  # It may come before BeginGame's answer.
    leavings = [
        event
        for event in snapshot.history
        if event.change == game_pb2.SEAT_CHANGE_LEFT and event.player_id not in table.leaver_ids
    ]
    table.leaver_ids += [event.player_id for event in leavings]
    for index, (ours, theirs) in enumerate(zip(table.seats, snapshot.seats, strict=True)):
        if ours.player_id in table.leaver_ids:
            table.vacate(index, _why_gone(ours))
            table.seats[index] = Seat(bot_level=theirs.bot_level)
        elif ours.claim_id and ours.player_id == theirs.player_id:
            table.seats[index] = Seat(ours.player_id, since=now, entropy=b"", leaving=ours.leaving)
    return leavings


def end_game(table: Table, now: datetime, *, keep_bots: bool) -> None:
    """Makes the table wait for a rematch, as a hosted one. Its claims must have been settled."""
    table.last_player_ids = [*table.leaver_ids, *(seat.player_id for seat in table.seats if seat.player_id)]
    for index, seat in enumerate(table.seats):
        if seat.player_id and not seat.leaving:
            table.seats[index] = Seat(seat.player_id, since=now, lingering=True)
        elif seat.leaving or not keep_bots:
            table.vacate(index, _why_gone(seat))
    table.last_game_id, table.queue = table.game_id, ""
    table.reset_for_next_game()


def fail_start(table: Table, reason: ErrorReason.ValueType) -> None:
    """Makes the table wait again, after the engine refused its game. Every Start is undone."""
    table.seats = [replace(seat, entropy=None, seal=b"") for seat in table.seats]
    for index, seat in enumerate(table.seats):
        if seat.leaving and not table.kind.is_binding:
            table.vacate(index, _why_gone(seat))
    table.start_failure = reason
    table.reset_for_next_game()


def set_commitment(table: Table, commitment: bytes, now: datetime) -> None:
    """Stores the commitment. The time to press Start runs from now, and seats keep their order of seniority."""
    table.commitment, table.full_since = commitment, None
    latest = max((seat.since for seat in table.seats if seat.since), default=now)
    if table.start_by and not table.start_failure:
        table.start_by += now - latest
    table.seats = [replace(seat, since=seat.since + (now - latest)) if seat.since else seat for seat in table.seats]


def _why_gone(seat: Seat) -> lobby_pb2.SeatLossCause.ValueType:
    if not seat.leaving:
        return lobby_pb2.SEAT_LOSS_CAUSE_AWAY
    return lobby_pb2.SEAT_LOSS_CAUSE_LEFT if seat.asked_to_leave_at else lobby_pb2.SEAT_LOSS_CAUSE_BANNED
