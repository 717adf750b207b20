"""Pressing Start, taking it back, and what a player's silence does to it. No I/O."""

from dataclasses import replace
from datetime import datetime, timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import lobby_pb2 as pb
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Status, Table
from okey101_runtime.errors import ApiError

# A player is offline, and their Start is undone, when they have had no stream open and made no call for this long.
ABSENCE = timedelta(seconds=30)


def press_start(table: Table, player_id: str, entropy: bytes, seen_bots: int | None, now: datetime) -> None:
    """Marks the player as ready, with their random bytes. It changes nothing if they already are."""
    index = table.require_seat(player_id)
    seat, bots = table.seats[index], sum(bool(it.bot_level) for it in table.seats)
    if seat.ready:
        return
    asked_for_them = seat.accepts_bots or table.reserved or player_id == table.host_id
    if seen_bots is not None and bots > seen_bots and not asked_for_them:
        message = "a bot has been seated, so the game would be unrated: press Start again to play it"
        raise ApiError(reasons.ERROR_REASON_BOT_SEATED, message, have=bots)
    table.seats[index] = replace(
        seat,
        entropy=entropy,
        lingering=False,
        late=False,
        start_changed_at=now,
        start_undone=pb.START_UNDONE_UNSPECIFIED,
    )


def take_start_back(table: Table, player_id: str, now: datetime) -> None:
    """Undoes the player's Start, if one stands."""
    index = table.require_seat(player_id)
    table.require_waiting()
    if table.reserved and table.seats[index].ready:
        raise ApiError(reasons.ERROR_REASON_START_IS_FINAL, "at a reserved table a Start stands")
    table.seats[index] = table.seats[index].without_start(pb.START_UNDONE_TAKEN_BACK, now)


def absence_times(table: Table) -> dict[int, datetime]:
    """By seat: when its Start is undone or, at a matchmade table, it is late for one, unless the player acts."""
    times = {index: _silent_since(seat) + ABSENCE for index, seat in table.undoable_starts()}
    if table.matchmade and table.status is Status.WAITING and table.commitment:
        for index, seat in enumerate(table.seats):
            if seat.player_id and not seat.ready and not seat.idle:
                times[index] = min(filter(None, (_silent_since(seat), table.full_since))) + ABSENCE
    return times


def note_absences(table: Table, now: datetime) -> None:
    """Undoes the Start of each player who has not been heard from for too long, and marks those who are late."""
    for index, time in absence_times(table).items():
        seat = table.seats[index]
        if time <= now:
            table.seats[index] = (
                seat.without_start(pb.START_UNDONE_ABSENT, now) if seat.ready else replace(seat, late=True)
            )


def _silent_since(seat: Seat) -> datetime:
    return max(filter(None, (seat.since, seat.start_changed_at, seat.seen_at)))
